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
pub(crate) struct Standing {
    pub second: Second,
    pub length: u32,
    pub apples_left: usize,
    pub uncovered_floor: usize,
}

impl Goal {
    pub fn is_met(self, standing: Standing) -> bool {
        match self {
            Self::EatAll => standing.apples_left == 0,
            Self::Length(length) => standing.length >= length,
            Self::Survive(second) => standing.second >= second,
            Self::Fill => standing.uncovered_floor == 0,
        }
    }
}
