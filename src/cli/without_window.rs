//! What the commands that draw say in a build without the `window` feature.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use jiff::civil::Date;

use super::input::CaseChoice;
use crate::{formats::Report, i18n::msg, judge::Counterexample};

pub(super) const SUMMARY: &str = "Not in this build, which has no window";

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(hide = true, allow_hyphen_values = true)]
    ignored: Vec<OsString>,
}

pub(super) fn run(_: Arguments) -> Result<(), Report> {
    Err(refusal())
}

pub(super) fn open_file(_: Option<PathBuf>, _: CaseChoice) -> Result<(), Report> {
    Err(refusal())
}

pub(super) fn daily(_: Date) -> Result<(), Report> {
    Err(refusal())
}

pub(super) fn watch_failure(_: &Counterexample, _: Option<&Path>) -> Result<(), Report> {
    Err(refusal())
}

fn refusal() -> Report {
    Report::from(msg!("no-window")).hint(msg!("no-window-hint"))
}
