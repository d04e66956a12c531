use proptest::prelude::*;

use super::{
    contents::{LEVEL, PACK},
    refusal::MOST_TURNS,
    *,
};
use crate::{
    ai::autoplay::{FirstSeat, Game},
    formats::{Document, Format, Source, judge_text},
    rules::{Classic, Ending, Setup, Side, Skill, Stepper, Translation, Turn, Win, testing::*},
};

const LEVEL_FILE: &str = include_str!("../../../tests/fixtures/level-v1.ron");
const RIVALS_FILE: &str = include_str!("../../../tests/fixtures/level-v2-rivals.ron");
const LEVEL_CODE_V1: &str = include_str!("../../../tests/fixtures/code-v1-level.txt");
const PACK_CODE_V1: &str = include_str!("../../../tests/fixtures/code-v1-pack.txt");
const LEVEL_CODE: &str = include_str!("../../../tests/fixtures/code-v2-level.txt");
const PACK_CODE: &str = include_str!("../../../tests/fixtures/code-v2-pack.txt");
/// The same pack, with fields that no release knows beside those of the pack and of its levels.
const PACK_CODE_WITH_UNKNOWN_FIELDS: &str =
    include_str!("../../../tests/fixtures/code-v2-unknown-fields.txt");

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

fn sealed(kind: u8, json: &str) -> String {
    envelope::seal(kind, json.as_bytes()).unwrap()
}

fn lane_with_routes(routes: &str) -> String {
    let ron = r#"Level(version: 1, name: \"\", size: (rows: 1, columns: 3))"#;
    sealed(LEVEL, &format!(r#"{{"ron": "{ron}", "routes": {routes}}}"#))
}

#[test]
fn the_fixtures_of_each_version_open_whole() {
    for code in [LEVEL_CODE_V1, LEVEL_CODE] {
        assert_eq!(level_in(code), level_in(LEVEL_FILE));
    }
    for code in [PACK_CODE_V1, PACK_CODE, PACK_CODE_WITH_UNKNOWN_FIELDS] {
        let pack = document(code);
        let label =
            PackLabel {
                title: "안뜰 \"two\"".into(), author: Some("baem".into()), identity: None
            };
        assert_eq!(pack.pack, Some(label));
        assert_eq!(pack.levels().unwrap(), [level_in(RIVALS_FILE), level_in(LEVEL_FILE)]);
    }
}

#[test]
fn an_identity_and_a_players_name_are_read_back_and_one_of_another_type_is_passed_over() {
    let identity = Some(PackIdentity { id: "0123456789abcdef".into(), revision: 3 });
    let fixture = document(include_str!("../../../tests/fixtures/code-v2-identity.txt"));
    assert_eq!(fixture.pack.unwrap().identity, identity);
    let fixture = document(include_str!("../../../tests/fixtures/code-v2-player.txt"));
    assert_eq!(fixture.player.as_deref(), Some("뱀 \"one\""));

    let (label, level) = (PackLabel { identity, ..PackLabel::default() }, level_in(LEVEL_FILE));
    let pack = of_pack(label.clone(), std::slice::from_ref(&level)).unwrap();
    assert_eq!(document(&pack).pack, Some(label));
    assert_eq!(document(&of_game(&level, Some("뱀")).unwrap()).player.as_deref(), Some("뱀"));

    let odd = document(&lane_with_routes(r#"[], "player": {"age": 3}"#));
    assert_eq!((odd.case(1).is_ok(), odd.player), (true, None));
}

#[test]
fn a_code_opens_among_words_in_a_link_and_however_it_is_wrapped() {
    for code in [LEVEL_CODE_V1.trim(), LEVEL_CODE.trim()] {
        let wrapped = |width, joint| {
            let lines = code.as_bytes().chunks(width).map(String::from_utf8_lossy);
            lines.collect::<Vec<_>>().join(joint)
        };
        for text in [
            format!("baem 2027-01-05 ★★★\nbeat 5 turns: {code} and tell me\n3 4"),
            format!("이거 해 봐{code}ㅋㅋ"),
            format!("[3:10 PM] Me (online): \"{code}\"."),
            format!("```\n{code}\n```"),
            format!("{code}THANKS"),
            format!("https://example.org/baem2-site/#{code}"),
            format!("http://127.0.0.1:8000/#{code}"),
            format!("[play it](https://example.org/#{code}) or <https://example.org/#{code}|here>"),
            wrapped(3, "\r\n"),
            format!("> {}\nthanks", wrapped(70, "\n> ")),
            wrapped(40, " "),
            wrapped(20, "\u{200b}"),
            wrapped(50, "\u{ad}"),
        ] {
            assert_eq!(level_in(&text), level_in(LEVEL_FILE), "{text}");
        }
    }
}

#[test]
fn the_first_whole_code_opens_whatever_stands_before_it() {
    for code in [LEVEL_CODE_V1.trim(), LEVEL_CODE.trim()] {
        for before in [
            "baem7-fans: ".to_owned(),
            "baem1-fans, baem2-fans: ".to_owned(),
            format!("{}…\n", &code[..60]),
            format!("{}\n", &code[..code.len() - 9]),
            PACK_CODE.replacen("baem2", "baem3", 1),
            format!("{} ", &code[..40]).repeat(5_000),
        ] {
            let text = format!("{before}{code}\n{PACK_CODE}");
            assert_eq!(document(&text).levels().unwrap(), [level_in(LEVEL_FILE)], "{before}");
        }
    }
}

#[test]
fn each_refusal_says_what_is_wrong() {
    for code in [LEVEL_CODE_V1.trim(), LEVEL_CODE.trim()] {
        for (text, words) in [
            (code[..code.len() - 1].to_owned(), "cut short"),
            (code[..9].to_owned(), "cut short"),
            (format!("baem7-fans: {}", &code[..60]), "cut short"),
            (format!("{}!{}", &code[..50], &code[51..]), "damaged"),
            (format!("baem3{}", &code[5..]), "newer baem"),
        ] {
            assert!(refusal(&text).contains(words), "{text}: {}", refusal(&text));
        }
    }
    let too_many_turns = format!("[\"{}\"]", "A".repeat(MOST_TURNS + 1));
    for (text, words) in [
        ("hello, baem7-fans".to_owned(), "neither a judge input nor"),
        (sealed(7, "some other kind"), "newer baem"),
        (sealed(LEVEL, r#"{"ron": "Level(version: 99, glow: 1)"}"#), "99"),
        (sealed(LEVEL, r#"{"routes": []}"#), "damaged"),
        (sealed(PACK, r#"{"title": "", "levels": []}"#), "pack"),
        (lane_with_routes(r#"["C", "a"]"#), "damaged"),
        (lane_with_routes(r#"["C3"]"#), "damaged"),
        (lane_with_routes(r#"["2뱀"]"#), "damaged"),
        (lane_with_routes(r#"["165191049VA"]"#), "damaged"),
        (lane_with_routes(&too_many_turns), "2000000 turns"),
    ] {
        assert!(refusal(&text).contains(words), "{text}: {}", refusal(&text));
    }
}

#[test]
fn a_route_counts_the_straight_moves_before_each_turn() {
    assert_eq!(level_in(&lane_with_routes(r#"["dAm1E"]"#)).route, turns("3R 4L 17R 48L"));
    let extremes = [0, u32::MAX].map(|after| Turn { after, side: Side::Left });
    assert_eq!(route::read(&route::write(&extremes)).unwrap(), extremes);
}

#[test]
fn the_autopilots_whole_game_on_the_medium_board_fits_a_chat_message() {
    for seed in 0..8 {
        let level = Classic::default().level("Classic snake".into(), u64::MAX / 9 * seed);
        let mut game = Game::new(&level, FirstSeat::Computer(Skill::Hard));
        game.play_unless_stalled(|_| true);
        let recording = game.recording();
        assert!(Win::by_replay(&recording).is_ok() && holds_solution(&recording));
        let code = of_level_with_solution(&recording).unwrap();
        assert!(code.len() <= 1_900, "seed {seed}: {}", code.len());
        assert_eq!(level_in(&code), recording);
    }
}

fn corner(fields: &str) -> Level {
    level_in(&format!(
        r#"Level(version: 2, name: "", map: [">...", "....", "...@"], par: 5, {fields})"#
    ))
}

/// The level that comes out of its default code, which is the same alone and in a pack.
fn shared(level: &Level) -> Level {
    let alone = level_in(&of_level(level).unwrap());
    let pack = of_pack(PackLabel::default(), std::slice::from_ref(level)).unwrap();
    assert_eq!(level_in(&pack), alone);
    assert_eq!(holds_solution(level), alone != *level);
    alone
}

#[test]
fn a_route_that_wins_is_left_out_and_the_par_stays() {
    for recording in ["route: [(3, Right)]", "route: [(3, Right)], ends: 9"] {
        assert_eq!(shared(&corner(&format!("goal: EatAll, {recording}"))), corner("goal: EatAll"));
    }
}

#[test]
fn any_other_route_is_a_recording_and_stays() {
    for fields in [
        "goal: EatAll, route: [(2, Right)]",
        "goal: EatAll, route: [(3, Right)], ends: 4",
        "goal: EatAll, route: [(3, Right)], control: Plan(turns: 0)",
        "goal: Survive(2)",
        "route: [(3, Right)]",
        "turns: [(3, Right)], control: Scripted",
    ] {
        assert_eq!(shared(&corner(fields)), corner(fields), "{fields}");
    }
}

#[test]
fn a_game_that_was_left_does_not_carry_the_rest_of_a_win() {
    let hidden = corner("goal: EatAll, route: [(1, Right), (3, Left)], ends: 2");
    assert_eq!(shared(&hidden), corner("goal: EatAll, route: [(1, Right)], ends: 2"));
}

#[test]
fn a_match_is_a_solution_only_if_the_first_snake_wins_it() {
    let duel = |route: &str, rival_route: &str| {
        let rival = format!("(start: (cell: (2, 1)), control: Live, route: [{rival_route}])");
        corner(&format!("goal: Outlast(9), route: [{route}], rivals: [{rival}]"))
    };
    assert_eq!(shared(&duel("(3, Right)", "(0, Right)")), duel("", ""));
    let lost = duel("(1, Left)", "(3, Right)");
    assert!(matches!(Stepper::outcome(&lost).unwrap().ending, Ending::RivalWon(_)));
    assert_eq!(shared(&lost), lost);
}

#[test]
fn a_route_that_wins_only_once_the_rivals_play_anew_is_a_solution() {
    let race = |route: &str, rival: &str| {
        corner(&format!("goal: EatAll, route: [{route}], rivals: [({rival})]"))
    };
    // In the replay the computer's snake goes straight on, into the first one's way.
    let computer = "start: (cell: (2, 2), heading: Up), control: Computer(Hard)";
    let solved = race("(3, Right)", computer);
    assert!(Win::by_replay(&solved).is_err());
    assert_eq!(shared(&solved), race("", computer));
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
        let code = of_level_with_solution(&level).unwrap();
        let letters = code.strip_prefix("baem2-").unwrap();
        prop_assert!(letters.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        prop_assert_eq!(&level_in(&code), &level);
        let levels = [level.clone(), level.clone()];
        let pack = of_pack_with_solutions(PackLabel::default(), &levels).unwrap();
        prop_assert_eq!(document(&pack).named_level(2).unwrap(), level);
    }

    #[test]
    fn a_damaged_code_opens_as_itself_or_not_at_all(
        level in any_level(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, any::<char>()), 1..4),
    ) {
        let mut letters: Vec<_> = of_level_with_solution(&level).unwrap().chars().collect();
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
