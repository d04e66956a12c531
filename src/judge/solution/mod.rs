//! A solution that is ready to run: built from a source file, or given as a command.

mod build;
mod code;
mod java;
mod language;
mod local_files;

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use code::ScannedCode;
use language::SourceLanguage;
use local_files::LocalFiles;
use tempfile::TempDir;

use super::process::{self, ProcessResult};
use crate::{
    formats::Report,
    i18n::{Message, msg},
    store,
};

#[derive(Debug)]
pub(super) enum PrepareError {
    /// With the compiler's own words.
    DoesNotCompile(String),
    /// No fault of the solution's.
    Refused(Report),
}

impl From<Report> for PrepareError {
    fn from(report: Report) -> Self {
        Self::Refused(report)
    }
}

struct SourceFile {
    path: PathBuf,
    language: SourceLanguage,
    text: String,
    code: ScannedCode,
}

impl SourceFile {
    /// `None` for a word that names no source file.
    fn read(word: &OsStr) -> Option<Result<Self, Report>> {
        let language = SourceLanguage::of_source(word.as_ref())?;
        Some(store::read_text(word.as_ref()).map(|text| Self {
            path: absolute(word).into(),
            code: ScannedCode::new(&text, language == SourceLanguage::Python),
            language,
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

struct LaunchCommand {
    /// The program, then its arguments.
    words: Vec<OsString>,
    script: Option<CopiedScript>,
}

/// A source that is copied into each run's folder, because it may look for files beside itself.
struct CopiedScript {
    name: OsString,
    contents: Vec<u8>,
}

pub(super) struct Solution {
    pub time_limit: Duration,
    /// Whether its runtime takes long to start.
    pub is_slow: bool,
    launch: LaunchCommand,
    files: LocalFiles,
    /// Whether it works in a new folder each time, or where baem was started.
    runs_in_own_folder: bool,
    has_wrong_java_class: bool,
    folder: TempDir,
}

impl Solution {
    /// One word that names a source file is built. Anything else is a command.
    pub fn prepare(words: &[OsString], time_limit: Option<Duration>) -> Result<Self, PrepareError> {
        let folder = tempfile::Builder::new().prefix("baem-").tempdir();
        let folder = folder.map_err(|error| cannot_run(&words[0], &error))?;
        let source = match words {
            [only] => SourceFile::read(only).transpose()?,
            _ => words.iter().find_map(|word| SourceFile::read(word)?.ok()),
        };
        let files =
            source.as_ref().map(|source| LocalFiles::named_in(&source.code)).unwrap_or_default();
        let is_built = words.len() == 1 && source.is_some();
        let launch = match &source {
            Some(source) if is_built => build::Builder { folder: folder.path() }.build(source)?,
            Some(source) if !files.is_empty() => for_another_folder(words, source)?,
            _ => LaunchCommand { words: words.to_vec(), script: None },
        };
        let language = source
            .map(|source| source.language)
            .or_else(|| SourceLanguage::of_runtime(words[0].as_ref()));
        Ok(Self {
            time_limit: time_limit.unwrap_or(SourceLanguage::time_limit(language)),
            is_slow: SourceLanguage::time_limit(language) > SourceLanguage::time_limit(None),
            runs_in_own_folder: is_built || !files.is_empty(),
            has_wrong_java_class: is_built
                && language == Some(SourceLanguage::Java)
                && !java::suits_the_judge(&launch),
            launch,
            files,
            folder,
        })
    }

    pub fn run(&self, input: &str) -> Result<ProcessResult, Report> {
        self.run_with(&self.files, input)
    }

    /// What the real judge would have refused, though it is let pass here. `input` is any legal
    /// one.
    pub fn submission_warnings(&self, input: &str) -> Result<Vec<Message>, Report> {
        let mut warnings = Vec::new();
        if self.has_wrong_java_class {
            warnings.push(msg!("judge-odd-java"));
        }
        // Many sources name a file that they use only away from the judge, and those are fine.
        if let Some(path) = self.files.inputs.first().or(self.files.outputs.first()) {
            let with = self.run(input)?;
            let without = self.run_with(&LocalFiles::default(), input)?;
            if with.exit != without.exit || with.output != without.output {
                warnings.push(msg!("judge-local-file", file = path.display().to_string()));
            }
        }
        Ok(warnings)
    }

    /// A file that the source names, and that no run was given.
    pub fn file_out_of_reach(&self) -> Option<&Path> {
        self.files.out_of_reach.first().map(PathBuf::as_path)
    }

    fn run_with(&self, files: &LocalFiles, input: &str) -> Result<ProcessResult, Report> {
        let (program, arguments) =
            self.launch.words.split_first().expect("a command has a program");
        let attempt = || {
            let scratch = tempfile::tempdir_in(self.folder.path())?;
            let mut command = Command::new(program);
            define_environment(command.args(arguments));
            let home = scratch.path().join(PathBuf::from_iter(["run"; local_files::DEPTH + 1]));
            if self.runs_in_own_folder {
                self.random_setup(&home, files, input)?;
                command.current_dir(&home);
            }
            let mut result = process::run(command, input, scratch.path(), self.time_limit)?;
            if result.output.is_empty() {
                let written = files
                    .outputs
                    .iter()
                    .find_map(|path| process::read_output(&home.join(path)).ok());
                result.output = written.unwrap_or_default();
            }
            result.errors = without_folder(&result.errors, &home);
            Ok(result)
        };
        attempt().map_err(|error| cannot_run(program, &error))
    }

    fn random_setup(&self, home: &Path, files: &LocalFiles, input: &str) -> io::Result<()> {
        fs::create_dir_all(home)?;
        // Errors are ignored: a string that only looks like a file's name may be an impossible one.
        for path in files.inputs.iter().chain(&files.outputs) {
            fs::create_dir_all(home.join(path).with_file_name("")).ok();
        }
        for path in &files.inputs {
            fs::write(home.join(path), input).ok();
        }
        if let Some(script) = &self.launch.script {
            fs::write(home.join(&script.name), &script.contents)?;
        }
        Ok(())
    }
}

/// The command as it works from another folder, on a copy of its source.
fn for_another_folder(words: &[OsString], source: &SourceFile) -> Result<LaunchCommand, Report> {
    let name = source.path.file_name().unwrap_or_default().to_owned();
    let contents = fs::read(&source.path).map_err(|error| cannot_run(&name, &error))?;
    let relocate = |(place, word): (usize, &OsString)| match Path::new(word) {
        // A bare program name is looked up in PATH, whatever else has that name here.
        path if !path.exists() || (place == 0 && path.components().count() == 1) => word.clone(),
        _ if place > 0 && absolute(word) == source.path => Path::new(".").join(&name).into(),
        _ => absolute(word),
    };
    Ok(LaunchCommand {
        words: words.iter().enumerate().map(relocate).collect(),
        script: Some(CopiedScript { name, contents }),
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
