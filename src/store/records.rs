//! Best games. Each is a recording in a file of its own, and its stars and score are worked out
//! from that.
//!
//! So a damaged file costs one record, and two open games can only compete for the same record.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    files::Store,
    kept::left_alone,
    stable_hash::stable_hash,
    storage::{Change, cannot_write},
};
use crate::{
    formats::{Report, ron_level::TextMap},
    i18n::msg,
    rules::{Classic, Level, MAX_SECONDS, Rating, Start, Terrain},
};

pub(super) const FOLDER: &str = "records";

/// Names a record's file, and knows the level that the record must be a game of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecordKey {
    name: String,
    subject: Subject,
    /// Whether stars outlast a tighter par, which an update of a pack may bring at any time.
    keeps_stars: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Level(Arc<Level>),
    Classic(Classic),
}

impl Hash for RecordKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl RecordKey {
    pub fn campaign(id: &str, level: &Level) -> Self {
        let subject = Subject::Level(Arc::new(level.for_player()));
        Self { name: format!("campaign-{id}"), subject, keeps_stars: false }
    }

    pub fn own(level: &Level) -> Self {
        let subject = Subject::Level(Arc::new(level.for_player()));
        Self { name: own_level_name(level), subject, keeps_stars: true }
    }

    pub fn classic(classic: Classic) -> Self {
        Self {
            name: format!("classic-{}", classic.key()),
            subject: Subject::Classic(classic),
            keeps_stars: false,
        }
    }

    /// The recording with its level's present words and par. `None` if it is of another level.
    fn up_to_date(&self, recording: &Level) -> Option<Level> {
        match &self.subject {
            Subject::Level(level) => level.plays_like(recording).then(|| {
                let routes = recording.seats().map(|seat| recording.route_of(seat).to_vec());
                let game = level.with_routes(routes);
                match recording.ends {
                    Some(second) => game.ending_after(second),
                    None => game,
                }
            }),
            // Each game has a seed of its own, and each speed a record of its own.
            Subject::Classic(classic) => {
                let level = classic.level(String::new(), recording.respawn?.seed);
                let is_same = level.plays_like(recording) && level.tick == recording.tick;
                is_same.then(|| recording.clone())
            }
        }
    }
}

/// Names a user's level by how it plays, so that what is stored of it follows it to any name,
/// folder or code.
pub(super) fn own_level_name(level: &Level) -> String {
    format!("own-{:016x}", fingerprint(level))
}

/// A hash of all that [`Level::plays_like`] compares. It names stored files, so it can never change.
pub(super) fn fingerprint(level: &Level) -> u64 {
    let level = level.for_player();
    let snake = |seat| {
        let Start { cell, heading, length } = level.start_of(seat);
        let turns = Vec::from_iter(level.turns_of(seat).iter().map(|turn| (turn.after, turn.side)));
        (
            cell.row,
            cell.column,
            heading,
            length,
            turns,
            level.rival(seat).map(|rival| rival.control),
        )
    };
    let map = TextMap::new(Terrain::unchanged(&level.board), level.apples.iter().copied());
    let facts = (
        map.rows(),
        level.board.edges(),
        Vec::from_iter(level.seats().map(snake)),
        (level.respawn, level.rising_walls, level.control, level.goal),
    );
    stable_hash(&facts)
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub recording: Arc<Level>,
    pub rating: Rating,
}

pub(crate) struct Records {
    store: Store,
    /// What was read, and what was achieved since, whether or not that could be written.
    cache: HashMap<RecordKey, Option<Record>>,
}

impl Records {
    pub fn new(store: Store) -> Self {
        Self { store, cache: HashMap::new() }
    }

    pub fn best(&mut self, key: &RecordKey) -> Option<&Record> {
        if !self.cache.contains_key(key) {
            self.cache.insert(key.clone(), self.load(key));
        }
        self.cache[key].as_ref()
    }

    /// Keeps a game if it is the best so far, and returns whether it was.
    pub fn save_if_best(&mut self, key: &RecordKey, mut record: Record) -> bool {
        let rating = record.rating;
        let beats =
            move |other: Option<&Record>| other.is_none_or(|other| rating.beats(other.rating));
        if key.up_to_date(&record.recording).is_none() || !beats(self.best(key)) {
            return false;
        }
        // Another game may have stored a better one since this one looked.
        let stored = self.load(key);
        if !beats(stored.as_ref()) {
            self.cache.insert(key.clone(), stored);
            return false;
        }
        let (own_key, mut recording) = (key.clone(), Level::clone(&record.recording));
        let earned = stored.filter(|_| key.keeps_stars).map_or(0, |stored| stored.rating.stars);
        if earned > rating.stars {
            // The file has no field for stars, so it gets the tightest par that keeps them.
            let control = recording.control;
            let par = (0..=MAX_SECONDS).find(|&par| rating.stars_under(par, control) >= earned);
            recording = recording.with_par(par.unwrap_or(MAX_SECONDS));
            record.rating.stars = earned;
        }
        let write = |path: PathBuf| {
            self.store.try_change(&path.clone(), move |stored: Option<Level>| {
                Ok(match stored.map(|stored| rate(&own_key, &stored, &path)).transpose()? {
                    Some(Stored::OfAnotherLevel) => Change::Leave,
                    Some(Stored::Own(other)) if !beats(Some(&other)) => Change::Leave,
                    _ => Change::Write(recording.clone()),
                })
            })
        };
        self.store.or_report(self.file(key).and_then(write));
        self.cache.insert(key.clone(), Some(record));
        true
    }

    /// Notes a level's par in its record, if that is looser, before an update takes the level away.
    pub(super) fn keep_stars(&self, level: &Level) -> Result<(), Report> {
        let key = RecordKey::own(level);
        let (Some(par), Some(_)) = (level.par, self.load(&key)) else { return Ok(()) };
        self.store.try_change(&self.file(&key)?, move |stored: Option<Level>| {
            Ok(match stored {
                Some(stored) if stored.par < Some(par) => Change::Write(stored.with_par(par)),
                _ => Change::Leave,
            })
        })
    }

    fn file(&self, key: &RecordKey) -> Result<PathBuf, Report> {
        Ok(self.store.in_home(FOLDER)?.join(format!("{}.ron", key.name)))
    }

    /// Reads a record afresh. After a trouble with its file, the game goes on as if there was none.
    pub fn load(&self, key: &RecordKey) -> Option<Record> {
        let path = self.file(key).ok()?;
        let recording = self.store.or_report(self.store.try_load::<Level>(&path))??;
        match self.store.or_report(rate(key, &recording, &path))? {
            Stored::Own(record) => Some(record),
            Stored::OfAnotherLevel => {
                self.store.or_report(self.set_aside(&path, recording));
                None
            }
        }
    }

    fn set_aside(&self, path: &Path, foreign: Level) -> Result<(), Report> {
        let aside = self.store.unused_path(&path.with_extension("set-aside.ron"));
        self.store.storage.copy(path, &aside).map_err(|error| cannot_write(&aside, &error))?;
        self.store.report(Report::about(&aside.display().to_string(), msg!("record-set-aside")));
        // Another game may have put a record of its own there by now.
        self.store.try_change(path, move |stored: Option<Level>| {
            Ok(if stored.as_ref() == Some(&foreign) { Change::Remove } else { Change::Leave })
        })
    }
}

/// What a record's file holds.
enum Stored {
    Own(Record),
    OfAnotherLevel,
}

fn rate(key: &RecordKey, stored: &Level, path: &Path) -> Result<Stored, Report> {
    let Some(recording) = key.up_to_date(stored) else { return Ok(Stored::OfAnotherLevel) };
    let Some(mut rating) = Rating::of(&recording) else {
        let message = msg!("run-too-long", limit = MAX_SECONDS);
        return Err(left_alone(Report::about(&path.display().to_string(), message)));
    };
    if let (true, Some(par_when_played), Some(_)) = (key.keeps_stars, stored.par, recording.par) {
        rating.stars = rating.stars.max(rating.stars_under(par_when_played, recording.control));
    }
    Ok(Stored::Own(Record { recording: Arc::new(recording), rating }))
}

#[cfg(test)]
mod tests;
