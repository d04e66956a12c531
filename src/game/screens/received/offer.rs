//! The part of the panel that depends on what the code is to My levels.

use std::path::Path;

use bevy::prelude::*;

use super::actions::ReceivedAction;
use crate::{
    game::{
        input::Action,
        ui::{Element, Icon, Paint, button, icon},
    },
    i18n::{Message, msg},
};

pub(super) struct Offer {
    pub summary: Message,
    pub details: Option<Element>,
    /// The first is the main one.
    pub buttons: Vec<Element>,
}

/// Tells a button from the one that stood in its place, so that the focus does not pass to it.
#[derive(Component, PartialEq)]
struct ButtonLabel(Message);

pub(super) fn choice(label: Message, action: impl Action) -> Element {
    button(&label, action).large().focusable().tag(ButtonLabel(label))
}

pub(super) fn in_own_levels(entry: &Path) -> Element {
    let show = choice(msg!("received-added"), ReceivedAction::ShowInOwnLevels(entry.to_owned()));
    // It takes the focus over from the button that has just added the code.
    show.child(icon(Icon::Check).text_colour(Paint::Good)).tag(ButtonLabel(msg!("share-add")))
}
