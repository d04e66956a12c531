//! Where a level's fields and their items stand in its text. The `ron` crate reads values but keeps no positions.

use crate::formats::{Span, source::line_end};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Comma,
    String,
    Comment,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// The tokens of a text that need not be valid RON.
pub(super) struct Tokens<'a> {
    text: &'a str,
    position: usize,
    comment: Option<Kind>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::starting_at(text, 0)
    }

    pub fn starting_at(text: &'a str, position: usize) -> Self {
        Self { text, position, comment: None }
    }

    pub fn with_comments(text: &'a str) -> Self {
        Self { comment: Some(Kind::Comment), ..Self::new(text) }
    }

    fn block_comment_end(&self, start: usize) -> usize {
        let (bytes, mut position, mut depth) = (self.text.as_bytes(), start + 2, 1);
        while depth > 0 && position < bytes.len() {
            let (change, length) = match &bytes[position..] {
                [b'/', b'*', ..] => (1, 2),
                [b'*', b'/', ..] => (-1, 2),
                _ => (0, 1),
            };
            (depth, position) = (depth + change, position + length);
        }
        position
    }

    fn string_end(&self, start: usize) -> usize {
        let (bytes, mut position) = (self.text.as_bytes(), start + 1);
        while let Some(offset) = bytes.get(position..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
            if bytes[position + offset] == b'"' {
                return position + offset + 1;
            }
            position += offset + 2;
        }
        bytes.len()
    }

    /// The end of `r"…"` or `r#"…"#`, if one starts here.
    fn raw_string_end(&self, start: usize) -> Option<usize> {
        let hashes = self.text[start + 1..].bytes().take_while(|&byte| byte == b'#').count();
        let content = self.text[start + 1 + hashes..].strip_prefix('"')?;
        let closer = format!("\"{}", "#".repeat(hashes));
        Some(content.find(&closer).map_or(self.text.len(), |end| self.text.len() - content.len() + end + closer.len()))
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        let is_word = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.');
        loop {
            let start = self.position;
            let (kind, end) = match &bytes[start..] {
                [] => return None,
                [..=b' ', ..] => (None, start + 1),
                [b'(' | b'[' | b'{', ..] => (Some(Kind::Open), start + 1),
                [b')' | b']' | b'}', ..] => (Some(Kind::Close), start + 1),
                [b',', ..] => (Some(Kind::Comma), start + 1),
                [b'/', b'/', ..] => (self.comment, line_end(self.text, start)),
                [b'/', b'*', ..] => (self.comment, self.block_comment_end(start)),
                [b'"', ..] => (Some(Kind::String), self.string_end(start)),
                [b'r', b'"' | b'#', ..] if let Some(end) = self.raw_string_end(start) => (Some(Kind::String), end),
                // Outside strings and comments these are odd spaces, or errors that `ron` will report.
                [0x80..=0xff, ..] => (None, self.text.ceil_char_boundary(start + 1)),
                rest => (Some(Kind::Other), start + rest.iter().take_while(is_word).count().max(1)),
            };
            self.position = end;
            if let Some(kind) = kind {
                return Some(Token { kind, span: start..end });
            }
        }
    }
}

/// The items of a list.
pub(super) fn items(list: &str) -> Vec<Span> {
    Items::after(list, 0).collect()
}

/// The comma-separated items inside a pair of brackets.
struct Items<'a>(Tokens<'a>);

impl<'a> Items<'a> {
    /// The items of the first bracket at or after `position`.
    fn after(text: &'a str, position: usize) -> Self {
        let mut tokens = Tokens::starting_at(text, position);
        tokens.find(|token| token.kind == Kind::Open);
        Self(tokens)
    }
}

impl Iterator for Items<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let (mut item, mut depth): (Option<Span>, usize) = (None, 0);
        for token in self.0.by_ref() {
            match token.kind {
                Kind::Comma if depth == 0 => return item,
                Kind::Close if depth == 0 => break,
                Kind::Close => depth -= 1,
                Kind::Open => depth += 1,
                _ => {}
            }
            item.get_or_insert(token.span.clone()).end = token.span.end;
        }
        self.0.position = self.0.text.len();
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
        /// More than a level can have.
        const MOST_FIELDS: usize = 64;
        // An attribute, `#![enable(…)]`, opens with a square bracket.
        let mut depth = 0usize;
        let bracket = Tokens::new(text).find(|token| {
            let is_outermost = depth == 0 && &text[token.span.clone()] == "(";
            depth =
                (depth + usize::from(token.kind == Kind::Open)).saturating_sub(usize::from(token.kind == Kind::Close));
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
            fields: Items::after(text, bracket.start).take(MOST_FIELDS).filter_map(field).collect(),
        }
    }

    /// A field's name and its value.
    pub fn field(&self, field: &str) -> Option<(Span, Span)> {
        self.fields.iter().find(|(name, _)| &self.text[name.clone()] == field).cloned()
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

    /// An item of a field that is a list.
    pub fn item(&self, field: &str, index: usize) -> Option<Span> {
        let list = self.value(field)?;
        let start = list.start + self.text[list].find('[')?;
        Items::after(self.text, start).nth(index)
    }

    pub fn item_place(&self, field: &str, index: usize) -> Span {
        self.item(field, index).unwrap_or_else(|| self.place(field))
    }

    /// The field whose value holds `position`.
    pub fn field_at(&self, position: usize) -> Option<&'a str> {
        let (name, _) = self.fields.iter().find(|(_, value)| (value.start..=value.end).contains(&position))?;
        Some(&self.text[name.clone()])
    }
}
