//! `baem edit`

use std::{path::PathBuf, sync::Arc};

use super::{
    input::{self, CaseChoice},
    window,
};
use crate::{
    formats::Report,
    game::{Destination, Original},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem edit maze.ron
  baem edit input.txt")]
pub(super) struct Arguments {
    /// A RON level, a judge input to start from, or the name for a new level
    level: Option<PathBuf>,
    #[command(flatten)]
    choice: CaseChoice,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let original = match arguments.level {
        Some(path) if path == std::path::Path::new("-") || path.exists() => {
            let document = Arc::new(input::read(Some(&path))?);
            let number = arguments.choice.only_case(&document)?.0;
            Original::of_case(document, number)?
        }
        path => Original::blank(path),
    };
    window::open(Destination::edit(original))
}
