//! `baem convert`

use std::path::{Path, PathBuf};

use super::{
    input::{self, CaseChoice},
    print,
};
use crate::{
    formats::{
        Document, Format, Report, judge_text, ron_level,
        share_code::{self, PackLabel},
    },
    store::pack::Pack,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem convert input.txt -o level.ron
  baem convert level.ron --to boj
  baem convert level.ron --to code")]
pub(super) struct Arguments {
    /// A judge input, a RON level or a share code, or for --to code a folder; - is standard input
    file: PathBuf,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: ron for OUT.ron, boj for OUT.in, else boj for a level and
    /// ron for the rest]
    #[arg(long)]
    to: Option<OutputFormat>,
    #[command(flatten)]
    choice: CaseChoice,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum OutputFormat {
    Ron,
    Boj,
    Code,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let output = arguments.output.filter(|path| path != "-");
    let wants_code = arguments.to == Some(OutputFormat::Code);
    if wants_code && arguments.file.is_dir() {
        return print::to_file(
            output.as_deref(),
            &(Pack::open(&arguments.file)?.share_code()? + "\n"),
        );
    }
    let document = input::read(Some(&arguments.file))?;
    let is_pack = document.cases.len() > 1 || document.pack.is_some();
    if wants_code && is_pack && arguments.choice.number().is_none() {
        return print::to_file(output.as_deref(), &(pack_code(&document)? + "\n"));
    }
    let (number, _) = arguments.choice.only_case(&document)?;
    let level = document.named_level(number)?;
    let extension =
        output.as_ref().and_then(|path| path.extension()?.to_str()).map(str::to_ascii_lowercase);
    let format = arguments.to.unwrap_or(match (extension.as_deref(), document.format) {
        (Some("ron"), _) => OutputFormat::Ron,
        (Some("in"), _) | (_, Format::Ron) => OutputFormat::Boj,
        (_, Format::Judge | Format::Code) => OutputFormat::Ron,
    });

    let about_input = |message| Report::about(&document.source.name, message);
    let text = match format {
        OutputFormat::Ron => ron_level::write(&level),
        OutputFormat::Boj => judge_text::write(&level).map_err(about_input)?,
        OutputFormat::Code => share_code::of_level(&level).map_err(about_input)? + "\n",
    };
    // The judge-text reader has given this warning already.
    if document.format != Format::Judge
        && format == OutputFormat::Boj
        && let Some(message) = judge_text::outside_limits(&level)
    {
        print::warning(&about_input(message));
    }
    print::to_file(output.as_deref(), &text)
}

fn pack_code(document: &Document) -> Result<String, Report> {
    let name = &document.source.name;
    let title = Path::new(name).file_stem().unwrap_or_default().display().to_string();
    let label = document.pack.clone().unwrap_or(PackLabel { title, author: None });
    share_code::of_pack(label, &document.levels()?).map_err(|message| Report::about(name, message))
}
