//! How a game ends.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    Crashed(CrashCause),
    Won,
    /// The player left, and the recording stops with the snake alive.
    Left,
}

impl Ending {
    pub fn is_crash(self) -> bool {
        matches!(self, Self::Crashed(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CrashCause {
    Edge,
    Wall,
    Tail,
    Body,
}

/// What a snake has in a cell, as it stood before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SnakePart {
    /// Its oldest cell. A snake of length 1 is all tail.
    Tail,
    Body,
}
