//! The tools beside the board, and a line of advice on the one in hand.

use std::mem::discriminant;

use bevy::prelude::*;

use super::{
    actions::EditAction,
    editor::{EditDialog, EditScreen, Editor},
    keys::{shape_shortcuts, stop_mirroring, tool_shortcuts},
    mirror::Mirror,
    shapes::Shape,
    tool::Tool,
};
use crate::{
    game::{
        input::Shortcut,
        ui::{
            Element, Gap, Icon, Paint, TextStyle, Viewport, column, icon, icon_button, row, text,
            widget,
        },
    },
    i18n::{Message, msg},
    rules::{MAX_SNAKES, Tile},
};

pub(super) fn palette(editor: &Editor, viewport: Viewport) -> Element {
    let button_side = if viewport.is_for_fingers() { 44.0 } else { 32.0 };
    let group = |shortcuts: Vec<Shortcut<EditAction>>| {
        let buttons = shortcuts.into_iter().filter_map(|shortcut| tool_button(shortcut, editor));
        row(Gap::Hair).no_shrink().children(buttons).flowing()
    };
    column(Gap::Tight).width(2.0 * button_side + 3.0).children([
        group(tool_shortcuts()),
        widget::divider(),
        group(shape_shortcuts()),
    ])
}

/// The commonest tools and the one in hand, and a button for the rest.
pub(super) fn short_palette(editor: &Editor) -> Element {
    let is_shown = |shortcut: &Shortcut<EditAction>| match shortcut.action {
        EditAction::Pick(Tool::Wall | Tool::Apple | Tool::Start | Tool::Erase) => true,
        EditAction::Pick(tool) => is_same_kind(tool, editor.tool),
        _ => false,
    };
    let buttons = tool_shortcuts()
        .into_iter()
        .filter(is_shown)
        .filter_map(|shortcut| tool_button(shortcut, editor));
    let more =
        icon_button(Icon::Plus, msg!("edit-tools"), EditAction::OpenDialog(EditDialog::Tools));
    row(Gap::Tight).no_shrink().centred().children(buttons).child(more.fill(Paint::Inset))
}

/// Every tool, with its name.
pub(super) fn named_tools(editor: &Editor) -> Element {
    let named = |shortcut: Shortcut<EditAction>| {
        let name = text(TextStyle::Strong, &shortcut.label);
        let button =
            tool_button(shortcut, editor)?.child(name).pad(Gap::Near, Gap::None).focusable();
        Some(button.stretch().style(|node| {
            (node.width, node.max_width, node.column_gap) = (Val::Auto, Val::Auto, px(6));
        }))
    };
    let group = |shortcuts: Vec<_>| {
        row(Gap::Tight).flowing().children(shortcuts.into_iter().filter_map(named))
    };
    column(Gap::Near).children([
        group(tool_shortcuts()),
        widget::divider(),
        group(shape_shortcuts()),
    ])
}

fn is_same_kind(one: Tool, other: Tool) -> bool {
    match (one, other) {
        (Tool::Element(one), Tool::Element(other)) => discriminant(&one) == discriminant(&other),
        _ => one == other,
    }
}

fn tool_button(shortcut: Shortcut<EditAction>, editor: &Editor) -> Option<Element> {
    let (symbol, is_held) = match shortcut.action {
        EditAction::Pick(tool) if is_same_kind(tool, editor.tool) => {
            (tool_icon(editor.tool)?, true)
        }
        EditAction::Pick(tool) => (tool_icon(tool)?, false),
        EditAction::PickShape(shape) => (shape_icon(shape), shape == editor.shape),
        _ => (Icon::Mirror, editor.mirror != Mirror::Off),
    };
    let button = icon_button(symbol, shortcut.tip(), shortcut.action.clone())
        .fill(Paint::Inset)
        .highlighted(is_held);
    Some(match (shortcut.action, editor.tool) {
        (EditAction::Pick(_), Tool::Element(Tile::Key(lock) | Tile::Door(lock))) if is_held => {
            button.fill(Paint::Lock(lock)).text_colour(Paint::Pit)
        }
        _ => button,
    })
}

fn tool_icon(tool: Tool) -> Option<Icon> {
    Some(match tool {
        Tool::Wall => Icon::Wall,
        Tool::Apple => Icon::Apple,
        Tool::Portal => Icon::Portal,
        Tool::Start => Icon::Snake,
        Tool::Erase => Icon::Eraser,
        Tool::Rival => Icon::Rivals,
        Tool::Turn => Icon::Turn,
        Tool::Select => Icon::Select,
        Tool::Element(tile) => widget::element_icon(tile)?,
    })
}

fn shape_icon(shape: Shape) -> Icon {
    match shape {
        Shape::Brush => Icon::Brush,
        Shape::Line => Icon::Line,
        Shape::Rectangle => Icon::Rectangle,
        Shape::Fill => Icon::Bucket,
    }
}

pub(super) fn advice(editor: &Editor, screen: &EditScreen, viewport: Viewport) -> Element {
    let is_held = |shortcut: &Shortcut<EditAction>| matches!(shortcut.action, EditAction::Pick(tool) if is_same_kind(tool, editor.tool));
    let name = tool_shortcuts()
        .into_iter()
        .find(is_held)
        .map(|shortcut| text(TextStyle::Strong, shortcut.label));
    let mirror = (editor.mirror != Mirror::Off).then(|| {
        let way = text(TextStyle::Small, msg!("tool-mirror-way", way = editor.mirror as u8));
        let chip = row(Gap::Hair)
            .no_shrink()
            .pad(Gap::Tight, Gap::None)
            .rounded(Gap::Tight)
            .highlighted(true);
        let stop = stop_mirroring();
        chip.children([way, icon(Icon::Cross).size(14.0, 14.0)])
            .on_press(stop.action.clone())
            .tip(stop.tip())
    });
    row(Gap::Near).least_height(20.0).child(name).child(mirror).child(
        column(Gap::None)
            .grow()
            .child(widget::section_title(words(editor, screen, viewport)).wrapping()),
    )
}

fn words(editor: &Editor, screen: &EditScreen, viewport: Viewport) -> Message {
    let with = viewport.used_with();
    match (editor.tool, editor.shape) {
        (Tool::Portal, _) if screen.half_portal.is_some() => msg!("tool-portal-second"),
        (Tool::Portal, _) if editor.level().free_digits().next().is_none() => {
            msg!("tool-portal-none-left")
        }
        (Tool::Portal, _) => msg!("tool-portal-first"),
        (Tool::Rival, _) if editor.level().seats().len() == MAX_SNAKES => {
            msg!("tool-rival-none-left")
        }
        (Tool::Rival | Tool::Start, _) => msg!("tool-start-advice"),
        (Tool::Turn, _) => msg!("tool-turn-advice"),
        (Tool::Select, _) if screen.selection.is_some() => {
            msg!("tool-selected-advice", with = with)
        }
        (Tool::Select, _) => msg!("tool-select-advice"),
        (_, Shape::Line) => msg!("tool-line-advice"),
        (_, Shape::Rectangle) => msg!("tool-rectangle-advice"),
        (_, Shape::Fill) => msg!("tool-fill-advice"),
        (Tool::Element(Tile::Key(lock) | Tile::Door(lock)), _) => {
            msg!("tool-lock-advice", letter = lock.letter().to_string())
        }
        (Tool::Element(Tile::Arrow(_)), _) => msg!("tool-arrow-advice"),
        (Tool::Element(Tile::Exit), _) => msg!("tool-exit-advice"),
        (Tool::Apple, _) => msg!("tool-apple-advice"),
        (Tool::Wall | Tool::Erase | Tool::Element(_), _) => msg!("tool-brush-advice", with = with),
    }
}
