//! A pack in My levels, as far as an update has to know it.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use crate::{
    formats::{Document, Report, ron_level, share_code::PackLabel},
    store::{
        digest::LevelDigest,
        files::Store,
        names::name_of,
        pack::Pack,
        pack_info::{ReceivedLevel, ReceivedPack},
        stable_hash::text_hash,
    },
};

/// The files of one pack are all written within this time.
const TIME_TO_ADD: Duration = Duration::from_secs(10);

pub(super) struct HeldPack {
    pub pack: Pack,
    /// Its files that can be read as levels, with those of the packs in it.
    pub levels: Vec<HeldLevel>,
}

pub(super) struct HeldLevel {
    pub path: PathBuf,
    pub digest: LevelDigest,
    /// The hash of the file's text.
    pub text: u64,
    /// The same, or that of the text without its comments if it may have some.
    pub text_as_received: u64,
    modified: Option<SystemTime>,
}

/// A level that an update would replace or remove, in a pack that does not say how it came.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DoubtfulLevel {
    pub path: PathBuf,
    pub name: String,
    /// Whether the receiver has made or changed it. At first this is a guess, for them to correct.
    pub is_own: bool,
}

impl HeldLevel {
    fn read(store: &Store, path: PathBuf) -> Option<Self> {
        let source = store.read_source(&path).ok()?;
        let text = text_hash(source.text());
        let may_have_comments = source.text().contains("//") || source.text().contains("/*");
        let level = Document::read(source).named_level(1).ok()?;
        Some(Self {
            digest: LevelDigest::of(&level),
            text,
            text_as_received: if may_have_comments {
                text_hash(&ron_level::write(&level))
            } else {
                text
            },
            modified: store.info(&path)?.modified,
            path,
        })
    }

    /// Every release has begun the names of a received pack's files with their numbers.
    fn is_named_as_received(&self) -> bool {
        let name = name_of(&self.path);
        name.split(['-', '.']).next().is_some_and(|number| number.parse::<u32>().is_ok())
    }
}

impl HeldPack {
    pub fn read(store: &Store, folder: &Path) -> Result<Self, Report> {
        let pack = Pack::open(store, folder)?;
        let files = pack.files(store)?.into_iter();
        Ok(Self { levels: files.filter_map(|path| HeldLevel::read(store, path)).collect(), pack })
    }

    /// An update leaves alone what the receiver has moved into a pack of their own.
    pub fn is_at_top(&self, level: &HeldLevel) -> bool {
        level.path.parent() == Some(&self.pack.folder)
    }

    /// Whether it came in a code, also to a release that did not note that.
    pub fn came_in_a_code(&self) -> bool {
        let info = &self.pack.info;
        let looks_received =
            info.title.is_some() && self.levels.iter().any(HeldLevel::is_named_as_received);
        info.is_received() || looks_received && !info.is_made_here
    }

    /// The pack as it came. Where that was not noted, it is taken to have come under this label and
    /// as it is now, but for the receiver's own files.
    pub fn as_received(&self, label: &PackLabel, own_files: &[PathBuf]) -> ReceivedPack {
        self.pack.info.received.clone().unwrap_or_else(|| {
            let levels = self.levels.iter().filter(|level| !own_files.contains(&level.path));
            let levels = levels.map(|level| ReceivedLevel {
                digest: level.digest.clone(),
                text: level.text_as_received,
            });
            let PackLabel { title, author, .. } = label.clone();
            ReceivedPack { title, author, levels: levels.collect() }
        })
    }

    /// Those of these files of which only the receiver can say whose they are.
    pub fn doubtful(&self, files: &[&Path]) -> Vec<DoubtfulLevel> {
        if self.pack.info.received.is_some() {
            return Vec::new();
        }
        let added = self.levels.iter().filter_map(|level| level.modified).min();
        let was_saved_later = |level: &HeldLevel| {
            level.modified.zip(added).is_some_and(|(saved, added)| saved > added + TIME_TO_ADD)
        };
        let files: HashSet<_> = files.iter().copied().collect();
        let levels = self.levels.iter().filter(|level| files.contains(&*level.path));
        let doubt = |level: &HeldLevel| DoubtfulLevel {
            path: level.path.clone(),
            name: level.digest.name.clone(),
            is_own: !level.is_named_as_received() || was_saved_later(level),
        };
        levels.map(doubt).collect()
    }
}
