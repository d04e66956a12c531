//! The settings screen.

use bevy::prelude::*;

use super::set_window_title;
use crate::{
    game::{
        Frame,
        preferences::Preferences,
        sound::Sound,
        ui::{
            Chord, Fonts, Gap, Icon, Keys, Notices, Paint, Show, Slot, TextStyle, button, column,
            icon_button, row, text, widget,
        },
    },
    i18n::{Language, Message as Words, msg},
    rules::Heading,
    store::settings::{Appearance, Settings},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        capture_key.after(Frame::Gather).before(Frame::Navigate),
        (super::go_back_on_escape, act).in_set(Frame::Act),
        describe.in_set(Frame::Describe),
    );
    app.add_message::<Action>()
        .add_systems(Update, systems.distributive_run_if(resource_exists::<SettingsMenu>));
}

#[derive(Resource, Default)]
pub(super) struct SettingsMenu {
    /// The direction that the next key is for.
    listening: Option<Heading>,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Language(Option<Language>),
    Theme(Appearance),
    ReduceMotion(bool),
    Fullscreen(bool),
    Mute(bool),
    Volume(u8),
    Listen(Heading),
    ResetKeys,
}

pub(super) fn enter(world: &mut World) {
    world.init_resource::<SettingsMenu>();
    set_window_title(world, Some(&msg!("settings").to_string()));
}

fn act(
    mut actions: MessageReader<Action>,
    mut menu: ResMut<SettingsMenu>,
    mut preferences: ResMut<Preferences>,
    mut sounds: MessageWriter<Sound>,
) {
    for &action in actions.read() {
        menu.listening = None;
        match action {
            Action::Language(language) => {
                preferences.change(|settings| settings.language = language)
            }
            Action::Theme(theme) => preferences.change(|settings| settings.theme = theme),
            Action::ReduceMotion(is_on) => {
                preferences.change(|settings| settings.reduced_motion = is_on)
            }
            Action::Fullscreen(is_on) => preferences.change(|settings| settings.fullscreen = is_on),
            Action::Mute(is_on) => preferences.change(|settings| settings.muted = is_on),
            Action::Volume(volume) => {
                preferences.change(|settings| {
                    (settings.volume, settings.muted) = (volume.min(Settings::LOUDEST), false)
                });
                sounds.write(Sound::Eat);
            }
            Action::Listen(heading) => menu.listening = Some(heading),
            Action::ResetKeys => {
                preferences.change(|settings| settings.steering = Settings::default().steering)
            }
        }
    }
}

fn capture_key(
    mut keys: ResMut<Keys>,
    mut menu: ResMut<SettingsMenu>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    use KeyCode::*;
    keys.take(|press| {
        let Some(heading) = menu.listening.take_if(|_| !press.is_repeat) else {
            return menu.listening.is_some();
        };
        match press.code {
            Escape => {}
            Enter | NumpadEnter | Space | Tab | Backspace | F11 | F35 | ArrowUp | ArrowDown
            | ArrowLeft | ArrowRight | Unidentified(_) => notices.toast(msg!("settings-key-taken")),
            _ if press.has_command => notices.toast(msg!("settings-key-taken")),
            code => preferences.change(|settings| {
                // A key that steered another way trades places, so that no direction is left without one.
                let name = format!("{code:?}");
                match settings.steering.iter().position(|bound| *bound == name) {
                    Some(other) => settings.steering.swap(other, heading as usize),
                    None => settings.steering[heading as usize] = name,
                }
            }),
        }
        true
    });
}

fn describe(
    mut commands: Commands,
    menu: Res<SettingsMenu>,
    preferences: Res<Preferences>,
    fonts: Res<Fonts>,
) {
    let korean = if fonts.has_hangul { "한국어" } else { "Korean" };
    let languages = [
        (msg!("settings-system").to_string(), None),
        ("English".into(), Some(Language::English)),
        (korean.into(), Some(Language::Korean)),
    ];
    let themes =
        [(msg!("settings-light"), Appearance::Light), (msg!("settings-dark"), Appearance::Dark)];
    let either = |name: Words, labels: [Words; 2], is_on: bool, action: fn(bool) -> Action| {
        widget::options(
            name,
            labels
                .into_iter()
                .zip([false, true])
                .map(|(label, value)| (label.to_string(), value == is_on, action(value))),
        )
    };
    let look = widget::panel(column(Gap::Apart)).width(360.0).children([
        widget::options(
            msg!("settings-language"),
            languages.map(|(label, language)| {
                (label, language == preferences.language, Action::Language(language))
            }),
        ),
        widget::options(
            msg!("settings-theme"),
            themes.map(|(label, theme)| {
                (label.to_string(), theme == preferences.theme, Action::Theme(theme))
            }),
        ),
        either(
            msg!("settings-motion"),
            [msg!("settings-full-motion"), msg!("settings-reduced")],
            preferences.reduced_motion,
            Action::ReduceMotion,
        ),
        either(
            msg!("settings-screen"),
            [msg!("settings-window"), msg!("settings-fullscreen")],
            preferences.fullscreen,
            Action::Fullscreen,
        ),
    ]);

    let volume = preferences.volume.min(Settings::LOUDEST);
    let volume = row(Gap::Near).children([
        icon_button(
            Icon::Minus,
            msg!("settings-quieter"),
            Action::Volume(volume.saturating_sub(1)),
        )
        .fill(Paint::Inset)
        .focusable(),
        widget::progress_bar(f32::from(volume) / f32::from(Settings::LOUDEST)).grow(),
        row(Gap::None).width(24.0).centred().child(text(TextStyle::Figure, volume)),
        icon_button(Icon::Plus, msg!("settings-louder"), Action::Volume(volume + 1))
            .fill(Paint::Inset)
            .focusable(),
    ]);
    let key = |(heading, arrow): (Heading, &str)| {
        let name = preferences
            .steering_key(heading)
            .map_or(String::new(), |code| Chord::Key(code).to_string());
        let is_listening = menu.listening == Some(heading);
        button(
            format!("{arrow} {}", if is_listening { "…" } else { &name }),
            Action::Listen(heading),
        )
        .grow()
        .clipped()
        .lit(is_listening)
        .focusable()
    };
    let keys =
        [(Heading::Up, "↑"), (Heading::Left, "←"), (Heading::Down, "↓"), (Heading::Right, "→")]
            .map(key);
    let advice = if menu.listening.is_some() {
        msg!("settings-press-a-key")
    } else {
        msg!("settings-arrows-too")
    };
    let reset = row(Gap::Near).children([
        column(Gap::None).grow().child(text(TextStyle::Small, advice).ink(Paint::Muted).wrapping()),
        button(msg!("settings-reset"), Action::ResetKeys).focusable(),
    ]);
    let feel = widget::panel(column(Gap::Apart)).width(360.0).children([
        either(
            msg!("settings-sound"),
            [msg!("sound-on"), msg!("sound-off")],
            preferences.muted,
            Action::Mute,
        ),
        widget::labelled(msg!("settings-volume"), volume),
        widget::labelled(msg!("settings-steering"), row(Gap::Near).children(keys)),
        reset,
    ]);
    let content = row(Gap::Apart).align(AlignItems::Stretch).children([look, feel]);
    commands.show(
        Slot::Screen,
        widget::page(super::menu_bar(msg!("settings")))
            .child(row(Gap::None).grow().centred().child(content)),
    );
}
