//! The place where files are: a disk, a browser's database, or memory in tests.

use std::{
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{formats::Report, i18n::msg};

/// Every write here is whole or nothing.
pub(crate) trait Storage: Send + Sync {
    /// baem's own folder, which need not exist yet.
    fn home(&self) -> Option<PathBuf>;

    /// What is at a path, or `None` if the path is free.
    fn info(&self, path: &Path) -> Option<FileInfo>;

    /// Reads at most one byte past the limit on a file's size.
    fn read(&self, path: &Path) -> io::Result<Contents>;

    /// The files and folders in a folder, in no order. A link to a folder is no folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes a new folder that holds these texts under their names.
    fn write_folder(&self, folder: &Path, files: NamedTexts) -> io::Result<()>;

    /// Makes the folders above it too.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Copies a file to a path that is free.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Changes a file, given what it holds now, while no other baem does. Its folder is made if a
    /// write needs it.
    fn change(&self, path: &Path, rewrite: Rewrite) -> Result<(), Report>;

    /// Holds a name until the claim is dropped or the program ends, however it ends. Fails with
    /// `WouldBlock` while another holds it.
    fn claim(&self, name: &Path) -> io::Result<Claim>;
}

/// What tells one version of a file from another without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileInfo {
    pub kind: FileKind,
    /// Where the path leads once its links are followed.
    pub target: PathBuf,
    pub length: u64,
    pub modified: Option<SystemTime>,
    pub created: Option<SystemTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    File,
    Folder,
    /// A device, a pipe, an open descriptor or a link to nothing.
    Other,
}

pub(crate) struct Contents {
    pub bytes: Vec<u8>,
    /// Where the file can be read again and saved. A pipe has no such place.
    pub path: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

#[derive(Clone)]
pub(crate) enum Change<T> {
    Leave,
    Write(T),
    Remove,
}

/// Says what to do with a file that holds these bytes, or is missing. It owns all that it needs,
/// so that a storage which writes later can ask it again then.
pub(crate) type Rewrite = Box<dyn Fn(Option<Vec<u8>>) -> Result<Change<String>, Report> + Send>;

pub(crate) type NamedTexts<'a> = &'a mut dyn Iterator<Item = (String, String)>;

pub(crate) type Claim = Box<dyn Send + Sync>;

pub(super) fn cannot_read(path: &Path, error: &io::Error) -> Report {
    Report::about(&path.display().to_string(), msg!("cannot-read", reason = reason(error)))
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Report {
    Report::about(&path.display().to_string(), msg!("cannot-write", reason = reason(error)))
}

/// An I/O error without the number that the system gave it.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}
