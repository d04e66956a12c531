//! What a solution did with one input.

use std::process::ExitStatus;

use super::{
    answer::{self, Position},
    cases::TestCase,
    process::{Exit, Finished},
};
use crate::i18n::{printable, shortened};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "TLE")]
    TimeLimitExceeded,
    #[serde(rename = "OLE")]
    OutputLimitExceeded,
    #[serde(rename = "CE")]
    CompileError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(i64),
    /// An excerpt of an output in which no answer was found.
    Unreadable(String),
    /// With an excerpt of its standard error.
    Crashed(ExitStatus, String),
    TimedOut,
    Flooded,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub case: TestCase,
    pub reply: Reply,
    /// Whether it printed more than an answer.
    pub(super) is_cluttered: bool,
}

impl Trial {
    pub(super) fn new(case: &TestCase, finished: &Finished, position: &Position) -> Self {
        let Finished { exit, output, errors } = finished;
        let reply = match *exit {
            Exit::TimedOut => Reply::TimedOut,
            Exit::Flooded => Reply::Flooded,
            Exit::Ended(status) if !status.success() => Reply::Crashed(status, errors.clone()),
            Exit::Ended(_) => position
                .read(output)
                .map_or_else(|| Reply::Unreadable(excerpt(output)), Reply::Answer),
        };
        Self {
            case: case.clone(),
            reply,
            is_cluttered: finished.succeeded() && answer::is_cluttered(output),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.reply {
            Reply::Answer(answer) if answer == i64::from(self.case.answer) => Verdict::Accepted,
            Reply::Answer(_) | Reply::Unreadable(_) => Verdict::WrongAnswer,
            Reply::Crashed(..) => Verdict::RuntimeError,
            Reply::TimedOut => Verdict::TimeLimitExceeded,
            Reply::Flooded => Verdict::OutputLimitExceeded,
        }
    }

    pub fn answer(&self) -> Option<i64> {
        if let Reply::Answer(answer) = self.reply { Some(answer) } else { None }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    pub(super) fn hit_a_limit(&self) -> bool {
        matches!(self.reply, Reply::TimedOut | Reply::Flooded)
    }
}

/// The start and the end of a program's text, fit for a terminal. Compilers put the news first, and Python last.
pub(super) fn excerpt(text: &str) -> String {
    const LINES_AT_EACH_END: usize = 12;
    let lines: Vec<_> = text.trim_end().lines().collect();
    let shown =
        match lines.len().checked_sub(LINES_AT_EACH_END).filter(|&tail| tail > LINES_AT_EACH_END) {
            Some(tail) => [&lines[..LINES_AT_EACH_END], &["..."], &lines[tail..]].concat(),
            None => lines,
        };
    shown.into_iter().map(|line| printable(&shortened(line, 240))).collect::<Vec<_>>().join("\n")
}
