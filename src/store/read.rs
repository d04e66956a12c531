//! Reads an input, never more of it than the limit allows.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    formats::{Document, MAX_BYTES, Report, Source},
    i18n::msg,
};

pub(crate) fn read_file(path: &Path) -> Result<Document, Report> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| cannot_read(&name, &error))?;
    match file.metadata().map_or(0, |metadata| metadata.len()) {
        length if length > MAX_BYTES as u64 => Err(Source::too_large(&name)),
        length => read(name, file, length as usize),
    }
}

pub(crate) fn read_standard_input() -> Result<Document, Report> {
    read("stdin".into(), io::stdin().lock(), 0)
}

fn read(name: String, reader: impl Read, expected_length: usize) -> Result<Document, Report> {
    let mut bytes = Vec::with_capacity(expected_length + 1);
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(&name, &error))?;
    Source::decode(name, bytes).map(Document::read)
}

fn cannot_read(name: &str, error: &io::Error) -> Report {
    Report::about(name, msg!("cannot-read", reason = super::reason(error)))
}
