//! Reads an input, never more of it than the limit allows.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{links, names};
use crate::{
    formats::{Document, MAX_BYTES, Report, Source},
    i18n::msg,
};

pub(crate) fn read_file(path: &Path) -> Result<Document, Report> {
    read_source_file(path).map(Document::read)
}

/// The text alone, not yet parsed.
pub(crate) fn read_source_file(path: &Path) -> Result<Source, Report> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > MAX_BYTES as u64 {
        return Err(Source::too_large(&name));
    }
    let mut source = read_source(name, file, length as usize)?;
    if path.is_file() {
        // A save to `/dev/stdin` would add to the file behind it, so that file is named instead.
        let is_descriptor = links::is_descriptor(&links::follow(path));
        source.path = if is_descriptor { path.canonicalize().ok() } else { Some(path.to_owned()) };
    }
    Ok(source)
}

pub(crate) fn read_standard_input() -> Result<Document, Report> {
    read_source("stdin".into(), io::stdin().lock(), 0).map(Document::read)
}

/// A file that is no input: a solution's source, or an answer.
pub(crate) fn read_text(path: &Path) -> Result<String, Report> {
    Ok(read_source_file(path)?.text().to_owned())
}

/// A file's bytes, up to one past the limit.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Report> {
    File::open(path)
        .and_then(|file| read_to_limit(file, 0))
        .map_err(|error| cannot_read(&path.display().to_string(), &error))
}

fn read_source(name: String, reader: impl Read, expected_length: usize) -> Result<Source, Report> {
    let bytes =
        read_to_limit(reader, expected_length).map_err(|error| cannot_read(&name, &error))?;
    Source::decode(name, bytes)
}

fn read_to_limit(reader: impl Read, expected_length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_length + 1);
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cannot_read(name: &str, error: &io::Error) -> Report {
    Report::about(name, msg!("cannot-read", reason = super::reason(error)))
}

/// Whether a source's file now says something else. One that is gone has nothing left to lose.
pub(crate) fn has_changed(source: &Source) -> bool {
    let is_different =
        |path: &Path| !read_file(path).is_ok_and(|now| now.source.has_same_text(source));
    source.path.as_deref().is_some_and(|path| path.exists() && is_different(path))
}

/// A file itself, or those with one extension in a folder and below it, in order. Hidden ones and
/// linked folders are left out.
pub(crate) fn files_under(path: &Path, extension: &str) -> Result<Vec<PathBuf>, Report> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut folders = vec![path.to_owned()];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        let (inner, own) = list_folder(&folder, extension)?;
        folders.extend(inner);
        files.extend(own);
    }
    some_files(names::sort(files), path, extension)
}

/// The folders in a folder, and its files with one extension, in no order.
pub(super) fn list_folder(
    folder: &Path,
    extension: &str,
) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Report> {
    let (mut folders, mut files) = (Vec::new(), Vec::new());
    let entries = folder.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>);
    for entry in entries.map_err(|error| cannot_read(&folder.display().to_string(), &error))? {
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            folders.push(path);
        } else if path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension)) {
            files.push(path);
        }
    }
    Ok((folders, files))
}

/// Refuses a folder in which none were found.
pub(super) fn some_files(
    files: Vec<PathBuf>,
    path: &Path,
    extension: &str,
) -> Result<Vec<PathBuf>, Report> {
    if files.is_empty() {
        Err(Report::about(&path.display().to_string(), msg!("no-files-here", kind = extension)))
    } else {
        Ok(files)
    }
}
