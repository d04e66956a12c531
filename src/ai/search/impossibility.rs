//! The reasons for which a level cannot be won, and those that counting alone can find.

use serde::{Deserialize, Serialize};

use super::estimate;
use crate::{
    ai::reach::Passages,
    rules::{Cell, Goal, Level},
};

/// Why no route wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Impossibility {
    TooFewApples { needed: usize, present: usize },
    TooLittleRoom { length: u32, cells: usize },
    Unreachable(Cell),
    UnreachableExit,
    TooFewTurns { budget: u32, needed: Option<NeededTurns> },
    EveryRouteCrashes,
    NoRouteOutlasts,
}

/// A budget with which a plan is known to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NeededTurns {
    pub turns: u32,
    /// Whether it is proven that no smaller budget wins.
    pub is_fewest: bool,
}

pub(super) fn ruled_out_by_counting(
    level: &Level,
    goal: Goal,
    passages: Passages,
) -> Option<Impossibility> {
    let cells = level.board.size().cells().filter(|&cell| passages.contains(cell)).count();
    if let Goal::Length(length) = goal
        && length as usize > cells
    {
        return Some(Impossibility::TooLittleRoom { length, cells });
    }
    let present = level.distinct_apples().len();
    let needed = estimate::apples_needed(level, goal, level.start.length, present);
    let has_too_few = level.respawn.is_none() && needed > present;
    has_too_few.then_some(Impossibility::TooFewApples { needed, present })
}
