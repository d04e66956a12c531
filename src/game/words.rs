//! What the window calls the snakes, and how it says that they crashed.

use crate::{
    i18n::{Message, msg},
    rules::{CrashCause, Ending, Level, Seat},
};

/// After its colour.
pub(super) fn snake_name(seat: Seat) -> Message {
    msg!("snake-name", number = seat.number())
}

/// Why a game ends, in two or three words.
pub(super) fn describe_ending(ending: Ending, level: &Level) -> Message {
    match ending {
        Ending::Crashed(CrashCause::Edge) => msg!("ending-edge"),
        Ending::Crashed(CrashCause::Wall) => msg!("ending-wall"),
        Ending::Crashed(CrashCause::Tail) => msg!("ending-tail"),
        Ending::Crashed(CrashCause::Body) => msg!("ending-body"),
        Ending::Crashed(CrashCause::Rival(other) | CrashCause::HeadOn(other)) => {
            msg!("ending-rival", other = snake_name(other))
        }
        Ending::Crashed(CrashCause::Door(_)) => msg!("ending-door"),
        Ending::Crashed(CrashCause::Arrow) => msg!("ending-arrow"),
        Ending::Crashed(CrashCause::Box) => msg!("ending-box"),
        Ending::Crashed(CrashCause::Pit) => msg!("ending-pit"),
        Ending::Crashed(CrashCause::ClosedExit) => msg!("ending-exit"),
        Ending::Won if level.rivals.is_empty() => msg!("ending-won"),
        Ending::Won => msg!("snake-wins", snake = snake_name(Seat::FIRST)),
        Ending::RivalWon(seat) => msg!("snake-wins", snake = snake_name(seat)),
        Ending::Drawn => msg!("ending-drawn"),
        Ending::Left => msg!("ending-left"),
    }
}

/// A sentence that names both snakes, if it took two.
pub(super) fn describe_crash(seat: Seat, cause: CrashCause) -> Message {
    let snake = snake_name(seat);
    match cause {
        CrashCause::Edge => msg!("crash-edge", snake = snake),
        CrashCause::Wall => msg!("crash-wall", snake = snake),
        CrashCause::Door(_) => msg!("crash-door", snake = snake),
        CrashCause::Arrow => msg!("crash-arrow", snake = snake),
        CrashCause::Box => msg!("crash-box", snake = snake),
        CrashCause::Pit => msg!("crash-pit", snake = snake),
        CrashCause::ClosedExit => msg!("crash-exit", snake = snake),
        CrashCause::Tail | CrashCause::Body => msg!("crash-itself", snake = snake),
        CrashCause::Rival(other) => msg!("crash-rival", snake = snake, other = snake_name(other)),
        CrashCause::HeadOn(other) => {
            msg!("crash-head-on", snake = snake, other = snake_name(other))
        }
    }
}
