//! What is known of a wrong solution, shown beside the right run.

use std::sync::Arc;

use super::actions::Action;
use crate::{
    formats::{Report, judge_text, mistake},
    game::{
        Run, Speed,
        screens::playback::Playback,
        ui::{Element, Gap, Paint, TextStyle, button, column, row, spacer, text, widget},
    },
    i18n::msg,
    rules::{Ghost, MAX_SECONDS, Mistakes, Second},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Suspicion {
    printed: Option<i64>,
    pub(super) ghost: Option<Arc<Ghost>>,
}

impl Suspicion {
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
    pub(super) fn moved_to(&self, run: &Run) -> Self {
        let mistakes = self.ghost.as_ref().map(|ghost| ghost.mistakes()).unwrap_or_default();
        Self::new(run, mistakes, None).unwrap_or_default()
    }

    pub(super) fn playback(&self, run: Run, speed: Speed) -> Playback {
        let ghost = self.ghost.as_deref();
        let answer = self.printed.or(ghost.map(|ghost| ghost.answer().into()));
        Playback::beside(run, speed, ghost.map(|ghost| ghost.timeline.outcome().second), answer)
    }

    /// Where the ghost first differs, or else the second that was printed.
    pub fn telling_second(&self, run: &Run) -> Option<Second> {
        match &self.ghost {
            Some(ghost) => ghost.parting,
            None => {
                self.printed.map(|printed| printed.clamp(0, run.last_second().into()) as Second)
            }
        }
    }

    pub(super) fn banner(&self, run: &Run) -> Option<Element> {
        let answer = run.last_second();
        let (title, outcome, words, label) = match (&self.ghost, self.printed) {
            (Some(ghost), _) => (
                msg!("ghost-title", ids = ghost.mistakes().ids().join(" + ")),
                (ghost.answer() != answer)
                    .then(|| msg!("ghost-answers", printed = ghost.answer(), answer = answer)),
                ghost
                    .mistakes()
                    .iter()
                    .map(|it| mistake::explain(it).to_string())
                    .collect::<Vec<_>>()
                    .join(" "),
                ghost.parting.map_or(msg!("ghost-never-parts"), |second| {
                    msg!("ghost-parts", second = second)
                }),
            ),
            (None, Some(printed)) => {
                let words = match printed.cmp(&answer.into()) {
                    std::cmp::Ordering::Less => msg!("printed-early", answer = answer),
                    std::cmp::Ordering::Equal => msg!("printed-right"),
                    std::cmp::Ordering::Greater => msg!("printed-late", answer = answer),
                };
                (
                    msg!("printed-title", printed = printed.to_string()),
                    None,
                    words.to_string(),
                    msg!("printed-go-to"),
                )
            }
            (None, None) => return None,
        };
        let jump = match self.telling_second(run) {
            Some(_) => button(label, Action::GoToDifference).height(28.0).fill(Paint::Panel),
            None => text(TextStyle::Small, label).ink(Paint::Muted),
        };
        let swatch = row(Gap::None)
            .size(14.0, 14.0)
            .rounded(Gap::Wide)
            .fill(Paint::Ghost)
            .outlined(Paint::OnGhost);
        let heading = row(Gap::Near)
            .style(|node| node.flex_wrap = bevy::ui::FlexWrap::Wrap)
            .children([swatch, text(TextStyle::Strong, title)])
            .child(outcome.map(|outcome| text(TextStyle::Body, outcome).ink(Paint::Muted)))
            .children([spacer(), jump]);
        Some(
            widget::well(column(Gap::Tight))
                .rigid()
                .children([heading, text(TextStyle::Body, words).wrapping()]),
        )
    }
}
