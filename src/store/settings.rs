//! The player's settings.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{home, versioned, with_folder_lock};
use crate::{
    formats::Report,
    i18n::{Language, msg},
    rules::Classic,
};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Appearance {
    #[default]
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Appearance,
    pub reduced_motion: bool,
    /// From 0 to [`Settings::MAX_VOLUME`].
    pub volume: u8,
    pub muted: bool,
    pub fullscreen: bool,
    /// Physical keys by their W3C names, for up, right, down and left. The arrow keys steer as
    /// well.
    pub steering: [String; 4],
    pub classic: Classic,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Appearance::Light,
            reduced_motion: false,
            volume: 6,
            muted: false,
            fullscreen: false,
            steering: ["KeyW", "KeyD", "KeyS", "KeyA"].map(String::from),
            classic: Classic::default(),
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
}

pub(crate) struct SettingsFile {
    folder: Option<PathBuf>,
}

impl SettingsFile {
    pub fn in_home() -> Self {
        Self { folder: home() }
    }

    pub fn load(&self) -> Result<Settings, Report> {
        self.folder
            .as_deref()
            .map_or(Ok(Settings::default()), read)
            .map_err(|report| report.hint(msg!("settings-trouble-hint")))
    }

    /// Makes the change to what the file says now, so that another open game's changes stay.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Report> {
        let store = |folder: &Path| {
            let mut settings = read(folder)?;
            change(&mut settings);
            versioned::write(&file(folder), &settings)
        };
        with_folder_lock(self.folder.as_deref(), store)
            .map_err(|report| report.hint(msg!("settings-trouble-hint")))
    }
}

fn file(folder: &Path) -> PathBuf {
    folder.join("settings.ron")
}

fn read(folder: &Path) -> Result<Settings, Report> {
    versioned::read(&file(folder), VERSION, |fault| match fault {
        versioned::Unreadable::Newer(version) => msg!("settings-newer", version = version),
        versioned::Unreadable::Broken(detail) => msg!("settings-broken", detail = detail),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::{AppleCount, BoardSize, GameSpeed};

    fn holding(text: &str) -> (tempfile::TempDir, SettingsFile) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(file(folder.path()), text).unwrap();
        let settings = SettingsFile { folder: Some(folder.path().into()) };
        (folder, settings)
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_change_keeps_the_rest() {
        let (_folder, file) = holding(include_str!("../../tests/fixtures/settings-v1.ron"));
        let expected = Settings {
            version: 1,
            language: Some(Language::Korean),
            theme: Appearance::Dark,
            reduced_motion: true,
            volume: 3,
            muted: true,
            fullscreen: true,
            steering: ["KeyI", "KeyL", "KeyK", "KeyJ"].map(String::from),
            classic: Classic {
                size: BoardSize::Large,
                speed: GameSpeed::Fast,
                apples: AppleCount::Five,
                wraps: true,
                walls: true,
                portals: true,
            },
        };
        assert_eq!(file.load(), Ok(expected.clone()));
        file.change(|settings| settings.volume = 9).unwrap();
        assert_eq!(file.load(), Ok(Settings { volume: 9, ..expected }));
    }

    #[test]
    fn a_corrupt_or_newer_file_is_never_overwritten() {
        for (text, words) in
            [("Settings(volu", "cannot be read"), ("Settings(version: 2, glow: 1)", "newer")]
        {
            let (folder, settings) = holding(text);
            assert!(settings.load().unwrap_err().message.to_string().contains(words));
            assert!(settings.change(|settings| settings.muted = true).is_err());
            assert_eq!(fs::read_to_string(file(folder.path())).unwrap(), text);
        }
    }
}
