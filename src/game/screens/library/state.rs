//! Where the user is in My levels, and what is listed there.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    find::FindByName,
    page::{Card, CardContent, PackCount, Reader},
};
use crate::{
    formats::Report,
    game::{platform::Job, view::level_card::PER_PAGE},
    i18n::msg,
    store::{Entry, file_stem, own_levels, pack::Pack, trash},
};

/// The library outlives the screen, so that coming back from a level shows the same page.
#[derive(Resource, Default)]
pub(super) struct Library {
    /// The packs that have been opened, each inside the one before.
    pub opened: Vec<PathBuf>,
    /// Whether what was deleted is listed, in place of the open pack.
    pub shows_trash: bool,
    /// Only names that hold this are listed.
    pub filter: String,
    /// The entries whose own names hold it, and the search for them. A file's name needs none.
    pub found: HashSet<PathBuf>,
    pub finding: Option<Job<HashSet<PathBuf>>>,
    pub page: usize,
    /// The entry whose page to show, and which has the focus at first.
    pub focused: Option<PathBuf>,
    pub dialog: Option<LibraryDialog>,
    /// The names and the paths in the trash of what Undo brings back, the latest last.
    pub deleted: Vec<(String, PathBuf)>,
    /// A folder that cannot be read has no listing.
    pub listing: Option<Listing>,
    pub is_stale: bool,
    pub cards: Vec<Card>,
}

pub(super) struct Listing {
    pack: Pack,
    /// The entries of the pack or of the trash that pass the filter.
    shown: Vec<Entry>,
    pub count: PackCount,
    pub entries_in_trash: usize,
}

#[derive(Clone, Debug)]
pub(super) enum LibraryDialog {
    Menu(PathBuf),
    /// The choice of a pack for this entry to move into.
    ChoosePack(PathBuf),
    Prompt(LibraryPrompt),
}

#[derive(Clone, Debug)]
pub(super) enum LibraryPrompt {
    Filter,
    NewPack,
    LevelName(PathBuf),
    PackTitle(PathBuf),
    PackAuthor(PathBuf),
    Place(PathBuf),
}

impl Library {
    fn shown(&self) -> &[Entry] {
        self.listing.as_ref().map_or(&[], |listing| &listing.shown)
    }

    pub fn pages(&self) -> usize {
        self.shown().len().div_ceil(PER_PAGE).max(1)
    }

    pub fn pack(&self) -> Result<&Pack, Report> {
        Ok(&self.listing.as_ref().ok_or(msg!("no-home"))?.pack)
    }

    pub fn card(&self, path: &Path) -> Option<&Card> {
        self.cards.iter().find(|card| card.path == path)
    }

    /// Brings an entry of the open pack into view, after a change.
    pub fn show(&mut self, path: PathBuf) {
        self.filter.clear();
        self.focused = Some(path);
        self.is_stale = true;
    }

    /// Opens the packs that lead to an entry, and brings it into view.
    pub fn go_to(&mut self, path: PathBuf, top: &Path) {
        let packs = path.ancestors().skip(1).take_while(|folder| *folder != top);
        self.opened = packs.map(Path::to_owned).collect();
        self.opened.reverse();
        self.shows_trash = false;
        self.show(path);
    }

    /// The focus goes to the card that takes the entry's place, or else to the one before.
    pub fn note_gone(&mut self, path: &Path) {
        let shown = self.shown();
        let place = shown.iter().position(|entry| entry.path == path).unwrap_or_default();
        let neighbour = shown.get(place + 1).or(shown.get(place.saturating_sub(1)));
        self.focused = neighbour.map(|entry| entry.path.clone());
        self.is_stale = true;
    }

    pub fn read_folder(&mut self, reader: &Reader) -> Result<(), Report> {
        let store = &reader.files;
        self.listing = None;
        self.opened.retain(|folder| store.is_folder(folder));
        let folder = self.opened.last().cloned().map_or_else(|| own_levels::folder(store), Ok)?;
        let (pack, in_trash) = (Pack::open(store, &folder)?, trash::entries(store));
        let wanted = file_stem(&self.filter);
        let is_shown = |entry: &&Entry| {
            let name = entry.path.file_stem().unwrap_or_default().to_string_lossy();
            self.filter.is_empty()
                || file_stem(&name).contains(&wanted)
                || self.found.contains(&entry.path)
        };
        let entries = if self.shows_trash { &in_trash } else { &pack.entries };
        let shown = Vec::from_iter(entries.iter().filter(is_shown).cloned());
        if let Some(place) =
            shown.iter().position(|entry| Some(&entry.path) == self.focused.as_ref())
        {
            self.page = place / PER_PAGE;
        }
        let count = PackCount::start(folder, reader);
        self.listing = Some(Listing { pack, shown, count, entries_in_trash: in_trash.len() });
        Ok(())
    }

    /// Starts the search for the filter's words among the entries that are listed.
    pub fn start_finding(&mut self, reader: &Reader) {
        self.finding = None;
        if let (false, Ok(pack)) = (self.filter.is_empty(), self.pack()) {
            let entries =
                if self.shows_trash { trash::entries(&reader.files) } else { pack.entries.clone() };
            self.finding = Some(reader.jobs.start(FindByName(self.filter.clone(), entries)));
        }
    }

    /// Returns whether the search has just ended.
    pub fn collect_found(&mut self) -> Result<bool, Report> {
        let Some(found) = self.finding.as_mut().and_then(Job::take_result) else {
            return Ok(false);
        };
        self.finding = None;
        self.found = found?;
        Ok(true)
    }

    pub fn read_page(&mut self, reader: &Reader) {
        self.page = self.page.min(self.pages() - 1);
        let mut known = std::mem::take(&mut self.cards);
        let Some(Listing { pack, shown, .. }) = &self.listing else { return };
        let page = shown.iter().skip(self.page * PER_PAGE).take(PER_PAGE);
        // What is in the trash belongs to no pack.
        let info = if self.shows_trash { &default() } else { &pack.info };
        self.cards = page.map(|entry| Card::of(entry, info, &mut known, reader)).collect();
    }

    pub fn collect_counts(&mut self) -> Result<(), Report> {
        for card in &mut self.cards {
            if let CardContent::Pack(_, count) = &mut card.content {
                count.collect()?;
            }
        }
        self.listing.as_mut().map_or(Ok(()), |listing| listing.count.collect())
    }
}
