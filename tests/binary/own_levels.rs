//! The user's own levels: in the level list, and as a folder on the command line.

use crate::{command::Folder, desktop::Desktop};

fn level(name: &str) -> String {
    format!(r#"Level(version: 1, name: "{name}", map: [">.@", "..."], goal: EatAll)"#)
}

fn win(desktop: &Desktop, name: &str) {
    desktop.see_title(name);
    desktop.see_head((2, 3), (1, 1));
    desktop.press("Right");
    desktop.see_card();
}

#[test]
fn a_folder_is_played_in_name_order_past_a_broken_level() {
    let files = [
        ("mine/c.ron", &*level("Last")),
        ("mine/b.ron", "Level(versio"),
        ("mine/a.ron", &*level("First")),
    ];
    let Some(mut desktop) = Desktop::with(&files) else { return };
    desktop.open("play mine --record game.ron");
    win(&desktop, "First");
    desktop.press("Return");
    win(&desktop, "Last");
    desktop.see_file("game.ron", "Last");
    assert!(desktop.folder.read("terminal").starts_with("warning: mine/b.ron:1:"));
    Folder::with(&files[1..2]).run("play mine").refused("no level in this folder");
}

#[test]
fn the_list_plays_a_level_explains_a_broken_one_and_makes_a_new_one() {
    const FIRST_CARD: [usize; 2] = [260, 250];
    const SECOND_CARD: [usize; 2] = [520, 250];
    let files = [("home/levels/a.ron", &*level("Mine")), ("home/levels/b.ron", "Level(versio")];
    let Some(mut desktop) = Desktop::with(&files) else { return };
    desktop.open("");
    desktop.press("Down Down Down Down Down Return");
    desktop.see_title("My levels");
    desktop.see_still();
    desktop.click(SECOND_CARD);
    desktop.see_dialog();
    desktop.press("Escape");
    desktop.see("the list", |picture| picture.board().is_some());
    desktop.click(FIRST_CARD);
    desktop.see_title("Mine");
    desktop.press("Escape");
    desktop.see_title("My levels");

    desktop.click([1000, 26]);
    desktop.see_title("New level");
    desktop.see_still();
    desktop.press("ctrl+s");
    desktop.see_dialog();
    desktop.press("o w n Return");
    desktop.see_file("home/levels/own.ron", "goal: EatAll");
    desktop.press("Escape");
    desktop.see_title("My levels");
}
