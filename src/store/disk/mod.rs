//! The storage of a desktop: its file system.

mod links;
mod replacement;
mod safe_file;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use replacement::Replacement;
pub(crate) use safe_file::SafeFile;

use super::files::Store;
use super::storage::{
    Change, Claim, Contents, Entry, FileInfo, FileKind, NamedTexts, Rewrite, Storage, cannot_read,
    cannot_write,
};
use crate::formats::{Document, MAX_BYTES, Report, Source};

pub(crate) struct Disk {
    pub home: Option<PathBuf>,
}

impl Disk {
    /// `BAEM_HOME` moves baem's folder, for a portable copy or a test.
    fn usual() -> Self {
        let platform_default =
            || Some(directories::ProjectDirs::from("", "", "baem")?.data_dir().to_owned());
        Self { home: std::env::var_os("BAEM_HOME").map(Into::into).or_else(platform_default) }
    }

    /// Waits until no other baem holds this lock. Some network file systems have no locks, and each
    /// write is atomic without one.
    fn lock(&self, name: &str) -> Option<File> {
        let home = self.home.as_ref()?;
        let file = fs::create_dir_all(home).and_then(|()| File::create(home.join(name))).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}

impl Storage for Disk {
    fn home(&self) -> Option<PathBuf> {
        self.home.clone()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let mut metadata = path.metadata().or_else(|_| path.symlink_metadata()).ok()?;
        let target = links::follow(path);
        let kind = if metadata.is_dir() {
            FileKind::Folder
        } else if metadata.is_file() && !links::is_descriptor(&target) {
            // Opening makes a network drive ask its server, where a plain look may use a cache.
            metadata = File::open(path).and_then(|file| file.metadata()).unwrap_or(metadata);
            FileKind::File
        } else {
            FileKind::Other
        };
        let (modified, created) = (metadata.modified().ok(), metadata.created().ok());
        Some(FileInfo { kind, target, length: metadata.len(), modified, created })
    }

    fn read(&self, path: &Path) -> io::Result<Contents> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        let bytes = read_to_limit(file, metadata.len())?;
        let path = if !metadata.is_file() {
            None
        } else if links::is_descriptor(&links::follow(path)) {
            // A save to `/dev/stdin` would add to the file behind it, so that file is named instead.
            path.canonicalize().ok()
        } else {
            Some(path.to_owned())
        };
        Ok(Contents { bytes, path })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let describe = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            Ok(Entry { path: entry.path(), is_folder: entry.file_type()?.is_dir() })
        };
        folder.read_dir()?.map(describe).collect()
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        SafeFile::write_whole(path, bytes)
    }

    /// The files go into a hidden folder, which then takes its name.
    fn write_folder(&self, folder: &Path, files: NamedTexts) -> io::Result<()> {
        let _lock = self.lock(".folder.lock");
        let unfinished = folder.with_file_name(".baem-folder.tmp");
        // Under the lock, one that is there already was left by a program that was killed.
        fs::remove_dir_all(&unfinished).ok();
        let write = || {
            fs::create_dir(&unfinished)?;
            for (name, text) in files {
                File::create_new(unfinished.join(name))?.write_all(text.as_bytes())?;
            }
            // One flush for all, since a flush for each of thousands of files takes a minute.
            #[cfg(unix)]
            nix::unistd::sync();
            fs::rename(&unfinished, folder)
        };
        write().inspect_err(|_| _ = fs::remove_dir_all(&unfinished))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    /// The copy is as private as its original.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut copy = Replacement::create(to, Some(&from.metadata()?))?;
        io::copy(&mut File::open(from)?, &mut copy)?;
        copy.commit_if_new()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn change(&self, path: &Path, rewrite: Rewrite) -> Result<(), Report> {
        let _lock = self.lock(".lock");
        let stored = self.info(path).map(|_| self.read(path)).transpose();
        let stored = stored.map_err(|error| cannot_read(path, &error))?;
        let done = match rewrite(stored.map(|contents| contents.bytes))? {
            Change::Leave => Ok(()),
            Change::Write(text) => self
                .make_folder(links::folder_of(path))
                .and_then(|()| self.write(path, text.as_bytes())),
            Change::Remove => self.remove(path),
        };
        done.map_err(|error| cannot_write(path, &error))
    }

    fn claim(&self, name: &Path) -> io::Result<Claim> {
        let file = File::create(name)?;
        file.try_lock()?;
        Ok(Box::new(LockFile { path: name.to_owned(), _file: file }))
    }
}

/// A file that is there only to be locked. The system unlocks it however the process ends.
struct LockFile {
    path: PathBuf,
    _file: File,
}

impl Drop for LockFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// The real files, with baem's folder in its usual place.
pub(crate) fn on_disk() -> Store {
    Store::new(Arc::new(Disk::usual()))
}

pub(crate) fn read_file(path: &Path) -> Result<Document, Report> {
    on_disk().read_document(path)
}

/// The text of a file that is no input, such as a solution's source or an answer.
pub(crate) fn read_text(path: &Path) -> Result<String, Report> {
    Ok(on_disk().read_source(path)?.text().to_owned())
}

pub(crate) fn read_standard_input() -> Result<Document, Report> {
    let name = Path::new("stdin");
    let bytes = read_to_limit(io::stdin().lock(), 0).map_err(|error| cannot_read(name, &error))?;
    Source::decode(name.display().to_string(), bytes).map(Document::read)
}

fn read_to_limit(reader: impl Read, expected_length: u64) -> io::Result<Vec<u8>> {
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected_length.min(most) as usize + 1);
    reader.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = folder.read_dir().unwrap().flatten();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.file_name().display().to_string()));
        names.sort();
        names
    }

    #[test]
    fn a_folder_whose_writer_dies_or_fails_is_not_there_and_leaves_nothing_for_long() {
        let home = tempfile::tempdir().unwrap();
        let (disk, pack) = (Disk { home: None }, home.path().join("pack"));
        let file = |name: &str| (name.to_owned(), String::new());
        let mut dying =
            (0..).map(|number| if number < 2 { file(&number.to_string()) } else { panic!() });
        catch_unwind(AssertUnwindSafe(|| disk.write_folder(&pack, &mut dying))).unwrap_err();
        assert_eq!(names_in(home.path()), [".baem-folder.tmp"]);

        disk.write_folder(&pack, &mut ["a", "a"].map(file).into_iter()).unwrap_err();
        assert_eq!(names_in(home.path()), [""; 0]);
        disk.write_folder(&pack, &mut ["a", "b"].map(file).into_iter()).unwrap();
        assert_eq!(
            (names_in(home.path()), names_in(&pack)),
            (vec!["pack".into()], vec!["a".into(), "b".into()])
        );
    }

    #[test]
    fn a_name_is_claimed_by_one_at_a_time() {
        let home = tempfile::tempdir().unwrap();
        let claim = || Disk { home: None }.claim(&home.path().join("a.lock"));
        let first = claim().unwrap();
        assert_eq!(claim().err().map(|error| error.kind()), Some(io::ErrorKind::WouldBlock));
        drop(first);
        assert!(claim().is_ok());
    }
}
