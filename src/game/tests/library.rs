//! My levels: its files, their order, and its packs.

use super::{YARD, harness::Harness};

fn with_levels(names: &[&str]) -> Harness {
    let files: Vec<_> =
        names.iter().map(|it| (format!("levels/{it}.ron"), YARD.replace("Yard", it))).collect();
    let mut game =
        Harness::new(&Vec::from_iter(files.iter().map(|(path, text)| (&**path, &**text))));
    game.click("My levels");
    game
}

fn order() -> Vec<String> {
    let files = crate::store::own_levels::files();
    files.iter().map(|path| path.file_stem().unwrap().display().to_string()).collect()
}

#[test]
fn a_new_level_is_saved_here_under_its_name_with_all_its_words() {
    let mut game = with_levels(&["pond"]);
    game.click("New level");
    game.press("F2 p o n d Enter");
    game.click("Words");
    for (field, keys) in [("Author", "m e"), ("Hint", "g o"), ("Name in Korean", "k")] {
        game.click(field);
        game.press(&format!("{keys} Enter"));
    }
    game.click("Another language");
    game.press("j a Enter i k e Enter ctrl+s Escape");
    let saved = game.read("levels/pond-2.ron");
    for words in
        [r#"author: "me""#, r#"hint: "go""#, r#""ko": (name: "k")"#, r#""ja": (name: "ike")"#]
    {
        assert!(saved.contains(words), "{saved}");
    }
    assert_eq!((game.title(), order()), ("My levels".into(), vec!["pond".into(), "pond-2".into()]));
}

#[test]
fn a_level_is_renamed_duplicated_moved_deleted_and_brought_back_with_its_win() {
    let mut game = with_levels(&["a", "b", "c"]);
    game.press("Enter");
    game.press_at_once("Down Right");
    game.wait_for_text("You win!");
    game.press("Escape ] F2 z Enter");
    assert_eq!(order(), ["b", "z", "c"]);
    assert_eq!(game.read("levels/z.ron"), YARD.replace("Yard", "z"), "its comments stay");
    game.press("ctrl+d");
    assert_eq!(order(), ["b", "z", "z-copy", "c"]);
    game.press("Left Delete Delete");
    assert_eq!(order(), ["b", "c"]);
    game.press("ctrl+z");
    game.click("Undo");
    assert_eq!(order(), ["b", "z", "z-copy", "c"]);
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
    game.click("New level");
    game.press("ctrl+s Escape");
    assert_eq!(order(), ["a", "new-level", "b"]);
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
fn a_rename_that_changes_only_the_case_adds_no_number_and_backspace_deletes() {
    let mut game = with_levels(&["Z"]);
    game.press("F2 z Enter");
    assert!(order().concat().eq_ignore_ascii_case("z"), "{:?}", order());
    game.press("Backspace");
    assert!(order().is_empty());
}
