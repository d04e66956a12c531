//! Levels as RON.

mod file;
mod map;
mod outline;
mod pairs;
mod parse;
mod rewrite;
mod syntax;
mod tokens;
mod write;

pub(crate) use map::Drawing;
pub(crate) use rewrite::rewrite;
pub(crate) use write::write;

use super::{Case, Problem, Source, decode};
use crate::{i18n::msg, rules::MAX_SIDE};
use file::LevelFile;
use outline::Outline;
use tokens::{Kind, Tokens};

/// The version of the format that this program writes, and the newest that it reads.
const VERSION: u32 = 1;
const MAX_TRANSLATIONS: usize = 1_000;
/// For each field of text. The largest map needs a quarter of it.
const MAX_TEXT_BYTES: usize = 4 << 20;

/// Whether the text opens as a level does: with `Level(`, or with `(` and a field's name.
pub(super) fn is_level(text: &str) -> bool {
    /// Each of these can stand before the `(`: an attribute's tokens, a code fence, a misspelt name.
    const LONGEST_PREAMBLE: usize = 24;
    let mut recent = [""; 3];
    let opens_level = Tokens::new(text).take(LONGEST_PREAMBLE).any(|token| {
        recent = [recent[1], recent[2], &text[token.span]];
        match recent {
            ["Level", "(", first] => !first.starts_with(|character: char| character.is_ascii_digit()),
            ["(", field, ":"] => LevelFile::FIELDS.contains(&field),
            _ => false,
        }
    });
    opens_level || recent == ["", "Level", "("]
}

/// Blanks out what a paste from a web page brings along: odd spaces outside strings and comments, and a code fence.
pub(super) fn tidy(source: &mut Source) {
    let text = &source.text;
    if source.was_ascii && !text.trim_start().starts_with("```") {
        return;
    }
    let mut tidied = String::with_capacity(text.len());
    let mut copied = 0;
    let mut tokens = Tokens::with_comments(text);
    while let Some(token) = tokens.next_landmark() {
        if matches!(token.kind, Kind::String | Kind::Comment) && !text[token.span.clone()].is_ascii() {
            tidied.push_str(&decode::plain_text(&text[copied..token.span.start]));
            tidied.push_str(&text[token.span.clone()]);
            copied = token.span.end;
        }
    }
    tidied.push_str(&decode::plain_text(&text[copied..]));
    if let Some(fenced) = tidied.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) {
        let blank_lines = tidied.len() - tidied.trim_start().len();
        tidied = format!("{}{}", &tidied[..blank_lines], fenced.trim_start_matches(char::is_alphabetic));
    }
    source.text = tidied;
}

pub(super) fn read(text: &str) -> Result<Case, Problem> {
    let outline = Outline::new(text);
    // Before anything else, because a newer file is expected to hold fields that are unknown here.
    if let Some(span) = outline.value("version")
        && let Ok(version) = text[span.clone()].parse::<u64>()
        && version > VERSION.into()
    {
        let problem = Problem::at(span, msg!("version-newer", version = version, known = VERSION));
        return Err(problem.hint(msg!("version-newer-hint")));
    }
    // Before time and memory go into lists that no level could need.
    let side = usize::from(MAX_SIDE);
    for (field, most) in [("map", side), ("apples", side * side)] {
        if let Some(item) = outline.item(field, most) {
            return Err(Problem::at(item, msg!("list-too-long", field = field, most = most, limit = side)));
        }
    }
    if let Some(item) = outline.item("translations", MAX_TRANSLATIONS) {
        return Err(Problem::at(item, msg!("too-many-translations", limit = MAX_TRANSLATIONS)));
    }
    for field in ["name", "hint", "map", "translations"] {
        if let Some(value) = outline.value(field).filter(|value| value.len() > MAX_TEXT_BYTES) {
            let message = msg!("text-too-long", field = field, limit = MAX_TEXT_BYTES >> 20);
            return Err(Problem::at(value, message).hint(msg!("text-too-long-hint")));
        }
    }
    parse::parse(&outline)?.into_case(&outline)
}

#[cfg(test)]
mod tests;
