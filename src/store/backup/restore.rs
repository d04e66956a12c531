//! Merging a backup into what baem keeps, so that nothing of either is lost.

use std::path::{Path, PathBuf};

use super::archive::{self, KeptFiles};
use crate::{
    formats::{Report, Source},
    i18n::msg,
    rules::{Level, Rating},
    store::{
        daily_results::{self, DailyResults},
        drafts::{self, Draft},
        files::Store,
        kept::{self, Joinable, Kept},
        lessons::{self, Lessons},
        names::{absolute, plain_on_windows},
        pack_info::PackInfo,
        plans::{self, Plans},
        records,
        settings::{self, Settings},
        storage::Change,
        trash::{self, TrashInfo},
        unfinished,
    },
};

/// Returns how many files it has added or changed. A backup that is refused changes none.
pub(crate) fn restore(store: &Store, from: &Path) -> Result<usize, Report> {
    let about_backup = |message| Report::about(&from.display().to_string(), message);
    let files = archive::unpack(&store.read_bytes(from)?).map_err(about_backup)?;
    if holds_newer_file(&files) {
        return Err(about_backup(msg!("backup-newer")));
    }
    let home = absolute(&store.in_home("")?);
    let mut changed = 0;
    for (name, bytes) in files {
        let path = path_in(&home, &name);
        let arrival = Arrival { store, home: &home, path, bytes };
        let is_changed = match (joining_of(&name), name.split('/').next()) {
            (Some(joining), _) => (joining.join)(&arrival),
            (None, Some(records::FOLDER)) => arrival.keep_better_record(),
            (None, Some(drafts::FOLDER)) => arrival.add_draft(),
            (None, Some(unfinished::FOLDER)) => arrival.add_unfinished_game(),
            (None, _) => arrival.add_beside(&arrival.path),
        };
        changed += usize::from(is_changed?);
    }
    Ok(changed)
}

/// How one kind of file is joined with its namesake.
struct Joining {
    newest_version: u32,
    join: fn(&Arrival) -> Result<bool, Report>,
}

fn joining_of(name: &str) -> Option<Joining> {
    fn of<T: Joinable>() -> Option<Joining> {
        Some(Joining { newest_version: T::VERSION, join: |arrival| arrival.join::<T>() })
    }
    match name {
        settings::FILE => of::<Settings>(),
        daily_results::FILE => of::<DailyResults>(),
        lessons::FILE => of::<Lessons>(),
        plans::FILE => of::<Plans>(),
        trash::INFO_FILE => of::<TrashInfo>(),
        _ if name.rsplit('/').next() == Some(PackInfo::FILE) => of::<PackInfo>(),
        _ => None,
    }
}

fn holds_newer_file(files: &KeptFiles) -> bool {
    let is_newer = |name: &str, bytes: &[u8]| {
        let newest = joining_of(name)?.newest_version;
        let source = Source::decode(String::new(), bytes.to_vec()).ok()?;
        Some(kept::stated_version(source.text())? > newest)
    };
    files.iter().any(|(name, bytes)| is_newer(name, bytes) == Some(true))
}

/// The name has been checked, but Windows reads more into some names than other systems do.
fn path_in(home: &Path, name: &str) -> PathBuf {
    let parts = name.split('/');
    let parts = parts.map(|part| if cfg!(windows) { plain_on_windows(part) } else { part.into() });
    home.join(PathBuf::from_iter(parts))
}

/// One file of a backup. Each way to take it in says whether anything has changed.
struct Arrival<'a> {
    store: &'a Store,
    home: &'a Path,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Arrival<'_> {
    fn parse<T: Kept>(&self) -> Result<T, Report> {
        kept::parse(&self.path, self.bytes.clone())
    }

    fn is_at(&self, path: &Path) -> bool {
        self.store.is_file(path) && self.store.read_bytes(path).is_ok_and(|own| own == self.bytes)
    }

    /// Writes it at `first` or under the next free number, unless one of those holds it already.
    fn add_beside(&self, first: &Path) -> Result<bool, Report> {
        let path = self.store.unused_path_or(first, |path| self.is_at(path));
        if self.store.is_file(&path) {
            return Ok(false);
        }
        self.store.make_folder(path.parent().unwrap_or(self.home))?;
        self.store.write(&path, &self.bytes)?;
        Ok(true)
    }

    /// Keeps a file that cannot be merged, because it or its namesake cannot be read.
    fn set_aside(&self) -> Result<bool, Report> {
        if self.is_at(&self.path) {
            return Ok(false);
        }
        let aside = self.path.with_added_extension("orig");
        self.store.report(Report::about(&aside.display().to_string(), msg!("backup-set-aside")));
        self.add_beside(&aside)
    }

    fn join<T: Joinable>(&self) -> Result<bool, Report> {
        match (self.store.try_load::<T>(&self.path), self.parse::<T>()) {
            (Ok(None), Ok(_)) => self.add_beside(&self.path),
            (Ok(Some(before)), Ok(other)) => {
                self.store.try_update(&self.path, move |own: &mut T| own.join(&other))?;
                Ok(self.store.try_load(&self.path)? != Some(before))
            }
            _ => self.set_aside(),
        }
    }

    fn keep_better_record(&self) -> Result<bool, Report> {
        match (self.store.try_load::<Level>(&self.path), self.parse::<Level>()) {
            (Ok(None), Ok(_)) => self.add_beside(&self.path),
            // Each game of classic snake has a seed of its own.
            (Ok(Some(own)), Ok(other)) if own.with_seed(0).plays_like(&other.with_seed(0)) => {
                let is_better = beats(&other, &own);
                self.store.try_change(&self.path, move |own: Option<Level>| {
                    let is_better = own.is_none_or(|own| beats(&other, &own));
                    Ok(if is_better { Change::Write(other.clone()) } else { Change::Leave })
                })?;
                Ok(is_better)
            }
            _ => self.set_aside(),
        }
    }

    fn siblings(&self) -> impl Iterator<Item = PathBuf> {
        let entries = self.store.list(self.path.parent().unwrap_or(self.home), "ron");
        entries.unwrap_or_default().into_iter().map(|entry| entry.path)
    }

    fn add_unfinished_game(&self) -> Result<bool, Report> {
        if self.siblings().any(|path| self.is_at(&path)) {
            return Ok(false);
        }
        self.add_beside(&unfinished::first_of_same_kind(&self.path))
    }

    fn add_draft(&self) -> Result<bool, Report> {
        // One that this baem cannot read could name any place to a later one that can.
        let Ok(mut draft) = self.parse::<Draft>() else { return self.set_aside() };
        let is_same = |own: Draft| own.level == draft.level && own.original == draft.original;
        if self.siblings().filter_map(|path| self.store.try_load(&path).ok()?).any(is_same) {
            return Ok(false);
        }
        // A draft says where its level is to be saved, which must not lead outside either.
        for place in [&mut draft.path, &mut draft.pack] {
            let name = place.as_deref().and_then(Path::to_str);
            let name =
                name.filter(|name| name.starts_with("levels/") && archive::is_in_kept_folder(name));
            *place = name.map(|name| path_in(self.home, name));
        }
        let bytes = draft.to_text().into_bytes();
        Arrival { path: self.path.clone(), bytes, ..*self }.add_beside(&self.path)
    }
}

fn beats(one: &Level, other: &Level) -> bool {
    Rating::of(one).is_some_and(|one| Rating::of(other).is_none_or(|other| one.beats(other)))
}
