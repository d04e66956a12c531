//! The route search: proves that a level can be won, or that it cannot.
//!
//! It is a best-first search over whole positions. They are compared exactly and the estimates
//! never exceed the truth, so running out of positions is a proof. Running out of budget is not,
//! and is reported as such.
//!
//! Scripted rivals are part of the position. Steered ones are not searched at all: the computer
//! plays against them, as it also does alone where the search gives up.

mod attempts;
mod best_routes;
mod budget;
mod distance;
mod estimate;
mod impossibility;
mod pass;
mod rival_paths;
mod tours;

use serde::{Deserialize, Serialize};

pub(crate) use best_routes::{BestRoutes, find_best_routes};
use budget::RemainingBudget;
pub(crate) use budget::{SearchBudget, SearchLimit};
use estimate::Estimator;
use impossibility::ruled_out_by_counting;
pub(crate) use impossibility::{Impossibility, NeededTurns};
use pass::{CostBounds, PassResult, SearchOrder, SearchPass};

use super::reach::Passages;
use crate::rules::{Control, Goal, Level, MAX_SECONDS, Position, Turn, Win};

/// A greedy search boxes itself in before it has eaten this many respawning apples.
const MANY_APPLES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Winnability {
    Winnable(Win),
    Impossible(Impossibility),
    Unknown(SearchLimit),
}

/// Whether a level can be won as its player gets it. `None` if it has no goal.
///
/// The level's own route settles it if it wins, unless the budget is thorough or the route misses
/// the level's par. `on_progress` hears often how many positions were looked at, and can stop the
/// search by returning `false`.
pub(crate) fn check_level(
    level: &Level,
    budget: SearchBudget,
    on_progress: &mut dyn FnMut(u64) -> bool,
) -> Option<Winnability> {
    let goal = level.goal?;
    let mut remaining = RemainingBudget::new(budget, on_progress);
    if level.has_steered_rival() {
        return Some(play_against_steered_rivals(level, remaining));
    }
    Some(match stored_win(level) {
        Some(win) if !budget.is_thorough && !is_par_in_doubt(level, &win) => {
            Winnability::Winnable(win)
        }
        known => search(&level.for_player(), goal, known, budget.is_thorough, &mut remaining),
    })
}

/// Searches a plan that has too few turns as if it had no limit. That finds how many it needs, or
/// else what would still be in its way. Any other verdict is returned as it is.
pub(crate) fn with_needed_turns(
    found: Winnability,
    level: &Level,
    budget: SearchBudget,
    on_progress: &mut dyn FnMut(u64) -> bool,
) -> Winnability {
    let Winnability::Impossible(Impossibility::TooFewTurns { budget: allowed, .. }) = found else {
        return found;
    };
    let unlimited = level.with_turn_budget(MAX_SECONDS);
    match check_level(&unlimited, SearchBudget { is_thorough: true, ..budget }, on_progress) {
        Some(Winnability::Winnable(win)) => {
            let turns = win.cost(level.control);
            let needed =
                Some(NeededTurns { turns, is_fewest: win.is_best || turns == allowed + 1 });
            Winnability::Impossible(Impossibility::TooFewTurns { budget: allowed, needed })
        }
        Some(
            Winnability::Impossible(Impossibility::TooFewTurns { .. }) | Winnability::Unknown(_),
        )
        | None => found,
        Some(other_reason) => other_reason,
    }
}

/// Whether the par is neither met by this win nor proven to be out of reach.
fn is_par_in_doubt(level: &Level, win: &Win) -> bool {
    level.par.is_some_and(|par| (win.least_cost..win.cost(level.control)).contains(&par))
}

/// The level's route as a player would make it, who makes a script's turns by hand too.
pub(crate) fn stored_route(level: &Level) -> Vec<Turn> {
    let has_script = level.control == Control::Scripted && !level.route.is_empty();
    if has_script { level.all_turns() } else { level.route.clone() }
}

fn stored_win(level: &Level) -> Option<Win> {
    if level.route.is_empty() {
        return None;
    }
    Win::by_replay(&level.for_player().with_route(stored_route(level))).ok()
}

/// The stored route comes first, so any other win shows that it failed.
fn play_against_steered_rivals(level: &Level, mut budget: RemainingBudget) -> Winnability {
    let fresh = level.for_player();
    let win = attempts::by_route(&fresh.with_route(stored_route(level)), &mut budget)
        .or_else(|| attempts::by_route(&fresh.with_route(plan(&fresh, &mut budget)?), &mut budget))
        .or_else(|| attempts::by_computer(&fresh, &mut budget));
    match win {
        Some(win) => Winnability::Winnable(win),
        None if !budget.may_continue() => Winnability::Unknown(SearchLimit::Time),
        None => Winnability::Unknown(SearchLimit::SteeredRivals),
    }
}

/// A route that would win a plan if nobody steered the rivals. The computer is not sparing with
/// turns, so this is often the better try.
fn plan(level: &Level, budget: &mut RemainingBudget) -> Option<Vec<Turn>> {
    let (Some(goal), Control::Plan { .. }) = (level.goal, level.control) else { return None };
    budget.within_half_the_time(|budget| {
        let passages = Passages::new(level, || budget.spend(1));
        let mut estimator = Estimator::new(level, goal, passages, budget);
        let mut bounds = CostBounds { least: 0, to_beat: None, par: None };
        let start = Position::start(level);
        match SearchPass::Short.run(level, &start, &mut estimator, budget, &mut bounds) {
            PassResult::Found(route) => Some(route),
            PassResult::Exhausted(_) | PassResult::PastPar | PassResult::GaveUp(_) => None,
        }
    })
}

fn search(
    level: &Level,
    goal: Goal,
    known: Option<Win>,
    is_thorough: bool,
    budget: &mut RemainingBudget,
) -> Winnability {
    let passages = Passages::new(level, || budget.spend(1));
    if let Some(reason) = ruled_out_by_counting(level, goal, passages) {
        return Winnability::Impossible(reason);
    }
    let mut best = known;
    // The search keeps every position, so it would never see the end of a long wait.
    if best.is_none() && budget.may_continue() {
        best = Win::by_replay(level).ok();
    }
    let give_up =
        |best: Option<Win>, limit| best.map_or(Winnability::Unknown(limit), Winnability::Winnable);
    if !budget.may_continue() {
        return give_up(best, SearchLimit::Time);
    }
    let mut estimator = Estimator::new(level, goal, passages, budget);
    let unreachable = estimator.unreachable_apple(budget);
    // An estimator that ran out of time is incomplete, and proves nothing.
    if !budget.may_continue() {
        return give_up(best, SearchLimit::Time);
    }
    if let Some(apple) = unreachable {
        return Winnability::Impossible(Impossibility::Unreachable(apple));
    }
    if estimator.is_exit_unreachable() {
        return Winnability::Impossible(Impossibility::UnreachableExit);
    }
    let start = Position::start(level);

    let proven_best = |win: Win| {
        Winnability::Winnable(Win { is_best: true, least_cost: win.cost(level.control), ..win })
    };
    let mut least_cost = 0;
    let mut limit = SearchLimit::Time;
    let is_long_game = level.respawn.is_some()
        && estimate::apples_needed(level, goal, level.start.length, 0) > MANY_APPLES;
    for pass in [SearchPass::Short, SearchPass::ShortGreedy, SearchPass::Greedy, SearchPass::Full] {
        // Before the passes that may take all of the budget.
        if pass == SearchPass::Greedy
            && best.is_none()
            && attempts::is_autopilot_affordable(level, budget)
        {
            let win = budget.within_half_the_time(|budget| attempts::by_computer(level, budget));
            best = win.map(|win| Win { least_cost, ..win });
        }
        let is_wanted = match pass {
            SearchPass::Short => true,
            SearchPass::ShortGreedy => best.is_none() && !is_long_game,
            SearchPass::Greedy => best.is_none(),
            SearchPass::Full => {
                is_thorough || best.as_ref().is_none_or(|win| is_par_in_doubt(level, win))
            }
        };
        if !is_wanted {
            continue;
        }
        if !budget.may_continue() {
            return give_up(best, SearchLimit::Time);
        }
        let is_only_for_par = pass == SearchPass::Full && best.is_some() && !is_thorough;
        let mut bounds = CostBounds {
            least: least_cost,
            to_beat: best.as_ref().map(|win| win.cost(level.control)),
            par: if is_only_for_par { level.par } else { None },
        };
        match pass.run(level, &start, &mut estimator, budget, &mut bounds) {
            PassResult::Found(route) => match Win::by_replay(&level.with_route(route)) {
                Ok(win) if pass.order() == SearchOrder::Exact => return proven_best(win),
                Ok(win) => best = Some(win),
                // Only a route past the limit on a run's length can fail its replay.
                Err(_) => {}
            },
            PassResult::Exhausted(reason) => {
                return best.map_or(Winnability::Impossible(reason), proven_best);
            }
            PassResult::PastPar => {}
            PassResult::GaveUp(reached) => limit = reached,
        }
        least_cost = bounds.least;
        best = best.map(|win| Win { least_cost, ..win });
    }
    give_up(best, limit)
}

#[cfg(test)]
mod best_route_tests;
#[cfg(test)]
mod element_tests;
#[cfg(test)]
pub(crate) mod least_cost;
#[cfg(test)]
mod needed_turns_tests;
#[cfg(test)]
mod tests;
