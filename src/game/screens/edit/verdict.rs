//! The panel under the board: what the search found, or how a script ends.

use bevy::prelude::*;

use super::{
    actions::EditAction,
    editor::{EditDialog, EditScreen, Editor},
    insight,
    keys::tip,
    search::SearchResult,
};
use crate::{
    ai::search::{Impossibility, Winnability},
    formats::describe_fault,
    game::{
        ui::{
            Element, Gap, Icon, Paint, TextStyle, button, column, icon, row, spacer, text, widget,
        },
        words::{count_tiles, describe_ending},
    },
    i18n::{Message, msg},
    rules::{Control, Ending, Outcome},
};

pub(super) fn verdict(editor: &Editor, screen: &EditScreen) -> Element {
    let (symbol, colour, words) = headline(editor, screen);
    let result = screen.search.result.as_ref();
    let small =
        |label, action: EditAction| button(label, action.clone()).height(26.0).tip(tip(&action));
    let has_win = screen.search.winning_run().is_some();
    let warnings =
        result.map(|result| result.warnings.len()).filter(|&count| count > 0).map(|count| {
            let warnings = button(
                msg!("edit-warnings", count = count),
                EditAction::OpenDialog(EditDialog::Warnings),
            );
            warnings.height(26.0).fill(Paint::DangerWash).text_colour(Paint::Danger)
        });
    let buttons = row(Gap::Tight)
        .flowing()
        .no_shrink()
        .child(has_win.then(|| {
            small(msg!("edit-show-route"), EditAction::ToggleRoute).highlighted(editor.shows_route)
        }))
        .child(
            screen.search.run().map(|_| small(msg!("edit-watch-button"), EditAction::WatchRoute)),
        )
        .child(has_win.then(|| small(msg!("edit-keep-button"), EditAction::KeepRoute)))
        .child(needed_turns(result).map(|turns| {
            let allow =
                button(msg!("edit-allow-turns", turns = turns), EditAction::AllowTurns(turns));
            allow.height(26.0).primary()
        }))
        .child(spacer())
        .child(warnings);
    let remarks = result.map(remarks).filter(|remarks| !remarks.is_empty());
    let words = column(Gap::Hair)
        .grow()
        .child(text(TextStyle::Strong, widget::sentence(words)).wrapping())
        .child(remarks.map(|remarks| widget::section_title(remarks).wrapping()));
    let heading =
        row(Gap::Near).text_colour(colour).align(AlignItems::Start).children([icon(symbol), words]);
    let panel = widget::panel(column(Gap::Tight)).pad(Gap::Apart, Gap::Near).least_height(112.0);
    panel.justify(JustifyContent::SpaceBetween).children([heading, buttons])
}

fn needed_turns(result: Option<&SearchResult>) -> Option<u32> {
    match result?.winnability {
        Some(Winnability::Impossible(Impossibility::TooFewTurns { needed, .. })) => {
            Some(needed?.turns)
        }
        _ => None,
    }
}

fn headline(editor: &Editor, screen: &EditScreen) -> (Icon, Paint, Message) {
    let (level, result) = (editor.level(), screen.search.result.as_ref());
    let found = result.and_then(|result| result.winnability.as_ref().zip(result.words.clone()));
    match (screen.fault, found) {
        (Some(fault), _) => (Icon::Cross, Paint::Danger, describe_fault(fault)),
        (None, Some((Winnability::Winnable(_), words))) => (Icon::Check, Paint::Good, words),
        (None, Some((Winnability::Impossible(_), words))) => (Icon::Cross, Paint::Danger, words),
        (None, Some((Winnability::Unknown(_), words))) => {
            (Icon::Help, Paint::Text, msg!("edit-unknown", verdict = words))
        }
        _ if let Some(SearchResult {
            answer: Some(Outcome { second, ending }),
            run: Some(run),
            ..
        }) = result =>
        {
            let words = match ending {
                Ending::Left if level.ends.is_none() => msg!("edit-never-ends"),
                _ => msg!(
                    "story-answer",
                    second = *second,
                    cause = describe_ending(*ending, &run.level)
                ),
            };
            (Icon::Play, Paint::Text, words)
        }
        _ if level.goal.is_some() => (Icon::Loop, Paint::Muted, msg!("edit-searching")),
        _ if level.control == Control::Scripted => (Icon::Loop, Paint::Muted, msg!("edit-running")),
        _ => (Icon::Help, Paint::Muted, msg!("edit-no-goal")),
    }
}

fn remarks(result: &SearchResult) -> String {
    let unused = count_tiles(result.unused.iter().map(|&(_, tile)| tile));
    let unused = (!unused.is_empty()).then(|| msg!("edit-unused", things = unused));
    let remarks = insight::describe_best_routes(&result.best_routes).into_iter().chain(unused);
    Vec::from_iter(remarks.map(|remark| remark.to_string())).join(" ")
}
