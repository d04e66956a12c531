//! The frame's presses, in order. `ButtonInput` would lose the order of two quick ones.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::{Action, Shortcut};
use crate::{game::phase::InputPhase, rules::Heading};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_systems(PreUpdate, gather_keys.in_set(InputPhase::Gather));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DevicePress {
    Key(KeyPress),
    /// The left stick counts as the D-pad.
    Pad {
        pad: Entity,
        button: GamepadButton,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeyPress {
    /// The physical key.
    pub code: KeyCode,
    /// The character on it, in lower case. On a layout that is not Latin, its letter on a US one.
    pub symbol: Option<char>,
    /// Ctrl, or Cmd.
    pub has_command: bool,
    pub has_shift: bool,
    pub is_repeat: bool,
}

impl DevicePress {
    pub fn is_repeat(&self) -> bool {
        matches!(self, Self::Key(key) if key.is_repeat)
    }

    pub fn has_command(&self) -> bool {
        matches!(self, Self::Key(key) if key.has_command)
    }

    /// Of an arrow key or the D-pad.
    pub fn direction(&self) -> Option<Heading> {
        match *self {
            Self::Key(key) => arrow_heading(key.code),
            Self::Pad { button: GamepadButton::DPadUp, .. } => Some(Heading::Up),
            Self::Pad { button: GamepadButton::DPadRight, .. } => Some(Heading::Right),
            Self::Pad { button: GamepadButton::DPadDown, .. } => Some(Heading::Down),
            Self::Pad { button: GamepadButton::DPadLeft, .. } => Some(Heading::Left),
            Self::Pad { .. } => None,
        }
    }
}

pub(super) fn arrow_heading(code: KeyCode) -> Option<Heading> {
    match code {
        KeyCode::ArrowUp => Some(Heading::Up),
        KeyCode::ArrowRight => Some(Heading::Right),
        KeyCode::ArrowDown => Some(Heading::Down),
        KeyCode::ArrowLeft => Some(Heading::Left),
        _ => None,
    }
}

/// Systems take the presses that they use, from the topmost dialog down.
#[derive(Resource, Default)]
pub(crate) struct Presses(pub(super) Vec<DevicePress>);

impl Presses {
    /// A run condition, for systems that would build a table of shortcuts in every frame.
    pub fn any_left(presses: Res<Self>) -> bool {
        !presses.0.is_empty()
    }

    /// Offers each press in turn, and removes those for which `use_up` says so.
    pub fn take(&mut self, mut use_up: impl FnMut(&DevicePress) -> bool) {
        self.0.retain(|press| !use_up(press));
    }

    pub fn take_shortcuts<A: Action>(&mut self, table: &[Shortcut<A>], commands: &mut Commands) {
        self.take(|press| {
            let Some(action) = Shortcut::action_for(table, press) else { return false };
            commands.trigger(action);
            true
        });
    }
}

pub(super) fn gather_keys(
    mut presses: ResMut<Presses>,
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<KeyCode>>,
) {
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    presses.0.clear();
    for input in inputs.read() {
        held.retain(|&code| code != input.key_code);
        if input.state.is_pressed() {
            held.push(input.key_code);
            let is_any_held = |codes: &[KeyCode]| held.iter().any(|code| codes.contains(code));
            presses.0.push(DevicePress::Key(KeyPress {
                code: input.key_code,
                symbol: symbol(input),
                has_command: is_any_held(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
                has_shift: is_any_held(&[ShiftLeft, ShiftRight]),
                is_repeat: input.repeat,
            }));
        }
    }
    if focus_losses.read().count() > 0 {
        held.clear();
    }
}

fn symbol(input: &KeyboardInput) -> Option<char> {
    let typed = match &input.logical_key {
        Key::Character(text) => text.chars().next().filter(char::is_ascii_graphic),
        _ => None,
    };
    let by_position = || format!("{:?}", input.key_code).strip_prefix("Key")?.chars().next();
    typed.or_else(by_position).map(|symbol| symbol.to_ascii_lowercase())
}
