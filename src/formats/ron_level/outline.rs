//! Where a level's fields and their items stand in its text. The `ron` crate reads values but keeps no positions.

use super::tokens::{Kind, RAW_NAME, Tokens};
use crate::formats::Span;

/// The items of a list.
pub(super) fn items(list: &str) -> Vec<Span> {
    Items::after(list, 0).collect()
}

/// The comma-separated items inside a pair of brackets.
struct Items<'a> {
    tokens: Tokens<'a>,
    is_closed: bool,
}

impl<'a> Items<'a> {
    /// The items of the first bracket at or after `position`.
    fn after(text: &'a str, position: usize) -> Self {
        let mut tokens = Tokens::starting_at(text, position);
        tokens.find(|token| token.kind == Kind::Open);
        Self { tokens, is_closed: false }
    }
}

impl Iterator for Items<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let mut item: Option<Span> = None;
        while !self.is_closed
            && let Some(token) = self.tokens.next()
        {
            let end = match token.kind {
                Kind::Comma => return item,
                Kind::Close => break,
                Kind::Open => self.tokens.close_bracket(),
                _ => token.span.end,
            };
            item.get_or_insert(token.span).end = end;
        }
        self.is_closed = true;
        item
    }
}

pub(super) struct Outline<'a> {
    pub text: &'a str,
    /// The level's opening bracket, with the name before it.
    pub opening: Span,
    /// The name and the value of each field.
    fields: Vec<(Span, Span)>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Self {
        // An attribute, `#![enable(…)]`, opens with a square bracket.
        let mut depth = 0usize;
        let bracket = Tokens::new(text).find(|token| {
            let is_outermost = depth == 0 && &text[token.span.clone()] == "(";
            depth = (depth + usize::from(token.kind == Kind::Open))
                .saturating_sub(usize::from(token.kind == Kind::Close));
            is_outermost
        });
        let bracket = bracket.map_or(0..0, |token| token.span);
        let field = |item: Span| {
            let mut tokens = Tokens::starting_at(text, item.start);
            let (name, value) = (tokens.next()?, tokens.nth(1)?);
            Some((name.span, value.span.start..item.end.max(value.span.start)))
        };
        Self {
            text,
            opening: text[..bracket.start].trim_end_matches(char::is_alphabetic).len()..bracket.end,
            fields: Items::after(text, bracket.start).filter_map(field).collect(),
        }
    }

    /// A field's name and its value.
    pub fn field(&self, field: &str) -> Option<(Span, Span)> {
        self.fields.iter().find(|(name, _)| self.name(name) == field).cloned()
    }

    fn name(&self, span: &Span) -> &'a str {
        self.text[span.clone()].trim_start_matches(RAW_NAME)
    }

    pub fn value(&self, field: &str) -> Option<Span> {
        self.field(field).map(|(_, value)| value)
    }

    pub fn last_field(&self) -> Option<(Span, Span)> {
        self.fields.last().cloned()
    }

    /// A field's value, or the level's opening if the field is left to its default.
    pub fn place(&self, field: &str) -> Span {
        self.value(field).unwrap_or(self.opening.clone())
    }

    /// An item of a field that is a list or a map.
    pub fn item(&self, field: &str, index: usize) -> Option<Span> {
        let list = self.value(field)?;
        let mut tokens = Tokens::starting_at(&self.text[..list.end], list.start);
        // `Some(` may stand before it.
        tokens
            .by_ref()
            .take(3)
            .find(|token| matches!(&self.text[token.span.clone()], "[" | "{"))?;
        Items { tokens, is_closed: false }.nth(index)
    }

    pub fn item_place(&self, field: &str, index: usize) -> Span {
        self.item(field, index).unwrap_or_else(|| self.place(field))
    }

    /// The field whose value holds `position`.
    pub fn field_at(&self, position: usize) -> Option<&'a str> {
        let (name, _) =
            self.fields.iter().find(|(_, value)| (value.start..=value.end).contains(&position))?;
        Some(self.name(name))
    }
}
