//! Hints come only on request, and one at a time.

use super::{YARD, harness::Harness};
use crate::{
    game::view::{Annotations, TurnMarkKind},
    rules::Cell,
};

/// The level's solution goes down at (2, 4), and right again at (3, 4).
fn playing(fields: &str) -> Harness {
    let level =
        YARD.replace("tick_ms", &format!("{fields} route: [(1, Right), (2, Left)], tick_ms"));
    let mut game = Harness::new(&[("yard.ron", &level)]);
    game.drop_file("yard.ron");
    game
}

fn marked(game: &Harness) -> Option<Cell> {
    let marks = &game.app.world().resource::<Annotations>().turn_marks;
    marks.iter().find(|mark| mark.kind == TurnMarkKind::Hint).map(|mark| mark.link.cell)
}

#[test]
fn a_planner_gets_the_words_and_then_each_turn_that_the_plan_lacks() {
    let mut game = playing("control: Plan(turns: 2),");
    assert!(!game.shows("Turn late."));
    game.press("F1");
    assert_eq!((game.shows("Turn late."), marked(&game)), (true, None));
    game.click("Show the next turn");
    game.assert_shows("after move 1, go down");
    assert_eq!(marked(&game), Some(Cell::new(2, 4)));

    game.press("Right Down");
    assert_eq!(marked(&game), None, "the next one has to be asked for");
    game.press("F1");
    assert_eq!(marked(&game), Some(Cell::new(3, 4)));
    game.press("Right");
    game.assert_shows("Watch a solution");
    assert!(!game.shows("win"));
    game.press("F1 F1 Enter");
    assert!(!game.shows("Take over"), "the solution is played only after a yes");
    game.press("F1");
    game.click("Watch it");
    game.assert_shows("Take over");
}

#[test]
fn a_live_player_gets_the_turn_that_they_missed_and_keeps_it_for_the_next_try() {
    let mut game = playing("");
    game.press_at_once("Right");
    game.wait_for_text("Game over");
    game.press("h h");
    game.assert_shows("Watch a solution");
    game.press("r");
    assert_eq!((game.shows("Turn late."), marked(&game)), (true, Some(Cell::new(2, 4))));
}

#[test]
fn the_next_level_starts_with_no_hint() {
    let mut game = Harness::new(&[]);
    game.click("Campaign");
    game.click("3  One Turn");
    game.press("F1 F1 Right Right Right Right Right Down Enter");
    game.wait_for_text("You win!");
    game.click("Next level");
    game.assert_shows("Show a hint");
    assert_eq!(marked(&game), None);
}

#[test]
fn a_level_that_came_with_no_route_gets_its_hints_from_the_search() {
    let level = YARD.replace("tick_ms: 200", "control: Plan(turns: 1)");
    let mut game = Harness::new(&[
        ("yard.ron", &level),
        ("walled.ron", &level.replace("@.", "@#").replace("..>....", "..>.#..")),
    ]);
    game.drop_file("yard.ron");
    game.press("F1 F1");
    game.wait_for_text("after move 3, go down");
    assert_eq!(marked(&game), Some(Cell::new(2, 6)));

    game.drop_file("walled.ron");
    game.press("F1 F1");
    game.wait_for_text("baem found none");
    assert!(!game.shows("Show the next turn"));
}

#[test]
fn a_route_against_rivals_is_hinted_at_only_if_it_wins_a_new_game() {
    let against = |rival: &str| {
        let level = format!(
            r#"Level(version: 2, name: "Race", map: [">.....", "......", "....@."], rivals: [({rival})],
            goal: Length(2), control: Plan(turns: 2), route: [(0, Right), (2, Left)])"#
        );
        let mut game = Harness::new(&[("levels/race.ron", &level)]);
        game.click("My levels");
        game.press("Enter");
        game.press("F1");
        game
    };
    // The search would have gone right first, with one turn.
    let mut game = against("start: (cell: (3, 2), heading: Down)");
    game.wait_for_text("go down");
    assert_eq!(marked(&game), Some(Cell::new(1, 1)));
    // Only in the recording does this rival turn away from the apple.
    against("start: (cell: (3, 2), heading: Right), route: [(0, Right)]")
        .wait_for_text("baem found none");
}
