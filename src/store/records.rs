//! Best games. Each is a recording in a file of its own, and its stars and score are worked out
//! from that.
//!
//! So a damaged file costs one record, and two open games can only compete for the same record,
//! which a lock settles.

use std::{
    collections::HashMap,
    fs,
    hash::{Hash, Hasher},
    path::{Path, PathBuf},
    sync::Arc,
};

use fnv::FnvHasher;

use super::{home, read_file, reason, unused_path, with_folder_lock, write_file};
use crate::{
    formats::{
        Report,
        ron_level::{self, TextMap},
    },
    i18n::msg,
    rules::{Classic, Level, Rating, Start, Terrain},
};

/// Names a record's file, and knows the level that the record must be a game of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecordKey {
    name: String,
    subject: Subject,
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
        Self { name: format!("campaign-{id}"), subject }
    }

    /// By how it plays, so that its record follows it to any name, folder or code.
    pub fn own(level: &Level) -> Self {
        let level = level.for_player();
        Self {
            name: format!("own-{:016x}", fingerprint(&level)),
            subject: Subject::Level(Arc::new(level)),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn classic(classic: Classic) -> Self {
        Self { name: format!("classic-{}", classic.key()), subject: Subject::Classic(classic) }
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

/// Of all that [`Level::plays_like`] compares. It names stored files, so it can never change.
fn fingerprint(level: &Level) -> u64 {
    let snake = |seat| {
        let Start { cell, heading, length } = level.start_of(seat);
        let turns = Vec::from_iter(level.turns_of(seat).iter().map(|turn| (turn.after, turn.side)));
        (cell.row, cell.column, heading, length, turns, level.rival(seat).map(|it| it.control))
    };
    let map = TextMap::new(Terrain::unchanged(&level.board), level.apples.iter().copied());
    let facts = (
        map.rows(),
        level.board.edges(),
        Vec::from_iter(level.seats().map(snake)),
        (level.respawn, level.rising_walls, level.control, level.goal),
    );
    let mut hasher = FnvHasher::default();
    hasher.write(ron::to_string(&facts).expect("plain data").as_bytes());
    hasher.finish()
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub recording: Arc<Level>,
    pub rating: Rating,
}

pub(crate) struct Records {
    folder: Option<PathBuf>,
    /// What was read, and what was achieved since, whether or not that could be written.
    cache: HashMap<RecordKey, Option<Record>>,
    /// Files that could not be read or written, or were set aside, for the player to be told of.
    pub errors: Vec<Report>,
}

impl Records {
    pub fn open() -> Self {
        Self::in_folder(home().map(|home| home.join("records")))
    }

    fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, cache: HashMap::new(), errors: Vec::new() }
    }

    pub fn best(&mut self, key: &RecordKey) -> Option<&Record> {
        if !self.cache.contains_key(key) {
            let stored = self.load(key);
            let stored = self.keep_error(stored);
            self.cache.insert(key.clone(), stored);
        }
        self.cache[key].as_ref()
    }

    /// Reads a record's rating, and neither keeps nor changes anything.
    pub fn peek(&self, key: &RecordKey) -> Option<Rating> {
        match read(self.folder.as_deref()?, key).ok()? {
            Stored::Own(record) => Some(record?.rating),
            Stored::OfAnotherLevel => None,
        }
    }

    /// Keeps a game if it is the best so far, and returns whether it was.
    pub fn save_if_best(&mut self, key: &RecordKey, record: Record) -> bool {
        let beats =
            |other: Option<&Record>| other.is_none_or(|other| record.rating.beats(other.rating));
        if key.up_to_date(&record.recording).is_none() || !beats(self.best(key)) {
            return false;
        }
        // Another game may have stored a better one since this one looked.
        let store = |folder: &Path| {
            let stored = read_or_set_aside(folder, key, &mut self.errors)?;
            if !beats(stored.as_ref()) {
                return Ok(stored);
            }
            write_file(&file(folder, key), ron_level::write(&record.recording).as_bytes())?;
            Ok(None)
        };
        let better = with_folder_lock(self.folder.as_deref(), store);
        let better = self.keep_error(better);
        let is_best = better.is_none();
        self.cache.insert(key.clone(), better.or(Some(record)));
        is_best
    }

    fn load(&mut self, key: &RecordKey) -> Result<Option<Record>, Report> {
        let Some(folder) = self.folder.as_deref() else { return Ok(None) };
        match read(folder, key)? {
            Stored::Own(record) => Ok(record),
            // It is read again under the lock, since another game may have replaced it by now.
            Stored::OfAnotherLevel => with_folder_lock(Some(folder), |folder| {
                read_or_set_aside(folder, key, &mut self.errors)
            }),
        }
    }

    /// Moves an error to `errors`. The game goes on as if no record was stored.
    fn keep_error(&mut self, stored: Result<Option<Record>, Report>) -> Option<Record> {
        stored.unwrap_or_else(|report| {
            self.errors.push(report.hint(msg!("record-trouble-hint")));
            None
        })
    }
}

fn file(folder: &Path, key: &RecordKey) -> PathBuf {
    folder.join(format!("{}.ron", key.name))
}

/// What a record's file holds.
enum Stored {
    Own(Option<Record>),
    OfAnotherLevel,
}

fn read(folder: &Path, key: &RecordKey) -> Result<Stored, Report> {
    let path = file(folder, key);
    if !path.exists() {
        return Ok(Stored::Own(None));
    }
    let document = read_file(&path)?;
    let case = document.case(1)?;
    let Some(recording) = key.up_to_date(&case.level) else { return Ok(Stored::OfAnotherLevel) };
    case.outcome().map_err(|problem| document.source.report(&problem))?;
    let rating = Rating::of(&recording);
    Ok(Stored::Own(rating.map(|rating| Record { recording: Arc::new(recording), rating })))
}

/// Needs the folder's lock. Gives `None` only if the record's name is free to be written.
fn read_or_set_aside(
    folder: &Path,
    key: &RecordKey,
    notices: &mut Vec<Report>,
) -> Result<Option<Record>, Report> {
    if let Stored::Own(record) = read(folder, key)? {
        return Ok(record);
    }
    let path = file(folder, key);
    let aside = unused_path(&path.with_extension("set-aside.ron"), |_| false);
    let about = |path: &Path, message| Report::about(&path.display().to_string(), message);
    fs::rename(&path, &aside)
        .map_err(|error| about(&path, msg!("record-stuck", reason = reason(&error))))?;
    notices.push(about(&aside, msg!("record-set-aside")));
    Ok(None)
}

#[cfg(test)]
mod tests;
