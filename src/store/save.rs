//! Saves text over a file that a person may have written in another encoding.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use super::{
    SafeFile, read::read_bytes, replacement::Replacement, unused_path, write::cannot_write,
};
use crate::{
    formats::{Report, Source, loss_on_save},
    i18n::{Message, msg},
};

/// Writes `text` as UTF-8, whole or not at all. If that changes the file's encoding or drops some
/// of its bytes, a copy of it is kept first, and the returned sentence says so.
pub(crate) fn save_level(path: &Path, text: &str) -> Result<Option<Message>, Report> {
    let mut file = SafeFile::create(path)?;
    file.write_all(text.as_bytes()).map_err(|error| file.write_error(&error))?;
    let notice = match file.replaced_file() {
        Some(original) => keep_if_lossy(original, text)?,
        None => None,
    };
    file.commit()?;
    Ok(notice)
}

fn keep_if_lossy(original: &Path, text: &str) -> Result<Option<Message>, Report> {
    let bytes = read_bytes(original)?;
    if bytes == text.as_bytes() {
        return Ok(None);
    }
    // A file past the size limit was never read, so the text is no copy of it.
    let source = Source::decode(String::new(), bytes.clone());
    let Some(loss) = source.ok().and_then(loss_on_save) else { return Ok(None) };

    // Not `.ron` or `.in`, so that no folder lists it as one more level or case.
    let is_copy = |path: &Path| path.is_file() && fs::read(path).is_ok_and(|kept| kept == bytes);
    let copy = unused_path(&original.with_added_extension("orig"), is_copy);
    if !is_copy(&copy) {
        write_copy(&copy, original, &bytes).map_err(|error| cannot_write(&copy, &error))?;
    }
    Ok(Some(msg!("original-kept", loss = loss, copy = copy.display().to_string())))
}

fn write_copy(copy: &Path, original: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = Replacement::create(copy, Some(&original.metadata()?))?;
    file.write_all(bytes)?;
    file.commit_if_new()
}
