//! Finds entries by the names that their cards show, for which each file has to be read.

use std::{collections::HashSet, path::PathBuf};

use super::page::read_level;
use crate::{
    formats::Report,
    game::platform::{JobLink, Work},
    store::{Entry, PackInfo},
};

/// Looks for words among entries.
pub(super) struct FindByName(pub String, pub Vec<Entry>);

impl Work for FindByName {
    type Output = HashSet<PathBuf>;
    type Progress = ();

    fn run(self, link: &JobLink<()>) -> Result<Self::Output, Report> {
        let (wanted, store) = (self.0.to_lowercase(), &link.store);
        let is_wanted = |name: &String| name.to_lowercase().contains(&wanted);
        let has_name = |Entry { path, is_folder }: &Entry| {
            if *is_folder {
                return is_wanted(&PackInfo::load(store, path).label(path).title);
            }
            read_level(store, path).is_ok_and(|level| {
                let translated =
                    level.translations.values().filter_map(|words| words.name.as_ref());
                translated.chain([&level.name]).any(is_wanted)
            })
        };
        let entries = self.1.into_iter().take_while(|_| !link.is_cancelled());
        Ok(entries.filter(has_name).map(|entry| entry.path).collect())
    }
}
