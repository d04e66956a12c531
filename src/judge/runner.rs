//! Runs cases on every core, with results that do not depend on how many there are.

use std::{
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
};

use super::{
    JudgeProgress, JudgeStage,
    answer::{self, AnswerLocation},
    cases::{self, TestCase},
    process::{ProcessExit, ProcessResult},
    solution::Solution,
    trial::{Trial, excerpt},
};
use crate::formats::Report;

pub(super) struct CaseRunner<'a> {
    pub solution: &'a Solution,
    pub location: AnswerLocation,
    /// Every run so far, in an order that the seed decides.
    pub trials: Vec<Trial>,
    progress: &'a dyn JudgeProgress,
    /// The runs of [`test`](Self::test), which are read again whenever more of them show where the
    /// answer sits.
    tested: Vec<(TestCase, ProcessResult)>,
}

impl<'a> CaseRunner<'a> {
    pub fn new(solution: &'a Solution, progress: &'a dyn JudgeProgress) -> Self {
        Self {
            solution,
            location: AnswerLocation::default(),
            trials: Vec::new(),
            progress,
            tested: Vec::new(),
        }
    }

    /// Runs all the cases, unless one reaches a limit. Their outputs tell where the answer sits, in
    /// later ones too.
    pub fn test(&mut self, cases: &[TestCase]) -> Result<(), Report> {
        let is_cut_off = |run: &ProcessResult| !matches!(run.exit, ProcessExit::Ended(_));
        let mut runs: Vec<ProcessResult> = Vec::new();
        while runs.len() < cases.len() && !runs.last().is_some_and(is_cut_off) {
            runs.extend(self.run_in_parallel(
                &cases[runs.len()..],
                |_, result| result,
                is_cut_off,
            )?);
            // A time-out may be the fault of a busy machine, so it must repeat in a run on its own.
            if runs.pop_if(|run| run.exit == ProcessExit::TimedOut).is_some() {
                runs.push(self.run(&cases[runs.len()])?);
            }
        }
        self.tested.extend(cases.iter().cloned().zip(runs));
        let ended = self.tested.iter().filter(|(_, result)| result.succeeded());
        let outputs: Vec<_> = ended.map(|(case, result)| (case, result.output.as_str())).collect();
        self.location = AnswerLocation::find(&outputs, &cases::samples());
        self.trials = self
            .tested
            .iter()
            .map(|(case, result)| Trial::new(case, result, &self.location))
            .collect();
        Ok(())
    }

    /// Runs cases up to the first whose trial `is_wanted`, and returns the trials of them all.
    pub fn run_until(
        &mut self,
        cases: &[TestCase],
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<&[Trial], Report> {
        let trials = self.run_in_parallel(
            cases,
            |case, result| Trial::new(case, &result, &self.location),
            is_wanted,
        )?;
        let first = self.trials.len();
        self.trials.extend(trials);
        Ok(&self.trials[first..])
    }

    pub fn begin(&self, stage: JudgeStage) {
        self.progress.begin(stage);
    }

    fn run(&self, case: &TestCase) -> Result<ProcessResult, Report> {
        let ProcessResult { exit, output, errors } = self.solution.run(&case.text)?;
        Ok(ProcessResult { exit, output: answer::condensed(&output), errors: excerpt(&errors) })
    }

    /// What one core would get by running the cases in order, up to and with the first that
    /// `is_last`.
    fn run_in_parallel<T: Send>(
        &self,
        cases: &[TestCase],
        keep: impl Fn(&TestCase, ProcessResult) -> T + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>, Report> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(cases.len());
        let work = || {
            let mut runs = Vec::new();
            loop {
                let index = next.fetch_add(1, SeqCst);
                if index >= end.load(SeqCst) {
                    return runs;
                }
                let run = self.run(&cases[index]).map(|result| keep(&cases[index], result));
                if run.as_ref().map_or(true, &is_last) {
                    end.fetch_min(index + 1, SeqCst);
                }
                self.progress.advance();
                runs.push((index, run));
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from).min(cases.len());
        let mut runs: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        runs.sort_by_key(|(index, _)| *index);
        runs.into_iter().take(end.into_inner()).map(|(_, run)| run).collect()
    }
}
