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

pub(super) struct RemainingBudget<'a> {
    pub memory: usize,
    pub positions_seen: u64,
    deadline: Option<Instant>,
    on_progress: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> RemainingBudget<'a> {
    pub fn new(budget: SearchBudget, on_progress: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self {
            memory: budget.memory,
            positions_seen: 0,
            deadline: Instant::now().checked_add(budget.time),
            on_progress,
        }
    }

    /// Reports progress, and says whether the clock and the caller both allow more.
    pub fn may_continue(&mut self) -> bool {
        let has_time = self.deadline.is_none_or(|deadline| Instant::now() < deadline);
        has_time && (self.on_progress)(self.positions_seen)
    }
}
