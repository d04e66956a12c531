//! One best-first pass over the states.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
    rc::Rc,
};

use super::{
    Meter, Obstacle, Shortage,
    distance::UNREACHABLE,
    estimate::Estimator,
    state::{Rules, State},
};
use crate::rules::{Cell, Control, Goal, Level, Second, Side, Turn};

/// A state's share of the node list, the table and the heap, with room for each of them to double.
const BYTES_PER_STATE: usize = 260;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// A*: the first route found is a best one.
    Exact,
    /// Nearest the goal first: some route, soon.
    Greedy,
}

pub(super) enum Pass {
    Found(Vec<Turn>),
    /// There is no route, or none that beats the one given.
    Exhausted(Obstacle),
    GaveUp(Shortage),
}

struct Node {
    state: Rc<State>,
    parent: u32,
    second: Second,
    cost: u32,
    /// The player's turn that led here.
    turn: Option<Side>,
}

pub(super) fn run(
    level: &Level,
    goal: Goal,
    estimator: &mut Estimator,
    meter: &mut Meter,
    (order, most_states): (Order, u64),
    to_beat: Option<u32>,
) -> Pass {
    let budget = if let Control::Plan { turns } = level.control { Some(turns) } else { None };
    let mut rules = Rules::new(level, goal);
    let start = Rc::new(rules.start());
    let mut nodes = vec![Node { state: start.clone(), parent: 0, second: 0, cost: 0, turn: None }];
    let mut cheapest = HashMap::from([(start, 0)]);
    let mut heap = BinaryHeap::from([(Reverse([0; 3]), 0u32)]);
    let (mut memory, mut obstacle) = (0, Obstacle::EveryRouteCrashes);

    for looked_at in 0..most_states {
        let Some((_, index)) = heap.pop() else { return Pass::Exhausted(obstacle) };
        let Node { second, cost, .. } = nodes[index as usize];
        let state = nodes[index as usize].state.clone();
        if second > 0 && rules.is_won(&state, second) {
            return Pass::Found(route(&nodes, index));
        }
        meter.states += 1;
        if memory + rules.memory > meter.memory {
            return Pass::GaveUp(Shortage::Memory);
        } else if looked_at % 64 == 0 && !meter.has_time() {
            break;
        } else if cheapest[&state] < cost {
            continue;
        }

        let scheduled = level
            .turns
            .binary_search_by_key(&second, |turn| turn.after)
            .ok()
            .map(|index| level.turns[index].side);
        let choices: &[Option<Side>] = if scheduled.is_some() {
            &[None]
        } else {
            &[Some(Side::Left), Some(Side::Right), None]
        };
        for &turn in choices {
            let Some(next) = rules.step(&state, turn.or(scheduled)) else { continue };
            let cost = cost + if budget.is_some() { u32::from(turn.is_some()) } else { 1 };
            let estimate = estimator.estimate(
                next.head(),
                next.body.len() as u32,
                rules.apples(&next),
                second + 1,
            );
            let total = cost + estimate.bound;
            if estimate.bound >= UNREACHABLE || to_beat.is_some_and(|best| total >= best) {
                continue;
            } else if let Some(budget) = budget.filter(|&budget| total > budget) {
                obstacle = Obstacle::TooFewTurns(budget);
                continue;
            }
            // A greedy pass needs a state again only if it got there with more turns to spare.
            let state = match cheapest.entry(Rc::new(next)) {
                Entry::Occupied(known)
                    if *known.get() <= cost || order == Order::Greedy && budget.is_none() =>
                {
                    continue;
                }
                entry => entry.insert_entry(cost).key().clone(),
            };
            memory += BYTES_PER_STATE + state.body.len() * size_of::<Cell>();
            let priority = match order {
                Order::Exact => [total, estimate.needed, estimate.distance],
                Order::Greedy => [estimate.needed, estimate.distance, cost],
            };
            heap.push((Reverse(priority), nodes.len() as u32));
            nodes.push(Node { state, parent: index, second: second + 1, cost, turn });
        }
    }
    Pass::GaveUp(Shortage::Time)
}

fn route(nodes: &[Node], last: u32) -> Vec<Turn> {
    let lineage = std::iter::successors(Some(&nodes[last as usize]), |node| {
        (node.second > 0).then(|| &nodes[node.parent as usize])
    });
    let mut route: Vec<_> = lineage
        .filter_map(|node| node.turn.map(|side| Turn { after: node.second - 1, side }))
        .collect();
    route.reverse();
    route
}
