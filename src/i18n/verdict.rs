//! The search's findings in words, for the terminal and the editor alike.

use super::message::{Message, msg};
use crate::{
    ai::{
        reach,
        search::{self, Impossibility, NeededTurns, SearchLimit, Winnability},
    },
    rules::{Control, Level, RivalControl, RouteFailure, Win},
};

/// The verdict as a sentence. In English its first word is the verdict's name, for scripts.
pub(crate) fn describe(verdict: &Winnability, level: &Level) -> Message {
    match verdict {
        Winnability::Winnable(win) => {
            let standing = match (win.is_best, level.control) {
                (true, Control::Plan { .. }) => msg!("route-fewest-turns"),
                (true, _) => msg!("route-fewest-moves"),
                (false, _) if is_stored(win, level) => msg!("route-stored"),
                (false, _) => msg!("route-unproven"),
            };
            let has_live_rival =
                level.rivals.iter().any(|rival| rival.control == RivalControl::Live);
            let standing = if has_live_rival {
                msg!("route-against-stand-in", standing = standing)
            } else {
                standing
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
        Winnability::Unknown(SearchLimit::SteeredRivals) => msg!("verdict-steered-rivals"),
    }
}

fn is_stored(win: &Win, level: &Level) -> bool {
    let route = search::stored_route(level);
    let fired = route.iter().take_while(|turn| turn.after < win.seconds);
    !level.route.is_empty() && fired.eq(&win.route)
}

pub(crate) fn reason(obstacle: Impossibility) -> Message {
    match obstacle {
        Impossibility::TooFewApples { needed, present } => {
            msg!("obstacle-apples", needed = needed, present = present)
        }
        Impossibility::TooLittleRoom { length, cells } => {
            msg!("obstacle-room", length = length, cells = cells)
        }
        Impossibility::Unreachable(cell) => msg!("obstacle-unreachable", cell = cell.to_string()),
        Impossibility::UnreachableExit => msg!("obstacle-exit"),
        Impossibility::TooFewTurns { budget, needed } => {
            let too_few = msg!("obstacle-turns", budget = budget);
            match needed {
                Some(NeededTurns { turns, is_fewest: true }) => {
                    msg!("obstacle-needs-turns", reason = too_few, turns = turns)
                }
                Some(NeededTurns { turns, is_fewest: false }) => {
                    msg!("obstacle-needs-at-most", reason = too_few, turns = turns)
                }
                None => too_few,
            }
        }
        Impossibility::EveryRouteCrashes => msg!("obstacle-crash"),
        Impossibility::NoRouteOutlasts => msg!("obstacle-outlast"),
    }
}

/// What an author should hear besides the verdict, a line each. This may take a moment on a large
/// level, so the window asks on the search's thread.
pub(crate) fn warnings(level: &Level, found: Option<&Winnability>) -> Vec<Message> {
    let sealed = reach::sealed_respawn_cell(level)
        .map(|cell| msg!("respawn-sealed", cell = cell.to_string()));
    [describe_stale_route(level, found), describe_hopeless_par(level, found), sealed]
        .into_iter()
        .flatten()
        .collect()
}

/// The warning for a par that is proven out of reach. An impossible level's verdict says enough.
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
fn describe_stale_route(level: &Level, found: Option<&Winnability>) -> Option<Message> {
    if level.goal.is_none() || level.route.is_empty() && level.ends.is_none() {
        return None;
    }
    if level.has_steered_rival() && !level.route.is_empty() {
        return describe_stale_match(level, found?);
    }
    let mut scripted = level.rivals.iter().filter(|rival| rival.control == RivalControl::Scripted);
    if scripted.any(|rival| !rival.route.is_empty()) {
        return Some(msg!("route-rivals-stale"));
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

/// What is wrong with a route against steered rivals. This goes by the search's own game with that
/// route, which is too slow to repeat.
fn describe_stale_match(level: &Level, found: &Winnability) -> Option<Message> {
    match found {
        Winnability::Unknown(SearchLimit::Time) => None,
        Winnability::Winnable(win) if is_stored(win, level) => match Win::by_replay(level) {
            Ok(recorded) if recorded.rival_routes == win.rival_routes => None,
            Err(RouteFailure::Left(second)) => Some(msg!("route-left", second = second)),
            _ => Some(msg!("route-rivals-stale")),
        },
        _ => Some(msg!("route-fails-afresh")),
    }
}
