//! Following a file through whatever happens to its path.

use std::{fs, sync::Arc};

use super::{YARD, harness::Harness};
use crate::{
    formats::Document,
    game::{Destination, Original, WatchRequest},
};

fn named(name: &str) -> String {
    YARD.replace("\"Yard\"", &format!("{name:?}"))
}

#[track_caller]
fn see(game: &mut Harness, name: &str) {
    game.wait_until(name, |game| game.title() == name);
}

#[test]
fn a_folder_that_is_deleted_and_made_again_is_still_followed() {
    let mut game = Harness::on_disk(&[("mine/yard.ron", YARD)]);
    game.drop_file("mine/yard.ron");
    fs::remove_dir_all(game.path("mine")).unwrap();
    game.wait_for_text("is gone");
    for name in ["Second", "Third"] {
        game.write("mine/yard.ron", &named(name));
        see(&mut game, name);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_wherever_it_points_and_when_a_file_replaces_it() {
    use std::os::unix::fs::symlink;
    let mut game = Harness::on_disk(&[("a/yard.ron", YARD), ("b/yard.ron", &named("Other"))]);
    let link = game.path("link.ron");
    symlink("a/yard.ron", &link).unwrap();
    game.drop_file("link.ron");
    fs::remove_file(&link).unwrap();
    symlink("b/yard.ron", &link).unwrap();
    see(&mut game, "Other");
    game.write("b/yard.ron", &named("Edited"));
    see(&mut game, "Edited");
    game.write("new.ron", &named("Plain"));
    fs::rename(game.path("new.ron"), &link).unwrap();
    see(&mut game, "Plain");
}

/// Writing through another hard link sends the followed folder no event, as on a network drive.
#[test]
fn a_save_that_sends_no_event_is_noticed() {
    let mut game = Harness::on_disk(&[("mine/yard.ron", YARD)]);
    fs::hard_link(game.path("mine/yard.ron"), game.path("elsewhere.ron")).unwrap();
    game.drop_file("mine/yard.ron");
    for name in ["Lawn", "Park"] {
        game.write("elsewhere.ron", &named(name));
        see(&mut game, name);
    }
}

#[test]
fn a_file_that_is_broken_at_the_start_shows_each_error_and_is_played_once_it_is_mended() {
    let mut game = Harness::new(&[("yard.ron", &YARD.replace("goal", "gaol"))]);
    game.play_broken_file("yard.ron");
    game.assert_shows("`gaol`");
    game.write("yard.ron", &YARD.replace("EatAll,", "EatAll, # all"));
    game.wait_for_text("starts with `//`");
    for name in ["Mended", "Again"] {
        game.write("yard.ron", &named(name));
        see(&mut game, name);
    }
}

#[test]
fn a_warning_goes_with_the_save_that_removes_its_cause() {
    let locked = YARD.replace("version: 1", "version: 2").replace("#....@.", "A....@.");
    let screens: [fn(Arc<Document>) -> Destination; 3] = [
        |file| Destination::for_document(file).unwrap(),
        |file| Destination::Watch(WatchRequest::of_document(file, None).unwrap()),
        |file| Destination::edit(Original::of_case(file, 1).unwrap()),
    ];
    for screen in screens {
        let mut game = Harness::new(&[("yard.ron", &locked)]);
        game.go(screen(game.document("yard.ron")));
        game.assert_shows("no key");
        game.write("yard.ron", &named("Open"));
        see(&mut game, "Open");
        game.settle();
        assert!(!game.shows("no key"));
    }
}
