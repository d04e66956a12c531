//! Judge inputs, as people save them: with titles, comment marks, remarks, stated answers and several to a file.
//!
//! `token` and `line` say what a line looks like, `draft` reads one case from a given line, `scan` walks the file
//! looking for cases, and `stated` accounts for the numbers that stand between them.

mod draft;
pub(crate) mod limits;
mod line;
mod prose;
mod scan;
mod stated;
mod strict;
mod token;
mod write;

pub(crate) use limits::outside_limits;
pub(super) use scan::read;
pub(crate) use strict::enforce;
pub(crate) use write::{turn_line, write};

use super::{Source, lookalikes};

/// Replaces look-alike characters, so that the reader meets data only as ASCII.
///
/// NUL counts as invisible, which is all that it takes to read the data in UTF-16 with no mark.
pub(super) fn tidy(source: &mut Source) {
    if !source.was_ascii {
        source.text = lookalikes::replace(&source.text).filter(|&kept| kept != '\0').collect();
    }
}

#[cfg(test)]
mod tests;
