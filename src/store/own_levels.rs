//! The folder of the user's own levels.

use std::{fs, path::PathBuf};

use crate::{formats::Report, i18n::msg};

pub(crate) fn folder() -> Option<PathBuf> {
    Some(super::home()?.join("levels"))
}

/// In name order. A folder that is missing or cannot be read has none.
pub(crate) fn files() -> Vec<PathBuf> {
    folder()
        .filter(|folder| folder.is_dir())
        .and_then(|folder| super::files_under(&folder, "ron").ok())
        .unwrap_or_default()
}

pub(crate) fn make_folder() -> Result<PathBuf, Report> {
    let folder = folder().ok_or(msg!("no-home"))?;
    fs::create_dir_all(&folder).map_err(|error| super::write::cannot_write(&folder, &error))?;
    Ok(folder)
}

/// A name for a new level, which is not written yet.
pub(crate) fn new_file() -> Result<PathBuf, Report> {
    Ok(super::unused_path(&make_folder()?.join("level.ron"), |_| false))
}
