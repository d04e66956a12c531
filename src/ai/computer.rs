//! The computer in one seat of a game.

use super::{autopilot::Autopilot, opponent::Opponent};
use crate::rules::{Level, Position, Seat, Side, Skill};

/// It only presses keys, and knows only what a person would.
pub(crate) struct ComputerPlayer {
    /// With no respawn seed and no recording to look ahead in.
    level: Level,
    opponent: Opponent,
    /// It plays a snake that is alone on the board, whether from the start or after the last
    /// rival's crash. It plans on a board that never changes, so among elements Hard does that.
    autopilot: Option<Autopilot>,
}

impl ComputerPlayer {
    pub fn new(level: &Level, seat: Seat, skill: Skill) -> Self {
        let level = level.without_respawn().with_routes(level.seats().map(|_| Vec::new()));
        let is_alone = level.rivals.is_empty();
        Self {
            opponent: Opponent::new(&level, seat, if is_alone { Skill::Hard } else { skill }),
            autopilot: (is_alone && !level.board.has_elements()).then(|| Autopilot::new(&level)),
            level,
        }
    }

    /// The turn before the next move. The snake must be on the board, and free to be steered.
    pub fn choose(&mut self, position: &Position) -> Option<Side> {
        // Only the first snake can be alone, because a rival that is has ended the game.
        if position.snakes_on_board().count() > 1 || self.level.board.has_elements() {
            return self.opponent.choose(&self.level, position);
        }
        let autopilot = self.autopilot.get_or_insert_with(|| Autopilot::new(&self.level));
        autopilot.choose(&self.level, position)
    }
}
