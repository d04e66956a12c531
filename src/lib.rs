//! baem (뱀): a snake game to play, to write levels for, and to watch judge inputs in.
//!
//! The product is the `baem` command, and [`run`] is all of it. Imports run downward through the
//! modules: `cli`, `game`, `judge`, `store`, `formats`, `i18n`, `ai`, `rules`.

// The text commands use only part of the lower modules. The default build is the one that finds
// dead code.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod ai;
mod cli;
#[doc(hidden)]
pub mod computer_benchmarks;
mod formats;
#[cfg(feature = "window")]
mod game;
mod i18n;
mod interrupt;
mod judge;
#[doc(hidden)]
pub mod puzzle_benchmarks;
mod rules;
mod store;

pub use cli::run;
#[cfg(feature = "window")]
#[doc(hidden)]
pub use game::benchmarks;
