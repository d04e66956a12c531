//! The route search: proves that a level can be won, or that it cannot.
//!
//! It is a best-first search over whole states: body, heading, apples, and the clock while that matters. States are
//! compared exactly and the estimates never exceed the truth, so running out of states is a proof. Running out of
//! budget is not, and is reported as such.

mod distance;
mod estimate;
mod frontier;
mod state;

use std::time::{Duration, Instant};

use estimate::Estimator;
use frontier::{Order, Pass};

use super::{Cell, Control, Ending, Goal, Level, Second, Stepper, Turn};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub time: Duration,
    /// In bytes.
    pub memory: usize,
    /// Whether to go on after the first route, for one that is proven best.
    pub is_thorough: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Winnable(Win),
    Impossible(Obstacle),
    Unknown(Shortage),
}

/// A route that was replayed through the real rules, and won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub route: Vec<Turn>,
    pub seconds: Second,
    /// Whether it is proven that no route costs less.
    pub is_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    TooFewApples { needed: usize, present: usize },
    TooLittleRoom { length: u32, cells: usize },
    Unreachable(Cell),
    TooFewTurns(u32),
    EveryRouteCrashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortage {
    Time,
    Memory,
}

/// Why a level's own route proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Staleness {
    Crashes(Second),
    NeverEnds,
    OverBudget { turns: usize, budget: u32 },
}

impl Win {
    /// Plays the level's own route.
    pub fn by_replay(level: &Level) -> Result<Self, Staleness> {
        let outcome = Stepper::outcome(level).map_err(|_| Staleness::NeverEnds)?;
        let route: Vec<_> =
            level.route.iter().copied().take_while(|turn| turn.after < outcome.second).collect();
        match (outcome.ending, level.control) {
            (Ending::Won, Control::Plan { turns: budget }) if route.len() > budget as usize => {
                Err(Staleness::OverBudget { turns: route.len(), budget })
            }
            (Ending::Won, _) => Ok(Self { route, seconds: outcome.second, is_best: false }),
            _ => Err(Staleness::Crashes(outcome.second)),
        }
    }

    /// What the search minimises, and what a par counts: turns in a plan, otherwise seconds.
    pub fn cost(&self, control: Control) -> u32 {
        match control {
            Control::Plan { .. } => self.route.len() as u32,
            Control::Live | Control::Scripted => self.seconds,
        }
    }
}

/// Judges a level as its player gets it. `None` if it has no goal.
///
/// The level's own route settles it if it wins, unless the budget is thorough. `watch` hears now and then how many
/// states were looked at, and can stop the search by returning `false`.
pub(crate) fn judge(
    level: &Level,
    budget: Budget,
    watch: &mut dyn FnMut(u64) -> bool,
) -> Option<Verdict> {
    let goal = level.goal?;
    // A player makes a script's turns by hand.
    let own_turns =
        if level.control == Control::Scripted { level.all_turns() } else { level.route.clone() };
    let known = (!level.route.is_empty())
        .then(|| Win::by_replay(&level.for_player().with_route(own_turns)).ok())
        .flatten();
    if let Some(win) = known.clone().filter(|_| !budget.is_thorough) {
        return Some(Verdict::Winnable(win));
    }
    let mut meter = Meter {
        deadline: Instant::now().checked_add(budget.time),
        memory: budget.memory,
        states: 0,
        watch,
    };
    Some(search(&level.for_player(), goal, known, budget.is_thorough, &mut meter))
}

fn search(
    level: &Level,
    goal: Goal,
    known: Option<Win>,
    is_thorough: bool,
    meter: &mut Meter,
) -> Verdict {
    /// Enough to settle most small levels exactly, in a blink.
    const FIRST_LOOK: u64 = 60_000;
    if let Some(obstacle) = count_obstacle(level, goal) {
        return Verdict::Impossible(obstacle);
    }
    let mut estimator = Estimator::new(level, goal, meter.memory / 4);
    meter.memory -= meter.memory / 4;
    if let Some(apple) = estimator.unreachable_apple() {
        return Verdict::Impossible(Obstacle::Unreachable(apple));
    }

    let mut best = known;
    let mut shortage = Shortage::Time;
    for (order, most_states) in
        [(Order::Exact, FIRST_LOOK), (Order::Greedy, u64::MAX), (Order::Exact, u64::MAX)]
    {
        let is_wanted = match (order, most_states) {
            (_, FIRST_LOOK) => true,
            (Order::Greedy, _) => best.is_none(),
            (Order::Exact, _) => best.is_none() || is_thorough,
        };
        if !is_wanted {
            continue;
        }
        let to_beat = best.as_ref().map(|win| win.cost(level.control));
        match frontier::run(level, goal, &mut estimator, meter, (order, most_states), to_beat) {
            Pass::Found(route) => match Win::by_replay(&level.with_route(route)) {
                Ok(win) if order == Order::Exact => {
                    return Verdict::Winnable(Win { is_best: true, ..win });
                }
                // Only a route past the limit on a run's length can fail its replay.
                replayed => best = replayed.ok().or(best),
            },
            Pass::Exhausted(obstacle) => {
                return best.map_or(Verdict::Impossible(obstacle), |win| {
                    Verdict::Winnable(Win { is_best: true, ..win })
                });
            }
            Pass::GaveUp(reason) => shortage = reason,
        }
    }
    best.map_or(Verdict::Unknown(shortage), Verdict::Winnable)
}

/// What counting alone rules out.
fn count_obstacle(level: &Level, goal: Goal) -> Option<Obstacle> {
    let cells =
        level.board.size().cells().filter(|&cell| level.board.tile(cell).is_passable()).count();
    let present = state::distinct_apples(level).len();
    let needed = estimate::apples_needed(level, goal, level.start.length, present);
    match goal {
        Goal::Length(length) if length as usize > cells => {
            Some(Obstacle::TooLittleRoom { length, cells })
        }
        _ => (level.respawn.is_none() && needed > present)
            .then_some(Obstacle::TooFewApples { needed, present }),
    }
}

/// What is left of the budget.
struct Meter<'a> {
    deadline: Option<Instant>,
    memory: usize,
    states: u64,
    watch: &'a mut dyn FnMut(u64) -> bool,
}

impl Meter<'_> {
    fn has_time(&mut self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline) && (self.watch)(self.states)
    }
}

#[cfg(test)]
mod tests;
