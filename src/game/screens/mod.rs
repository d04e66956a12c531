//! The screens: a folder and a plugin for each state of [`Screen`].
//!
//! No screen imports another. What several of them need is in `shared`.

mod classic;
mod daily;
mod edit;
mod judge_tools;
mod level_select;
mod library;
mod play;
mod received;
mod scores;
mod settings;
mod shared;
mod solution;
mod title;
mod versus;
mod watch;

use bevy::prelude::*;
pub(crate) use shared::{Destination, Original, PackLevel, PlayRequest, Puzzle, WatchRequest};
pub(super) use shared::{
    lineup::{Controller, Lineup},
    versus_match::Match,
};
#[cfg(test)]
pub(crate) use shared::{puzzles::Daily, sharing::CopyText};

/// Makes each line a state, and adds its plugin.
macro_rules! screens {
    ($($state:ident => $plugin:path,)*) => {
        #[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) enum Screen {
            /// Only until the first frame, which goes to the screen that was asked for.
            #[default]
            Starting,
            $($state,)*
        }

        pub(super) fn plugin(app: &mut App) {
            app.init_state::<Screen>().add_plugins(shared::plugin);
            $(app.add_plugins($plugin);)*
        }
    };
}

screens! {
    Title => title::plugin,
    Classic => classic::plugin,
    Daily => daily::plugin,
    Versus => versus::plugin,
    LevelSelect => level_select::plugin,
    Library => library::plugin,
    Received => received::plugin,
    Scores => scores::plugin,
    JudgeTools => judge_tools::plugin,
    Solution => solution::plugin,
    Settings => settings::plugin,
    Play => play::plugin,
    Watch => watch::plugin,
    Edit => edit::plugin,
}
