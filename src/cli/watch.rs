//! `baem watch`

use std::{path::PathBuf, sync::Arc};

use super::{
    input::{self, CaseChoice},
    print, window,
};
use crate::{
    formats::Report,
    game::{Destination, Run, Speed, Viewing},
    i18n::msg,
    rules::Second,
};

/// Play a judge input or a level's turns back, second by second
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A judge input or a RON level; - is standard input
    file: PathBuf,
    /// Start from this second
    #[arg(long, value_name = "SECOND")]
    at: Option<Second>,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// A multiple of the normal speed, such as 0.25 or 4, or max
    #[arg(long, value_name = "X|max", default_value = "1")]
    speed: Speed,
    /// Close at the end, and print the second that the game reached
    #[arg(long)]
    exit: bool,
    #[command(flatten)]
    choice: CaseChoice,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let document = Arc::new(input::read(Some(&arguments.file))?);
    // Nobody is there to choose from a list of cases when the window closes by itself.
    let number = if arguments.exit {
        Some(arguments.choice.only_case(&document)?.0)
    } else {
        arguments.choice.warn(&document);
        arguments.choice.number()
    };
    let mut viewing = Viewing::of_document(document, number)?;
    viewing.at = arguments.at.map_or(0, |second| within(&viewing.run, second));
    viewing.is_paused |= arguments.paused;
    (viewing.speed, viewing.exits) = (arguments.speed, arguments.exit);
    window::open(Destination::Watch(viewing))
}

/// A wrong solution's answer is often past the real end, so that is worth a warning but no refusal.
pub(super) fn within(run: &Run, second: Second) -> Second {
    if second > run.last_second() {
        print::warning(&msg!("second-past-end", second = second, last = run.last_second()).into());
    }
    second.min(run.last_second())
}
