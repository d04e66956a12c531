//! The command line: arguments, one file for each command, exit statuses and all printing.

mod convert;
#[cfg(feature = "window")]
mod export;
mod input;
#[cfg(feature = "window")]
mod play;
mod print;
mod solve;
mod trace;
#[cfg(feature = "window")]
mod watch;
#[cfg(feature = "window")]
mod window;
#[cfg(not(feature = "window"))]
mod without_window;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

#[cfg(not(feature = "window"))]
use self::without_window::{self as export, self as play, self as watch, self as window};
use crate::formats::Report;

/// Bad input, bad usage or no display.
const REFUSED: u8 = 2;

/// A snake game to play, to write levels for, and to watch judge inputs in.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    /// A level to play or a judge input to watch [default: the title screen]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: input::CaseChoice,
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  baem play --record game.ron            Play classic snake and keep the last game
  baem watch input.txt                   See why a judge input ends when it does
  baem solve < input.txt                 Print its answer
  baem export input.txt -o run.gif       Make an animation of it";

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Watch(watch::Arguments),
    Solve(solve::Arguments),
    Trace(trace::Arguments),
    Convert(convert::Arguments),
    Export(export::Arguments),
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
    let Some(command) = arguments.command else { return window::open_file(arguments.file, arguments.choice) };
    match command {
        Command::Play(arguments) => play::run(arguments),
        Command::Watch(arguments) => watch::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Trace(arguments) => trace::run(arguments),
        Command::Convert(arguments) => convert::run(arguments),
    }
}
