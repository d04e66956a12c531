//! The `ron` crate says what it expected, where it noticed. An author is told what to type, and where.

use ron::error::Error;

use super::tokens::RonLexer;
use crate::{
    formats::{Problem, Span},
    i18n::msg,
};

/// `passed` is what the parser read last. Gives `None` for an error that no few keys would mend.
pub(super) fn explain(text: &str, error: &Error, passed: Span) -> Option<Problem> {
    let position = passed.end;
    let next = position..position + text[position..].chars().next().map_or(0, char::len_utf8);
    Some(match error {
        Error::ExpectedComma => missing_symbol(text, ",", next),
        Error::ExpectedMapColon => missing_symbol(text, ":", next),
        Error::ExpectedArray => missing_symbol(text, "[", next),
        Error::ExpectedMap => missing_symbol(text, "{", next),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => {
            missing_symbol(text, "(", next)
        }
        Error::ExpectedDifferentStructName { .. } if !text[position..].starts_with('(') => {
            missing_symbol(text, "(", passed)
        }
        Error::ExpectedArrayEnd => missing_symbol(text, "]", next),
        Error::ExpectedMapEnd => missing_symbol(text, "}", next),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => missing_symbol(text, ")", next),
        Error::ExpectedString => Problem::at(next, msg!("quotes-missing")),
        Error::ExpectedIdentifier => Problem::at(next, msg!("word-missing")),
        Error::ExpectedInteger => Problem::at(next, msg!("number-missing")),
        Error::InvalidIntegerDigit { .. } => Problem::at(passed, msg!("number-missing")),
        Error::IntegerOutOfBounds => Problem::at(passed, msg!("number-out-of-range")),
        Error::ExpectedDifferentLength { .. } => Problem::at(next, msg!("pair-incomplete")),
        Error::InvalidEscape(_) => {
            let backslash = passed.start + text[passed.start..].find('\\')?;
            Problem::at(backslash..backslash + 1, msg!("backslash-alone"))
        }
        Error::TrailingCharacters => Problem::at(next, msg!("after-level")),
        Error::DuplicateStructField { field, .. } => {
            Problem::at(passed, msg!("field-repeated", name = *field))
        }
        _ => return None,
    })
}

/// A symbol that is missing at the end of a line is only noticed on the next.
fn missing_symbol(text: &str, symbol: &str, found: Span) -> Problem {
    let what = match symbol {
        "," => msg!("symbol-comma"),
        ":" => msg!("symbol-colon"),
        _ => msg!("symbol-bracket"),
    };
    let previous = RonLexer::new(&text[..found.start]).last().map(|token| token.span);
    match previous.filter(|previous| text[previous.end..found.start].contains('\n')) {
        Some(previous) => {
            let last_character = text.floor_char_boundary(previous.end - 1)..previous.end;
            Problem::at(last_character, msg!("type-after", what = what, symbol = symbol))
        }
        None => Problem::at(found, msg!("type-here", what = what, symbol = symbol)),
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::tests::{read, refusal};

    const LEVEL: &str = r#"Level(
version: 2,
name: "뱀",
map: [
">..$._.a",
"*.@.A..."],
start: (length: 1),
turns: [(3, Right), (5, Left)],
control: Plan(turns: 9),
translations: {"ko": (name: "뱀")},
goal: Exit,
hint: "Go on."
)"#;

    #[test]
    fn any_missing_comma_colon_or_opening_mark_is_named_on_its_own_line() {
        assert!(read(LEVEL).case(1).is_ok());
        let symbols = LEVEL.match_indices([',', ':', '(', '[', '{']);
        let opening_quotes = LEVEL.match_indices('"').step_by(2);
        let mut wrong = Vec::new();
        for (position, symbol) in symbols.chain(opening_quotes) {
            let text = [&LEVEL[..position], " ", &LEVEL[position + 1..]].concat();
            let line = 1 + LEVEL[..position].matches('\n').count();
            let found = refusal(&text);
            let says_what_to_type = found.contains(&format!("type `{symbol}`"));
            if !found.starts_with(&format!("{line}:")) || !says_what_to_type {
                wrong.push(format!("{symbol} on line {line}: {found}"));
            }
        }
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn a_habit_from_another_language_is_told_what_to_type_instead() {
        let table = [
            ("\"Go on.\"", "'Go on.'", "12:7 text goes between straight double quotes"),
            ("\"Go on.\"", "“Go on.”", "12:7 text goes between straight double quotes"),
            ("goal:", "goal =", "11:6 a colon belongs here: type `:`"),
            ("Exit,", "Exit;", "11:11 a comma belongs here"),
            ("goal", "\"goal\"", "11:1 a name belongs here, with no quotes"),
            ("Exit", "\"Exit\"", "11:7 a name belongs here, with no quotes"),
            ("Exit,", "Exit, ; at last", "11:13 a name belongs here, with no quotes; a comment"),
            ("turns: 9", "turns: \"9\"", "9:22 a whole number belongs here"),
            ("turns: 9", "turns: -9", "9:23 this number is too large, or"),
            ("(5, Left)", "(5)", "8:23 two values belong in these brackets"),
            ("Go on.", "Go \\ on.", "12:11 type `\\\\` for a backslash"),
            ("goal: Exit,", "goal: Exit),", "11:12 the level's last `)` comes before this"),
            ("goal: Exit,", "name: \"Two\",", "11:1 `name` is given twice"),
        ];
        let mut wrong = Vec::new();
        for (meant, typed, expected) in table {
            let found = refusal(LEVEL.replace(meant, typed));
            if !found.starts_with(expected) {
                wrong.push(format!("{typed}: {found}"));
            }
        }
        assert_eq!(wrong, [""; 0]);
    }
}
