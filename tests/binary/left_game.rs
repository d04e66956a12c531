//! The text commands on the recording of a game that was left.

use crate::command::Folder;

fn folder() -> Folder {
    Folder::with(&[("left.ron", include_str!("../fixtures/level-v2.ron"))])
}

#[test]
fn solve_and_trace_stop_where_the_game_was_left() {
    assert_eq!(folder().run("solve left.ron").succeeded(), "6\n");
    assert_eq!(
        folder().run("trace left.ron --json").succeeded().lines().last(),
        Some(r#"{"second":6,"head":[3,3],"heading":"left","length":2,"events":["left"]}"#)
    );
}

#[test]
fn convert_keeps_ends_in_ron_and_refuses_it_in_judge_text() {
    let ron = folder().run("convert left.ron --to ron").succeeded();
    assert!(ron.contains("version: 2,") && ron.contains("ends: 6,"), "{ron}");
    folder().run("convert left.ron --to boj").refused("`ends`");
}
