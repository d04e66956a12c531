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
    let apples = Size::new(20, 20).unwrap().cells().skip(1).collect();
    let text = write(&Level::new(Setup { apples, ..open_setup(20, 20) }).unwrap());
    assert!(text.lines().all(|line| line.len() <= 100) && text.lines().count() < 60, "{text}");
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
        (format!("{SIZE}edges: Wrap\ngoal: Fill"), "4:1 expected a comma"),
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
        (format!("{SIZE}apples: {}", "[".repeat(100_000)), "3:10 Expected"),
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
        (
            format!("hint: \"{}", "x".repeat(4 << 20)),
            "2:7 Expected end of string | for example, `hint: ",
        ),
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
fn a_newer_version_is_named_before_its_unknown_fields() {
    assert!(refusal("Level(lava: [], version: 2)").starts_with("1:26 this level has version 2"));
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
