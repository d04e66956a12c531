//! A gamepad presses keys, so that whatever works by keyboard works by gamepad.

use bevy::{
    input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent},
    platform::collections::HashMap,
    prelude::*,
};

use super::{KeyPress, Keys, keys};
use crate::game::Frame;

/// A stick presses past the first, and lets go under the second, so that a tremor is not many presses.
const PRESS_TILT: f32 = 0.6;
const RELEASE_TILT: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, press_keys.after(keys::gather).in_set(Frame::Gather));
}

fn key_for(button: GamepadButton) -> Option<(KeyCode, Option<char>)> {
    Some(match button {
        GamepadButton::DPadUp => (KeyCode::ArrowUp, None),
        GamepadButton::DPadDown => (KeyCode::ArrowDown, None),
        GamepadButton::DPadLeft => (KeyCode::ArrowLeft, None),
        GamepadButton::DPadRight => (KeyCode::ArrowRight, None),
        GamepadButton::South => (KeyCode::Enter, None),
        GamepadButton::East => (KeyCode::Escape, None),
        GamepadButton::West => (KeyCode::Backspace, None),
        GamepadButton::Start => (KeyCode::Space, None),
        // By its letter alone, since the key in that place may be bound to steering.
        GamepadButton::North => (KeyCode::F35, Some('r')),
        _ => return None,
    })
}

fn press_keys(
    mut keys: ResMut<Keys>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    mut held: Local<HashMap<(Entity, GamepadAxis), GamepadButton>>,
) {
    let pressed = buttons.read().filter(|event| event.state.is_pressed()).map(|event| event.button);
    let tilted = axes.read().filter_map(|event| {
        let ways = match event.axis {
            GamepadAxis::LeftStickX => [GamepadButton::DPadLeft, GamepadButton::DPadRight],
            GamepadAxis::LeftStickY => [GamepadButton::DPadDown, GamepadButton::DPadUp],
            _ => return None,
        };
        let (stick, way) = ((event.entity, event.axis), ways[usize::from(event.value > 0.0)]);
        if event.value.abs() < RELEASE_TILT {
            held.remove(&stick);
        }
        (event.value.abs() > PRESS_TILT && held.insert(stick, way) != Some(way)).then_some(way)
    });
    let press = |(code, symbol)| KeyPress {
        code,
        symbol,
        has_command: false,
        has_shift: false,
        is_repeat: false,
    };
    keys.0.extend(pressed.chain(tilted).filter_map(key_for).map(press));
}

#[cfg(test)]
mod tests {
    use bevy::input::{
        InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
    };

    use super::*;

    #[test]
    fn buttons_and_a_trembling_stick_become_single_key_presses_until_the_pad_is_unplugged() {
        let mut app = App::new();
        app.add_plugins((InputPlugin, keys::plugin, plugin));
        let pad = app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: String::new(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        app.update();

        let button = |button, value| {
            RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value))
        };
        let stick = |value| {
            RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                pad,
                GamepadAxis::LeftStickX,
                value,
            ))
        };
        let buttons = [
            button(GamepadButton::DPadUp, 1.0),
            button(GamepadButton::DPadUp, 0.0),
            button(GamepadButton::South, 1.0),
        ];
        app.world_mut().write_message_batch(
            buttons.into_iter().chain([0.9, 0.5, 0.9, 0.0, 0.9, -0.9].map(stick)),
        );
        app.update();
        let codes: Vec<_> =
            app.world().resource::<Keys>().0.iter().map(|press| press.code).collect();
        assert_eq!(
            codes,
            [
                KeyCode::ArrowUp,
                KeyCode::Enter,
                KeyCode::ArrowRight,
                KeyCode::ArrowRight,
                KeyCode::ArrowLeft
            ]
        );

        // Pulled out with the stick still tilted, and one last event on its way.
        app.world_mut()
            .write_message(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        app.world_mut().write_message(button(GamepadButton::East, 1.0));
        app.update();
        assert_eq!(app.world().resource::<Keys>().0, []);
    }
}
