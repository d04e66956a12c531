//! Runs one program to its end, or to a limit, and leaves none of its processes behind.

use std::{
    fs::{self, File},
    io::{self, Read, Seek},
    path::Path,
    process::{Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{formats::text_of, interrupt};

/// For standard output and standard error each, in bytes.
pub(super) const OUTPUT_LIMIT: u64 = 16 << 20;

/// Asked while a program runs, to end it early.
pub(super) type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProcessExit {
    Ended(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

impl ProcessExit {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Ended(status) if status.success())
    }

    /// By a signal, or by one of Windows' exceptions, whose codes are negative.
    pub fn is_crash(self) -> bool {
        matches!(self, Self::Ended(status) if status.code().is_none_or(i32::is_negative))
    }
}

#[derive(Debug)]
pub(super) struct ProcessResult {
    pub exit: ProcessExit,
    /// Of a run that reached a limit, only the start.
    pub output: String,
    pub errors: String,
    /// On the fuller of the two streams.
    pub printed_bytes: u64,
    pub has_read_input: bool,
}

/// The three streams are files in `scratch`. Pipes would block on a program that never reads, or on
/// a child of it that keeps one open.
pub(super) fn run(
    mut command: Command,
    input: &str,
    scratch: &Path,
    time_limit: Duration,
    is_cancelled: IsCancelled,
) -> io::Result<ProcessResult> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| scratch.join(name));
    fs::write(&stdin, input)?;
    // The two handles share one position, which shows whether the program has read anything.
    let mut stdin = File::open(stdin)?;
    command.stdin(stdin.try_clone()?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let mut group = command.spawn()?;
    let length = |path: &Path| path.metadata().map_or(0, |file| file.len());
    let printed_bytes = || length(&stdout).max(length(&stderr));
    let exit = wait(group.inner_mut(), time_limit, || printed_bytes() > OUTPUT_LIMIT, is_cancelled);
    // This fails when the group is gone already.
    group.start_kill().ok();
    group.wait()?;
    let exit = exit?;
    let most_bytes = if matches!(exit, ProcessExit::Ended(_)) { OUTPUT_LIMIT } else { 64 << 10 };
    Ok(ProcessResult {
        exit,
        output: read_output(&stdout, most_bytes)?,
        errors: read_output(&stderr, most_bytes)?,
        printed_bytes: printed_bytes(),
        has_read_input: stdin.stream_position()? > 0,
    })
}

fn wait(
    leader: &mut dyn ChildWrapper,
    time_limit: Duration,
    has_too_much_output: impl Fn() -> bool,
    is_cancelled: IsCancelled,
) -> io::Result<ProcessExit> {
    let began = Instant::now();
    loop {
        let status = leader.try_wait()?;
        if interrupt::is_requested() || is_cancelled() {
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

pub(super) fn read_output(path: &Path, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(text_of(bytes))
}
