//! The screens: a folder and a plugin for each state of `Screen`.
//!
//! No screen imports another. One that starts a game imports the mode that it is played in.

mod broken_file;
mod classic;
mod daily;
mod edit;
mod judge_tools;
mod level_select;
mod library;
mod play;
mod problem;
mod received;
mod scores;
mod settings;
mod solution;
mod title;
mod versus;
mod watch;

use bevy::prelude::*;
pub(crate) use play::modes;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        classic::plugin,
        daily::plugin,
        versus::plugin,
        level_select::plugin,
        library::plugin,
        received::plugin,
        scores::plugin,
        judge_tools::plugin,
        problem::plugin,
        solution::plugin,
        settings::plugin,
        play::plugin,
    ));
    app.add_plugins((broken_file::plugin, watch::plugin, edit::plugin));
}
