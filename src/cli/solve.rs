//! `baem solve`

use std::path::PathBuf;

use super::{
    input::{self, CaseChoice},
    print,
};
use crate::formats::{Report, judge_text};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem solve input.txt
  baem solve solution.py --case 2")]
pub(super) struct Arguments {
    /// A judge input or a RON level [default: standard input]
    file: Option<PathBuf>,
    /// Refuse anything but one input in the judge's own format and limits
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    choice: CaseChoice,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let document = input::read(arguments.file.as_deref())?;
    let cases = arguments.choice.cases(&document)?;
    if arguments.strict {
        judge_text::check_strict(&document)?;
    }
    let outcomes: Result<Vec<_>, _> = cases.iter().map(|case| case.outcome()).collect();
    let outcomes = outcomes.map_err(|problem| document.source.report(&problem))?;
    print::warnings(&document.source, cases.iter().flat_map(|case| &case.warnings));
    print::results(|output| {
        for outcome in &outcomes {
            writeln!(output, "{}", outcome.second)?;
        }
        Ok(())
    })
}
