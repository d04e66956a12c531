//! A level goes from one user's editor to another's levels, by the real clipboard.

use crate::{command::wait_for, desktop::Desktop, picture::WALL};

const SIZE: (usize, usize) = (9, 12);
const WORDS_TAB: [usize; 2] = [970, 80];
const HINT_FIELD: [usize; 2] = [880, 245];

#[test]
fn a_level_with_a_hint_is_made_shared_pasted_won_and_kept_by_another_user() {
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    desktop.open("edit");
    desktop.click(desktop.see_still().centre_of(SIZE, (2, 2)));
    desktop.see("the wall", |picture| picture.cells(SIZE, WALL) == [(2, 2)]);
    desktop.click(WORDS_TAB);
    desktop.click(HINT_FIELD);
    desktop.see_dialog();
    desktop.press("g o Return ctrl+s");
    desktop.see_dialog();
    desktop.press("Return");
    let made = desktop.see_file("home/levels/new-level.ron", r#"hint: "go""#);
    desktop.press("ctrl+c");
    let code =
        wait_for("a code", || Some(desktop.clipboard()).filter(|text| text.starts_with("baem")));

    let mut friend = desktop.command("");
    desktop.start(friend.env("BAEM_HOME", desktop.folder.path("friend")), |picture| {
        picture.board().is_some()
    });
    desktop.copy(&format!("have a go: {code}"));
    desktop.press("ctrl+v");
    desktop.see_title("New level · Shared with you");
    desktop.see_card();
    desktop.press("Return");
    // This card has to go first, or it would pass for the one that ends the game.
    desktop.see("the game", |picture| !picture.has_card());
    desktop.press("Right");
    desktop.see_card();
    desktop.press("l");
    assert_eq!(desktop.see_file("friend/levels/new-level.ron", "hint"), made);
    let records = desktop.folder.path("friend/records").read_dir().unwrap().flatten();
    assert_eq!(
        records.filter(|file| file.file_name().as_encoded_bytes().starts_with(b"own-")).count(),
        1
    );
}
