//! Refuses what no level could need, before time and memory go into parsing it.

use super::outline::Outline;
use crate::{formats::Problem, i18n::msg, rules::MAX_SIDE};

const MAX_TRANSLATIONS: usize = 1_000;
/// For each field of text. The largest map needs a quarter of it.
const MAX_TEXT_BYTES: usize = 4 << 20;

pub(super) fn enforce(outline: &Outline) -> Result<(), Problem> {
    let side = usize::from(MAX_SIDE);
    for (field, most) in [("map", side), ("apples", side * side)] {
        if let Some(item) = outline.item(field, most) {
            return Err(Problem::at(
                item,
                msg!("list-too-long", field = field, most = most, limit = side),
            ));
        }
    }
    if let Some(item) = outline.item("translations", MAX_TRANSLATIONS) {
        return Err(Problem::at(item, msg!("too-many-translations", limit = MAX_TRANSLATIONS)));
    }
    for field in ["name", "hint", "map", "translations"] {
        if let Some(value) = outline.value(field).filter(|value| value.len() > MAX_TEXT_BYTES) {
            let message = msg!("text-too-long", field = field, limit = MAX_TEXT_BYTES >> 20);
            return Err(Problem::at(value, message).hint(msg!("text-too-long-hint")));
        }
    }
    Ok(())
}
