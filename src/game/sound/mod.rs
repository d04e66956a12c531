//! Sound. It listens to the simulation and to the menus, and changes neither.

mod synth;

use std::time::Duration;

use bevy::{
    audio::Volume, ecs::system::SystemParam, platform::collections::HashMap, prelude::*,
    ui_widgets::Activate,
};

use super::{
    phase::UpdatePhase,
    preferences::Preferences,
    sim::{Ate, Computer, Crashed, Pace, Rate, Turned, Won},
    ui::FocusMoved,
};
use crate::store::settings::Settings;

/// Anything faster would be a buzz.
const QUICKEST_HEARD_TICK: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_observer(listen_to_buttons);
    let systems = (listen_to_game, listen_to_focus, play);
    app.add_systems(Update, systems.chain().in_set(UpdatePhase::Decorate));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Eat,
    Turn,
    Crash,
    Win,
    /// A scheduled turn is near, or a countdown runs.
    Warning,
    Move,
    Press,
}

/// For a game that is only scenery.
#[derive(Resource)]
pub(super) struct SilentGame;

/// The computer's turns would drown out the player's own.
#[derive(SystemParam)]
struct TurnsToHear<'w, 's> {
    turns: MessageReader<'w, 's, Turned>,
    computers: Query<'w, 's, (), With<Computer>>,
}

impl TurnsToHear<'_, '_> {
    fn count(&mut self) -> usize {
        self.turns.read().filter(|turned| !self.computers.contains(turned.snake)).count()
    }
}

fn listen_to_game(
    mut wins: MessageReader<Won>,
    mut crashes: MessageReader<Crashed>,
    mut meals: MessageReader<Ate>,
    mut turns: TurnsToHear,
    pace: Res<Pace>,
    silence: Option<Res<SilentGame>>,
    mut sounds: MessageWriter<Sound>,
) {
    let counts = [
        (Sound::Win, wins.read().count()),
        (Sound::Crash, crashes.read().count()),
        (Sound::Eat, meals.read().count()),
        (Sound::Turn, turns.count()),
    ];
    let is_slow_enough = matches!(pace.rate, Rate::Every(tick) if tick >= QUICKEST_HEARD_TICK);
    // A move makes one sound, the first of these that it has.
    if silence.is_none()
        && pace.is_running()
        && is_slow_enough
        && let Some(&(sound, _)) = counts.iter().find(|&&(_, count)| count > 0)
    {
        sounds.write(sound);
    }
}

fn listen_to_buttons(_: On<Activate>, mut sounds: MessageWriter<Sound>) {
    sounds.write(Sound::Press);
}

fn listen_to_focus(mut moves: MessageReader<FocusMoved>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(moves.read().map(|_| Sound::Move));
}

/// A sound's samples, and the entity that last played them.
type Voice = (Handle<AudioSource>, Option<Entity>);

/// Each sound has one voice, which starts over. With no sound card none ever ends, so they must not
/// pile up.
fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut voices: Local<HashMap<Sound, Voice>>,
) {
    // Squared, since the ear hears ratios.
    let loudness = (f32::from(preferences.volume.min(Settings::MAX_VOLUME))
        / f32::from(Settings::MAX_VOLUME))
    .powi(2);
    for &sound in sounds.read().filter(|_| !preferences.muted && loudness > 0.0) {
        let (source, voice) = voices.entry(sound).or_insert_with(|| {
            (sources.add(AudioSource { bytes: synth::wav(sound).into() }), None)
        });
        let player = (
            AudioPlayer::new(source.clone()),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(loudness)),
        );
        if let Some(previous) = voice.replace(commands.spawn(player).id()) {
            commands.entity(previous).despawn();
        }
    }
}
