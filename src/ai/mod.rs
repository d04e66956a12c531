//! What the computer works out about a level, from the rules alone: no Bevy, no I/O.

pub(crate) mod autopilot;
pub(crate) mod autoplay;
pub(crate) mod computer;
pub(crate) mod obvious_route;
mod opponent;
pub(crate) mod puzzle;
pub(crate) mod reach;
pub(crate) mod search;
