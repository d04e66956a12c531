//! Keeps the complaints of Linux's libraries off the terminal while they look for devices.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    os::fd::{AsFd, OwnedFd},
};

use nix::unistd::dup2_stderr;

/// ALSA prints its whole search for a sound card, and Mesa has libwayland look for a compositor even under X11.
const NOISE: [&str; 2] = ["ALSA lib ", "error: XDG_RUNTIME_DIR"];

/// Holds standard error back until it is dropped, and then passes on all but the noise.
pub(super) struct Muffler {
    terminal: OwnedFd,
    held: File,
}

impl Muffler {
    pub fn new() -> io::Result<Self> {
        let muffler = Self {
            terminal: io::stderr().as_fd().try_clone_to_owned()?,
            held: tempfile::tempfile()?,
        };
        dup2_stderr(&muffler.held)?;
        Ok(muffler)
    }
}

impl Drop for Muffler {
    fn drop(&mut self) {
        let mut said = Vec::new();
        _ = dup2_stderr(&self.terminal);
        _ = self.held.rewind().and_then(|()| self.held.read_to_end(&mut said));
        let is_news = |line: &&[u8]| !NOISE.iter().any(|noise| line.starts_with(noise.as_bytes()));
        said.split_inclusive(|&byte| byte == b'\n')
            .filter(is_news)
            .for_each(|line| _ = io::stderr().write_all(line));
    }
}
