//! Saving, loading and leaving, so that neither the author's work nor anyone else's is lost.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowCloseRequested};

use super::{
    edited_level::EditedLevel,
    editor::{EditDialog, Editor, ExitIntent, Prompt},
};
use crate::{
    formats::{Document, Format, Report, describe_fault},
    game::{
        phase::InputPhase,
        platform::{FileDialogs, FileFollower, Files, Reloaded},
        session::{
            Destination, Navigator, Original, Screen, adding::EntryToShow, opening::OpenedDocument,
            sharing::solution_in,
        },
        ui::Notices,
        words::is_unnamed,
    },
    i18n::{Message, msg},
    store::{Store, own_levels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform).add_observer(reload.run_if(in_state(Screen::Edit)));
    let systems = (ask_before_closing, edit_opened.run_if(in_state(Screen::Edit)));
    app.add_systems(PreUpdate, systems.in_set(InputPhase::Screen));
}

/// Each action that saves has what to do once the level is saved.
#[derive(Event, Clone, Debug)]
pub(super) enum FileAction {
    New,
    Save(Option<ExitIntent>),
    SaveAs(Option<ExitIntent>),
    SaveTo(PathBuf, Option<ExitIntent>),
    /// Saves with no further question: over another program's changes, in a file that has gone, or
    /// under whatever name a new level has.
    Overwrite(Option<ExitIntent>),
    LoadFromDisk,
    /// Asks first if there are changes.
    Exit(ExitIntent),
    Discard(ExitIntent),
    Recover,
    DiscardRecovered,
}

/// A system that takes this is skipped while no level is open.
#[derive(SystemParam)]
struct EditorFiles<'w, 's> {
    commands: Commands<'w, 's>,
    editor: If<ResMut<'w, Editor>>,
    navigator: ResMut<'w, Navigator>,
    notices: ResMut<'w, Notices>,
    follower: FileFollower<'w, 's>,
    store: Res<'w, Files>,
}

fn perform(action: On<FileAction>, mut files: EditorFiles, mut dialogs: FileDialogs) {
    let (editor, store) = (&mut **files.editor, &files.store.0.clone());
    editor.dialog = None;
    let was_saved_elsewhere =
        || editor.original.source().is_some_and(|source| store.has_changed(&source));
    match (action.clone(), editor.original.path.clone()) {
        (FileAction::New, _) => {
            let mut blank = Original::blank(None);
            blank.pack = pack_of(&editor.original, store);
            files.commands.trigger(FileAction::Exit(ExitIntent::Open(Box::new(blank))));
        }
        (FileAction::Save(then), None) if is_unnamed(&editor.level().name) => {
            editor.dialog = Some(EditDialog::Prompt(Prompt::FirstName(then)))
        }
        (FileAction::Save(then), _) if editor.original.is_file_gone(store) => {
            editor.dialog = Some(EditDialog::FileGone(then))
        }
        (FileAction::Save(then), _) if was_saved_elsewhere() => {
            editor.dialog = Some(EditDialog::Conflict(then))
        }
        (FileAction::Save(then) | FileAction::Overwrite(then), Some(path))
        | (FileAction::SaveTo(path, then), _) => files.save(path, then),
        (FileAction::Save(then) | FileAction::Overwrite(then), None)
            if let Some(path) = new_file(editor, store) =>
        {
            let is_in_pack = editor.original.pack.is_some();
            files.save(path.clone(), then);
            if store.is_file(&path) {
                if is_in_pack && let Err(report) = own_levels::put_last(store, &path) {
                    store.report(report);
                }
                files.commands.insert_resource(EntryToShow(path));
            }
        }
        (FileAction::Save(then) | FileAction::Overwrite(then) | FileAction::SaveAs(then), _) => {
            dialogs.choose_to_save(&editor.level().name, "ron", move |path| {
                FileAction::SaveTo(path, then.clone())
            });
        }
        (FileAction::LoadFromDisk, Some(path)) => {
            files.load(store.read_document(&path).map(Arc::new))
        }
        (FileAction::LoadFromDisk, None) => {}
        (FileAction::Exit(intent), _) if editor.has_changes() => {
            editor.dialog = Some(EditDialog::Unsaved(intent))
        }
        (FileAction::Exit(intent) | FileAction::Discard(intent), _) => files.exit(intent),
        (FileAction::Recover, _) => match editor.recover() {
            Ok(Some(original)) => files.set_original(original),
            Ok(None) => {}
            Err(report) => files.notices.alert(report),
        },
        (FileAction::DiscardRecovered, _) => {
            if let Some(recovered) = editor.recovered.take() {
                recovered.file.discard();
            }
        }
    }
}

/// The pack of My levels that a level is in, or is to be saved in.
fn pack_of(original: &Original, store: &Store) -> Option<PathBuf> {
    let Some(path) = &original.path else { return original.pack.clone() };
    let top = own_levels::folder(store).ok()?;
    path.parent().filter(|folder| folder.starts_with(&top) && *folder != top).map(PathBuf::from)
}

/// A free path in My levels. With no such folder there is none, and the user has to choose a place.
fn new_file(editor: &Editor, store: &Store) -> Option<PathBuf> {
    let pack = editor.original.pack.clone().filter(|pack| store.is_folder(pack));
    let folder = pack.or_else(|| own_levels::folder(store).ok())?;
    Some(own_levels::new_file(store, &folder, &editor.level().name))
}

impl EditorFiles<'_, '_> {
    fn exit(&mut self, intent: ExitIntent) {
        self.editor.draft.discard();
        let way_out = Destination::Screen(self.editor.exit_to);
        if matches!(intent, ExitIntent::Quit) {
            self.commands.write_message(AppExit::Success);
            return;
        }
        self.commands.remove_resource::<Editor>();
        self.navigator.set_home(Screen::Title);
        match intent {
            // The next level is left the same way as this one would have been.
            ExitIntent::Open(next) => {
                self.navigator.go_with_way_back(Destination::Edit(next), way_out)
            }
            ExitIntent::Leave | ExitIntent::Quit => self.navigator.go(way_out),
        }
    }

    fn save(&mut self, path: PathBuf, then: Option<ExitIntent>) {
        match write(&self.editor, &self.store, path.clone()) {
            Ok((saved, caveat)) => {
                // A download leaves the browser, so the level there is as unsaved as it was.
                if !cfg!(browser) || path.has_root() {
                    self.set_original(saved);
                }
                self.notices.toast_saved(&path, caveat);
                if let Some(intent) = then {
                    self.exit(intent);
                }
            }
            Err(report) => self.notices.alert(report),
        }
    }

    /// Loads the file as a step that can be undone.
    fn load(&mut self, document: Result<Arc<Document>, Report>) {
        let loaded = document.and_then(|document| match document.format {
            Format::Judge | Format::Code if document.case(1).is_ok() => {
                Err(Report::about(&document.source.name, msg!("edit-no-longer-level")))
            }
            _ => Original::of_case(document, 1),
        });
        match loaded {
            Ok(original) => {
                self.editor.history.push(EditedLevel::of(&original.level));
                self.notices.dismiss();
                self.notices.warn(&original.warnings());
                self.set_original(original);
            }
            Err(report) => self.notices.alert(report),
        }
    }

    fn set_original(&mut self, original: Original) {
        self.follower.follow(original.source().as_ref());
        self.editor.original = original;
        self.editor.draft.update_now();
    }
}

/// Also returns what there is to say about the encoding of the file that was replaced.
fn write(
    editor: &Editor,
    store: &Store,
    path: PathBuf,
) -> Result<(Original, Option<Message>), Report> {
    let (level, fault) = editor.level().playable();
    if let Some(fault) = fault {
        return Err(Report::from(describe_fault(fault)).hint(msg!("edit-fix-goal-hint")));
    }
    let text = editor.original.text_for(&level);
    // Read back first, so that a file that would not open never replaces one that does.
    let mut saved = Original::of_text(&text, Some(path.clone()))?;
    let caveat = store.save_level(&path, &text)?;
    // A map lists its apples row by row, which is no change to speak of.
    saved.level = level;
    Ok((saved, caveat))
}

/// Another program saved the file. Unsaved changes here win until the author says otherwise.
fn reload(reloaded: On<Reloaded>, mut files: EditorFiles) {
    let is_level = reloaded.0.as_ref().is_ok_and(|document| document.case(1).is_ok());
    if files.editor.has_changes() && is_level {
        files.editor.dialog = Some(EditDialog::Conflict(None));
        files.notices.dismiss();
    } else {
        files.load(reloaded.0.clone());
    }
}

/// Takes a document that was pasted, dropped or chosen. A pack or someone's solution is left for its
/// own screen, behind which the editor waits.
fn edit_opened(
    mut commands: Commands,
    mut opened: ResMut<OpenedDocument>,
    mut notices: ResMut<Notices>,
) {
    let has_own_screen =
        |document: &Document| document.pack.is_some() || solution_in(document).is_some();
    let Some(document) = opened.0.take_if(|document| !has_own_screen(document)) else { return };
    let original = match document.cases.len() {
        1 => Original::of_case(document, 1),
        cases => Err(Report::about(&document.source.name, msg!("choose-a-case", cases = cases))
            .hint(msg!("edit-one-case-hint"))),
    };
    match original {
        Ok(original) => commands.trigger(FileAction::Exit(ExitIntent::Open(Box::new(original)))),
        Err(report) => notices.alert(report),
    }
}

/// Answers the window's close button, also in a playtest or a replay.
fn ask_before_closing(mut requests: MessageReader<WindowCloseRequested>, mut files: EditorFiles) {
    if requests.read().count() > 0 {
        files.commands.trigger(FileAction::Exit(ExitIntent::Quit));
        files.navigator.go(Destination::Screen(Screen::Edit));
    }
}
