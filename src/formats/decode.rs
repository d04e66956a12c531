//! From the bytes that editors and shells save to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(crate) fn text_of(bytes: Vec<u8>) -> String {
    decode(bytes).0
}

/// Also says whether the lines ended in CR LF.
pub(super) fn decode(bytes: Vec<u8>) -> (String, bool) {
    let text = match Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes)) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| legacy(error.as_bytes()).into_owned()),
    };
    match memchr::memchr(b'\r', text.as_bytes()).map(|first| text[first..].starts_with("\r\n")) {
        Some(is_crlf) => (unify_line_ends(text), is_crlf),
        None => (text, false),
    }
}

/// ASCII in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let start = &bytes[..bytes.len().min(512)];
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    (even.abs_diff(odd) * 8 > start.len()).then_some((if odd > even { UTF_16LE } else { UTF_16BE }, 0))
}

/// `EUC_KR` is the web's name for CP949. What is not that either is read as Western, which takes any bytes.
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    EUC_KR
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn unify_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let is_second_half = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !is_second_half
    });
    String::from_utf8(bytes).expect("only ASCII bytes were touched")
}

/// What a character from a web page or an input method stands for. `None` for one that is invisible.
pub(super) fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '−' => Some('-'),
        _ if !character.is_ascii() && character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
