//! Looks for the smallest input on which a solution still fails in the same way.

mod smaller;

use std::mem::discriminant;

use super::{JudgeStage, Trial, runner::CaseRunner};
use crate::formats::Report;

// Counted in runs and not in seconds, so that every machine shrinks alike.
const MOST_RUNS: usize = 600;
const MOST_SLOW_RUNS: usize = 100;
/// So many runs that reach a limit use up the whole budget.
const LIMITS_PER_BUDGET: usize = 3;

pub(super) fn smallest_failure(runner: &mut CaseRunner) -> Result<Option<Trial>, Report> {
    let Some(first) = runner.trials.iter().find(|trial| trial.has_failed()) else {
        return Ok(None);
    };
    // A wrong answer must not shrink to an input on which there is no answer at all.
    let kind = discriminant(&first.reply);
    let fails_alike = |trial: &Trial| trial.has_failed() && discriminant(&trial.reply) == kind;
    let alike = runner.trials.iter().filter(|trial| fails_alike(trial));
    let mut smallest = alike.min_by_key(|trial| trial.case.complexity()).unwrap_or(first).clone();

    runner.begin(JudgeStage::Shrinking);
    let mut budget = if runner.solution.is_slow { MOST_SLOW_RUNS } else { MOST_RUNS };
    let cost_of_a_limit = budget / LIMITS_PER_BUDGET;
    while budget > 0 {
        let mut cases = smaller::smaller_than(&smallest.case);
        cases.retain(|case| runner.trials.iter().all(|trial| trial.case.text != case.text));
        cases.truncate(budget);
        let trials = runner.run_until(&cases, |trial| fails_alike(trial) || trial.hit_a_limit())?;
        let Some(last) = trials.last() else { break };
        let cost = trials.len() + if last.hit_a_limit() { cost_of_a_limit } else { 0 };
        budget = budget.saturating_sub(cost);
        if fails_alike(last) {
            smallest = last.clone();
        }
    }
    Ok(Some(smallest))
}
