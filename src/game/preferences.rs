//! The settings in force, and what they do to the window.

use bevy::{
    prelude::*,
    reflect::{
        enums::{DynamicEnum, DynamicVariant},
        {TypeInfo, Typed},
    },
    window::WindowMode,
};

use super::{
    Frame,
    rest::Wakefulness,
    ui::{Chord, Fonts, Keys, Notices, Theme},
};
use crate::{
    formats::Report,
    i18n::{Language, msg},
    rules::Heading,
    store::settings::{Appearance, Settings, SettingsFile},
};

pub(super) fn plugin(app: &mut App) {
    let file = SettingsFile::in_home();
    let (settings, trouble) = file
        .load()
        .map_or_else(|report| (Settings::default(), Some(report)), |settings| (settings, None));
    app.insert_resource(Preferences { settings, file, has_told: trouble.is_some(), trouble });
    app.add_systems(Startup, apply);
    app.add_systems(
        Update,
        (press_keys, apply.run_if(resource_changed::<Preferences>), tell_of_trouble)
            .chain()
            .in_set(Frame::React),
    );
}

#[derive(Resource, Deref)]
pub(super) struct Preferences {
    #[deref]
    settings: Settings,
    file: SettingsFile,
    trouble: Option<Report>,
    has_told: bool,
}

impl Preferences {
    /// Holds at once, whether or not it can be stored.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(report) = self.file.change(change)
            && !std::mem::replace(&mut self.has_told, true)
        {
            self.trouble = Some(report);
        }
    }

    pub fn steering_key(&self, heading: Heading) -> Option<KeyCode> {
        let name = &self.steering[heading as usize];
        // Reflection panics on a name that is no variant.
        let TypeInfo::Enum(keys) = KeyCode::type_info() else { return None };
        keys.contains_variant(name)
            .then(|| KeyCode::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit)))?
    }

    /// By physical key, so that any layout, Caps Lock and an input method all steer alike.
    pub fn heading(&self, code: KeyCode) -> Option<Heading> {
        let arrows =
            [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
        Heading::CLOCKWISE.into_iter().find(|&heading| {
            arrows[heading as usize] == code || self.steering_key(heading) == Some(code)
        })
    }

    /// Up, left, down, right: the order in which WASD is said.
    pub fn steering_names(&self) -> [String; 4] {
        let name = |heading| {
            self.steering_key(heading).map_or("-".into(), |code| Chord::Key(code).to_string())
        };
        [Heading::Up, Heading::Left, Heading::Down, Heading::Right].map(name)
    }
}

/// The keys that work on every screen, where the screen had no use for them.
fn press_keys(
    mut keys: ResMut<Keys>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    keys.take(|press| {
        let (fullscreen, muted) = (!preferences.fullscreen, !preferences.muted);
        if press.is_repeat {
            return false;
        } else if Chord::Key(KeyCode::F11).matches(press) {
            preferences.change(|settings| settings.fullscreen = fullscreen);
        } else if Chord::Symbol('m').matches(press) {
            preferences.change(|settings| settings.muted = muted);
            notices.toast(if muted { msg!("sound-off") } else { msg!("sound-on") });
        }
        true
    });
}

fn apply(
    (preferences, fonts): (Res<Preferences>, Res<Fonts>),
    (mut theme, mut notices, mut wakefulness): (
        ResMut<Theme>,
        ResMut<Notices>,
        ResMut<Wakefulness>,
    ),
    mut window: Single<&mut Window>,
    mut wants_korean: Local<bool>,
) {
    let mut wanted =
        if preferences.theme == Appearance::Dark { Theme::dark() } else { Theme::default() };
    wanted.is_calm = preferences.reduced_motion;
    theme.set_if_neq(wanted);

    let language = preferences.language.unwrap_or_else(Language::of_system);
    let was_korean = std::mem::replace(&mut *wants_korean, language == Language::Korean);
    match language {
        Language::Korean if !fonts.has_hangul => {
            Language::English.choose();
            if !was_korean {
                notices.toast(msg!("no-hangul-font"));
            }
        }
        language => language.choose(),
    }

    let mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    wakefulness.stay_awake();
}

fn tell_of_trouble(mut preferences: ResMut<Preferences>, mut notices: ResMut<Notices>) {
    if let Some(report) = preferences.bypass_change_detection().trouble.take() {
        notices.alert(report);
    }
}
