//! The computer in one seat of a game.

use super::opponent::Opponent;
use crate::rules::{Level, Position, Seat, Side, Skill};

/// It only presses keys, and knows only what a person would.
pub(crate) struct ComputerPlayer {
    /// With no respawn seed and no recording to look ahead in.
    level: Level,
    opponent: Opponent,
}

impl ComputerPlayer {
    pub fn new(level: &Level, seat: Seat, skill: Skill) -> Self {
        let level = level.without_respawn().with_routes(level.seats().map(|_| Vec::new()));
        Self { opponent: Opponent::new(&level, seat, skill), level }
    }

    /// The turn before the next move. The snake must be on the board, and free to be steered.
    pub fn choose(&mut self, position: &Position) -> Option<Side> {
        self.opponent.choose(&self.level, position)
    }
}
