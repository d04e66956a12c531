//! What the screen shows, and where.

use bevy::prelude::*;

use super::{
    in_hand::InHand,
    offer::{Offer, choice, in_own_levels},
    pack_offer, reply_offer,
    state::Received,
};
use crate::{
    game::{
        session::{
            adding::{AddToOwnLevels, LastAdded},
            menu,
        },
        ui::{
            Element, Gap, Paint, Show, TextStyle, UiLayer, Viewport, column, row, scrolling, text,
            widget,
        },
        view::BoardArea,
    },
    i18n::{msg, printable, shortened},
};

pub(super) fn describe(
    mut commands: Commands,
    received: Res<Received>,
    last_added: Res<LastAdded>,
    viewport: Res<Viewport>,
) {
    let added_at = last_added.place_of(&received.code);
    let player = received.code.player.as_deref().filter(|name| !name.trim().is_empty());
    let offer = match (&received.in_hand, added_at) {
        (InHand::Pack { held, can_undo }, None) => {
            pack_offer::offer(&received, held, *can_undo, false)
        }
        (InHand::Pack { held, can_undo }, Some(folder))
            if held.folder == *folder && received.finding.is_none() =>
        {
            pack_offer::offer(&received, held, *can_undo, true)
        }
        (InHand::Reply(reply), None) => reply_offer::offer(&received, reply, player),
        (InHand::Level(entry), _) | (_, Some(entry)) => {
            plain_offer(&received, in_own_levels(entry), player)
        }
        (InHand::Nothing, None) => plain_offer(
            &received,
            choice(msg!("share-add"), AddToOwnLevels(received.code.clone())),
            player,
        ),
    };

    let words = |words: &str| shortened(&printable(words), 60);
    let author = received.contents.author.as_ref().map(|author| {
        text(TextStyle::Body, msg!("received-by", author = words(author)))
            .text_colour(Paint::Muted)
            .wrapping()
    });
    let title = text(TextStyle::Title, words(&received.contents.title)).wrapping();
    let mut buttons = offer.buttons.into_iter();
    let first = buttons.next().map(|first| first.primary().focused_first());
    let others = row(Gap::Near).flowing().children(buttons.map(Element::stretch));
    let content = column(Gap::Apart)
        .child(column(Gap::Hair).child(title).child(author))
        .child(text(TextStyle::Strong, offer.summary).wrapping())
        .child(offer.details)
        .child(column(Gap::Near).child(first).child(others));
    let panel = widget::panel(column(Gap::None)).child(scrolling(content));
    let content = viewport.panel_and_board(panel, 340.0, column(Gap::None).tag(BoardArea));
    commands.show(UiLayer::Screen, widget::page(menu::top_bar(msg!("received"))).child(content));
}

/// `keep` is the button that adds the code to My levels, or leads to it there.
fn plain_offer(received: &Received, keep: Element, player: Option<&str>) -> Offer {
    let contents = &received.contents;
    let mut buttons = Vec::from_iter(
        contents.choices.iter().map(|(label, action)| choice(label.clone(), *action)),
    );
    buttons.insert(1, keep);
    let played_by = |name| {
        text(TextStyle::Body, msg!("received-player", name = shortened(name, 40))).wrapping()
    };
    Offer {
        summary: received
            .challenge
            .as_ref()
            .map_or(contents.summary.clone(), |challenge| challenge.words()),
        details: player.map(played_by),
        buttons,
    }
}
