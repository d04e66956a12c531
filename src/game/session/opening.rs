//! Inputs by paste, by a dropped file or by the Open dialog.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Destination, Navigator};
use crate::{
    formats::{Document, Report, Source},
    game::{
        input::{Chord, Presses, Shortcut},
        phase::InputPhase,
        platform::{FileDialogs, FileGone, Files, NoFileDialog, Pasted, Reloaded, SystemClipboard},
        ui::Notices,
    },
    i18n::msg,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenedDocument>().add_observer(open).add_observer(open_pasted);
    app.add_observer(|_: On<NoFileDialog>, mut notices: ResMut<Notices>| {
        notices.alert(Report::from(msg!("no-file-dialog")).hint(msg!("no-file-dialog-hint")));
    });
    app.add_observer(|reloaded: On<Reloaded>, mut notices: ResMut<Notices>| {
        // A screen that takes the new text gives that text's warnings.
        if reloaded.0.as_ref().is_ok_and(|document| document.case(1).is_err()) {
            notices.withdraw_warnings();
        }
    });
    app.add_observer(|gone: On<FileGone>, mut notices: ResMut<Notices>| {
        notices.warn(&[msg!("reload-missing", path = gone.0.display().to_string())]);
    });
    let systems = (press_keys.run_if(Presses::any_left), open_dropped_files);
    app.add_systems(PreUpdate, systems.after(InputPhase::Dialog).before(InputPhase::Screen));
    app.add_systems(PreUpdate, show_opened.in_set(InputPhase::Global));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Open {
    Paste,
    Choose,
    File(PathBuf),
}

/// A screen with a use of its own for it takes it. Otherwise it goes to the screen that suits it.
#[derive(Resource, Default)]
pub(crate) struct OpenedDocument(pub Option<Arc<Document>>);

pub(crate) fn shortcuts() -> [Shortcut<Open>; 2] {
    [
        Shortcut::new(
            [Chord::Command('v'), Chord::Shift(KeyCode::Insert)],
            Open::Paste,
            msg!("open-paste"),
        ),
        Shortcut::new([Chord::Command('o')], Open::Choose, msg!("open-file")),
    ]
}

pub(crate) fn press_keys(mut commands: Commands, mut presses: ResMut<Presses>) {
    presses.take_shortcuts(&shortcuts(), &mut commands);
}

fn open_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Open::File(path_buf.clone()));
        }
    }
}

fn open(
    open: On<Open>,
    mut opened: ResMut<OpenedDocument>,
    mut clipboard: SystemClipboard,
    mut dialogs: FileDialogs,
    files: Res<Files>,
    mut notices: ResMut<Notices>,
) {
    match &*open {
        Open::Paste => clipboard.paste(),
        Open::File(path) => opened.receive(files.read_document(path), &mut notices),
        Open::Choose => dialogs.choose_to_open(Open::File),
    }
}

fn open_pasted(
    pasted: On<Pasted>,
    mut opened: ResMut<OpenedDocument>,
    mut notices: ResMut<Notices>,
) {
    let decode =
        |text: String| Source::decode(msg!("clipboard-name").to_string(), text.into_bytes());
    opened.receive(pasted.0.clone().and_then(decode).map(Document::read), &mut notices);
}

impl OpenedDocument {
    /// An input that cannot be opened leaves the screen as it was.
    fn receive(&mut self, document: Result<Document, Report>, notices: &mut Notices) {
        match document {
            Ok(document) => self.0 = Some(Arc::new(document)),
            Err(report) => notices.alert(report),
        }
    }
}

fn show_opened(
    mut opened: ResMut<OpenedDocument>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    let Some(document) = opened.0.take() else { return };
    match Destination::for_document(document) {
        Ok(destination) => navigator.go(destination),
        Err(report) => notices.alert(report),
    }
}
