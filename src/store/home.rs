//! The user's own folder for baem.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use crate::{formats::Report, i18n::msg};

/// `BAEM_HOME` moves it, for a portable copy or a test.
pub(super) fn home() -> Option<PathBuf> {
    #[cfg(test)]
    if let Some(home) = super::TestHome::current() {
        return Some(home);
    }
    let platform_default =
        || Some(directories::ProjectDirs::from("", "", "baem")?.data_dir().to_owned());
    std::env::var_os("BAEM_HOME").map(Into::into).or_else(platform_default)
}

/// Makes the folder, and works in it while no other baem does.
pub(super) fn with_folder_lock<T>(
    folder: Option<&Path>,
    work: impl FnOnce(&Path) -> Result<T, Report>,
) -> Result<T, Report> {
    let folder = folder.ok_or(msg!("no-home"))?;
    let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
    let lock = lock.map_err(|error| super::write::cannot_write(folder, &error))?;
    // Some network file systems have no locks. The write is atomic all the same.
    let _ = lock.lock();
    work(folder)
}
