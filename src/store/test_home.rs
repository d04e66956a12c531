//! A user's folder for one test. `BAEM_HOME` cannot be set safely while other tests run.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempDir;

static CURRENT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The process has one user's folder, so tests that need one take turns.
pub(crate) struct TestHome {
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl TestHome {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        *CURRENT.lock().unwrap() = Some(folder.path().to_owned());
        Self { folder, _turn: turn }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn current() -> Option<PathBuf> {
        CURRENT.lock().unwrap().clone()
    }
}
