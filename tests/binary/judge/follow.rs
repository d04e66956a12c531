//! `baem judge --follow`.

use std::process::Stdio;

use crate::command::{Folder, signal, wait_for};

#[test]
fn following_judges_again_after_each_save() {
    let folder = Folder::with(&[("a.sh", "echo 0"), ("out", "")]);
    let mut command = folder.command("judge --follow --count 0 -- sh a.sh");
    let out = std::fs::File::create(folder.path("out")).unwrap();
    let mut judge = command.stdout(out).stderr(Stdio::null()).spawn().unwrap();
    wait_for("a report", || folder.read("out").contains("WA").then_some(()));
    folder.write("a.sh", "exit 3 # changed");
    wait_for("another", || folder.read("out").contains("\nRE").then_some(()));
    signal("INT", &judge);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
}
