//! The fields that could take over 3 s or 1 GiB to read and refuse, if they filled a file.

use super::outline::Outline;
use crate::{
    formats::{Problem, fault},
    i18n::msg,
    rules::{Fault, MAX_SIDE, MAX_SNAKES},
};

const MAX_APPLES: usize = MAX_SIDE as usize * MAX_SIDE as usize;
const MAX_TRANSLATIONS: usize = 1_000;

pub(super) fn check(outline: &Outline) -> Result<(), Problem> {
    if let Some(item) = outline.item("apples", MAX_APPLES) {
        let message = msg!("list-too-long", field = "apples", most = MAX_APPLES, limit = MAX_SIDE);
        return Err(Problem::at(item, message));
    }
    if let Some(item) = outline.item("translations", MAX_TRANSLATIONS) {
        return Err(Problem::at(item, msg!("too-many-translations", limit = MAX_TRANSLATIONS)));
    }
    if let Some(item) = outline.item("rivals", MAX_SNAKES - 1) {
        return Err(fault::explain(Fault::TooManyRivals, item));
    }
    Ok(())
}
