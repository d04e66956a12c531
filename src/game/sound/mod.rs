//! Sound. It listens to the simulation and to the menus, and changes neither.

mod synth;

use std::time::Duration;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};

use super::{
    Frame,
    preferences::Preferences,
    sim::{Arena, Fate, Head, Pace, Rate, Stride},
};
use crate::{
    rules::{Ending, Second},
    store::settings::Settings,
};

/// Anything faster would be a buzz.
const QUICKEST_HEARD_TICK: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_systems(
        Update,
        (
            hear_the_game.run_if(resource_exists::<Arena>.and_then(not(resource_exists::<Hushed>))),
            play,
        )
            .chain()
            .in_set(Frame::Describe),
    );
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
pub(super) struct Hushed;

fn hear_the_game(
    arena: Res<Arena>,
    pace: Res<Pace>,
    snakes: Query<(&Head, &Stride, &Fate)>,
    mut sounds: MessageWriter<Sound>,
    mut heard: Local<Second>,
) {
    let is_new = std::mem::replace(&mut *heard, arena.second) < arena.second;
    if !is_new
        || !pace.is_running()
        || !matches!(pace.rate, Rate::Every(tick) if tick >= QUICKEST_HEARD_TICK)
    {
        return;
    }
    sounds.write_batch(snakes.iter().filter_map(|(head, stride, fate)| match fate.0 {
        Some((Ending::Won, _)) => Some(Sound::Win),
        Some(_) => Some(Sound::Crash),
        None if stride.ate() => Some(Sound::Eat),
        None => {
            stride.from.is_some_and(|from| from.heading != head.link.heading).then_some(Sound::Turn)
        }
    }));
}

/// A sound's samples, and the entity that last played them.
type Voice = (Handle<AudioSource>, Option<Entity>);

/// Each sound has one voice, which starts over. With no sound card none ever ends, so they must not pile up.
fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    (preferences, mut sources): (Res<Preferences>, ResMut<Assets<AudioSource>>),
    mut voices: Local<HashMap<Sound, Voice>>,
) {
    // Squared, since the ear hears ratios.
    let loudness = (f32::from(preferences.volume.min(Settings::LOUDEST))
        / f32::from(Settings::LOUDEST))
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
