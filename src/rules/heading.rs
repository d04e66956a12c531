//! Directions on the board, and the two ways to turn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Heading {
    Up,
    Right,
    Down,
    Left,
}

/// A quarter turn, as the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

impl Heading {
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub fn turned(self, side: Side) -> Self {
        self.rotated(match side {
            Side::Right => 1,
            Side::Left => 3,
        })
    }

    #[inline]
    pub fn opposite(self) -> Self {
        self.rotated(2)
    }

    /// The one turn that leads to `other`; there is none straight ahead or straight back.
    pub fn side_towards(self, other: Self) -> Option<Side> {
        [Side::Left, Side::Right].into_iter().find(|&side| self.turned(side) == other)
    }

    /// The change in row and column.
    #[inline]
    pub fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    /// The name in traces and in the message catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    #[inline]
    fn rotated(self, quarters: usize) -> Self {
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }
}
