//! The player's keys.

use bevy::{prelude::*, window::WindowFocused};

use super::{Action, Playing, Stage, menus::CARD_DELAY, terms::Stake};
use crate::{
    game::{
        preferences::Preferences,
        sim::{Arena, Fate, Head, Pace, Steering, TurnSchedule},
        ui::{Chord, Keys, Shortcut},
    },
    i18n::msg,
    rules::{Control, Ending},
};

/// The first is what a menu offers first.
pub(super) fn shortcuts(playing: &Playing, fate: &Fate, control: Control) -> Vec<Shortcut<Action>> {
    use Chord::Symbol;
    let [space, enter, escape] = [KeyCode::Space, KeyCode::Enter, KeyCode::Escape].map(Chord::Key);
    let game = &playing.game;
    let restart = Shortcut::new([Symbol('r')], Action::Restart, msg!("play-restart"));
    let (mut shortcuts, leave) = match &playing.stage {
        Stage::Ready | Stage::Planning => (Vec::new(), Some(escape)),
        Stage::Running | Stage::Resuming(_) => (
            vec![
                Shortcut::new([space, escape, Symbol('p')], Action::Pause, msg!("pause")),
                restart,
            ],
            None,
        ),
        Stage::Paused => (
            vec![
                Shortcut::new([space, escape, Symbol('p')], Action::Resume, msg!("play-resume")),
                restart,
            ],
            Some(Symbol('q')),
        ),
        Stage::Over(finished) => {
            let has_won = fate.0.is_some_and(|(ending, _)| ending == Ending::Won);
            let onward = match game.stake {
                Stake::Playtest if has_won => {
                    Some(Shortcut::new([Symbol('k')], Action::KeepRoute, msg!("play-keep-route")))
                }
                _ if has_won && game.stake.has_next() => {
                    Some(Shortcut::new([enter, space], Action::NextLevel, msg!("play-next-level")))
                }
                _ => None,
            };
            // A folder has no list to choose from, and may hold a level that cannot be won.
            let skip = (!has_won
                && matches!(game.stake, Stake::Folder { .. })
                && game.stake.has_next())
            .then(|| Shortcut::new([Symbol('n')], Action::NextLevel, msg!("play-next-level")));
            let again =
                if control == Control::Live { msg!("play-again") } else { msg!("plan-adjust") };
            let help =
                match (finished.recording.hint.is_some() && !finished.shows_hint, &game.solution) {
                    _ if has_won => None,
                    (true, _) => {
                        Some(Shortcut::new([Symbol('h')], Action::ShowHint, msg!("play-hint")))
                    }
                    (false, solution) => solution.as_ref().map(|_| {
                        Shortcut::new([Symbol('h')], Action::ShowSolution, msg!("play-solution"))
                    }),
                };
            let again = Shortcut::new([Symbol('r'), enter, space], Action::Restart, again);
            let replay = Shortcut::new([Symbol('v')], Action::Replay, msg!("play-replay"));
            (
                onward.into_iter().chain([again]).chain(help).chain([replay]).chain(skip).collect(),
                Some(escape),
            )
        }
    };
    shortcuts.extend(match game.stake {
        Stake::Playtest => Some(Shortcut::new(
            [&[Symbol('t')], leave.as_slice()].concat(),
            Action::Leave,
            msg!("play-to-editor"),
        )),
        _ => leave.map(|chord| Shortcut::new([chord], Action::Leave, msg!("back"))),
    });
    shortcuts
}

pub(super) fn press_keys(
    (mut keys, preferences): (ResMut<Keys>, Res<Preferences>),
    mut actions: MessageWriter<Action>,
    (mut playing, mut pace, arena): (ResMut<Playing>, ResMut<Pace>, Res<Arena>),
    snake: Single<(&Head, &Fate, &TurnSchedule, Option<&mut Steering>)>,
) {
    let (head, fate, schedule, mut steering) = snake.into_inner();
    let scheduled =
        schedule.upcoming().filter(|turn| turn.after == arena.second).map(|turn| turn.side);
    keys.take(|press| {
        let (Some(key), Some(steering), false) =
            (preferences.heading(press.code), &mut steering, press.has_command)
        else {
            return false;
        };
        let is_steerable =
            matches!(playing.stage, Stage::Ready | Stage::Running | Stage::Resuming(_));
        if is_steerable && !press.is_repeat && steering.press(key, head.facing, scheduled) {
            playing.stage = Stage::Running;
            pace.run();
        }
        // Also after a crash, where a steering key that is a shortcut's letter too must not set that off.
        true
    });
    let mut shortcuts = shortcuts(&playing, fate, arena.level.control);
    if matches!(playing.stage, Stage::Over(_)) && pace.afterglow < CARD_DELAY {
        // Until there is a card, these are keys that were meant to pause the game.
        shortcuts
            .iter_mut()
            .for_each(|shortcut| shortcut.chords.retain(|chord| matches!(chord, Chord::Symbol(_))));
    }
    keys.take_shortcuts(&shortcuts, &mut actions);
}

pub(super) fn pause_without_focus(
    mut changes: MessageReader<WindowFocused>,
    mut actions: MessageWriter<Action>,
) {
    if changes.read().last().is_some_and(|change| !change.focused) {
        actions.write(Action::Pause);
    }
}
