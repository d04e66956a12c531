//! The window's long computations. None needs Bevy or a file, so that a browser can run them in a
//! worker.

mod computation;
mod games;
mod proof;
mod puzzle;
mod sent_level;
mod tones;
mod verdicts;

pub(crate) use computation::{Caller, Computation};
#[cfg(browser)]
pub(crate) use computation::{Untrusted, Wire};
pub(crate) use games::{FindSolution, PlayWholeGame};
pub(crate) use proof::{Finding, MOST_BEST_ROUTES, ProveLevel};
pub(crate) use puzzle::MakePuzzle;
pub(crate) use sent_level::SentLevel;
pub(crate) use tones::{MixTones, SAMPLE_RATE, Samples, Tone};
pub(crate) use verdicts::{CheckLevels, LevelVerdict};
