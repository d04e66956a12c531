//! Putting a text on the clipboard, or handing it to a phone's share sheet.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    formats::{judge_text, share_code},
    game::{platform::SystemClipboard, ui::Notices},
    i18n::{Message, msg},
    rules::{Control, Level},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_judge_text).add_observer(copy_text).add_observer(send_text);
}

#[derive(Event, Clone)]
pub(crate) struct CopyJudgeText(pub Arc<Level>);

/// The text, and the toast that says that it was copied.
#[derive(Event)]
pub(crate) struct CopyText(pub String, pub Message);

/// Hands a text to a phone's share sheet. Where there is none, it is copied like a [`CopyText`].
#[derive(Event)]
pub(crate) struct SendText(pub String, pub Message);

/// Whether Ctrl+C copies the level as text for a solution to read, where it would otherwise share it.
pub(crate) fn is_judge_input(level: &Level) -> bool {
    level.control == Control::Scripted
        && !share_code::holds_solution(level)
        && judge_text::write(level).is_ok()
}

fn copy_judge_text(copy: On<CopyJudgeText>, mut commands: Commands, mut notices: ResMut<Notices>) {
    let toast = match judge_text::outside_limits(&copy.0) {
        Some(caveat) => msg!("copied-with-caveat", caveat = caveat),
        None => msg!("copied"),
    };
    match judge_text::write(&copy.0) {
        Ok(text) => commands.trigger(CopyText(text, toast)),
        Err(message) => notices.alert(message),
    }
}

fn copy_text(copy: On<CopyText>, mut clipboard: SystemClipboard, mut notices: ResMut<Notices>) {
    match clipboard.copy(&copy.0) {
        Ok(()) => notices.toast(&copy.1),
        Err(report) => notices.alert(report),
    }
}

fn send_text(send: On<SendText>, mut commands: Commands, mut clipboard: SystemClipboard) {
    if !clipboard.offer_share_sheet(&send.0) {
        commands.trigger(CopyText(send.0.clone(), send.1.clone()));
    }
}
