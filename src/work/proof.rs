//! The editor's proof that a level can be won.

use std::{sync::Mutex, time::Duration};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{
    computation::{Caller, Computation},
    sent_level::SentLevel,
};
use crate::{
    ai::search::{self, BestRoutes, SearchBudget, Winnability},
    rules::Level,
};

pub(crate) const MOST_BEST_ROUTES: usize = 20;

const BUDGET: SearchBudget =
    SearchBudget { time: Duration::from_secs(5), memory: 256 << 20, is_thorough: false };
const COUNTING_TIME: Duration = Duration::from_secs(2);
const COUNTING_MEMORY: usize = 32 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// A level with no goal has none.
    pub winnability: Option<Winnability>,
    pub best_routes: BestRoutes,
}

impl Finding {
    /// Whether its win is proven best, or `None` if it has no win.
    fn is_best(&self) -> Option<bool> {
        match &self.winnability {
            Some(Winnability::Winnable(win)) => Some(win.is_best),
            _ => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ProveLevel(pub SentLevel);

impl Computation for ProveLevel {
    const NAME: &str = "prove-level";
    /// A stroke of the brush is many edits, and only its last is worth a search.
    const START_DELAY: Duration = Duration::from_millis(120);
    type Output = ();
    /// Each finding is better than the one before.
    type Progress = Finding;

    fn compute(self, caller: &dyn Caller<Finding>) {
        /// A search that is no longer wanted holds its memory until it has noticed.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let (Self(SentLevel(level)), _turn) = (self, ONE_AT_A_TIME.lock());
        // A stored route gives an answer at once. The search then goes on, to prove or to better it.
        let mut finding = look(&level, false, caller);
        if finding.as_ref().and_then(Finding::is_best) == Some(false) && !level.route.is_empty() {
            finding = look(&level, true, caller);
        }
        if let Some(finding) = finding
            && finding.is_best() == Some(true)
            && !is_large(&level)
        {
            let end = Instant::now() + COUNTING_TIME;
            let may_continue = &mut || !caller.is_cancelled() && Instant::now() < end;
            let best_routes =
                search::find_best_routes(&level, MOST_BEST_ROUTES, COUNTING_MEMORY, may_continue);
            caller.report(Finding { best_routes, ..finding });
        }
    }
}

/// Searches once and reports what it finds, unless it is cancelled.
fn look(level: &Level, is_thorough: bool, caller: &dyn Caller<Finding>) -> Option<Finding> {
    if caller.is_cancelled() {
        return None;
    }
    let memory = if is_large(level) { BUDGET.memory / 8 } else { BUDGET.memory };
    let budget = SearchBudget { is_thorough, memory, ..BUDGET };
    let winnability = search::check_level(level, budget, &mut |_| !caller.is_cancelled());
    if caller.is_cancelled() {
        return None;
    }
    let finding = Finding { winnability, best_routes: BestRoutes::Unknown };
    caller.report(finding.clone());
    if let Some(impossible @ Winnability::Impossible(_)) = finding.winnability.clone() {
        let explained =
            search::with_needed_turns(impossible, level, budget, &mut |_| !caller.is_cancelled());
        caller.report(Finding { winnability: Some(explained), best_routes: BestRoutes::Unknown });
    }
    Some(finding)
}

/// The window needs much of the memory itself for so many apples and turns.
fn is_large(level: &Level) -> bool {
    let respawning = level.respawn.map_or(0, |respawn| respawn.apples as usize);
    level.apples.len() + respawning + level.turns.len() + level.route.len() >= 100_000
}
