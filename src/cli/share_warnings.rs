//! What is wrong with the levels that `baem convert` puts into a share code.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use super::print;
use crate::{
    formats::{Report, share_code},
    i18n::{Message, msg, shortened},
    rules::Level,
    work::{Caller, CheckLevels, Computation, LevelVerdict},
};

/// For all of a pack's levels together. `baem check` is there for a longer search.
const SEARCH_TIME: Duration = Duration::from_secs(2);

/// Warns of what Share would name in the window.
pub(super) fn warn(file: &str, levels: &[Level], wants_solutions: bool) {
    let mut warnings = Vec::new();
    let mut unproven = Vec::new();
    for (level, verdict) in levels.iter().zip(verdicts(levels)) {
        let name = shortened(&level.name, 40);
        match verdict {
            None | Some(LevelVerdict::Unproven) => unproven.push(name.clone()),
            Some(verdict) => warnings.extend(verdict.flaw(&level.name)),
        }
        if wants_solutions && share_code::has_stale_route(level) {
            warnings.push(msg!("code-route-stale", name = name));
        }
    }
    if let Some(first) = unproven.first() {
        warnings.push(msg!("code-unproven", name = first.as_str(), others = unproven.len() - 1));
    }
    let about_file = |warning: Message| Report::about(file, warning);
    print::first_warnings(warnings.into_iter(), about_file);
}

/// A level that the search did not get to has `None`.
fn verdicts(levels: &[Level]) -> Vec<Option<LevelVerdict>> {
    let caller = TimedCaller {
        deadline: Instant::now() + SEARCH_TIME,
        verdicts: Mutex::new(vec![None; levels.len()]),
    };
    CheckLevels(levels.iter().map(|level| level.clone().into()).collect()).compute(&caller);
    let found = caller.verdicts.into_inner().expect("no other thread");
    let known = |(level, found)| LevelVerdict::without_search(level).or(found);
    levels.iter().zip(found).map(known).collect()
}

struct TimedCaller {
    deadline: Instant,
    verdicts: Mutex<Vec<Option<LevelVerdict>>>,
}

impl Caller<Vec<Option<LevelVerdict>>> for TimedCaller {
    fn is_cancelled(&self) -> bool {
        Instant::now() >= self.deadline
    }

    fn report(&self, verdicts: Vec<Option<LevelVerdict>>) {
        *self.verdicts.lock().expect("no other thread") = verdicts;
    }
}
