//! Tables of shortcuts: which presses trigger an action, and how they are written on screen.

use std::fmt;

use bevy::{ecs::event::GlobalTrigger, prelude::*};

use super::{DevicePress, key_meaning::us_symbol, press::KeyPress};
use crate::{game::platform, i18n::Message, rules::Heading};

/// What a button or a shortcut triggers. Its observer has finished before the next one starts, so
/// two actions in one frame do what they would in two.
pub(crate) trait Action: Event<Trigger<'static> = GlobalTrigger> + Clone {}

impl<E: Event<Trigger<'static> = GlobalTrigger> + Clone> Action for E {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chord {
    /// Enter, or a gamepad's south button.
    Confirm,
    /// Esc, or the east button.
    Cancel,
    /// An arrow key, or the D-pad.
    Direction(Heading),
    Key(KeyCode),
    Shift(KeyCode),
    Symbol(char),
    Command(char),
    CommandShift(char),
    Pad(GamepadButton),
}

impl Chord {
    /// A browser keeps Ctrl+N for a new window, and never passes it to the page.
    pub const NEW: Self = if cfg!(browser) { Self::Symbol('n') } else { Self::Command('n') };

    pub fn matches(self, press: &DevicePress) -> bool {
        match *press {
            DevicePress::Key(key) => self.matches_key(key),
            DevicePress::Pad { button, .. } => match self {
                Self::Confirm => button == GamepadButton::South,
                Self::Cancel => button == GamepadButton::East,
                Self::Direction(heading) => press.direction() == Some(heading),
                _ => self == Self::Pad(button),
            },
        }
    }

    fn matches_key(self, key: KeyPress) -> bool {
        let is_plain = !key.has_command && !key.has_shift;
        match self {
            Self::Confirm => key.code == KeyCode::Enter,
            Self::Cancel => key.code == KeyCode::Escape,
            Self::Direction(heading) => {
                is_plain && super::press::arrow_heading(key.code) == Some(heading)
            }
            Self::Key(code) => is_plain && key.code == code,
            Self::Shift(code) => key.code == code && !key.has_command && key.has_shift,
            Self::Symbol(symbol) => {
                // On AZERTY the row of digits types them only with Shift.
                let is_in_place = symbol.is_ascii_digit()
                    && is_plain
                    && us_symbol(key.code, false) == Some(symbol);
                is_in_place || key.symbol == Some(symbol) && !key.has_command
            }
            Self::Command(symbol) => {
                key.symbol == Some(symbol) && key.has_command && !key.has_shift
            }
            Self::CommandShift(symbol) => {
                key.symbol == Some(symbol) && key.has_command && key.has_shift
            }
            Self::Pad(_) => false,
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = if platform::is_apple() { "Cmd" } else { "Ctrl" };
        match *self {
            Self::Confirm => f.write_str("Enter"),
            Self::Cancel => f.write_str("Esc"),
            Self::Direction(Heading::Left) => f.write_str("←"),
            Self::Direction(Heading::Right) => f.write_str("→"),
            Self::Direction(Heading::Up) => f.write_str("↑"),
            Self::Direction(Heading::Down) => f.write_str("↓"),
            Self::Key(code) if let Some(heading) = super::press::arrow_heading(code) => {
                Self::Direction(heading).fmt(f)
            }
            Self::Key(code) => f.write_str(
                format!("{code:?}").trim_start_matches("Key").trim_start_matches("Digit"),
            ),
            Self::Shift(code) => write!(f, "Shift+{}", Self::Key(code)),
            Self::Symbol(symbol) => write!(f, "{}", symbol.to_ascii_uppercase()),
            Self::Command(symbol) => write!(f, "{command}+{}", Self::Symbol(symbol)),
            Self::CommandShift(symbol) => write!(f, "Shift+{}", Self::Command(symbol)),
            Self::Pad(button) => write!(f, "{button:?}"),
        }
    }
}

/// One row of a screen's keys. The same table runs them, lists them and names them in tooltips.
pub(crate) struct Shortcut<A> {
    /// The first is the one that is shown.
    pub chords: Vec<Chord>,
    pub action: A,
    pub label: Message,
    /// Whether holding the key repeats it.
    repeats: bool,
}

impl<A> Shortcut<A> {
    pub fn new(chords: impl Into<Vec<Chord>>, action: A, label: Message) -> Self {
        Self { chords: chords.into(), action, label, repeats: false }
    }

    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Shortcut<B> {
        let Self { chords, action, label, repeats } = self;
        Shortcut { chords, action: wrap(action), label, repeats }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn action_for(table: &[Self], press: &DevicePress) -> Option<A>
    where
        A: Clone,
    {
        let matches = |shortcut: &&Self| shortcut.chords.iter().any(|chord| chord.matches(press));
        let shortcut = table.iter().find(matches)?;
        (shortcut.repeats || !press.is_repeat()).then(|| shortcut.action.clone())
    }

    pub fn tip(&self) -> String {
        match self.chords.iter().find(|chord| !matches!(chord, Chord::Pad(_))) {
            Some(chord) => format!("{}  ·  {chord}", self.label),
            None => self.label.to_string(),
        }
    }
}
