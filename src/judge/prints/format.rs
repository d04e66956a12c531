//! One way in which a solution may print its snake.

use std::collections::BTreeSet;

use super::{Sample, board::BoardStyle, numbers::Anchor, reading::Reading};
use crate::rules::{PrintedCell, Second};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PrintKind {
    List,
    Board,
    Head,
}

/// Where in the text the cells are.
#[derive(Clone, Debug)]
pub(super) enum CellSource {
    Head(Anchor),
    /// With what separates its cells, if it was ever seen to have two.
    List(Anchor, Option<String>),
    Board(BoardStyle),
}

/// The cells of each print, in the solution's own numbers.
pub(super) type Prints = Vec<Vec<PrintedCell>>;

impl CellSource {
    pub fn kind(&self) -> PrintKind {
        match self {
            Self::Head(_) => PrintKind::Head,
            Self::List(..) => PrintKind::List,
            Self::Board(_) => PrintKind::Board,
        }
    }

    /// Each way in which the text can be cut into prints.
    pub fn prints(&self, sample: &Sample) -> Vec<Prints> {
        match self {
            Self::Head(anchor) => vec![sample.numbers.lists(*anchor, None)],
            Self::List(anchor, separator) => {
                vec![sample.numbers.lists(*anchor, separator.as_deref())]
            }
            Self::Board(style) => style.snakes(sample),
        }
    }
}

/// How the cells count, and when they are printed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Convention {
    counts_from_zero: bool,
    has_column_first: bool,
    /// 0 for prints before the move, and 1 for prints after it.
    pub first_second: Second,
    /// The print comes after the head has moved, and before the tail has.
    pub shows_old_tail: bool,
    /// The same state is printed more than once, as before and after a move.
    repeats: bool,
    /// Lines that look the same come first, such as an echo of the apples.
    pub has_preamble: bool,
}

impl Convention {
    /// The plainest first.
    pub fn all(kind: PrintKind) -> impl Iterator<Item = Self> {
        let of_bits = |bits: u32| {
            let has = |bit: u32| bits & (1 << bit) != 0;
            Self {
                first_second: has(0).into(),
                counts_from_zero: has(1),
                has_column_first: has(2),
                repeats: has(3),
                shows_old_tail: has(4),
                has_preamble: has(5),
            }
        };
        (0..1 << 6).map(of_bits).filter(move |it| match kind {
            PrintKind::Head => !it.shows_old_tail,
            PrintKind::List => !it.has_preamble,
            PrintKind::Board => !(it.counts_from_zero || it.has_column_first || it.has_preamble),
        })
    }

    /// The reading that follows the true run furthest, if there is a believable one.
    pub fn read(self, kind: PrintKind, ways: &[Prints], sample: &Sample) -> Option<Reading> {
        const MOST_STARTS: usize = 4;
        let first_head = sample.true_head(self.first_second);
        let mut readings = Vec::new();
        let start = sample.true_head(0);
        let may_begin = |cells: &Vec<_>| cells.iter().any(|&it| self.cell(it).distance(start) <= 1);
        for way in ways {
            let searched = if self.has_preamble { way.len() } else { 1 };
            if !way.iter().take(searched).any(may_begin) {
                continue;
            }
            let mut prints: Prints =
                way.iter().map(|cells| cells.iter().map(|&it| self.cell(it)).collect()).collect();
            if self.repeats {
                prints.dedup();
            }
            let is_first = |&index: &usize| {
                if self.has_preamble { prints[index] == [first_head] } else { index == 0 }
            };
            let starts = (0..prints.len()).filter(is_first);
            for prints in starts.take(MOST_STARTS).map(|index| &prints[index..]) {
                readings.extend(Reading::new(kind, self, prints, sample));
            }
        }
        // `max_by_key` takes the last of equals.
        readings.into_iter().rev().max_by_key(Reading::score)
    }

    fn cell(self, PrintedCell { row, column }: PrintedCell) -> PrintedCell {
        let (row, column) = if self.has_column_first { (column, row) } else { (row, column) };
        let shift = i32::from(self.counts_from_zero);
        PrintedCell { row: row.saturating_add(shift), column: column.saturating_add(shift) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct PrintFormat {
    pub source: CellSource,
    pub convention: Convention,
    /// By how many seconds the last print fell short of the answer, in runs that were right.
    pub seconds_short: BTreeSet<i64>,
}

impl PrintFormat {
    pub fn kind(&self) -> PrintKind {
        self.source.kind()
    }

    pub fn read(&self, sample: &Sample) -> Option<Reading> {
        const NARROW: usize = 3;
        let reading = self.convention.read(self.kind(), &self.source.prints(sample), sample)?;
        // A narrow board's rows look like other lines, so there the count must be the usual one.
        let short = sample.answer.map(|it| it.saturating_sub(reading.last_second().into()));
        let is_unusual = short.is_some_and(|short| !self.seconds_short.contains(&short));
        let is_checked = sample.side <= NARROW && !sample.is_cut && !self.seconds_short.is_empty();
        Some(reading).filter(|reading| !(is_checked && is_unusual && reading.mismatch.is_some()))
    }
}
