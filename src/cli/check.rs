//! `baem check`

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use indicatif::ProgressBar;

use super::{input, print, status::Status};
use crate::{
    ai::search::{self, SearchBudget, Winnability},
    formats::{Case, Document, Format, Report, ron_level},
    i18n::{Language, msg, printable, verdict},
    rules::{Level, Win},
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
    /// Store a new or better route in the file, keeping its comments; with --best, also a par if it has none
    #[arg(long)]
    write: bool,
    /// How long to search each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = input::parse_seconds)]
    time_limit: Duration,
    /// How much memory the search may take
    #[arg(long, value_name = "MIB", default_value_t = 512)]
    memory_limit: u32,
}

/// Checks every level. It goes on after a broken level, so that one run shows everything.
pub(super) fn run(arguments: Arguments) -> Result<Status, Report> {
    let refuse = |report| {
        print::error(&report);
        Status::Refused
    };
    let mut worst = Status::Success;
    for path in &arguments.levels {
        match store::on_disk().files_under(path, "ron") {
            Ok(files) => {
                for file in files {
                    worst = worst.max(check_file(&file, &arguments).unwrap_or_else(refuse));
                }
            }
            Err(report) => worst = worst.max(refuse(report)),
        }
    }
    Ok(worst)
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
    let (file, level) = (&document.source.name, &case.level);
    let name = if document.pack.is_some() { &format!("{file} ({})", level.name) } else { file };
    print::warnings(&document.source, case.warnings.iter().chain(&case.missing_goal()));

    let found = search_with_progress(name, level, arguments);
    for message in verdict::warnings(level, found.as_ref()) {
        print::warning(&Report::about(name, message));
    }
    print_result(name, level, found.as_ref())?;
    match found {
        Some(Winnability::Winnable(win)) if arguments.write => {
            store_win(document, &case.level, win, arguments.best)?;
            Ok(Status::Success)
        }
        Some(Winnability::Winnable(_)) | None => Ok(Status::Success),
        Some(Winnability::Impossible(_) | Winnability::Unknown(_)) => Ok(Status::Negative),
    }
}

fn search_with_progress(name: &str, level: &Level, arguments: &Arguments) -> Option<Winnability> {
    let budget = SearchBudget {
        time: arguments.time_limit,
        memory: (arguments.memory_limit as usize).saturating_mul(1 << 20),
        is_thorough: arguments.best,
    };
    let spinner = ProgressBar::new_spinner();
    // A terminal gets one line that changes often, and a log a new line seldom.
    let interval_millis = if spinner.is_hidden() { 2_000 } else { 200 };
    let mut intervals_shown = 0;
    let on_progress = &mut |positions: u64| {
        let intervals = spinner.elapsed().as_millis() / interval_millis;
        if intervals > intervals_shown {
            intervals_shown = intervals;
            let progress = msg!("check-progress", file = name, states = positions);
            if spinner.is_hidden() {
                print::progress(&progress);
            } else {
                spinner.set_message(progress.to_string());
            }
        }
        true
    };
    let mut found = search::check_level(level, budget, on_progress);
    if arguments.best {
        let rest = SearchBudget { time: budget.time.saturating_sub(spinner.elapsed()), ..budget };
        found = found.map(|found| search::with_needed_turns(found, level, rest, on_progress));
    }
    spinner.finish_and_clear();
    found
}

fn print_result(name: &str, level: &Level, found: Option<&Winnability>) -> Result<(), Report> {
    let words = found.map_or(msg!("verdict-no-goal"), |found| verdict::describe(found, level));
    let english = words.in_language(Language::English);
    let line = if Language::current() == Language::English {
        english
    } else {
        // Scripts look for the verdict's English word, whatever language explains it.
        let word = english.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        format!("{word} - {words}")
    };
    print::results(|output| writeln!(output, "{}: {line}", printable(name)))
}

fn store_win(document: &Document, level: &Level, win: Win, sets_par: bool) -> Result<(), Report> {
    let name = &document.source.name;
    let has_route = Win::by_replay(level).is_ok_and(|stored| is_as_good(&stored, &win, level));
    let routed = if has_route { level.clone() } else { win.recording(level) };
    let (improved, done) = if sets_par && level.par.is_none() {
        let par = win.par(&level.for_player());
        (routed.with_par(par), msg!("par-written", file = name.as_str(), par = par))
    } else if has_route {
        return Ok(());
    } else {
        (routed, msg!("route-written", file = name.as_str()))
    };
    match &document.source.path {
        None => Err(Report::about(name, msg!("route-needs-file"))),
        Some(_) if document.format == Format::Code => {
            Err(Report::about(name, msg!("code-not-rewritten"))
                .hint(msg!("code-not-rewritten-hint")))
        }
        Some(_) if Win::by_replay(&improved).is_err() => {
            Err(Report::about(name, msg!("route-meets-script")))
        }
        // The search may have taken long enough for the author to save in the meantime.
        Some(path) if store::on_disk().has_changed(&document.source) => {
            Err(Report::about(&path.display().to_string(), msg!("changed-on-disk")))
        }
        Some(path) => {
            if let Some(notice) =
                store::on_disk().save_level(path, &ron_level::rewrite(document, &improved))?
            {
                print::warning(&Report::about(name, notice));
            }
            print::progress(&done);
            Ok(())
        }
    }
}

/// A recording counts only if its rivals do what they would in a new game.
fn is_as_good(stored: &Win, found: &Win, level: &Level) -> bool {
    stored.rival_routes == found.rival_routes
        && if level.has_steered_rival() {
            stored.route == found.route
        } else {
            stored.cost(level.control) <= found.cost(level.control)
        }
}
