//! Lower bounds on what is left to pay from a position.

use std::collections::HashMap;

use super::{
    budget::RemainingBudget,
    distance::{Distances, Metric, UNREACHABLE, arrivals},
    tours::Tours,
};
use crate::rules::{Cell, Control, Goal, Level, Link, Position, Second};

/// The table of tours has an entry for every subset of the apples.
const MOST_TOURED: usize = 12;
/// More apples than this are not measured one by one for each position.
const MOST_MEASURED: usize = 64;
/// Making more tables than this would take the time that the search itself needs.
const MOST_TABLE_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    /// No route from here costs less. [`UNREACHABLE`] or more if there is none.
    pub bound: u32,
    /// For steering a greedy search: the apples still to eat, and roughly how far it is to do so.
    pub needed: u32,
    pub distance: u32,
}

/// How many more apples the goal takes, at least.
pub(super) fn apples_needed(level: &Level, goal: Goal, length: u32, present: usize) -> usize {
    match goal {
        Goal::EatAll => present,
        Goal::Length(wanted) => wanted.saturating_sub(length) as usize,
        Goal::Survive(_) | Goal::Outlast(_) => 0,
        Goal::Fill => level.board.uncovered_floor(0, |_| false).saturating_sub(length as usize),
    }
}

pub(super) struct Estimator<'a> {
    level: &'a Level,
    goal: Goal,
    metric: Metric,
    tours: Option<Tours>,
    /// To single apples, with any heading.
    distances: HashMap<Cell, Distances>,
    /// How many more of those there is memory for.
    room: usize,
}

impl<'a> Estimator<'a> {
    /// Takes its memory out of the budget.
    pub fn new(level: &'a Level, goal: Goal, budget: &mut RemainingBudget) -> Self {
        let metric = if matches!(level.control, Control::Plan { .. }) {
            Metric::Turns
        } else {
            Metric::Seconds
        };
        let apples = level.distinct_apples();
        let needed = apples_needed(level, goal, level.start.length, apples.len());
        let share = budget.memory / 4;
        budget.memory -= share;
        let board = &level.board;
        let mut memory =
            share.saturating_sub(Distances::scratch_bytes(board)).min(MOST_TABLE_BYTES);
        let can_tour = level.respawn.is_none()
            && needed > 0
            && apples.len() <= MOST_TOURED
            && Tours::bytes(board, apples.len()) + apples.len() * Distances::bytes(board) <= memory;
        let mut tours = None;
        if can_tour {
            memory -= Tours::bytes(board, apples.len());
            tours = Tours::new(level, apples, needed, metric, budget);
        }
        let room = memory / Distances::bytes(board);
        Self { level, goal, metric, tours, distances: HashMap::new(), room }
    }

    /// An apple that must be eaten and that no path leads to.
    pub fn unreachable_apple(&mut self, budget: &mut RemainingBudget) -> Option<Cell> {
        let apples = self.level.distinct_apples();
        let must_eat_all = self.level.respawn.is_none()
            && apples_needed(self.level, self.goal, self.level.start.length, apples.len())
                == apples.len();
        if !must_eat_all {
            return None;
        }
        let start = self.level.start.head();
        apples.into_iter().take(MOST_MEASURED).find(|&apple| {
            self.distance(start, apple, budget).is_some_and(|distance| distance >= UNREACHABLE)
        })
    }

    /// `second` is the true one, since the position's own clock may be frozen.
    pub fn estimate(
        &mut self,
        position: &Position,
        second: Second,
        budget: &mut RemainingBudget,
    ) -> Estimate {
        let head = position.head();
        let apples = position.apples();
        let needed = apples_needed(self.level, self.goal, position.length(), apples.len()) as u32;
        let (bound, distance) = if let Goal::Survive(seconds) = self.goal {
            (self.least_cost_of_moves(seconds - second), seconds - second)
        } else if needed == 0 {
            (0, 0)
        } else if let Some(tours) = &self.tours {
            let cost = tours.cheapest(head, apples);
            (cost, cost)
        } else if let Some(measured) = self.without_tours(head, apples, needed, budget) {
            measured
        } else {
            let nearest = apples.iter().map(|&apple| manhattan_distance(head.cell, apple)).min();
            (self.least_cost_of_moves(needed), nearest.unwrap_or(0))
        };
        // Scheduled turns cost the player nothing, and may be just the ones that are needed.
        let free_turns =
            self.level.turns.len() - self.level.turns.partition_point(|turn| turn.after < second);
        let is_discounted = self.metric == Metric::Turns && bound < UNREACHABLE;
        Estimate {
            bound: if is_discounted { bound.saturating_sub(free_turns as u32) } else { bound },
            needed,
            distance,
        }
    }

    fn least_cost_of_moves(&self, moves: u32) -> u32 {
        match self.metric {
            Metric::Seconds => moves,
            Metric::Turns => 0,
        }
    }

    /// A bound, and the distance to the nearest apple.
    fn without_tours(
        &mut self,
        head: Link,
        apples: &[Cell],
        needed: u32,
        budget: &mut RemainingBudget,
    ) -> Option<(u32, u32)> {
        if apples.is_empty() || apples.len() > MOST_MEASURED {
            return None;
        }
        let mut nearest = u32::MAX;
        let mut furthest = 0;
        for &apple in apples {
            let distance = self.distance(head, apple, budget)?;
            nearest = nearest.min(distance);
            furthest = furthest.max(distance);
        }
        let must_eat_all = self.level.respawn.is_none() && needed as usize >= apples.len();
        let one_by_one = nearest + self.least_cost_of_moves(needed - 1);
        Some((one_by_one.max(if must_eat_all { furthest } else { 0 }), nearest))
    }

    /// `None` if there is no memory or time left to find out.
    fn distance(&mut self, head: Link, apple: Cell, budget: &mut RemainingBudget) -> Option<u32> {
        if !self.distances.contains_key(&apple) {
            self.room = self.room.checked_sub(1)?;
            let table =
                Distances::towards(&self.level.board, &arrivals(apple), self.metric, budget)?;
            self.distances.insert(apple, table);
        }
        Some(self.distances[&apple].from(head))
    }
}

fn manhattan_distance(from: Cell, to: Cell) -> u32 {
    u32::from(from.row.abs_diff(to.row) + from.column.abs_diff(to.column))
}
