//! The search's findings in words, for the terminal and the editor alike.

use crate::{
    ai::search::{Impossibility, SearchLimit, Winnability},
    i18n::{Message, msg},
    rules::{Control, Level, RouteFailure, Win},
};

/// Starts with the verdict's own word.
pub(crate) fn describe(verdict: &Winnability, level: &Level) -> Message {
    match verdict {
        Winnability::Winnable(win) => {
            let standing = match (win.is_best, level.control) {
                (true, Control::Plan { .. }) => msg!("route-fewest-turns"),
                (true, _) => msg!("route-fewest-moves"),
                (false, _) if level.route.starts_with(&win.route) && !level.route.is_empty() => {
                    msg!("route-stored")
                }
                (false, _) => msg!("route-unproven"),
            };
            msg!(
                "verdict-winnable",
                moves = win.seconds,
                turns = win.route.len(),
                standing = standing
            )
        }
        Winnability::Impossible(obstacle) => msg!("verdict-impossible", reason = reason(*obstacle)),
        Winnability::Unknown(SearchLimit::Time) => msg!("verdict-out-of-time"),
        Winnability::Unknown(SearchLimit::Memory) => msg!("verdict-out-of-memory"),
    }
}

fn reason(obstacle: Impossibility) -> Message {
    match obstacle {
        Impossibility::TooFewApples { needed, present } => {
            msg!("obstacle-apples", needed = needed, present = present)
        }
        Impossibility::TooLittleRoom { length, cells } => {
            msg!("obstacle-room", length = length, cells = cells)
        }
        Impossibility::Unreachable(cell) => msg!("obstacle-unreachable", cell = cell.to_string()),
        Impossibility::TooFewTurns(budget) => msg!("obstacle-turns", budget = budget),
        Impossibility::EveryRouteCrashes => msg!("obstacle-crash"),
    }
}

/// What is wrong with the level's own route, if it has one and a goal.
pub(crate) fn describe_stale_route(level: &Level) -> Option<Message> {
    if level.goal.is_none() || level.route.is_empty() && level.ends.is_none() {
        return None;
    }
    Some(match Win::by_replay(level).err()? {
        RouteFailure::Crashes(second) => msg!("route-crashes", second = second),
        RouteFailure::Left(second) => msg!("route-left", second = second),
        RouteFailure::NeverEnds => msg!("route-never-ends"),
        RouteFailure::OverBudget { turns, budget } => {
            msg!("route-over-budget", turns = turns, budget = budget)
        }
    })
}
