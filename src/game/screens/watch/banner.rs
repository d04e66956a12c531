//! The line below the board that says what a wrong solution does differently.

use super::actions::WatchAction;
use crate::{
    formats::mistake,
    game::{
        Run,
        screens::shared::wrong_solution::WrongSolution,
        ui::{Element, Gap, Paint, TextStyle, button, column, row, spacer, text, widget},
    },
    i18n::msg,
};

pub(super) fn banner(solution: &WrongSolution, run: &Run) -> Option<Element> {
    let answer = run.last_second();
    let (title, outcome, words, label) = match (&solution.ghost, solution.printed) {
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
            ghost
                .first_difference
                .map_or(msg!("ghost-never-parts"), |second| msg!("ghost-parts", second = second)),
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
    let jump = match solution.first_difference(run) {
        Some(_) => button(label, WatchAction::GoToDifference).height(28.0).fill(Paint::Panel),
        None => text(TextStyle::Small, label).text_colour(Paint::Muted),
    };
    let swatch = row(Gap::None)
        .size(14.0, 14.0)
        .rounded(Gap::Wide)
        .fill(Paint::Ghost)
        .outlined(Paint::OnGhost);
    let heading = row(Gap::Near)
        .style(|node| node.flex_wrap = bevy::ui::FlexWrap::Wrap)
        .children([swatch, text(TextStyle::Strong, title)])
        .child(outcome.map(|outcome| text(TextStyle::Body, outcome).text_colour(Paint::Muted)))
        .children([spacer(), jump]);
    Some(
        widget::inset(column(Gap::Tight))
            .no_shrink()
            .children([heading, text(TextStyle::Body, words).wrapping()]),
    )
}
