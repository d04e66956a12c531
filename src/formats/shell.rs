//! Paths in the commands that a report suggests.

use std::path::Path;

use crate::i18n::printable;

/// A path as one word for the user's shell.
pub(crate) fn shell_word(path: &Path) -> String {
    let path = printable(&path.display().to_string());
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    if path.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter)) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
