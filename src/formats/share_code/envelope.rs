//! A code's outside: bytes, compressed and checked, as URL-safe text that can be found among words.
//!
//! Version 1 is `baem1-`, and then in Base64 a header and the deflated bytes. The header holds a
//! CRC-32 of all that follows it, the kind, and the length of the deflated bytes.

use std::io::{Read, Write};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};

use crate::formats::MAX_BYTES;

const START: &str = "baem";
const VERSION: u32 = 1;
/// A multiple of three, so that the header can be decoded alone.
const HEADER_BYTES: usize = 9;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    CutShort,
    Damaged,
    Newer,
    TooLarge,
}

pub(super) fn seal(kind: u8, bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let deflated = encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("in memory");
    let checked = [&[kind][..], &(deflated.len() as u32).to_be_bytes(), &deflated].concat();
    let sealed = [&checksum(&checked)[..], &checked].concat();
    Ok(format!("{START}{VERSION}-{}", BASE64.encode(sealed)))
}

/// The kind and the bytes of the first code in a text. `None` if it has none.
pub(super) fn open(text: &str) -> Option<Result<(u8, Vec<u8>), Refusal>> {
    // Chat programs and mail break long words, and may indent or quote each line.
    let is_margin = |letter: char| letter.is_whitespace() || letter == '>';
    let joined: String = text.lines().map(|line| line.trim_matches(is_margin)).collect();
    let (version, rest) = joined.match_indices(START).find_map(|(start, _)| {
        let after = &joined[start + START.len()..];
        let (version, rest) = after.split_at(after.find(|it: char| !it.is_ascii_digit())?);
        Some((version, rest.strip_prefix('-').filter(|_| !version.is_empty())?))
    })?;
    Some(match version.parse() {
        Ok(VERSION) => open_version_1(rest),
        Ok(0) => Err(Refusal::Damaged),
        _ => Err(Refusal::Newer),
    })
}

/// The header says where the code ends, so words may follow it.
fn open_version_1(text: &str) -> Result<(u8, Vec<u8>), Refusal> {
    let decode = |count: usize| {
        let wanted = base64::encoded_len(count, false).ok_or(Refusal::Damaged)?;
        let letters = text.bytes().filter(|letter| !letter.is_ascii_whitespace());
        let letters: Vec<_> = letters.take(wanted).collect();
        if letters.len() < wanted {
            return Err(Refusal::CutShort);
        }
        BASE64.decode(letters).map_err(|_| Refusal::Damaged)
    };
    let [.., kind, a, b, c, d] = decode(HEADER_BYTES)?[..] else { return Err(Refusal::Damaged) };
    let sealed = decode(HEADER_BYTES.saturating_add(u32::from_be_bytes([a, b, c, d]) as usize))?;
    if sealed[..CHECKSUM_BYTES] != checksum(&sealed[CHECKSUM_BYTES..]) {
        return Err(Refusal::Damaged);
    }
    let mut bytes = Vec::new();
    let mut inflated = DeflateDecoder::new(&sealed[HEADER_BYTES..]).take(MAX_BYTES as u64 + 1);
    match inflated.read_to_end(&mut bytes) {
        Ok(..=MAX_BYTES) => Ok((kind, bytes)),
        Ok(_) => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::Damaged),
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_unpacks_past_the_limit_is_refused() {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&vec![b' '; MAX_BYTES + 1]).unwrap();
        let deflated = encoder.finish().unwrap();
        let checked = [&[0][..], &(deflated.len() as u32).to_be_bytes(), &deflated].concat();
        let code = BASE64.encode([&checksum(&checked)[..], &checked].concat());
        assert_eq!(open(&format!("baem1-{code}")), Some(Err(Refusal::TooLarge)));
        assert_eq!(seal(0, &vec![0; MAX_BYTES + 1]), Err(Refusal::TooLarge));
    }
}
