//! Ctrl-C, for work that must clean up first: an export's unfinished file, or the judge's process
//! groups, which the terminal does not signal. A hang-up and `kill` count as Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// What shells report for a command that Ctrl-C ended.
const STATUS: i32 = 130;

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// Holds an interrupt back until `work` has noticed it and cleaned up, and then exits.
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    keep_hang_up_ignored();
    IS_DEFERRED.store(true, SeqCst);
    // Without a handler the work is just as good, and one from earlier work is the same as this.
    ctrlc::set_handler(on_interrupt).ok();
    let result = work();
    IS_DEFERRED.store(false, SeqCst);
    exit_if_due();
    result
}

/// `nohup` starts a program with hang-ups ignored, and the handler would undo that. This blocks
/// them instead, in this thread and those that it starts, so it must come before any other thread.
pub(crate) fn keep_hang_up_ignored() {
    #[cfg(unix)]
    {
        use nix::sys::signal::{SigSet, Signal};
        // Only unsafe code can ask whether a signal is ignored, but a child inherits the answer.
        let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
        if probe.is_ok_and(|probe| probe.status.success()) {
            SigSet::from(Signal::SIGHUP).thread_block().ok();
        }
    }
}

pub(crate) fn is_requested() -> bool {
    IS_REQUESTED.load(SeqCst)
}

fn on_interrupt() {
    IS_REQUESTED.store(true, SeqCst);
    exit_if_due();
}

fn exit_if_due() {
    if is_requested() && !IS_DEFERRED.load(SeqCst) {
        std::process::exit(STATUS);
    }
}
