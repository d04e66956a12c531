//! Getting a run out of the viewer: as judge text, as a level, or as a picture.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::viewer::Viewer;
use crate::{
    formats::{Report, ron_level},
    game::{
        export::{self, ExportFormat, ExportRequest},
        platform::{FileDialogs, Files},
        playback::PlaybackView,
        session::sharing::{CopyJudgeText, Share, is_judge_input},
        ui::Notices,
    },
    i18n::{Message, msg},
    rules::Level,
};

/// None of this needs the viewer to be open still once a file is chosen.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_file).add_observer(save_level);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum ExportKind {
    /// Copies a judge input as its text, and shares anything else.
    Clipboard,
    JudgeText,
    Share,
    Level,
    Png,
    Gif,
}

#[derive(Event, Clone)]
struct SaveLevel(Arc<Level>, PathBuf);

#[derive(Event, Clone)]
pub(super) struct StartExport(pub ExportRequest);

fn choose_file(
    kind: On<ExportKind>,
    mut commands: Commands,
    viewer: Res<Viewer>,
    view: PlaybackView,
    mut dialogs: FileDialogs,
) {
    let mut run = viewer.run.clone();
    let overlays = viewer.overlays();
    // A changed input is no longer the one that it is named after.
    let name = &if viewer.has_changes() {
        msg!("what-if-name").to_string()
    } else {
        run.level.name.clone()
    };
    if viewer.has_changes() {
        run.level = Arc::new(Level::clone(&run.level).with_name(name.clone()));
    }
    let (format, extension) = match *kind {
        ExportKind::JudgeText => return commands.trigger(CopyJudgeText(run.level)),
        ExportKind::Clipboard if is_judge_input(&run.level) => {
            return commands.trigger(CopyJudgeText(run.level));
        }
        ExportKind::Clipboard | ExportKind::Share => {
            // Without a file or a code behind it, the run is a replay or the editor's proof.
            let needs_review = viewer.origin.is_some() && !run.level.counts_apples();
            return commands.trigger(Share { level: run.level, own_game: None, needs_review });
        }
        ExportKind::Level => {
            return dialogs
                .choose_to_save(name, "ron", move |path| SaveLevel(run.level.clone(), path));
        }
        ExportKind::Png => (ExportFormat::Png(view.game.second), "png"),
        ExportKind::Gif => (
            ExportFormat::Gif { from: 0, to: run.last_second(), speed: view.playback.speed },
            "gif",
        ),
    };
    dialogs.choose_to_save(name, extension, move |path| {
        let (run, overlays, width) = (run.clone(), overlays.clone(), export::DEFAULT_WIDTH);
        StartExport(ExportRequest { run, format, width, height: None, overlays, path })
    });
}

fn save_level(save: On<SaveLevel>, files: Res<Files>, mut notices: ResMut<Notices>) {
    let SaveLevel(level, path) = &*save;
    announce(&mut notices, files.save_level(path, &ron_level::write(level)), path);
}

pub(super) fn announce(
    notices: &mut Notices,
    result: Result<Option<Message>, Report>,
    path: &Path,
) {
    match result {
        Ok(caveat) => notices.toast_saved(path, caveat),
        Err(report) => notices.alert(report),
    }
}
