//! What wins a game.

use serde::{Deserialize, Serialize};

use super::Second;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    EatAll,
    Length(u32),
    Survive(Second),
    Fill,
}

/// What a goal is measured against, after a second that the snake survived.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GoalProgress {
    pub second: Second,
    pub length: u32,
    pub apples_left: usize,
    pub uncovered_floor: usize,
}

impl Goal {
    pub fn is_met(self, progress: GoalProgress) -> bool {
        match self {
            Self::EatAll => progress.apples_left == 0,
            Self::Length(length) => progress.length >= length,
            Self::Survive(second) => progress.second >= second,
            Self::Fill => progress.uncovered_floor == 0,
        }
    }
}
