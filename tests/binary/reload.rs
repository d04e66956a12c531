//! Saves by another program, in a real window.

use std::fs;

use crate::{command::Folder, desktop::Desktop, picture::APPLE};

const SIZE: (usize, usize) = (3, 5);

fn with_apple(column: usize) -> String {
    format!(
        "Level(version: 1, name: \"Yard\", size: (rows: 3, columns: 5), apples: [(3, {column})], goal: EatAll)"
    )
}

#[test]
fn each_screen_follows_renames_and_outlives_a_broken_save() {
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    for command in ["play", "watch --paused", "edit"] {
        desktop.folder.write("yard.ron", &with_apple(1));
        desktop.open(&format!("{command} yard.ron"));
        let see_apple = |column| {
            desktop.see("the apple", |picture| picture.cells(SIZE, APPLE) == [(3, column)])
        };
        see_apple(1);

        for column in [2, 3] {
            desktop.folder.write("yard.ron~", &with_apple(column));
            fs::rename(desktop.folder.path("yard.ron~"), desktop.folder.path("yard.ron")).unwrap();
            see_apple(column);
        }

        desktop.folder.write("yard.ron", &with_apple(9));
        desktop.see_dialog();
        desktop.press("Escape");
        see_apple(3);
        desktop.folder.write("yard.ron", "Level(");
        desktop.see_dialog();
        desktop.folder.write("yard.ron", &with_apple(4));
        see_apple(4);
        desktop.see_head(SIZE, (1, 1));
    }
}

#[test]
fn play_waits_for_a_broken_file_but_not_for_a_missing_one_or_with_no_display() {
    let broken = with_apple(1).replace("EatAll)", "EatAll");
    let folder = Folder::with(&[("yard.ron", &broken)]);
    folder.run("play yard.ron").refused("a closing `)` is missing");

    let Some(mut desktop) = Desktop::with(&[("yard.ron", &broken)]) else { return };
    desktop.run("play missing.ron").refused("cannot read");
    desktop.open_until("play yard.ron --record game.ron", |picture| picture.has_card());
    desktop.see_title("yard.ron");
    desktop.folder.write("yard.ron", &with_apple(4));
    desktop.see_head(SIZE, (1, 1));
    desktop.press("Right");
    desktop.see_file("game.ron", "Yard");
}
