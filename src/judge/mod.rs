//! Tests a person's solution: runs it on many inputs, shrinks one that it fails, and names the mistake.

mod answer;
mod bench;
pub(crate) mod cases;

mod process;
mod remarks;
mod shrink;
mod solution;
mod suspects;
mod trial;

use std::{ffi::OsString, time::Duration};

use bench::Bench;
use cases::TestCase;
pub(crate) use process::OUTPUT_LIMIT;
use solution::{Solution, Trouble};
use suspects::Suspects;
pub(crate) use trial::{Reply, Trial, Verdict};

use crate::{formats::Report, i18n::Message, rules::Mistakes};

pub(crate) struct Request {
    /// A command, or one source file.
    pub words: Vec<OsString>,
    /// `None` suits the language.
    pub time_limit: Option<Duration>,
    pub seed: u64,
    pub generated: usize,
    pub own_cases: Vec<TestCase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Testing { cases: usize, time_limit: Duration },
    Shrinking,
    Diagnosing,
}

pub(crate) trait Progress: Sync {
    fn begin(&self, stage: Stage);
    /// One more run is done.
    fn advance(&self);
}

pub(crate) enum Judgement {
    /// With an excerpt of the compiler's words.
    DoesNotCompile(String),
    Ran(Box<Results>),
}

pub(crate) struct Results {
    /// Of the cases that were run, in order. A limit ends the list early.
    pub verdicts: Vec<Verdict>,
    pub time_limit: Duration,
    /// The smallest input found that fails as the first one did.
    pub failure: Option<Trial>,
    pub mistakes: Mistakes,
    /// How many answers a diagnosis had to explain.
    pub answers_seen: usize,
    pub warnings: Vec<Message>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::DoesNotCompile(_) => Verdict::CompileError,
            Self::Ran(results) => {
                results.failure.as_ref().map_or(Verdict::Accepted, Trial::verdict)
            }
        }
    }
}

pub(crate) fn judge(request: Request, progress: &dyn Progress) -> Result<Judgement, Report> {
    let solution = match Solution::prepare(&request.words, request.time_limit) {
        Ok(solution) => solution,
        Err(Trouble::DoesNotCompile(text)) => {
            return Ok(Judgement::DoesNotCompile(trial::excerpt(&text)));
        }
        Err(Trouble::Refused(report)) => return Err(report),
    };
    let mut bench = Bench::new(&solution, progress);
    let (known, mut further) = (cases::known(), cases::further(request.seed, request.generated));
    let mut warnings = solution.accidents(&known[0].text)?;
    let most = known.len() + further.len() + request.own_cases.len();
    bench.begin(Stage::Testing { cases: most, time_limit: solution.time_limit });
    bench.test(&known)?;
    if bench.trials.iter().any(Trial::has_failed) {
        // What is left to learn is whether one mistake explains large inputs too.
        further = cases::further(request.seed, request.generated / 3);
    }
    if !bench.trials.iter().any(Trial::hit_a_limit) {
        bench.test(&[further, request.own_cases].concat())?;
    }

    let verdicts = bench.trials.iter().map(Trial::verdict).collect();
    let failure = shrink(&mut bench)?;
    let mistakes =
        failure.as_ref().map(|failure| diagnose(&mut bench, failure, request.seed)).transpose()?;
    warnings.extend(remarks::about(&bench, failure.as_ref()));
    Ok(Judgement::Ran(Box::new(Results {
        verdicts,
        time_limit: solution.time_limit,
        failure,
        mistakes: mistakes.unwrap_or_default(),
        answers_seen: bench.trials.iter().filter_map(Trial::answer).count(),
        warnings,
    })))
}

fn shrink(bench: &mut Bench) -> Result<Option<Trial>, Report> {
    /// For compiled and for slow languages. Counted in runs and not in seconds, so that every machine shrinks alike.
    const BUDGETS: [usize; 2] = [600, 100];
    const LIMITS_PER_BUDGET: usize = 3;
    let Some(first) = bench.trials.iter().find(|trial| trial.has_failed()) else { return Ok(None) };
    // A wrong answer must not shrink to an input on which there is no answer at all.
    let kind = std::mem::discriminant(&first.reply);
    let fails_alike =
        |trial: &Trial| trial.has_failed() && std::mem::discriminant(&trial.reply) == kind;
    let alike = bench.trials.iter().filter(|trial| fails_alike(trial));
    let mut smallest = alike.min_by_key(|trial| trial.case.bulk()).unwrap_or(first).clone();

    bench.begin(Stage::Shrinking);
    let mut budget = BUDGETS[usize::from(bench.solution.is_slow)];
    let cost_of_a_limit = budget / LIMITS_PER_BUDGET;
    while budget > 0 {
        let mut candidates = shrink::smaller_than(&smallest.case);
        candidates.retain(|case| bench.trials.iter().all(|trial| trial.case.text != case.text));
        candidates.truncate(budget);
        let trials = bench.until(&candidates, |trial| fails_alike(trial) || trial.hit_a_limit())?;
        let Some(last) = trials.last() else { break };
        budget = budget
            .saturating_sub(trials.len() + if last.hit_a_limit() { cost_of_a_limit } else { 0 });
        if fails_alike(last) {
            smallest = last.clone();
        }
    }
    Ok(Some(smallest))
}

fn diagnose(bench: &mut Bench, failure: &Trial, seed: u64) -> Result<Mistakes, Report> {
    /// Some rules differ on one small input in a hundred, and some on none.
    const PROBES: usize = 1_500;
    const MOST_RUNS: usize = 40;
    if !bench.trials.iter().any(|trial| trial.answer().is_some() && trial.has_failed()) {
        return Ok(Mistakes::default());
    }
    bench.begin(Stage::Diagnosing);
    let mut suspects = Suspects::all();
    bench.trials.iter().for_each(|trial| suspects.confront(trial));
    let mut probes = cases::probes(seed).take(PROBES);
    for _ in 0..MOST_RUNS {
        let probe = if suspects.is_settled() {
            None
        } else {
            probes.find_map(|case| suspects.telling(case))
        };
        let Some(probe) = probe else { break };
        let trial = &bench.until(&[probe], |_| true)?[0];
        suspects.confront(trial);
        if trial.hit_a_limit() {
            break;
        }
    }
    Ok(suspects.culprit(failure))
}
