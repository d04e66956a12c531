//! Levels as RON.

mod edits;
mod file;
mod limits;
mod map;
mod outline;
mod parse;
mod recognize;
mod rewrite;
mod slips;
mod syntax;
mod tokens;
mod unnamed;
mod version;
mod warnings;
mod what_to_type;
mod write;

pub(crate) use map::TextMap;
pub(super) use recognize::is_level;
pub(crate) use rewrite::rewrite;
pub(crate) use write::write;

use super::{Case, Problem, Source, lookalikes};
use outline::Outline;
use tokens::{RonLexer, RonTokenKind};

/// Blanks out what a paste from a web page brings along: odd spaces outside strings and comments,
/// and a code fence.
pub(super) fn normalize(source: &mut Source) {
    let text = &source.text;
    if source.was_ascii && !text.trim_start().starts_with("```") {
        return;
    }
    let mut normalized = String::with_capacity(text.len());
    let mut copied = 0;
    for token in RonLexer::with_comments(text) {
        if matches!(token.kind, RonTokenKind::String | RonTokenKind::Comment) {
            normalized.push_str(&lookalikes::replace(&text[copied..token.span.start]));
            normalized.push_str(&text[token.span.clone()]);
            copied = token.span.end;
        }
    }
    normalized.push_str(&lookalikes::replace(&text[copied..]));
    if let Some(fenced) =
        normalized.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"))
    {
        let blank_lines = normalized.len() - normalized.trim_start().len();
        normalized = format!(
            "{}{}",
            &normalized[..blank_lines],
            fenced.trim_start_matches(char::is_alphabetic)
        );
    }
    source.text = normalized;
}

pub(crate) fn read(text: &str) -> Result<Case, Problem> {
    let outline = Outline::new(text);
    // The version comes first, because a newer file is expected to hold unknown fields.
    version::refuse_newer(&outline)?;
    limits::check(&outline)?;
    parse::parse(&outline)?.into_case(&outline)
}

#[cfg(test)]
mod element_tests;
#[cfg(test)]
mod rival_tests;
#[cfg(test)]
mod tests;
