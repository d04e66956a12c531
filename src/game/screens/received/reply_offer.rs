//! What is shown and offered for a solution to one of the user's own levels.

use bevy::prelude::*;

use super::{
    actions::ReceivedAction,
    contents::OpenCode,
    offer::{Offer, choice},
    reply::{Reply, Solution},
    state::Received,
};
use crate::{
    game::{
        session::adding::AddToOwnLevels,
        ui::{Element, Gap, Paint, TextStyle, column, row, text, widget},
        words::describe_cost,
    },
    i18n::{Message, msg, printable, shortened},
};

pub(super) fn offer(received: &Received, reply: &Reply, player: Option<&str>) -> Offer {
    let control = reply.theirs.run.level.control;
    let cost = describe_cost(reply.theirs.win.cost(control), control);
    let summary = match player {
        Some(name) => msg!("reply-named", name = shortened(name, 40), cost = cost.clone()),
        None => msg!("reply-unnamed", cost = cost.clone()),
    };
    let solver = player
        .map_or(msg!("reply-their-route").to_string(), |name| shortened(&printable(name), 14));
    let figures = |solution: &Solution| {
        msg!("reply-figures", moves = solution.win.seconds, turns = solution.win.route.len())
    };
    let swatch = |colour, thickness| {
        let line = row(Gap::None).size(16.0, thickness).rounded(Gap::Tight).fill(colour);
        reply.shows_routes.then_some(line)
    };
    let par = match reply.level.par {
        Some(par) => describe_cost(par, reply.level.control),
        None => msg!("choice-no-goal"),
    };
    let table = column(Gap::Tight)
        .child(table_line(swatch(Paint::Text, 3.0), solver, figures(&reply.theirs)))
        .child(reply.authors.as_ref().map(|own| {
            table_line(swatch(Paint::Star, 8.0), msg!("reply-your-route"), figures(own))
        }))
        .child(table_line(None, msg!("property-par"), par));

    // The proof is about the level that was solved, and says nothing of a later version.
    let is_best = !reply.is_of_other_version
        && received.challenge.as_ref().is_some_and(|challenge| challenge.is_proven_best());
    let remarks = reply.remarks.iter().cloned().chain(is_best.then(|| msg!("reply-best")));
    let remarks = Vec::from_iter(remarks.map(|remark| remark.to_string())).join(" ");
    let details = column(Gap::Near)
        .child(widget::inset(table))
        .child((!remarks.is_empty()).then(|| text(TextStyle::Body, remarks).wrapping()));

    let par_label = if reply.is_par_taken {
        msg!("reply-undo-par")
    } else {
        msg!("reply-take-par", cost = cost)
    };
    let buttons = [
        Some(choice(msg!("reply-watch"), OpenCode::Watch)),
        reply.other_par.is_some().then(|| choice(par_label, ReceivedAction::SwapPar)),
        Some(
            choice(msg!("edit-show-route"), ReceivedAction::ToggleRoutes)
                .highlighted(reply.shows_routes),
        ),
        Some(choice(msg!("own-edit"), ReceivedAction::EditOwnLevel)),
        Some(choice(msg!("classic-play"), OpenCode::Play)),
        reply
            .is_of_other_version
            .then(|| choice(msg!("share-add"), AddToOwnLevels(received.code.clone()))),
    ];
    Offer { summary, details: Some(details), buttons: buttons.into_iter().flatten().collect() }
}

fn table_line(swatch: Option<Element>, name: impl ToString, value: Message) -> Element {
    let name = row(Gap::Tight).child(text(TextStyle::Strong, name)).child(swatch);
    row(Gap::Tight)
        .flowing()
        .justify(JustifyContent::SpaceBetween)
        .children([name, text(TextStyle::Body, value)])
}
