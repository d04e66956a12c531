//! Reads one case from a given line.
//!
//! The counts never size anything: items are read for as long as they come, and only then compared with their count.

mod by_line;
mod by_token;

pub(super) use by_line::by_line;
pub(super) use by_token::by_token;

use super::{limits, line::Line, token::Token};
use crate::{
    formats::{Case, Problem, Span, fault, source::line_end},
    i18n::{Message, msg, shortened},
    rules::{Board, Cell, Control, Edges, Fault, Level, Setup, Side, Size, Turn},
};

/// A case whose shape is right, though its values may not be.
#[derive(Default)]
pub(super) struct Draft {
    size_span: Span,
    size: Option<Size>,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
    apple_starts: Vec<u32>,
    turn_starts: Vec<u32>,
    /// The first value that is out of range.
    flaw: Option<Problem>,
    uses_r: bool,
    /// Where a line break falls inside an apple or a turn.
    split_item: Option<Span>,
    /// Where the case's data ends.
    pub end: usize,
}

impl Draft {
    fn new(side: i64, size_span: Span) -> Self {
        let size = Size::new(side, side);
        let flaw = size.is_none().then(|| fault::bad_size(side, side, size_span.clone()));
        Self { size_span, size, flaw, ..Self::default() }
    }

    #[inline(always)]
    fn add_apple(&mut self, row: i64, column: i64, span: Span) {
        self.apple_starts.push(span.start as u32);
        let Some(size) = self.size else { return };
        match size.cell(row, column) {
            Some(cell) => self.apples.push(cell),
            None => _ = self.flaw.get_or_insert_with(|| fault::off_board(row, column, size, span)),
        }
    }

    fn add_turn(&mut self, text: &str, second: i64, side: Side, span: Span) {
        self.turn_starts.push(span.start as u32);
        self.uses_r |= text[..span.end].ends_with(['R', 'r']);
        match second.try_into() {
            Ok(after) => self.turns.push(Turn { after, side }),
            Err(_) => _ = self.flaw.get_or_insert_with(|| fault::bad_second(second, span)),
        }
    }

    /// A few numbers in a program's comment, such as `1 0 0`, have the shape of a case by accident.
    pub fn may_be_accident(&self) -> bool {
        self.turn_starts.is_empty()
            && (self.flaw.is_some() || self.size.is_none_or(|size| size.area() == 1))
    }

    fn miss(&self, text: &str, expected: Expected, position: usize) -> Miss {
        let items = 1
            + usize::from(expected != Expected::AppleCount)
            + self.apple_starts.len()
            + self.turn_starts.len();
        let last_item =
            self.turn_starts.last().or(self.apple_starts.last()).map_or(0, |&start| start as usize);
        let reached = position.min(text.len());
        Miss { items, reached, read_to: reached.max(last_item), expected }
    }

    pub fn finish(self, text: &str) -> Result<Case, Problem> {
        let size = match (self.flaw, self.size) {
            (None, Some(size)) => size,
            (flaw, _) => return Err(flaw.expect("a bad size is a flaw")),
        };
        let item_at = |start: u32| {
            let first = Token::at(text.as_bytes(), start as usize);
            first.start..Token::at(text.as_bytes(), first.end).end
        };
        let setup = Setup {
            apples: self.apples,
            turns: self.turns,
            control: Control::Scripted,
            ..Setup::new(String::new(), Board::open(size, Edges::Solid))
        };
        let level = Level::new(setup).map_err(|found| match found {
            Fault::AppleOnSnake { index, .. } => {
                fault::explain(found, item_at(self.apple_starts[index]))
            }
            Fault::TurnNotLater { index, .. } => {
                fault::explain(found, item_at(self.turn_starts[index]))
            }
            _ => fault::explain(found, self.size_span.clone()),
        })?;

        let mut excesses = limits::excesses(&level);
        excesses.extend(self.uses_r.then_some(limits::Excess::LetterR));
        let outside_limits = excesses.first().map(|&first| {
            let span = match first {
                limits::Excess::RepeatedApple(index) => item_at(self.apple_starts[index]),
                limits::Excess::TurnAtZero => item_at(self.turn_starts[0]),
                limits::Excess::LateTurn(index) => item_at(self.turn_starts[index]),
                limits::Excess::LetterR => {
                    let mut turns = self.turn_starts.iter().map(|&start| item_at(start));
                    turns
                        .find(|span| text[..span.end].ends_with(['R', 'r']))
                        .unwrap_or(self.size_span.clone())
                }
                _ => self.size_span.clone(),
            };
            Problem::at(span, limits::describe(&excesses))
        });
        let split = self.split_item.map(|span| Problem::at(span, msg!("item-split-over-lines")));
        Ok(Case {
            level,
            warnings: outside_limits.into_iter().chain(split).collect(),
            span: self.size_span,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Expected {
    AppleCount,
    Apple,
    TurnCount,
    Turn,
    Apples { announced: i64, listed: usize },
    Turns { announced: i64, listed: usize },
}

/// Why no case starts at a line. Most misses are titles and answers, so they are put into words only on demand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Miss {
    /// How many items were read.
    pub items: usize,
    /// Where the case stopped making sense.
    pub reached: usize,
    /// How far the text was read to find that out.
    pub read_to: usize,
    expected: Expected,
}

impl Miss {
    /// Whether the case was whole but for more turns than it announced.
    pub fn has_spare_turns(self) -> bool {
        matches!(self.expected, Expected::Turns { announced, listed } if listed as i64 > announced)
    }

    pub fn explain(self, text: &str) -> Problem {
        let line = Line::at(text, self.reached);
        let found = text[line.start..line_end(text, line.start)].trim_end();
        let span = if found.is_empty() {
            // At the end of the text there is nothing to point at but the last thing in it.
            let position = line.start.min(text.trim_end().len());
            position..position
        } else {
            line.start..line.start + found.len()
        };
        let expected = |what: Message| match found {
            "" => msg!("expected-but-ended", what = what),
            _ => msg!("expected-but-found", what = what, found = shortened(found, 20)),
        };
        let message = match self.expected {
            Expected::AppleCount => expected(msg!("item-apple-count")),
            Expected::Apple => expected(msg!("item-apple")),
            Expected::TurnCount => expected(msg!("item-turn-count")),
            Expected::Turn => expected(msg!("item-turn")),
            Expected::Apples { announced, listed } => {
                msg!("apples-miscounted", announced = announced, listed = listed)
            }
            Expected::Turns { announced, listed } => {
                msg!("turns-miscounted", announced = announced, listed = listed)
            }
        };
        let hint = match self.expected {
            _ if super::prose::is_garbled_data(found) => Some(msg!("spaces-not-commas")),
            Expected::Turn => Some(msg!("turn-letters-hint")),
            _ => None,
        };
        Problem::at(span, message).hint(hint)
    }
}
