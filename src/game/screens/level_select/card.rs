//! A level's card in the list.

use bevy::prelude::*;

use super::thumbnail::thumbnail;
use crate::{
    game::ui::{Element, Gap, Paint, TextStyle, column, row, spacer, text, widget},
    i18n::{Language, msg, printable, shortened},
    rules::{Control, Level},
};

pub(super) const CARD: Vec2 = Vec2::new(244.0, 222.0);

pub(super) fn card(level: &Level, number: Option<usize>, corner: Element) -> Element {
    let kind = if matches!(level.control, Control::Plan { .. }) {
        msg!("choice-plan")
    } else {
        msg!("choice-live")
    };
    let name = printable(&shortened(level.name_in(Language::current().code()), 21));
    blank_card().children([
        thumbnail(level, Vec2::new(216.0, 140.0)),
        card_title(number.map_or(name.clone(), |number| format!("{number}  {name}"))),
        row(Gap::None).see_through().children([
            text(TextStyle::Small, kind).text_colour(Paint::Muted),
            spacer(),
            corner,
        ]),
    ])
}

pub(super) fn blank_card() -> Element {
    widget::panel(column(Gap::Tight)).size(CARD.x, CARD.y)
}

pub(super) fn card_title(title: String) -> Element {
    row(Gap::None).see_through().no_shrink().clipped().child(text(TextStyle::Heading, title))
}
