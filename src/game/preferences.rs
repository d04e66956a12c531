//! The settings in force, and what they do to the window.

use bevy::{prelude::*, window::WindowMode};

use super::{
    input::{Chord, Presses, SteeringKeys},
    phase::{InputPhase, UpdatePhase},
    redraw::RedrawRequests,
    ui::{Fonts, Notices, Scenery, Theme},
};
use crate::{
    formats::Report,
    i18n::{Language, msg},
    store::settings::{Settings, SettingsFile},
};

pub(super) fn plugin(app: &mut App) {
    let file = SettingsFile::in_home();
    let (settings, error) = match file.load() {
        Ok(settings) => (settings, None),
        Err(report) => (Settings::default(), Some(report)),
    };
    app.insert_resource(Preferences { settings, file, has_failed: error.is_some(), error });
    app.add_systems(PreUpdate, press_keys.in_set(InputPhase::Global));
    let systems = (apply, choose_language).run_if(resource_changed::<Preferences>);
    // Ahead of a new screen, whose title is in the chosen language.
    app.add_systems(PreUpdate, systems.after(InputPhase::Global));
    // After the first screen has opened, which would dismiss it.
    app.add_systems(Update, report_error.in_set(UpdatePhase::React));
    // After a new screen has chosen its scenery.
    let is_new = resource_changed::<Preferences>.or_eager(resource_changed::<Scenery>);
    app.add_systems(Update, choose_theme.run_if(is_new).before(UpdatePhase::Simulate));
}

#[derive(Resource, Deref)]
pub(super) struct Preferences {
    #[deref]
    settings: Settings,
    file: SettingsFile,
    /// Only the first is reported.
    error: Option<Report>,
    has_failed: bool,
}

impl Preferences {
    /// Holds at once, whether or not it can be stored.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(report) = self.file.change(change)
            && !self.has_failed
        {
            self.has_failed = true;
            self.error = Some(report);
        }
    }
}

fn press_keys(
    mut presses: ResMut<Presses>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    presses.take(|press| {
        if press.is_repeat() {
            return false;
        }
        if Chord::Key(KeyCode::F11).matches(press) {
            let fullscreen = !preferences.fullscreen;
            preferences.change(|settings| settings.fullscreen = fullscreen);
        } else if Chord::Symbol('m').matches(press) {
            let muted = !preferences.muted;
            preferences.change(|settings| settings.muted = muted);
            notices.toast(if muted { msg!("sound-off") } else { msg!("sound-on") });
        }
        true
    });
}

fn choose_theme(preferences: Res<Preferences>, scenery: Res<Scenery>, mut theme: ResMut<Theme>) {
    let mut wanted = Theme::new(preferences.theme, *scenery);
    wanted.skin = preferences.skin;
    wanted.reduced_motion = preferences.reduced_motion;
    theme.set_if_neq(wanted);
}

fn apply(
    preferences: Res<Preferences>,
    mut steering_keys: ResMut<SteeringKeys>,
    mut window: Single<&mut Window>,
    mut redraws: ResMut<RedrawRequests>,
) {
    steering_keys.bind(&preferences.steering);

    let mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    redraws.request_now();
}

fn choose_language(
    preferences: Res<Preferences>,
    fonts: Res<Fonts>,
    mut notices: ResMut<Notices>,
    mut applied: Local<Option<Option<Language>>>,
) {
    let setting = preferences.language;
    let language = match (applied.replace(setting), setting) {
        (Some(before), _) if before == setting => return,
        // Just picked in the settings, which is later than anything that the environment says.
        (Some(_), Some(picked)) => picked,
        _ => Language::choose(setting),
    };
    if language == Language::Korean && !fonts.has_hangul {
        Language::English.set_current();
        notices.toast(msg!("no-hangul-font"));
    } else {
        language.set_current();
    }
}

fn report_error(mut preferences: ResMut<Preferences>, mut notices: ResMut<Notices>) {
    if let Some(report) = preferences.bypass_change_detection().error.take() {
        notices.alert(report);
    }
}
