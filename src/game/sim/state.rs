//! What all snakes share: the level, the clock, the apples, the changed board, and who is in each
//! cell.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{
    BoardChanges, Cell, GoalProgress, Grid, Level, Link, Seat, Second, SnakePart, Terrain,
};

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
    pub(super) changes: BoardChanges,
    pub(super) spawns: usize,
    pub(super) occupancy: Grid<Occupant>,
}

impl GameState {
    pub(super) fn new(level: Arc<Level>, snakes: Vec<Entity>) -> Self {
        let occupancy = Grid::filled(level.board.size(), Occupant::Nobody);
        Self {
            level,
            second: 0,
            apples_left: 0,
            is_over: false,
            snakes,
            changes: default(),
            spawns: 0,
            occupancy,
        }
    }

    pub fn snake(&self, seat: Seat) -> Entity {
        self.snakes[seat.index()]
    }

    pub fn terrain(&self) -> Terrain<'_> {
        self.level.terrain(&self.changes, self.apples_left)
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

    /// Whether any head that lands so crashes.
    pub(super) fn is_blocked(&self, head: Link) -> bool {
        let part_at = |cell| self.snake_at(cell).map(SnakePart::Rival);
        self.terrain().enter(head, part_at, |cell| self.has_apple(cell)).is_err()
    }

    /// The cells of the apples that are due, which the caller must put there. `covered` is the
    /// length of all the snakes on the board.
    pub(super) fn respawn_apples(&mut self, covered: u32) -> Vec<Cell> {
        let Some(respawn) = self.level.respawn else { return Vec::new() };
        let is_body = |cell| self.snake_at(cell).is_some();
        let count = respawn.due(self.apples_left, self.terrain(), covered, is_body);
        let is_free = |cell| self.occupancy[cell] == Occupant::Nobody;
        let cells = respawn.place(self.spawns, count, self.terrain(), is_free);
        self.spawns += count;
        cells
    }

    /// `head` and `length` are the first snake's.
    pub(super) fn progress(&self, head: Cell, length: u32) -> GoalProgress {
        let is_first = |cell| self.snake_at(cell) == Some(Seat::FIRST);
        GoalProgress::new(self.second, self.terrain(), self.apples_left, head, length, is_first)
    }
}
