//! `baem-game`, which a desktop starts.

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use crate::command::{Folder, Ran};

const LAUNCHER: &str = env!("CARGO_BIN_EXE_baem-game");

/// How it ended, and what it asked the system's message box to show.
fn launch(arguments: &str) -> (Ran, String) {
    let folder = Folder::with(&[("zenity", "#!/bin/sh\necho \"$@\" > shown\n")]);
    fs::set_permissions(folder.path("zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = folder.command_for(Command::new(LAUNCHER), arguments);
    (command.env("PATH", folder.path("")).output().unwrap().into(), folder.read("shown"))
}

#[test]
fn only_a_failure_is_shown_in_a_message_box() {
    let (ran, shown) = launch("--version");
    assert!(ran.succeeded().starts_with("baem ") && shown.is_empty());
    let (ran, shown) = launch("missing.ron");
    ran.refused("missing.ron");
    assert!(shown.contains("error") && shown.contains("missing.ron"), "{shown}");
}
