//! `baem watch`

use std::{path::PathBuf, sync::Arc};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    input::{self, CaseChoice, clamp_second},
    window,
};
use crate::{
    formats::Report,
    game::{Destination, Speed, WatchRequest},
    rules::{Mistake, Second},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem watch input.txt --at 12 --paused
  baem watch failing.in --mistake tail-moves-first")]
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
    /// Show a solution with this mistake as a ghost, from where it first differs; may be given
    /// twice
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = mistake())]
    mistake: Vec<Mistake>,
    /// Mark the answer that a solution printed
    #[arg(long, value_name = "SECOND", allow_negative_numbers = true)]
    printed: Option<i64>,
    #[command(flatten)]
    choice: CaseChoice,
}

fn mistake() -> impl TypedValueParser<Value = Mistake> {
    let of_id = |id: String| {
        Mistake::ALL.into_iter().find(|mistake| mistake.id() == id).expect("a listed id")
    };
    PossibleValuesParser::new(Mistake::ALL.map(Mistake::id)).map(of_id)
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let document = Arc::new(input::read(Some(&arguments.file))?);
    let is_suspected = !arguments.mistake.is_empty() || arguments.printed.is_some();
    // These make no sense for a case that is still to be chosen from the list.
    let number = if arguments.exit || is_suspected {
        Some(arguments.choice.only_case(&document)?.0)
    } else {
        arguments.choice.warn(&document);
        arguments.choice.number()
    };
    let mut request = WatchRequest::of_document(document, number)?;
    request.compare_with(arguments.mistake.into_iter().collect(), arguments.printed)?;
    request.at =
        arguments.at.map_or(request.at, |second| clamp_second(request.last_second(), second));
    request.is_paused = arguments.paused || request.is_paused && !arguments.exit;
    request.speed = arguments.speed;
    request.exits = arguments.exit;
    window::open(Destination::Watch(request))
}
