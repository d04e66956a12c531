//! What a key means on the user's layout, which need not be what its place means on a US one.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

/// Where a key that types nothing would be on a US keyboard. Caps Lock may be Esc or Backspace, and
/// the number pad has an Enter and arrows of its own.
pub(super) fn usual_place(key: &Key) -> Option<KeyCode> {
    Some(match key {
        Key::Escape => KeyCode::Escape,
        Key::Enter => KeyCode::Enter,
        Key::Tab => KeyCode::Tab,
        Key::Backspace => KeyCode::Backspace,
        Key::Delete => KeyCode::Delete,
        Key::Insert => KeyCode::Insert,
        Key::Home => KeyCode::Home,
        Key::End => KeyCode::End,
        Key::PageUp => KeyCode::PageUp,
        Key::PageDown => KeyCode::PageDown,
        Key::ArrowUp => KeyCode::ArrowUp,
        Key::ArrowRight => KeyCode::ArrowRight,
        Key::ArrowDown => KeyCode::ArrowDown,
        Key::ArrowLeft => KeyCode::ArrowLeft,
        Key::CapsLock => KeyCode::CapsLock,
        _ => return None,
    })
}

/// The character on the key, in lower case. If that is not Latin, the one in its place on a US
/// keyboard, which such keyboards print beside it.
pub(super) fn symbol(input: &KeyboardInput, has_shift: bool) -> Option<char> {
    let typed = character(&input.logical_key).filter(char::is_ascii_graphic);
    let symbol = typed.or_else(|| us_symbol(input.key_code, has_shift))?;
    Some(symbol.to_ascii_lowercase())
}

pub(super) fn character(key: &Key) -> Option<char> {
    match key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

pub(super) fn us_symbol(code: KeyCode, has_shift: bool) -> Option<char> {
    let [plain, shifted] = match code {
        KeyCode::Comma => [',', '<'],
        KeyCode::Period => ['.', '>'],
        KeyCode::Slash => ['/', '?'],
        KeyCode::BracketLeft => ['[', '{'],
        KeyCode::BracketRight => [']', '}'],
        KeyCode::Minus => ['-', '_'],
        KeyCode::Equal => ['=', '+'],
        _ => {
            let name = format!("{code:?}");
            let letter = name.strip_prefix("Key").or(name.strip_prefix("Digit"))?.chars().next();
            [letter?.to_ascii_lowercase(); 2]
        }
    };
    Some(if has_shift { shifted } else { plain })
}
