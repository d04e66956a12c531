//! My levels: its files, their order, and its packs.

use super::{YARD, harness::Harness};

fn with_levels(names: &[&str]) -> Harness {
    let files: Vec<_> = names
        .iter()
        .map(|name| (format!("levels/{name}.ron"), YARD.replace("Yard", name)))
        .collect();
    let mut game =
        Harness::new(&Vec::from_iter(files.iter().map(|(path, text)| (&**path, &**text))));
    game.click("My levels");
    game
}

fn order(game: &Harness) -> Vec<String> {
    let files = crate::store::own_levels::files(&game.store());
    files.iter().map(|path| path.file_stem().unwrap().display().to_string()).collect()
}

#[test]
fn a_new_level_is_saved_here_under_its_name_with_all_its_words() {
    let mut game = with_levels(&["pond"]);
    game.click("Make a level");
    game.press("F2 p o n d Enter");
    game.click("Words");
    assert!(!game.shows("Korean"));
    for (field, keys) in [("Author", "m e"), ("Hint", "g o"), ("Name in Korean", "k")] {
        if field.contains("Korean") {
            game.click("Another language");
        }
        game.click(field);
        game.press(&format!("{keys} Enter"));
    }
    game.click("Add a language");
    game.press("j a Enter i k e Enter ctrl+s Escape");
    let saved = game.read("levels/pond-2.ron");
    for words in
        [r#"author: "me""#, r#"hint: "go""#, r#""ko": (name: "k")"#, r#""ja": (name: "ike")"#]
    {
        assert!(saved.contains(words), "{saved}");
    }
    assert_eq!(
        (game.title(), order(&game)),
        ("My levels".into(), vec!["pond".into(), "pond-2".into()])
    );
}

#[test]
fn a_level_is_renamed_duplicated_moved_deleted_and_brought_back_with_its_win() {
    let mut game = with_levels(&["a", "b", "c"]);
    game.press("Enter");
    game.press_at_once("Down Right");
    game.wait_for_text("You win!");
    game.press("Escape ] F2 z Enter");
    assert_eq!(order(&game), ["b", "z", "c"]);
    assert_eq!(game.read("levels/z.ron"), YARD.replace("Yard", "z"), "its comments stay");
    game.press("ctrl+d");
    assert_eq!(order(&game), ["b", "z", "z-copy", "c"]);
    game.press("Left Delete Delete");
    assert_eq!(order(&game), ["b", "c"]);
    game.press("ctrl+z");
    game.click("Undo");
    assert_eq!(order(&game), ["b", "z", "z-copy", "c"]);
    game.assert_shows("4 moves");
}

#[test]
fn a_pack_gets_a_title_an_author_and_levels() {
    let mut game = with_levels(&["a", "b"]);
    game.click("New pack");
    game.press("s e t Enter a m e Enter");
    game.press("Right p");
    game.click("set");
    assert_eq!(game.read("levels/set/a.ron"), YARD.replace("Yard", "a"));
    game.click("set");
    game.assert_shows("set, by me");
    game.wait_for_text("0 of 1 won");
    game.click("Make a level");
    game.press("ctrl+s Escape");
    assert_eq!((game.title(), order(&game)), ("New level".into(), vec!["a".into(), "b".into()]));
    game.press("ctrl+s o w n Enter Escape");
    assert_eq!(order(&game), ["a", "own", "b"]);
    game.press("Escape Escape");
    assert_eq!(game.title(), "baem");
}

#[test]
fn a_name_is_found_beyond_the_first_page() {
    let mut game = with_levels(&["l-1", "l-2", "l-3", "l-4", "l-5", "l-6", "l-10"]);
    assert!(!game.shows("l-10"));
    game.press("ctrl+f 1 0 Enter");
    assert!(game.shows("l-10") && !game.shows("l-2"));
}

#[test]
fn a_level_is_found_by_its_own_name_in_any_language_and_a_pack_by_its_title() {
    let translated = YARD.replace("tick_ms: 200", r#"translations: {"fr": (name: "Mare, pond")}"#);
    let mut game = Harness::new(&[
        ("levels/a.ron", &YARD.replace("Yard", "Duck Pond")),
        ("levels/b.ron", &YARD.replace("Yard", "Field")),
        ("levels/c.ron", &translated),
        ("levels/d/pack.info", r#"Pack(title: "Ponds")"#),
    ]);
    game.click("My levels");
    game.press("ctrl+f p o n d Enter");
    game.wait_for_text("Duck Pond");
    assert!(game.shows("Ponds") && game.shows("Yard") && !game.shows("Field"));
}

#[test]
fn leaving_a_new_level_asks_its_name_on_the_way_out() {
    let mut game = with_levels(&[]);
    game.click("Make a level");
    game.drag_on_board((1, 1), (1, 1));
    game.press("Escape Enter o w n Enter");
    assert_eq!((game.title(), order(&game)), ("My levels".into(), vec!["own".into()]));
}

#[test]
fn a_rename_that_changes_only_the_case_adds_no_number_and_backspace_deletes() {
    let mut game = with_levels(&["Z"]);
    game.press("F2 z Enter");
    assert!(order(&game).concat().eq_ignore_ascii_case("z"), "{:?}", order(&game));
    game.press("Backspace");
    assert!(order(&game).is_empty());
}

#[test]
fn what_was_deleted_is_listed_after_a_restart_and_goes_back_into_its_pack() {
    let mut game = with_levels(&["set/a", "set/b", "c"]);
    game.press("Enter Delete Escape Right Delete");
    assert_eq!(order(&game), ["b"]);
    game.restart();
    game.click("My levels");
    game.click("Deleted (2)");
    assert!(game.shows("set/a") && !game.shows("New level"));
    game.click("set/a");
    assert_eq!(game.read("levels/set/a.ron"), YARD.replace("Yard", "set/a"));
    game.assert_shows("set/b");
    game.click("Deleted (1)");
    game.press("Delete Enter");
    assert_eq!(
        (order(&game), game.shows("Deleted")),
        (vec!["a".into(), "b".into(), "c".into()], false)
    );
}

#[test]
fn a_plan_follows_its_level_when_its_pack_is_moved() {
    let level = YARD.replace("tick_ms: 200", "control: Plan(turns: 2)");
    let mut game =
        Harness::new(&[("levels/inner/yard.ron", &level), ("levels/outer/pack.info", "Pack()")]);
    game.click("My levels");
    game.press("Enter Enter Right Down");
    assert_eq!(game.turns_left(), 1);
    game.press("Escape Escape p");
    game.click("outer");
    game.restart();
    game.drop_file("levels/outer/inner/yard.ron");
    assert_eq!(game.turns_left(), 1);
}

#[test]
fn a_draft_is_saved_into_the_pack_that_it_was_begun_in() {
    let mut game = with_levels(&["set/a"]);
    game.press("Enter ctrl+n F2 z Enter");
    game.restart();
    game.click("Recover a level");
    game.click("Restore");
    game.press("ctrl+s");
    assert!(game.read("levels/set/z.ron").contains("name: \"z\""));
}

#[test]
fn saving_a_level_that_another_window_renamed_asks_before_it_makes_the_old_file_again() {
    let mut game = with_levels(&["a"]);
    game.press("e");
    crate::store::own_levels::rename(&game.store(), &game.path("levels/a.ron"), "b").unwrap();
    game.press("ctrl+s");
    game.assert_shows("The file is no longer there");
    assert_eq!(order(&game), ["b"]);
    game.click("Make it again");
    assert_eq!(order(&game), ["a", "b"]);
}
