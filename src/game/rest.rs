//! Stops drawing frames while nothing moves.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::{
    sim::{Arena, Pace},
    view::CELEBRATION,
};

/// A change takes a few frames to show in full: hover, then layout, then whatever is measured from the layout.
const FRAMES_TO_SETTLE: u32 = 4;
/// Shaders load in the background, and nothing says when they are done.
const WARM_UP: Duration = Duration::from_secs(2);
/// A gamepad never wakes the event loop: not by its buttons, and not by being plugged in.
const PAD_INTERVAL: Duration = Duration::from_millis(30);
const LONGEST_REST: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wakefulness>().add_systems(Last, choose_update_mode);
}

/// Requests for frames. They hold for one frame, so a system repeats its own for as long as it needs to.
#[derive(Resource, Default)]
pub(super) struct Wakefulness {
    frames_owed: u32,
    alarm: Option<Instant>,
}

impl Wakefulness {
    pub fn stay_awake(&mut self) {
        self.frames_owed = FRAMES_TO_SETTLE;
    }

    pub fn wake_at(&mut self, time: Instant) {
        self.alarm = Some(self.alarm.map_or(time, |alarm| alarm.min(time)));
    }
}

/// False in the frames between two ticks, where only the board moves and a screen's widgets stay as they are.
pub(super) fn has_news(
    wakefulness: Res<Wakefulness>,
    (pace, arena): (Res<Pace>, Option<Res<Arena>>),
    mut events: MessageReader<WindowEvent>,
) -> bool {
    let is_gliding =
        pace.is_running() && arena.is_some_and(|arena| !arena.is_over && !arena.is_changed());
    events.read().count() > 0 || wakefulness.frames_owed > 0 || !is_gliding
}

fn choose_update_mode(
    mut wakefulness: ResMut<Wakefulness>,
    mut settings: ResMut<WinitSettings>,
    mut events: MessageReader<WindowEvent>,
    (time, pace, arena): (Res<Time<Real>>, Res<Pace>, Option<Res<Arena>>),
    (mut frames_drawn, mut frames_of_motion): (Local<u32>, Local<u32>),
    pads: Query<&Gamepad>,
) {
    *frames_drawn = frames_drawn.saturating_add(1);
    let is_warming_up = time.elapsed() < WARM_UP || *frames_drawn < 20;
    let is_moving = pace.is_running()
        && arena.is_some_and(|arena| !arena.is_over || pace.afterglow < CELEBRATION);
    // Raw mouse motion arrives from anywhere on the desktop.
    let has_input =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    *frames_of_motion =
        if is_moving { FRAMES_TO_SETTLE } else { *frames_of_motion }.saturating_sub(1);
    if is_warming_up || has_input || pads.iter().any(|pad| pad.get_pressed().next().is_some()) {
        wakefulness.stay_awake();
    }
    if !pads.is_empty() {
        wakefulness.wake_at(Instant::now() + PAD_INTERVAL);
    }
    let rest = wakefulness
        .alarm
        .take()
        .map_or(LONGEST_REST, |alarm| alarm.saturating_duration_since(Instant::now()));
    wakefulness.frames_owed = wakefulness.frames_owed.saturating_sub(1);
    let is_awake = wakefulness.frames_owed > 0 || *frames_of_motion > 0;
    let mode = if is_awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(rest) };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
