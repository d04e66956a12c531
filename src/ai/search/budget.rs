//! The time and memory that a search may take.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchBudget {
    pub time: Duration,
    /// In bytes.
    pub memory: usize,
    /// Whether to go on after the first route, for one that is proven best.
    pub is_thorough: bool,
}

/// The part of the budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchLimit {
    Time,
    Memory,
}

/// How much work, in cells touched, may pass between two looks at the clock.
const WORK_BETWEEN_LOOKS: usize = 8_192;

pub(super) struct RemainingBudget<'a> {
    pub memory: usize,
    pub positions_seen: u64,
    deadline: Option<Instant>,
    on_progress: &'a mut dyn FnMut(u64) -> bool,
    work_since_look: usize,
    has_stopped: bool,
}

impl<'a> RemainingBudget<'a> {
    pub fn new(budget: SearchBudget, on_progress: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            memory: budget.memory,
            positions_seen: 0,
            deadline: Instant::now().checked_add(budget.time),
            on_progress,
            work_since_look: 0,
            has_stopped: false,
        }
    }

    /// Reports progress, and says whether the clock and the caller both allow more. A no is final.
    pub fn may_continue(&mut self) -> bool {
        self.work_since_look = 0;
        self.has_stopped = self.has_stopped
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || !(self.on_progress)(self.positions_seen);
        !self.has_stopped
    }

    /// Counts work, and looks at the clock once there has been enough. Positions are no measure,
    /// because one may hold a million apples.
    pub fn spend(&mut self, cells: usize) -> bool {
        self.work_since_look += cells;
        if self.work_since_look < WORK_BETWEEN_LOOKS {
            !self.has_stopped
        } else {
            self.may_continue()
        }
    }
}
