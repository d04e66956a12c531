//! Turns real time into ticks of a fixed length, whatever the frame rate.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Arena, steering, tick};

/// A longer frame is a stall. It counts as this or as one tick, so the game never leaps to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// How long a frame may spend on ticks when they are asked for faster than they can be played.
const TICK_BUDGET: Duration = Duration::from_millis(15);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rate {
    Every(Duration),
    Max,
}

#[derive(Resource, Debug, PartialEq)]
pub(crate) struct Pace {
    pub rate: Rate,
    /// How far the picture has glided from the second before to the latest one, from 0 to 1.
    pub glide: f32,
    /// Real time since the last second's glide ended.
    pub afterglow: Duration,
    /// How long a steered snake waits before a crash, for a late key. It stretches real time only.
    pub grace: Duration,
    /// How long it has waited, if it is waiting.
    hesitation: Option<Duration>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Stopped,
    /// The frame in hand began before the start, perhaps long before, so its time does not count.
    Starting,
    Running,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            rate: Rate::Max,
            glide: 1.0,
            afterglow: Duration::ZERO,
            grace: Duration::ZERO,
            hesitation: None,
            state: State::Stopped,
        }
    }
}

impl Pace {
    pub fn is_running(&self) -> bool {
        self.state != State::Stopped
    }

    pub fn run(&mut self) {
        if self.state == State::Stopped {
            self.state = State::Starting;
        }
    }

    /// Stops in mid-glide.
    pub fn freeze(&mut self) {
        self.state = State::Stopped;
    }

    /// Stops on the latest second.
    pub fn settle(&mut self) {
        *self = Self { rate: self.rate, ..default() };
    }
}

/// Plays the ticks that fall into a frame of this length.
pub(crate) fn advance(world: &mut World, frame: Duration) {
    let Pace { rate, mut glide, state, grace, mut hesitation, .. } = *world.resource::<Pace>();
    let frame = match (state, rate) {
        (State::Stopped, _) => return,
        (State::Starting, _) => Duration::ZERO,
        // A player must see each move to steer the next.
        (State::Running, Rate::Every(period)) if frame > LONGEST_FRAME && !grace.is_zero() => {
            frame.min(period)
        }
        (State::Running, Rate::Every(period)) => frame.min(period.max(LONGEST_FRAME)),
        (State::Running, Rate::Max) => frame.min(LONGEST_FRAME),
    };
    let has_ended = glide >= 1.0 && world.get_resource::<Arena>().is_none_or(|arena| arena.is_over);
    glide += match rate {
        Rate::Every(period) => frame.div_duration_f32(period),
        Rate::Max => f32::INFINITY,
    };
    let began = Instant::now();
    while glide >= 1.0 && began.elapsed() < TICK_BUDGET {
        let waited = hesitation.take().map(|waited| waited + frame);
        if waited.unwrap_or_default() < grace && steering::is_doomed(world) {
            hesitation = Some(waited.unwrap_or_default());
            break;
        } else if !tick(world) {
            break;
        }
        glide = if waited.is_some() { 0.0 } else { glide - 1.0 };
    }
    let mut pace = world.resource_mut::<Pace>();
    (pace.glide, pace.hesitation, pace.state) = (glide.min(1.0), hesitation, State::Running);
    if has_ended {
        pace.afterglow += frame;
    }
}
