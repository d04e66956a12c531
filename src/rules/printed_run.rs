//! A run as a solution's own debug prints show it.

use std::fmt;

use super::{Cell, Second};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PrintedRun {
    /// At least one, for consecutive seconds.
    pub states: Vec<PrintedState>,
    /// `None` if it keeps to the true run.
    pub divergence: Option<Divergence>,
}

impl PrintedRun {
    /// Seconds outside the run give its first or its last.
    pub fn at(&self, second: Second) -> &PrintedState {
        let index = second.saturating_sub(self.states[0].second) as usize;
        &self.states[index.min(self.states.len() - 1)]
    }

    pub fn last_second(&self) -> Second {
        self.at(Second::MAX).second
    }
}

/// The snake after one second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PrintedState {
    pub second: Second,
    pub head: PrintedCell,
    /// From tail to head, and never empty.
    pub body: Option<Vec<PrintedCell>>,
}

/// Counted from 1 as a [`Cell`] is, but a wrong solution may be anywhere off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PrintedCell {
    pub row: i32,
    pub column: i32,
}

impl PrintedCell {
    /// In moves.
    pub fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }
}

impl From<Cell> for PrintedCell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), column: cell.column.into() }
    }
}

impl fmt::Display for PrintedCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Where the prints first leave the true run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Divergence {
    pub second: Second,
    pub what: DivergenceKind,
    /// `None` if the game ends in this second, and the prints go on.
    pub expected: Option<SnakeDetail>,
    /// `None` if the prints stop, and the game goes on.
    pub got: Option<SnakeDetail>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DivergenceKind {
    Head,
    Body,
    Length,
    Board,
}

/// As much of a snake as a print shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SnakeDetail {
    Head(PrintedCell),
    /// From tail to head.
    Body(Vec<PrintedCell>),
    Length(i32),
}
