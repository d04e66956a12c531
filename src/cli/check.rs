//! `baem check`

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use indicatif::ProgressBar;

use super::{Status, input, print};
use crate::{
    formats::{Case, Document, Report, ron_level, search_result},
    i18n::{Language, msg, printable},
    rules::search::{self, Budget, Verdict, Win},
    store,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem check levels
  baem check --best --write maze.ron")]
pub(super) struct Arguments {
    /// RON levels, or folders to look for them in
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Search for the best route, even if the stored one wins
    #[arg(long)]
    best: bool,
    /// Store a new or better route in the file, keeping its comments
    #[arg(long)]
    write: bool,
    /// How long to search each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = input::parse_seconds)]
    time_limit: Duration,
    /// How much memory the search may take
    #[arg(long, value_name = "MIB", default_value_t = 512)]
    memory_limit: u32,
}

/// Goes on after a broken level, so that one run shows everything.
pub(super) fn run(arguments: Arguments) -> Result<Status, Report> {
    let refuse = |report| {
        print::error(&report);
        Status::Refused
    };
    let check_all = |path: &PathBuf| {
        let files = store::files_under(path, "ron")?;
        Ok(files
            .iter()
            .map(|file| check_file(file, &arguments).unwrap_or_else(refuse))
            .fold(Status::Success, Status::max))
    };
    Ok(arguments
        .levels
        .iter()
        .map(|path| check_all(path).unwrap_or_else(refuse))
        .fold(Status::Success, Status::max))
}

fn check_file(path: &Path, arguments: &Arguments) -> Result<Status, Report> {
    let document = input::read(Some(path))?;
    let mut status = Status::Success;
    for case in document.all_cases()? {
        status = status.max(check_case(&document, case, arguments)?);
    }
    Ok(status)
}

fn check_case(document: &Document, case: &Case, arguments: &Arguments) -> Result<Status, Report> {
    let (name, level) = (&document.source.name, &case.level);
    print::warnings(&document.source, case.warnings.iter().chain(&case.missing_goal()));
    if let Some(message) = search_result::describe_stale_route(level) {
        print::warning(&Report::about(name, message));
    }

    let memory = (arguments.memory_limit as usize).saturating_mul(1 << 20);
    let spinner = ProgressBar::new_spinner();
    let mut announced = 0;
    let found = search::judge(
        level,
        Budget { time: arguments.time_limit, memory, is_thorough: arguments.best },
        &mut |states| {
            let progress = || msg!("check-progress", file = name.as_str(), states = states);
            // A terminal gets one line that changes often, and a log a new line seldom.
            let interval = if spinner.is_hidden() { 2_000 } else { 200 };
            let due = spinner.elapsed().as_millis() / interval;
            if due > std::mem::replace(&mut announced, due) {
                if spinner.is_hidden() {
                    print::progress(&progress())
                } else {
                    spinner.set_message(progress().to_string())
                }
            }
            true
        },
    );
    spinner.finish_and_clear();

    let words = found
        .as_ref()
        .map_or(msg!("verdict-no-goal"), |found| search_result::describe(found, level));
    // Scripts look for the verdict's English word, whatever language explains it.
    let english = words.in_language(Language::English);
    let word = english.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let line = if Language::current() == Language::English {
        english.clone()
    } else {
        format!("{word} - {words}")
    };
    print::results(|output| writeln!(output, "{}: {line}", printable(name)))?;
    match found {
        Some(Verdict::Winnable(win)) if arguments.write => {
            store_route(document, case, win).map(|()| Status::Success)
        }
        Some(Verdict::Winnable(_)) | None => Ok(Status::Success),
        Some(Verdict::Impossible(_) | Verdict::Unknown(_)) => Ok(Status::Negative),
    }
}

fn store_route(document: &Document, case: &Case, win: Win) -> Result<(), Report> {
    let (name, level) = (&document.source.name, &case.level);
    if Win::by_replay(level)
        .is_ok_and(|stored| stored.cost(level.control) <= win.cost(level.control))
    {
        return Ok(());
    }
    let improved = level.with_route(win.route);
    match &document.source.path {
        None => Err(Report::about(name, msg!("route-needs-file"))),
        Some(_) if Win::by_replay(&improved).is_err() => {
            Err(Report::about(name, msg!("route-meets-script")))
        }
        // The search may have taken long enough for the author to save in the meantime.
        Some(path) if store::has_changed(&document.source) => {
            Err(Report::about(&path.display().to_string(), msg!("changed-on-disk")))
        }
        Some(path) => {
            store::write_file(path, ron_level::rewrite(document, &improved).as_bytes())?;
            print::progress(&msg!("route-written", file = name.as_str()));
            Ok(())
        }
    }
}
