//! A folder of levels and of other packs. A file in it may give it a title, an author and an order.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    files::{Store, no_files},
    names::name_of,
    pack_info::PackInfo,
    storage::Entry,
};
use crate::formats::{Report, share_code::PackLabel};

#[derive(Debug)]
pub(crate) struct Pack {
    pub folder: PathBuf,
    pub label: PackLabel,
    pub info: PackInfo,
    /// First come those that the order names, then the other packs, and then the other levels.
    pub entries: Vec<Entry>,
}

impl Pack {
    pub fn open(store: &Store, folder: &Path) -> Result<Self, Report> {
        let mut entries = store.list(folder, "ron")?;
        let info = PackInfo::load(store, folder);
        let places: HashMap<_, _> = info.order.iter().zip(0..).collect();
        entries.sort_by_cached_key(|entry| {
            (places.get(&name_of(&entry.path)).copied().unwrap_or(usize::MAX), !entry.is_folder)
        });
        Ok(Self { folder: folder.to_owned(), label: info.label(folder), info, entries })
    }

    /// The files of its levels in order, with those of the packs in it.
    pub(super) fn files(&self, store: &Store) -> Result<Vec<PathBuf>, Report> {
        let mut files = Vec::new();
        for Entry { path, is_folder } in &self.entries {
            if *is_folder {
                files.extend(Self::open(store, path)?.files(store)?);
            } else {
                files.push(path.clone());
            }
        }
        Ok(files)
    }

    /// Makes `entry` the one with this index, or else the last.
    pub fn put_at(&self, store: &Store, entry: &Path, index: usize) -> Result<(), Report> {
        let others = self.entries.iter().filter(|other| other.path != entry);
        let mut order: Vec<_> = others.map(|other| name_of(&other.path)).collect();
        order.insert(index.min(order.len()), name_of(entry));
        PackInfo::change(store, &self.folder, move |info| info.order = order.clone())
    }
}

/// The files of a folder's levels in its order. A folder that has none is refused.
pub(crate) fn levels_under(store: &Store, folder: &Path) -> Result<Vec<PathBuf>, Report> {
    let files = Pack::open(store, folder)?.files(store)?;
    if files.is_empty() { Err(no_files(folder, "ron")) } else { Ok(files) }
}

/// What a pack that is to be shared says of itself, which has to be readable, and its levels' files.
pub(crate) fn to_share(store: &Store, folder: &Path) -> Result<(PackInfo, Vec<PathBuf>), Report> {
    let info = PackInfo::try_load(store, folder)?;
    Ok((info, Pack::open(store, folder)?.files(store)?))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::store::Memory;

    const FIXTURE: &str = include_str!("../../tests/fixtures/pack-v1.info");

    fn folder_with(info: &str) -> (Arc<Memory>, Store) {
        let names = ["level-10.ron", "level.ron", "level-2.ron", "zebra.ron", "more/a.ron"];
        let memory = Memory::holding(&names.map(|name| (name, "")));
        memory.put(PackInfo::FILE, info);
        let store = memory.store();
        (memory, store)
    }

    fn open(store: &Store) -> Pack {
        Pack::open(store, &Memory::path("")).unwrap()
    }

    fn order(store: &Store) -> Vec<String> {
        open(store)
            .files(store)
            .unwrap()
            .iter()
            .map(|path| name_of(path).replace(".ron", ""))
            .collect()
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_move_keeps_the_rest() {
        let (_, store) = folder_with(FIXTURE);
        let label =
            PackLabel {
                title: "안뜰 \"two\"".into(), author: Some("baem".into()), identity: None
            };
        assert_eq!(order(&store), ["zebra", "level-2", "a", "level", "level-10"]);
        open(&store).put_at(&store, &Memory::path("level-10.ron"), 1).unwrap();
        assert_eq!(order(&store), ["zebra", "level-10", "level-2", "a", "level"]);
        assert_eq!(open(&store).label, label);
    }

    #[test]
    fn a_pack_whose_file_cannot_be_read_is_a_plain_folder_and_the_file_is_kept() {
        for text in ["Pack(tit", "Pack(version: 3, glow: 1)"] {
            let (memory, store) = folder_with(text);
            assert_eq!(order(&store), ["a", "level", "level-2", "level-10", "zebra"]);
            assert!(open(&store).put_at(&store, Path::new("zebra.ron"), 0).is_err());
            assert_eq!(memory.text(PackInfo::FILE).unwrap(), text);
        }
    }
}
