//! Keys, touches and gamepads, as the system would report them.

use bevy::{
    camera::NormalizedRenderTarget,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    picking::{
        backend::HitData,
        pointer::{Location, PointerId},
    },
    prelude::*,
    reflect::enums::{DynamicEnum, DynamicVariant},
    window::WindowEvent,
};

use super::{FRAME, Harness};
use crate::{
    game::view::{BoardArea, BoardLayout},
    rules::Cell,
};

impl Harness {
    /// Presses keys one after another, such as `"Down Enter ctrl+s"`, on a US keyboard.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            self.press_at_once(chord);
        }
    }

    /// The keys all arrive before the next frame.
    pub fn press_at_once(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            let keys: Vec<_> = chord.split('+').map(us_key).collect();
            self.hold_together(&keys);
        }
        for _ in keys.split([' ', '+']).skip(1) {
            self.update();
        }
        self.settle();
    }

    /// Presses physical keys with the meanings that a layout gives them, then lets them go.
    pub fn hold_together(&mut self, keys: &[(KeyCode, Key)]) {
        let window = self.window();
        let presses = keys.iter().map(|key| (key, ButtonState::Pressed));
        let releases = keys.iter().rev().map(|key| (key, ButtonState::Released));
        for ((key_code, logical_key), state) in presses.chain(releases) {
            let text = match logical_key {
                Key::Character(text) => Some(text.clone()),
                _ => None,
            };
            let (key_code, logical_key) = (*key_code, logical_key.clone());
            let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
            self.app.world_mut().write_message(input);
        }
    }

    /// All of these arrive before the next frame.
    pub fn touch(&mut self, touches: &[(u64, TouchPhase, Vec2)]) {
        let window = self.window();
        for &(id, phase, position) in touches {
            let touch = TouchInput { phase, position, window, force: None, id };
            self.app.world_mut().write_message(WindowEvent::TouchInput(touch));
        }
        self.wait(5 * FRAME);
    }

    /// One finger goes through these places, and lifts at the last.
    pub fn drag(&mut self, places: &[Vec2]) {
        let moves = places[1..].iter().map(|&place| (0, TouchPhase::Moved, place));
        let [start, end] =
            [(0, TouchPhase::Started, places[0]), (0, TouchPhase::Ended, places[places.len() - 1])];
        self.touch(&Vec::from_iter([start].into_iter().chain(moves).chain([end])));
    }

    /// Presses the mouse's button on one cell, given as a row and a column, and lets go on another.
    pub fn drag_on_board(&mut self, from: (u16, u16), to: (u16, u16)) {
        let world = self.app.world_mut();
        let board = world.query_filtered::<Entity, With<BoardArea>>().single(world).unwrap();
        let [from, to] = [from, to].map(|(row, column)| Location {
            target: NormalizedRenderTarget::None { width: 1, height: 1 },
            position: world.resource::<BoardLayout>().centre_of(Cell::new(row, column)),
        });
        let (mouse, button) = (PointerId::Mouse, PointerButton::Primary);
        let hit = HitData::new(board, 0.0, None, None);
        let (distance, delta) = (Vec2::ZERO, Vec2::ZERO);
        world.trigger(Pointer::new(
            mouse,
            from,
            Press { button, hit: hit.clone(), count: 1 },
            board,
        ));
        world.trigger(Pointer::new(mouse, to.clone(), Drag { button, distance, delta }, board));
        world.trigger(Pointer::new(mouse, to, Release { button, hit }, board));
        self.settle();
    }

    pub fn connect_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: String::new(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        pad
    }

    pub fn press_pad(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
        }
    }
}

fn us_key(name: &str) -> (KeyCode, Key) {
    let variant = |name: String| DynamicEnum::new(name, DynamicVariant::Unit);
    let code = |name: String| KeyCode::from_reflect(&variant(name)).unwrap();
    let named = |name: String| (code(name.clone()), Key::from_reflect(&variant(name)).unwrap());
    let typed = |code| (code, Key::Character(name.into()));
    match name {
        "ctrl" => (KeyCode::ControlLeft, Key::Control),
        "shift" => (KeyCode::ShiftLeft, Key::Shift),
        "Up" | "Down" | "Left" | "Right" => named(format!("Arrow{name}")),
        "." => typed(KeyCode::Period),
        "]" => typed(KeyCode::BracketRight),
        _ if name.len() > 1 => named(name.to_owned()),
        _ if name.parse::<u8>().is_ok() => typed(code(format!("Digit{name}"))),
        _ => typed(code(format!("Key{}", name.to_uppercase()))),
    }
}
