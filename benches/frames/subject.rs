//! The windows that are measured, and the keys that drive them.

use std::{path::Path, time::Duration};

use baem::benchmarks::Scene;
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    window::PresentMode,
    winit::WinitSettings,
};

pub const SIZE: UVec2 = UVec2::new(1280, 720);
/// A new window says that it has no focus, which would pause a game that is running by then.
const SETTLED: Duration = Duration::from_secs(2);

pub fn open(subject: &str, file: &Path) -> App {
    let mut app = match subject {
        "classic" => Scene::Classic.open(),
        "match" => Scene::Title.open(),
        "viewer" => Scene::Viewer(file, crate::LONG_SNAKE).open(),
        "editor" | "toast" | "dialog" | "gamepad" => Scene::Editor(file).open(),
        "plan" => Scene::Play(file).open(),
        "replay" => Scene::Viewer(file, 0).open(),
        _ => empty(),
    };
    let world = app.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
    window.resolution = SIZE.into();
    window.present_mode = PresentMode::AutoNoVsync;
    app
}

/// Bevy's defaults, but with no MSAA and no cap on an unfocused window's frames.
fn empty() -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins).insert_resource(WinitSettings::continuous());
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app
}

pub fn press(world: &mut World, key_code: KeyCode) {
    press_together(world, &[key_code]);
}

/// Holds the keys down in order, and lets them go.
pub fn press_together(world: &mut World, keys: &[KeyCode]) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        for &key_code in keys {
            let is_control = key_code == KeyCode::ControlLeft;
            let logical_key =
                if is_control { Key::Control } else { Key::Unidentified(NativeKey::Unidentified) };
            let window = Entity::PLACEHOLDER;
            world.write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        }
    }
}

/// Steers classic snake round a square, three moves to a side.
pub fn circle(world: &mut World) {
    const WAYS: [KeyCode; 4] =
        [KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowUp];
    let second = baem::benchmarks::live_second(world).unwrap_or_default();
    if uptime(world) > SETTLED {
        press(world, WAYS[second as usize / 3 % 4]);
    }
}

pub fn start_match(world: &mut World, mut has_started: Local<bool>) {
    if uptime(world) > SETTLED && !std::mem::replace(&mut *has_started, true) {
        Scene::Match.visit(world);
    }
    baem::benchmarks::steer_for_people(world);
}

pub fn uptime(world: &World) -> Duration {
    world.resource::<Time<Real>>().elapsed()
}
