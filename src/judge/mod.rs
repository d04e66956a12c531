//! Tests a person's solution: runs it on many inputs, shrinks one that it fails, and names the
//! mistake.

mod answer;
mod candidates;
pub(crate) mod cases;
mod diagnosis;
mod process;
mod runner;
mod shrink;
mod solution;
mod trial;
mod warnings;

use std::{ffi::OsString, time::Duration};

use cases::TestCase;
pub(crate) use process::OUTPUT_LIMIT;
use runner::CaseRunner;
use solution::{PrepareError, Solution};
pub(crate) use trial::{JudgeVerdict, Reply, Trial};

use crate::{formats::Report, i18n::Message, rules::Mistakes};

pub(crate) struct JudgeRequest {
    /// A command, or one source file.
    pub words: Vec<OsString>,
    /// `None` suits the language.
    pub time_limit: Option<Duration>,
    pub seed: u64,
    pub generated: usize,
    pub own_cases: Vec<TestCase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JudgeStage {
    Testing { cases: usize, time_limit: Duration },
    Shrinking,
    Diagnosing,
}

pub(crate) trait JudgeProgress: Sync {
    fn begin(&self, stage: JudgeStage);
    /// One more run is done.
    fn advance(&self);
}

pub(crate) enum Judgement {
    /// With an excerpt of the compiler's words.
    DoesNotCompile(String),
    Ran(Box<JudgeResults>),
}

pub(crate) struct JudgeResults {
    /// Of the cases that were run, in order. A limit ends the list early.
    pub verdicts: Vec<JudgeVerdict>,
    pub time_limit: Duration,
    /// The smallest input found that fails as the first one did.
    pub failure: Option<Trial>,
    pub mistakes: Mistakes,
    /// How many answers a diagnosis had to explain.
    pub answers_seen: usize,
    pub warnings: Vec<Message>,
}

impl Judgement {
    pub fn verdict(&self) -> JudgeVerdict {
        match self {
            Self::DoesNotCompile(_) => JudgeVerdict::CompileError,
            Self::Ran(results) => {
                results.failure.as_ref().map_or(JudgeVerdict::Accepted, Trial::verdict)
            }
        }
    }
}

pub(crate) fn judge(
    request: JudgeRequest,
    progress: &dyn JudgeProgress,
) -> Result<Judgement, Report> {
    let solution = match Solution::prepare(&request.words, request.time_limit) {
        Ok(solution) => solution,
        Err(PrepareError::DoesNotCompile(text)) => {
            return Ok(Judgement::DoesNotCompile(trial::excerpt(&text)));
        }
        Err(PrepareError::Refused(report)) => return Err(report),
    };
    let mut runner = CaseRunner::new(&solution, progress);
    let known = cases::known();
    let mut larger = cases::larger(request.seed, request.generated);
    let mut warnings = solution.submission_warnings(&known[0].text)?;
    let most = known.len() + larger.len() + request.own_cases.len();
    runner.begin(JudgeStage::Testing { cases: most, time_limit: solution.time_limit });
    runner.test(&known)?;
    if runner.trials.iter().any(Trial::has_failed) {
        // What is left to learn is whether one mistake explains large inputs too.
        larger = cases::larger(request.seed, request.generated / 3);
    }
    if !runner.trials.iter().any(Trial::hit_a_limit) {
        runner.test(&[larger, request.own_cases].concat())?;
    }

    let verdicts = runner.trials.iter().map(Trial::verdict).collect();
    let failure = shrink::smallest_failure(&mut runner)?;
    let mistakes = match &failure {
        Some(failure) => diagnosis::diagnose(&mut runner, failure, request.seed)?,
        None => Mistakes::default(),
    };
    warnings.extend(warnings::about(&runner, failure.as_ref()));
    Ok(Judgement::Ran(Box::new(JudgeResults {
        verdicts,
        time_limit: solution.time_limit,
        failure,
        mistakes,
        answers_seen: runner.trials.iter().filter_map(Trial::answer).count(),
        warnings,
    })))
}
