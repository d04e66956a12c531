//! `baem convert`

use std::path::PathBuf;

use super::{
    input::{self, CaseChoice},
    print,
};
use crate::{
    formats::{Format, Report, judge_text, ron_level},
    store,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem convert input.txt -o level.ron
  baem convert level.ron --to boj")]
pub(super) struct Arguments {
    /// A judge input or a RON level; - is standard input
    file: PathBuf,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: ron for OUT.ron, boj for OUT.in, else the one that FILE is
    /// not]
    #[arg(long)]
    to: Option<OutputFormat>,
    #[command(flatten)]
    choice: CaseChoice,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum OutputFormat {
    Ron,
    Boj,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let document = input::read(Some(&arguments.file))?;
    let (number, _) = arguments.choice.only_case(&document)?;
    let level = document.named_level(number)?;
    let output = arguments.output.filter(|path| path != "-");
    let extension =
        output.as_ref().and_then(|path| path.extension()?.to_str()).map(str::to_ascii_lowercase);
    let format = arguments.to.unwrap_or(match (extension.as_deref(), document.format) {
        (Some("ron"), _) => OutputFormat::Ron,
        (Some("in"), _) | (_, Format::Ron) => OutputFormat::Boj,
        (_, Format::Judge) => OutputFormat::Ron,
    });

    let about_input = |message| Report::about(&document.source.name, message);
    let text = match format {
        OutputFormat::Ron => ron_level::write(&level),
        OutputFormat::Boj => judge_text::write(&level).map_err(about_input)?,
    };
    // The judge-text reader has given this warning already.
    if document.format == Format::Ron
        && format == OutputFormat::Boj
        && let Some(message) = judge_text::outside_limits(&level)
    {
        print::warning(&about_input(message));
    }
    let Some(path) = output else {
        return print::results(|output| output.write_all(text.as_bytes()));
    };
    if let Some(notice) = store::save_level(&path, &text)? {
        print::warning(&Report::about(&path.display().to_string(), notice));
    }
    Ok(())
}
