//! Codes on their way out of the window, and into it.

use super::{YARD, harness::Harness};
use crate::{
    formats::{Document, Source, share_code},
    game::{Destination, Original},
    rules::Level,
};

const PACK: &str = include_str!("../../../tests/fixtures/code-v1-pack.txt");

pub(super) fn level_in(text: &str) -> Level {
    Document::read(Source::decode(String::new(), text.into()).unwrap()).named_level(1).unwrap()
}

fn yard_with_route(route: &str) -> String {
    let text = YARD.replace("tick_ms: 200", &format!("tick_ms: 200, route: {route}"));
    share_code::of_level_with_solution(&level_in(&text)).unwrap()
}

fn solved_yard() -> String {
    yard_with_route("[(3, Right)]")
}

#[test]
fn a_code_opens_on_every_menu_and_in_the_viewer_without_showing_its_solution() {
    let mut game = Harness::new(&[]);
    let menus =
        ["Classic snake", "Campaign", "Daily puzzle", "Versus", "Scores", "My levels", "Settings"];
    for menu in menus.map(Some).into_iter().chain([None]) {
        match menu {
            Some(menu) => game.click(menu),
            None => game.open_sample(1),
        }
        game.open_text(&format!("try this: {}!", solved_yard()));
        game.wait(std::time::Duration::from_secs(1));
        game.assert_shows("Solved in 4 moves");
        assert_eq!(game.second(), 0, "{menu:?}");
        game.press("Escape");
    }
}

#[test]
fn a_lost_game_is_offered_to_watch_and_a_damaged_code_leaves_the_screen_alone() {
    let mut game = Harness::new(&[]);
    game.open_text(&yard_with_route("[(0, Left)]"));
    game.assert_shows("A recording of a game");
    game.press("Enter");
    game.assert_shows("Take over");
    game.open_text(&solved_yard()[..40]);
    game.assert_shows("cut short");
    game.click("Close");
    game.assert_shows("Take over");
}

#[test]
fn a_received_level_never_replaces_a_file_and_keeps_the_win_from_before_it_was_added() {
    let mut game = Harness::new(&[("levels/yard.ron", "mine")]);
    game.open_text(&solved_yard());
    game.press("Enter");
    game.press_at_once("Down Right");
    game.wait_for_text("You win!");
    game.click("Add to My levels");
    assert!(!game.shows("Add to My levels"));
    assert_eq!(game.read("levels/yard.ron"), "mine");
    assert_eq!(level_in(&game.read("levels/yard-2.ron")), level_in(&solved_yard()));

    game.restart();
    game.open_text(&solved_yard());
    game.click_when_shown("In My levels");
    game.wait_for_text("1 of 2 won");
    game.assert_shows("4 moves");
}

#[test]
fn a_pack_is_added_whole_and_shared_again_as_it_came() {
    let mut game = Harness::new(&[]);
    game.open_text(PACK);
    game.assert_shows("A pack of 2 levels");
    game.click("Add to My levels");
    game.wait_for_text("In My levels");
    game.click("In My levels");
    game.press("ctrl+c");
    game.wait_for_text("The levels alone");
    game.click("With the solutions");
    let read = |text: &str| {
        let code = Document::read(Source::decode(String::new(), text.into()).unwrap());
        (code.levels().unwrap(), code.pack)
    };
    assert_eq!(read(&game.copied()), read(PACK));
}

#[test]
fn the_card_shares_the_players_own_game_and_the_campaign_never_the_authors() {
    let mut game = Harness::new(&[("yard.ron", YARD)]);
    game.click("Campaign");
    game.press("ctrl+c");
    let first = level_in(&game.copied());
    assert_eq!((&*first.name, first.route.len()), ("First Bite", 0));

    game.drop_file("yard.ron");
    game.press_at_once("Down Right");
    game.wait_for_text("You win!");
    for (choice, turns) in [("With my solution, in 4 moves", 2), ("The level alone", 0)] {
        game.click("Share");
        game.click(choice);
        assert_eq!(level_in(&game.copied()).route.len(), turns);
    }
    game.click("Share");
    game.press("Escape");
    game.assert_shows("You win!");
}

#[test]
fn the_editor_drops_a_stale_route() {
    let stale = YARD.replace("tick_ms: 200", "tick_ms: 200, route: [(0, Left)]");
    let mut game = Harness::new(&[("yard.ron", &stale)]);
    game.go(Destination::edit(Original::of_case(game.document("yard.ron"), 1).unwrap()));
    game.press("ctrl+c");
    game.click_when_shown("The level alone");
    assert_eq!(level_in(&game.copied()), level_in(YARD));
}

fn routes_in(code: &str) -> Vec<usize> {
    let document = Document::read(Source::decode(String::new(), code.into()).unwrap());
    document.levels().unwrap().iter().map(|level| level.route.len()).collect()
}

#[test]
fn no_way_of_sharing_gives_a_solution_away_unless_that_is_chosen() {
    let solved = YARD.replace("tick_ms: 200", "par: 4, route: [(3, Right)]");
    let mut game = Harness::new(&[("levels/set/yard.ron", &solved)]);
    game.click("My levels");
    game.press("ctrl+c");
    game.wait_for_text("The levels alone");
    game.press("Enter");
    assert_eq!(routes_in(&game.copied()), [0]);

    // A card, the editor, the viewer with the search's route, and a playtest that was won.
    let ways = ["Enter ctrl+c", "e ctrl+c", "ctrl+shift+c", "v ctrl+c", "ctrl+shift+c"];
    for keys in ways {
        if keys.starts_with('v') {
            game.wait_for_text("Show route");
        }
        game.press(keys);
        assert!(game.shows("With the level's own solution") && !game.shows("With my"), "{keys}");
        game.press("Enter");
        let sent = level_in(&game.copied());
        assert_eq!((sent.route.len(), sent.par), (0, Some(4)), "{keys}");
    }
    game.press("Escape t");
    game.press_at_once("Down Right");
    game.wait_for_text("You win!");
    game.press("ctrl+c");
    game.assert_shows("With my solution");
    game.press("Enter");
    assert_eq!(routes_in(&game.copied()), [0]);
}

#[test]
fn a_code_that_is_too_long_for_a_chat_message_is_offered_as_a_file() {
    let noise =
        |number: u64| format!("{:x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_pow(3));
    let level = YARD.replace("Turn late.", &String::from_iter((1..300).map(noise)));
    let mut game = Harness::new(&[("yard.ron", &level)]);
    game.drop_file("yard.ron");
    game.press("ctrl+c");
    game.click_when_shown("The level alone");
    let code = game.copied();
    game.assert_shows("Too long for a chat message");
    game.click("Save it as a file");
    game.answer_dialog(Some("sent"));
    assert_eq!(game.read("sent.txt").trim_end(), code);
    game.drop_file("sent.txt");
    assert_eq!(game.title(), "Yard · Shared with you");
}

#[test]
fn a_pack_that_cannot_be_written_adds_nothing_and_one_that_is_begun_is_finished() {
    let mut game = Harness::new(&[]);
    game.open_text(PACK);
    game.set_disk_full(true);
    game.click("Add to My levels");
    game.wait_for_text("Cannot write");
    assert_eq!(crate::store::own_levels::files(&game.store()).len(), 0);
    game.click("Close");
    game.set_disk_full(false);
    game.click("Add to My levels");
    game.restart();
    assert_eq!(crate::store::own_levels::files(&game.store()).len(), 2);
}
