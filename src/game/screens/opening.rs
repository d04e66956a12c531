//! Inputs by paste, by a dropped file or by the Open dialog, and the way back out to the clipboard.

use std::{path::Path, sync::Arc};

use bevy::{clipboard::Clipboard, prelude::*};

use super::{Destination, Journey, Viewing, chooser, edit, take_actions, watch::Viewer};
use crate::{
    formats::{Document, Report, Source, judge_text},
    game::{
        Frame,
        ui::{Chord, Keys, Notices, Shortcut},
    },
    i18n::msg,
    rules::Level,
    store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Open>().add_systems(Update, (press_keys, open).chain().in_set(Frame::Act));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Open {
    Paste,
    Choose,
}

pub(super) fn shortcuts() -> [Shortcut<Open>; 2] {
    [
        Shortcut::new(
            [Chord::Command('v'), Chord::Shift(KeyCode::Insert)],
            Open::Paste,
            msg!("open-paste"),
        ),
        Shortcut::new([Chord::Command('o')], Open::Choose, msg!("open-file")),
    ]
}

fn press_keys(mut keys: ResMut<Keys>, mut actions: MessageWriter<Open>) {
    keys.take_shortcuts(&shortcuts(), &mut actions);
}

fn open(world: &mut World) {
    for action in take_actions(world) {
        match action {
            Open::Paste => {
                let document = paste(world);
                show(world, document);
            }
            Open::Choose => chooser::choose_to_open(world, |world, path| open_file(world, &path)),
        }
    }
    for event in take_actions(world) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            open_file(world, &path_buf);
        }
    }
}

fn open_file(world: &mut World, path: &Path) {
    show(world, store::read_file(path));
}

fn paste(world: &mut World) -> Result<Document, Report> {
    let Some(Ok(text)) = world.resource_mut::<Clipboard>().fetch_text().poll_result() else {
        return Err(Report::from(msg!("clipboard-empty")).hint(msg!("clipboard-empty-hint")));
    };
    Source::decode(msg!("clipboard-name").to_string(), text.into_bytes()).map(Document::read)
}

pub(super) fn copy_as_judge_text(world: &mut World, level: &Level) {
    let copied = judge_text::write(level).and_then(|text| {
        world.resource_mut::<Clipboard>().set_text(text).map_err(|_| msg!("clipboard-missing"))
    });
    let mut notices = world.resource_mut::<Notices>();
    match (copied, judge_text::outside_limits(level)) {
        (Ok(()), None) => notices.toast(msg!("copied")),
        (Ok(()), Some(caveat)) => notices.toast(msg!("copied-with-caveat", caveat = caveat)),
        (Err(message), _) => notices.alert(message),
    }
}

/// An input that cannot be opened leaves the screen as it was.
fn show(world: &mut World, document: Result<Document, Report>) {
    if world.contains_resource::<edit::Bench>() {
        return edit::offer(world, document);
    }
    let destination =
        document.map(Arc::new).and_then(|document| match world.contains_resource::<Viewer>() {
            true => Viewing::of_document(document, None).map(Destination::Watch),
            false => Destination::suiting(document),
        });
    match destination {
        Ok(destination) => world.resource_mut::<Journey>().go(destination),
        Err(report) => world.resource_mut::<Notices>().alert(report),
    }
}
