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
    judge::{self, Judgement, Request, Verdict, cases},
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
    let own_cases = arguments
        .cases
        .map(|folder| cases::own_cases(&folder, &mut |report| print::warning(&report)));
    let request = Request {
        words: arguments.command,
        time_limit: arguments.time_limit,
        seed: arguments.seed,
        generated: arguments.count as usize,
        own_cases: own_cases.transpose()?.unwrap_or_default(),
    };
    let judgement = interrupt::deferred(|| judge::judge(request, &progress::Bar::new()))?;

    let results = if let Judgement::Ran(results) = &judgement { Some(results) } else { None };
    results
        .iter()
        .flat_map(|results| &results.warnings)
        .for_each(|warning| print::warning(&warning.clone().into()));
    let failure = results.and_then(|results| Some((results.failure.as_ref()?, results.mistakes)));
    // The result is worth more than the file, so it is printed all the same.
    let saved = failure.and_then(|(failure, _)| {
        let path = arguments.save.unwrap_or_else(|| unused_name(&failure.case.text));
        store::write_file(&path, failure.case.text.as_bytes())
            .inspect_err(print::warning)
            .ok()
            .map(|()| path)
    });
    if arguments.json {
        report::json(&judgement, saved.as_deref())?;
    } else {
        print::results(|output| report::plain(&judgement, saved.as_deref(), output))?;
    }
    if let Some((failure, mistakes)) = failure.filter(|_| arguments.watch) {
        window::watch_failure(failure, mistakes, saved.as_deref())?;
    }
    Ok(if judgement.verdict() == Verdict::Accepted { Status::Success } else { Status::Negative })
}

/// An earlier failing input may be one that the user is still working on.
fn unused_name(text: &str) -> PathBuf {
    store::unused_path(Path::new("failing.in"), |path| {
        fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    })
}
