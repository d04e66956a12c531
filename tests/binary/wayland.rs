//! The window on Wayland, under a compositor that has no screen.

use std::process::{Command, Stdio};

use crate::{
    SAMPLE_3,
    command::{Folder, Ran, is_installed, wait_for},
    desktop::{Process, turn_to_draw},
};

#[test]
fn a_run_is_watched_to_its_end_on_wayland() {
    const SOCKET: &str = "wayland-test";
    let Some(_turn) = turn_to_draw().filter(|_| is_installed("weston")) else { return };
    let folder = Folder::with(&[("a.in", SAMPLE_3)]);
    let mut weston = Command::new("weston");
    weston.args(["--backend=headless-backend.so", "--shell=kiosk-shell.so", "--no-config"]);
    weston.arg(format!("--socket={SOCKET}")).env("XDG_RUNTIME_DIR", folder.path(""));
    let _weston = Process(weston.stderr(Stdio::null()).spawn().unwrap());
    wait_for("the compositor", || folder.path(SOCKET).exists().then_some(()));

    let mut watch = folder.command("watch a.in --speed 8 --exit");
    watch.env("WAYLAND_DISPLAY", SOCKET).env("WAYLAND_DEBUG", "client");
    let ran = Ran::from(watch.output().unwrap());
    // The library's log of what was sent: the name that `baem.desktop` is found by, and a picture.
    for request in ["set_app_id(\"baem\")", ".attach(wl_buffer"] {
        assert!(ran.err.contains(request), "{request} in {ran:?}");
    }
    assert_eq!(ran.succeeded(), "13\n");
}
