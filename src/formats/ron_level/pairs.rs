//! The items of `apples`, `turns` and `route`.
//!
//! These lists can be millions long, which takes `ron` over a second. So their items are read here, in every spelling
//! that RON has, up to the first that is not a pair and a comma. `ron` reads from there, and explains any fault.

use super::{
    outline::Outline,
    tokens::{RAW_NAME, comment_end},
};
use crate::{formats::Span, rules::Side};

/// The leading items of a list.
pub(super) struct Pairs<T> {
    pub items: Vec<(i64, T)>,
    pub span: Span,
}

pub(super) fn cells(outline: &Outline, field: &str) -> Pairs<i64> {
    read(outline, field, Cursor::integer)
}

pub(super) fn turns(outline: &Outline, field: &str) -> Pairs<Side> {
    read(outline, field, Cursor::side)
}

fn read<'a, T>(
    outline: &Outline<'a>,
    field: &str,
    second: impl Fn(&mut Cursor<'a>) -> Option<T>,
) -> Pairs<T> {
    let Some(list) =
        outline.value(field).filter(|list| outline.text[list.clone()].starts_with('['))
    else {
        return Pairs { items: Vec::new(), span: 0..0 };
    };
    let mut cursor = Cursor { text: outline.text, position: list.start + 1 };
    let mut pairs = Pairs { items: Vec::new(), span: cursor.position..cursor.position };
    let mut start = cursor.position;
    while let Some(item) = cursor.item(&second) {
        pairs.items.push(item);
        pairs.span.end = std::mem::replace(&mut start, cursor.position);
    }
    // `ron` takes up one item early, so that it comes to a fault as it would have in the whole list.
    pairs.items.pop();
    pairs
}

struct Cursor<'a> {
    text: &'a str,
    position: usize,
}

impl Cursor<'_> {
    fn item<T>(&mut self, second: impl Fn(&mut Self) -> Option<T>) -> Option<(i64, T)> {
        self.mark(b'(')?;
        let first = self.integer()?;
        self.mark(b',')?;
        let second = second(self)?;
        _ = self.mark(b',');
        self.mark(b')')?;
        self.mark(b',')?;
        Some((first, second))
    }

    #[inline(always)]
    fn integer(&mut self) -> Option<i64> {
        self.skip_blanks();
        let sign = if !self.take("+") && self.take("-") { -1 } else { 1 };
        let radix = [("0b", 2), ("0o", 8), ("0x", 16)].iter().find(|(prefix, _)| self.take(prefix));
        let radix = radix.map_or(10, |&(_, radix)| radix);
        let digit = |cursor: &Self| char::from(cursor.peek()?).to_digit(radix).map(i64::from);
        // An underscore may not come first.
        digit(self)?;
        let mut value = 0i64;
        loop {
            match digit(self) {
                Some(digit) => {
                    value = value.checked_mul(radix.into())?.checked_add(sign * digit)?
                }
                None if self.peek() == Some(b'_') => {}
                None => break,
            }
            self.position += 1;
        }
        self.take("i64");
        Some(value)
    }

    fn side(&mut self) -> Option<Side> {
        self.skip_blanks();
        self.take(RAW_NAME);
        if self.take("Left") { Some(Side::Left) } else { self.take("Right").then_some(Side::Right) }
    }

    #[inline(always)]
    fn mark(&mut self, mark: u8) -> Option<()> {
        self.skip_blanks();
        (self.peek() == Some(mark)).then(|| self.position += 1)
    }

    #[inline(always)]
    fn skip_blanks(&mut self) {
        loop {
            self.position = match self.peek() {
                Some(b' ' | b'\t'..=b'\r') => self.position + 1,
                Some(b'/') if let Some(end) = comment_end(self.text, self.position) => end,
                _ => return,
            };
        }
    }

    #[inline(always)]
    fn take(&mut self, word: &str) -> bool {
        let is_next = self.text.as_bytes()[self.position..].starts_with(word.as_bytes());
        self.position += if is_next { word.len() } else { 0 };
        is_next
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position).copied()
    }
}
