//! The search's findings in words, for the terminal and the editor alike.

use crate::{
    ai::{
        reach,
        search::{Impossibility, SearchLimit, Winnability},
    },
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
                (false, _) if is_stored(win, level) => msg!("route-stored"),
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

fn is_stored(win: &Win, level: &Level) -> bool {
    let fired = level.route.iter().take_while(|turn| turn.after < win.seconds);
    !level.route.is_empty() && fired.eq(&win.route)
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

/// What an author should hear besides the verdict, a line each. It may take a moment on a large
/// level, so the window asks on the search's thread.
pub(crate) fn warnings(level: &Level, found: Option<&Winnability>) -> Vec<Message> {
    let sealed = reach::sealed_respawn_cell(level)
        .map(|cell| msg!("respawn-sealed", cell = cell.to_string()));
    [describe_stale_route(level), describe_hopeless_par(level, found), sealed]
        .into_iter()
        .flatten()
        .collect()
}

/// Only for a par that is proven to be out of reach. An impossible level's verdict says enough.
fn describe_hopeless_par(level: &Level, found: Option<&Winnability>) -> Option<Message> {
    let par = level.par?;
    match (found, level.control) {
        _ if level.goal.is_none() => Some(msg!("par-without-goal", par = par)),
        (Some(Winnability::Winnable(win)), Control::Plan { .. }) if win.least_cost > par => {
            Some(msg!("par-too-few-turns", par = par, least = win.least_cost))
        }
        (Some(Winnability::Winnable(win)), _) if win.least_cost > par => {
            Some(msg!("par-too-few-moves", par = par, least = win.least_cost))
        }
        _ => None,
    }
}

/// What is wrong with the level's own route, if it has one and a goal.
fn describe_stale_route(level: &Level) -> Option<Message> {
    if level.goal.is_none() || level.route.is_empty() && level.ends.is_none() {
        return None;
    }
    Some(match Win::by_replay(level).err()? {
        RouteFailure::Crashes(second) => msg!("route-crashes", second = second),
        RouteFailure::Outlasted(second) => msg!("route-outlasted", second = second),
        RouteFailure::Left(second) => msg!("route-left", second = second),
        RouteFailure::NeverEnds => msg!("route-never-ends"),
        RouteFailure::OverBudget { turns, budget } => {
            msg!("route-over-budget", turns = turns, budget = budget)
        }
    })
}
