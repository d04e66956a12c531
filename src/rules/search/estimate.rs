//! Lower bounds on what is left to pay from a state.

use std::collections::HashMap;

use super::{
    distance::{Distances, Metric, UNREACHABLE},
    state::distinct_apples,
};
use crate::rules::{Cell, Control, Goal, Heading, Level, Link, Second};

/// The table of tours has an entry for every subset of the apples.
const MOST_TOURED: usize = 12;
/// More apples than this are not measured one by one for each state.
const MOST_MEASURED: usize = 64;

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
        Goal::Survive(_) => 0,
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
    pub fn new(level: &'a Level, goal: Goal, memory: usize) -> Self {
        let metric = if matches!(level.control, Control::Plan { .. }) {
            Metric::Turns
        } else {
            Metric::Seconds
        };
        let apples = distinct_apples(level);
        let needed = apples_needed(level, goal, level.start.length, apples.len());
        // A cap as well, because measuring takes time that no deadline interrupts.
        let room = memory.min(32 << 20) / Distances::bytes(&level.board);
        let can_tour = level.respawn.is_none()
            && needed > 0
            && apples.len() <= MOST_TOURED
            && 5 * apples.len() <= room;
        let tours = can_tour.then(|| Tours::new(level, apples, needed, metric));
        let room = room - tours.as_ref().map_or(0, |tours| tours.arrivals.len());
        Self { level, goal, metric, tours, distances: HashMap::new(), room }
    }

    /// An apple that must be eaten and that no path leads to.
    pub fn unreachable_apple(&mut self) -> Option<Cell> {
        let apples = distinct_apples(self.level);
        let must_eat_all = self.level.respawn.is_none()
            && apples_needed(self.level, self.goal, self.level.start.length, apples.len())
                == apples.len();
        let start = self.level.start.head();
        apples
            .into_iter()
            .take(MOST_MEASURED)
            .filter(|_| must_eat_all)
            .find(|&apple| self.distance(start, apple) >= Some(UNREACHABLE))
    }

    pub fn estimate(
        &mut self,
        head: Link,
        length: u32,
        apples: &[Cell],
        second: Second,
    ) -> Estimate {
        let needed = apples_needed(self.level, self.goal, length, apples.len()) as u32;
        let crow_flies = |apple: &Cell| {
            u32::from(apple.row.abs_diff(head.cell.row) + apple.column.abs_diff(head.cell.column))
        };
        let (bound, distance) = match (self.goal, &self.tours) {
            (Goal::Survive(seconds), _) => (
                if self.metric == Metric::Seconds { seconds - second } else { 0 },
                seconds - second,
            ),
            _ if needed == 0 => (0, 0),
            (_, Some(tours)) => (tours.cheapest(head, apples), tours.cheapest(head, apples)),
            (_, None) => self.without_tours(head, apples, needed).unwrap_or_else(|| {
                (
                    if self.metric == Metric::Seconds { needed } else { 0 },
                    apples.iter().map(crow_flies).min().unwrap_or(0),
                )
            }),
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

    fn without_tours(&mut self, head: Link, apples: &[Cell], needed: u32) -> Option<(u32, u32)> {
        if apples.is_empty() || apples.len() > MOST_MEASURED {
            return None;
        }
        let (mut nearest, mut furthest) = (u32::MAX, 0);
        for &apple in apples {
            let distance = self.distance(head, apple)?;
            (nearest, furthest) = (nearest.min(distance), furthest.max(distance));
        }
        let must_eat_all = self.level.respawn.is_none() && needed as usize >= apples.len();
        let one_by_one =
            if self.metric == Metric::Seconds { nearest + needed - 1 } else { nearest };
        Some((one_by_one.max(if must_eat_all { furthest } else { 0 }), nearest))
    }

    /// `None` if there is no memory left to find out.
    fn distance(&mut self, head: Link, apple: Cell) -> Option<u32> {
        if !self.distances.contains_key(&apple) {
            self.room = self.room.checked_sub(1)?;
            self.distances.insert(
                apple,
                Distances::towards(&self.level.board, &arrivals(apple), self.metric),
            );
        }
        Some(self.distances[&apple].from(head))
    }
}

fn arrivals(cell: Cell) -> [Link; 4] {
    Heading::CLOCKWISE.map(|heading| Link { cell, heading })
}

/// The cheapest way to eat enough of any subset of the apples, for a snake that has no body but cannot reverse.
struct Tours {
    apples: Vec<Cell>,
    /// To each apple with each heading.
    arrivals: Vec<Distances>,
    /// By the set of apples that are left, then by arrival.
    onward: Vec<u32>,
}

impl Tours {
    fn new(level: &Level, apples: Vec<Cell>, needed: usize, metric: Metric) -> Self {
        let links: Vec<Link> = apples.iter().copied().flat_map(arrivals).collect();
        let arrivals =
            links.iter().map(|&link| Distances::towards(&level.board, &[link], metric)).collect();
        let (spare, sets) = (apples.len() - needed, 1usize << apples.len());
        let mut tours = Self { apples, arrivals, onward: Vec::with_capacity(sets * links.len()) };
        for left in 0..sets {
            for &link in &links {
                let cost =
                    if left.count_ones() as usize <= spare { 0 } else { tours.through(link, left) };
                tours.onward.push(cost);
            }
        }
        tours
    }

    fn cheapest(&self, head: Link, apples: &[Cell]) -> u32 {
        self.through(
            head,
            apples
                .iter()
                .filter_map(|apple| self.apples.binary_search(apple).ok())
                .map(|index| 1 << index)
                .sum(),
        )
    }

    fn through(&self, from: Link, left: usize) -> u32 {
        let count = self.arrivals.len();
        let firsts = (0..count).filter(|arrival| left & (1 << (arrival / 4)) != 0);
        let cost = |arrival: usize| {
            self.arrivals[arrival].from(from)
                + self.onward[(left ^ (1 << (arrival / 4))) * count + arrival]
        };
        firsts.map(cost).min().unwrap_or(0).min(UNREACHABLE)
    }
}
