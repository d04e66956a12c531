//! What all snakes share: the level, the clock, the apples, and who is in each cell.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{Cell, GoalProgress, Grid, Level, Seat, Second, SnakePart};

#[derive(Component, Debug)]
pub(crate) struct Apple {
    pub cell: Cell,
    pub appeared: Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    Nobody,
    Snake(Seat),
    Apple(Entity),
}

#[derive(Resource)]
pub(crate) struct GameState {
    pub level: Arc<Level>,
    /// The last second that was played.
    pub second: Second,
    pub apples_left: usize,
    pub is_over: bool,
    /// The heads, by seat.
    pub(super) snakes: Vec<Entity>,
    pub(super) spawns: usize,
    pub(super) occupancy: Grid<Occupant>,
}

impl GameState {
    pub(super) fn new(level: Arc<Level>, snakes: Vec<Entity>) -> Self {
        let occupancy = Grid::filled(level.board.size(), Occupant::Nobody);
        Self { level, second: 0, apples_left: 0, is_over: false, snakes, spawns: 0, occupancy }
    }

    pub fn snake(&self, seat: Seat) -> Entity {
        self.snakes[seat.index()]
    }

    pub fn has_apple(&self, cell: Cell) -> bool {
        matches!(self.occupancy[cell], Occupant::Apple(_))
    }

    pub fn snake_at(&self, cell: Cell) -> Option<Seat> {
        match self.occupancy[cell] {
            Occupant::Snake(seat) => Some(seat),
            Occupant::Nobody | Occupant::Apple(_) => None,
        }
    }

    /// A lone snake's crash ends the game, and it stays where it lies.
    pub(super) fn removes_crashed(&self) -> bool {
        self.snakes.len() > 1
    }

    /// Whether any head that enters this cell crashes.
    pub(super) fn is_blocked(&self, cell: Cell) -> bool {
        let part_at = |cell| self.snake_at(cell).map(SnakePart::Rival);
        self.level.board.crash_at(cell, part_at).is_some()
    }

    /// The cells of the apples that are due, which the caller must put there. `covered` is the
    /// length of all the snakes on the board.
    pub(super) fn respawn_apples(&mut self, covered: u32) -> Vec<Cell> {
        let Some(respawn) = self.level.respawn else { return Vec::new() };
        let board = &self.level.board;
        let room = board.uncovered_floor(covered, |cell| self.snake_at(cell).is_some());
        let (first, count) = (self.spawns, respawn.due(self.apples_left, room));
        self.spawns += count;
        respawn.place(first, count, board, |cell| self.occupancy[cell] == Occupant::Nobody)
    }

    /// `length` is the first snake's.
    pub(super) fn progress(&self, length: u32) -> GoalProgress {
        let is_first = |cell| self.snake_at(cell) == Some(Seat::FIRST);
        let uncovered_floor = self.level.board.uncovered_floor(length, is_first);
        GoalProgress { second: self.second, length, apples_left: self.apples_left, uncovered_floor }
    }
}
