//! Seeded apple placement. Recordings depend on every detail of it, so it can never change.

use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Deserialize, Serialize};

use super::{Board, Cell, GoalProgress};

/// Tops the board up to `apples` apples, at the start and after each apple eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Respawn {
    pub apples: u32,
    pub seed: u64,
}

impl Default for Respawn {
    fn default() -> Self {
        Self { apples: 1, seed: 0 }
    }
}

impl Respawn {
    /// How many apples appear now: those that are missing, as far as there is room.
    pub fn due(self, progress: GoalProgress) -> usize {
        self.missing(progress.apples_left, progress.uncovered_floor)
    }

    pub(super) fn missing(self, apples_left: usize, uncovered_floor: usize) -> usize {
        (self.apples as usize).min(uncovered_floor).saturating_sub(apples_left)
    }

    /// Where spawn number `spawn` (from 0) lands. Only call it for an apple that is
    /// [`due`](Self::due).
    ///
    /// Drawing until a cell is free costs O(n log n) over a whole filled board, where counting off
    /// the free cells would cost O(n²).
    pub fn place(self, spawn: usize, board: &Board, is_free: impl Fn(Cell) -> bool) -> Cell {
        let mut random = Pcg32::new(self.seed, spawn as u64);
        let mut up_to =
            |most: u16| ((u64::from(random.next_u32()) * u64::from(most)) >> 32) as u16 + 1;
        loop {
            let cell = Cell::new(up_to(board.size().rows()), up_to(board.size().columns()));
            if board.tile(cell).can_hold_apple() && is_free(cell) {
                return cell;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Edges, Size};

    /// The expected cells come from a separate implementation of the steps in docs/levels.md.
    #[test]
    fn the_sequence_is_pinned() {
        let board = Board::open(Size::new(15, 18).unwrap(), Edges::Solid);
        let respawn = Respawn { apples: 1, seed: 3190 };
        let cells: Vec<_> =
            (0..5).map(|spawn| respawn.place(spawn, &board, |cell| cell.row % 2 == 0)).collect();
        assert_eq!(
            cells,
            [(2, 12), (6, 4), (12, 10), (14, 9), (2, 9)]
                .map(|(row, column)| Cell::new(row, column))
        );
    }
}
