//! The text commands on levels with keys, doors, arrows, boxes, pits and the exit.

use serde_json::{Value, json};

use crate::command::Folder;

const ONE_OF_EACH: &str = include_str!("../fixtures/level-v2-elements.ron");

fn run(level: &str, arguments: &str) -> String {
    Folder::with(&[("level.ron", level)]).run(&format!("{arguments} level.ron")).succeeded()
}

fn json_rows(level: &str) -> Vec<Value> {
    let lines = run(level, "trace --json --board");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_board_is_drawn_as_it_is_in_each_second() {
    let rows = json_rows(ONE_OF_EACH);
    let table = [
        (0, 0, ">aAbBcC@S"),
        (1, 0, ".>.bBcC@S"),
        (3, 0, "...>.cC@S"),
        (8, 0, ".......o>"),
        (12, 0, "........S"),
        (12, 2, "S.._.$<oW"),
        (13, 2, "S.._$<o.W"),
        (14, 2, "S...<o..W"),
        (26, 3, ".#####*^#"),
    ];
    for (second, row, expected) in table {
        assert_eq!(rows[second]["board"][row], expected, "second {second}");
    }
}

#[test]
fn json_shows_a_turn_only_when_it_fires() {
    let rows = json_rows(ONE_OF_EACH);
    let eventful = rows.iter().filter(|row| row["events"] != json!([]));
    let events: Vec<_> = eventful.map(|row| json!([row["second"], row["events"]])).collect();
    assert_eq!(json!(events), json!([[7, ["ate"]], [26, ["turned-left"]], [27, ["won"]]]));
}

#[test]
fn the_table_says_what_happened_to_the_board() {
    let table = run(ONE_OF_EACH, "trace");
    let lines: Vec<_> = table.lines().skip(1).collect();
    let remarks = [
        (1, "1  (took key a)"),
        (8, "2  (the arrow drops a scheduled turn)"),
        (13, "2  (pushed a box to (3, 5))"),
        (14, "2  (filled the pit at (3, 4))"),
    ];
    for (second, remark) in remarks {
        assert!(lines[second].ends_with(remark), "{table}");
    }
}

#[test]
fn a_crash_into_any_element_is_hit_wall_and_the_table_names_it() {
    let table = [
        ('B', "door B"),
        ('W', "against an arrow"),
        ('$', "a box that cannot move"),
        ('_', "a pit"),
        ('*', "the closed exit"),
    ];
    for (symbol, name) in table {
        let level = format!("Level(version: 2, name: \"\", map: [\">{symbol}\"])");
        let last = &json_rows(&level)[1];
        assert_eq!((&last["events"], &last["board"]), (&json!(["hit-wall"]), &json!([">X"])));
        assert!(run(&level, "trace").ends_with(&format!("hit-wall ({name})\n")), "{symbol}");
    }
}

#[test]
fn convert_keeps_the_elements_or_refuses_them_by_name() {
    assert_eq!(json_rows(&run(ONE_OF_EACH, "convert --to ron")), json_rows(ONE_OF_EACH));
    let refused = Folder::with(&[("level.ron", ONE_OF_EACH)]).run("convert level.ron --to boj");
    refused.refused("keys, doors, arrows, boxes, pits, an exit");
}
