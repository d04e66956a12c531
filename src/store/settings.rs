//! The player's settings.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{home, versioned, with_folder_lock};
use crate::{
    formats::Report,
    i18n::{Language, msg},
    rules::Classic,
};

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Appearance {
    #[default]
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Skin {
    #[default]
    Indigo,
    Jade,
    Tiger,
    Orchid,
    Magpie,
    Lagoon,
    Sunset,
    Dragon,
}

impl Skin {
    /// Each with the campaign's stars that earn it.
    pub const ALL: [(Self, u32); 8] = [
        (Self::Indigo, 0),
        (Self::Jade, 9),
        (Self::Tiger, 24),
        (Self::Orchid, 45),
        (Self::Magpie, 72),
        (Self::Lagoon, 105),
        (Self::Sunset, 140),
        (Self::Dragon, 180),
    ];
}

/// How a game of classic snake is played, on any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ClassicMode {
    #[default]
    Solo,
    /// Beside the best game so far, with the same apples.
    Ghost,
    /// A crash goes back a few moves, and no record is set.
    Rewind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Appearance,
    pub skin: Skin,
    pub reduced_motion: bool,
    /// From 0 to [`Settings::MAX_VOLUME`].
    pub volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    pub fullscreen: bool,
    /// Physical keys by their W3C names, for up, right, down and left. The arrow keys steer as
    /// well.
    pub steering: [String; 4],
    pub classic: Classic,
    pub classic_mode: ClassicMode,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Appearance::Light,
            skin: Skin::default(),
            reduced_motion: false,
            volume: 6,
            music_volume: 4,
            muted: false,
            fullscreen: false,
            steering: ["KeyW", "KeyD", "KeyS", "KeyA"].map(String::from),
            classic: Classic::default(),
            classic_mode: ClassicMode::default(),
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
        self.folder.as_deref().map_or(Ok(Settings::default()), read).map_err(versioned::with_hint)
    }

    /// Makes the change to what the file says now, so that another open game's changes stay.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Report> {
        let store = |folder: &Path| {
            let mut settings = read(folder)?;
            change(&mut settings);
            versioned::write(&file(folder), &settings)
        };
        with_folder_lock(self.folder.as_deref(), store).map_err(versioned::with_hint)
    }
}

fn file(folder: &Path) -> PathBuf {
    folder.join("settings.ron")
}

/// Version 2 only adds fields, which an older file leaves at their defaults.
fn read(folder: &Path) -> Result<Settings, Report> {
    let settings = versioned::read(&file(folder), VERSION, |fault| match fault {
        versioned::Unreadable::Newer(version) => msg!("settings-newer", version = version),
        versioned::Unreadable::Broken(detail) => msg!("settings-broken", detail = detail),
    })?;
    Ok(Settings { version: VERSION, ..settings })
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

    fn in_version_1_fixture() -> Settings {
        Settings {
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
                rising: false,
            },
            ..Settings::default()
        }
    }

    #[test]
    fn the_version_2_fixture_opens_whole() {
        let (_folder, file) = holding(include_str!("../../tests/fixtures/settings-v2.ron"));
        let older = in_version_1_fixture();
        let expected = Settings {
            skin: Skin::Tiger,
            music_volume: 1,
            classic: Classic { rising: true, ..older.classic },
            classic_mode: ClassicMode::Ghost,
            ..older
        };
        assert_eq!(file.load(), Ok(expected));
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_change_keeps_the_rest() {
        let (_folder, file) = holding(include_str!("../../tests/fixtures/settings-v1.ron"));
        let expected = in_version_1_fixture();
        assert_eq!(file.load(), Ok(expected.clone()));
        file.change(|settings| settings.volume = 9).unwrap();
        assert_eq!(file.load(), Ok(Settings { volume: 9, ..expected }));
    }

    #[test]
    fn a_corrupt_or_newer_file_is_never_overwritten() {
        for (text, words) in
            [("Settings(volu", "cannot be read"), ("Settings(version: 3, glow: 1)", "newer")]
        {
            let (folder, settings) = holding(text);
            assert!(settings.load().unwrap_err().message.to_string().contains(words));
            assert!(settings.change(|settings| settings.muted = true).is_err());
            assert_eq!(fs::read_to_string(file(folder.path())).unwrap(), text);
        }
    }
}
