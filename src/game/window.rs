//! The system's window: its first size and place, and its icon.

use bevy::{
    ecs::system::NonSendMarker, prelude::*, window::WindowResizeConstraints, winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use super::view::app_icon;

/// Lengths are logical pixels.
const USUAL_SIZE: Vec2 = Vec2::new(1040.0, 720.0);
const LEAST_SIZE: Vec2 = Vec2::new(400.0, 300.0);
/// What a border, a title bar and a task bar take. winit does not say how much of a screen is free.
const SYSTEM_BARS: Vec2 = Vec2::new(16.0, 80.0);
const MARGIN: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (fit_to_screen, set_icon));
}

pub(super) fn bevy_plugin() -> WindowPlugin {
    let window = Window {
        title: "baem".into(),
        // A desktop finds `baem.desktop`, and its icon, by this.
        name: Some("baem".into()),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x,
            min_height: LEAST_SIZE.y,
            ..default()
        },
        ..default()
    };
    // The editor may have to ask first.
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

/// `None` off the main thread, and in tests that have no window.
pub(super) fn with_system_window<T>(work: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| work(window)))
}

/// Wayland names no screen before a window is shown, and leaves this to the compositor.
fn fit_to_screen(mut window: Single<&mut Window>, _: NonSendMarker) {
    let Some(screen) = with_system_window(|window| window.current_monitor()).flatten() else {
        return;
    };
    let (corner, size, scale) = (screen.position(), screen.size(), window.scale_factor());
    let place = place_on(UVec2::new(size.width, size.height).as_vec2() / scale, window.size());
    // Windows sets each new window a little lower, whether or not it fits there.
    if place.size() != window.size() || cfg!(windows) {
        window.resolution.set(place.width(), place.height());
        window.position.set(IVec2::new(corner.x, corner.y) + (place.min * scale).as_ivec2());
    }
}

/// The corner of the window's frame, with the size of what is inside it.
fn place_on(screen: Vec2, wanted: Vec2) -> Rect {
    let free = screen - SYSTEM_BARS;
    let size = wanted.min(free - 2.0 * MARGIN).max(LEAST_SIZE);
    let corner = ((free - size) / 2.0).max(Vec2::ZERO).round();
    Rect::from_corners(corner, corner + size)
}

fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 64;
    with_system_window(|window| {
        let icon = Icon::from_rgba(app_icon::pixels(SIDE), SIDE, SIDE).ok();
        #[cfg(windows)]
        winit::platform::windows::WindowExtWindows::set_taskbar_icon(window, icon.clone());
        window.set_window_icon(icon);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_and_the_systems_bars_fit_on_common_screens() {
        let screens = [
            ([1920.0, 1080.0], [1040.0, 720.0]),
            ([1536.0, 864.0], [1040.0, 720.0]),
            ([1366.0, 768.0], [1040.0, 648.0]),
            ([1280.0, 720.0], [1040.0, 600.0]),
            ([1024.0, 600.0], [968.0, 480.0]),
        ];
        for (screen, size) in screens {
            let place = place_on(screen.into(), USUAL_SIZE);
            assert_eq!(place.size(), size.into());
            assert!((place.max + SYSTEM_BARS).cmple(screen.into()).all(), "{screen:?}");
        }
    }
}
