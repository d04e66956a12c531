//! From the bytes that editors and shells save to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Takes any bytes.
pub(crate) fn text_of(bytes: Vec<u8>) -> String {
    decode_allowing(bytes, usize::MAX).unwrap_or_default().0
}

/// Also says whether the lines ended in CR LF. `None` for a picture, an archive or a program.
pub(super) fn decode(bytes: Vec<u8>) -> Option<(String, bool)> {
    /// Far more than the titles and remarks of a file in some other encoding hold.
    const MOST_FOREIGN_BYTES: usize = 1 << 20;
    if starts_as_binary(&bytes) { None } else { decode_allowing(bytes, MOST_FOREIGN_BYTES) }
}

/// Zeros among bytes that are not Unicode. Zeros that only pad a text do not count.
fn starts_as_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(8 << 10)];
    memchr::memchr(0, start).is_some_and(|zero| start[zero..].iter().any(u8::is_ascii_graphic))
        && str::from_utf8(start).is_err_and(|error| error.error_len().is_some())
        && evident_encoding(bytes).is_none()
}

fn decode_allowing(bytes: Vec<u8>, foreign_bytes: usize) -> Option<(String, bool)> {
    match evident_encoding(&bytes) {
        Some((encoding, mark)) => {
            let text = encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
            match memchr::memchr(b'\r', text.as_bytes()) {
                Some(_) => decode_narrow(text.into_bytes(), 0),
                None => Some((text, false)),
            }
        }
        None => decode_narrow(bytes, foreign_bytes),
    }
}

/// For the encodings in which a CR or LF byte is never part of another character.
fn decode_narrow(mut bytes: Vec<u8>, foreign_bytes: usize) -> Option<(String, bool)> {
    let is_crlf = memchr::memchr(b'\r', &bytes).map(|first| bytes[first..].starts_with(b"\r\n"));
    if is_crlf.is_some() {
        unify_line_ends(&mut bytes);
    }
    let text = String::from_utf8(bytes)
        .map_or_else(|error| legacy(error.as_bytes(), foreign_bytes).map(Cow::into_owned), Some)?;
    Some((text, is_crlf == Some(true)))
}

/// The encoding that the first bytes give away, and the length of its mark.
fn evident_encoding(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes))
}

/// ASCII in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let start = &bytes[..bytes.len().min(512)];
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    (even.abs_diff(odd) * 8 > start.len())
        .then_some((if odd > even { UTF_16LE } else { UTF_16BE }, 0))
}

/// `EUC_KR` is the web's name for CP949. What is not that either is read as Western, which takes any bytes.
fn legacy(bytes: &[u8], foreign_bytes: usize) -> Option<Cow<'_, str>> {
    EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).or_else(|| {
        let is_allowed = bytes.iter().filter(|byte| !byte.is_ascii()).count() <= foreign_bytes;
        is_allowed.then(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    })
}

fn unify_line_ends(bytes: &mut Vec<u8>) {
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let is_second_half = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !is_second_half
    });
}

/// The text with each character replaced by what it stands for.
pub(super) fn plain_text(text: &str) -> Cow<'_, str> {
    let (mut output, mut copied) = (String::new(), 0);
    for index in possibly_odd_characters(text.as_bytes()) {
        let character = text[index..].chars().next().unwrap_or_default();
        let meant = plain(character);
        if meant != Some(character) {
            output.push_str(&text[copied..index]);
            output.extend(meant);
            copied = index + character.len_utf8();
        }
    }
    if copied == 0 { text.into() } else { (output + &text[copied..]).into() }
}

/// Where they start. Spares decoding ASCII, accented letters, most signs and Hangul.
fn possibly_odd_characters(bytes: &[u8]) -> impl Iterator<Item = usize> {
    const BLOCK: usize = 256;
    // With no branch for each byte, a whole block is tested at once.
    let may_start_one = |first: u8, second: u8| {
        (first == 0xc2) & ((second == 0x85) | (second == 0xa0) | (second == 0xad))
            | (first.wrapping_sub(0xe1) < 3)
            | (first == 0xef)
    };
    let blocks =
        bytes.chunks(BLOCK).zip(bytes.get(1..).unwrap_or_default().chunks(BLOCK)).enumerate();
    blocks.flat_map(move |(block, (firsts, seconds))| {
        let mut flags = [0; BLOCK];
        for ((flag, &first), &second) in flags.iter_mut().zip(firsts).zip(seconds) {
            *flag = u8::from(may_start_one(first, second));
        }
        let mut next = 0;
        std::iter::from_fn(move || {
            next += memchr::memchr(1, &flags[next..])? + 1;
            Some(block * BLOCK + next - 1)
        })
    })
}

/// What a character from a web page or an input method stands for. `None` for one that is invisible.
fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            None
        }
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '−' => Some('-'),
        _ if !character.is_ascii() && character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_odd_character_is_passed_over() {
        let every: String = ('\0'..=char::MAX).collect();
        assert!(plain_text(&every).chars().eq(every.chars().filter_map(plain)));
    }
}
