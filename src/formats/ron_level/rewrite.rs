//! Saves a changed level into its author's own text. Only fields that changed are touched, and no
//! comment is lost.

use super::{
    outline::{self, Outline},
    parse::parse,
    tokens::{RonLexer, RonTokenKind},
    write::{FileStyle, INDENT, fields, write},
};
use crate::{
    formats::{Document, Format, Span, source::line_end},
    rules::Level,
};

/// A document that holds no RON level has no text worth keeping, and gives a tidy new one.
pub(crate) fn rewrite(document: &Document, level: &Level) -> String {
    let mut text = document.source.text.clone();
    if document.format != Format::Ron {
        return write(level);
    }
    let Ok(case) = document.case(1) else { return write(level) };
    let Ok(file) = parse(&Outline::new(&text)) else { return write(level) };
    let old_style = file.style(&case.level);
    let gains_map = !old_style.has_map && !level.board.is_all_floor();
    let style = FileStyle {
        has_map: old_style.has_map || gains_map,
        start_is_on_map: old_style.start_is_on_map || gains_map,
        ..old_style.clone()
    };
    if gains_map && let Some((name, _)) = Outline::new(&text).field("size") {
        text.replace_range(name, "map");
    }
    for ((name, old), (_, new)) in
        fields(&case.level, &old_style).into_iter().zip(fields(level, &style))
    {
        // The file may state a higher version than its own level needed.
        let old = if name == "version" { Some(file.version.to_string()) } else { old };
        if old != new {
            // From the back, so that each span still holds.
            for (span, replacement) in
                edits(&Outline::new(&text), name, new.as_deref()).into_iter().rev()
            {
                text.replace_range(span, &replacement);
            }
        }
    }
    if document.source.had_crlf { text.replace('\n', "\r\n") } else { text }
}

/// In the order of the text.
fn edits(outline: &Outline, field: &str, value: Option<&str>) -> Vec<(Span, String)> {
    let text = outline.text;
    let Some((name, old)) = outline.field(field) else {
        return value.map_or(Vec::new(), |value| append(outline, field, value));
    };
    let indent = indent_at(text, name.start);
    let Some(value) = value else { return vec![removal(text, name.start..old.end)] };
    let value = reindented(value, indent);

    let old_items = outline::items(&text[old.clone()]);
    let new_items = outline::items(&value);
    if text[old.clone()].starts_with('[') && old_items.len() == new_items.len() {
        let pairs = old_items.into_iter().zip(new_items);
        return pairs
            .map(|(was, is)| {
                let was = old.start + was.start..old.start + was.end;
                (was.clone(), comments_in(&text[was], indent) + &value[is])
            })
            .collect();
    }
    // The comments in a value that is replaced whole move to just above its field.
    vec![(name.start..name.start, comments_in(&text[old.clone()], indent)), (old, value)]
}

/// Takes out a field with its comma, and its line too if that leaves the line empty.
fn removal(text: &str, field: Span) -> (Span, String) {
    let whole = field.start..comma_after(text, field.end).unwrap_or(field.end);
    let comments = comments_in(&text[whole.clone()], indent_at(text, field.start));
    let line = text[..whole.start].trim_end_matches([' ', '\t']).len()..line_end(text, whole.end);
    let is_alone = comments.is_empty()
        && text[..line.start].ends_with('\n')
        && text[whole.end..line.end].trim().is_empty();
    (if is_alone { line.start - 1..line.end } else { whole }, comments)
}

fn append(outline: &Outline, field: &str, value: &str) -> Vec<(Span, String)> {
    let text = outline.text;
    let Some((name, last)) = outline.last_field() else { return Vec::new() };
    let indent = indent_at(text, name.start);
    let comma = comma_after(text, last.end);
    let closing = RonLexer::starting_at(text, comma.unwrap_or(last.end))
        .next()
        .map_or(text.len(), |token| token.span.start);
    let end = text[..closing].trim_end().len();
    let value = reindented(value, indent);
    let added = if text[end..closing].contains('\n') {
        format!("\n{indent}{field}: {value},")
    } else {
        format!(" {field}: {value}")
    };
    let mut edits = Vec::new();
    if comma.is_none() {
        edits.push((last.end..last.end, ",".to_owned()));
    }
    edits.push((end..end, added));
    edits
}

fn reindented(value: &str, indent: &str) -> String {
    value.replace(&format!("\n{INDENT}"), &format!("\n{indent}"))
}

/// The end of the comma that follows `position`, if one does.
fn comma_after(text: &str, position: usize) -> Option<usize> {
    RonLexer::starting_at(text, position)
        .next()
        .filter(|token| token.kind == RonTokenKind::Comma)
        .map(|token| token.span.end)
}

fn indent_at(text: &str, position: usize) -> &str {
    let line = &text[text[..position].rfind('\n').map_or(0, |end| end + 1)..position];
    &line[..line.len() - line.trim_start().len()]
}

/// Each on a line of its own.
fn comments_in(text: &str, indent: &str) -> String {
    let comments =
        RonLexer::with_comments(text).filter(|token| token.kind == RonTokenKind::Comment);
    comments.map(|token| format!("{}\n{indent}", &text[token.span])).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        formats::tests::read,
        rules::{testing::*, *},
    };

    const AUTHORED: &str = r##"// 안뜰：mine
Level(
  name: "Yard", version: 1,
  map: [
    ">..", // the start
    ".#@", /* a wall */
  ],
  turns: [
    (3, Right), // early
    (9, Left),
  ],
  edges: Solid, // for now
  tick_ms: 90,
  goal: EatAll // no comma
)
"##;

    fn rewritten(text: &str, change: impl FnOnce(&mut Setup)) -> String {
        let document = read(text);
        let mut setup = Setup::clone(&document.named_level(1).unwrap());
        change(&mut setup);
        rewrite(&document, &Level::new(setup).unwrap())
    }

    #[test]
    fn only_what_changed_is_touched() {
        assert_eq!(rewritten(AUTHORED, |_| {}), AUTHORED);
        assert_eq!(
            rewritten(AUTHORED, |setup| setup.apples = cells(&[(1, 3), (2, 3)])),
            AUTHORED.replace(">..", ">.@")
        );
        assert_eq!(
            rewritten(AUTHORED, |setup| setup.tick = Setup::DEFAULT_TICK),
            AUTHORED.replace("  tick_ms: 90,\n", "")
        );
        let with_route =
            AUTHORED.replace("EatAll // no comma", "EatAll, // no comma\n  route: [(2, Right)],");
        assert_eq!(rewritten(AUTHORED, |setup| setup.route = turns("2R")), with_route);
        assert_eq!(
            rewritten(&AUTHORED.replace('\n', "\r\n"), |setup| setup.route = turns("2R")),
            with_route.replace('\n', "\r\n")
        );
    }

    #[test]
    fn the_version_is_the_lowest_that_holds_the_level() {
        let left = rewritten(AUTHORED, |setup| setup.ends = Some(2));
        assert!(left.contains("version: 2,") && left.contains("ends: 2,"), "{left}");
        assert!(rewritten(&left, |setup| setup.ends = None).contains("version: 1,"));
        assert_eq!(rewritten(&AUTHORED.replace("version: 1", "version: 0x2"), |_| {}), AUTHORED);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_level_can_be_saved_over_any_text_and_every_comment_stays(
            seed: u64,
            text in prop::sample::select(vec![
                AUTHORED,
                "Level(version: 1, name: \"\", size: (rows: 3 /* in */, columns: 3), apples: [(2, /* it */ 2)], par: 3)",
                "(version:1,name:\"\",map:[\"..\"],start:(cell:(1,2) // here\n),route:[(1,Left), // there\n])",
            ]),
        ) {
            let level = long_lived_level(seed);
            let saved = rewrite(&read(text), &level);
            let sorted = |level: &Level| {
                let mut setup = Setup::clone(level);
                setup.apples.sort();
                setup
            };
            prop_assert_eq!(sorted(&read(&saved).named_level(1).expect(&saved)), sorted(&level), "{}", saved);
            let comments = |text: &str| comments_in(text, "").lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
            prop_assert_eq!(comments(&saved), comments(text));
        }
    }
}
