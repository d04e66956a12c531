//! What is read for the cards in view. Nothing else is, so a pack of any size opens quickly.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    formats::{Report, share_code::PackLabel},
    game::{
        platform::{Files, Job, JobLink, Jobs, Work},
        session::verdicts::LevelToCheck,
        words::level_name,
    },
    rules::Level,
    store::{
        Entry, FileInfo, PackInfo, Store, pack, pack_update,
        records::{Record, RecordKey, Records},
    },
};

const MOST_CHECKED: usize = 100;

#[derive(SystemParam)]
pub(super) struct Reader<'w> {
    pub files: Res<'w, Files>,
    pub jobs: Res<'w, Jobs>,
}

pub(super) struct Card {
    pub path: PathBuf,
    info: Option<FileInfo>,
    pub content: CardContent,
    /// Whether it is in a pack that came in a code, and is not as it came.
    pub is_own_in_received_pack: bool,
    pub has_update_to_undo: bool,
}

pub(super) enum CardContent {
    Level(Arc<Level>, RecordKey, LevelToCheck),
    Broken(Report),
    Pack(PackLabel, PackCount),
}

impl Card {
    /// Takes one of the `known` cards, if its file has not changed.
    pub fn of(entry: &Entry, pack: &PackInfo, known: &mut Vec<Self>, reader: &Reader) -> Self {
        let store = &reader.files;
        let (path, info) = (entry.path.clone(), store.info(&entry.path));
        if let Some(index) = known.iter().position(|card| card.path == path && card.info == info) {
            return known.swap_remove(index);
        }
        let mut is_own_in_received_pack = false;
        let content = if entry.is_folder {
            let label = PackInfo::load(store, &path).label(&path);
            CardContent::Pack(label, PackCount::start(path.clone(), reader))
        } else {
            let level = store.read_document(&path).and_then(|document| {
                is_own_in_received_pack =
                    pack.is_received() && !pack.has_received(document.source.text());
                document.named_level(1)
            });
            match level.map(Arc::new) {
                Ok(level) => {
                    let key = RecordKey::own(&level);
                    let record = Records::new(store.0.clone()).load(&key);
                    CardContent::Level(
                        level.clone(),
                        key,
                        LevelToCheck::with_record(level, record.as_ref()),
                    )
                }
                Err(report) => CardContent::Broken(report),
            }
        };
        let has_update_to_undo = entry.is_folder && pack_update::can_undo(store, &path);
        Self { path, info, content, is_own_in_received_pack, has_update_to_undo }
    }

    pub fn title(&self) -> String {
        match &self.content {
            CardContent::Level(level, ..) => level_name(level).to_owned(),
            CardContent::Pack(label, _) => label.title.clone(),
            CardContent::Broken(_) => {
                self.path.file_name().unwrap_or_default().display().to_string()
            }
        }
    }
}

pub(super) fn read_level(store: &Store, path: &Path) -> Result<Level, Report> {
    store.read_document(path)?.named_level(1)
}

#[derive(Default)]
pub(super) struct PackTotals {
    pub first_level: Option<Arc<Level>>,
    pub levels: usize,
    pub won: usize,
    pub stars: u32,
    pub broken: usize,
    /// The first [`MOST_CHECKED`] levels. The rest are checked when the pack is shared.
    pub to_check: Vec<LevelToCheck>,
}

struct CountPack(PathBuf);

impl Work for CountPack {
    type Output = PackTotals;
    type Progress = ();

    fn run(self, link: &JobLink<()>) -> Result<PackTotals, Report> {
        let files = pack::levels_under(&link.store, &self.0).unwrap_or_default();
        let mut totals = PackTotals { levels: files.len(), ..PackTotals::default() };
        let records = Records::new(link.store.clone());
        for path in files {
            if link.is_cancelled() {
                break;
            }
            let Ok(level) = read_level(&link.store, &path).map(Arc::new) else {
                totals.broken += 1;
                continue;
            };
            let record = records.load(&RecordKey::own(&level));
            if let Some(Record { rating, .. }) = &record {
                totals.won += usize::from(rating.cost.is_some());
                totals.stars += u32::from(rating.stars);
            }
            if totals.to_check.len() < MOST_CHECKED {
                totals.to_check.push(LevelToCheck::with_record(level.clone(), record.as_ref()));
            }
            totals.first_level.get_or_insert(level);
        }
        Ok(totals)
    }
}

/// A pack's totals, which are counted in the background.
pub(super) struct PackCount {
    job: Job<PackTotals>,
    pub totals: Option<PackTotals>,
}

impl PackCount {
    pub fn start(folder: PathBuf, reader: &Reader) -> Self {
        Self { job: reader.jobs.start(CountPack(folder)), totals: None }
    }

    pub fn collect(&mut self) -> Result<(), Report> {
        if let Some(result) = self.job.take_result() {
            self.totals = Some(result?);
        }
        Ok(())
    }
}
