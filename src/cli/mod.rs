//! The command line: arguments, one file for each command, exit statuses and all printing.

mod autoplay;
mod backup;
mod check;
mod command_line;
mod completions;
mod convert;
mod daily;
#[cfg(feature = "window")]
mod edit;
#[cfg(feature = "window")]
mod export;
mod generate;
mod input;
mod judge;
mod paragraphs;
#[cfg(feature = "window")]
mod play;
mod print;
mod problem;
mod same_file;
mod share_warnings;
mod solve;
mod status;
mod trace;
#[cfg(feature = "window")]
mod watch;
#[cfg(feature = "window")]
mod window;
#[cfg(not(feature = "window"))]
mod without_window;

pub use command_line::run;
use status::Status;

#[cfg(not(feature = "window"))]
use self::without_window::{
    self as edit, self as export, self as play, self as watch, self as window,
};
