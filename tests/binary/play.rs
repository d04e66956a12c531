//! The title screen and `baem play`, in a real window.

use crate::{
    command::Folder,
    desktop::Desktop,
    picture::{APPLE, FATAL, STAR},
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
    goal: EatAll,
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
    desktop.see_replay();
}

#[test]
fn a_game_taken_over_from_its_replay_is_recorded_too() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("play yard.ron --record game.ron");
    let playing = desktop.see_head(YARD_SIZE, (2, 3)).board();
    desktop.press("Up");
    desktop.see_file("game.ron", "route: [(0, Left)],");
    desktop.press("v");
    desktop.see_replay();
    desktop.press("Home h");
    desktop.see("the game", |picture| picture.board() == playing);
    desktop.press("Down");
    desktop.see_file("game.ron", "route: [(0, Right)],");
}

#[test]
fn a_restart_keeps_the_edits_to_a_plan_that_was_taken_over() {
    let plan = YARD.replace("tick_ms: 600", "control: Plan(turns: 2), route: [(0, Left)]");
    let Some(mut desktop) = Desktop::with(&[("plan.ron", &plan)]) else { return };
    desktop.open("watch plan.ron --at 1 --paused");
    let watching = desktop.see_head(YARD_SIZE, (1, 3)).board();
    desktop.press("h");
    desktop.see("the plan", |picture| picture.board().is_some() && picture.board() != watching);
    let run_into =
        |cell| desktop.see("the crash", |picture| picture.cells(YARD_SIZE, FATAL) == [cell]);
    // Sent together, so that the seek and the edits after it fall in one frame.
    desktop.press("--delay 0 Home Down Left Return");
    run_into((3, 1));
    desktop.press("r");
    desktop.see("the plan again", |picture| picture.cells(YARD_SIZE, FATAL).is_empty());
    desktop.press("Return");
    run_into((3, 1));
}

#[test]
fn the_title_screen_leads_to_classic_snake_and_back() {
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    desktop.open("");
    desktop.press("Down Return");
    desktop.see_title("New game");
    desktop.press("Return");
    desktop.see_title("Classic snake");
    // Straight ahead lies an apple, and then the edge.
    desktop.press("Right");
    desktop.see_file("home/records/classic-medium-normal-1.ron", "respawn");
    desktop.see_card();
    desktop.press("Escape");
    desktop.see_title("New game");
    desktop.press("Escape");
    desktop.see_title("baem");
}

#[test]
fn stars_won_in_the_campaign_are_still_there_after_a_restart() {
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    let gold_in_level_select = |desktop: &mut Desktop, keys| {
        desktop.open("");
        desktop.press(keys);
        desktop.see_title("Campaign");
        desktop
            .see("the thumbnails", |picture| picture.board().is_some_and(|[min, _]| min[0] < 300))
            .places(STAR)
            .count()
    };
    let before = gold_in_level_select(&mut desktop, "Down Down Return");
    desktop.press("Right Right Return");
    desktop.see_title("One Turn");
    desktop.press("Right Right Right Right Right Down Return");
    desktop.see_file("home/records/campaign-one-turn.ron", "route: [(5, Right)]");
    desktop.see("three large stars", |picture| picture.places(STAR).count() > 1_000);
    desktop.press("Return");
    desktop.see_title("Line Them Up");

    // A filled star of a level's card has about 95 pixels of gold.
    let gained = gold_in_level_select(&mut desktop, "Down Down Return") - before;
    assert!((240..330).contains(&gained), "{gained}");
}

#[test]
fn a_rebound_key_steers_and_a_pause_holds_the_snake() {
    let settings = r#"Settings(version: 1, steering: ("KeyI", "KeyL", "KeyK", "KeyJ"))"#;
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD), ("home/settings.ron", settings)])
    else {
        return;
    };
    desktop.open("play yard.ron --record game.ron");
    desktop.press("Caps_Lock w k space");
    desktop.see_card();
    // A snake that went on would keep the window drawing until it crashed.
    desktop.see_still();
    assert_eq!(desktop.folder.read("game.ron"), "");
    desktop.press("space");
    desktop.see_file("game.ron", "route: [(0, Right)],");
}

#[test]
fn corrupt_settings_are_told_of_and_kept() {
    let Some(mut desktop) = Desktop::with(&[("home/settings.ron", "Settings(volu")]) else {
        return;
    };
    desktop.open_until("", |picture| picture.has_panel());
    desktop.press("Escape");
    desktop.see("the title screen", |picture| picture.board().is_some());
    desktop.press("m Down Return");
    desktop.see_title("New game");
    assert_eq!(desktop.folder.read("home/settings.ron"), "Settings(volu");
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

#[test]
fn enter_plays_after_an_option_was_clicked() {
    const CUSTOM: [usize; 2] = [990, 26];
    const SMALL_BOARD: [usize; 2] = [70, 180];
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    desktop.open("");
    desktop.press("Down Return");
    desktop.see_title("New game");
    desktop.see_still();
    desktop.click(CUSTOM);
    desktop.click(SMALL_BOARD);
    desktop.see_file("home/settings.ron", "Small");
    desktop.press("Return");
    desktop.see_title("Classic snake");
}

#[test]
fn one_drag_of_the_mouse_starts_the_snake_and_turns_it_twice() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("play yard.ron --record game.ron");
    desktop.point_at([500, 300]);
    desktop.xdotool("mousedown 1 mousemove 503 340 mousemove 545 344 mouseup 1");
    desktop.see_file("game.ron", "route: [(0, Right), (1, Left)],");
}
