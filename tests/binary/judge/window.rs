//! However the window ends while it judges, it leaves no process and no folder behind.

use std::process::Command;

use super::{PYTHON_TOOL, limits::process_groups::children_end};
use crate::{
    command::{signal, wait_for},
    desktop::Desktop,
};

/// Opens a solution that starts a child and hangs, agrees to judge it, and waits for a run.
fn start_judging(desktop: &mut Desktop, hang_up_option: &str) {
    let source = "import os, subprocess\nchild = subprocess.Popen(['sleep', '600'])\n\
         print(os.getpid(), child.pid, sep='\\n', file=open(os.environ['IDS'], 'a'), flush=True)\n\
         child.wait()";
    let folder = &desktop.folder;
    folder.write("a.py", source);
    folder.write("children", "");
    folder.write("temporary/kept", "");
    let mut env = Command::new("/usr/bin/env");
    env.args([hang_up_option, env!("CARGO_BIN_EXE_baem")]);
    let mut command = desktop.on_display(folder.command_for(env, "a.py"));
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command.env("IDS", folder.path("children")).env("TMPDIR", folder.path("temporary"));
    desktop.start(&mut command, |picture| picture.has_panel());
    desktop.press("Return");
    desktop.see_file("children", "\n");
}

fn nothing_is_left(desktop: &Desktop) {
    children_end(&desktop.folder);
    assert_eq!(desktop.folder.path("temporary").read_dir().unwrap().count(), 1);
}

#[test]
fn a_signal_to_the_window_ends_the_solution() {
    needs!(PYTHON_TOOL);
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    for name in ["INT", "HUP", "TERM"] {
        start_judging(&mut desktop, "--default-signal=HUP");
        signal(name, desktop.game());
        assert_eq!(desktop.wait_for_exit().code(), Some(130), "{name}");
        nothing_is_left(&desktop);
    }
}

#[test]
fn under_nohup_the_window_outlives_a_hang_up_and_closing_it_ends_the_solution() {
    needs!(PYTHON_TOOL);
    let Some(mut desktop) = Desktop::with(&[]) else { return };
    start_judging(&mut desktop, "--ignore-signal=HUP");
    signal("HUP", desktop.game());
    let runs = || desktop.folder.read("children").len();
    let before = runs();
    wait_for("another run", || (runs() > before).then_some(()));
    desktop.ask_to_close();
    assert!(desktop.wait_for_exit().success());
    nothing_is_left(&desktop);
}
