//! `baem judge`

mod progress;
mod report;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Status, input, print, window};
use crate::{
    formats::Report,
    interrupt,
    judge::{self, JudgeRequest, JudgeVerdict, Judgement, cases},
    store,
};

#[derive(clap::Args)]
#[command(after_help = "\
The solution runs with your rights and no sandbox. Judge only code that you trust.

Examples:
  baem judge snake.py
  baem judge --watch Main.java
  baem judge --json --time-limit 2 -- ./a.out")]
pub(super) struct Arguments {
    /// A source file to build and run (.py .c .cpp .java .js .rs), or a command with its arguments after --
    #[arg(required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// For each input [default: 1, and 3 for Java, 5 for Python and JavaScript]
    #[arg(long, value_name = "SECONDS", value_parser = input::parse_seconds)]
    time_limit: Option<Duration>,
    /// Chooses the generated inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = 144, value_parser = clap::value_parser!(u32).range(..=100_000))]
    count: u32,
    /// Also run each NAME.in in this folder, and check its NAME.out
    #[arg(long, value_name = "FOLDER")]
    cases: Option<PathBuf>,
    /// Where to write the failing input [default: failing.in, or failing-2.in if that holds another]
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Open the failing input in the viewer, with the mistaken snake as a ghost
    #[arg(long)]
    watch: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<Status, Report> {
    let own_cases = match &arguments.cases {
        Some(folder) => cases::own_cases(folder, &mut |report| print::warning(&report))?,
        None => Vec::new(),
    };
    let request = JudgeRequest {
        words: arguments.command,
        time_limit: arguments.time_limit,
        seed: arguments.seed,
        generated: arguments.count as usize,
        own_cases,
    };
    let judgement =
        interrupt::deferred(|| judge::judge(request, &progress::JudgeProgressBar::new()))?;

    let mut failure = None;
    if let Judgement::Ran(results) = &judgement {
        for warning in &results.warnings {
            print::warning(&warning.clone().into());
        }
        failure = results.failure.as_ref().map(|trial| (trial, results.mistakes));
    }
    let saved = failure.and_then(|(trial, _)| save_input(&trial.case.text, arguments.save));
    if arguments.json {
        report::json(&judgement, saved.as_deref())?;
    } else {
        print::results(|output| report::plain(&judgement, saved.as_deref(), output))?;
    }
    if arguments.watch
        && let Some((failure, mistakes)) = failure
    {
        window::watch_failure(failure, mistakes, saved.as_deref())?;
    }
    Ok(if judgement.verdict() == JudgeVerdict::Accepted {
        Status::Success
    } else {
        Status::Negative
    })
}

/// Only warns if it cannot, because the result is worth more than the file.
fn save_input(text: &str, path: Option<PathBuf>) -> Option<PathBuf> {
    let path = path.unwrap_or_else(|| unused_name(text));
    match store::write_file(&path, text.as_bytes()) {
        Ok(()) => Some(path),
        Err(report) => {
            print::warning(&report);
            None
        }
    }
}

/// An earlier failing input may be one that the user is still working on.
fn unused_name(text: &str) -> PathBuf {
    store::unused_path(Path::new("failing.in"), |path| {
        fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    })
}
