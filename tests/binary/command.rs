//! Runs `baem` in a folder of its own.

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
    process::{Command, Output},
    thread,
    time::{Duration, Instant},
};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A test skips what needs a missing tool, except under `scripts/test`, which has installed them
/// all.
pub fn is_installed(tool: &str) -> bool {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap();
    // What Windows keeps there may only open its store.
    let mut folders = env::split_paths(&path).filter(|folder| !folder.ends_with("WindowsApps"));
    let is_found = folders.any(|folder| folder.join(&file).exists());
    if !is_found {
        assert!(env::var_os("BAEM_REQUIRE_TEST_TOOLS").is_none(), "{tool} is not installed");
        _ = writeln!(io::stderr(), "skipping a test: {tool} is not installed");
    }
    is_found
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None if began.elapsed() > PATIENCE => panic!("gave up waiting for {what}"),
            None => thread::sleep(Duration::from_millis(50)),
        }
    }
}

#[cfg(unix)]
pub fn signal(name: &str, child: &std::process::Child) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[derive(Debug)]
pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn refused(self, words: &str) {
        assert!(
            self.status == Some(2) && self.out.is_empty() && self.err.contains(words),
            "{self:?}"
        );
    }
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// With no display, and with the user's own folders out of reach.
    pub fn command(&self, arguments: &str) -> Command {
        self.command_for(Command::new(env!("CARGO_BIN_EXE_baem")), arguments)
    }

    pub fn command_for(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
            .env("BAEM_HOME", self.path("home"))
            .env("LANGUAGE", "en")
            .env("XDG_RUNTIME_DIR", self.0.path());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "BAEM_LOG"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }
}
