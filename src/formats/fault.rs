//! Words for the faults that both formats can have.

use super::{Problem, Span};
use crate::{
    i18n::{Message, msg},
    rules::{Fault, MAX_SECONDS, MAX_SIDE, MAX_SNAKES, Second, Setup, Size},
};

/// For a level that has no text to point into.
pub(crate) fn describe(fault: Fault) -> Message {
    explain(fault, 0..0).message
}

pub(super) fn explain(fault: Fault, span: Span) -> Problem {
    let (message, hint) = match fault {
        Fault::TooManyRivals => (msg!("too-many-rivals", limit = MAX_SNAKES - 1), None),
        Fault::SnakesOverlap { seat, other, cell } => {
            let (snake, other, cell) = (seat.number(), other.number(), cell.to_string());
            (msg!("snakes-overlap", snake = snake, other = other, cell = cell), None)
        }
        Fault::OutlastWithoutRival => (msg!("outlast-without-rival"), None),
        Fault::StartNotOnFloor { cell, .. } => (
            msg!("start-not-on-floor", cell = cell.to_string()),
            Some(msg!("start-not-on-floor-hint")),
        ),
        Fault::BodyDoesNotFit { cell, .. } => (
            msg!("body-does-not-fit", cell = cell.to_string()),
            Some(msg!("body-does-not-fit-hint")),
        ),
        Fault::NoLength(_) => (msg!("no-length"), None),
        Fault::AppleOnSnake { cell, .. } => {
            (msg!("apple-on-snake", cell = cell.to_string()), Some(msg!("apple-on-snake-hint")))
        }
        Fault::AppleInWall { cell, .. } => (msg!("apple-in-wall", cell = cell.to_string()), None),
        Fault::AppleOnPortal { cell, .. } => {
            (msg!("apple-on-portal", cell = cell.to_string()), None)
        }
        Fault::NothingToRespawn => (msg!("nothing-to-respawn"), None),
        Fault::TurnNotLater { turn, previous, .. } if turn.after == previous.after => {
            (msg!("turns-share-second", second = turn.after), Some(msg!("turn-clock-hint")))
        }
        Fault::TurnNotLater { turn, previous, .. } => (
            msg!("turns-out-of-order", second = turn.after, previous = previous.after),
            Some(msg!("turn-clock-hint")),
        ),
        Fault::EatAllWithRespawn => {
            (msg!("eat-all-with-respawn"), Some(msg!("eat-all-with-respawn-hint")))
        }
        Fault::GoalMetAtStart => (msg!("goal-met-at-start"), None),
        Fault::GoalPastLimit | Fault::EndsPastLimit => {
            (msg!("run-too-long", limit = MAX_SECONDS), None)
        }
        Fault::EndsAtStart => (msg!("ends-at-start"), None),
        Fault::TickOutOfRange => {
            let least = Setup::MIN_TICK.as_millis() as u64;
            let most = Setup::MAX_TICK.as_millis() as u64;
            (msg!("tick-out-of-range", least = least, most = most), None)
        }
    };
    Problem::at(span, message).hint(hint)
}

pub(super) fn bad_size(rows: i64, columns: i64, span: Span) -> Problem {
    let too_small = rows < 1 || columns < 1;
    Problem::at(
        span,
        if too_small { msg!("board-too-small") } else { msg!("board-too-large", limit = MAX_SIDE) },
    )
}

pub(super) fn off_board(row: i64, column: i64, size: Size, span: Span) -> Problem {
    let hint = match (row, column) {
        (..1, _) => msg!("rows-from-one"),
        (_, ..1) => msg!("columns-from-one"),
        _ => msg!("row-before-column"),
    };
    Problem::at(span, msg!("off-board", rows = size.rows(), columns = size.columns())).hint(hint)
}

pub(super) fn bad_second(second: i64, span: Span) -> Problem {
    match second {
        ..0 => Problem::at(span, msg!("second-negative")).hint(msg!("turn-clock-hint")),
        _ => Problem::at(span, msg!("second-too-large", limit = Second::MAX)),
    }
}
