//! Everything that can be done in My levels, and the keys that do it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};

use super::{
    page::{Card, CardContent},
    state::{Library, LibraryDialog, LibraryPrompt},
};
use crate::{
    formats::{Report, share_code},
    game::{
        input::{Chord, Presses, Shortcut},
        modes::{self, pack::PackLevels},
        phase::InputPhase,
        platform::Files,
        session::{
            Destination, Navigator, Original, Screen,
            adding::WritePack,
            progress::BestGames,
            sharing::{Share, SharePack},
        },
        ui::Notices,
    },
    i18n::msg,
    rules::Level,
    store::{own_levels, trash},
};

pub(super) fn plugin(app: &mut App) {
    let has_presses = in_state(Screen::Library).and_then(Presses::any_left);
    app.add_observer(perform)
        .add_systems(PreUpdate, press_keys.in_set(InputPhase::Screen).run_if(has_presses));
}

/// Tells the keys which entry has the focus.
#[derive(Component, PartialEq)]
pub(super) struct CardOf(pub PathBuf);

#[derive(Event, Clone, Debug)]
pub(super) enum LibraryAction {
    On(PathBuf, EntryAction),
    Back,
    TurnPage(i32),
    NewLevel,
    UndoDelete,
    ShowTrash,
    ClearFilter,
    #[cfg(not(browser))]
    ShowFolder,
    OpenDialog(LibraryDialog),
    CloseDialog,
}

#[derive(Clone, Debug)]
pub(super) enum EntryAction {
    /// Plays a level, or goes into a pack.
    Open,
    Edit,
    Share,
    Duplicate,
    UndoUpdate,
    /// Moves it by so many places. Its menu stays as it is.
    Shift(i32),
    MoveInto(PathBuf),
    Delete,
    /// Brings it back from the trash.
    Restore,
}

pub(super) fn shortcuts() -> [Shortcut<LibraryAction>; 6] {
    use Chord::*;
    let find = LibraryAction::OpenDialog(LibraryDialog::Prompt(LibraryPrompt::Filter));
    let turn = |key, button, way, label| {
        Shortcut::new([Key(key), Pad(button)], LibraryAction::TurnPage(way), label).repeating()
    };
    [
        Shortcut::new([Cancel], LibraryAction::Back, msg!("back")),
        turn(KeyCode::PageUp, GamepadButton::LeftTrigger, -1, msg!("own-previous-page")),
        turn(KeyCode::PageDown, GamepadButton::RightTrigger, 1, msg!("own-next-page")),
        Shortcut::new([Command('f')], find, msg!("own-find")),
        Shortcut::new([Chord::NEW], LibraryAction::NewLevel, msg!("own-new")),
        Shortcut::new([Command('z')], LibraryAction::UndoDelete, msg!("edit-undo")),
    ]
}

pub(super) fn menu_shortcut(path: &Path) -> Shortcut<LibraryAction> {
    let chords =
        [Chord::Symbol('o'), Chord::Key(KeyCode::ContextMenu), Chord::Pad(GamepadButton::West)];
    Shortcut::new(
        chords,
        LibraryAction::OpenDialog(LibraryDialog::Menu(path.to_owned())),
        msg!("own-more"),
    )
}

/// The keys of the card that has the focus, which its menu lists.
pub(super) fn entry_shortcuts(card: &Card) -> Vec<Shortcut<LibraryAction>> {
    use Chord::*;
    let path = &card.path;
    let on = |chord, action, label| {
        Shortcut::new([chord], LibraryAction::On(path.to_owned(), action), label)
    };
    let ask =
        |chord, dialog, label| Shortcut::new([chord], LibraryAction::OpenDialog(dialog), label);
    let prompt =
        |prompt: fn(PathBuf) -> LibraryPrompt| LibraryDialog::Prompt(prompt(path.to_owned()));
    let share = on(Command('c'), EntryAction::Share, msg!("share"));
    let mut shortcuts = match card.content {
        CardContent::Level(..) => vec![
            on(Symbol('e'), EntryAction::Edit, msg!("own-edit")),
            share,
            ask(Key(KeyCode::F2), prompt(LibraryPrompt::LevelName), msg!("own-rename")),
            on(Command('d'), EntryAction::Duplicate, msg!("own-duplicate")),
        ],
        CardContent::Pack(..) => vec![
            share,
            ask(Key(KeyCode::F2), prompt(LibraryPrompt::PackTitle), msg!("own-rename")),
            ask(Symbol('a'), prompt(LibraryPrompt::PackAuthor), msg!("property-author")),
        ],
        CardContent::Broken(_) => Vec::new(),
    };
    if card.has_update_to_undo {
        shortcuts.push(on(Symbol('u'), EntryAction::UndoUpdate, msg!("update-undo")));
    }
    shortcuts.push(ask(Symbol('p'), LibraryDialog::ChoosePack(path.to_owned()), msg!("own-move")));
    // A Mac's "delete" key is Backspace.
    let keys = [Key(KeyCode::Delete), Key(KeyCode::Backspace)];
    let delete = LibraryAction::On(path.to_owned(), EntryAction::Delete);
    shortcuts.push(Shortcut::new(keys, delete, msg!("own-delete")));
    shortcuts
}

fn press_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    library: Res<Library>,
    focus: Res<InputFocus>,
    cards: Query<&CardOf>,
) {
    presses.take_shortcuts(&shortcuts(), &mut commands);
    if let Some(card) = focus.get().and_then(|entity| library.card(&cards.get(entity).ok()?.0)) {
        let shift = |key, way| {
            let action = LibraryAction::On(card.path.clone(), EntryAction::Shift(way));
            Shortcut::new([Chord::Symbol(key)], action, msg!("own-place"))
        };
        presses.take_shortcuts(
            &[shift('[', -1), shift(']', 1), menu_shortcut(&card.path)],
            &mut commands,
        );
        presses.take_shortcuts(&entry_shortcuts(card), &mut commands);
    }
}

#[derive(SystemParam)]
struct LibraryControl<'w, 's> {
    commands: Commands<'w, 's>,
    library: ResMut<'w, Library>,
    best_games: ResMut<'w, BestGames>,
    navigator: ResMut<'w, Navigator>,
    notices: ResMut<'w, Notices>,
    files: Res<'w, Files>,
}

fn perform(action: On<LibraryAction>, mut actions: LibraryControl) {
    if !matches!(*action, LibraryAction::On(_, EntryAction::Shift(_))) {
        actions.library.dialog = None;
    }
    if let Err(report) = actions.perform(action.clone()) {
        actions.notices.alert(report);
        actions.library.is_stale = true;
    }
}

impl LibraryControl<'_, '_> {
    fn go(&mut self, to: Destination) {
        self.navigator.go_with_way_back(to, Destination::Screen(Screen::Library));
    }

    fn perform(&mut self, action: LibraryAction) -> Result<(), Report> {
        let library = &mut *self.library;
        match action {
            LibraryAction::On(path, action) => return self.perform_on(path, action),
            LibraryAction::Back | LibraryAction::ClearFilter if !library.filter.is_empty() => {
                library.filter.clear();
                library.is_stale = true;
            }
            LibraryAction::Back if library.shows_trash => {
                (library.shows_trash, library.page, library.is_stale) = (false, 0, true);
            }
            LibraryAction::ShowTrash => {
                library.filter.clear();
                (library.shows_trash, library.page, library.is_stale) = (true, 0, true);
            }
            LibraryAction::Back => match library.opened.pop() {
                Some(left) => library.show(left),
                None => self.navigator.go_back(),
            },
            LibraryAction::TurnPage(way) => {
                library.page =
                    (library.page as i32 + way).rem_euclid(library.pages() as i32) as usize;
                library.focused = None;
            }
            LibraryAction::NewLevel => {
                let mut blank = Original::blank(None);
                blank.pack = library.opened.last().cloned();
                self.go(Destination::edit(blank));
            }
            LibraryAction::UndoDelete => {
                if let Some((_, deleted)) = library.deleted.pop() {
                    self.restore(&deleted)?;
                }
            }
            #[cfg(not(browser))]
            LibraryAction::ShowFolder => {
                let folder = &library.pack()?.folder;
                // With no file manager, the path in the toast is the way there.
                crate::game::platform::show_folder(folder);
                self.notices.toast(msg!("own-folder-is", folder = folder.display().to_string()));
            }
            LibraryAction::OpenDialog(dialog) => library.dialog = Some(dialog),
            LibraryAction::CloseDialog | LibraryAction::ClearFilter => {}
        }
        Ok(())
    }

    fn restore(&mut self, in_trash: &Path) -> Result<(), Report> {
        self.library.deleted.retain(|(_, deleted)| deleted != in_trash);
        let restored = trash::restore(&self.files, in_trash)?;
        self.library.go_to(restored, &own_levels::folder(&self.files)?);
        Ok(())
    }

    fn perform_on(&mut self, path: PathBuf, action: EntryAction) -> Result<(), Report> {
        let (library, store) = (&mut *self.library, &self.files.0.clone());
        library.focused = Some(path.clone());
        let Some(card) = library.card(&path) else { return Ok(()) };
        match (action, &card.content) {
            (EntryAction::Open, CardContent::Pack(..)) => {
                library.opened.push(path.clone());
                library.page = 0;
                library.show(path);
            }
            (EntryAction::Open, _) => {
                // A broken level says why, where the next good one would be played instead.
                store.read_document(&path)?.named_level(1)?;
                let levels = library.pack()?.entries.iter().filter(|entry| !entry.is_folder);
                let files: Arc<[PathBuf]> = levels.map(|entry| entry.path.clone()).collect();
                let index = files.iter().position(|file| *file == path).unwrap_or_default();
                self.go(Destination::Play(modes::pack::request(
                    store,
                    PackLevels::Files(files),
                    index,
                    None,
                )?));
            }
            (EntryAction::Edit, _) => {
                self.go(Destination::edit(Original::of_case(
                    store.read_document(&path)?.into(),
                    1,
                )?));
            }
            (EntryAction::Share, CardContent::Level(level, key, _)) => {
                let own_game = self.best_games.best(key).map(|record| record.recording.clone());
                let level = Arc::new(share_code::without_stale_route(Level::clone(level)));
                self.commands.trigger(Share { level, own_game, needs_review: true });
            }
            (EntryAction::Share, _) => self.commands.trigger(SharePack(path)),
            (EntryAction::UndoUpdate, _) => self.commands.trigger(WritePack::UndoUpdate(path)),
            (EntryAction::Restore, _) => self.restore(&path)?,
            (EntryAction::Duplicate, _) => {
                let copy = own_levels::duplicate(store, library.pack()?, &path)?;
                library.show(copy);
            }
            (EntryAction::Shift(way), _) => {
                let pack = library.pack()?;
                let index = pack.entries.iter().position(|entry| entry.path == path);
                pack.put_at(
                    store,
                    &path,
                    index.unwrap_or_default().saturating_add_signed(way as isize),
                )?;
                library.show(path);
            }
            (EntryAction::MoveInto(folder), _) => {
                own_levels::move_into(store, &path, &folder)?;
                library.note_gone(&path);
            }
            (EntryAction::Delete, _) => {
                let name = card.title();
                library.deleted.push((name, trash::delete(store, &path)?));
                library.note_gone(&path);
            }
        }
        Ok(())
    }
}
