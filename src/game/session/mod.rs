//! What outlives a screen: where we are and the way back, what each screen is asked to show, and
//! the player's progress.

pub(super) mod adding;
mod destination;
pub(super) mod lineup;
pub(super) mod menu;
mod navigation;
pub(super) mod opening;
mod original;
pub(super) mod play_request;
pub(super) mod progress;
pub(super) mod puzzles;
mod screen;
pub(super) mod sharing;
pub(super) mod takeover;
mod troubles;
pub(super) mod verdicts;
pub(super) mod watch_request;
#[cfg(browser)]
pub(super) mod with_page;

use bevy::prelude::*;
pub(crate) use destination::{BrokenFile, Destination};
pub(super) use destination::{ReceivedCode, SolutionSource};
#[cfg(browser)]
pub(super) use navigation::Here;
pub(super) use navigation::{GoBack, Navigator};
pub(crate) use original::Original;
pub(crate) use play_request::PlayRequest;
pub(crate) use puzzles::Puzzle;
pub(crate) use screen::Screen;
pub(crate) use watch_request::WatchRequest;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_plugins((
        adding::plugin,
        navigation::plugin,
        opening::plugin,
        progress::plugin,
        puzzles::plugin,
        sharing::plugin,
        troubles::plugin,
        verdicts::plugin,
    ));
}
