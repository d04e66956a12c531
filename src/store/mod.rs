//! Files: reading inputs within the size limit, writing without losing anything, the bundled levels,
//! and what the user stores.

pub(crate) mod bundled;
pub(crate) mod daily_results;
pub(crate) mod drafts;
mod home;
mod links;
mod names;
pub(crate) mod own_levels;
pub(crate) mod pack;
pub(crate) mod plans;
mod read;
pub(crate) mod records;
mod replacement;
mod save;
pub(crate) mod settings;
#[cfg(test)]
mod test_home;
pub(crate) mod unfinished;
mod versioned;
mod write;

use home::{home, with_folder_lock};

pub(crate) use names::file_stem;
pub(crate) use read::{
    files_under, has_changed, read_file, read_source_file, read_standard_input, read_text,
};
pub(crate) use save::save_level;
pub(crate) use settings::{ClassicMode, Skin};
#[cfg(test)]
pub(crate) use test_home::TestHome;
pub(crate) use write::{SafeFile, unused_path, write_file};

/// An I/O error without the number that the system gave it.
pub(crate) fn reason(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
