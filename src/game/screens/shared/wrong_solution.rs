//! What is known of a wrong solution, shown beside the right run.

use std::sync::Arc;

use super::playback::Playback;
use crate::{
    formats::{Report, judge_text},
    game::{Run, Speed},
    i18n::msg,
    rules::{Ghost, MAX_SECONDS, Mistakes, Second},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct WrongSolution {
    pub printed: Option<i64>,
    pub ghost: Option<Arc<Ghost>>,
}

impl WrongSolution {
    pub fn new(run: &Run, mistakes: Mistakes, printed: Option<i64>) -> Result<Self, Report> {
        if mistakes.is_empty() {
            return Ok(Self { printed, ghost: None });
        }
        judge_text::write(&run.level)
            .map_err(|reason| msg!("ghost-needs-judge-input", reason = reason))?;
        let ghost = Ghost::new(&run.level, &run.timeline, mistakes, printed);
        Ok(Self {
            printed,
            ghost: Some(Arc::new(ghost.map_err(|_| msg!("run-too-long", limit = MAX_SECONDS))?)),
        })
    }

    /// The same mistakes on a changed input, for which nothing was printed.
    pub fn moved_to(&self, run: &Run) -> Self {
        let mistakes = self.ghost.as_ref().map(|ghost| ghost.mistakes()).unwrap_or_default();
        Self::new(run, mistakes, None).unwrap_or_default()
    }

    pub fn playback(&self, run: Run, speed: Speed) -> Playback {
        let ghost = self.ghost.as_deref();
        let answer = self.printed.or(ghost.map(|ghost| ghost.answer().into()));
        Playback::beside(run, speed, ghost.map(|ghost| ghost.timeline.outcome().second), answer)
    }

    /// Where the ghost first differs, or else the second that was printed.
    pub fn first_difference(&self, run: &Run) -> Option<Second> {
        match &self.ghost {
            Some(ghost) => ghost.first_difference,
            None => {
                self.printed.map(|printed| printed.clamp(0, run.last_second().into()) as Second)
            }
        }
    }
}
