//! Quiet music: a slow tune on the five notes of pyeongjo, over broken chords.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use bevy::{audio::Volume, prelude::*};

use super::{
    loudness,
    synth::{self, Tone},
};
use crate::game::{phase::UpdatePhase, preferences::Preferences, redraw::WindowWaker};

/// Leaves every core to the window while it opens.
const DELAY: Duration = Duration::from_secs(1);
/// In seconds.
const BEAT: f32 = 0.5;
const BEATS_IN_BAR: usize = 6;
/// A bar to a word, and a beat to a sign: a note of the scale from 0, or a dash to hold it.
const TUNE: &str = "\
    5--6-7 8--7-- 6-5-4- 5----- 3--4-5 6--5-- 4-3-1- 2----- \
    5--6-7 8-9-8- 7--6-5 6----- 7-6-5- 3--4-- 6--4-- 5----- \
    ------ --3-4- 5----- ------ --6-5- 4--3-- 1--2-- 3-----";
/// The root of each bar's chord, in the same notes.
const ROOTS: [i32; 8] = [0, 3, 2, 0, 3, 1, 4, 2];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start, follow_volume).in_set(UpdatePhase::Decorate));
}

/// For a screen that is for thinking or for work.
#[derive(Resource)]
pub(crate) struct NoMusic;

#[derive(Component)]
struct Music;

fn pitch(note: i32) -> f32 {
    const LOWEST: f32 = 196.0;
    const SEMITONES: [i32; 5] = [0, 2, 5, 7, 9];
    let semitones = 12 * note.div_euclid(5) + SEMITONES[note.rem_euclid(5) as usize];
    LOWEST * (semitones as f32 / 12.0).exp2()
}

fn samples() -> Vec<f32> {
    let tone = |beat: usize, note, length, gain| Tone {
        start: beat as f32 * BEAT,
        length,
        pitch: [pitch(note); 2],
        gain,
    };
    let signs: Vec<_> = TUNE.split_whitespace().flat_map(str::chars).collect();
    let tune = (signs.iter().enumerate())
        .filter_map(|(beat, sign)| Some(tone(beat, sign.to_digit(10)? as i32, 2.4, 0.2)));
    let bars = (0..signs.len()).step_by(BEATS_IN_BAR).zip(ROOTS.iter().cycle());
    let chords = bars.flat_map(|(beat, root)| {
        [
            tone(beat, root - 5, 3.6, 0.17),
            tone(beat + 2, root - 2, 2.0, 0.07),
            tone(beat + 4, *root, 2.0, 0.07),
        ]
    });
    synth::mix(&Vec::from_iter(tune.chain(chords)), signs.len() as f32 * BEAT)
}

/// It is made the first time that it is wanted, on a thread of its own: in Bevy's pool it would hold
/// up the shaders that the first picture waits for.
fn start(
    mut commands: Commands,
    preferences: Res<Preferences>,
    no_music: Option<Res<NoMusic>>,
    music: Query<(), With<Music>>,
    waker: Res<WindowWaker>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut making: Local<Option<Receiver<Vec<u8>>>>,
) {
    if !music.is_empty()
        || no_music.is_some()
        || loudness(&preferences, preferences.music_volume) == 0.0
    {
        return;
    }
    let made = making.get_or_insert_with(|| {
        let (waker, (sender, receiver)) = (waker.clone(), mpsc::channel());
        thread::spawn(move || {
            thread::sleep(DELAY);
            sender.send(synth::wav(&samples())).ok();
            waker.wake();
        });
        receiver
    });
    if let Ok(bytes) = made.try_recv() {
        let player = AudioPlayer::new(sources.add(AudioSource { bytes: bytes.into() }));
        commands.spawn((Music, player, PlaybackSettings::LOOP.paused()));
    }
}

fn follow_volume(
    mut sink: Single<&mut AudioSink, With<Music>>,
    preferences: Res<Preferences>,
    window: Single<&Window>,
    no_music: Option<Res<NoMusic>>,
) {
    let is_wanted = window.focused && no_music.is_none();
    let loudness = if is_wanted { loudness(&preferences, preferences.music_volume) } else { 0.0 };
    sink.set_volume(Volume::Linear(loudness));
    if loudness > 0.0 { sink.play() } else { sink.pause() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_music_is_whole_bars_and_loops_without_a_click_or_clipping() {
        assert!(TUNE.split_whitespace().all(|bar| bar.len() == BEATS_IN_BAR));
        let samples = samples();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.2..0.8).contains(&peak), "{peak}");
        let mut looped = samples.iter().zip(samples.iter().cycle().skip(1));
        assert!(looped.all(|(one, next)| (one - next).abs() < 0.06));
    }
}
