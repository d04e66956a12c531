//! Best games. Each is a recording in a file of its own, and its stars and score are worked out from that.
//!
//! So a damaged file costs one record, and two open games can only compete for the same record, which a lock settles.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{home, locked, read_file, write_file};
use crate::{
    formats::{Report, ron_level},
    i18n::msg,
    rules::{Classic, Level, Rating},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(String);

impl Key {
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
    known: HashMap<Key, Option<Record>>,
    /// Files that could not be read or written, for the player to be told of.
    pub troubles: Vec<Report>,
}

impl Records {
    pub fn open() -> Self {
        Self::in_folder(home().map(|home| home.join("records")))
    }

    fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, known: HashMap::new(), troubles: Vec::new() }
    }

    pub fn best(&mut self, key: &Key) -> Option<&Record> {
        if !self.known.contains_key(key) {
            let stored = self.folder.as_deref().map_or(Ok(None), |folder| read(&file(folder, key)));
            let stored = stored.unwrap_or_else(|report| self.note(report));
            self.known.insert(key.clone(), stored);
        }
        self.known[key].as_ref()
    }

    /// Keeps a game if it is the best so far, and returns whether it was.
    pub fn offer(&mut self, key: &Key, record: Record) -> bool {
        let beats =
            |other: Option<&Record>| other.is_none_or(|other| record.rating.beats(other.rating));
        if !beats(self.best(key)) {
            return false;
        }
        // Another game may have stored a better one since this one looked.
        let store = |folder: &Path| match read(&file(folder, key))? {
            theirs if !beats(theirs.as_ref()) => Ok(theirs),
            _ => write_file(&file(folder, key), ron_level::write(&record.recording).as_bytes())
                .map(|()| None),
        };
        let better =
            locked(self.folder.as_deref(), store).unwrap_or_else(|report| self.note(report));
        let is_best = better.is_none();
        self.known.insert(key.clone(), better.or(Some(record)));
        is_best
    }

    fn note(&mut self, report: Report) -> Option<Record> {
        self.troubles.push(report.hint(msg!("record-trouble-hint")));
        None
    }
}

fn file(folder: &Path, key: &Key) -> PathBuf {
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

    fn score(records: &mut Records, key: &Key) -> Option<u32> {
        records.best(key).map(|record| record.rating.apples)
    }

    #[test]
    fn two_open_games_keep_each_others_records() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Records::in_folder(Some(folder.path().join("records")));
        let (a, b, mut one, mut two) = (Key::campaign("a"), Key::campaign("b"), open(), open());
        assert_eq!([score(&mut one, &a), score(&mut two, &a)], [None, None]);
        assert!(one.offer(&a, scoring(5)));
        assert!(two.offer(&b, scoring(2)));
        assert!(!two.offer(&a, scoring(3)));
        assert_eq!(
            [score(&mut two, &a), score(&mut open(), &a), score(&mut open(), &b)],
            [Some(5), Some(5), Some(2)]
        );
    }

    #[test]
    fn a_corrupt_or_newer_file_is_kept_and_reported() {
        for text in ["Level(versio", "Level(version: 2, name: \"\", lava: 1)", ""] {
            let folder = tempfile::tempdir().unwrap();
            let (key, mut records) =
                (Key::campaign("a"), Records::in_folder(Some(folder.path().into())));
            fs::write(file(folder.path(), &key), text).unwrap();
            assert!(records.offer(&key, scoring(1)));
            assert_eq!(fs::read_to_string(file(folder.path(), &key)).unwrap(), text);
            assert!(!records.troubles.is_empty());
        }
    }

    #[test]
    fn a_disk_that_takes_nothing_keeps_the_record_for_this_game() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let (key, mut records) =
            (Key::campaign("a"), Records::in_folder(Some(not_a_folder.path().join("records"))));
        assert!(records.offer(&key, scoring(2)));
        assert_eq!((score(&mut records, &key), records.troubles.len()), (Some(2), 1));
    }
}
