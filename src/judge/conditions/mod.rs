//! What every failing input has, and passing ones lack. This needs no list of mistakes, and works
//! for crashes and time-outs too.

mod feature;
mod variations;

use std::{cmp::Reverse, collections::BTreeSet};

use feature::{Feature, Measures};

use super::{
    Trial,
    cases::{self, TestCase},
    runner::CaseRunner,
};
use crate::{formats::Report, i18n::Message};

const MOST_CONDITIONS: usize = 3;
/// How many passing inputs a condition must account for that no other does.
const LEAST_EVIDENCE: usize = 2;
const MOST_RUNS: usize = 200;
const MOST_SLOW_RUNS: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Condition {
    feature: Feature,
    at_least: usize,
}

impl Condition {
    pub(super) fn describe(self) -> Message {
        self.feature.describe(self.at_least)
    }

    fn holds(self, measures: &Measures) -> bool {
        measures.of(self.feature) >= self.at_least
    }
}

/// The conditions that these trials show, the one that accounts for most first.
pub(super) fn shared_by_failures(trials: &[Trial], failure: &Trial) -> Vec<Condition> {
    let mut evidence = Evidence::default();
    evidence.update(trials, failure);
    evidence.conditions()
}

/// Runs further inputs that would disprove each condition, or lower its threshold.
pub(super) fn put_to_the_test(
    runner: &mut CaseRunner,
    failure: &Trial,
    seed: u64,
) -> Result<(), Report> {
    const PROBES: usize = 200;
    /// That a condition must survive.
    const ROUNDS: usize = 2;
    run_the_small_cases(runner)?;
    try_without_final_newline(runner, failure)?;

    let first = runner.trials.len();
    let most_runs = if runner.solution.is_slow { MOST_SLOW_RUNS } else { MOST_RUNS };
    let measured = |case: TestCase| (Measures::new(&case), case);
    let mut pool: Vec<_> = cases::probes(seed).take(PROBES).map(measured).collect();
    let mut evidence = Evidence::default();
    let (mut varied, mut tested) = (BTreeSet::new(), Vec::<Condition>::new());
    while runner.trials.len() - first < most_runs && runner.can_afford_a_limit(first) {
        evidence.update(&runner.trials, failure);
        let conditions = evidence.conditions();
        let rounds = |condition: &&Condition| tested.iter().filter(|it| it == condition).count();
        let least_tested = conditions.iter().min_by_key(rounds).filter(|it| rounds(it) < ROUNDS);
        let Some(&condition) = least_tested else { break };
        tested.push(condition);

        let nearest = &runner.trials[evidence.nearest_failure(condition, &runner.trials)].case;
        if varied.insert(nearest.text.clone()) {
            pool.splice(..0, variations::of(nearest).into_iter().map(measured));
        }
        let mut seen = BTreeSet::from_iter(runner.trials.iter().map(|it| it.case.text.clone()));
        pool.retain(|(_, case)| seen.insert(case.text.clone()));
        runner.run_until(&evidence.challengers(condition, &conditions, &pool), |_| false)?;
    }
    Ok(())
}

/// A limit ends the testing, perhaps before any input has passed.
fn run_the_small_cases(runner: &mut CaseRunner) -> Result<(), Report> {
    const AT_ONCE: usize = 4;
    let first = runner.trials.len();
    let mut cases = cases::known();
    cases.retain(|case| !runner.has_run(case));
    cases.sort_by_key(TestCase::complexity);
    for batch in cases.chunks(AT_ONCE) {
        if runner.can_afford_a_limit(first) {
            runner.run_until(batch, |_| false)?;
        }
    }
    Ok(())
}

/// The real judge's inputs ended either way, so a solution that minds is wrong.
fn try_without_final_newline(runner: &mut CaseRunner, failure: &Trial) -> Result<(), Report> {
    const CASES: usize = 6;
    let trimmed = |it: &Trial| TestCase { text: it.case.text.trim_end().into(), ..it.case.clone() };
    let others = runner.trials.iter().filter(|it| it.has_failed() && it.case != failure.case);
    let cases: Vec<_> = [failure].into_iter().chain(others).take(CASES).map(trimmed).collect();
    let first = runner.trials.len();
    if runner.run_until(&cases, Trial::has_failed)?[0].has_failed() {
        // Only inputs that end as the others do count towards the other conditions.
        runner.trials.truncate(first);
    }
    Ok(())
}

/// The measures of the trials so far.
#[derive(Default)]
struct Evidence {
    /// With each one's index among the trials.
    failing: Vec<(usize, Measures)>,
    passing: Vec<Measures>,
    trials_seen: usize,
}

impl Evidence {
    fn update(&mut self, trials: &[Trial], failure: &Trial) {
        for (index, trial) in trials.iter().enumerate().skip(self.trials_seen) {
            if !trial.has_failed() {
                self.passing.push(Measures::new(&trial.case));
            } else if trial.hit_a_limit() == failure.hit_a_limit() {
                // A limit beside another verdict is unconfirmed, and the reverse is another fault.
                self.failing.push((index, Measures::new(&trial.case)));
            }
        }
        self.trials_seen = trials.len();
    }

    fn conditions(&self) -> Vec<Condition> {
        let shared = Feature::ALL.map(|feature| {
            let least = self.failing.iter().map(|(_, measures)| measures.of(feature)).min();
            Condition { feature, at_least: least.unwrap_or(0) }
        });
        let mut chosen = Vec::new();
        while chosen.len() < MOST_CONDITIONS {
            let unused = shared.iter().filter(|it| !chosen.contains(*it));
            let best = unused.min_by_key(|&&it| Reverse(self.accounts_for(it, &chosen)));
            match best.filter(|&&it| self.accounts_for(it, &chosen) >= LEAST_EVIDENCE) {
                Some(&best) => chosen.push(best),
                None => break,
            }
            // A later condition may explain an earlier one.
            if let Some(index) = chosen.iter().position(|&it| self.accounts_for(it, &chosen) == 0) {
                chosen.remove(index);
            }
        }
        chosen
    }

    /// How many passing inputs lack this condition alone.
    fn accounts_for(&self, condition: Condition, others: &[Condition]) -> usize {
        self.passing.iter().filter(|it| lacks_only(condition, others, it)).count()
    }

    /// The simplest failing trial that only just meets a condition.
    fn nearest_failure(&self, condition: Condition, trials: &[Trial]) -> usize {
        let rank = |(index, measures): &&(usize, Measures)| {
            (measures.of(condition.feature), trials[*index].case.complexity())
        };
        self.failing.iter().min_by_key(rank).expect("a condition comes from a failure").0
    }

    /// Inputs that lack only this condition: the nearest to its threshold, and one halfway down to
    /// where passing ones are known.
    fn challengers(
        &self,
        condition: Condition,
        all: &[Condition],
        pool: &[(Measures, TestCase)],
    ) -> Vec<TestCase> {
        const NEAREST: usize = 3;
        let value = |measures: &Measures| measures.of(condition.feature);
        let passed = self.passing.iter().filter(|it| lacks_only(condition, all, it)).map(value);
        let halfway = passed.max().unwrap_or(0).midpoint(condition.at_least);
        let mut lacking: Vec<_> =
            pool.iter().filter(|it| lacks_only(condition, all, &it.0)).collect();
        lacking.sort_by_key(|(measures, _)| Reverse(value(measures)));
        let lower = lacking.iter().skip(NEAREST).min_by_key(|it| value(&it.0).abs_diff(halfway));
        lacking.iter().take(NEAREST).chain(lower).map(|(_, case)| case.clone()).collect()
    }
}

fn lacks_only(condition: Condition, others: &[Condition], measures: &Measures) -> bool {
    !condition.holds(measures) && others.iter().all(|it| *it == condition || it.holds(measures))
}
