//! Classic games that are left before they end.

use bevy::window::WindowCloseRequested;

use super::harness::Harness;

const RECORD: &str = "records/classic-medium-normal-1.ron";

/// The first apple lies nine moves ahead, and the edge four after it.
fn with_an_apple_eaten() -> Harness {
    let mut game = Harness::new(&[]);
    game.press("Enter Enter Right");
    game.wait_until("apple", |game| game.second() == 9);
    game
}

#[test]
fn a_score_counts_however_the_game_is_left() {
    let ways: [fn(&mut Harness); 4] = [
        |game| game.press("r"),
        |game| game.click("Back"),
        |game| {
            let window = game.window();
            game.send(WindowCloseRequested { window });
        },
        |game| {
            game.press("Space");
            game.restart();
        },
    ];
    for leave in ways {
        let mut game = with_an_apple_eaten();
        leave(&mut game);
        let record = game.read(RECORD);
        assert!(record.contains("version: 2") && record.contains("ends: 9"), "{record}");
        game.restart();
        game.click("Classic snake");
        game.click("Watch");
        game.press("End");
        game.assert_shows("The game was left here");
    }
}

#[test]
fn a_game_that_was_left_goes_on_at_the_next_start_and_is_then_over() {
    let mut game = with_an_apple_eaten();
    game.click("Back");
    game.restart();
    game.click("Continue");
    assert_eq!((game.second(), game.head()), (9, (8, 14)));
    game.press("Down");
    game.wait_for_text("Game over");
    game.press("r");
    assert_eq!(game.second(), 0, "a restart is a new game");
    game.restart();
    assert!(!game.shows("Continue"));
}

#[test]
fn a_new_game_offers_the_old_one_and_leaves_it_alone() {
    let mut game = with_an_apple_eaten();
    game.click("Back");
    game.press("Enter Up");
    game.wait_for_text("Game over");
    game.press("r Enter");
    assert_eq!(game.second(), 9);
    game.press("Up r");
    game.restart();
    assert!(!game.shows("Continue"), "it was given up");
}

#[test]
fn a_game_that_is_quit_with_no_further_frame_can_be_continued() {
    let mut game = with_an_apple_eaten();
    game.restart();
    game.click("Continue");
    assert_eq!((game.second(), game.head()), (9, (8, 14)));
}
