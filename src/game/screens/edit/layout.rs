//! What the editor shows, and where.

use bevy::prelude::*;

use super::{
    actions::EditAction,
    editor::{EditDialog, EditScreen, Editor, ExitIntent, Prompt},
    keys::tip,
    panel::panel,
    saving::FileAction,
    toolbar,
    verdict::verdict,
    words::TextProperty,
};
use crate::{
    game::{
        ui::{
            Element, Gap, Icon, Lists, Paint, Show, TextStyle, UiLayer, Viewport, button, column,
            icon_button, row, scrolling, text, widget,
        },
        view::BoardArea,
    },
    i18n::{msg, printable, shortened},
};

pub(super) fn describe(
    mut commands: Commands,
    editor: Res<Editor>,
    screen: Res<EditScreen>,
    mut lists: ResMut<Lists>,
    viewport: Res<Viewport>,
) {
    let board = column(Gap::None).grow().tag(BoardArea);
    let (advice, verdict) =
        (toolbar::advice(&editor, &screen, *viewport), verdict(&editor, &screen));
    let content = if !viewport.is_compact() {
        let tools = toolbar::palette(&editor, *viewport);
        let work = row(Gap::Near).grow().align(AlignItems::Stretch).children([tools, board]);
        let work = column(Gap::Near).children([advice, work, verdict]);
        viewport.board_and_side(
            work,
            panel(&editor, &mut lists),
            if viewport.is_for_fingers() { 340.0 } else { 296.0 },
        )
    } else if editor.shows_panel {
        viewport.board_and_side(board, panel(&editor, &mut lists), 340.0)
    } else if !viewport.is_low() {
        column(Gap::Near).grow().children([advice, board, toolbar::short_palette(&editor), verdict])
    } else {
        let side = column(Gap::Near).children([toolbar::short_palette(&editor), advice, verdict]);
        viewport.board_and_side(board, column(Gap::None).child(scrolling(side)), 300.0)
    };
    let bar = if viewport.is_compact() { short_top_bar(&editor) } else { top_bar(&editor) };
    commands.show(UiLayer::Screen, widget::page(bar).child(content));
}

/// The menu behind its last button has the rest.
fn short_top_bar(editor: &Editor) -> Element {
    let leave = EditAction::File(FileAction::Exit(ExitIntent::Leave));
    let name = format!("{}{}", if editor.has_changes() { "* " } else { "" }, editor.level().name);
    let undo_colour = if editor.history.can_undo() { Paint::Text } else { Paint::Faint };
    row(Gap::Hair).children([
        icon_button(Icon::Back, tip(&leave), leave),
        widget::page_title(&name),
        icon_button(Icon::Undo, tip(&EditAction::Undo), EditAction::Undo).text_colour(undo_colour),
        icon_button(Icon::Pencil, msg!("edit-tab-rules"), EditAction::TogglePanel)
            .highlighted(editor.shows_panel),
        icon_button(Icon::Play, tip(&EditAction::Playtest), EditAction::Playtest).primary(),
        icon_button(Icon::More, msg!("edit-file"), EditAction::OpenDialog(EditDialog::File)),
    ])
}

fn top_bar(editor: &Editor) -> Element {
    let with_key = |symbol, action: EditAction, is_possible| {
        icon_button(symbol, tip(&action), action).text_colour(if is_possible {
            Paint::Text
        } else {
            Paint::Faint
        })
    };
    let rename = EditAction::OpenDialog(EditDialog::Prompt(Prompt::Text(TextProperty::Name)));
    let name = row(Gap::Near)
        .height(32.0)
        .pad(Gap::Near, Gap::None)
        .rounded(Gap::Near)
        .child(text(TextStyle::Heading, shortened(&printable(&editor.level().name), 28)));
    let state = editor
        .has_changes()
        .then(|| text(TextStyle::Small, msg!("edit-unsaved-mark")).text_colour(Paint::Danger));
    row(Gap::Near).children([
        with_key(Icon::Back, EditAction::File(FileAction::Exit(ExitIntent::Leave)), true),
        row(Gap::Near)
            .grow()
            .clipped()
            .child(name.on_press(rename.clone()).tip(tip(&rename)))
            .child(state),
        with_key(Icon::Undo, EditAction::Undo, editor.history.can_undo()),
        with_key(Icon::Redo, EditAction::Redo, editor.history.can_redo()),
        button(msg!("edit-file"), EditAction::OpenDialog(EditDialog::File)),
        button(msg!("edit-save"), EditAction::File(FileAction::Save(None)))
            .tip(tip(&EditAction::File(FileAction::Save(None)))),
        button(msg!("share"), EditAction::Share).tip(tip(&EditAction::Copy)),
        button(msg!("edit-playtest"), EditAction::Playtest)
            .primary()
            .tip(tip(&EditAction::Playtest)),
        icon_button(Icon::Help, msg!("watch-help"), EditAction::OpenDialog(EditDialog::Help)),
    ])
}
