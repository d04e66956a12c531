//! The route search: proves that a level can be won, or that it cannot.
//!
//! It is a best-first search over whole positions. They are compared exactly and the estimates
//! never exceed the truth, so running out of positions is a proof. Running out of budget is not,
//! and is reported as such.

mod budget;
mod distance;
mod estimate;
mod pass;
mod tours;

use budget::RemainingBudget;
pub(crate) use budget::{SearchBudget, SearchLimit};
use estimate::Estimator;
use pass::{PassResult, SearchOrder, SearchPass};

use crate::rules::{Cell, Control, Goal, Level, Win};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Winnability {
    Winnable(Win),
    Impossible(Impossibility),
    Unknown(SearchLimit),
}

/// Why no route wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossibility {
    TooFewApples { needed: usize, present: usize },
    TooLittleRoom { length: u32, cells: usize },
    Unreachable(Cell),
    TooFewTurns(u32),
    EveryRouteCrashes,
}

/// Whether a level can be won as its player gets it. `None` if it has no goal.
///
/// The level's own route settles it if it wins, unless the budget is thorough. `on_progress` hears
/// now and then how many positions were looked at, and can stop the search by returning `false`.
pub(crate) fn check_level(
    level: &Level,
    budget: SearchBudget,
    on_progress: &mut dyn FnMut(u64) -> bool,
) -> Option<Winnability> {
    let goal = level.goal?;
    match stored_win(level) {
        Some(win) if !budget.is_thorough => Some(Winnability::Winnable(win)),
        known => {
            let remaining = RemainingBudget::new(budget, on_progress);
            Some(search(&level.for_player(), goal, known, budget.is_thorough, remaining))
        }
    }
}

fn stored_win(level: &Level) -> Option<Win> {
    if level.route.is_empty() {
        return None;
    }
    // A player makes a script's turns by hand.
    let turns =
        if level.control == Control::Scripted { level.all_turns() } else { level.route.clone() };
    Win::by_replay(&level.for_player().with_route(turns)).ok()
}

fn search(
    level: &Level,
    goal: Goal,
    known: Option<Win>,
    is_thorough: bool,
    mut budget: RemainingBudget,
) -> Winnability {
    if let Some(reason) = ruled_out_by_counting(level, goal) {
        return Winnability::Impossible(reason);
    }
    let estimator_memory = budget.memory / 4;
    budget.memory -= estimator_memory;
    let mut estimator = Estimator::new(level, goal, estimator_memory);
    if let Some(apple) = estimator.unreachable_apple() {
        return Winnability::Impossible(Impossibility::Unreachable(apple));
    }

    let proven_best = |win| Winnability::Winnable(Win { is_best: true, ..win });
    let mut best = known;
    let mut limit = SearchLimit::Time;
    for pass in [SearchPass::Short, SearchPass::Greedy, SearchPass::Full] {
        let is_wanted = match pass {
            SearchPass::Short => true,
            SearchPass::Greedy => best.is_none(),
            SearchPass::Full => best.is_none() || is_thorough,
        };
        if !is_wanted {
            continue;
        }
        let cost_to_beat = best.as_ref().map(|win| win.cost(level.control));
        match pass.run(level, &mut estimator, &mut budget, cost_to_beat) {
            PassResult::Found(route) => match Win::by_replay(&level.with_route(route)) {
                Ok(win) if pass.order() == SearchOrder::Exact => return proven_best(win),
                Ok(win) => best = Some(win),
                // Only a route past the limit on a run's length can fail its replay.
                Err(_) => {}
            },
            PassResult::Exhausted(reason) => {
                return best.map_or(Winnability::Impossible(reason), proven_best);
            }
            PassResult::GaveUp(reached) => limit = reached,
        }
    }
    best.map_or(Winnability::Unknown(limit), Winnability::Winnable)
}

fn ruled_out_by_counting(level: &Level, goal: Goal) -> Option<Impossibility> {
    let board = &level.board;
    let cells = board.size().cells().filter(|&cell| board.tile(cell).is_passable()).count();
    if let Goal::Length(length) = goal
        && length as usize > cells
    {
        return Some(Impossibility::TooLittleRoom { length, cells });
    }
    let present = level.distinct_apples().len();
    let needed = estimate::apples_needed(level, goal, level.start.length, present);
    let has_too_few = level.respawn.is_none() && needed > present;
    has_too_few.then_some(Impossibility::TooFewApples { needed, present })
}

#[cfg(test)]
mod tests;
