//! From a level's text to its fields, by the `ron` crate.

use ron::{
    error::{Error, Position, SpannedResult},
    extensions::Extensions,
};

use super::{file::LevelFile, outline::Outline, slips, syntax, tokens::RAW_PREFIX};
use crate::formats::Problem;

pub(super) fn parse(outline: &Outline) -> Result<LevelFile, Problem> {
    let text = outline.text;
    from_text(text).map_err(|error| {
        let span = byte_offset(text, error.span.start)..byte_offset(text, error.span.end);
        match error.code {
            _ if error.code != Error::UnclosedBlockComment
                && let Some(slip) = slips::find(outline, &span, parsed_up_to) =>
            {
                slip
            }
            Error::SuggestRawIdentifier(word) => explain_odd_word(outline, &word, span.end),
            other => syntax::explain(outline, other, span),
        }
    })
}

fn from_text(text: &str) -> SpannedResult<LevelFile> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text)
}

fn parsed_up_to(text: &str) -> Option<usize> {
    Some(byte_offset(text, from_text(text).err()?.span.end))
}

/// Where a name is due and `4` or `tick-ms` stands, `ron` only advises `r#4`. No name of a level
/// needs that, but taking the advice makes `ron` say which names it expected.
fn explain_odd_word(outline: &Outline, word: &str, position: usize) -> Problem {
    let (before, after) = outline.text.split_at(position);
    let error = from_text(&[before, RAW_PREFIX, after].concat()).err().map(|error| error.code);
    let error = error.unwrap_or(Error::ExpectedIdentifier);
    syntax::explain(outline, error, position..position + word.len())
}

/// The offset of a position of `ron`, which counts lines and characters from 1.
fn byte_offset(text: &str, position: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    let characters_before = text[line_start..].chars().take(position.col - 1);
    line_start + characters_before.map(char::len_utf8).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_counts_lines_and_characters() {
        let text = "뱀 x\n".repeat(3);
        for line in 1..=3 {
            assert_eq!(byte_offset(&text, Position { line, col: 3 }), line * 6 - 2);
        }
        assert_eq!(byte_offset(&text, Position { line: 4, col: 1 }), text.len());
    }
}
