//! The player's keys.

use bevy::{prelude::*, window::WindowFocused};

use super::{Action, Playing, Stage};
use crate::{
    game::{
        sim::{Arena, Head, Pace, Steering, TurnSchedule},
        ui::{Chord, Keys, Shortcut},
    },
    i18n::msg,
    rules::Heading,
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

pub(super) fn shortcuts(stage: &Stage) -> Vec<Shortcut<Action>> {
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
    snake: Single<(&Head, &TurnSchedule, &mut Steering)>,
) {
    let (head, schedule, mut steering) = snake.into_inner();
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
    keys.take_shortcuts(&shortcuts(&playing.stage), &mut actions);
}

pub(super) fn pause_without_focus(mut changes: MessageReader<WindowFocused>, mut actions: MessageWriter<Action>) {
    if changes.read().last().is_some_and(|change| !change.focused) {
        actions.write(Action::Pause);
    }
}
