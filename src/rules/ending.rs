//! How a game ends.

use super::{Lock, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    /// The first snake's crash, which ends any game but one of `Outlast`.
    Crashed(CrashCause),
    /// By the first snake.
    Won,
    /// `Outlast` was won by this rival.
    RivalWon(Seat),
    /// `Outlast` was won by nobody.
    Drawn,
    /// The player left, and the recording stops with the game undecided.
    Left,
}

impl Ending {
    pub fn is_crash(self) -> bool {
        matches!(self, Self::Crashed(_))
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won => Some(Seat::FIRST),
            Self::RivalWon(seat) => Some(seat),
            Self::Crashed(_) | Self::Drawn | Self::Left => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CrashCause {
    Edge,
    Wall,
    Door(Lock),
    /// Against its direction.
    Arrow,
    /// One that could not be pushed.
    Box,
    Pit,
    ClosedExit,
    Tail,
    Body,
    /// Any part of this other snake, as it stood before the move.
    Rival(Seat),
    /// This other snake entered the same free cell, and was at least as long.
    HeadOn(Seat),
}

/// What a head finds of a snake in a cell, as it stood before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SnakePart {
    /// Its own oldest cell. A snake of length 1 is all tail.
    Tail,
    Body,
    Rival(Seat),
}
