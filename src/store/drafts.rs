//! Unsaved work in the editor, kept where the next start finds it after a crash.
//!
//! An open editor holds a lock beside its draft. The system lets go of the lock however the process ends, so a draft
//! with no lock held is abandoned, and two editors never offer each other's.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

use crate::{formats::Report, i18n::msg, rules::Goal};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    version: u32,
    /// Where the level is meant to be saved.
    pub path: Option<PathBuf>,
    /// What that file said when it was opened.
    pub original: Option<String>,
    /// The edited level, as RON.
    pub level: String,
    /// A goal that the level cannot hold yet, such as `EatAll` with every apple erased.
    #[serde(default)]
    pub pending_goal: Option<Goal>,
}

impl Draft {
    pub fn new(path: Option<&Path>, original: Option<&str>, level: String) -> Self {
        // RON has no way to write a path that is not Unicode, and the level matters more than its place.
        let path = path
            .and_then(|path| std::path::absolute(path).ok())
            .filter(|path| path.to_str().is_some());
        Self {
            version: VERSION,
            path,
            original: original.map(str::to_owned),
            level,
            pending_goal: None,
        }
    }
}

/// The place of one editor's draft. Dropping it leaves the draft there.
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn claim() -> Result<Self, Report> {
        let folder = folder().ok_or(msg!("no-home"))?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let failure = |error| super::write::cannot_write(&folder, &error);
        fs::create_dir_all(&folder)
            .and_then(|()| Self::lock(folder.join(format!("{now}-{}.ron", std::process::id()))))
            .map_err(failure)
    }

    fn lock(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn write(&self, draft: &Draft) -> Result<(), Report> {
        let text =
            ron::ser::to_string_pretty(draft, Default::default()).expect("a draft is plain data");
        super::write_file(&self.path, text.as_bytes())
    }

    pub fn discard(self) {
        let Self { path, _lock } = self;
        _ = fs::remove_file(&path);
        drop(_lock);
        _ = fs::remove_file(path.with_extension("lock"));
    }
}

pub(crate) struct Abandoned {
    pub draft: Draft,
    pub slot: Slot,
}

impl Abandoned {
    /// The one for this file if there is one, or else the newest. One that cannot be read is left where it is.
    pub fn find(file: Option<&Path>) -> Option<Self> {
        let file = file.and_then(|file| std::path::absolute(file).ok());
        let paths = folder()?.read_dir().ok()?.flatten().map(|entry| entry.path());
        let abandoned = paths
            .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
            .filter_map(|path| {
                let draft = parse(&fs::read_to_string(&path).ok()?)?;
                Some(Self { draft, slot: Slot::lock(path).ok()? })
            });
        abandoned.max_by_key(|found| {
            (file.is_some() && found.draft.path == file, found.slot.path.clone())
        })
    }
}

fn parse(text: &str) -> Option<Draft> {
    ron::from_str(text).ok().filter(|draft: &Draft| draft.version <= VERSION)
}

fn folder() -> Option<PathBuf> {
    Some(super::home()?.join("drafts"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_1_fixture_opens_whole() {
        let draft = parse(include_str!("../../tests/fixtures/draft-v1.ron")).unwrap();
        assert_eq!(
            (draft.path.unwrap(), draft.original.unwrap()),
            ("/levels/안뜰.ron".into(), "// before\n".into())
        );
        assert_eq!(draft.level, "Level(version: 1, name: \"Yard\", map: [\">#\"])\n");
    }

    #[test]
    fn a_draft_that_is_in_use_cannot_be_claimed() {
        let folder = tempfile::tempdir().unwrap();
        let first = Slot::lock(folder.path().join("a.ron")).unwrap();
        assert!(Slot::lock(folder.path().join("a.ron")).is_err());
        drop(first);
        assert!(Slot::lock(folder.path().join("a.ron")).is_ok());
    }
}
