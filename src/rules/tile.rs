//! What each kind of cell does, and every other question about one.
//!
//! No match here has a wildcard arm, so the compiler lists what a new element must answer.

use super::{Cell, CrashCause, Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    /// One end of the portal with this digit.
    Portal(u8),
}

/// What happens to a head that steps on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TileEffect {
    Nothing,
    /// It lands on the other end of the portal with this digit.
    Teleport(u8),
    Crash(CrashCause),
}

impl Tile {
    pub(super) fn effect(self) -> TileEffect {
        match self {
            Self::Floor => TileEffect::Nothing,
            Self::Wall => TileEffect::Crash(CrashCause::Wall),
            Self::Portal(digit) => TileEffect::Teleport(digit),
        }
    }

    /// Whether a snake can ever be here. The search's proofs rely on it never wrongly saying no.
    pub fn is_passable(self) -> bool {
        match self {
            Self::Floor | Self::Portal(_) => true,
            Self::Wall => false,
        }
    }

    /// Whether the starting snake may lie here.
    pub fn can_hold_start(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall | Self::Portal(_) => false,
        }
    }

    pub fn can_hold_apple(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall | Self::Portal(_) => false,
        }
    }

    /// What to tell an author who lists an apple on a tile that cannot hold one.
    pub(super) fn apple_fault(self, index: usize, cell: Cell) -> Option<Fault> {
        match self {
            Self::Floor => None,
            Self::Wall => Some(Fault::AppleInWall { index, cell }),
            Self::Portal(_) => Some(Fault::AppleOnPortal { index, cell }),
        }
    }

    /// Whether the goal `Fill` needs this cell covered. Respawning takes the same count as its room
    /// for apples, so such a tile must be able to hold one.
    pub(super) fn counts_for_fill(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall | Self::Portal(_) => false,
        }
    }
}
