//! The search's findings in words, for the terminal and the editor alike.

use crate::{
    i18n::{Message, msg},
    rules::{
        Control, Level,
        search::{Obstacle, Shortage, Staleness, Verdict, Win},
    },
};

/// Starts with the verdict's own word.
pub(crate) fn describe(verdict: &Verdict, level: &Level) -> Message {
    match verdict {
        Verdict::Winnable(win) => {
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
        Verdict::Impossible(obstacle) => msg!("verdict-impossible", reason = reason(*obstacle)),
        Verdict::Unknown(Shortage::Time) => msg!("verdict-out-of-time"),
        Verdict::Unknown(Shortage::Memory) => msg!("verdict-out-of-memory"),
    }
}

fn reason(obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::TooFewApples { needed, present } => {
            msg!("obstacle-apples", needed = needed, present = present)
        }
        Obstacle::TooLittleRoom { length, cells } => {
            msg!("obstacle-room", length = length, cells = cells)
        }
        Obstacle::Unreachable(cell) => msg!("obstacle-unreachable", cell = cell.to_string()),
        Obstacle::TooFewTurns(budget) => msg!("obstacle-turns", budget = budget),
        Obstacle::EveryRouteCrashes => msg!("obstacle-crash"),
    }
}

/// What is wrong with the level's own route, if it has one and a goal.
pub(crate) fn describe_stale_route(level: &Level) -> Option<Message> {
    if level.goal.is_none() || level.route.is_empty() {
        return None;
    }
    Some(match Win::by_replay(level).err()? {
        Staleness::Crashes(second) => msg!("route-crashes", second = second),
        Staleness::NeverEnds => msg!("route-never-ends"),
        Staleness::OverBudget { turns, budget } => {
            msg!("route-over-budget", turns = turns, budget = budget)
        }
    })
}
