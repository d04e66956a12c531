//! Runs one program to its end, or to a limit, and leaves none of its processes behind.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    process::{Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{formats::text_of, interrupt};

/// For standard output and standard error each, in bytes.
pub(crate) const OUTPUT_LIMIT: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProcessExit {
    Ended(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

#[derive(Debug)]
pub(super) struct ProcessResult {
    pub exit: ProcessExit,
    pub output: String,
    pub errors: String,
}

impl ProcessResult {
    pub fn succeeded(&self) -> bool {
        matches!(self.exit, ProcessExit::Ended(status) if status.success())
    }
}

/// The three streams are files in `scratch`. Pipes would block on a program that never reads, or on
/// a child of it that keeps one open.
pub(super) fn run(
    mut command: Command,
    input: &str,
    scratch: &Path,
    time_limit: Duration,
) -> io::Result<ProcessResult> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| scratch.join(name));
    fs::write(&stdin, input)?;
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let mut group = command.spawn()?;
    let has_too_much_output = || {
        [&stdout, &stderr]
            .iter()
            .any(|path| path.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT))
    };
    let exit = wait(group.inner_mut(), time_limit, has_too_much_output);
    // This fails when the group is gone already.
    group.start_kill().ok();
    group.wait()?;
    let exit = exit?;
    let read = |path| {
        if matches!(exit, ProcessExit::Ended(_)) { read_output(path) } else { Ok(String::new()) }
    };
    Ok(ProcessResult { exit, output: read(&stdout)?, errors: read(&stderr)? })
}

fn wait(
    leader: &mut dyn ChildWrapper,
    time_limit: Duration,
    has_too_much_output: impl Fn() -> bool,
) -> io::Result<ProcessExit> {
    let began = Instant::now();
    loop {
        let status = leader.try_wait()?;
        if interrupt::is_requested() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if has_too_much_output() {
            return Ok(ProcessExit::TooMuchOutput);
        }
        if let Some(status) = status {
            return Ok(ProcessExit::Ended(status));
        }
        if began.elapsed() > time_limit {
            return Ok(ProcessExit::TimedOut);
        }
        // Most runs take a millisecond or two.
        let pause = began.elapsed() / 8;
        thread::sleep(pause.clamp(Duration::from_micros(250), Duration::from_millis(4)));
    }
}

pub(super) fn read_output(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(text_of(bytes))
}
