//! Best games. Each is a recording in a file of its own, and its stars and score are worked out
//! from that.
//!
//! So a damaged file costs one record, and two open games can only compete for the same record,
//! which a lock settles.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{home, read_file, with_folder_lock, write_file};
use crate::{
    formats::{Report, ron_level},
    i18n::msg,
    rules::{Classic, Level, Rating},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RecordKey(String);

impl RecordKey {
    pub fn campaign(id: &str) -> Self {
        Self(format!("campaign-{id}"))
    }

    pub fn classic(classic: Classic) -> Self {
        Self(format!("classic-{}", classic.key()))
    }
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
    /// Files that could not be read or written, for the player to be told of.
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
            let stored = self.folder.as_deref().map_or(Ok(None), |folder| read(&file(folder, key)));
            let stored = self.keep_error(stored);
            self.cache.insert(key.clone(), stored);
        }
        self.cache[key].as_ref()
    }

    /// Keeps a game if it is the best so far, and returns whether it was.
    pub fn save_if_best(&mut self, key: &RecordKey, record: Record) -> bool {
        let beats =
            |other: Option<&Record>| other.is_none_or(|other| record.rating.beats(other.rating));
        if !beats(self.best(key)) {
            return false;
        }
        // Another game may have stored a better one since this one looked.
        let store = |folder: &Path| {
            let path = file(folder, key);
            let stored = read(&path)?;
            if !beats(stored.as_ref()) {
                return Ok(stored);
            }
            write_file(&path, ron_level::write(&record.recording).as_bytes())?;
            Ok(None)
        };
        let better = with_folder_lock(self.folder.as_deref(), store);
        let better = self.keep_error(better);
        let is_best = better.is_none();
        self.cache.insert(key.clone(), better.or(Some(record)));
        is_best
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
    folder.join(format!("{}.ron", key.0))
}

fn read(path: &Path) -> Result<Option<Record>, Report> {
    if !path.exists() {
        return Ok(None);
    }
    let document = read_file(path)?;
    let case = document.case(1)?;
    case.outcome().map_err(|problem| document.source.report(&problem))?;
    Ok(Rating::of(&case.level)
        .map(|rating| Record { recording: Arc::new(case.level.clone()), rating }))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::{Setup, testing::*};

    fn scoring(apples: u16) -> Record {
        let apples = (0..apples).map(|index| crate::rules::Cell::new(1, index + 2)).collect();
        let level = Level::new(Setup { apples, ..open_setup(1, 9) }).unwrap();
        Record { rating: Rating::of(&level).unwrap(), recording: Arc::new(level) }
    }

    fn score(records: &mut Records, key: &RecordKey) -> Option<u32> {
        records.best(key).map(|record| record.rating.apples)
    }

    #[test]
    fn two_open_games_keep_each_others_records() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Records::in_folder(Some(folder.path().join("records")));
        let [a, b] = ["a", "b"].map(RecordKey::campaign);
        let mut one = open();
        let mut two = open();
        assert_eq!([score(&mut one, &a), score(&mut two, &a)], [None, None]);
        assert!(one.save_if_best(&a, scoring(5)));
        assert!(two.save_if_best(&b, scoring(2)));
        assert!(!two.save_if_best(&a, scoring(3)));
        assert_eq!(
            [score(&mut two, &a), score(&mut open(), &a), score(&mut open(), &b)],
            [Some(5), Some(5), Some(2)]
        );
    }

    #[test]
    fn a_corrupt_or_newer_file_is_kept_and_reported() {
        for text in ["Level(versio", "Level(version: 2, name: \"\", lava: 1)", ""] {
            let folder = tempfile::tempdir().unwrap();
            let key = RecordKey::campaign("a");
            let mut records = Records::in_folder(Some(folder.path().into()));
            fs::write(file(folder.path(), &key), text).unwrap();
            assert!(records.save_if_best(&key, scoring(1)));
            assert_eq!(fs::read_to_string(file(folder.path(), &key)).unwrap(), text);
            assert!(!records.errors.is_empty());
        }
    }

    #[test]
    fn a_disk_that_takes_nothing_keeps_the_record_for_this_game() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let key = RecordKey::campaign("a");
        let mut records = Records::in_folder(Some(not_a_folder.path().join("records")));
        assert!(records.save_if_best(&key, scoring(2)));
        assert_eq!((score(&mut records, &key), records.errors.len()), (Some(2), 1));
    }
}
