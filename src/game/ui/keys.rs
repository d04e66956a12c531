//! The frame's key presses, in order. `ButtonInput` would lose the order, and a modifier let go within the frame.

use std::fmt;

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use crate::{game::Frame, i18n::Message as Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keys>().add_systems(Update, gather.in_set(Frame::Gather));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeyPress {
    /// The physical key.
    pub code: KeyCode,
    /// The character on it, in lower case. On a layout that is not Latin, such as Hangul, its letter on a US one.
    pub symbol: Option<char>,
    /// Ctrl, or Cmd.
    pub has_command: bool,
    pub has_shift: bool,
    pub is_repeat: bool,
}

/// Systems take the presses that they use, from the topmost dialog down.
#[derive(Resource, Default)]
pub(crate) struct Keys(pub(super) Vec<KeyPress>);

impl Keys {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Offers each press in turn, and removes those for which `use_up` says so.
    pub fn take(&mut self, mut use_up: impl FnMut(&KeyPress) -> bool) {
        self.0.retain(|press| !use_up(press));
    }

    pub fn take_shortcuts<A: Message + Clone>(
        &mut self,
        table: &[Shortcut<A>],
        actions: &mut MessageWriter<A>,
    ) {
        self.take(|press| {
            Shortcut::action_for(table, press).map(|action| actions.write(action)).is_some()
        });
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chord {
    Key(KeyCode),
    Shift(KeyCode),
    Symbol(char),
    Command(char),
    CommandShift(char),
}

impl Chord {
    pub fn matches(self, press: &KeyPress) -> bool {
        match self {
            Self::Key(code) => press.code == code && !press.has_command && !press.has_shift,
            Self::Shift(code) => press.code == code && !press.has_command && press.has_shift,
            Self::Symbol(symbol) => press.symbol == Some(symbol) && !press.has_command,
            Self::Command(symbol) => {
                press.symbol == Some(symbol) && press.has_command && !press.has_shift
            }
            Self::CommandShift(symbol) => {
                press.symbol == Some(symbol) && press.has_command && press.has_shift
            }
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Key(KeyCode::ArrowLeft) => f.write_str("←"),
            Self::Key(KeyCode::ArrowRight) => f.write_str("→"),
            Self::Key(KeyCode::ArrowUp) => f.write_str("↑"),
            Self::Key(KeyCode::ArrowDown) => f.write_str("↓"),
            Self::Key(KeyCode::Escape) => f.write_str("Esc"),
            Self::Key(code) => f.write_str(
                format!("{code:?}").trim_start_matches("Key").trim_start_matches("Digit"),
            ),
            Self::Shift(code) => write!(f, "Shift+{}", Self::Key(code)),
            Self::CommandShift(symbol) => write!(f, "Shift+{}", Self::Command(symbol)),
            Self::Symbol(symbol) => write!(f, "{}", symbol.to_ascii_uppercase()),
            Self::Command(symbol) => {
                write!(
                    f,
                    "{}+{}",
                    if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" },
                    Self::Symbol(symbol)
                )
            }
        }
    }
}

/// One row of a screen's keys. The same table runs them, lists them and names them in tooltips.
pub(crate) struct Shortcut<A> {
    /// The first is the one that is shown.
    pub chords: Vec<Chord>,
    pub action: A,
    pub label: Words,
    /// Whether holding the key repeats it.
    pub repeats: bool,
}

impl<A> Shortcut<A> {
    pub fn new(chords: impl Into<Vec<Chord>>, action: A, label: Words) -> Self {
        Self { chords: chords.into(), action, label, repeats: false }
    }

    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Shortcut<B> {
        Shortcut {
            chords: self.chords,
            action: wrap(self.action),
            label: self.label,
            repeats: self.repeats,
        }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn action_for(table: &[Self], press: &KeyPress) -> Option<A>
    where
        A: Clone,
    {
        let found =
            table.iter().find(|shortcut| shortcut.chords.iter().any(|chord| chord.matches(press)));
        found
            .filter(|shortcut| shortcut.repeats || !press.is_repeat)
            .map(|shortcut| shortcut.action.clone())
    }

    pub fn tip(&self) -> String {
        format!("{}  ·  {}", self.label, self.chords[0])
    }
}

pub(super) fn gather(
    mut keys: ResMut<Keys>,
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<KeyCode>>,
) {
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    keys.0.clear();
    for input in inputs.read() {
        held.retain(|&code| code != input.key_code);
        if input.state.is_pressed() {
            held.push(input.key_code);
            keys.0.push(KeyPress {
                code: input.key_code,
                symbol: symbol(input),
                has_command: held.iter().any(|code| {
                    matches!(code, ControlLeft | ControlRight | SuperLeft | SuperRight)
                }),
                has_shift: held.iter().any(|code| matches!(code, ShiftLeft | ShiftRight)),
                is_repeat: input.repeat,
            });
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
