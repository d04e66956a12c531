use proptest::prelude::*;

use super::*;
use crate::{
    formats::{Document, Format, Source, judge_text},
    rules::{Setup, Translation, testing::*},
};

const LEVEL_FILE: &str = include_str!("../../../tests/fixtures/level-v1.ron");
const RIVALS_FILE: &str = include_str!("../../../tests/fixtures/level-v2-rivals.ron");
const LEVEL_CODE: &str = include_str!("../../../tests/fixtures/code-v1-level.txt");
const PACK_CODE: &str = include_str!("../../../tests/fixtures/code-v1-pack.txt");

fn document(text: &str) -> Document {
    Document::read(Source::decode("pasted".into(), text.into()).unwrap())
}

fn level_in(text: &str) -> Level {
    document(text).named_level(1).unwrap()
}

fn refusal(text: &str) -> String {
    let document = document(text);
    assert_eq!(document.cases.len(), 1);
    document.case(1).unwrap_err().message.to_string()
}

#[test]
fn the_version_1_fixtures_open_whole() {
    assert_eq!(level_in(LEVEL_CODE), level_in(LEVEL_FILE));
    let pack = document(PACK_CODE);
    let label = PackLabel { title: "안뜰 \"two\"".into(), author: Some("baem".into()) };
    assert_eq!((pack.pack.as_ref(), pack.cases.len()), (Some(&label), 2));
    let levels = [1, 2].map(|number| pack.named_level(number).unwrap());
    assert_eq!(levels, [level_in(RIVALS_FILE), level_in(LEVEL_FILE)]);
}

#[test]
fn a_code_opens_among_words_and_however_it_is_wrapped() {
    let code = LEVEL_CODE.trim();
    let wrapped = |width, joint| {
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        lines.join(joint)
    };
    for text in [
        format!("baem 2027-01-05 ★★★\nbeat 5 turns: {code} and tell me\n3 4"),
        format!("이거 해 봐{code}ㅋㅋ"),
        format!("[3:10 PM] Me (online): \"{code}\"."),
        format!("```\n{code}\n```"),
        wrapped(3, "\r\n"),
        format!("> {}\nthanks", wrapped(70, "\n> ")),
        wrapped(40, " "),
        wrapped(20, "\u{200b}"),
        wrapped(50, "\u{ad}"),
    ] {
        assert_eq!(level_in(&text), level_in(LEVEL_FILE), "{text}");
    }
}

#[test]
fn each_refusal_says_what_is_wrong() {
    let code = LEVEL_CODE.trim();
    let newer_level = envelope::seal(LEVEL, b"Level(version: 99, glow: 1)").unwrap();
    let empty_pack = envelope::seal(PACK, b"(title: \"\", author: None, levels: [])").unwrap();
    for (text, words) in [
        (code[..code.len() - 1].to_owned(), "cut short"),
        (code[..9].to_owned(), "cut short"),
        (format!("{}!{}", &code[..50], &code[51..]), "damaged"),
        (code.replacen("baem1", "baem2", 1), "newer baem"),
        (envelope::seal(7, b"").unwrap(), "newer baem"),
        (newer_level, "99"),
        (empty_pack, "pack"),
        (format!("{}\n\n{PACK_CODE}", &code[..code.len() - 9]), "damaged"),
    ] {
        assert!(refusal(&text).contains(words), "{text}: {}", refusal(&text));
    }
}

#[test]
fn a_level_or_a_judge_input_that_mentions_a_code_is_itself() {
    let input = format!("# {LEVEL_CODE}6\n1\n3 4\n1\n3 D\n");
    assert_eq!(document(&input).format, Format::Judge);
    assert_eq!(judge_text::write(&level_in(&input)).unwrap(), "6\n1\n3 4\n1\n3 D\n");
    assert_eq!(level_in(&format!("// {PACK_CODE}{LEVEL_FILE}")), level_in(LEVEL_FILE));
}

fn any_level() -> impl Strategy<Value = Level> {
    let kinds = [long_lived_level, level_with_rivals, level_with_elements, level_with_rising_walls];
    let letters = prop::collection::vec(any::<char>(), 0..12).prop_map(String::from_iter);
    (0..kinds.len(), any::<u64>(), letters).prop_map(move |(kind, seed, words)| {
        let text = || Some(words.clone());
        let setup = Setup {
            name: words.clone(),
            author: text(),
            hint: text(),
            translations: [("ko".into(), Translation { name: text(), hint: None })].into(),
            ..Setup::clone(&kinds[kind](seed))
        };
        Level::new(setup).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_level_survives_its_code_and_a_packs(level in any_level()) {
        let code = of_level(&level).unwrap();
        prop_assert!(code.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it)));
        prop_assert_eq!(&level_in(&code), &level);
        let pack = of_pack(PackLabel::default(), &[level.clone(), level.clone()]).unwrap();
        prop_assert_eq!(document(&pack).named_level(2).unwrap(), level);
    }

    #[test]
    fn a_damaged_code_opens_as_itself_or_not_at_all(
        level in any_level(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, any::<char>()), 1..4),
    ) {
        let mut letters: Vec<_> = of_level(&level).unwrap().chars().collect();
        for (place, kind, stranger) in edits {
            let place = place.index(letters.len());
            match kind {
                0 => letters.truncate(place + 1),
                1 => letters.insert(place, stranger),
                2 => letters[place] = letters[place / 2],
                _ => letters[place] = stranger,
            }
        }
        for case in document(&String::from_iter(letters)).cases.into_iter().flatten() {
            prop_assert_eq!(&case.level, &level);
        }
    }
}
