//! Slips of the hand that the `ron` crate notices only lines later, or only in its own words: a
//! quote or a bracket that was left out, and a comment from another language.

use super::{
    outline::Outline,
    tokens::{RonLexer, RonToken, RonTokenKind},
};
use crate::{
    formats::{Problem, Span, source::line_end},
    i18n::msg,
};

/// The slip that explains why the parser gave up at `error`, if there is one. `parsed_up_to` says how
/// far the parser gets in another text, or gives `None` if it reads all of it.
pub(super) fn find(
    outline: &Outline,
    error: &Span,
    parsed_up_to: impl Fn(&str) -> Option<usize>,
) -> Option<Problem> {
    let text = outline.text;
    // A stray quote turns what follows inside out, so only the first slip can be trusted.
    let slips =
        unclosed_string(text, error.end).into_iter().chain(hash_comment(outline, error.end));
    let first = slips.min_by_key(|problem| problem.span.as_ref().map(|span| span.start));
    first.or_else(|| unclosed_bracket(text, error, parsed_up_to))
}

/// A string may run over a line's end. It is a slip if what closed it was meant to open the next
/// string, or if nothing closes it.
fn unclosed_string(text: &str, position: usize) -> Option<Problem> {
    let is_slip = |token: &RonToken| {
        let (string, after) = (&text[token.span.clone()], &text[token.span.end..]);
        if !string.starts_with('"') {
            return false;
        }
        let is_open = string.len() == 1 || !string.ends_with('"');
        let next = RonLexer::new(after).next().map(|next| &after[next.span]);
        let runs_on =
            !after.starts_with('\n') && !matches!(next, Some("," | ":" | ")" | "]" | "}"));
        let has_odd_quotes = || {
            let line = &text[token.span.start..line_end(text, token.span.start)];
            line.matches('"').count() % 2 == 1
        };
        is_open || runs_on && (string.contains('\n') || !after.starts_with(' ') && has_odd_quotes())
    };
    let mut tokens = RonLexer::new(text).take_while(|token| token.span.start <= position);
    let quote = tokens.find(is_slip)?.span.start;
    Some(Problem::at(quote..quote + 1, msg!("string-unclosed")))
}

/// `#![…]` is RON's own, and in a map a bare `#` is a wall whose row lacks its quotes.
fn hash_comment(outline: &Outline, position: usize) -> Option<Problem> {
    let text = outline.text;
    let is_comment = |token: &RonToken| {
        let after = &text[token.span.end..];
        let starts_line = || text[..token.span.start].trim_end_matches([' ', '\t']).ends_with('\n');
        let is_wall = || {
            outline.field_at(token.span.start) == Some("map")
                && !after.starts_with([' ', '"'])
                && (starts_line() || !after.starts_with(char::is_alphabetic))
        };
        text[token.span.clone()].starts_with('#')
            && !after.trim_start().starts_with('!')
            && !is_wall()
    };
    let mut tokens = RonLexer::new(text).take_while(|token| token.span.start <= position);
    let hash = tokens.find(is_comment)?.span.start;
    Some(Problem::at(hash..hash + 1, msg!("hash-is-no-comment")))
}

/// Closes the innermost bracket just before the error. If the parser then gets further, and the text
/// is short of such a bracket, that was the slip.
fn unclosed_bracket(
    text: &str,
    error: &Span,
    parsed_up_to: impl Fn(&str) -> Option<usize>,
) -> Option<Problem> {
    let count =
        |bracket| RonLexer::new(text).filter(|token| &text[token.span.clone()] == bracket).count();
    // The parser points either at the word that it did not expect, or at the one before.
    [error.start, error.end].into_iter().find_map(|position| {
        let (opening, last_tokens) = innermost_bracket(&text[..position])?;
        let opener = &text[opening..=opening];
        let closer = match opener {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        if count(opener) <= count(closer) {
            return None;
        }
        let is_mended_after = |token: &Span| {
            let mended = [&text[..token.end], closer, &text[token.end..]].concat();
            parsed_up_to(&mended).is_none_or(|reached| reached > error.end + closer.len())
        };
        let place = last_tokens.into_iter().find(is_mended_after)?;
        let line = 1 + text[..opening].matches('\n').count();
        let hint = msg!("bracket-unclosed-hint", closer = closer, line = line.to_string());
        Some(Problem::at(place, msg!("bracket-unclosed", closer = closer)).hint(hint))
    })
}

/// The place of the last bracket that a text leaves open, and the tokens that it could close after:
/// the last value, or the comma after that.
fn innermost_bracket(text: &str) -> Option<(usize, [Span; 2])> {
    let (mut open, mut last_value, mut last_token) = (Vec::new(), 0..0, 0..0);
    for token in RonLexer::new(text) {
        match token.kind {
            RonTokenKind::Open => open.push(token.span.start),
            RonTokenKind::Close => _ = open.pop(),
            _ => {}
        }
        if token.kind != RonTokenKind::Comma {
            last_value = token.span.clone();
        }
        last_token = token.span;
    }
    Some((open.pop()?, [last_value, last_token]))
}

#[cfg(test)]
mod tests {
    use crate::formats::{Document, Report, Source};

    const LEVEL: &str = r#"Level(
    version: 2,
    name: "Typed",
    map: [
        ">..$._.a",
        ".######.",
        "*.@.A...",
    ],
    start: (length: 1),
    turns: [(3, Right), (5, Left)],
    control: Plan(turns: 9),
    translations: {"ko": (name: "뱀")},
    goal: Exit,
    hint: "Go on.",
)
"#;

    fn read(text: &str) -> Result<(), Report> {
        Document::read(Source::decode(String::new(), text.into()).unwrap()).case(1).map(drop)
    }

    fn error_in(text: &str) -> (usize, String) {
        let report = read(text).unwrap_err();
        (report.location.unwrap().line, report.message.to_string())
    }

    /// The level without one of its characters, and the line that held that.
    fn without(position: usize) -> (String, usize) {
        let text = [&LEVEL[..position], &LEVEL[position + 1..]].concat();
        (text, 1 + LEVEL[..position].matches('\n').count())
    }

    #[test]
    fn any_missing_closing_quote_is_blamed_on_its_own_line() {
        for (position, _) in LEVEL.match_indices('"').skip(1).step_by(2) {
            let (text, line) = without(position);
            let (blamed, words) = error_in(&text);
            assert!(blamed == line && words.contains("no closing `\"`"), "{text}{blamed} {words}");
        }
    }

    #[test]
    fn any_missing_closing_bracket_is_named_where_it_belongs() {
        for (position, bracket) in LEVEL.match_indices([')', ']', '}']) {
            let (text, line) = without(position);
            // One that began its line belongs after the line before.
            let line = line - usize::from(LEVEL[..position].ends_with([' ', '\n']));
            let expected = (line, format!("a closing `{bracket}` is missing after this"));
            for text in [text.replace("    ", ""), text.replace("        ", "    "), text] {
                assert_eq!(error_in(&text), expected, "{text}");
            }
        }
        let list = LEVEL.replace("(3, Right), ", "(3, Right,\n(4, Left),\n");
        assert_eq!(error_in(&list).0, 10);
        assert_eq!(error_in(&LEVEL.replace("    ],\n", "")).0, 7);
    }

    #[test]
    fn another_fault_is_not_taken_for_a_slip() {
        let table = [
            (LEVEL.replace("\"Go on", "Go on"), 14),
            (LEVEL.replace("\"Typed\",", "\"Typed\" // the \"easy way"), 3),
            (LEVEL.replace("length", "lenght").replace("\n)", ""), 9),
            (LEVEL.replace("\".######.\"", "########"), 6),
        ];
        for (text, line) in table {
            let (blamed, words) = error_in(&text);
            let names_slip = words.contains("closing `") || words.contains("`//`");
            assert!(blamed == line && !names_slip, "{text}{blamed} {words}");
        }
    }

    #[test]
    fn a_hash_comment_is_blamed_wherever_it_stands() {
        for (index, (position, _)) in LEVEL.match_indices('\n').enumerate() {
            for (comment, line) in
                [(" # it's (1", index + 1), (" #wall", index + 1), ("\n#\"a", index + 2)]
            {
                let text = [&LEVEL[..position], comment, &LEVEL[position..]].concat();
                let (blamed, words) = error_in(&text);
                assert!(blamed == line && words.contains("`//`"), "{text}{blamed} {words}");
            }
        }
        assert!(error_in(&format!("# My level\n{LEVEL}")).1.contains("`//`"));
    }

    #[test]
    fn a_text_of_several_lines_is_not_blamed_for_a_later_fault() {
        let text = LEVEL.replace("Typed", "Two\n    lines:\n");
        assert_eq!(read(&text), Ok(()));
        assert_eq!(error_in(&text.replace("goal", "gaol")), (15, "unknown field `gaol`".into()));
    }
}
