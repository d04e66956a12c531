//! The tools above the board, and a line of advice on the one in hand.

use std::mem::discriminant;

use bevy::prelude::*;

use super::{
    EditScreen, Editor,
    actions::{EditAction, element_shortcuts, tool_shortcuts},
    painting::Tool,
};
use crate::{
    game::{
        input::Shortcut,
        ui::{Element, Gap, Icon, Paint, TextStyle, column, icon, row, text, widget},
    },
    i18n::{Message, msg},
    rules::{MAX_SNAKES, Tile},
};

pub(super) fn tools(editor: &Editor, screen: &EditScreen) -> Element {
    let line = |shortcuts: [Shortcut<EditAction>; 6]| {
        row(Gap::Hair).children(shortcuts.into_iter().filter_map(|it| tool_button(it, editor.tool)))
    };
    let advice = text(TextStyle::Small, advice(editor, screen)).text_colour(Paint::Muted);
    let lines = [line(tool_shortcuts()), line(element_shortcuts()), advice];
    column(Gap::Hair).no_shrink().align(AlignItems::Center).children(lines)
}

fn tool_button(shortcut: Shortcut<EditAction>, held: Tool) -> Option<Element> {
    let EditAction::Pick(tool) = shortcut.action else { return None };
    let is_held = match (tool, held) {
        (Tool::Element(own), Tool::Element(held)) => discriminant(&own) == discriminant(&held),
        _ => tool == held,
    };
    let shown = if is_held { held } else { tool };
    let symbol = match shown {
        Tool::Wall => Icon::Wall,
        Tool::Apple => Icon::Apple,
        Tool::Portal => Icon::Portal,
        Tool::Start => Icon::Snake,
        Tool::Erase => Icon::Eraser,
        Tool::Rival => Icon::Rivals,
        Tool::Element(tile) => widget::element_icon(tile)?.0,
    };
    let mut symbol = row(Gap::None).see_through().child(icon(symbol).size(16.0, 16.0));
    if is_held && let Tool::Element(Tile::Key(lock) | Tile::Door(lock)) = held {
        symbol = symbol.fill(Paint::Lock(lock)).text_colour(Paint::Pit).rounded(Gap::Tight);
    }
    let frame = row(Gap::Tight).height(30.0).pad(Gap::Near, Gap::None).rounded(Gap::Near);
    let frame =
        frame.fill(Paint::Inset).children([symbol, text(TextStyle::Strong, &shortcut.label)]);
    Some(frame.highlighted(is_held).on_press(shortcut.action.clone()).tip(shortcut.tip()))
}

fn advice(editor: &Editor, screen: &EditScreen) -> Message {
    match editor.tool {
        Tool::Portal if editor.level().free_digit().is_none() => msg!("tool-portal-none-left"),
        Tool::Portal if screen.half_portal.is_some() => msg!("tool-portal-second"),
        Tool::Portal => msg!("tool-portal-first"),
        Tool::Rival if editor.level().seats().len() == MAX_SNAKES => msg!("tool-rival-none-left"),
        Tool::Rival => msg!("tool-rival-advice"),
        Tool::Start => msg!("tool-start-advice"),
        Tool::Element(Tile::Key(lock) | Tile::Door(lock)) => {
            msg!("tool-lock-advice", letter = lock.letter().to_string())
        }
        Tool::Element(Tile::Arrow(_)) => msg!("tool-arrow-advice"),
        Tool::Element(Tile::Exit) => msg!("tool-exit-advice"),
        Tool::Wall | Tool::Apple | Tool::Erase | Tool::Element(_) => msg!("tool-brush-advice"),
    }
}
