//! A pack that comes a second time: finding the one in hand, what has changed, the update and its
//! undoing. docs/sharing.md has the rules.

mod apply;
mod comparison;
mod find;
mod held;
#[cfg(test)]
mod tests;

pub(crate) use apply::{can_undo, undo, update};
pub(crate) use comparison::{LevelChange, PackChange};
pub(crate) use find::{HeldPackMatch, Relation, find};
pub(crate) use held::DoubtfulLevel;
