//! The `ron` crate's errors, in an author's terms.

use ron::error::Error;

use super::{outline::Outline, tokens::RonLexer, unnamed, what_to_type};
use crate::{
    formats::{Problem, Span},
    i18n::{Message, msg, shortened},
};

const LONGEST_NAME: usize = 40;
const START_EXAMPLE: &str = "start: (cell: (2, 3), heading: Down, length: 2)";

pub(super) fn explain(outline: &Outline, error: Error, span: Span) -> Problem {
    let end = span.end;
    // The span is whatever the parser passed last, which may be the white space before the fault.
    let start = end - outline.text[span.start.min(end)..end].trim_start().len();
    let rival = outline.rivals().into_iter().find(|rival| rival.field_at(start).is_some());
    let innermost = rival.as_ref().unwrap_or(outline);
    let field = innermost.field_at(start);
    let value = field.map_or("", |field| &outline.text[innermost.span(field)]);
    let is_rival_control = rival.is_some() && field == Some("control");
    let example = match field {
        _ if is_rival_control => Some(msg!("rival-control-hint")),
        Some("goal") if value.starts_with("Outlast") => {
            Some(msg!("field-example", example = "goal: Outlast(600)"))
        }
        _ => field.and_then(example_hint),
    };
    match error {
        Error::NoSuchStructField { expected, found, .. } if is_number(&found) => {
            let advice = unnamed::corrected(innermost, start, expected)
                .map(|field| msg!("write-this", text = shortened(&field, 120)));
            Problem::at(start..end, msg!("value-unnamed")).hint(advice.or(example))
        }
        Error::NoSuchStructField { expected, found, .. } => {
            let found = shortened(&found, LONGEST_NAME);
            Problem::at(start..end, msg!("unknown-field", name = found.as_str()))
                .hint(suggest(&found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            let found = shortened(&found, LONGEST_NAME);
            // The bare names would not show that `Computer` takes a skill.
            let hint = match example {
                Some(choices) if is_rival_control && nearest(&found, expected).is_none() => choices,
                _ => suggest(&found, expected),
            };
            Problem::at(start..end, msg!("unknown-value", name = found.as_str())).hint(hint)
        }
        Error::MissingStructField { field, outer } if outer.as_deref() == Some("Level") => {
            Problem::at(outline.opening.clone(), msg!("missing-field", name = field))
                .hint(example_hint(field))
        }
        Error::MissingStructField { field, .. } => {
            Problem::at(start..end, msg!("missing-field", name = field)).hint(example)
        }
        // `ron` points at wherever it gave up, which may be many lines on.
        Error::UnclosedBlockComment => {
            let last_token = RonLexer::with_comments(outline.text).last();
            let start = last_token.map_or(start, |comment| comment.span.start);
            Problem::at(start..start + 2, msg!("comment-unclosed"))
        }
        _ if is_rival_control && value == "Computer" => {
            Problem::at(innermost.span("control"), msg!("skill-missing")).hint(example)
        }
        // The field before a comma is whole, so an example of it would mislead.
        other if let Some(problem) = what_to_type::explain(outline.text, &other, start..end) => {
            problem.hint(example.filter(|_| other != Error::ExpectedComma))
        }
        other => {
            Problem::at(start..end, msg!("ron-syntax", detail = shortened(&other.to_string(), 120)))
                .hint(example)
        }
    }
}

fn is_number(word: &str) -> bool {
    word.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit())
}

fn suggest(found: &str, known: &[&str]) -> Message {
    match nearest(found, known) {
        Some(name) => msg!("did-you-mean", name = name),
        None if known.contains(&"start") && ["cell", "heading", "length"].contains(&found) => {
            msg!("belongs-in-start", name = found, example = START_EXAMPLE)
        }
        None => msg!("expected-one-of", names = known.join(", ")),
    }
}

fn nearest<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
    /// Other words for the same thing, which no spelling distance would find.
    const SYNONYMS: [(&str, &str); 13] = [
        ("speed", "tick_ms"),
        ("walls", "map"),
        ("wrap", "edges"),
        ("title", "name"),
        ("width", "columns"),
        ("height", "rows"),
        ("snakes", "rivals"),
        ("players", "rivals"),
        ("enemies", "rivals"),
        ("opponents", "rivals"),
        ("skill", "control"),
        ("difficulty", "control"),
        ("medium", "Normal"),
    ];
    let found = found.to_lowercase();
    let likeness = |name: &str| {
        let is_synonym = SYNONYMS.contains(&(found.as_str(), name));
        if is_synonym { 1.0 } else { strsim::jaro_winkler(&found, &name.to_lowercase()) }
    };
    let best = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|name| likeness(name) > 0.7)
}

fn example_hint(field: &str) -> Option<Message> {
    let example = match field {
        "version" => "version: 1",
        "name" => r#"name: "Courtyard""#,
        "author" => r#"author: "Kim""#,
        "size" => "size: (rows: 6, columns: 8)",
        "map" => r##"map: [">..", ".#@"]"##,
        "edges" => "edges: Wrap",
        "start" => START_EXAMPLE,
        "rivals" => "rivals: [(start: (cell: (9, 9), heading: Left), control: Computer(Hard))]",
        "apples" => "apples: [(3, 4), (2, 5)]",
        "respawn" => "respawn: (apples: 1, seed: 7)",
        "turns" => "turns: [(3, Right), (15, Left)]",
        "control" => "control: Plan(turns: 6)",
        "goal" => "goal: Length(10)",
        "tick_ms" => "tick_ms: 135",
        "hint" => r#"hint: "Go round the back.""#,
        "translations" => r#"translations: {"ko": (name: "...", hint: "...")}"#,
        "par" => "par: 24",
        "route" => "route: [(3, Right), (15, Left)]",
        "rising_walls" => "rising_walls: (every: 2, seed: 7)",
        "ends" => "ends: 40",
        _ => return None,
    };
    Some(msg!("field-example", example = example))
}
