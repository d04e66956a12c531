//! What the cards, the editor and Share say of a level that cannot be won.

use super::{YARD, harness::Harness, sharing::level_in};
use crate::formats::{Document, Source};

fn too_few_turns() -> String {
    YARD.replace("tick_ms: 200", "control: Plan(turns: 0)").replace("Yard", "Tight")
}

/// No search covers a rival that is steered, so even a snake that is walled in is not disproven.
const UNPROVEN: &str = r##"Level(
    version: 2,
    name: "Duel",
    map: [">#....", "#.....", "......"],
    goal: Outlast(9),
    rivals: [(start: (cell: (3, 4), heading: Left), control: Computer(Hard))],
)"##;

#[test]
fn each_card_gets_its_verdict_and_a_pack_the_worst_of_its_levels() {
    let mut game = Harness::new(&[
        ("levels/a.ron", YARD),
        ("levels/b.ron", &too_few_turns()),
        ("levels/c.ron", UNPROVEN),
        ("levels/d.ron", &YARD.replace("goal: EatAll,", "")),
        ("levels/set/a.ron", YARD),
        ("levels/set/b.ron", &too_few_turns()),
    ]);
    game.click("My levels");
    for words in ["Winnable", "Impossible", "Unproven", "No goal", "1 impossible"] {
        game.wait_for_text(words);
    }
    assert!(!game.shows("Checking"));
}

#[test]
fn a_large_packs_card_says_how_much_of_it_was_checked() {
    let names = Vec::from_iter((0..=100).map(|number| format!("levels/set/{number}.ron")));
    let mut game = Harness::new(&Vec::from_iter(names.iter().map(|name| (name.as_str(), YARD))));
    game.click("My levels");
    game.wait_for_text("First 100 winnable");
}

#[test]
fn sharing_a_pack_names_what_is_wrong_first_and_leaves_out_stale_routes_and_broken_files() {
    let stale = YARD.replace("tick_ms: 200", "route: [(0, Left)]");
    let mut game = Harness::new(&[
        ("levels/set/a.ron", &stale),
        ("levels/set/b.ron", &too_few_turns()),
        ("levels/set/c.ron", UNPROVEN),
        ("levels/set/d.ron", "Level(versio"),
    ]);
    game.click("My levels");
    game.press("ctrl+c");
    game.wait_for_text("Share it anyway?");
    for words in ["“Tight” is impossible: no route wins", "“Duel” is unproven", "d.ron is broken"]
    {
        game.assert_shows(words);
    }
    assert!(!game.shows("“Yard”") && !game.shows("With the solutions"));
    game.press("Enter");
    assert_eq!(game.copied(), "");

    game.press("ctrl+c");
    game.click_when_shown("The levels alone");
    let code = Document::read(Source::decode(String::new(), game.copied().into()).unwrap());
    let routes = code.levels().unwrap().into_iter().map(|level| level.route.len());
    assert_eq!(Vec::from_iter(routes), [0, 0, 0]);
}

#[test]
fn an_impossible_level_is_named_before_it_goes_from_a_card_the_editor_a_playtest_or_a_game() {
    for keys in ["", "e", "e t", "Enter"] {
        let mut game = Harness::new(&[("levels/a.ron", &too_few_turns())]);
        game.click("My levels");
        game.press(&format!("{keys} ctrl+c"));
        game.wait_for_text("“Tight” is impossible");
        assert_eq!(game.copied(), "", "{keys}");
        game.click("The level alone");
        assert_eq!(level_in(&game.copied()).name, "Tight");
    }
}

#[test]
fn a_cards_stale_route_is_offered_neither_as_a_solution_nor_as_a_game() {
    let over_budget = "control: Plan(turns: 1), route: [(0, Right), (1, Left)]";
    let mut game = Harness::new(&[("levels/a.ron", &YARD.replace("tick_ms: 200", over_budget))]);
    game.click("My levels");
    game.press("ctrl+c");
    game.wait_for_text("It can be won");
    assert!(!game.shows("own solution") && !game.shows("this game"));
    game.press("Enter");
    assert_eq!(level_in(&game.copied()).route, []);
}

#[test]
fn the_editor_says_how_many_turns_a_plan_needs_and_allows_them() {
    let mut game = Harness::new(&[("levels/a.ron", &too_few_turns())]);
    game.click("My levels");
    game.press("e");
    game.click_when_shown("Allow 1 turn");
    game.wait_for_text("Winnable");
    game.press("ctrl+z");
    game.wait_for_text("it needs 1 turn");
    game.press("ctrl+y ctrl+s");
    assert!(game.read("levels/a.ron").contains("Plan(turns: 1)"));
}
