//! A folder of levels and of other packs. A file in it may give it a title, an author and an order.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    names,
    read::{list_folder, some_files},
    read_file, versioned,
};
use crate::{
    formats::{
        Report,
        share_code::{self, PackLabel},
    },
    i18n::msg,
};

const VERSION: u32 = 1;
/// Not `.ron`, which would make it one more level.
const INFO_FILE: &str = "pack.info";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Pack", default, deny_unknown_fields)]
pub(crate) struct PackInfo {
    version: u32,
    pub title: Option<String>,
    pub author: Option<String>,
    /// Names of files and folders. One that is gone is passed over, and keeps its place.
    pub order: Vec<String>,
}

impl PackInfo {
    pub fn read(folder: &Path) -> Result<Self, Report> {
        versioned::read(&folder.join(INFO_FILE), VERSION, |fault| match fault {
            versioned::Unreadable::Newer(version) => msg!("pack-newer", version = version),
            versioned::Unreadable::Broken(detail) => msg!("pack-broken", detail = detail),
        })
    }

    /// Changes what the file says now. One that cannot be read is left alone.
    pub fn change(folder: &Path, change: impl FnOnce(&mut Self)) -> Result<(), Report> {
        let before = Self::read(folder)?;
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        versioned::write(&folder.join(INFO_FILE), &Self { version: VERSION, ..after })
    }

    pub fn label(&self, folder: &Path) -> PackLabel {
        let folder = std::path::absolute(folder).unwrap_or_default();
        PackLabel {
            title: self.title.clone().unwrap_or(name_of(&folder)),
            author: self.author.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub is_pack: bool,
}

#[derive(Debug)]
pub(crate) struct Pack {
    pub folder: PathBuf,
    /// If it cannot be read, the pack is a plain folder.
    pub info: Result<PackInfo, Report>,
    /// First those that the order names. Then the other packs, and the other levels, by name.
    pub entries: Vec<Entry>,
}

impl Pack {
    pub fn open(folder: &Path) -> Result<Self, Report> {
        let (folders, files) = list_folder(folder, "ron")?;
        let of_kind = |paths, is_pack| {
            names::sort(paths).into_iter().map(move |path| Entry { path, is_pack })
        };
        let mut entries: Vec<_> = of_kind(folders, true).chain(of_kind(files, false)).collect();
        let info = PackInfo::read(folder);
        let places: HashMap<_, _> = info.iter().flat_map(|info| &info.order).zip(0..).collect();
        entries.sort_by_cached_key(|entry| {
            places.get(&name_of(&entry.path)).copied().unwrap_or(usize::MAX)
        });
        Ok(Self { folder: folder.to_owned(), info, entries })
    }

    pub fn label(&self) -> PackLabel {
        self.info.clone().unwrap_or_default().label(&self.folder)
    }

    /// In order, with those of the packs in it.
    pub fn levels(&self) -> Result<Vec<PathBuf>, Report> {
        let mut levels = Vec::new();
        for Entry { path, is_pack } in &self.entries {
            if *is_pack {
                levels.extend(Self::open(path)?.levels()?);
            } else {
                levels.push(path.clone());
            }
        }
        Ok(levels)
    }

    pub fn share_code(&self) -> Result<String, Report> {
        let label = self.info.clone()?.label(&self.folder);
        let read = |path: &PathBuf| read_file(path)?.named_level(1);
        let levels: Vec<_> = self.levels()?.iter().map(read).collect::<Result<_, _>>()?;
        share_code::of_pack(label, &levels)
            .map_err(|it| Report::about(&self.folder.display().to_string(), it))
    }

    /// Makes `entry` the one with this index, or else the last.
    pub fn put_at(&self, entry: &Path, index: usize) -> Result<(), Report> {
        let others = self.entries.iter().filter(|other| other.path != entry);
        let mut order: Vec<_> = others.map(|other| name_of(&other.path)).collect();
        order.insert(index.min(order.len()), name_of(entry));
        PackInfo::change(&self.folder, |info| info.order = order)
    }
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// A folder's levels in its order, of which there must be some.
pub(crate) fn levels_under(folder: &Path) -> Result<Vec<PathBuf>, Report> {
    some_files(Pack::open(folder)?.levels()?, folder, "ron")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/pack-v1.info");

    fn folder_with(info: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("more")).unwrap();
        for name in ["level-10.ron", "level.ron", "level-2.ron", "zebra.ron", "more/a.ron"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        fs::write(folder.path().join(INFO_FILE), info).unwrap();
        folder
    }

    fn order(folder: &Path) -> Vec<String> {
        levels_under(folder).unwrap().iter().map(|path| name_of(path).replace(".ron", "")).collect()
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_move_keeps_the_rest() {
        let folder = folder_with(FIXTURE);
        let label = PackLabel { title: "안뜰 \"two\"".into(), author: Some("baem".into()) };
        assert_eq!(order(folder.path()), ["zebra", "level-2", "a", "level", "level-10"]);
        Pack::open(folder.path()).unwrap().put_at(&folder.path().join("level-10.ron"), 1).unwrap();
        assert_eq!(order(folder.path()), ["zebra", "level-10", "level-2", "a", "level"]);
        assert_eq!(Pack::open(folder.path()).unwrap().label(), label);
    }

    #[test]
    fn a_pack_whose_file_cannot_be_read_is_a_plain_folder_and_the_file_is_kept() {
        for text in ["Pack(tit", "Pack(version: 2, glow: 1)"] {
            let folder = folder_with(text);
            assert_eq!(order(folder.path()), ["a", "level", "level-2", "level-10", "zebra"]);
            assert!(Pack::open(folder.path()).unwrap().put_at(Path::new("zebra.ron"), 0).is_err());
            assert_eq!(fs::read_to_string(folder.path().join(INFO_FILE)).unwrap(), text);
        }
    }
}
