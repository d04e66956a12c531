//! Moving, cutting and pasting cells in the editor.

use super::harness::Harness;
use crate::game::{Destination, Original};

const MAP: [&str; 5] = ["........", ".1.2....", ".2.1....", ".#.@.a.A", ">......@"];

fn level(map: [&str; 5]) -> String {
    let rows: String = map.iter().map(|row| format!("        \"{row}\",\n")).collect();
    format!("Level(\n    version: 2,\n    name: \"Ed\",\n    map: [\n{rows}    ],\n)\n")
}

/// The editor, with the cells from one corner to the other selected by the mouse.
fn selecting(text: &str, from: (u16, u16), to: (u16, u16)) -> Harness {
    let mut game = Harness::new(&[("level.ron", text)]);
    game.go(Destination::edit(Original::of_case(game.document("level.ron"), 1).unwrap()));
    game.press("s");
    game.drag_on_board(from, to);
    game
}

fn saved(game: &mut Harness) -> String {
    game.press("ctrl+s");
    game.read("level.ron")
}

#[test]
fn a_selection_floats_over_what_it_passes_until_it_is_put_down() {
    let mut game = selecting(&level(MAP), (4, 1), (4, 2));
    game.press("Right Right Right Right Right");
    assert_eq!(saved(&mut game), level(MAP).replace(".#.@.a.A", "...@.a#A"));
    game.press("Up Left Left Left Down Escape");
    assert_eq!(saved(&mut game), level(MAP).replace(".#.@.a.A", "...#.a.A"));
}

#[test]
fn a_paste_floats_too_and_a_cut_takes_only_what_floats() {
    let mut game = selecting(&level(MAP), (4, 2), (4, 2));
    game.press("ctrl+c ctrl+v Right Right Right");
    assert_eq!(saved(&mut game), level(MAP).replace(".#.@.a.A", ".#.@#a.A"));
    game.press("Right ctrl+x");
    assert_eq!(saved(&mut game), level(MAP));
}

#[test]
fn portals_with_one_end_in_a_cut_come_back_whole_after_a_change_of_tool() {
    let mut game = selecting(&level(MAP), (1, 1), (3, 2));
    game.press("ctrl+x 1 ctrl+v");
    assert_eq!(saved(&mut game), level(MAP));
    game.press("Up Right Right Right Right");
    let moved = ["........", "...2.1..", "...1.2..", MAP[3], MAP[4]];
    assert_eq!(saved(&mut game), level(moved));
}

#[test]
fn a_cut_leaves_a_rival_and_a_delete_removes_it() {
    let text =
        level(MAP).replace("\n)", "\n    rivals: [(start: (cell: (1, 7), heading: Left))],\n)");
    let mut game = selecting(&text, (1, 6), (1, 8));
    game.press("ctrl+x");
    assert_eq!(game.title(), "Ed");
    game.press("Delete");
    assert!(!saved(&mut game).contains("cell"));
}
