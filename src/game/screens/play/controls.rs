//! The player's keys.

use bevy::{prelude::*, window::WindowFocused};

use super::{Action, Playing, Stage};
use crate::{
    game::{
        sim::{Arena, Fate, Head, Pace, Steering, TurnSchedule},
        ui::{Chord, Keys, Shortcut},
    },
    i18n::msg,
    rules::{Ending, Heading},
};

/// By physical key, so that any layout, Caps Lock and an input method all steer alike.
fn heading(code: KeyCode) -> Option<Heading> {
    match code {
        KeyCode::ArrowUp | KeyCode::KeyW => Some(Heading::Up),
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(Heading::Left),
        KeyCode::ArrowDown | KeyCode::KeyS => Some(Heading::Down),
        KeyCode::ArrowRight | KeyCode::KeyD => Some(Heading::Right),
        _ => None,
    }
}

/// The first is what a menu offers first.
pub(super) fn shortcuts(playing: &Playing, fate: &Fate) -> Vec<Shortcut<Action>> {
    let mut shortcuts = stage_shortcuts(&playing.stage);
    if playing.game.is_playtest {
        let escape = shortcuts.pop_if(|last| last.action == Action::Leave).map_or(Vec::new(), |leave| leave.chords);
        shortcuts.push(Shortcut::new(
            [&[Chord::Symbol('t')], &escape[..]].concat(),
            Action::Leave,
            msg!("play-to-editor"),
        ));
        if matches!((&playing.stage, fate.0), (Stage::Over(_), Some((Ending::Won, _)))) {
            shortcuts.insert(0, Shortcut::new([Chord::Symbol('k')], Action::KeepRoute, msg!("play-keep-route")));
        }
    }
    shortcuts
}

fn stage_shortcuts(stage: &Stage) -> Vec<Shortcut<Action>> {
    let [space, enter, escape] = [KeyCode::Space, KeyCode::Enter, KeyCode::Escape].map(Chord::Key);
    let restart = Shortcut::new([Chord::Symbol('r')], Action::Restart, msg!("play-restart"));
    let leave = |chord| Shortcut::new([chord], Action::Leave, msg!("back"));
    match stage {
        Stage::Ready => vec![leave(escape)],
        Stage::Running => {
            vec![Shortcut::new([space, escape, Chord::Symbol('p')], Action::Pause, msg!("pause")), restart]
        }
        Stage::Paused => {
            vec![
                Shortcut::new([space, escape, Chord::Symbol('p')], Action::Resume, msg!("play-resume")),
                restart,
                leave(Chord::Symbol('q')),
            ]
        }
        Stage::Over(_) => vec![
            Shortcut::new([Chord::Symbol('r'), enter, space], Action::Restart, msg!("play-again")),
            Shortcut::new([Chord::Symbol('v')], Action::Replay, msg!("play-replay")),
            leave(escape),
        ],
    }
}

pub(super) fn press_keys(
    mut keys: ResMut<Keys>,
    mut actions: MessageWriter<Action>,
    (mut playing, mut pace, arena): (ResMut<Playing>, ResMut<Pace>, Res<Arena>),
    snake: Single<(&Head, &Fate, &TurnSchedule, &mut Steering)>,
) {
    let (head, fate, schedule, mut steering) = snake.into_inner();
    let scheduled = schedule.upcoming().filter(|turn| turn.after == arena.second).map(|turn| turn.side);
    keys.take(|press| {
        let is_steerable = matches!(playing.stage, Stage::Ready | Stage::Running) && !press.has_command;
        let Some(key) = heading(press.code).filter(|_| is_steerable) else { return false };
        if !press.is_repeat && steering.press(key, head.facing, scheduled) {
            playing.stage = Stage::Running;
            pace.run();
        }
        true
    });
    keys.take_shortcuts(&shortcuts(&playing, fate), &mut actions);
}

pub(super) fn pause_without_focus(mut changes: MessageReader<WindowFocused>, mut actions: MessageWriter<Action>) {
    if changes.read().last().is_some_and(|change| !change.focused) {
        actions.write(Action::Pause);
    }
}
