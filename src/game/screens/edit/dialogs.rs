//! The editor's dialogs.

use bevy::prelude::*;

use super::{
    actions::EditAction,
    editor::{EditDialog, EditScreen, Editor, Prompt},
    insight,
    keys::{shape_shortcuts, shortcuts, tool_shortcuts},
    saving::FileAction,
    toolbar,
    words::TextProperty,
};
use crate::{
    game::{
        input::{Chord, Presses, Shortcut},
        phase::InputPhase,
        session::{Screen, opening},
        ui::{
            Element, Gap, Notices, Paint, Show, TextField, TextStyle, TextSubmitted, UiLayer,
            button, column, row, text, widget,
        },
    },
    i18n::{Message, msg, printable},
    rules::Control,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Edit);
    app.add_observer(apply_typed.run_if(is_open()));
    app.add_systems(PreUpdate, take_presses.in_set(InputPhase::Dialog).run_if(is_open()));
}

/// A dialog takes the keys, but for the shortcuts that the file menu itself lists.
fn take_presses(mut commands: Commands, mut presses: ResMut<Presses>, editor: If<Res<Editor>>) {
    let Some(dialog) = &editor.dialog else { return };
    presses.take(|press| {
        if Chord::Cancel.matches(press) {
            commands.trigger(EditAction::CloseDialog);
        }
        !(press.has_command() && matches!(dialog, EditDialog::File))
    });
}

fn apply_typed(
    typed: On<TextSubmitted>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut notices: ResMut<Notices>,
) {
    let edited = editor.level().clone();
    match editor.dialog.take_if(|dialog| matches!(dialog, EditDialog::Prompt(_))) {
        // The field cannot hold a line break, so a text that is only confirmed stays as it was.
        Some(EditDialog::Prompt(Prompt::Text(property)))
            if property.get(&edited).map(printable) != Some(typed.0.clone()) =>
        {
            editor.history.push(property.set(&edited, &typed.0))
        }
        Some(EditDialog::Prompt(Prompt::FirstName(then))) => {
            if !typed.0.trim().is_empty() {
                editor.history.push(TextProperty::Name.set(&edited, typed.0.trim()));
            }
            commands.trigger(FileAction::Overwrite(then));
        }
        Some(EditDialog::Prompt(Prompt::Language)) if !typed.0.trim().is_empty() => {
            let name = TextProperty::TranslatedName(typed.0.trim().to_owned());
            editor.dialog = Some(EditDialog::Prompt(Prompt::Text(name)));
        }
        Some(EditDialog::Prompt(Prompt::Number(number))) => {
            let range = number.range();
            match typed.0.trim().parse() {
                Ok(value) if range.contains(&value) => {
                    editor.history.push(number.set(&edited, value));
                    notices.toast_lines(insight::cut_off(&edited, editor.level()).as_slice());
                }
                _ => notices.toast(msg!(
                    "edit-bad-number",
                    least = range.start().to_string(),
                    most = range.end().to_string()
                )),
            }
        }
        _ => {}
    }
}

pub(super) fn describe(mut commands: Commands, editor: Res<Editor>, screen: Res<EditScreen>) {
    let level = editor.level();
    let dialog = editor.dialog.clone().map(|dialog| {
        let (title, width, content) = match dialog {
            EditDialog::Help => (msg!("help-title"), 760.0, help()),
            EditDialog::Warnings => (msg!("edit-warnings-title"), 520.0, warnings(&screen)),
            EditDialog::Tools => (msg!("edit-tools"), 460.0, toolbar::named_tools(&editor)),
            EditDialog::File => (msg!("edit-file"), 380.0, file_menu(&editor)),
            EditDialog::Prompt(prompt) => {
                let confirm = match prompt {
                    Prompt::FirstName(_) => msg!("edit-save"),
                    _ => msg!("edit-confirm"),
                };
                let (title, width, initial) = match prompt {
                    Prompt::Text(property) => (
                        property.label(),
                        700.0,
                        property.get(level).unwrap_or_default().to_owned(),
                    ),
                    Prompt::FirstName(_) => (msg!("edit-rename"), 440.0, level.name.clone()),
                    Prompt::Language => (msg!("edit-language-code"), 400.0, String::new()),
                    Prompt::Number(property) => (
                        property.label(level),
                        400.0,
                        property.get(level).unwrap_or_default().to_string(),
                    ),
                };
                let field = TextField { initial, question: title.to_string(), ..default() };
                (title, width, field.with_button(confirm))
            }
            EditDialog::Unsaved(intent) => {
                let answers = [
                    (msg!("edit-save"), EditAction::File(FileAction::Save(Some(intent.clone())))),
                    (msg!("edit-discard"), EditAction::File(FileAction::Discard(intent))),
                    (msg!("cancel"), EditAction::CloseDialog),
                ];
                (msg!("edit-unsaved-title"), 440.0, question(msg!("edit-unsaved"), answers))
            }
            EditDialog::Conflict(then) => {
                let answers = [
                    (msg!("edit-keep-editing"), EditAction::CloseDialog),
                    (msg!("edit-load-theirs"), EditAction::File(FileAction::LoadFromDisk)),
                    (msg!("edit-overwrite"), EditAction::File(FileAction::Overwrite(then))),
                ];
                (msg!("edit-conflict-title"), 500.0, question(msg!("edit-conflict"), answers))
            }
            EditDialog::FileGone(then) => {
                let answers = [
                    (msg!("edit-save-as"), EditAction::File(FileAction::SaveAs(then.clone()))),
                    (msg!("file-gone-remake"), EditAction::File(FileAction::Overwrite(then))),
                    (msg!("cancel"), EditAction::CloseDialog),
                ];
                let path = editor.original.path.clone().unwrap_or_default().display().to_string();
                (msg!("file-gone-title"), 500.0, question(msg!("file-gone", path = path), answers))
            }
            EditDialog::Recover => {
                let path =
                    editor.recovered.as_ref().and_then(|recovered| recovered.draft.path.as_ref());
                let words = path.map_or(msg!("edit-recover-new"), |path| {
                    msg!("edit-recover-file", path = path.display().to_string())
                });
                let answers = [
                    (msg!("edit-restore"), EditAction::File(FileAction::Recover)),
                    (msg!("edit-discard"), EditAction::File(FileAction::DiscardRecovered)),
                    (msg!("edit-later"), EditAction::CloseDialog),
                ];
                (msg!("edit-recover-title"), 460.0, question(words, answers))
            }
        };
        widget::dialog(title, width, EditAction::CloseDialog, content)
    });
    commands.show(UiLayer::Dialog, dialog);
}

/// The first answer is the one that loses nothing.
fn question(words: Message, answers: [(Message, EditAction); 3]) -> Element {
    let buttons = answers.into_iter().enumerate().map(|(index, (label, action))| {
        let button = button(label, action).large().focusable().grow();
        if index == 0 { button.primary().focused_first() } else { button }
    });
    column(Gap::Wide).children([
        text(TextStyle::Body, words).wrapping(),
        row(Gap::Near).flowing().children(buttons),
    ])
}

fn warnings(screen: &EditScreen) -> Element {
    let warnings = screen.search.result.iter().flat_map(|result| &result.warnings);
    let line = |warning| text(TextStyle::Body, widget::sentence(warning)).wrapping();
    let keep = screen
        .search
        .winning_run()
        .is_some()
        .then(|| button(msg!("play-keep-route"), EditAction::KeepRoute).focusable());
    let close = button(msg!("close"), EditAction::CloseDialog).primary().focused_first();
    let buttons = row(Gap::Near).flowing().justify(JustifyContent::End).child(keep).child(close);
    column(Gap::Apart).children(warnings.map(line)).child(buttons)
}

fn help() -> Element {
    let middle = column(Gap::Tight)
        .children([widget::key_list(&shape_shortcuts()), widget::key_list(&opening::shortcuts())]);
    let lists = [widget::key_list(&tool_shortcuts()), middle, widget::key_list(&shortcuts())];
    let keys = row(Gap::Near)
        .flowing()
        .align(AlignItems::Start)
        .justify(JustifyContent::SpaceBetween)
        .children(lists);
    column(Gap::Apart).children([
        keys,
        text(TextStyle::Body, msg!("edit-help-mouse")).text_colour(Paint::Muted).wrapping(),
    ])
}

fn file_menu(editor: &Editor) -> Element {
    let mut own = shortcuts();
    own.sort_by_key(|shortcut| !matches!(shortcut.action, EditAction::File(_)));
    // Ctrl+C is Share, unless it has a judge input's text to copy.
    let is_input = editor.level().control == Control::Scripted;
    let labelled = |key: Shortcut<_>, label| Some(Shortcut::new(key.chords, key.action, label));
    let own = own.into_iter().filter_map(|shortcut| match shortcut.action {
        EditAction::Copy if is_input => labelled(shortcut, msg!("save-judge-text")),
        EditAction::Copy => labelled(shortcut, msg!("share")),
        EditAction::Share if is_input => Some(shortcut),
        EditAction::File(FileAction::New | FileAction::Save(_) | FileAction::SaveAs(_))
        | EditAction::Redo
        | EditAction::OpenDialog(EditDialog::Prompt(_)) => Some(shortcut),
        _ => None,
    });
    let own = own.enumerate().map(|(index, shortcut)| {
        if index == 0 { shortcut.menu_item().focused_first() } else { shortcut.menu_item() }
    });
    column(Gap::Near)
        .children(own)
        .children(opening::shortcuts().map(|shortcut| shortcut.menu_item()))
}
