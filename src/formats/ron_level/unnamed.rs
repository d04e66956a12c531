//! Advice for values that were written without their names, as in `Plan(4)`.

use super::{
    outline::{self, Outline},
    tokens::RonLexer,
};

/// The field as it should be written, with the author's own values. `names` are those of the
/// bracket whose first value is at `position`.
pub(super) fn corrected(outline: &Outline, position: usize, names: &[&str]) -> Option<String> {
    let text = outline.text;
    let field = outline.field_at(position)?;
    let value = outline.value(field)?;
    let bracket = RonLexer::starting_at(&text[..position], value.start).last()?.span;
    if &text[bracket.clone()] != "(" {
        return None;
    }
    let list = &text[bracket.start..value.end];
    let values: Vec<_> = outline::items(list).into_iter().map(|item| &list[item]).collect();
    if !values.iter().all(|value| ron::from_str::<u64>(value).is_ok()) {
        return None;
    }
    let named = match (names, &values[..]) {
        (["cell", ..], [row, column]) => format!("cell: ({row}, {column})"),
        (["start", ..], [row, column]) => format!("start: (cell: ({row}, {column}))"),
        (["cell" | "name" | "start" | "version", ..], _) => return None,
        _ if values.len() > names.len() => return None,
        _ => {
            let pairs = names.iter().zip(values).map(|(name, value)| format!("{name}: {value}"));
            pairs.collect::<Vec<_>>().join(", ")
        }
    };
    let end = RonLexer::starting_at(&text[..value.end], bracket.end).close_bracket();
    Some(format!(
        "{field}: {}({named}){}",
        &text[value.start..bracket.start],
        &text[end..value.end]
    ))
}
