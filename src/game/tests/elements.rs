//! Levels with elements: played, planned and edited.

use super::harness::Harness;
use crate::{
    game::{Destination, Original},
    rules::Heading,
};

/// Straight on, the arrow leads into a box that cannot move. A turn to the right after it wins.
const CELLAR: &str = r##"// The cellar
Level(
    version: 2,
    name: "Cellar",
    map: [
        "...>aAS",
        "*@_$...",
        "......$",
    ],
    goal: Exit,
    tick_ms: 200,
)"##;

fn opened(text: &str) -> Harness {
    let mut game = Harness::new(&[("level.ron", text)]);
    game.drop_file("level.ron");
    game
}

#[test]
fn a_key_pressed_on_an_arrow_waits_and_turns_from_its_direction() {
    let mut game = opened(CELLAR);
    game.assert_shows("to open the exit: 1 left");
    game.press("Right");
    game.wait_for_text("The box had no room to move.");
    game.press("r Right");
    game.wait_until("the arrow", |game| game.head() == (1, 7));
    // Against the way that the snake came, but not against the arrow.
    game.press("Left");
    game.wait_for_text("You win!");
    assert_eq!((game.second(), game.headings()), (10, vec![Heading::Left]));
}

#[test]
fn an_arrow_costs_a_plan_no_turn() {
    let mut game = opened(&CELLAR.replace("tick_ms: 200", "control: Plan(turns: 1)"));
    game.press("Right Right Right Down Left");
    game.assert_shows("1 / 1");
    game.press("Enter");
    game.wait_for_text("You win!");
}

#[test]
fn the_editor_proves_elements_and_saves_them() {
    let mut game = Harness::new(&[("level.ron", CELLAR)]);
    game.go(Destination::edit(Original::of_case(game.document("level.ron"), 1).unwrap()));
    game.wait_for_text("Winnable in 6 moves");
    game.press("7 7 8");
    game.assert_shows("Key B opens every door B.");
    game.click("Solid");
    game.press("ctrl+s");
    assert_eq!(game.read("level.ron").replace("    edges: Wrap,\n", ""), CELLAR);
}
