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
use pass::{CostBounds, PassResult, SearchOrder, SearchPass};

use crate::rules::{Cell, Control, Goal, Level, Position, Win};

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
/// The level's own route settles it if it wins, unless the budget is thorough or the route misses
/// the level's par. `on_progress` hears often how many positions were looked at, and can stop the
/// search by returning `false`.
pub(crate) fn check_level(
    level: &Level,
    budget: SearchBudget,
    on_progress: &mut dyn FnMut(u64) -> bool,
) -> Option<Winnability> {
    let goal = level.goal?;
    let remaining = RemainingBudget::new(budget, on_progress);
    match stored_win(level) {
        Some(win) if !budget.is_thorough && !is_par_in_doubt(level, &win) => {
            Some(Winnability::Winnable(win))
        }
        known => Some(search(&level.for_player(), goal, known, budget.is_thorough, remaining)),
    }
}

/// Whether the par is neither met by this win nor proven to be out of reach.
fn is_par_in_doubt(level: &Level, win: &Win) -> bool {
    level.par.is_some_and(|par| (win.least_cost..win.cost(level.control)).contains(&par))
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
    let mut estimator = Estimator::new(level, goal, &mut budget);
    if let Some(apple) = estimator.unreachable_apple(&mut budget) {
        return Winnability::Impossible(Impossibility::Unreachable(apple));
    }
    if !budget.may_continue() {
        return give_up(best, SearchLimit::Time);
    }
    let start = Position::start(level);

    let proven_best = |win: Win| {
        Winnability::Winnable(Win { is_best: true, least_cost: win.cost(level.control), ..win })
    };
    let mut least_cost = 0;
    let mut limit = SearchLimit::Time;
    for pass in [SearchPass::Short, SearchPass::Greedy, SearchPass::Full] {
        let is_wanted = match pass {
            SearchPass::Short => true,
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
            par: level.par.filter(|_| is_only_for_par),
        };
        match pass.run(level, &start, &mut estimator, &mut budget, &mut bounds) {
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
