//! A solution that is ready to run: built from a source file, or given as a command.

mod build;
mod code;
mod java;
mod local_files;
mod tongue;

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use code::Code;
use local_files::LocalFiles;
use tempfile::TempDir;
use tongue::Tongue;

use super::process::{self, Finished};
use crate::{
    formats::Report,
    i18n::{Message, msg},
    store,
};

#[derive(Debug)]
pub(super) enum Trouble {
    /// With the compiler's own words.
    DoesNotCompile(String),
    /// No fault of the solution's.
    Refused(Report),
}

impl From<Report> for Trouble {
    fn from(report: Report) -> Self {
        Self::Refused(report)
    }
}

struct Source {
    path: PathBuf,
    tongue: Tongue,
    text: String,
    code: Code,
}

impl Source {
    /// `None` for a word that names no source file.
    fn read(word: &OsStr) -> Option<Result<Self, Report>> {
        let tongue = Tongue::of_source(word.as_ref())?;
        Some(store::read_text(word.as_ref()).map(|text| Self {
            path: absolute(word).into(),
            code: Code::new(&text, tongue == Tongue::Python),
            tongue,
            text,
        }))
    }

    /// The name of its copy. Its own could pass for an option, or hide a module that it imports.
    fn plain_name(&self) -> OsString {
        Path::new("main")
            .with_extension(self.path.extension().unwrap_or_default().to_ascii_lowercase())
            .into()
    }
}

struct Launch {
    /// The program, then its arguments.
    words: Vec<OsString>,
    script: Option<Script>,
}

/// A source that is copied into each run's folder, because it may look for files beside itself.
struct Script {
    name: OsString,
    contents: Vec<u8>,
}

pub(super) struct Solution {
    pub time_limit: Duration,
    /// Whether its runtime takes long to start.
    pub is_slow: bool,
    launch: Launch,
    files: LocalFiles,
    /// Whether it works in a new folder each time, or where baem was started.
    is_moved: bool,
    is_odd_java: bool,
    folder: TempDir,
}

impl Solution {
    /// One word that names a source file is built. Anything else is a command.
    pub fn prepare(words: &[OsString], time_limit: Option<Duration>) -> Result<Self, Trouble> {
        let folder = tempfile::Builder::new().prefix("baem-").tempdir();
        let folder = folder.map_err(|error| cannot_run(&words[0], &error))?;
        let source = match words {
            [only] => Source::read(only).transpose()?,
            _ => words.iter().find_map(|word| Source::read(word)?.ok()),
        };
        let files =
            source.as_ref().map(|source| LocalFiles::named_in(&source.code)).unwrap_or_default();
        let is_built = words.len() == 1 && source.is_some();
        let launch = match &source {
            Some(source) if is_built => build::Workshop { folder: folder.path() }.build(source)?,
            Some(source) if !files.is_empty() => moved(words, source)?,
            _ => Launch { words: words.to_vec(), script: None },
        };
        let tongue =
            source.map(|source| source.tongue).or_else(|| Tongue::of_runtime(words[0].as_ref()));
        Ok(Self {
            time_limit: time_limit.unwrap_or(Tongue::time_limit(tongue)),
            is_slow: Tongue::time_limit(tongue) > Tongue::time_limit(None),
            is_moved: is_built || !files.is_empty(),
            is_odd_java: is_built
                && tongue == Some(Tongue::Java)
                && !java::suits_the_judge(&launch),
            launch,
            files,
            folder,
        })
    }

    pub fn run(&self, input: &str) -> Result<Finished, Report> {
        self.run_with(&self.files, input)
    }

    /// What the real judge would have refused, though it is let pass here. `input` is any legal one.
    pub fn accidents(&self, input: &str) -> Result<Vec<Message>, Report> {
        let mut accidents: Vec<_> =
            self.is_odd_java.then(|| msg!("judge-odd-java")).into_iter().collect();
        // Many sources name a file that they use only away from the judge, and those are fine.
        if let Some(path) = self.files.inputs.iter().chain(&self.files.outputs).next() {
            let (with, without) = (self.run(input)?, self.run_with(&LocalFiles::default(), input)?);
            let needs_it = (with.exit, with.output) != (without.exit, without.output);
            accidents.extend(
                needs_it.then(|| msg!("judge-local-file", file = path.display().to_string())),
            );
        }
        Ok(accidents)
    }

    /// A file that the source names, and that no run was given.
    pub fn file_out_of_reach(&self) -> Option<&Path> {
        self.files.out_of_reach.first().map(PathBuf::as_path)
    }

    fn run_with(&self, files: &LocalFiles, input: &str) -> Result<Finished, Report> {
        let (program, arguments) =
            self.launch.words.split_first().expect("a command has a program");
        let attempt = || {
            let scratch = tempfile::tempdir_in(self.folder.path())?;
            let mut command = Command::new(program);
            define_environment(command.args(arguments));
            let home = scratch.path().join(PathBuf::from_iter(["run"; local_files::DEPTH + 1]));
            if self.is_moved {
                self.random_setup(&home, files, input)?;
                command.current_dir(&home);
            }
            let mut finished = process::run(command, input, scratch.path(), self.time_limit)?;
            if finished.output.is_empty() {
                let written = files
                    .outputs
                    .iter()
                    .find_map(|path| process::read_output(&home.join(path)).ok());
                finished.output = written.unwrap_or_default();
            }
            finished.errors = without_folder(&finished.errors, &home);
            Ok(finished)
        };
        attempt().map_err(|error| cannot_run(program, &error))
    }

    fn random_setup(&self, home: &Path, files: &LocalFiles, input: &str) -> io::Result<()> {
        fs::create_dir_all(home)?;
        // A string that only looks like a file's name may be one that no file can have.
        for path in files.inputs.iter().chain(&files.outputs) {
            _ = fs::create_dir_all(home.join(path).with_file_name(""));
        }
        files.inputs.iter().for_each(|path| _ = fs::write(home.join(path), input));
        self.launch
            .script
            .iter()
            .try_for_each(|script| fs::write(home.join(&script.name), &script.contents))
    }
}

/// The command as it works from another folder, on a copy of its source.
fn moved(words: &[OsString], source: &Source) -> Result<Launch, Report> {
    let name = source.path.file_name().unwrap_or_default().to_owned();
    let contents = fs::read(&source.path).map_err(|error| cannot_run(&name, &error))?;
    let relocate = |(place, word): (usize, &OsString)| match Path::new(word) {
        // A bare program name is looked up in PATH, whatever else has that name here.
        path if !path.exists() || place == 0 && path.components().count() == 1 => word.clone(),
        _ if place > 0 && absolute(word) == source.path => Path::new(".").join(&name).into(),
        _ => absolute(word),
    };
    Ok(Launch {
        words: words.iter().enumerate().map(relocate).collect(),
        script: Some(Script { name, contents }),
    })
}

fn absolute(word: &OsStr) -> OsString {
    path::absolute(word).map_or_else(|_| word.into(), Into::into)
}

fn define_environment(command: &mut Command) {
    command.env("ONLINE_JUDGE", "1").env("PYTHONIOENCODING", "utf-8");
    // In the plain C locale, Java cannot open a class with a Hangul name.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}

/// A temporary folder's name means nothing to the reader, and would differ in each run.
fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&*folder.join("").to_string_lossy(), "")
}

fn cannot_run(program: &OsStr, error: &io::Error) -> Report {
    let about = |message| Report::about(&program.to_string_lossy(), message);
    let report = about(msg!("judge-cannot-run", reason = store::reason(error)));
    match error.kind() {
        io::ErrorKind::NotFound if Path::new(program).is_file() => {
            about(msg!("judge-not-a-command")).hint(msg!("judge-cannot-run-hint"))
        }
        io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
            report.hint(msg!("judge-cannot-run-hint"))
        }
        _ => report,
    }
}
