//! An entry's menu, and the questions that it leads to.

use std::path::Path;

use bevy::prelude::*;

use super::{
    actions::{EntryAction, LibraryAction, entry_shortcuts},
    page::CardContent,
    state::{Library, LibraryDialog, LibraryPrompt},
};
use crate::{
    formats::Report,
    game::{
        input::{Chord, Presses, Shortcut},
        phase::InputPhase,
        platform::Files,
        session::Screen,
        ui::{
            Element, Gap, Icon, Lists, Notices, Paint, Show, TextField, TextStyle, TextSubmitted,
            UiLayer, button, column, icon, icon_button, row, text, widget,
        },
    },
    i18n::{Message, msg, printable, shortened},
    store::{PackInfo, Store, own_levels},
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Library);
    app.add_observer(apply_typed.run_if(is_open()));
    app.add_systems(PreUpdate, take_presses.in_set(InputPhase::Dialog).run_if(is_open()));
}

/// A dialog takes the keys, and a menu acts on those that it lists.
fn take_presses(mut commands: Commands, mut presses: ResMut<Presses>, library: Res<Library>) {
    let Some(dialog) = &library.dialog else { return };
    let mut shortcuts =
        vec![Shortcut::new([Chord::Cancel], LibraryAction::CloseDialog, msg!("close"))];
    if let LibraryDialog::Menu(path) = dialog
        && let Some(card) = library.card(path)
    {
        shortcuts.extend(entry_shortcuts(card));
    }
    presses.take_shortcuts(&shortcuts, &mut commands);
    presses.take(|_| true);
}

fn apply_typed(
    typed: On<TextSubmitted>,
    mut library: ResMut<Library>,
    files: Res<Files>,
    mut notices: ResMut<Notices>,
) {
    let Some(LibraryDialog::Prompt(prompt)) = library.dialog.take() else { return };
    library.is_stale = true;
    match answer(&mut library, &files, prompt, typed.0.trim()) {
        Ok(caveat) => notices.toast_lines(caveat.as_slice()),
        Err(report) => notices.alert(report),
    }
}

/// Returns what else there is to say.
fn answer(
    library: &mut Library,
    store: &Store,
    prompt: LibraryPrompt,
    typed: &str,
) -> Result<Option<Message>, Report> {
    let words = (!typed.is_empty()).then(|| typed.to_owned());
    match (prompt, words) {
        (LibraryPrompt::Filter, _) => {
            (library.filter, library.page, library.focused) = (typed.to_owned(), 0, None);
            library.found.clear();
        }
        (LibraryPrompt::PackAuthor(path), author) => {
            PackInfo::change(store, &path, move |info| info.author = author.clone())?
        }
        (LibraryPrompt::PackTitle(path), title) => {
            PackInfo::change(store, &path, move |info| info.title = title.clone())?
        }
        (_, None) => {}
        (LibraryPrompt::NewPack, Some(title)) => {
            let folder = own_levels::new_pack(store, &library.pack()?.folder, title)?;
            library.show(folder);
        }
        (LibraryPrompt::LevelName(path), Some(name)) => {
            let (path, caveat) = own_levels::rename(store, &path, &name)?;
            library.show(path);
            return Ok(caveat);
        }
        (LibraryPrompt::Place(path), Some(number)) => {
            library.pack()?.put_at(
                store,
                &path,
                number.parse::<usize>().unwrap_or(1).saturating_sub(1),
            )?;
            library.show(path);
        }
    }
    library.cards.clear();
    Ok(None)
}

pub(super) fn describe(
    mut commands: Commands,
    library: Res<Library>,
    files: Res<Files>,
    mut lists: ResMut<Lists>,
) {
    let dialog = library.dialog.as_ref().and_then(|dialog| {
        let (title, content) = match dialog {
            LibraryDialog::Menu(path) => {
                (shortened(&printable(&library.card(path)?.title()), 28), menu(&library, path)?)
            }
            LibraryDialog::ChoosePack(path) => {
                (msg!("own-move").to_string(), packs(&library, &files, path, &mut lists)?)
            }
            LibraryDialog::Prompt(prompt) => {
                let (title, field) = question(&library, prompt)?;
                (title.to_string(), field.with_button(msg!("edit-confirm")))
            }
        };
        Some(widget::dialog(title, 400.0, LibraryAction::CloseDialog, content))
    });
    commands.show(UiLayer::Dialog, dialog);
}

fn menu(library: &Library, path: &Path) -> Option<Element> {
    let shortcuts = entry_shortcuts(library.card(path)?);
    let entries = &library.pack().ok()?.entries;
    let number = 1 + entries.iter().position(|entry| entry.path == path)?;
    let shift = |symbol, tip, way| {
        icon_button(symbol, tip, LibraryAction::On(path.to_owned(), EntryAction::Shift(way)))
            .fill(Paint::Inset)
            .focusable()
    };
    let typed =
        LibraryAction::OpenDialog(LibraryDialog::Prompt(LibraryPrompt::Place(path.to_owned())));
    let label = text(TextStyle::Strong, msg!("own-place")).wrapping();
    let place = row(Gap::Near).children([
        column(Gap::None).grow().child(label).style(|node| node.margin.left = px(12)),
        shift(Icon::StepBack, msg!("own-earlier"), -1),
        button(format!("{number} / {}", entries.len()), typed).focusable(),
        shift(Icon::StepOn, msg!("own-later"), 1),
    ]);
    let items = shortcuts.into_iter().enumerate().map(|(index, shortcut)| {
        if index == 0 { shortcut.menu_item().focused_first() } else { shortcut.menu_item() }
    });
    Some(column(Gap::Near).children(items).child(place))
}

/// The pack around this one, and those in it.
fn packs(library: &Library, store: &Store, moved: &Path, lists: &mut Lists) -> Option<Element> {
    const ROW_HEIGHT: f32 = 36.0;
    let pack = library.pack().ok()?;
    let outer = if library.opened.is_empty() { None } else { pack.folder.parent() };
    let inner = pack.entries.iter().filter(|entry| entry.is_folder && entry.path != moved);
    let folders: Vec<_> = outer.into_iter().chain(inner.map(|entry| &*entry.path)).collect();
    if folders.is_empty() {
        let close = button(msg!("close"), LibraryAction::CloseDialog).focused_first();
        return Some(
            column(Gap::Apart).children([text(TextStyle::Body, msg!("own-no-pack")), close]),
        );
    }
    let line = |index: usize| {
        let folder = folders[index];
        let (symbol, name) = if Some(folder) == outer {
            (Icon::Back, msg!("own-out-of-pack").to_string())
        } else {
            (Icon::Folder, PackInfo::load(store, folder).label(folder).title)
        };
        let action = LibraryAction::On(moved.to_owned(), EntryAction::MoveInto(folder.to_owned()));
        let parts = [icon(symbol), text(TextStyle::Strong, shortened(&printable(&name), 36))];
        row(Gap::Near)
            .pad(Gap::Near, Gap::None)
            .rounded(Gap::Near)
            .children(parts)
            .on_press(action)
            .focusable()
    };
    let list = lists.list("packs", ROW_HEIGHT, folders.len(), 0, line);
    Some(column(Gap::None).height(lists.height_for(ROW_HEIGHT, folders.len(), 10)).child(list))
}

fn question(library: &Library, prompt: &LibraryPrompt) -> Option<(Message, TextField)> {
    let (title, initial) = match prompt {
        LibraryPrompt::Filter => (msg!("own-find"), library.filter.clone()),
        LibraryPrompt::NewPack => (msg!("own-name-pack"), String::new()),
        LibraryPrompt::LevelName(path) => (msg!("edit-rename"), library.card(path)?.title()),
        LibraryPrompt::PackTitle(path) => (msg!("own-name-pack"), library.card(path)?.title()),
        LibraryPrompt::PackAuthor(path) => match &library.card(path)?.content {
            CardContent::Pack(label, _) => {
                (msg!("property-author"), label.author.clone().unwrap_or_default())
            }
            _ => return None,
        },
        LibraryPrompt::Place(_) => (msg!("own-place"), String::new()),
    };
    let most_digits = matches!(prompt, LibraryPrompt::Place(_)).then_some(7);
    Some((title, TextField { initial, most_digits, ..default() }))
}
