//! Files: reading inputs within the size limit, writing without losing anything, and the bundled levels.

pub(crate) mod bundled;
#[cfg(feature = "window")]
pub(crate) mod drafts;
mod read;
mod write;

pub(crate) use read::{has_changed, levels_under, read_file, read_standard_input};
pub(crate) use write::{SafeFile, write_file};

/// The user's own folder for baem. `BAEM_HOME` moves it, for a portable copy or a test.
fn home() -> Option<std::path::PathBuf> {
    let platforms = || Some(directories::ProjectDirs::from("", "", "baem")?.data_dir().to_owned());
    std::env::var_os("BAEM_HOME").map(Into::into).or_else(platforms)
}

/// An I/O error without the number that the system gave it.
fn reason(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
