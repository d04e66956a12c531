//! Characters that web pages and input methods put in the place of ASCII.

/// The text with each look-alike replaced by what it stands for, and invisible characters dropped.
pub(super) fn replace(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(replacement)
}

fn replacement(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        _ if character.is_ascii() => Some(character),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            None
        }
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '−' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
