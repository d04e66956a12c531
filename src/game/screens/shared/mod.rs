//! What several screens need: the way between them, what each is asked to show, files and records.

pub(super) mod file_dialog;
pub(super) mod history;
pub(super) mod level_card;
pub(super) mod lineup;
pub(super) mod menu;
mod navigation;
pub(super) mod opening;
mod original;
pub(super) mod play_mode;
pub(super) mod play_request;
pub(super) mod playback;
pub(super) mod progress;
pub(super) mod puzzles;
pub(super) mod reload;
pub(super) mod sharing;
pub(super) mod takeover;
pub(super) mod versus_match;
pub(super) mod watch_request;
mod window_title;
pub(super) mod wrong_solution;

use bevy::prelude::*;
pub(crate) use navigation::Destination;
pub(super) use navigation::{GoBack, Navigator, ReceivedCode, SolutionFile};
pub(crate) use original::Original;
pub(crate) use play_mode::PackLevel;
pub(crate) use play_request::PlayRequest;
pub(crate) use puzzles::Puzzle;
pub(crate) use watch_request::WatchRequest;
pub(super) use window_title::WindowTitle;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        file_dialog::plugin,
        navigation::plugin,
        opening::plugin,
        playback::plugin,
        progress::plugin,
        puzzles::plugin,
        reload::plugin,
        sharing::plugin,
    ));
}
