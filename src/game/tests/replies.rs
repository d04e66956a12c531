//! A solution that comes back to its level's author.

use super::{harness::Harness, sharing::level_in};
use crate::formats::share_code;

/// The author goes round by the box, which there is no need to touch.
const DETOUR: &str = r#"// Mine
Level(
    version: 2,
    name: "Detour",
    map: [
        ">.$...",
        "......",
        "@.....",
    ],
    control: Plan(turns: 4),
    goal: EatAll,
    par: 2,
    route: [(2, Right), (4, Right)],
)
"#;

fn shortcut_by(player: &str) -> String {
    let played = level_in(&DETOUR.replace("(2, Right), (4, Right)", "(0, Right)"));
    share_code::of_game(&played, Some(player)).unwrap()
}

#[test]
fn a_shorter_way_stands_beside_the_authors_and_becomes_the_par_until_that_is_undone() {
    let mut game = Harness::new(&[("levels/set/mine.ron", DETOUR)]);
    game.open_text(&shortcut_by("뱀"));
    game.wait_for_text("뱀 solved your level in 1 turn");
    for words in
        ["1 turn, 2 moves", "2 turns, 6 moves", "beats your route by 1 turn", "never touches 1 box"]
    {
        game.assert_shows(words);
    }
    game.wait_for_text("No route is better");
    assert!(!game.shows("beat it"));

    game.click("Watch it");
    game.assert_shows("Take over");
    game.press("Escape");
    game.click_when_shown("Make 1 turn the par");
    let taken = DETOUR.replace("par: 2", "par: 1");
    assert_eq!(game.read("levels/set/mine.ron"), taken);
    game.click("Undo the new par");
    assert_eq!(game.read("levels/set/mine.ron"), DETOUR);

    let edited = DETOUR.replace("turns: 4", "turns: 5");
    game.write("levels/set/mine.ron", &edited);
    game.click("Make 1 turn the par");
    game.assert_shows("has changed since it was read");
    assert_eq!(game.read("levels/set/mine.ron"), edited);
}

#[test]
fn a_solution_to_an_earlier_version_is_tried_on_the_present_one() {
    for (row, words) in [("#.....", "no longer wins it"), (".....#", "still wins it")] {
        let mut game = Harness::new(&[("levels/mine.ron", &DETOUR.replace("......", row))]);
        game.open_text(&shortcut_by(""));
        game.wait_for_text(words);
        assert!(game.shows("Your level was solved") && !game.shows("the par"));
    }
}

#[test]
fn a_route_that_is_best_on_an_earlier_version_is_not_called_best_on_the_present_one() {
    let mut author = Harness::new(&[("levels/mine.ron", &DETOUR.replace("......", ".....#"))]);
    author.open_text(&shortcut_by(""));
    author.wait_for_text("still wins it");
    // The same proof is started later here, so the author has it by the time that this shows it.
    let mut unchanged = Harness::new(&[("levels/mine.ron", DETOUR)]);
    unchanged.open_text(&shortcut_by(""));
    unchanged.wait_for_text("No route is better");
    author.settle();
    assert!(!author.shows("No route is better"));
}

#[test]
fn one_that_is_pasted_into_the_editor_leaves_the_work_there_and_its_par_reaches_it() {
    let unsolved = DETOUR.replace("route: [(2, Right), (4, Right)],", "");
    let mut game = Harness::new(&[("levels/mine.ron", &unsolved)]);
    game.click("My levels");
    game.press("e");
    game.open_text(&shortcut_by("me"));
    game.click_when_shown("Make 1 turn the par");
    game.press("Escape");
    assert_eq!(game.title(), "Detour");
    game.wait_for_text("Stored route: 1 turn");
}

#[test]
fn a_stranger_is_dared_to_beat_only_a_route_that_can_be_beaten() {
    let mut game = Harness::new(&[]);
    game.open_text(&share_code::of_level_with_solution(&level_in(DETOUR)).unwrap());
    game.wait_for_text("Solved in 2 turns: can you beat it?");
    game.open_text(&shortcut_by("me"));
    assert!(game.shows("Played by me") && !game.shows("beat it"));
    game.wait_for_text("the fewest that can be. Can you match it?");
}

#[test]
fn a_win_with_no_turn_at_all_can_be_sent_back_too() {
    let level = DETOUR
        .replace(">.$...", ">....@")
        .replace("@.....", "......")
        .replace("(2, Right), (4, Right)", "(0, Right), (1, Left), (6, Left)");
    let mut friend = Harness::new(&[]);
    friend.open_text(&share_code::of_level(&level_in(&level)).unwrap());
    friend.press("Enter Enter");
    friend.wait_for_text("You win!");
    friend.press("ctrl+c");
    friend.click("With my solution, in 0 turns");

    let mut author = Harness::new(&[("levels/mine.ron", &level)]);
    author.open_text(&friend.copied());
    author.wait_for_text("It beats your route by 3 turns");
}

#[test]
fn a_friends_level_that_was_kept_and_a_strangers_unnamed_one_are_not_ones_own() {
    let mut game = Harness::new(&[]);
    game.open_text(&share_code::of_level(&level_in(DETOUR)).unwrap());
    game.click("Add to My levels");
    game.open_text(&shortcut_by("me"));
    game.wait_for_text("In My levels");
    assert!(game.shows("Played by me") && !game.shows("your level"));

    let unnamed = DETOUR.replace("Detour", "New level");
    game.write("levels/new-level.ron", &unnamed.replace("......", ".....#"));
    let strangers = level_in(&unnamed.replace("......", "....#."));
    game.open_text(&share_code::of_game(&strangers, Some("me")).unwrap());
    game.wait_for_text("can you beat it?");
    assert!(game.shows("Add to My levels"));
}
