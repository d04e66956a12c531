//! Classic games that were left, to be continued: a recording with `ends` for each set-up.

use std::{fs, path::PathBuf, sync::Arc};

use super::{home, read_file, records::Record, with_folder_lock, write_file};
use crate::{
    formats::{Report, ron_level},
    rules::{Classic, Ending, Level, Rating},
};

#[derive(Clone)]
pub(crate) struct UnfinishedGame {
    pub classic: Classic,
    pub record: Record,
}

impl UnfinishedGame {
    /// The one that was left last comes first. A file that is no such game is left alone.
    pub fn all() -> Vec<Self> {
        let Some(folder) = folder().filter(|folder| folder.is_dir()) else { return Vec::new() };
        let mut files: Vec<_> = Classic::all()
            .filter_map(|classic| {
                let path = folder.join(file_name(classic));
                Some((path.metadata().and_then(|file| file.modified()).ok()?, classic))
            })
            .collect();
        files.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
        files.into_iter().filter_map(|(_, classic)| Self::find(classic)).collect()
    }

    pub fn find(classic: Classic) -> Option<Self> {
        let document = read_file(&folder()?.join(file_name(classic))).ok()?;
        let case = document.case(1).ok()?;
        let level = classic.level(String::new(), case.level.respawn?.seed);
        if case.outcome().ok()?.ending != Ending::Left || !case.level.plays_like(&level) {
            return None;
        }
        let record =
            Record { rating: Rating::of(&case.level)?, recording: Arc::new(case.level.clone()) };
        Some(Self { classic, record })
    }

    pub fn save(&self) -> Result<(), Report> {
        let text = ron_level::write(&self.record.recording);
        with_folder_lock(folder().as_deref(), |folder| {
            write_file(&folder.join(file_name(self.classic)), text.as_bytes())
        })
    }

    /// Removes the stored game if it is an earlier part of this one.
    pub fn remove(classic: Classic, game: &Level) {
        // A race against a ghost has the seed of another game.
        let is_this_game =
            Self::find(classic).map(|it| it.record.recording).is_some_and(|stored| {
                stored.respawn == game.respawn && game.route.starts_with(&stored.route)
            });
        if is_this_game && let Some(folder) = folder() {
            // One that stays behind is only offered again.
            fs::remove_file(folder.join(file_name(classic))).ok();
        }
    }
}

fn folder() -> Option<PathBuf> {
    Some(home()?.join("unfinished"))
}

fn file_name(classic: Classic) -> String {
    format!("classic-{}.ron", classic.key())
}
