//! A level's card in the list.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        ui::{Element, Gap, Paint, Scenery, TextStyle, column, row, spacer, text, widget},
        view::Thumbnail,
    },
    i18n::{Language, msg, printable, shortened},
    rules::{Control, Level},
};

pub(super) const CARD: Vec2 = Vec2::new(244.0, 222.0);

pub(super) fn card(
    level: &Arc<Level>,
    scenery: Scenery,
    number: Option<usize>,
    corner: Element,
) -> Element {
    let kind = if matches!(level.control, Control::Plan { .. }) {
        msg!("choice-plan")
    } else {
        msg!("choice-live")
    };
    let name = printable(&shortened(level.name_in(Language::current().code()), 21));
    blank_card().children([
        Thumbnail { level: level.clone(), scenery, skin: None, size: Vec2::new(218.0, 148.0) }
            .into(),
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
