//! The rules of the game in plain Rust: no Bevy, no I/O.

mod apple_set;
mod board;
mod cell;
mod classic;
mod ending;
mod ghost;
mod goal;
mod grid;
mod heading;
mod level;
mod mistake;
mod position;
mod random;
mod rating;
mod respawn;
mod size;
mod step;
mod stepper;
mod tile;
mod timeline;
mod turn;
mod win;

#[cfg(test)]
pub(crate) mod testing;

pub(crate) use apple_set::ApplePool;
pub(crate) use board::{Board, Edges, Portal};
pub(crate) use cell::{Cell, Link};
pub(crate) use classic::{AppleCount, BoardSize, Classic, GameSpeed};
pub(crate) use ending::{CrashCause, Ending, SnakePart};
pub(crate) use ghost::Ghost;
pub(crate) use goal::{Goal, GoalProgress};
pub(crate) use grid::Grid;
pub(crate) use heading::{Heading, Side};
pub(crate) use level::{Control, Fault, Level, Setup, Start, Translation, TurnList};
pub(crate) use mistake::{Mistake, Mistakes, RuleVariant};
pub(crate) use position::Position;
pub(crate) use random::SeededRandom;
pub(crate) use rating::{Rating, star_thresholds};
pub(crate) use respawn::Respawn;
pub(crate) use size::Size;
pub(crate) use step::Step;
pub(crate) use stepper::{Endless, Outcome, Stepper};
pub(crate) use tile::Tile;
pub(crate) use timeline::{Moment, Timeline};
pub(crate) use turn::{Second, Turn};
pub(crate) use win::{RouteFailure, Win};

/// The most rows or columns a board may have.
pub(crate) const MAX_SIDE: u16 = 1_000;

/// The longest run that is followed to its end.
pub(crate) const MAX_SECONDS: Second = 10_000_000;
