//! A whole position of the game, small enough to keep millions of.

use std::{collections::HashMap, rc::Rc};

use crate::rules::{Cell, Goal, Heading, Level, Link, Second, Side, SnakePart, Standing};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// From the head to the tail.
    pub body: Box<[Cell]>,
    pub heading: Heading,
    /// The second, held still once nothing depends on it, so that later visits count as the same state.
    clock: Second,
    /// An index into [`Rules::orchards`].
    orchard: u32,
}

impl State {
    pub fn head(&self) -> Link {
        Link { cell: self.body[0], heading: self.heading }
    }
}

/// The apples on the board. They change far less often than the body, so states share them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Orchard {
    /// Sorted.
    pub apples: Vec<Cell>,
    spawns: usize,
}

pub(super) fn distinct_apples(level: &Level) -> Vec<Cell> {
    let mut apples = level.apples.clone();
    apples.sort_unstable();
    apples.dedup();
    apples
}

pub(super) struct Rules<'a> {
    level: &'a Level,
    goal: Goal,
    last_clock: Second,
    orchards: Vec<Rc<Orchard>>,
    orchard_numbers: HashMap<Rc<Orchard>, u32>,
    /// The bytes that the orchards take.
    pub memory: usize,
}

impl<'a> Rules<'a> {
    pub fn new(level: &'a Level, goal: Goal) -> Self {
        let last_clock = match goal {
            Goal::Survive(_) => Second::MAX,
            _ => level.turns.last().map_or(0, |turn| turn.after.saturating_add(1)),
        };
        Self {
            level,
            goal,
            last_clock,
            orchards: Vec::new(),
            orchard_numbers: HashMap::new(),
            memory: 0,
        }
    }

    pub fn start(&mut self) -> State {
        let body: Box<[Cell]> =
            self.level.start.body().iter().rev().map(|link| link.cell).collect();
        let orchard = self.plant(Orchard { apples: distinct_apples(self.level), spawns: 0 }, &body);
        State { body, heading: self.level.start.heading, clock: 0, orchard }
    }

    pub fn apples(&self, state: &State) -> &[Cell] {
        &self.orchards[state.orchard as usize].apples
    }

    /// Plays one second. `None` is a crash.
    pub fn step(&mut self, state: &State, turn: Option<Side>) -> Option<State> {
        let heading = turn.map_or(state.heading, |side| state.heading.turned(side));
        let cell = self.level.board.next(state.body[0], heading);
        let snake_at = |cell| state.body.contains(&cell).then_some(SnakePart::Body);
        if self.level.board.crash_at(cell, snake_at).is_some() {
            return None;
        }
        let eaten = self.apples(state).binary_search(&cell).ok();
        let kept = &state.body[..state.body.len() - usize::from(eaten.is_none())];
        let body: Box<[Cell]> = [&[cell], kept].concat().into();
        let orchard = eaten.map_or(state.orchard, |index| {
            let mut orchard = Orchard::clone(&self.orchards[state.orchard as usize]);
            orchard.apples.remove(index);
            self.plant(orchard, &body)
        });
        Some(State { body, heading, clock: (state.clock + 1).min(self.last_clock), orchard })
    }

    pub fn is_won(&self, state: &State, second: Second) -> bool {
        self.goal.is_met(self.standing(&state.body, self.apples(state), second))
    }

    fn standing(&self, body: &[Cell], apples: &[Cell], second: Second) -> Standing {
        let length = body.len() as u32;
        let uncovered_floor = self.level.board.uncovered_floor(length, |cell| body.contains(&cell));
        Standing { second, length, apples_left: apples.len(), uncovered_floor }
    }

    /// Respawns what is due, and returns the orchard's number.
    fn plant(&mut self, mut orchard: Orchard, body: &[Cell]) -> u32 {
        if let Some(respawn) = self.level.respawn {
            let due = respawn.due(self.standing(body, &orchard.apples, 0));
            let mut taken: std::collections::HashSet<Cell> =
                body.iter().chain(&orchard.apples).copied().collect();
            for spawn in orchard.spawns..orchard.spawns + due {
                let cell = respawn.place(spawn, &self.level.board, |cell| !taken.contains(&cell));
                taken.insert(cell);
                orchard.apples.push(cell);
            }
            orchard.spawns += due;
            orchard.apples.sort_unstable();
        }
        *self.orchard_numbers.entry(Rc::new(orchard)).or_insert_with_key(|orchard| {
            self.memory += 160 + orchard.apples.capacity() * size_of::<Cell>();
            self.orchards.push(orchard.clone());
            self.orchards.len() as u32 - 1
        })
    }
}
