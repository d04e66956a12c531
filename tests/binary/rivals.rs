//! The text commands on levels with several snakes.

use serde_json::{Value, json};

use crate::command::Folder;

const FOUR_WAYS: &str = include_str!("../fixtures/level-v2-rivals.ron");

fn run(level: &str, arguments: &str) -> String {
    Folder::with(&[("level.ron", level)]).run(&format!("{arguments} level.ron")).succeeded()
}

fn json_rows(level: &str) -> Vec<Value> {
    run(level, "trace --json").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The first snake has length 2, and the heads meet on (1, 3) in second 1.
fn duel(rival_length: u32, fields: &str) -> String {
    format!(
        "Level(version: 2, name: \"\", size: (rows: 1, columns: 6),
        start: (cell: (1, 2), length: 2),
        rivals: [(start: (cell: (1, 4), heading: Left, length: {rival_length}))], {fields})"
    )
}

#[test]
fn solve_prints_the_games_last_second_and_not_the_first_snakes() {
    assert_eq!(run(FOUR_WAYS, "solve"), "3\n");
}

#[test]
fn a_json_row_has_each_rival_until_it_is_gone() {
    let rows = json_rows(FOUR_WAYS);
    assert_eq!(rows[1]["rivals"][2]["events"], json!(["ate", "turned-right"]));
    assert_eq!((&rows[2]["length"], &rows[2]["events"]), (&json!(2), &json!(["hit-rival"])));
    let last = json!({
        "second": 3, "head": [1, 4], "heading": "right", "length": 0, "events": [],
        "rivals": [
            {"head": [0, 4], "heading": "up", "length": 3, "events": ["hit-wall"]},
            {"head": [2, 0], "heading": "left", "length": 1, "events": ["hit-wall"]},
            {"head": [5, 5], "heading": "left", "length": 2, "events": []},
        ],
    });
    assert_eq!(rows[3..], [last]);

    let rows = json_rows(&duel(1, "goal: Survive(2)"));
    assert_eq!(rows[1]["rivals"][0]["events"], json!(["hit-rival"]));
    assert_eq!((&rows[2]["rivals"], &rows[2]["events"]), (&json!([null]), &json!(["won"])));
}

#[test]
fn the_table_has_a_line_for_each_snake_and_the_board_a_letter() {
    let expected = "  second  snake  head          heading   length  events
       0  1      (1, 2)        right          2
       0  2 (F)  (1, 4)        left           3
o>.Fff

       1  1      (1, 3)        right          2  hit-rival (head-on with snake 2)
       1  2 (F)  (1, 3)        left           3
o>Fff.

snake 2 wins in second 1
";
    assert_eq!(run(&duel(3, "goal: Outlast(9)"), "trace --board"), expected);
    let last_board = "...F..#\nG..f...\n...f...\n.......\n....Hh.\n\nsnake 4 wins in second 3\n";
    assert!(run(FOUR_WAYS, "trace --board").ends_with(last_board));
    assert!(run(&duel(2, ""), "trace --board").contains("\no>XFf.\n"));
}

#[test]
fn the_table_ends_with_the_result() {
    let table = [
        (duel(1, "goal: Outlast(9)"), "snake 1 wins in second 1"),
        (duel(2, "goal: Outlast(9)"), "a draw in second 1"),
        (duel(3, "goal: Survive(9)"), "snake 1 crashes in second 1, and nobody wins"),
        (duel(1, "ends: 2"), "the game was left after second 2, and nobody has won"),
    ];
    for (level, expected) in table {
        assert_eq!(run(&level, "trace").lines().last(), Some(expected));
    }
}

#[test]
fn convert_keeps_rivals_in_ron_and_refuses_them_in_judge_text() {
    assert!(FOUR_WAYS.ends_with(&run(FOUR_WAYS, "convert --to ron")));
    let square = "Level(version: 2, name: \"\", author: \"Kim\", size: (rows: 3, columns: 3),
        turns: [(1, Right)], rivals: [])";
    assert_eq!(run(square, "convert --to boj"), "3\n0\n1\n1 D\n");
    let with_rival = square.replace("[])", "[(start: (cell: (3, 1)))])");
    let folder = Folder::with(&[("level.ron", &with_rival)]);
    folder.run("convert level.ron --to boj").refused("cannot hold other snakes (`rivals`)");
}
