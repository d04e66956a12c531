//! One best-first pass over the positions.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
    rc::Rc,
};

use super::{
    budget::{RemainingBudget, SearchLimit},
    distance::UNREACHABLE,
    estimate::Estimator,
    impossibility::Impossibility,
};
use crate::rules::{Cell, Ending, Goal, Level, Position, Seat, Second, Side, Turn};

/// A position's share of the node list, the table and the heap, with room for each to double.
const BYTES_PER_POSITION: usize = 260;
/// A rival's place in a position, and its allocations apart from the cells of its body.
const BYTES_PER_RIVAL: usize = 96;
/// A copy of what play has done to the board, and each cell in it, in a tree that is half full.
const BYTES_PER_CHANGED_BOARD: usize = 160;
const BYTES_PER_CHANGED_CELL: usize = 24;
/// A new set of apples, apart from its cells.
const BYTES_PER_APPLE_SET: usize = 80;
/// The work of looking a position up and keeping it, counted in cells like the rest.
const WORK_PER_POSITION: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchOrder {
    /// A*: the first route found is a best one.
    Exact,
    /// Nearest the goal first: some route, soon.
    Greedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchPass {
    /// This is enough to settle most small levels exactly, at once.
    Short,
    /// This finds a short route to a few apples, where the computer would play a longer one.
    ShortGreedy,
    Greedy,
    Full,
}

pub(super) enum PassResult {
    Found(Vec<Turn>),
    /// There is no route, or none that beats the one given.
    Exhausted(Impossibility),
    /// Every route costs more than the par, which is all that was asked.
    PastPar,
    GaveUp(SearchLimit),
}

/// What is known of the best route's cost.
pub(super) struct CostBounds {
    /// No route costs less. An exact pass raises it as it goes.
    pub least: u32,
    /// The cost of the best route so far.
    pub to_beat: Option<u32>,
    /// A pass may stop once `least` is past this.
    pub par: Option<u32>,
}

struct SearchNode {
    position: Rc<Position>,
    parent: u32,
    /// The true second. The position's own clock may be frozen.
    second: Second,
    cost: u32,
    /// The player's turn that led here.
    turn: Option<Side>,
}

impl SearchPass {
    pub fn order(self) -> SearchOrder {
        match self {
            Self::Short | Self::Full => SearchOrder::Exact,
            Self::ShortGreedy | Self::Greedy => SearchOrder::Greedy,
        }
    }

    fn most_positions(self) -> u64 {
        match self {
            Self::Short | Self::ShortGreedy => 60_000,
            Self::Greedy | Self::Full => u64::MAX,
        }
    }

    pub fn run(
        self,
        level: &Level,
        start: &Position,
        estimator: &mut Estimator,
        budget: &mut RemainingBudget,
        bounds: &mut CostBounds,
    ) -> PassResult {
        let most_turns = level.control.turn_budget();
        // A greedy pass needs a position again only if it got there with more turns to spare.
        let revisits = self.order() == SearchOrder::Exact || most_turns.is_some();

        let start = Rc::new(start.clone());
        let mut nodes =
            vec![SearchNode { position: start.clone(), parent: 0, second: 0, cost: 0, turn: None }];
        let mut cheapest = HashMap::from([(start, 0)]);
        let mut heap = BinaryHeap::from([(Reverse([0; 3]), 0u32)]);
        let mut memory = 0;
        let mut impossibility = match level.goal {
            Some(Goal::Outlast(_)) => Impossibility::NoRouteOutlasts,
            _ => Impossibility::EveryRouteCrashes,
        };

        for _ in 0..self.most_positions() {
            let Some((Reverse(priority), index)) = heap.pop() else {
                return PassResult::Exhausted(impossibility);
            };
            let SearchNode { second, cost, .. } = nodes[index as usize];
            let position = nodes[index as usize].position.clone();
            if position.ending() == Some(Ending::Won) {
                return PassResult::Found(route_to(&nodes, index));
            }
            if self.order() == SearchOrder::Exact {
                bounds.least = bounds.least.max(priority[0]);
            }
            if bounds.par.is_some_and(|par| bounds.least > par) {
                return PassResult::PastPar;
            }
            budget.positions_seen += 1;
            if cheapest[&position] < cost {
                continue;
            }

            for &turn in choices(level, &position) {
                if memory > budget.memory {
                    return PassResult::GaveUp(SearchLimit::Memory);
                }
                let Some(next) = successor(level, &position, turn) else {
                    continue;
                };
                if !budget.spend(work_of_step(level, &position, &next)) {
                    return PassResult::GaveUp(SearchLimit::Time);
                }
                let cost = cost + if most_turns.is_some() { u32::from(turn.is_some()) } else { 1 };
                let estimate = estimator.estimate(&next, second + 1, budget);
                let total = cost + estimate.bound;
                if estimate.bound >= UNREACHABLE || bounds.to_beat.is_some_and(|best| total >= best)
                {
                    continue;
                }
                if let Some(most_turns) = most_turns
                    && total > most_turns
                {
                    impossibility = Impossibility::TooFewTurns { budget: most_turns, needed: None };
                    continue;
                }
                let bytes = bytes_of_step(level, &position, &next);
                let position = match cheapest.entry(Rc::new(next)) {
                    Entry::Occupied(known) if *known.get() <= cost || !revisits => continue,
                    entry => entry.insert_entry(cost).key().clone(),
                };
                memory += bytes;
                let priority = match self.order() {
                    SearchOrder::Exact => [total, estimate.needed, estimate.distance],
                    SearchOrder::Greedy => [estimate.needed, estimate.distance, cost],
                };
                heap.push((Reverse(priority), nodes.len() as u32));
                nodes.push(SearchNode { position, parent: index, second: second + 1, cost, turn });
            }
        }
        PassResult::GaveUp(SearchLimit::Time)
    }
}

/// The turns to try. Straight on comes last, since the newest of equally good nodes is taken first.
pub(super) fn choices(level: &Level, position: &Position) -> &'static [Option<Side>] {
    if position.can_turn(level) { &[Some(Side::Left), Some(Side::Right), None] } else { &[None] }
}

/// The position after one more second, fit to compare and to keep. `None` if the game is lost.
pub(super) fn successor(
    level: &Level,
    position: &Position,
    turn: Option<Side>,
) -> Option<Position> {
    if position.would_crash(level, turn) {
        return None;
    }
    let mut next = position.clone();
    next.step_all(level, &[turn]);
    let is_lost = next.ending().is_some_and(|ending| ending != Ending::Won);
    if is_lost || !next.snake(Seat::FIRST).is_on_board() {
        return None;
    }
    next.freeze_clock(level);
    Some(next)
}

/// The total length of all snakes. A position keeps the bodies of those that crashed too.
fn total_length(level: &Level, position: &Position) -> usize {
    level.seats().map(|seat| position.snake(seat).body().len()).sum()
}

/// The memory that a position takes. It shares the board and the apples of the one before, unless
/// the step changed them.
pub(super) fn bytes_of_step(level: &Level, from: &Position, to: &Position) -> usize {
    let changes = to.terrain(level).changes;
    let board = BYTES_PER_CHANGED_BOARD + BYTES_PER_CHANGED_CELL * changes.size();
    let has_eaten = total_length(level, to) > total_length(level, from);
    let apples = BYTES_PER_APPLE_SET + size_of_val(to.apples());
    BYTES_PER_POSITION
        + if has_eaten { apples } else { 0 }
        + BYTES_PER_RIVAL * level.rivals.len()
        + size_of::<Cell>() * total_length(level, to)
        + if changes == from.terrain(level).changes { 0 } else { board }
}

/// About how many cells it touches to make a position, estimate it and keep it.
fn work_of_step(level: &Level, from: &Position, to: &Position) -> usize {
    let length = total_length(level, to);
    let has_respawned = level.respawn.is_some() && length > total_length(level, from);
    let respawning = if has_respawned { level.board.size().area() } else { 0 };
    let board = to.apples().len() + to.terrain(level).changes.size() + respawning;
    (WORK_PER_POSITION + length) * level.seats().len() + board
}

fn route_to(nodes: &[SearchNode], last: u32) -> Vec<Turn> {
    let mut route = Vec::new();
    let mut node = &nodes[last as usize];
    while node.second > 0 {
        if let Some(side) = node.turn {
            route.push(Turn { after: node.second - 1, side });
        }
        node = &nodes[node.parent as usize];
    }
    route.reverse();
    route
}
