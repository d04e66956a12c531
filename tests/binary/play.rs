//! The title screen and `baem play`, in a real window.

use crate::{
    command::Folder,
    desktop::Desktop,
    picture::{APPLE, FATAL},
};

/// Slow, so that keys sent together fall inside one tick on any machine.
const YARD: &str = r##"Level(
    version: 1,
    name: "Yard",
    map: [
        ".......",
        "..>..@.",
        "#@.....",
        ".......",
        ".......",
    ],
    start: (length: 3),
    tick_ms: 600,
)"##;
const YARD_SIZE: (usize, usize) = (5, 7);

#[test]
fn a_steered_game_is_drawn_and_recorded() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("play yard.ron --record game.ron");
    assert_eq!(desktop.see_head(YARD_SIZE, (2, 3)).cells(YARD_SIZE, APPLE), [(2, 6), (3, 2)]);

    // Backwards is ignored, and the next two make a U-turn.
    desktop.press("Left Down a");
    desktop.see_file("game.ron", "route: [(0, Right), (1, Right)],");
    assert_eq!(desktop.folder.run("solve game.ron").succeeded(), "3\n");
    desktop.see("the crash", |picture| picture.cells(YARD_SIZE, FATAL) == [(3, 1)]);
    desktop.see_head(YARD_SIZE, (3, 2));

    desktop.press("r");
    desktop.see_head(YARD_SIZE, (2, 3));
    desktop.press("w");
    desktop.see_file("game.ron", "route: [(0, Left)],");

    desktop.press("v");
    desktop.see("the viewer's timeline", |picture| picture.board().is_some_and(|[_, max]| max[0] < 720));
}

#[test]
fn the_title_screen_leads_to_classic_snake_and_back() {
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    desktop.open("");
    desktop.press("Return");
    desktop.see_title("Classic snake");
    desktop.press("Escape");
    desktop.see_title("baem");
}

#[test]
fn with_no_display_there_is_a_message_and_no_panic() {
    Folder::with(&[]).run("play").refused("no display");
}

#[test]
fn a_recording_that_cannot_be_kept_is_refused_before_the_game() {
    let folder = Folder::with(&[("yard.ron", YARD)]);
    folder.run("play yard.ron --record missing/game.ron").refused("cannot write");
    folder.run("play yard.ron --record ./yard.ron").refused("would replace the level");
}
