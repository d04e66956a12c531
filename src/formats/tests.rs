//! Both readers together: encodings, places, round trips, and bytes that are neither format.

use proptest::prelude::*;

use super::*;
use crate::rules::{
    Second,
    testing::{long_lived_level, seeded},
};

pub(super) fn read(bytes: impl AsRef<[u8]>) -> Document {
    Document::read(Source::decode("test.in".into(), bytes.as_ref().to_vec()).unwrap())
}

/// The first error, as `line:column message | hint`.
pub(super) fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let report = read(&bytes).all_cases().expect_err(&String::from_utf8_lossy(bytes.as_ref()));
    let location = report
        .location
        .map_or(String::new(), |location| format!("{}:{} ", location.line, location.column));
    format!(
        "{location}{}{}",
        report.message,
        report.hint.map_or(String::new(), |hint| format!(" | {hint}"))
    )
}

pub(super) fn warnings(text: &str) -> Vec<String> {
    let document = read(text);
    let problems = document.all_cases().expect(text).into_iter().flat_map(|case| &case.warnings);
    let reports = problems.map(|problem| document.source.report(problem));
    reports.map(|report| format!("{} {}", report.location.unwrap().line, report.message)).collect()
}

const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];
/// Five encodings, each with every line end.
pub(super) const WAYS_TO_SAVE: usize = 5 * LINE_ENDS.len();

/// The bytes that an editor writes for a text.
pub(super) fn saved(text: &str, way: usize) -> Vec<u8> {
    let text = text.replace('\n', LINE_ENDS[way % LINE_ENDS.len()]);
    let marked = format!("\u{feff}{text}");
    match way / LINE_ENDS.len() {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => utf16(&marked, u16::to_le_bytes),
        3 => utf16(&marked, u16::to_be_bytes),
        _ => match encoding_rs::EUC_KR.encode(&text) {
            (bytes, _, false) => bytes.into_owned(),
            _ => text.clone().into_bytes(),
        },
    }
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(byte_order).collect()
}

/// The text in UTF-16 with no mark, in both byte orders and with every line end.
fn unmarked_utf16(text: &str) -> impl Iterator<Item = Vec<u8>> {
    LINE_ENDS.into_iter().flat_map(|line_end| {
        let text = text.replace('\n', line_end);
        [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]
    })
}

fn answer(bytes: impl AsRef<[u8]>) -> Second {
    read(bytes).case(1).unwrap().outcome().unwrap().second
}

#[test]
fn a_level_is_the_same_however_it_was_saved() {
    let text = "// 첫 레벨\nLevel(\n    version: 1,\n    name: \"안뜰 똠\", // its name\n    map: [\">.@\"],\n)\n";
    let clean = read(text).named_level(1).unwrap();
    assert_eq!(clean.name, "안뜰 똠");
    for way in 0..WAYS_TO_SAVE {
        assert_eq!(read(saved(text, way)).named_level(1).unwrap(), clean, "way {way}");
    }
}

#[test]
fn a_location_in_a_huge_line_is_quoted_briefly() {
    let padding = "뱀".repeat(100_000);
    let document = read(format!("Level(name: \"{padding}\", bad: 1, other: \"{padding}\")"));
    let location = document.case(1).unwrap_err().location.unwrap();
    assert_eq!((location.line, location.column), (1, 100_017));
    assert_eq!(&location.excerpt[location.marked], "bad");
    assert!(location.excerpt.chars().count() < 80);
}

#[test]
fn the_size_limit_is_exact() {
    assert!(Source::decode(String::new(), vec![b' '; MAX_BYTES + 1]).is_err());
    assert!(Source::decode(String::new(), vec![b' '; MAX_BYTES]).is_ok());
}

#[test]
fn a_picture_is_no_text_but_a_text_with_zeros_is() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR 6 0 1 2 D";
    assert_eq!(refusal(picture), "this is not a text file in UTF-8, UTF-16 or CP949");
    for way in 0..WAYS_TO_SAVE {
        assert_eq!(answer([saved("예제\n6 0 1 2 D\n", way), vec![0; 8]].concat()), 8, "way {way}");
    }
    assert_eq!(answer(format!("\0xx{}\n6 0 1 2 D\n", "뱀".repeat(4_000))), 8);
}

#[test]
fn a_title_in_another_encoding_may_be_of_any_length() {
    let titled = [&b"\xff".repeat(2 << 20), &b"\n6 0 1 2 D\n"[..]].concat();
    assert_eq!(answer(&titled), 8);
    assert_eq!(text_of(b"caf\xe9 cr\xe8me\r\n".to_vec()), "café crème\n");
}

#[test]
fn cp949_is_found_after_any_length_of_ascii_and_from_one_syllable() {
    for ascii in [String::new(), "x\n".repeat(1 << 20)] {
        for korean in ["뱀", "똠", "９", &"뱀 ".repeat(100_000)] {
            let text = format!("{ascii}{korean}");
            assert!(text_of(encoding_rs::EUC_KR.encode(&text).0.into_owned()) == text);
            assert!(text_of(text.clone().into_bytes()) == text);
        }
    }
}

#[test]
fn a_judge_input_in_utf16_needs_no_mark() {
    for bytes in unmarked_utf16("예제 입력 1\n10\n1\n1 2 사과\n1\n2 D\n") {
        assert_eq!(answer(bytes), 12);
    }
    for bytes in unmarked_utf16("5\n1\n0 3\n1\n3 D\n") {
        assert!(refusal(bytes).starts_with("3:1 this cell is outside"));
    }
    for bytes in unmarked_utf16("6\n0\n1\n2 D\n") {
        let report = judge_text::check_strict(&read(bytes)).unwrap_err();
        assert!(report.message.to_string().contains("plain ASCII"));
    }
}

#[test]
fn a_level_in_utf16_with_no_mark_is_told_so() {
    for bytes in unmarked_utf16("// 첫 레벨\nLevel(version: 1, name: \"안뜰\", map: [\">.@\"])\n")
    {
        assert!(refusal(bytes).contains("UTF-16 with no byte-order mark | save it as UTF-8"));
    }
}

/// Reads, runs and puts every message into words.
fn exercise(bytes: &[u8]) -> Result<(), TestCaseError> {
    let Ok(document) = Source::decode(String::new(), bytes.to_vec()).map(Document::read) else {
        return Ok(());
    };
    prop_assert!(!document.cases.is_empty());
    let problems = document.cases.iter().flat_map(|case| match case {
        Ok(case) => case.warnings.clone(),
        Err(problem) => vec![problem.clone()],
    });
    for report in problems
        .map(|problem| document.source.report(&problem))
        .chain(judge_text::check_strict(&document).err())
    {
        let words = format!(
            "{}{}",
            report.message,
            report.hint.map(|hint| hint.to_string()).unwrap_or_default()
        );
        prop_assert!(words.len() < 600 && !words.contains(char::is_control), "{words}");
        prop_assert!(
            report.location.is_none_or(|location| location.excerpt.get(location.marked).is_some())
        );
    }
    Ok(())
}

const FRAGMENTS: [&str; 44] = [
    "0",
    "1",
    "2",
    "3",
    "9",
    "-1",
    "99999999999999999999",
    " ",
    " ",
    "\n",
    "\n",
    "\n",
    "\n",
    "\r",
    "D",
    "L",
    "r",
    "#",
    "//",
    "/*",
    "*/",
    "\"",
    "\"\"\"",
    "```",
    "답",
    "->",
    ":",
    ",",
    ";",
    "(",
    ")",
    "[",
    "]",
    "\\",
    "\u{a0}",
    "\u{feff}",
    "\0",
    "\x1b",
    "input",
    "output ",
    "Level(",
    "map",
    "r#\"",
    "x = ",
];

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_bytes_panic(bytes: Vec<u8>) {
        exercise(&bytes)?;
    }

    #[test]
    fn no_jumble_of_syntax_panics(parts in prop::collection::vec(prop::sample::select(&FRAGMENTS[..]), 0..40)) {
        exercise(parts.concat().as_bytes())?;
    }

    #[test]
    fn no_damage_to_a_valid_file_panics(
        text in prop::sample::select(vec![
            "예제 입력 1\n6\n2\n3 4\n2 5\n2\n3 D\n15 L\n답: 9\n\n6 0 1 2 D\n",
            include_str!("../../tests/fixtures/level-v1.ron"),
        ]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, prop::sample::select(&FRAGMENTS[..])), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, cut, fragment) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + cut).min(bytes.len()), fragment.bytes());
        }
        exercise(&bytes)?;
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_level_survives_being_written_as_ron(seed: u64, name: String) {
        let level = long_lived_level(seed).with_name(name);
        prop_assert_eq!(read(ron_level::write(&level)).named_level(1).unwrap(), level);
    }
}
