//! The editor's dialogs.

use bevy::prelude::*;

use super::{
    Editor,
    actions::{Action, shortcuts, tool_shortcuts},
    properties::Number,
    saving::Departure,
};
use crate::{
    game::{
        rest::Wakefulness,
        screens::opening,
        ui::{
            Element, FieldText, Gap, Keys, Paint, Show, Slot, TextStyle, button, column, row, text,
            text_field, widget,
        },
    },
    i18n::{Message as Words, msg},
};

#[derive(Clone, Debug)]
pub(super) enum Dialog {
    Help,
    File,
    Prompt(Prompt),
    /// Enter was pressed, and the last keys before it are still on their way into the field.
    Submitted(Prompt),
    Unsaved(Departure),
    /// With what to do once the level is saved.
    Conflict(Option<Departure>),
    Recover,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Prompt {
    Name,
    Number(Number),
}

/// A dialog takes the keys, but for the shortcuts that the file menu itself lists.
pub(super) fn press_keys(
    mut keys: ResMut<Keys>,
    editor: Res<Editor>,
    mut actions: MessageWriter<Action>,
) {
    let Some(dialog) = &editor.dialog else { return };
    keys.take(|press| {
        match (press.code, dialog) {
            (KeyCode::Escape, _) => _ = actions.write(Action::CloseDialog),
            (KeyCode::Enter | KeyCode::NumpadEnter, Dialog::Prompt(prompt)) => {
                _ = actions.write(Action::OpenDialog(Dialog::Submitted(*prompt)))
            }
            _ => {}
        }
        !(press.has_command && matches!(dialog, Dialog::File))
    });
}

pub(super) fn submit(
    editor: Res<Editor>,
    field: FieldText,
    mut actions: MessageWriter<Action>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    if let Some(Dialog::Submitted(prompt)) = editor.dialog {
        wakefulness.stay_awake();
        actions.write_batch(field.settled().map(|typed| Action::Enter(prompt, typed)));
    }
}

pub(super) fn describe(mut commands: Commands, editor: Res<Editor>) {
    let sketch = editor.sketch();
    let dialog = editor.dialog.clone().map(|dialog| {
        let (title, width, content) = match dialog {
            Dialog::Help => (msg!("help-title"), 640.0, help()),
            Dialog::File => (msg!("edit-file"), 380.0, file_menu()),
            Dialog::Prompt(prompt) | Dialog::Submitted(prompt) => {
                let (title, value) = match prompt {
                    Prompt::Name => (msg!("edit-rename"), sketch.name.clone()),
                    Prompt::Number(number) => {
                        (number.label(sketch), number.get(sketch).unwrap_or_default().to_string())
                    }
                };
                let confirm =
                    button(msg!("edit-confirm"), Action::OpenDialog(Dialog::Submitted(prompt)))
                        .large()
                        .primary();
                (title, 400.0, row(Gap::Near).children([text_field(&value).grow(), confirm]))
            }
            Dialog::Unsaved(departure) => {
                let answers = [
                    (msg!("edit-save"), Action::Save(Some(departure.clone()))),
                    (msg!("edit-discard"), Action::Discard(departure)),
                    (msg!("cancel"), Action::CloseDialog),
                ];
                (msg!("edit-unsaved-title"), 440.0, question(msg!("edit-unsaved"), answers))
            }
            Dialog::Conflict(then) => {
                let answers = [
                    (msg!("edit-keep-editing"), Action::CloseDialog),
                    (msg!("edit-load-theirs"), Action::LoadFromDisk),
                    (msg!("edit-overwrite"), Action::Overwrite(then)),
                ];
                (msg!("edit-conflict-title"), 500.0, question(msg!("edit-conflict"), answers))
            }
            Dialog::Recover => {
                let path =
                    editor.abandoned.as_ref().and_then(|abandoned| abandoned.draft.path.as_ref());
                let words = path.map_or(msg!("edit-recover-new"), |path| {
                    msg!("edit-recover-file", path = path.display().to_string())
                });
                let answers = [
                    (msg!("edit-restore"), Action::Recover),
                    (msg!("edit-discard"), Action::DiscardRecovered),
                    (msg!("edit-later"), Action::CloseDialog),
                ];
                (msg!("edit-recover-title"), 460.0, question(words, answers))
            }
        };
        widget::dialog(title, width, Action::CloseDialog, content)
    });
    commands.show(Slot::Dialog, dialog);
}

/// The first answer is the one that loses nothing.
fn question(words: Words, answers: [(Words, Action); 3]) -> Element {
    let buttons = answers.into_iter().enumerate().map(|(index, (label, action))| {
        let button = button(label, action).large().focusable().grow();
        if index == 0 { button.primary().focused_first() } else { button }
    });
    column(Gap::Wide)
        .children([text(TextStyle::Body, words).wrapping(), row(Gap::Near).children(buttons)])
}

fn help() -> Element {
    let left = column(Gap::Tight)
        .grow()
        .children([widget::key_list(&tool_shortcuts()), widget::key_list(&opening::shortcuts())]);
    let keys = row(Gap::Apart)
        .align(AlignItems::Start)
        .children([left, widget::key_list(&shortcuts()).grow()]);
    column(Gap::Apart).children([
        keys,
        text(TextStyle::Body, msg!("edit-help-mouse")).ink(Paint::Muted).wrapping(),
    ])
}

fn file_menu() -> Element {
    let own = shortcuts().into_iter().filter(|shortcut| {
        matches!(shortcut.action, Action::Save(_) | Action::SaveAs(_) | Action::CopyJudgeText)
    });
    let own = own.enumerate().map(|(index, shortcut)| {
        if index == 0 { shortcut.menu_item().focused_first() } else { shortcut.menu_item() }
    });
    column(Gap::Near)
        .children(own)
        .children(opening::shortcuts().map(|shortcut| shortcut.menu_item()))
}
