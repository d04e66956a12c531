//! The last plan for each level, in one file.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{home, versioned, with_folder_lock};
use crate::{
    formats::Report,
    i18n::msg,
    rules::{Second, Side, Turn},
};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Plans {
    version: u32,
    plans: BTreeMap<String, Vec<(Second, Side)>>,
}

pub(crate) struct PlansFile {
    folder: Option<PathBuf>,
}

impl PlansFile {
    pub fn in_home() -> Self {
        Self { folder: home() }
    }

    /// In order, with no second twice, whatever the file says.
    pub fn load(&self, key: &str) -> Result<Vec<Turn>, Report> {
        let Some(folder) = &self.folder else { return Ok(Vec::new()) };
        let stored =
            read(folder).map_err(versioned::with_hint)?.plans.remove(key).unwrap_or_default();
        let turns = BTreeMap::from_iter(stored).into_iter();
        Ok(turns.map(|(after, side)| Turn { after, side }).collect())
    }

    /// Changes what the file says now, so that another open game's plans stay.
    pub fn save(&self, key: &str, turns: &[Turn]) -> Result<(), Report> {
        let store = |folder: &Path| {
            let mut plans = read(folder)?.plans;
            plans
                .insert(key.to_owned(), turns.iter().map(|turn| (turn.after, turn.side)).collect());
            plans.retain(|_, turns| !turns.is_empty());
            versioned::write(&folder.join("plans.ron"), &Plans { version: VERSION, plans })
        };
        with_folder_lock(self.folder.as_deref(), store).map_err(versioned::with_hint)
    }

    pub(super) fn rename(&self, from: &str, to: &str) -> Result<(), Report> {
        let turns = self.load(from)?;
        if turns.is_empty() || from == to {
            return Ok(());
        }
        self.save(to, &turns)?;
        self.save(from, &[])
    }
}

pub(crate) fn key_of_file(path: &Path) -> String {
    format!("file:{}", std::path::absolute(path).unwrap_or(path.to_owned()).display())
}

fn read(folder: &Path) -> Result<Plans, Report> {
    let path = folder.join("plans.ron");
    versioned::read(&path, VERSION, |fault| match fault {
        versioned::Unreadable::Newer(version) => msg!("plans-newer", version = version),
        versioned::Unreadable::Broken(detail) => msg!("plans-broken", detail = detail),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::testing::turns;

    fn holding(text: &str) -> (tempfile::TempDir, PlansFile) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("plans.ron"), text).unwrap();
        let file = PlansFile { folder: Some(folder.path().into()) };
        (folder, file)
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_save_keeps_the_rest() {
        let (_folder, file) = holding(include_str!("../../tests/fixtures/plans-v1.ron"));
        file.save("name:\"Yard\"", &turns("1L")).unwrap();
        assert_eq!(file.load("campaign:one-turn"), Ok(turns("5R")));
        assert_eq!(file.load("file:/levels/안뜰.ron"), Ok(turns("0L 3R")));
        assert_eq!(file.load("name:\"Yard\""), Ok(turns("1L")));
    }

    #[test]
    fn a_corrupt_or_newer_file_is_never_overwritten() {
        for (text, words) in
            [("Plans(vers", "cannot be read"), ("Plans(version: 2, x: 1)", "newer")]
        {
            let (folder, file) = holding(text);
            assert!(file.load("a").unwrap_err().message.to_string().contains(words));
            assert!(file.save("a", &turns("1L")).is_err());
            assert_eq!(fs::read_to_string(folder.path().join("plans.ron")).unwrap(), text);
        }
    }
}
