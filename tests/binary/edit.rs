//! `baem edit`, in a real window.

use std::fs;

use crate::{
    command::wait_for,
    desktop::Desktop,
    picture::{APPLE, WALL},
};

const YARD: &str = r#"// My yard
Level(
    version: 1,
    name: "Yard",
    map: [
        ">....", // the start
        ".....",
        ".....",
        ".....",
    ],
    goal: Length(2),
    tick_ms: 300, // gentle
)
"#;
const SIZE: (usize, usize) = (4, 5);

fn paint_a_wall(desktop: &Desktop) {
    desktop.click(desktop.see_head(SIZE, (1, 1)).centre_of(SIZE, (2, 2)));
    desktop.see_title("* Yard");
}

fn with_the_wall(text: &str) -> String {
    text.replacen("\".....\"", "\".#...\"", 1)
}

#[test]
fn a_level_is_painted_undone_saved_playtested_and_won() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("edit yard.ron");
    let blank = desktop.see_head(SIZE, (1, 1));
    let at = |cell| blank.centre_of(SIZE, cell);
    let see_walls = |walls: &[(usize, usize)]| {
        desktop.see("the walls", |picture| picture.cells(SIZE, WALL) == walls)
    };

    desktop.drag(at((2, 2)), at((2, 4)));
    see_walls(&[(2, 2), (2, 3), (2, 4)]);
    desktop.drag(at((3, 1)), at((3, 2)));
    see_walls(&[(2, 2), (2, 3), (2, 4), (3, 1), (3, 2)]);
    desktop.press("ctrl+z 2");
    see_walls(&[(2, 2), (2, 3), (2, 4)]);
    desktop.click(at((3, 1)));
    desktop.see("the apple", |picture| picture.cells(SIZE, APPLE) == [(3, 1)]);
    desktop.press("ctrl+s");
    let painted = YARD.replacen("\".....\"", "\".###.\"", 1).replacen("\".....\"", "\"@....\"", 1);
    assert_eq!(desktop.see_file("yard.ron", "@"), painted);

    desktop.press("t");
    desktop.see("the playtest", |picture| picture.board() != blank.board());
    desktop.press("Down");
    // The key does nothing until the game is won.
    desktop.see("the editor again", |picture| {
        desktop.press("k");
        picture.board() == blank.board()
    });
    desktop.press("ctrl+s");
    assert_eq!(
        desktop.see_file("yard.ron", "route"),
        painted.replace("gentle\n", "gentle\n    par: 5,\n    route: [(0, Right)],\n")
    );
    assert!(desktop.folder.run("check yard.ron").succeeded().contains("the stored route"));
}

#[test]
fn leaving_asks_and_a_failed_write_loses_nothing() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    let path = desktop.folder.path("yard.ron");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    desktop.open("edit yard.ron");
    paint_a_wall(&desktop);

    desktop.press("ctrl+s");
    desktop.see_dialog();
    assert_eq!(desktop.folder.read("yard.ron"), YARD);
    desktop.press("Escape");
    desktop.see_head(SIZE, (1, 1));

    fs::set_permissions(&path, writable).unwrap();
    desktop.press("Escape");
    desktop.see_dialog();
    desktop.press("Return");
    desktop.see_title("baem");
    assert_eq!(desktop.folder.read("yard.ron"), with_the_wall(YARD));
}

#[test]
fn a_level_with_no_file_yet_can_be_saved_on_the_way_out() {
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    desktop.open("edit");
    desktop.click(desktop.see_still().centre_of((9, 12), (2, 2)));
    desktop.see_title("* ");
    desktop.press("Escape");
    desktop.see_dialog();
    desktop.press("Return");
    desktop.see_still();
    desktop.press("o w n Return");
    desktop.see_file("home/levels/own.ron", ".#..........");
    desktop.see_title("baem");
    desktop.close_unharmed("after the save");
}

#[test]
fn a_file_that_changed_on_disk_is_overwritten_only_when_asked() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("edit yard.ron");
    paint_a_wall(&desktop);
    let theirs = YARD.replace("300", "200");
    desktop.folder.write("yard.ron", &theirs);
    desktop.see_dialog();
    desktop.press("Escape");
    desktop.see_head(SIZE, (1, 1));

    desktop.press("ctrl+s");
    desktop.see_dialog();
    assert_eq!(desktop.folder.read("yard.ron"), theirs);
    desktop.press("Right Right Return");
    assert_eq!(desktop.see_file("yard.ron", "#"), with_the_wall(YARD));
}

#[test]
fn a_crash_leaves_a_draft_that_the_next_start_offers() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("edit yard.ron");
    paint_a_wall(&desktop);
    let folder = desktop.folder.path("home/drafts");
    let drafts = || {
        folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().to_string_lossy().ends_with(".ron"))
            .count()
    };
    wait_for("a draft", || (drafts() == 1).then_some(()));

    // Opening kills the editor that is running.
    desktop.open_until("edit", |picture| picture.has_panel());
    desktop.see_dialog();
    desktop.press("Return");
    desktop.see_title("* Yard");
    desktop.press("ctrl+s");
    assert_eq!(desktop.see_file("yard.ron", "#"), with_the_wall(YARD));
    wait_for("the draft to go", || (drafts() == 0).then_some(()));
}

#[test]
fn a_draft_keeps_a_goal_that_its_level_cannot_meet_yet() {
    let orchard = YARD.replace("Length(2)", "EatAll").replacen("\".....\"", "\".@...\"", 1);
    let Some(mut desktop) = Desktop::with(&[("yard.ron", &orchard)]) else { return };
    desktop.open("edit yard.ron");
    paint_a_wall(&desktop);
    let drafts = desktop.folder.path("home/drafts");
    wait_for("a draft with no apple", || {
        let mut texts = drafts
            .read_dir()
            .ok()?
            .flatten()
            // Not the temporary file, which a kill would leave unfinished.
            .filter(|entry| entry.path().extension() == Some("ron".as_ref()))
            .filter_map(|entry| fs::read_to_string(entry.path()).ok());
        texts.any(|text| text.contains(".#...")).then_some(())
    });

    desktop.open_until("edit", |picture| picture.has_panel());
    desktop.see_dialog();
    desktop.press("Return");
    desktop.see_title("* Yard");
    desktop.press("2");
    desktop.click(desktop.see_head(SIZE, (1, 1)).centre_of(SIZE, (1, 3)));
    desktop.see("the apple", |picture| picture.cells(SIZE, APPLE) == [(1, 3)]);
    desktop.press("ctrl+s");
    let expected = with_the_wall(&YARD.replace("Length(2)", "EatAll")).replace(">....", ">.@..");
    assert_eq!(desktop.see_file("yard.ron", ">.@"), expected);
}

#[test]
fn escape_gives_up_half_a_portal_and_a_quick_paste_names_the_level_in_one_line() {
    let Some(mut desktop) = Desktop::with(&[("yard.ron", YARD)]) else { return };
    desktop.open("edit yard.ron");
    desktop.press("3");
    desktop.click(desktop.see_head(SIZE, (1, 1)).centre_of(SIZE, (2, 2)));
    desktop.see_still();
    desktop.copy("Front\r\nlawn\n");
    desktop.press("Escape F2");
    desktop.see_dialog();
    desktop.press("--delay 0 ctrl+v Return ctrl+s");
    assert_eq!(desktop.see_file("yard.ron", "lawn"), YARD.replace("\"Yard\"", "\"Front lawn\""));
}
