//! `baem` and `baem FILE`, and the way into the window for every command.

use std::{path::PathBuf, sync::Arc};

use super::{
    input::{self, CaseChoice},
    print,
};
use crate::{
    formats::Report,
    game::{self, Destination, Finding, Viewing},
};

pub(super) fn open_file(file: Option<PathBuf>, choice: CaseChoice) -> Result<(), Report> {
    let Some(file) = file else { return open(Destination::Title) };
    let document = Arc::new(input::read(Some(&file))?);
    choice.warn(&document);
    open(match choice.number() {
        Some(number) if document.cases.len() > 1 || number > 1 => {
            Destination::Watch(Viewing::of_document(document, Some(number))?)
        }
        _ => Destination::suiting(document)?,
    })
}

pub(super) fn open(destination: Destination) -> Result<(), Report> {
    game::open(destination)?.into_iter().try_for_each(|finding| match finding {
        Finding::Reached(second) => print::results(|output| writeln!(output, "{second}")),
        Finding::Failure(report) => Err(report),
    })
}
