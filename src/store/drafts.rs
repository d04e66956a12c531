//! Unsaved work in the editor, kept where the next start finds it after a crash.
//!
//! An open editor holds a lock beside its draft. The system lets go of the lock however the process
//! ends, so a draft with no lock held has no editor, and two editors never offer each other's.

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
        // RON has no way to write a path that is not Unicode, and the level matters more than its
        // place.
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

/// One editor's draft on disk, locked. Dropping it leaves the draft there.
pub(crate) struct DraftFile {
    path: PathBuf,
    lock: File,
}

impl DraftFile {
    pub fn create() -> Result<Self, Report> {
        let folder = folder().ok_or(msg!("no-home"))?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let write_error = |error| super::write::cannot_write(&folder, &error);
        fs::create_dir_all(&folder)
            .and_then(|()| Self::lock(folder.join(format!("{now}-{}.ron", std::process::id()))))
            .map_err(write_error)
    }

    fn lock(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, lock })
    }

    pub fn write(&self, draft: &Draft) -> Result<(), Report> {
        let text =
            ron::ser::to_string_pretty(draft, Default::default()).expect("a draft is plain data");
        super::write_file(&self.path, text.as_bytes())
    }

    pub fn discard(self) {
        // A file that stays behind is only offered again, so failing to remove it is no error.
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// A draft whose editor ended without saving or discarding it.
pub(crate) struct RecoveredDraft {
    pub draft: Draft,
    pub file: DraftFile,
}

impl RecoveredDraft {
    /// The one for this file if there is one, or else the newest. One that cannot be read is left
    /// where it is.
    pub fn find(level_path: Option<&Path>) -> Option<Self> {
        let level_path = level_path.and_then(|path| std::path::absolute(path).ok());
        let paths = folder()?.read_dir().ok()?.flatten().map(|entry| entry.path());
        let recovered = paths
            .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
            .filter_map(|path| {
                let draft = parse(&fs::read_to_string(&path).ok()?)?;
                Some(Self { draft, file: DraftFile::lock(path).ok()? })
            });
        recovered.max_by_key(|found| {
            (level_path.is_some() && found.draft.path == level_path, found.file.path.clone())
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
    fn a_draft_that_is_in_use_cannot_be_locked_again() {
        let folder = tempfile::tempdir().unwrap();
        let first = DraftFile::lock(folder.path().join("a.ron")).unwrap();
        assert!(DraftFile::lock(folder.path().join("a.ron")).is_err());
        drop(first);
        assert!(DraftFile::lock(folder.path().join("a.ron")).is_ok());
    }
}
