//! `baem convert`

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    input::{self, CaseChoice},
    print, same_file, share_warnings,
};
use crate::{
    formats::{
        Document, Format, Report, judge_text, ron_level,
        share_code::{self, PackLabel},
    },
    i18n::msg,
    rules::Level,
    store::{self, PackInfo, pack},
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
    /// Write to this file instead of standard output; FILE itself only if nothing in it is lost
    #[arg(short, long, value_name = "OUT", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// The format to write [default: ron for OUT.ron, boj for OUT.in, else boj for a level and
    /// ron for the rest]
    #[arg(long)]
    to: Option<OutputFormat>,
    /// Put a route that wins into the share code, which otherwise leaves it out
    #[arg(long)]
    with_route: bool,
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
    let Arguments { file, output, .. } = &arguments;
    if arguments.to == Some(OutputFormat::Code) && file.is_dir() {
        return convert_folder(&arguments);
    }
    if output == Path::new("-") {
        same_file::refuse_to_replace(&[file], output)?;
    }
    let document = input::read(Some(file))?;
    let format = output_format(&arguments, document.format);
    if same_file::is_source_of(&document, file, output) {
        return convert_in_place(&document, format, &arguments);
    }
    if format == OutputFormat::Code {
        return convert_to_code(&document, &arguments);
    }

    let level = chosen_level(&document, &arguments)?;
    let about_input = |message| Report::about(&document.source.name, message);
    if format == OutputFormat::Ron {
        return print::to_file(Some(output), &ron_level::write(&level));
    }
    let text = judge_text::write(&level).map_err(about_input)?;
    // The judge-text reader has given this warning already.
    if document.format != Format::Judge
        && let Some(message) = judge_text::outside_limits(&level)
    {
        print::warning(&about_input(message));
    }
    print::to_file(Some(output), &text)
}

fn output_format(arguments: &Arguments, input_format: Format) -> OutputFormat {
    let extension = arguments.output.extension().unwrap_or_default().to_ascii_lowercase();
    arguments.to.unwrap_or(match (extension.to_str(), input_format) {
        (Some("ron"), _) => OutputFormat::Ron,
        (Some("in"), _) | (_, Format::Ron) => OutputFormat::Boj,
        (_, Format::Judge | Format::Code) => OutputFormat::Ron,
    })
}

fn chosen_level(document: &Document, arguments: &Arguments) -> Result<Level, Report> {
    document.named_level(arguments.choice.only_case(document)?.0)
}

/// Saves a file again as UTF-8, and refuses any conversion that would lose a word of it.
fn convert_in_place(
    document: &Document,
    format: OutputFormat,
    arguments: &Arguments,
) -> Result<(), Report> {
    let output = &arguments.output;
    let has_every_word =
        |text: &str| text.split_whitespace().eq(document.source.text().split_whitespace());
    let text = match (document.format, format) {
        (Format::Ron, OutputFormat::Ron) => {
            ron_level::rewrite(document, &chosen_level(document, arguments)?)
        }
        (Format::Judge, OutputFormat::Boj)
            if let Ok(text) = judge_text::write(&chosen_level(document, arguments)?)
                && has_every_word(&text) =>
        {
            text
        }
        _ => return Err(same_file::replaces_input(output)),
    };
    // The output may be an open descriptor, where a write would add a second copy.
    if fs::read(output).is_ok_and(|bytes| bytes == text.as_bytes()) {
        return Ok(());
    }
    print::to_file(Some(output), &text)
}

fn convert_to_code(document: &Document, arguments: &Arguments) -> Result<(), Report> {
    let name = &document.source.name;
    let is_pack = document.cases.len() > 1 || document.pack.is_some();
    if !is_pack || arguments.choice.number().is_some() {
        return write_code(name, None, &[chosen_level(document, arguments)?], arguments);
    }
    let levels = document.levels()?;
    arguments.choice.warn(document);
    let title = Path::new(name).file_stem().unwrap_or_default().display().to_string();
    let label = document.pack.clone().unwrap_or(PackLabel { title, ..PackLabel::default() });
    write_code(name, Some(label), &levels, arguments)
}

fn convert_folder(arguments: &Arguments) -> Result<(), Report> {
    let folder = &arguments.file;
    let (info, files) = pack::to_share(&store::on_disk(), folder)?;
    same_file::refuse_to_replace(&files, &arguments.output)?;
    same_file::refuse_to_replace(&[folder.join(PackInfo::FILE)], &arguments.output)?;
    let levels = files.iter().map(|file| input::read_pack_level(file));
    let levels = levels.collect::<Result<Vec<_>, _>>()?;
    let label = info.label_to_send(folder, &levels);
    write_code(&folder.display().to_string(), Some(label), &levels, arguments)
}

/// Writes a pack's code if there is a label, and otherwise that of the one level.
fn write_code(
    name: &str,
    label: Option<PackLabel>,
    levels: &[Level],
    arguments: &Arguments,
) -> Result<(), Report> {
    let code = match (label, arguments.with_route) {
        (Some(label), true) => share_code::of_pack_with_solutions(label, levels),
        (Some(label), false) => share_code::of_pack(label, levels),
        (None, true) => share_code::of_level_with_solution(&levels[0]),
        (None, false) => share_code::of_level(&levels[0]),
    };
    let code = code.map_err(|message| Report::about(name, message))?;
    share_warnings::warn(name, levels, arguments.with_route);
    print::to_file(Some(&arguments.output), &(code + "\n"))?;
    if !arguments.with_route {
        let count = levels.iter().filter(|level| share_code::holds_solution(level)).count();
        if count > 0 {
            print::progress(&msg!("code-solutions-left-out", file = name, count = count));
        }
    }
    Ok(())
}
