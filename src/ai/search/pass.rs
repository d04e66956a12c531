//! One best-first pass over the positions.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
    rc::Rc,
};

use super::{
    Impossibility, SearchLimit, budget::RemainingBudget, distance::UNREACHABLE, estimate::Estimator,
};
use crate::rules::{ApplePool, Control, Ending, Level, Position, Second, Side, Turn};

/// A position's share of the node list, the table and the heap, with room for each to double.
const BYTES_PER_POSITION: usize = 260;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchOrder {
    /// A*: the first route found is a best one.
    Exact,
    /// Nearest the goal first: some route, soon.
    Greedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchPass {
    /// Enough to settle most small levels exactly, at once.
    Short,
    Greedy,
    Full,
}

pub(super) enum PassResult {
    Found(Vec<Turn>),
    /// There is no route, or none that beats the one given.
    Exhausted(Impossibility),
    GaveUp(SearchLimit),
}

struct SearchNode {
    position: Rc<Position>,
    parent: u32,
    /// The true one. The position's own clock may be frozen.
    second: Second,
    cost: u32,
    /// The player's turn that led here.
    turn: Option<Side>,
}

impl SearchPass {
    pub fn order(self) -> SearchOrder {
        match self {
            Self::Short | Self::Full => SearchOrder::Exact,
            Self::Greedy => SearchOrder::Greedy,
        }
    }

    fn most_positions(self) -> u64 {
        match self {
            Self::Short => 60_000,
            Self::Greedy | Self::Full => u64::MAX,
        }
    }

    pub fn run(
        self,
        level: &Level,
        estimator: &mut Estimator,
        budget: &mut RemainingBudget,
        cost_to_beat: Option<u32>,
    ) -> PassResult {
        let most_turns = match level.control {
            Control::Plan { turns } => Some(turns),
            Control::Live | Control::Scripted => None,
        };
        // A greedy pass needs a position again only if it got there with more turns to spare.
        let revisits = self.order() == SearchOrder::Exact || most_turns.is_some();

        let mut apple_pool = ApplePool::default();
        let mut start = Position::start(level);
        start.share_apples(&mut apple_pool);
        let start = Rc::new(start);
        let mut nodes =
            vec![SearchNode { position: start.clone(), parent: 0, second: 0, cost: 0, turn: None }];
        let mut cheapest = HashMap::from([(start, 0)]);
        let mut heap = BinaryHeap::from([(Reverse([0; 3]), 0u32)]);
        let mut memory = 0;
        let mut impossibility = Impossibility::EveryRouteCrashes;

        for looked_at in 0..self.most_positions() {
            let Some((_, index)) = heap.pop() else { return PassResult::Exhausted(impossibility) };
            let SearchNode { second, cost, .. } = nodes[index as usize];
            let position = nodes[index as usize].position.clone();
            if position.ending() == Some(Ending::Won) {
                return PassResult::Found(route_to(&nodes, index));
            }
            budget.positions_seen += 1;
            if memory + apple_pool.bytes() > budget.memory {
                return PassResult::GaveUp(SearchLimit::Memory);
            }
            if looked_at % 64 == 0 && !budget.may_continue() {
                break;
            }
            if cheapest[&position] < cost {
                continue;
            }

            for &turn in choices(level, &position) {
                let Some(next) = successor(level, &position, turn, &mut apple_pool) else {
                    continue;
                };
                let cost = cost + if most_turns.is_some() { u32::from(turn.is_some()) } else { 1 };
                let estimate = estimator.estimate(&next, second + 1);
                let total = cost + estimate.bound;
                if estimate.bound >= UNREACHABLE || cost_to_beat.is_some_and(|best| total >= best) {
                    continue;
                }
                if let Some(most_turns) = most_turns
                    && total > most_turns
                {
                    impossibility = Impossibility::TooFewTurns(most_turns);
                    continue;
                }
                let position = match cheapest.entry(Rc::new(next)) {
                    Entry::Occupied(known) if *known.get() <= cost || !revisits => continue,
                    entry => entry.insert_entry(cost).key().clone(),
                };
                memory += BYTES_PER_POSITION + size_of_val(position.body());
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

/// Of equally good nodes the newest is taken first, so straight on comes last.
fn choices(level: &Level, position: &Position) -> &'static [Option<Side>] {
    if position.can_turn(level) { &[Some(Side::Left), Some(Side::Right), None] } else { &[None] }
}

/// The position after one more second, fit to compare and to keep. `None` is a crash.
fn successor(
    level: &Level,
    position: &Position,
    turn: Option<Side>,
    apple_pool: &mut ApplePool,
) -> Option<Position> {
    if position.would_crash(level, turn) {
        return None;
    }
    let mut next = position.clone();
    let step = next.step(level, turn);
    next.freeze_clock(level);
    if step.ate {
        next.share_apples(apple_pool);
    }
    Some(next)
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
