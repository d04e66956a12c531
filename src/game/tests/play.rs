//! The stages of a game, live and by plan.

use std::time::Duration;

use bevy::window::WindowFocused;

use super::{YARD, harness::Harness};

/// Longer than any game on the yard.
const LONG: Duration = Duration::from_secs(5);

fn playing(level: &str) -> Harness {
    let mut game = Harness::new(&[("yard.ron", level)]);
    game.drop_file("yard.ron");
    game
}

fn planning() -> Harness {
    playing(&YARD.replace("tick_ms: 200", "control: Plan(turns: 2), par: 1"))
}

#[test]
fn a_game_waits_for_a_direction_and_is_won() {
    let mut game = playing(YARD);
    game.press("Left");
    game.wait(LONG);
    assert_eq!(game.second(), 0, "backwards starts nothing");
    game.press_at_once("Down Right");
    game.wait(LONG);
    assert_eq!((game.second(), game.head()), (4, (3, 6)));
    game.assert_shows("You win!");
    game.click("Play again");
    assert_eq!((game.second(), game.shows("You win!")), (0, false));
}

#[test]
fn a_pause_holds_the_snake_until_its_countdown_is_over() {
    let mut game = playing(YARD);
    game.press("Right Space");
    let second = game.second();
    game.wait(LONG);
    assert_eq!(game.second(), second);

    game.click("Resume");
    game.wait(Duration::from_millis(900));
    assert_eq!((game.second(), game.shows("Paused")), (second, false));
    game.wait(LONG);
    game.assert_shows("The snake ran into the edge.");
}

#[test]
fn losing_the_focus_pauses_and_a_direction_cuts_the_countdown_short() {
    let mut game = playing(YARD);
    game.press("Right");
    let window = game.window();
    game.send(WindowFocused { window, focused: false });
    game.assert_shows("Paused");
    let second = game.second();
    game.press("p Down");
    game.wait(Duration::from_millis(200));
    assert!(game.second() > second);
    game.press("Escape q");
    assert_eq!(game.title(), "baem");
}

#[test]
fn an_alert_pauses() {
    let mut game = playing(YARD);
    game.write("broken.ron", "Level(");
    game.press("Right");
    game.drop_file("broken.ron");
    game.wait(LONG);
    game.press("Escape");
    game.assert_shows("Paused");
}

#[test]
fn the_card_names_the_cause_and_ignores_the_keys_that_were_meant_to_pause() {
    let mut game = playing(YARD);
    game.press_at_once("Down Left");
    game.wait_until("crash", |game| game.second() == 3);
    game.press("Space Escape");
    game.wait(LONG);
    game.assert_shows("The snake ran into a wall.");
    assert!(!game.shows("Turn late."));
    game.press("h");
    game.assert_shows("Turn late.");
    game.press("r");
    assert_eq!((game.second(), game.head()), (0, (2, 3)));
}

#[test]
fn a_plan_is_written_run_adjusted_and_won() {
    let mut game = planning();
    game.press("Right Down");
    assert_eq!(game.turns_left(), 1);
    game.press("End");
    game.wait(LONG);
    assert!(!game.shows("Game over"), "a crash that is only looked at is part of planning");
    game.click("Run");
    game.wait(LONG);
    game.click("Adjust the plan");
    assert_eq!(game.turns_left(), 1);

    game.press_at_once("Backspace Right Right Down Enter");
    game.wait(LONG);
    assert_eq!((game.second(), game.head()), (4, (3, 6)));
    game.assert_shows("You win!");
}

#[test]
fn a_campaign_win_is_stored_and_leads_to_the_next_level() {
    let mut game = Harness::new(&[]);
    game.click("Campaign");
    game.click("3  One Turn");
    game.press("Right Right Right Right Right Down Enter");
    game.wait_for_text("New best");
    game.click("Next level");
    assert_eq!(game.title(), "Line Them Up");
    game.restart();
    game.assert_shows("3 / 180");
}

#[test]
fn a_save_by_another_program_starts_the_level_again() {
    let mut game = playing(YARD);
    game.press("Up");
    game.wait_for_text("Game over");
    game.write("yard.ron", &YARD.replace("\"Yard\"", "\"Court\""));
    game.wait_until("reload", |game| game.title() == "Court");
    game.settle();
    assert_eq!((game.second(), game.shows("to start")), (0, true));
}

#[test]
fn the_card_is_still_there_after_the_replay() {
    let mut game = Harness::new(&[]);
    game.click("Campaign");
    game.click("3  One Turn");
    game.press("Right Right Right Right Right Down Enter");
    game.wait_for_text("New best");
    game.press("v Escape");
    game.assert_shows("New best");
    game.click("Next level");
    assert_eq!(game.title(), "Line Them Up");
    drop(game);

    let mut game = playing(YARD);
    game.press("Up");
    game.wait_for_text("Game over");
    game.press("h v Escape");
    assert_eq!((game.head(), game.shows("Turn late.")), ((1, 3), true));
    game.press("r Down");
    game.wait_until("move", |game| game.head() == (3, 3));
}

#[test]
fn a_broken_next_level_is_passed_over_or_explained() {
    let files = [
        ("levels/a.ron", &*YARD.replace("Yard", "Lawn")),
        ("levels/b.ron", "Level("),
        ("levels/c.ron", YARD),
        ("levels/d.ron", "Level("),
    ];
    let mut game = Harness::new(&files);
    game.click("My levels");
    game.click("Lawn");
    for words in ["b.ron cannot be read", "d.ron:1"] {
        game.press_at_once("Down Right");
        game.wait_for_text("You win!");
        game.click("Next level");
        game.assert_shows(words);
    }
}

#[test]
fn a_blank_hint_is_not_offered() {
    let mut game = playing(&YARD.replace("Turn late.", " "));
    game.press("Up");
    game.wait_for_text("Game over");
    assert!(!game.shows("Show a hint"));
}

#[test]
fn a_levels_warning_keeps_off_the_start_prompt_and_the_lesson() {
    let mut game = playing(r#"Level(version: 2, name: "Door", map: [">.A.@"], goal: EatAll)"#);
    game.settle();
    let warning = game.area_of("never opens");
    for words in ["to start", "Steer the snake"] {
        assert!(warning.intersect(game.area_of(words)).is_empty(), "{words}");
    }
}
