//! The handle through which all of baem reads and writes, with errors that name the file.

use std::{
    collections::{HashSet, VecDeque},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{
    names,
    storage::{Entry, FileInfo, FileKind, Storage, cannot_read, cannot_write, reason},
};
use crate::{
    formats::{Document, Report, Source},
    i18n::msg,
};

#[derive(Clone)]
pub(crate) struct Store {
    pub(super) storage: Arc<dyn Storage>,
    troubles: Arc<Mutex<Troubles>>,
}

/// What went wrong with files that baem reads and writes unasked.
#[derive(Default)]
struct Troubles {
    untold: VecDeque<Report>,
    files: HashSet<Option<String>>,
}

impl Store {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, troubles: Arc::default() }
    }

    /// Keeps a trouble for the user to be told of, once for each file.
    pub fn report(&self, report: Report) {
        let mut troubles = self.troubles();
        if troubles.files.insert(report.file.clone()) {
            troubles.untold.push_back(report);
        }
    }

    pub fn next_trouble(&self) -> Option<Report> {
        self.troubles().untold.pop_front()
    }

    fn troubles(&self) -> MutexGuard<'_, Troubles> {
        self.troubles.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The path of a file or a folder in baem's own folder.
    pub(super) fn in_home(&self, name: impl AsRef<Path>) -> Result<PathBuf, Report> {
        Ok(self.storage.home().ok_or(msg!("no-home"))?.join(name))
    }

    pub fn info(&self, path: &Path) -> Option<FileInfo> {
        self.storage.info(path)
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.kind == FileKind::File)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.kind == FileKind::Folder)
    }

    pub fn read_document(&self, path: &Path) -> Result<Document, Report> {
        self.read_source(path).map(Document::read)
    }

    /// A file's text, not yet parsed.
    pub fn read_source(&self, path: &Path) -> Result<Source, Report> {
        let contents = self.storage.read(path).map_err(|error| cannot_read(path, &error))?;
        let mut source = Source::decode(path.display().to_string(), contents.bytes)?;
        source.path = contents.path;
        Ok(source)
    }

    pub(super) fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, Report> {
        Ok(self.storage.read(path).map_err(|error| cannot_read(path, &error))?.bytes)
    }

    /// Whether a source's file now says something else. One that is gone has nothing left to lose.
    pub fn has_changed(&self, source: &Source) -> bool {
        let Some(path) = source.path.as_deref().filter(|path| self.is_file(path)) else {
            return false;
        };
        !self.read_document(path).is_ok_and(|now| now.source.has_same_text(source))
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Report> {
        self.storage.write(path, bytes).map_err(|error| cannot_write(path, &error))
    }

    /// Makes a new folder that holds these texts under their names, whole or not at all.
    pub(super) fn write_folder(
        &self,
        folder: &Path,
        files: impl IntoIterator<Item = (String, String)>,
    ) -> Result<(), Report> {
        let written = self.storage.write_folder(folder, &mut files.into_iter());
        written.map_err(|error| cannot_write(folder, &error))
    }

    pub(super) fn remove(&self, path: &Path) -> Result<(), Report> {
        self.storage.remove(path).map_err(|error| cannot_write(path, &error))
    }

    pub(super) fn make_folder(&self, folder: &Path) -> Result<(), Report> {
        self.storage.make_folder(folder).map_err(|error| cannot_write(folder, &error))
    }

    pub(super) fn rename(&self, from: &Path, to: &Path) -> Result<(), Report> {
        self.storage.rename(from, to).map_err(|error| {
            Report::about(&from.display().to_string(), msg!("cannot-move", reason = reason(&error)))
        })
    }

    /// The path itself, or else the first of `name-2.ext`, `name-3.ext` and so on that is free.
    pub fn unused_path(&self, path: &Path) -> PathBuf {
        self.unused_path_or(path, |_| false)
    }

    /// Like [`unused_path`](Self::unused_path), but a path that `can_be_reused` counts as free.
    pub fn unused_path_or(&self, path: &Path, can_be_reused: impl Fn(&Path) -> bool) -> PathBuf {
        let is_free = |path: &PathBuf| self.info(path).is_none() || can_be_reused(path);
        names::numbered(path).find(is_free).expect("the numbers do not run out")
    }

    /// A folder's folders, and its files with one extension, in order. Hidden ones are left out.
    pub(super) fn list(&self, folder: &Path, extension: &str) -> Result<Vec<Entry>, Report> {
        let mut entries = self.storage.list(folder).map_err(|error| cannot_read(folder, &error))?;
        entries.retain(|Entry { path, is_folder }| {
            let is_wanted = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
            (*is_folder || is_wanted) && !names::name_of(path).starts_with('.')
        });
        Ok(names::sort(entries, |entry| &entry.path))
    }

    /// A file itself, or the files with one extension in a folder and below it, in order. A folder
    /// that has none is refused.
    pub fn files_under(&self, path: &Path, extension: &str) -> Result<Vec<PathBuf>, Report> {
        if !self.is_folder(path) {
            return Ok(vec![path.to_owned()]);
        }
        let (mut folders, mut files) = (vec![path.to_owned()], Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in self.list(&folder, extension)? {
                if entry.is_folder { folders.push(entry.path) } else { files.push(entry.path) }
            }
        }
        if files.is_empty() {
            return Err(no_files(path, extension));
        }
        Ok(names::sort(files, |path| path))
    }
}

pub(super) fn no_files(folder: &Path, extension: &str) -> Report {
    Report::about(&folder.display().to_string(), msg!("no-files-here", kind = extension))
}
