//! Makes up an input by walking its snake, so that it lives. Apples are laid just as the head reaches them.

use std::collections::VecDeque;

use super::TestCase;
use crate::{
    formats::judge_text::limits::{LAST_TURN, MAX_APPLES, MAX_TURNS},
    rules::{Cell, Dice, Grid, Heading, Link, Second, Side, Size, Start, Turn},
};

/// What a strike aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The cell that the tail left a second ago, which is safe.
    NearMiss,
    Tail,
    /// Anywhere along the body.
    Body,
}

pub(super) struct Walk {
    size: Size,
    entered: Grid<Option<Second>>,
    head: Link,
    second: Second,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
    is_over: bool,
}

impl Walk {
    pub fn new(side: usize) -> Self {
        let (size, head) =
            (Size::new(side as i64, side as i64).expect("a legal side"), Start::default().head());
        let mut entered = Grid::filled(size, None);
        entered[head.cell] = Some(0);
        Self {
            size,
            entered,
            head,
            second: 0,
            apples: Vec::new(),
            turns: Vec::new(),
            is_over: false,
        }
    }

    /// Dodges crashes for some seconds, or until only the turns for a last strike are left. It turns without need, and
    /// finds an apple in a new cell, so many times in a hundred, until it has eaten `most_apples`.
    pub fn roam(
        &mut self,
        dice: &mut Dice,
        seconds: usize,
        [turning, eating]: [usize; 2],
        most_apples: usize,
    ) {
        const SPARE_TURNS: usize = 5;
        for _ in 0..seconds {
            let safe: Vec<_> =
                self.ways_on().filter(|&link| !self.is_fatal(link.cell, 1)).collect();
            let straight = safe.iter().copied().find(|link| link.heading == self.head.heading);
            let turned: Vec<_> = safe.into_iter().filter(|&link| Some(link) != straight).collect();
            let next = straight
                .filter(|_| !dice.chance(turning))
                .or_else(|| dice.pick(&turned))
                .or(straight);
            let Some(next) =
                next.filter(|_| !self.is_over && self.turns.len() + SPARE_TURNS < MAX_TURNS)
            else {
                return;
            };
            if self.entered[next.cell].is_none()
                && self.apples.len() < most_apples.min(MAX_APPLES)
                && dice.chance(eating)
            {
                self.apples.push(next.cell);
            }
            self.step(next);
        }
    }

    /// Goes the shortest way to a cell that will be what it aims at when it gets there, if there is one.
    pub fn strike(&mut self, dice: &mut Dice, aim: Aim) {
        let mut came_from: Grid<Option<Link>> = Grid::filled(self.size, None);
        let mut queue: VecDeque<_> = self.ways_on().map(|link| (self.head, link, 1)).collect();
        let mut targets = Vec::new();
        while let Some((from, link, ahead)) = queue.pop_front() {
            if !self.size.contains(link.cell)
                || came_from[link.cell].is_some()
                || link.cell == self.head.cell
            {
                continue;
            }
            came_from[link.cell] = Some(from);
            let is_target = self.age(link.cell, ahead).is_some_and(|age| match aim {
                Aim::NearMiss => age == self.length() + 1,
                Aim::Tail => age == self.length(),
                Aim::Body => age <= self.length(),
            });
            targets.extend(is_target.then_some(link));
            if !self.is_fatal(link.cell, ahead) && ahead <= self.length() {
                queue.extend(onwards(link).map(|next| (link, next, ahead + 1)));
            }
        }
        let way_back = std::iter::successors(dice.pick(&targets), |link| came_from[link.cell]);
        let way: Vec<_> = way_back.take_while(|&link| link != self.head).collect();
        way.into_iter().rev().for_each(|link| self.step(link));
    }

    /// Adds apples off the path and turns that come too late, as many as fit. The snake goes straight on from here.
    pub fn finish(mut self, dice: &mut Dice, idle_apples: usize, idle_turns: usize) -> TestCase {
        let mut unvisited: Vec<_> =
            self.size.cells().filter(|&cell| self.entered[cell].is_none()).collect();
        for _ in 0..idle_apples.min(unvisited.len()).min(MAX_APPLES - self.apples.len()) {
            self.apples.push(dice.take(&mut unvisited));
        }
        // Inputs list apples in any order.
        let apples = (0..self.apples.len()).map(|_| dice.take(&mut self.apples)).collect();

        let idle_turns =
            idle_turns.max(usize::from(self.turns.is_empty())).min(MAX_TURNS - self.turns.len());
        let mut after =
            self.second.max(1) + if self.is_over { 0 } else { Second::from(self.size.rows()) };
        let reach = if dice.chance(75) {
            4
        } else {
            LAST_TURN.saturating_sub(after) as usize / idle_turns.max(1) + 1
        };
        for _ in 0..idle_turns {
            after += dice.below(reach) as Second;
            if after <= LAST_TURN {
                self.turns.push(Turn { after, side: [Side::Left, Side::Right][dice.below(2)] });
            }
            after += 1;
        }
        TestCase::legal(self.size.rows(), apples, self.turns).expect("a walk keeps to the limits")
    }

    fn step(&mut self, next: Link) {
        let turn = self
            .head
            .heading
            .side_towards(next.heading)
            .map(|side| Turn { after: self.second, side });
        if self.is_over || turn.is_some() && self.turns.len() == MAX_TURNS {
            self.is_over = true;
            return;
        }
        self.turns.extend(turn);
        self.is_over = self.is_fatal(next.cell, 1);
        self.second += 1;
        self.entered[next.cell] = Some(self.second);
        self.head = next;
    }

    /// X is at least 1, so the first move goes straight.
    fn ways_on(&self) -> impl Iterator<Item = Link> + use<> {
        onwards(self.head).take(if self.second == 0 { 1 } else { 3 })
    }

    fn length(&self) -> Second {
        1 + self.apples.len() as Second
    }

    /// How long ago the head will have been in a cell, so many seconds `ahead`.
    fn age(&self, cell: Cell, ahead: Second) -> Option<Second> {
        self.entered[cell].map(|stamp| self.second + ahead - stamp)
    }

    fn is_fatal(&self, cell: Cell, ahead: Second) -> bool {
        !self.size.contains(cell) || self.age(cell, ahead).is_some_and(|age| age <= self.length())
    }
}

/// Straight on first, so that the shortest ways have few turns.
fn onwards(from: Link) -> impl Iterator<Item = Link> {
    let link = move |heading: Heading| Link { cell: from.cell.neighbour(heading), heading };
    [from.heading, from.heading.turned(Side::Left), from.heading.turned(Side::Right)]
        .into_iter()
        .map(link)
}
