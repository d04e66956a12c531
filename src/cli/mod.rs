//! The command line: arguments, one file for each command, exit statuses and all printing.

mod convert;
mod input;
mod print;
mod solve;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::formats::Report;

/// Bad input, bad usage or no display.
const REFUSED: u8 = 2;

/// A snake game to play, to write levels for, and to watch judge inputs in.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Trace(trace::Arguments),
    Convert(convert::Arguments),
}

/// Runs `baem` with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => {
            print::error(&report);
            ExitCode::from(REFUSED)
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<(), Report> {
    match arguments.command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Trace(arguments) => trace::run(arguments),
        Command::Convert(arguments) => convert::run(arguments),
    }
}
