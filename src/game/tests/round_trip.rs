//! A pack goes from its author to a friend, an answer comes back, and a revision follows.

use std::path::PathBuf;

use super::{YARD, harness::Harness, sharing::level_in};
use crate::{
    game::{Destination, Screen},
    store::own_levels,
};

const OLD_CODE: &str = include_str!("../../../tests/fixtures/code-v1-pack.txt");

fn to_own_levels(game: &mut Harness) {
    game.go(Destination::Screen(Screen::Title));
    game.click("My levels");
    while game.title() == "My levels" && !game.shows("My levels") {
        game.press("Escape");
    }
}

/// Each level's name, with how many walls it has.
fn listed(game: &Harness) -> String {
    let describe = |path: &PathBuf| {
        let level = game.store().read_document(path).unwrap().named_level(1).unwrap();
        format!("{}{}", level.name, level.board.tiles().count())
    };
    Vec::from_iter(own_levels::files(&game.store()).iter().map(describe)).join(" ")
}

fn add_wall(game: &mut Harness, cell: (u16, u16)) {
    game.press("1");
    game.drag_on_board(cell, cell);
}

/// Three plans, each of which is won by one turn down at the apple on (5, 10).
fn make_pack() -> Harness {
    let mut author = Harness::new(&[]);
    author.click("My levels");
    author.click("New pack");
    author.press("t r i o Enter Enter");
    author.click("Make a level");
    for (name, row) in [("x", 6), ("b", 7), ("c", 8)] {
        author.click("Live");
        author.press("2");
        author.drag_on_board((row, 10), (row, 10));
        author.click_when_shown("Keep");
        author.press(&format!("ctrl+s {name} Enter"));
        author.click("File");
        author.click("New");
    }
    author.press("Escape");
    assert_eq!((author.title(), listed(&author)), ("My levels".into(), "x0 b0 c0".into()));
    author
}

fn send_pack(author: &mut Harness) -> String {
    to_own_levels(author);
    author.press("Enter");
    author.click("Share the pack");
    author.wait_for_text("Every level can be won");
    author.press("Enter");
    author.copied()
}

/// Edits the card that has the focus.
fn edit_and_save(game: &mut Harness, wall: (u16, u16)) {
    game.press("e");
    add_wall(game, wall);
    game.press("ctrl+s Escape");
}

/// The friend has the pack, wins its first level, and changes its third.
fn play_reply_revise_and_update(mut author: Harness, mut friend: Harness, is_old: bool) {
    to_own_levels(&mut friend);
    friend.press("Enter Enter Right Right Right Right Right Right Right Down Enter");
    friend.wait_for_text("You win!");
    friend.click("Share");
    friend.click("Add my name");
    friend.press("m e Enter");
    friend.click("With my solution, in 1 turn");
    let reply = friend.copied();
    friend.press("Escape Right Right");
    edit_and_save(&mut friend, (1, 1));

    author.open_text(&reply);
    author.wait_for_text("me solved your level in 1 turn");
    author.assert_shows("It is your own route");
    author.click("Edit");
    author.press("F2 z Enter ctrl+s Escape Right");
    edit_and_save(&mut author, (2, 2));
    assert_eq!(listed(&author), "z0 b1 c0");
    let revised = send_pack(&mut author);

    friend.open_text(&revised);
    friend.wait_for_text("A new version of “trio”");
    friend.assert_shows("“z” has new details");
    friend.assert_shows("“b” plays differently");
    assert_eq!(listed(&friend), "x0 b0 c1");
    friend.click("Update");
    if is_old {
        friend.assert_shows("Did you change any of these?");
        assert_eq!(listed(&friend), "x0 b0 c1");
        // Its file was saved well after the pack's others, so the third is ticked already.
        friend.click("Update");
    }
    friend.wait_for_text("Undo the update");
    // An old pack cannot show that its author has left the third level as it was.
    let updated = if is_old { "z0 b1 c1 c0" } else { "z0 b1 c1" };
    assert_eq!(listed(&friend), updated);

    friend.restart();
    friend.open_text(&revised);
    friend.wait_for_text("This pack is in My levels already");
    friend.click("In My levels");
    friend.wait_for_text(if is_old { "1 of 4 won" } else { "1 of 3 won" });
    friend.press("o");
    friend.click("Undo the update");
    friend.wait_for_text("The update is undone");
    assert_eq!((listed(&friend), listed(&author)), ("x0 b0 c1".into(), "z0 b1 c0".into()));

    author.open_text(&revised);
    author.wait_for_text("This pack is in My levels already");
}

/// The author, and a friend who has added the pack from its code.
fn with_pack_sent_and_added() -> (Harness, Harness) {
    let (mut author, mut friend) = (make_pack(), Harness::new(&[]));
    let code = send_pack(&mut author);
    friend.open_text(&code);
    friend.click("Add to My levels");
    friend.wait_for_text("In My levels");
    (author, friend)
}

#[test]
fn a_pack_goes_round_the_whole_loop_with_nothing_doubled_or_lost() {
    let (author, friend) = with_pack_sent_and_added();
    assert_eq!(level_in(&friend.read("levels/trio/1-x.ron")).route, []);
    play_reply_revise_and_update(author, friend, false);
}

/// The author, and a friend who has the pack as ee351c8 added it: each level whole, and no identity.
fn with_pack_from_earlier_release() -> (Harness, Harness) {
    let (author, friend) = (make_pack(), Harness::new(&[]));
    for (number, name) in [(1, "x"), (2, "b"), (3, "c")] {
        let text = author.read(&format!("levels/trio/{name}.ron"));
        friend.write(&format!("levels/trio/{number}-{name}.ron"), &text);
    }
    let order = r#"order: ["1-x.ron", "2-b.ron", "3-c.ron"]"#;
    let info = format!("Pack(version: 1, title: Some(\"trio\"), author: None, {order})");
    // In memory, each write is a second on the files' clock.
    for _ in 0..60 {
        friend.write("levels/trio/pack.info", &info);
    }
    (author, friend)
}

#[test]
fn so_does_a_pack_that_an_earlier_release_added() {
    let (author, friend) = with_pack_from_earlier_release();
    play_reply_revise_and_update(author, friend, true);
}

#[test]
fn one_that_its_receiver_has_left_alone_becomes_exactly_the_revised_pack() {
    let (mut author, mut friend) = with_pack_from_earlier_release();
    edit_and_save(&mut author, (2, 2));
    friend.open_text(&send_pack(&mut author));
    friend.click_when_shown("Update");
    friend.click("Update");
    friend.wait_for_text("Undo the update");
    assert_eq!(listed(&friend), "x0 b0 c1");
}

#[test]
fn a_code_with_no_identity_is_not_added_twice_even_from_the_card_of_a_game() {
    let mut game = Harness::new(&[]);
    for toast in ["is in My levels", "is in My levels already"] {
        game.restart();
        game.open_text(OLD_CODE);
        game.click("Play");
        game.press("Up");
        game.click_when_shown("Add to My levels");
        game.wait_for_text(toast);
        assert_eq!(own_levels::files(&game.store()).len(), 2);
    }
}

#[test]
fn a_pack_that_claims_to_be_another_replaces_nothing_by_enter_and_never_its_authors_levels() {
    let (mut author, mut friend) = with_pack_sent_and_added();

    let mut stranger = Harness::new(&[
        ("levels/trio/pack.info", &author.read("levels/trio/pack.info")),
        ("levels/trio/yard.ron", YARD),
    ]);
    stranger.click("My levels");
    stranger.press("ctrl+c");
    stranger.click_when_shown("The levels alone");
    let claim = stranger.copied();
    for (game, words) in [(&mut friend, "it may be another pack"), (&mut author, "your own pack")] {
        game.open_text(&claim);
        game.wait_for_text(words);
        game.press("Enter");
        assert_eq!((game.title(), listed(game)), ("Yard".into(), "x0 b0 c0".into()));
        game.press("Escape");
        game.click_when_shown("Add as a separate pack");
        game.wait_until("the new pack", |game| listed(game) == "x0 b0 c0 Yard1");
    }
}
