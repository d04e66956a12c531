//! A source of any format, with the levels that were read from it.

use super::{Problem, Report, Source, Span};
use crate::{
    i18n::{Message, msg},
    rules::{Endless, Level, MAX_SECONDS, Outcome, Stepper, Timeline},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Judge,
    Ron,
    Code,
}

/// What a pack says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackLabel {
    pub title: String,
    pub author: Option<String>,
    pub identity: Option<PackIdentity>,
}

/// What tells a pack from others of its title, and one of its versions from the next. Anyone can
/// write any identity into a code, so it is a claim and no proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackIdentity {
    pub id: String,
    pub revision: u32,
}

/// One level of a document.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub level: Level,
    pub warnings: Vec<Problem>,
    /// Where a message about the whole case points.
    pub(super) span: Span,
}

impl Case {
    /// The warning for a level that its player could never win.
    pub fn missing_goal(&self) -> Option<Problem> {
        if !self.level.lacks_goal() {
            return None;
        }
        let has_exit = self.level.board.has_exit();
        let message = if has_exit { msg!("goal-missing-exit") } else { msg!("goal-missing") };
        Some(Problem::at(self.span.clone(), message))
    }

    pub fn outcome(&self) -> Result<Outcome, Problem> {
        Stepper::outcome(&self.level).map_err(|Endless| self.run_too_long())
    }

    pub fn timeline(&self) -> Result<Timeline, Problem> {
        Timeline::new(&self.level).map_err(|Endless| self.run_too_long())
    }

    fn run_too_long(&self) -> Problem {
        let hint = match self.level.goal {
            Some(_) => msg!("run-misses-goal-hint"),
            None if self.level.rivals.is_empty() => msg!("run-too-long-hint"),
            None => msg!("run-too-long-rivals-hint"),
        };
        Problem::at(self.span.clone(), msg!("run-too-long", limit = MAX_SECONDS)).hint(hint)
    }
}

#[derive(Debug)]
pub(crate) struct Document {
    pub source: Source,
    pub format: Format,
    /// There is at least one case. A broken one keeps its place, so that case numbers hold.
    pub cases: Vec<Result<Case, Problem>>,
    /// The pack's label, if the source is a share code that holds a pack.
    pub pack: Option<PackLabel>,
    /// The sender's name, if a share code holds a game that they played. It is empty if they gave none.
    pub player: Option<String>,
}

impl Document {
    pub(super) fn new(source: Source, format: Format, cases: Vec<Result<Case, Problem>>) -> Self {
        Self { source, format, cases, pack: None, player: None }
    }

    /// The case with this number, counted from 1.
    pub fn case(&self, number: usize) -> Result<&Case, Report> {
        match number.checked_sub(1).and_then(|index| self.cases.get(index)) {
            Some(case) => case.as_ref().map_err(|problem| self.source.report(problem)),
            None => Err(Report::about(
                &self.source.name,
                msg!("no-such-case", number = number, cases = self.cases.len()),
            )),
        }
    }

    /// One case's warnings, without their places.
    pub fn warnings(&self, number: usize) -> Vec<Message> {
        let warnings = self.case(number).into_iter().flat_map(|case| &case.warnings);
        warnings.map(|warning| warning.message().clone()).collect()
    }

    /// Every case, or the error of the first broken one.
    pub fn all_cases(&self) -> Result<Vec<&Case>, Report> {
        (1..=self.cases.len()).map(|number| self.case(number)).collect()
    }

    /// Every level, named, or the error of the first broken case.
    pub fn levels(&self) -> Result<Vec<Level>, Report> {
        (1..=self.cases.len()).map(|number| self.named_level(number)).collect()
    }

    /// A case's level. Judge text names nothing, so its levels are named after the file.
    pub fn named_level(&self, number: usize) -> Result<Level, Report> {
        let level = self.case(number)?.level.clone();
        let file = std::path::Path::new(&self.source.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        Ok(match (self.format, self.cases.len()) {
            (Format::Ron | Format::Code, _) => level,
            (Format::Judge, 1) => level.with_name(file.into_owned()),
            (Format::Judge, _) => {
                level.with_name(msg!("case-name", file = &*file, number = number).to_string())
            }
        })
    }
}
