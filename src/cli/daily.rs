//! `baem daily`

use std::path::PathBuf;

use jiff::{Zoned, civil::Date};

use super::{print, window};
use crate::{
    ai::puzzle::daily_puzzle,
    formats::{Report, ron_level},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem daily
  baem daily --date 2026-12-26 -o puzzle.ron")]
pub(super) struct Arguments {
    /// The puzzle's day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// Write it to this file, with its par and route, instead of opening it; - is standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "expected a day of the calendar, such as 2026-12-26")
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let date = arguments.date.unwrap_or_else(|| Zoned::now().date());
    let Some(path) = arguments.output else { return window::daily(date) };
    print::to_file(Some(&path), &ron_level::write(&daily_puzzle(date)))
}
