//! What a line of judge text looks like, before anything is known about its neighbours.

use super::token::{Kind, Margin, Token, skip_margin, skip_spaces};
use crate::{
    formats::{Span, source::line_end},
    rules::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    Text,
    Single(i64),
    Pair(i64, i64),
    Turn(i64, Side),
    /// More values than one item has.
    Packed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub shape: Shape,
    pub margin: Margin,
    /// Where the line's first word starts.
    pub start: usize,
    /// Where its data ends. On a packed line, only how far it was read.
    pub data_end: usize,
}

impl Line {
    #[inline(always)]
    pub fn at(text: &str, position: usize) -> Self {
        let bytes = text.as_bytes();
        let (start, margin) = skip_margin(bytes, position);
        let line = |shape, data_end| Self { shape, margin, start, data_end };
        let first = Token::at(bytes, start);
        let number = match first.kind {
            Kind::Number(number) => number,
            Kind::LineEnd => return line(Shape::Blank, start),
            Kind::Letter(_) | Kind::Other => return line(Shape::Text, start),
        };
        let second = Token::at(bytes, first.end);
        let shape = match second.kind {
            Kind::Number(other) => Shape::Pair(number, other),
            Kind::Letter(side) => Shape::Turn(number, side),
            Kind::LineEnd | Kind::Other => return line(Shape::Single(number), first.end),
        };
        let third = Token::at(bytes, second.end);
        match third.kind {
            Kind::LineEnd | Kind::Other => line(shape, second.end),
            _ if opens_remark(bytes, second, third) => line(shape, second.end),
            _ => line(Shape::Packed, third.end),
        }
    }

    /// The line's number, where a size or a count is due. There `2     2 apples` is no pair.
    pub fn count(&self, text: &str) -> Option<i64> {
        let first = Token::at(text.as_bytes(), self.start);
        match self.shape {
            Shape::Single(count) => Some(count),
            Shape::Pair(count, _)
                if opens_remark(text.as_bytes(), first, Token::at(text.as_bytes(), first.end)) =>
            {
                Some(count)
            }
            _ => None,
        }
    }

    /// Whether something that is neither a value nor a word follows the number: `2 x`, `2 4.5`.
    pub fn has_typo(&self, text: &str) -> bool {
        !self.has_words(text) && text[self.remark(text)].chars().any(char::is_alphanumeric)
    }

    pub fn data(&self) -> Span {
        self.start..self.data_end
    }

    /// What follows the data. For a line of text, all of it.
    pub fn remark(&self, text: &str) -> Span {
        let start = skip_spaces(text.as_bytes(), self.data_end);
        start..start + text[start..line_end(text, start)].trim_end().len()
    }

    /// Whether words follow the data, so that the line may as well be a title: `3190 snake`.
    /// One letter alone is a mistyped value, not a word.
    pub fn has_words(&self, text: &str) -> bool {
        let remark = &text[self.remark(text)];
        remark.len() > 1 && remark.chars().any(char::is_alphabetic)
    }

    /// The start of the next line, which may be past the end of the text.
    #[inline(always)]
    pub fn next(&self, text: &str) -> usize {
        match text.as_bytes().get(self.data_end) {
            Some(b'\n') => self.data_end + 1,
            _ => line_end(text, self.data_end) + 1,
        }
    }
}

/// Whether `token` is the first word of a remark, as in `2     2 apples` or `3 D 3 seconds in`.
#[cold]
fn opens_remark(text: &[u8], previous: Token, token: Token) -> bool {
    let following = Token::at(text, token.end);
    let starts_word = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let is_set_apart = token.start - previous.end > 1 || matches!(previous.kind, Kind::Letter(_));
    matches!(token.kind, Kind::Number(_))
        && is_set_apart
        && following.kind == Kind::Other
        && following.start - token.end <= 1
        && text.get(following.start).is_some_and(starts_word)
}
