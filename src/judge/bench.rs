//! Runs cases on every core, with results that do not depend on how many there are.

use std::{
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
};

use super::{
    Progress, Stage,
    answer::{self, Position},
    cases::{self, TestCase},
    process::{Exit, Finished},
    solution::Solution,
    trial::{Trial, excerpt},
};
use crate::formats::Report;

pub(super) struct Bench<'a> {
    pub solution: &'a Solution,
    pub position: Position,
    /// Every run so far, in an order that the seed decides.
    pub trials: Vec<Trial>,
    progress: &'a dyn Progress,
    /// The runs of [`test`](Self::test), which are read again whenever more of them show where the answer sits.
    tested: Vec<(TestCase, Finished)>,
}

impl<'a> Bench<'a> {
    pub fn new(solution: &'a Solution, progress: &'a dyn Progress) -> Self {
        Self {
            solution,
            position: Position::default(),
            trials: Vec::new(),
            progress,
            tested: Vec::new(),
        }
    }
    /// Runs all the cases, unless one reaches a limit. Their outputs tell where the answer sits, in later ones too.
    pub fn test(&mut self, cases: &[TestCase]) -> Result<(), Report> {
        let is_cut_off = |run: &Finished| !matches!(run.exit, Exit::Ended(_));
        let mut runs: Vec<Finished> = Vec::new();
        while runs.len() < cases.len() && !runs.last().is_some_and(is_cut_off) {
            runs.extend(self.in_order(&cases[runs.len()..], |_, finished| finished, is_cut_off)?);
            // A time-out may be the fault of a busy machine, so it must repeat in a run on its own.
            if runs.pop_if(|run| run.exit == Exit::TimedOut).is_some() {
                runs.push(self.run(&cases[runs.len()])?);
            }
        }
        self.tested.extend(cases.iter().cloned().zip(runs));
        let ended = self.tested.iter().filter(|(_, finished)| finished.succeeded());
        let outputs: Vec<_> =
            ended.map(|(case, finished)| (case, finished.output.as_str())).collect();
        self.position = Position::locate(&outputs, &cases::samples());
        self.trials = self
            .tested
            .iter()
            .map(|(case, finished)| Trial::new(case, finished, &self.position))
            .collect();
        Ok(())
    }

    /// Runs cases up to the first whose trial `is_wanted`, and returns the trials of them all.
    pub fn until(
        &mut self,
        cases: &[TestCase],
        is_wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<&[Trial], Report> {
        let trials = self.in_order(
            cases,
            |case, finished| Trial::new(case, &finished, &self.position),
            is_wanted,
        )?;
        let first = self.trials.len();
        self.trials.extend(trials);
        Ok(&self.trials[first..])
    }

    pub fn begin(&self, stage: Stage) {
        self.progress.begin(stage);
    }

    fn run(&self, case: &TestCase) -> Result<Finished, Report> {
        let Finished { exit, output, errors } = self.solution.run(&case.text)?;
        Ok(Finished { exit, output: answer::condensed(&output), errors: excerpt(&errors) })
    }

    /// What one core would get by running the cases in order, up to and with the first that `is_last`.
    fn in_order<T: Send>(
        &self,
        cases: &[TestCase],
        keep: impl Fn(&TestCase, Finished) -> T + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>, Report> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            let run = |index: usize| {
                let run = self.run(&cases[index]).map(|finished| keep(&cases[index], finished));
                if run.as_ref().map_or(true, &is_last) {
                    end.fetch_min(index + 1, SeqCst);
                }
                self.progress.advance();
                (index, run)
            };
            indices.take_while(|&index| index < end.load(SeqCst)).map(run).collect::<Vec<_>>()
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
