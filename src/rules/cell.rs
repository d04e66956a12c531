//! Places on the board.

use std::fmt;

use super::Heading;

/// A row and a column, counted from 1. The ring just outside the board is there for a head that leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub row: u16,
    pub column: u16,
}

impl Cell {
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The adjacent cell, whatever the board has there. Moves go through [`Board::next`](super::Board::next).
    pub fn neighbour(self, heading: Heading) -> Self {
        let (rows, columns) = heading.offset();
        Self::new(self.row.saturating_add_signed(rows), self.column.saturating_add_signed(columns))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// One cell of the head's path, and the way the head moved to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub cell: Cell,
    pub heading: Heading,
}
