//! From a level's text to its fields: `pairs` reads the long lists, and `ron` the text without them.

use std::borrow::Cow;

use ron::{error::Position, extensions::Extensions};

use super::{file::LevelFile, outline::Outline, pairs, syntax};
use crate::formats::{Problem, Span};

pub(super) fn parse(outline: &Outline) -> Result<LevelFile, Problem> {
    let apples = pairs::cells(outline, "apples");
    let [turns, route] = ["turns", "route"].map(|field| pairs::turns(outline, field));
    let mut file = parse_without(outline, &mut [apples.span, turns.span, route.span])?;
    prepend(apples.items, &mut file.apples);
    prepend(turns.items, &mut file.turns);
    prepend(route.items, &mut file.route);
    Ok(file)
}

fn prepend<T>(mut leading: Vec<T>, list: &mut Vec<T>) {
    leading.append(list);
    *list = leading;
}

fn parse_without(outline: &Outline, cuts: &mut [Span]) -> Result<LevelFile, Problem> {
    cuts.sort_by_key(|cut| cut.start);
    let (mut rest, mut copied) = (Cow::from(""), 0);
    for cut in cuts.iter().filter(|cut| !cut.is_empty()) {
        rest += &outline.text[copied..cut.start];
        copied = cut.end;
    }
    rest += &outline.text[copied..];

    let uncut = |offset| {
        cuts.iter()
            .fold(offset, |offset, cut| offset + if offset >= cut.start { cut.len() } else { 0 })
    };
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&rest).map_err(|error| {
        let (start, end) = (offset(&rest, error.span.start), offset(&rest, error.span.end));
        // What ends where a cut begins does not reach over it.
        let end = if start < end { uncut(end - 1) + 1 } else { uncut(end) };
        syntax::explain(outline, error.code, uncut(start)..end)
    })
}

/// `ron` counts lines and characters from 1.
fn offset(text: &str, position: Position) -> usize {
    /// Counting a block at a time is several times quicker than finding each line end.
    const BLOCK: usize = 4096;
    let (mut line_start, mut line) = (0, 1);
    for block in text.as_bytes().chunks(BLOCK) {
        let ends = memchr::memchr_iter(b'\n', block).count();
        if line + ends >= position.line {
            let previous_end = memchr::memchr_iter(b'\n', block).take(position.line - line).last();
            line_start += previous_end.map_or(0, |end| end + 1);
            break;
        }
        (line_start, line) = (line_start + block.len(), line + ends);
    }
    let mut characters = text[line_start..].chars();
    if let Some(previous) = position.col.checked_sub(2) {
        characters.nth(previous);
    }
    text.len() - characters.as_str().len()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::rules::testing::seeded;

    const BLANKS: [&str; 6] = ["", "", " ", "\n\t\x0b\x0c", "// 뱀 ),\n", "/* ( /* ] */ \" */"];
    const INTEGERS: [&str; 10] = [
        "7",
        "007",
        "+3",
        "-12",
        "1_000_",
        "0b101",
        "-0o17",
        "0xfF",
        "9i64",
        "-9223372036854775808",
    ];
    const SIDES: [&str; 4] = ["Left", "Right", "r#Left", "r#Right"];
    const DAMAGE: [&str; 20] = [
        "", "_", "-", "+", "0x", "9", "f", "u8", "i64", ".5", ",", "(", ")", "]", "/", "/*", "\0",
        "\"", "r#", "Left",
    ];

    /// A list of up to five pairs, each with its comma.
    fn list(seconds: &'static [&str]) -> impl Strategy<Value = (usize, String)> {
        let blanks = prop::array::uniform6(select(&BLANKS[..]));
        let item = (select(&INTEGERS[..]), select(seconds), select(&["", ","][..]), blanks)
            .prop_map(|(first, second, comma, [a, b, c, d, e, f])| {
                format!("{a}({b}{first}{c},{d}{second}{comma}{e}){f},")
            });
        prop::collection::vec(item, 0..6)
            .prop_map(|items| (items.len(), format!("[{}]", items.concat())))
    }

    fn level(apples: &str, turns: &str, route: &str) -> String {
        format!(
            "Level(route: {route}, version: 1, r#apples: {apples},\nname: \"뱀\", turns: {turns})"
        )
    }

    fn agrees_with_ron_alone(text: &str) -> Result<(), TestCaseError> {
        let outline = Outline::new(text);
        let lists = |file: LevelFile| (file.apples, file.turns, file.route);
        prop_assert_eq!(
            parse(&outline).map(lists),
            parse_without(&outline, &mut []).map(lists),
            "{}",
            text
        );
        Ok(())
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn only_the_last_pair_is_left_to_ron_however_they_are_spelt(apples in list(&INTEGERS), turns in list(&SIDES)) {
            let text = level(&apples.1, &turns.1, "[]");
            let outline = Outline::new(&text);
            prop_assert_eq!(pairs::cells(&outline, "apples").items.len(), apples.0.saturating_sub(1));
            prop_assert_eq!(pairs::turns(&outline, "turns").items.len(), turns.0.saturating_sub(1));
            prop_assert!(parse(&outline).is_ok());
            agrees_with_ron_alone(&text)?;
        }

        #[test]
        fn a_damaged_list_gives_the_values_or_the_error_that_ron_alone_gives(
            lists in (list(&INTEGERS), list(&SIDES), list(&SIDES)),
            (place, cut, damage) in (any::<prop::sample::Index>(), 0..3usize, select(&DAMAGE[..])),
        ) {
            let mut text = level(&lists.0.1, &lists.1.1, &lists.2.1);
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + cut), damage);
            agrees_with_ron_alone(&text)?;
        }
    }

    #[test]
    fn a_position_is_found_in_any_block() {
        let text = "뱀 x\n".repeat(3_000);
        for line in 1..=3_000 {
            assert_eq!(offset(&text, Position { line, col: 3 }), line * 6 - 2);
        }
        assert_eq!(offset(&text, Position { line: 3_001, col: 1 }), text.len());
    }
}
