//! Tells a level from judge text, whose notes may hold brackets and colons too.

use super::{outline::Outline, tokens::RonLexer};

/// How many tokens may stand between the attributes and the `(`: a code fence, a misspelt name.
const LONGEST_PREAMBLE: usize = 24;

/// The fields that mark a level on their own, if its bracket opens with one.
const MAIN_FIELDS: [&str; 4] = ["version", "name", "size", "map"];

/// Whether the text opens as a level does: with `Level(`, or with `(` and a level's fields.
pub(in crate::formats) fn is_level(text: &str) -> bool {
    let mut recent = [""; 3];
    let mut preamble = 0;
    let mut is_in_attribute = false;
    let mut opens_with_a_name = false;
    for token in RonLexer::new(text) {
        recent = [recent[1], recent[2], &text[token.span]];
        match recent {
            ["Level", "(", first] if !first.starts_with(|first: char| first.is_ascii_digit()) => {
                return true;
            }
            // The bracket has been left out, which the reader will say.
            ["Level", "version", ":"] => return true,
            ["(", field, ":"] if MAIN_FIELDS.contains(&field) => return true,
            ["(", _, ":"] => opens_with_a_name = true,
            ["!", "[", "enable" | "type" | "schema"] => is_in_attribute = true,
            [_, _, "]"] => is_in_attribute = false,
            _ => {}
        }
        preamble = if is_in_attribute { 0 } else { preamble + 1 };
        if preamble == LONGEST_PREAMBLE {
            break;
        }
    }
    recent == ["", "Level", "("] || opens_with_a_name && has_main_fields(text)
}

/// Whether the first bracket holds more of a level than a note would by chance.
fn has_main_fields(text: &str) -> bool {
    let outline = Outline::new(text);
    let has = |field| outline.field(field).is_some();
    has("version") || has("name") && (has("size") || has("map"))
}
