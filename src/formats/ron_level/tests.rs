//! Reading and writing RON levels.

use std::time::Duration;

use super::write;
use crate::{
    formats::tests::{read, refusal, warnings},
    rules::{testing::*, *},
};

fn with_fields(fields: &str) -> String {
    format!("Level(version: 1, name: \"Test\",\n{fields}\n)")
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let portal = Portal { digit: 1, ends: [Cell::new(2, 6), Cell::new(3, 1)] };
    let expected = Setup {
        rivals: Vec::new(),
        author: None,
        name: "모든 것 \"all\"".into(),
        board: Board::with_elements(
            Size::new(4, 7).unwrap(),
            Edges::Wrap,
            &cells(&[(2, 2), (3, 6)]),
            vec![portal],
        ),
        start: Start { cell: Cell::new(1, 3), heading: Heading::Right, length: 3 },
        apples: cells(&[(1, 6), (4, 2)]),
        respawn: Some(Respawn { apples: 3, seed: 42 }),
        turns: turns("3R"),
        route: turns("5L 9L"),
        ends: None,
        rising_walls: None,
        control: Control::Plan { turns: 4 },
        goal: Some(Goal::Survive(12)),
        tick: Duration::from_millis(90),
        par: Some(2),
        hint: Some("Wait.".into()),
        translations: [(
            "ko".into(),
            Translation { name: Some("전부".into()), hint: Some("기다리세요.".into()) },
        )]
        .into(),
    };
    let level = read(include_str!("../../../tests/fixtures/level-v1.ron")).named_level(1).unwrap();
    assert_eq!(*level, expected);
    assert_eq!(read(write(&level)).named_level(1).unwrap(), level);
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let expected = Setup {
        name: "Left early".into(),
        apples: cells(&[(1, 3), (5, 5)]),
        route: turns("3R 5R"),
        ends: Some(6),
        ..open_setup(5, 5)
    };
    let text = include_str!("../../../tests/fixtures/level-v2.ron");
    let level = read(text).named_level(1).unwrap();
    assert_eq!(*level, expected);
    assert!(text.ends_with(&write(&level)));
}

#[test]
fn judge_text_becomes_tidy_ron() {
    let level = read("6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n").named_level(1).unwrap();
    let expected = r#"Level(
    version: 1,
    name: "test",
    size: (rows: 6, columns: 6),
    apples: [(3, 4), (2, 5), (5, 3)],
    turns: [(3, Right), (15, Left), (17, Right)],
    control: Scripted,
)
"#;
    assert_eq!(write(&level), expected);
}

#[test]
fn long_lists_are_wrapped() {
    let mut apples: Vec<_> = Size::new(20, 20).unwrap().cells().skip(1).collect();
    apples.reverse();
    let text = write(&Level::new(Setup { apples, ..open_setup(20, 20) }).unwrap());
    assert!(text.lines().all(|line| line.len() <= 100) && text.lines().count() < 60, "{text}");
}

#[test]
fn a_board_full_of_apples_takes_about_the_room_of_its_map_and_keeps_their_order() {
    let in_rows: Vec<_> = Size::new(200, 200).unwrap().cells().skip(1).collect();
    let mut one_late = in_rows.clone();
    one_late.rotate_left(1);
    let one_repeated = [&in_rows[..], &in_rows[..1]].concat();
    for apples in [in_rows, one_late, one_repeated] {
        let level = Level::new(Setup { apples, ..open_setup(200, 200) }).unwrap();
        let text = write(&level);
        assert!(text.len() < 200 * 200 * 11 / 10, "{}", text.len());
        assert!(read(text).named_level(1).unwrap() == level);
    }
}

#[test]
fn a_large_board_with_sparse_apples_has_no_map() {
    let apples = Size::new(200, 200).unwrap().cells().skip(1).step_by(100).collect();
    assert!(!write(&Level::new(Setup { apples, ..open_setup(200, 200) }).unwrap()).contains("map"));
}

#[test]
fn pasted_and_loosely_written_levels_read_like_clean_ones() {
    let clean = read("Level(version: 1, name: \"a\u{a0}b\", map: [\">@\"], goal: EatAll)")
        .named_level(1)
        .unwrap();
    for text in [
        "```ron\nLevel(version: 1, name: \"a\u{a0}b\", map: [\">@\"], goal: EatAll)\n```\n",
        "Level(\n\u{a0}\u{a0}version:\u{a0}1,\u{200b} name: \"a\u{a0}b\", map: [\">@\"], goal: EatAll)",
        "#![enable(implicit_some)]\n/* ( /* \" */ */ (name: \"a\u{a0}b\", version: 1, map: [r#\">@\"#], goal: Some(EatAll))",
        "Level(version: 1, name: \"a\u{a0}b\", size: (rows: 1, columns: 2), apples: [(1, 2)], goal: EatAll) // end",
    ] {
        assert_eq!(read(text).named_level(1).expect(text), clean);
    }
}

#[test]
fn a_list_may_use_any_spelling_that_ron_has() {
    let level = |lists: &str| {
        read(with_fields(&format!("size: (rows: 9, columns: 9), {lists}"))).named_level(1).unwrap()
    };
    assert_eq!(
        level("r#apples: [(0b10, +3,), /* ) */ (007, 0x9i64)], turns: [(1_000, r#Left), // ]\n]"),
        level("apples: [(2, 3), (7, 9)], turns: [(1000, Left)]")
    );
}

#[test]
fn faults_are_located_and_named() {
    const SIZE: &str = "size: (rows: 3, columns: 3),\n";
    let table = [
        (format!("{SIZE}aples: []"), "3:1 unknown field `aples` | did you mean `apples`?"),
        (format!("{SIZE}speed: 90"), "3:1 unknown field `speed` | did you mean `tick_ms`?"),
        (format!("{SIZE}goal: eatall"), "3:7 unknown value `eatall` | did you mean `EatAll`?"),
        (
            format!("{SIZE}turns: [(1, Up)]"),
            "3:13 unknown value `Up` | expected one of: Left, Right",
        ),
        (format!("{SIZE}edges: Wrap\ngoal: Fill"), "3:11 a comma is missing after this"),
        (
            format!("{SIZE}apples: [(1, 2),\n  (0, 2)]"),
            "4:3 this cell is outside the 3 × 3 board | rows count from 1",
        ),
        (
            format!("{SIZE}apples: [/* ), */ (1, 1)]"),
            "3:19 the apple at (1, 1) is where the snake starts",
        ),
        (format!("{SIZE}turns: [(2, Left), (2, Left)]"), "3:20 two turns after second 2"),
        (format!("{SIZE}route: [(2, Left), (1, Left)]"), "3:20 turns out of order"),
        (format!("{SIZE}turns: [(-2, Left)]"), "3:9 a turn's second cannot be negative"),
        (format!("{SIZE}start: (length: 2)"), "3:8 the snake's body would lie on (1, 0)"),
        (format!("{SIZE}start: (length: 4000000000)"), "3:8 the snake's body would lie on (1, 0)"),
        (format!("{SIZE}start: (length: 0)"), "3:8 a snake is at least one cell long"),
        (format!("{SIZE}respawn: (), goal: EatAll"), "3:20 `EatAll` can never be met"),
        (format!("{SIZE}goal: Length(1)"), "3:7 this goal is met before the first move"),
        (
            format!("{SIZE}goal: Survive(10000001)"),
            "3:7 the run goes past the limit of 10000000 seconds",
        ),
        (format!("{SIZE}tick_ms: 0"), "3:10 `tick_ms` must be from 10 to 10000"),
        (format!("{SIZE}map: [\">\"]"), "2:7 a level gives `size` or `map`, not both"),
        (format!("{SIZE}apples: {}", "[".repeat(100_000)), "3:10 a bracket belongs here: type `(`"),
        (
            format!("{SIZE}apples: [(2, /* a /* b */\n2)] // c"),
            "3:14 this comment is never closed with `*/`",
        ),
        (String::new(), "1:1 a level needs `size` or `map`"),
        ("size: (rows: 1001, columns: 3)".into(), "2:7 the board is past the limit of 1000 × 1000"),
        (
            format!("map: [{}]", "\".\",\n".repeat(1001)),
            "2:7 the board is past the limit of 1000 × 1000",
        ),
        (
            format!("r#map: Some(/* [ */ [{}])", "\".\",\n".repeat(1001)),
            "2:22 the board is past the limit of 1000 × 1000",
        ),
        (
            format!("{SIZE}apples: [{}]", "(2,2),\n".repeat(1_000_001)),
            "1000003:1 `apples` has more than 1000000 items",
        ),
        (
            format!("translations: {{{}}}", "\"ko\": (),\n".repeat(1001)),
            "1002:1 the level is past the limit of 1000 tr",
        ),
        (format!("hint: \"{}", "x".repeat(4 << 20)), "2:7 this string has no closing `\"`"),
        ("map: [\">..\",\n\"..\"]".into(), "3:1 row 2 has 2 cells, but the first row has 3"),
        ("map: [\">.뱀\"]".into(), "2:10 unknown map character `뱀`"),
        ("map: [\">.1\"]".into(), "2:10 portal 1 has only one end"),
        ("map: [\">111\"]".into(), "2:11 portal 1 has 3 ends"),
        ("map: [\">.v\"]".into(), "2:10 a second start: the map has one at (1, 1)"),
        ("map: [\"#..\"]".into(), "2:8 the snake starts on (1, 1), which is not floor"),
        ("map: [\">@#\"],\napples: [(1, 3)]".into(), "3:10 the apple at (1, 3) is in a wall"),
        ("map: [\">11\"],\napples: [(1, 3)]".into(), "3:10 the apple at (1, 3) is on a portal"),
    ];
    for (fields, expected) in table {
        let found = refusal(with_fields(&fields));
        assert!(found.starts_with(expected), "expected {expected}\n   found {found}");
    }
}

#[test]
fn a_slip_of_the_keys_is_named_where_it_was_made() {
    let level =
        "Level(\nversion: 1,\nname: \"Yard\",\nmap: [\n\">.@\",\n\"...\"],\ngoal: EatAll,\n)\n";
    for (typed, meant, expected) in [
        ("\"Yard,", "\"Yard\",", "3:7 this string has no closing"),
        ("\">.@,", "\">.@\",", "5:1 this string has no closing"),
        ("EatAll, # all", "EatAll,", "7:15 a comment in a level starts with `//`"),
        ("EatAll # all", "EatAll,", "7:14 a comment in a level starts with `//`"),
        ("", ")", "7:13 a closing `)` is missing after this | type `)`"),
        ("\"Two\nlines\"", "\"Yard\",", "4:6 a comma is missing after this"),
    ] {
        let found = refusal(level.replace(meant, typed));
        assert!(found.starts_with(expected), "expected {expected}\n   found {found}");
    }
}

#[test]
fn a_newer_version_is_named_before_its_unknown_fields() {
    for three in ["3", "0x3", "0b11", "0o3", "+3", "03", "3_", "3u8", "3i64", "3.0", "3 /* ) */"] {
        let found = refusal(format!("Level(lava: [], version: {three})"));
        assert!(found.starts_with("1:26 this level has version 3,"), "{three}: {found}");
    }
    for huge in ["9".repeat(50), format!("0x{}", "f".repeat(50))] {
        let found = refusal(format!("(lava: [], r#version: {huge})"));
        assert!(found.ends_with("update baem to open it"), "{found}");
    }
}

#[test]
fn ends_needs_version_2_and_a_move() {
    let table = [
        (1, "4", "2:1 `ends` is not in version 1 of the format | write `version: 2`"),
        (2, "0", "2:7 `ends` must be at least 1"),
        (2, "-4", "2:7 `ends` must be at least 1"),
        (2, "10000001", "2:7 the run goes past the limit of 10000000 seconds"),
        (2, "99999999999", "2:7 the run goes past the limit of 10000000 seconds"),
    ];
    for (version, ends, expected) in table {
        let text = format!("Level(version: {version}, name: \"\", map: [\">\"],\nends: {ends})");
        assert_eq!(refusal(text), expected);
    }
}

#[test]
fn a_level_with_no_struct_name_may_start_with_any_field() {
    for first in ["goal: Fill", "edges: Wrap", "r#par: 3", "start: (length: 1)", "apples: [(1, 2)]"]
    {
        let fields = format!("({first}, version: 1, name: \"\", map: [\">.\"])");
        let named = read(format!("Level{fields}")).named_level(1).unwrap();
        assert_eq!(read(&fields).named_level(1).expect(first), named);
    }
    assert!(refusal("(gaol: Fill, version: 1)").contains("did you mean `goal`?"));
    assert!(refusal("(goal: Fill, name: \"\", map: [\">.\"])").contains("`version` is missing"));
}

#[test]
fn a_note_in_brackets_does_not_make_judge_text_a_level() {
    let document = read("Case one (apples: none, turns: one)\n6\n0\n1\n2 D\n");
    assert_eq!(document.case(1).unwrap().outcome().unwrap().second, 8);
}

#[test]
fn any_number_of_attributes_may_come_first() {
    for count in [3, 100] {
        for name in ["Level", ""] {
            let attributes = "#![enable(implicit_some, unwrap_newtypes)]\n".repeat(count);
            let text = format!("{attributes}{name}(par: 1, version: 1, name: \"a\", map: [\">\"])");
            assert_eq!(read(text).named_level(1).unwrap().name, "a");
        }
    }
}

#[test]
fn a_value_without_its_name_is_shown_with_it() {
    const UNNAMED: &str = "this value needs its name in front";
    let table = [
        ("control: Plan(4)", format!("2:15 {UNNAMED} | write `control: Plan(turns: 4)`")),
        ("size: (6, 8)", format!("2:8 {UNNAMED} | write `size: (rows: 6, columns: 8)`")),
        ("respawn: Some(( 2 ))", format!("2:17 {UNNAMED} | write `respawn: Some((apples: 2))`")),
        ("start: (2, 3)", format!("2:9 {UNNAMED} | write `start: (cell: (2, 3))`")),
        (
            "size: (rows: 6, 9)",
            format!("2:17 {UNNAMED} | for example, `size: (rows: 6, columns: 8)`"),
        ),
        ("tick-ms: 90", "2:1 unknown field `tick-ms` | did you mean `tick_ms`?".into()),
        ("goal: Eat-All", "2:7 unknown value `Eat-All` | did you mean `EatAll`?".into()),
        ("edges: 1", "2:8 unknown value `1` | expected one of: Solid, Wrap".into()),
    ];
    for (field, expected) in table {
        assert_eq!(refusal(with_fields(field)), expected);
    }
}

#[test]
fn a_run_that_never_ends_is_told_why() {
    let hint = |goal: &str| {
        let document = read(with_fields(&format!("map: [\">.\", \".@\"], edges: Wrap, {goal}")));
        let problem = document.case(1).unwrap().outcome().unwrap_err();
        document.source.report(&problem).hint.unwrap().to_string()
    };
    assert!(hint("").contains("needs a goal"));
    for goal in ["goal: EatAll", "goal: Length(2)", "goal: Fill"] {
        assert!(hint(goal).contains("neither crashes nor reaches its goal"), "{}", hint(goal));
    }
}

#[test]
fn harmless_oddities_get_a_warning() {
    let text =
        with_fields("map: [\">@\"],\napples: [(1, 2)],\nturns: [(1, Left)],\nroute: [(1, Left)]");
    let expected = [
        "3 this apple is listed twice, and counts once",
        "5 a scheduled turn takes second 1, so this turn waits for the next free one",
    ];
    assert_eq!(warnings(&text), expected);
}

#[test]
fn a_translation_that_a_later_one_replaces_gets_a_warning() {
    let text = with_fields(
        "map: [\">@\"], translations: {\n\"ko\": (name: \"a\"),\n\"ja\": (),\n\"ko\": (hint: \"b\")}",
    );
    assert_eq!(
        warnings(&text),
        ["3 this language is listed again below, and only that one counts"]
    );
}
