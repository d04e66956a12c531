//! What all snakes share: the level, the clock, the apples, and who is in each cell.

use std::sync::Arc;

use bevy::prelude::*;

use super::Body;
use crate::rules::{Cell, CrashCause, GoalProgress, Grid, Level, Second, SnakePart};

#[derive(Component, Debug)]
pub(crate) struct Apple {
    pub cell: Cell,
    pub appeared: Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    Nobody,
    Snake,
    Apple(Entity),
}

#[derive(Resource)]
pub(crate) struct GameState {
    pub level: Arc<Level>,
    /// The last second that was played.
    pub second: Second,
    pub apples_left: usize,
    pub is_over: bool,
    pub(super) spawns: usize,
    pub(super) occupancy: Grid<Occupant>,
}

impl GameState {
    pub(super) fn new(level: Arc<Level>) -> Self {
        let occupancy = Grid::filled(level.board.size(), Occupant::Nobody);
        Self { level, second: 0, apples_left: 0, is_over: false, spawns: 0, occupancy }
    }

    pub fn has_apple(&self, cell: Cell) -> bool {
        matches!(self.occupancy[cell], Occupant::Apple(_))
    }

    pub fn has_snake(&self, cell: Cell) -> bool {
        self.occupancy[cell] == Occupant::Snake
    }

    /// What would stop a head from entering a cell. `tail` only tells one cause from another.
    pub(super) fn crash_at(&self, cell: Cell, tail: Option<Cell>) -> Option<CrashCause> {
        let part = if tail == Some(cell) { SnakePart::Tail } else { SnakePart::Body };
        self.level.board.crash_at(cell, |cell| self.has_snake(cell).then_some(part))
    }

    /// The cells of the apples that are due, which the caller must put there.
    pub(super) fn respawn_apples(&mut self, body: &Body) -> Vec<Cell> {
        let Some(respawn) = self.level.respawn else { return Vec::new() };
        let (first, count) = (self.spawns, respawn.due(self.progress(body)));
        self.spawns += count;
        respawn
            .place(first, count, &self.level.board, |cell| self.occupancy[cell] == Occupant::Nobody)
    }

    pub(super) fn progress(&self, body: &Body) -> GoalProgress {
        GoalProgress {
            second: self.second,
            length: body.length(),
            apples_left: self.apples_left,
            uncovered_floor: self
                .level
                .board
                .uncovered_floor(body.length(), |cell| self.has_snake(cell)),
        }
    }
}
