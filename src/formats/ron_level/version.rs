//! The versions of the level format: which one a level needs, and which files are refused.

use ron::{Value, error::Error};

use super::outline::Outline;
use crate::{
    formats::Problem,
    i18n::{msg, shortened},
    rules::{Goal, Level},
};

/// The newest version that this program reads.
const NEWEST: u32 = 2;

/// The fields that version 1 lacks, each with the version that brought it.
const LATER_FIELDS: [(&str, u32); 3] = [("rivals", 2), ("author", 2), ("ends", 2)];

/// The lowest version that holds a level, so that older builds open whatever they can play.
pub(super) fn lowest_for(level: &Level) -> u32 {
    // `Outlast` needs a rival, so it counts with them.
    if !level.rivals.is_empty() || level.author.is_some() || level.ends.is_some() { 2 } else { 1 }
}

pub(super) fn lacks_field(version: u32, field: &str) -> bool {
    LATER_FIELDS.iter().any(|&(name, needed)| name == field && version < needed)
}

/// Needs no more of the file to be readable than its `version`.
pub(super) fn refuse_newer(outline: &Outline) -> Result<(), Problem> {
    let Some(span) = outline.value("version") else { return Ok(()) };
    let Some(version) = newer_version(&outline.text[span.clone()]) else { return Ok(()) };
    let message = msg!("version-newer", version = shortened(&version, 20), known = NEWEST);
    Err(Problem::at(span, message).hint(msg!("version-newer-hint")))
}

/// The number that this text spells, in any of RON's ways, if it is past [`NEWEST`].
fn newer_version(text: &str) -> Option<String> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || first == '+') {
        return None;
    }
    match ron::from_str(text).map_err(|error| error.code) {
        Ok(Value::Number(number)) => {
            let number = number.into_f64();
            (number > NEWEST.into()).then(|| number.to_string())
        }
        Err(Error::IntegerOutOfBounds) => Some(text.to_owned()),
        _ => None,
    }
}

/// Refuses a field or a goal that the file's own version does not have.
pub(super) fn check_fields(
    version: u32,
    goal: Option<Goal>,
    outline: &Outline,
) -> Result<(), Problem> {
    if version == 0 {
        return Err(Problem::at(outline.span("version"), msg!("version-zero")));
    }
    let fields = LATER_FIELDS
        .into_iter()
        .filter_map(|(field, needed)| Some((field, outline.field(field)?.0, needed)));
    let outlast =
        matches!(goal, Some(Goal::Outlast(_))).then(|| ("Outlast", outline.span("goal"), 2));
    match fields.chain(outlast).find(|&(_, _, needed)| version < needed) {
        Some((name, span, needed)) => {
            let problem = Problem::at(span, msg!("version-lacks", name = name, version = version));
            Err(problem.hint(msg!("write-this", text = format!("version: {needed}"))))
        }
        None => Ok(()),
    }
}
