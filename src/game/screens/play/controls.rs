//! The player's keys.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    cards::{CARD_DELAY, is_card_up},
    hint::Hints,
    live,
    offers::{GO_ON, ModeParts, PlayMenu, RESTART, offer},
    plan,
    stage::{DescribeStep, PlayAction, PlayStage, Playing, Replay},
};
use crate::{
    game::{
        input::{Chord, HeldKeys, Presses, send_steers},
        phase::InputPhase,
        session::{GoBack, Screen, play_request::FinishedGame, sharing::Share},
        sim::{GameState, Pace},
    },
    i18n::msg,
    rules::Control,
};

const PAUSE: [Chord; 4] = [
    Chord::Key(KeyCode::Space),
    Chord::Cancel,
    Chord::Symbol('p'),
    Chord::Pad(GamepadButton::Start),
];

pub(super) fn plugin(app: &mut App) {
    let is_planning = || in_state(PlayStage::Planning);
    let has_card = in_state(PlayStage::Paused).or_else(is_card_up);
    let systems = (
        // This also runs between a crash and its card, so that a late steering key sets off no
        // shortcut. On a card the letters that it shows come first, wherever the layout has them.
        send_steers(HeldKeys::SteerOnce).run_if(live::is_live.and_then(not(has_card))),
        send_steers(HeldKeys::Repeat).run_if(is_planning()),
        (live::steer, plan::steer),
        plan::press_keys.run_if(is_planning().and_then(Presses::any_left)),
        press_keys.run_if(Presses::any_left),
    );
    app.add_systems(
        PreUpdate,
        systems.chain().in_set(InputPhase::Screen).run_if(in_state(Screen::Play)),
    );
    app.add_observer(share_game).add_systems(Update, offer_the_usual.in_set(DescribeStep::Usual));
}

#[derive(Event, Clone)]
struct ShareGame;

fn share_game(
    _: On<ShareGame>,
    mut commands: Commands,
    playing: Res<Playing>,
    finished: Option<Res<FinishedGame>>,
    game: Res<GameState>,
) {
    let own_game = finished.map(|finished| finished.recording.clone());
    let level = Arc::new(own_game.as_ref().unwrap_or(&game.level).for_player());
    let needs_review =
        playing.solution.is_none() && !playing.is_contest() && !level.counts_apples();
    commands.trigger(PlayAction::Pause);
    commands.trigger(Share { level, own_game, needs_review });
}

fn offer_the_usual(
    mut menu: ResMut<PlayMenu>,
    mut parts: ResMut<ModeParts>,
    stage: Res<State<PlayStage>>,
    hints: Hints,
) {
    let restart = Some(offer(RESTART, PlayAction::Restart, msg!("play-restart")));
    let leave = |chord| Some(offer([chord], GoBack, msg!("back")));
    let waiting = PlayMenu { hint: hints.offer(), leave: leave(Chord::Cancel), ..default() };
    *parts = default();
    *menu = match (**stage, &hints.finished) {
        (_, Some(finished)) => {
            let is_live = hints.playing.level.control == Control::Live;
            let again = if is_live { msg!("play-again") } else { msg!("plan-adjust") };
            let game = &finished.recording;
            PlayMenu {
                restart: Some(offer([&RESTART[..], &GO_ON].concat(), PlayAction::Restart, again)),
                replay: Some(offer(
                    [Chord::Symbol('v')],
                    Replay(game.clone()),
                    msg!("play-replay"),
                )),
                share: Some(offer([Chord::Symbol('c')], ShareGame, msg!("share"))),
                ..waiting
            }
        }
        (PlayStage::Running | PlayStage::Resuming, _) => PlayMenu {
            first: vec![offer(PAUSE, PlayAction::Pause, msg!("pause"))],
            // A slip of one person's finger must not end everyone's game.
            restart: if hints.playing.is_contest() { None } else { restart },
            ..default()
        },
        (PlayStage::Paused, _) => PlayMenu {
            first: vec![offer(PAUSE, PlayAction::Resume, msg!("play-resume"))],
            restart,
            leave: leave(Chord::Symbol('q')),
            ..default()
        },
        (PlayStage::Rewinding, _) => PlayMenu { restart, ..waiting },
        (PlayStage::Ready | PlayStage::Planning | PlayStage::Over, _) => waiting,
    };
}

fn press_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    menu: Res<PlayMenu>,
    playing: Res<Playing>,
    finished: Option<Res<FinishedGame>>,
    pace: Res<Pace>,
) {
    let mut offers = menu.offers();
    if finished.is_some() && pace.time_since_end < CARD_DELAY {
        // Until there is a card, these are keys that were meant to pause the game.
        if playing.is_contest() {
            offers.clear();
        }
        for offer in &mut offers {
            offer.chords.retain(|chord| *chord != Chord::Cancel && !GO_ON.contains(chord));
        }
    }
    presses.take_shortcuts(&offers, &mut commands);
    presses
        .take_shortcuts(&[offer([Chord::Command('c')], ShareGame, msg!("share"))], &mut commands);
}
