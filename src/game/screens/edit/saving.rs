//! Saving, leaving and recovering, so that neither the author's work nor anyone else's is lost.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Bench, Editor, Original, dialogs::Dialog, history::History, sketch::Sketch};
use crate::{
    formats::{Document, Format, Report, describe_fault},
    game::{
        rest::Wakefulness,
        screens::{Destination, Journey, chooser::choose_to_save, reload},
        ui::Notices,
    },
    i18n::msg,
    store::{self, drafts::Slot},
};

/// The most work that a crash can cost.
pub(super) const DRAFT_DELAY: Duration = Duration::from_millis(400);

/// A way of being done with the level in hand.
#[derive(Clone, Debug)]
pub(super) enum Departure {
    Leave,
    Quit,
    Open(Box<Original>),
}

pub(super) fn depart(world: &mut World, departure: Departure) {
    world.resource_mut::<Editor>().discard_draft();
    match departure {
        Departure::Open(original) => {
            world.resource_mut::<Journey>().go(Destination::Edit(*original))
        }
        Departure::Leave => {
            // The screen's systems need the editor, and some may still be due in this frame.
            world.remove_resource::<Bench>();
            let is_from_list =
                world.remove_resource::<Editor>().is_some_and(|editor| editor.is_from_list);
            world.resource_mut::<Journey>().go(if is_from_list {
                Destination::LevelSelect
            } else {
                Destination::Title
            });
        }
        Departure::Quit => _ = world.write_message(AppExit::Success),
    }
}

pub(super) fn save(world: &mut World, then: Option<Departure>) {
    let mut editor = world.resource_mut::<Editor>();
    if editor.original.source().is_some_and(|source| store::has_changed(&source)) {
        editor.dialog = Some(Dialog::Conflict(then));
    } else {
        overwrite(world, then);
    }
}

pub(super) fn overwrite(world: &mut World, then: Option<Departure>) {
    match world.resource::<Editor>().original.path.clone() {
        Some(path) => write(world, path, then),
        None => save_as(world, then),
    }
}

pub(super) fn save_as(world: &mut World, then: Option<Departure>) {
    let name = world.resource::<Editor>().sketch().name.clone();
    choose_to_save(world, &name, "ron", |world, path| write(world, path, then));
}

fn write(world: &mut World, path: PathBuf, then: Option<Departure>) {
    let Some(editor) = world.get_resource::<Editor>() else { return };
    let text = match editor.sketch().playable() {
        (level, None) => Ok(editor.original.text_for(&level)),
        (_, Some(fault)) => {
            Err(Report::from(describe_fault(fault)).hint(msg!("edit-fix-goal-hint")))
        }
    };
    // Read back before it is written, so that a file that would not open never replaces one that does.
    let saved = text.and_then(|text| {
        let saved = Original::of_text(&text, Some(path.clone()))?;
        store::write_file(&path, text.as_bytes()).map(|()| saved)
    });
    match saved {
        Ok(mut saved) => {
            // A map lists its apples row by row, which is no change to speak of.
            saved.level = editor.sketch().playable().0;
            adopt(world, saved);
            world.resource_mut::<Notices>().toast(msg!("saved", path = path.display().to_string()));
            then.into_iter().for_each(|departure| depart(world, departure));
        }
        Err(report) => world.resource_mut::<Notices>().alert(report),
    }
}

fn adopt(world: &mut World, original: Original) {
    reload::follow(world, original.source().as_ref());
    let mut editor = world.resource_mut::<Editor>();
    (editor.original, editor.draft_due) = (original, Some(Instant::now()));
}

/// Another program saved the file. Unsaved changes here win until the author says otherwise.
pub(super) fn hear_of_change(world: &mut World, document: Result<Arc<Document>, Report>) {
    let mut editor = world.resource_mut::<Editor>();
    if editor.has_changes() && document.as_ref().is_ok_and(|document| document.case(1).is_ok()) {
        editor.dialog = Some(Dialog::Conflict(None));
        world.resource_mut::<Notices>().dismiss();
    } else {
        load(world, document);
    }
}

pub(super) fn load_from_disk(world: &mut World) {
    if let Some(path) = world.resource::<Editor>().original.path.clone() {
        load(world, store::read_file(&path).map(Arc::new));
    }
}

/// As a step that can be undone.
fn load(world: &mut World, document: Result<Arc<Document>, Report>) {
    let loaded = document.and_then(|document| match document.format {
        Format::Judge if document.case(1).is_ok() => {
            Err(Report::about(&document.source.name, msg!("edit-no-longer-level")))
        }
        _ => Original::of_case(document, 1),
    });
    match loaded {
        Ok(original) => {
            world.resource_mut::<Editor>().history.push(Sketch::of(&original.level));
            world.resource_mut::<Notices>().dismiss();
            adopt(world, original);
        }
        Err(report) => world.resource_mut::<Notices>().alert(report),
    }
}

pub(super) fn recover(world: &mut World) {
    let Some(abandoned) = world.resource_mut::<Editor>().abandoned.take() else { return };
    match Original::of_draft(&abandoned.draft) {
        Ok((original, edited)) => {
            let mut editor = world.resource_mut::<Editor>();
            (editor.history, editor.draft) =
                (History::new(Sketch::of(&original.level)), Some(abandoned.slot));
            editor.history.push(
                Sketch::of(&edited)
                    .changed(|setup| setup.goal = setup.goal.or(abandoned.draft.pending_goal)),
            );
            adopt(world, original);
        }
        Err(report) => world.resource_mut::<Notices>().alert(report),
    }
}

pub(super) fn keep_draft(
    mut editor: ResMut<Editor>,
    mut wakefulness: ResMut<Wakefulness>,
    mut notices: ResMut<Notices>,
    mut has_warned: Local<bool>,
) {
    if editor.draft_due.take_if(|due| *due <= Instant::now()).is_none() {
        return editor.draft_due.into_iter().for_each(|due| wakefulness.wake_at(due));
    }
    if !editor.has_changes() {
        return editor.discard_draft();
    }
    let (level, fault) = editor.sketch().playable();
    let mut draft = editor.original.draft_for(&level);
    draft.pending_goal = fault.and(editor.sketch().goal);
    let written = editor
        .draft
        .take()
        .map_or_else(Slot::claim, Ok)
        .and_then(|slot| editor.draft.insert(slot).write(&draft));
    if let Err(report) = written
        && !std::mem::replace(&mut *has_warned, true)
    {
        notices.toast(msg!("edit-no-draft", reason = report.message));
    }
}
