//! The player's settings.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    files::Store,
    kept::{Joinable, Version, Versioned},
};
use crate::{i18n::Language, rules::Classic};

pub(super) const FILE: &str = "settings.ron";
/// Each version only adds fields, which an older file leaves at their defaults.
const VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Appearance {
    #[default]
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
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
    /// How many of the campaign's stars earn this skin.
    pub fn price(self) -> u32 {
        match self {
            Self::Indigo => 0,
            Self::Jade => 9,
            Self::Tiger => 24,
            Self::Orchid => 45,
            Self::Magpie => 72,
            Self::Lagoon => 105,
            Self::Sunset => 140,
            Self::Dragon => 180,
        }
    }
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
    version: Version<VERSION>,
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
    /// The name that goes into the codes of this player's games.
    pub player_name: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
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
            player_name: None,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;

    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    /// Makes the change to what the file says now, so that another open game's changes stay.
    pub fn change_stored(store: &Store, change: impl Fn(&mut Self) + Send + 'static) {
        store.update(FILE, change);
    }
}

impl Joinable for Settings {
    /// Settings suit the machine that they were made on, so those that are here stay.
    fn join(&mut self, _: &Self) {}
}

impl Versioned for Settings {
    const VERSION: u32 = VERSION;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{AppleCount, BoardSize, GameSpeed},
        store::Memory,
    };

    fn holding(text: &str) -> Store {
        Memory::holding(&[(FILE, text)]).store()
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
    fn the_fixtures_of_versions_2_and_3_open_whole() {
        let store = holding(include_str!("../../tests/fixtures/settings-v2.ron"));
        let older = in_version_1_fixture();
        let expected = Settings {
            skin: Skin::Tiger,
            music_volume: 1,
            classic: Classic { rising: true, ..older.classic },
            classic_mode: ClassicMode::Ghost,
            ..older
        };
        assert_eq!(Settings::load(&store), expected);
        let store = holding(include_str!("../../tests/fixtures/settings-v3.ron"));
        assert_eq!(Settings::load(&store), Settings { player_name: Some("뱀".into()), ..expected });
    }

    #[test]
    fn the_version_1_fixture_opens_whole_and_a_change_keeps_the_rest() {
        let store = holding(include_str!("../../tests/fixtures/settings-v1.ron"));
        let expected = in_version_1_fixture();
        assert_eq!(Settings::load(&store), expected);
        Settings::change_stored(&store, |settings| settings.volume = 9);
        assert_eq!(Settings::load(&store), Settings { volume: 9, ..expected });
    }
}
