//! Keeps unsaved work in a draft, and takes an earlier editor's draft up again.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Editor, edited_level::EditedLevel};
use crate::{
    formats::Report,
    game::{
        phase::UpdatePhase,
        redraw::RedrawRequests,
        screens::shared::{Original, history::History},
        ui::Notices,
    },
    i18n::msg,
    store::drafts::DraftFile,
};

/// The most work that a crash can cost.
pub(super) const DELAY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_draft.in_set(UpdatePhase::React).run_if(resource_exists::<Editor>),
    );
}

impl Editor {
    pub(super) fn discard_draft(&mut self) {
        self.draft_due = None;
        if let Some(file) = self.draft.take() {
            file.discard();
        }
    }

    /// Makes the recovered draft's edits the history, and returns what they were made from.
    pub(super) fn recover(&mut self) -> Result<Option<Original>, Report> {
        let Some(recovered) = self.recovered.take() else { return Ok(None) };
        let (original, edited) = Original::of_draft(&recovered.draft)?;
        let goal = edited.goal.or(recovered.draft.pending_goal);
        self.history = History::new(EditedLevel::of(&original.level));
        self.history.push(EditedLevel::of(&edited).changed(|setup| setup.goal = goal));
        self.draft = Some(recovered.file);
        Ok(Some(original))
    }

    fn write_draft(&mut self) -> Result<(), Report> {
        let (level, fault) = self.level().playable();
        let mut draft = self.original.draft_for(&level);
        draft.pending_goal = fault.and(self.level().goal);
        let file = self.draft.take().map_or_else(DraftFile::create, Ok)?;
        self.draft.insert(file).write(&draft)
    }
}

fn keep_draft(
    mut editor: ResMut<Editor>,
    mut redraws: ResMut<RedrawRequests>,
    mut notices: ResMut<Notices>,
    mut has_warned: Local<bool>,
) {
    let Some(due) = editor.draft_due else { return };
    if due > Instant::now() {
        return redraws.request_at(due);
    }
    editor.draft_due = None;
    if !editor.has_changes() {
        editor.discard_draft();
    } else if let Err(report) = editor.write_draft()
        && !*has_warned
    {
        *has_warned = true;
        notices.toast(msg!("edit-no-draft", reason = report.message));
    }
}
