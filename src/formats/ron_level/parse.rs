//! From a level's text to its fields, by the `ron` crate.

use ron::{error::Position, extensions::Extensions};

use super::{file::LevelFile, outline::Outline, syntax};
use crate::formats::Problem;

pub(super) fn parse(outline: &Outline) -> Result<LevelFile, Problem> {
    let text = outline.text;
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| {
        let span = byte_offset(text, error.span.start)..byte_offset(text, error.span.end);
        syntax::explain(outline, error.code, span)
    })
}

/// `ron` counts lines and characters from 1.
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
