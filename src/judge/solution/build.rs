//! Turns a source file into a command, with each language's usual tools.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::{
    CopiedScript, LaunchCommand, PrepareError, SourceFile, SourceLanguage, cannot_run,
    define_environment, java,
};
use crate::{
    i18n::msg,
    judge::process::{self, ProcessResult},
};

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Builds in a folder that starts empty.
pub(super) struct Builder<'a> {
    pub folder: &'a Path,
}

impl Builder<'_> {
    pub fn build(&self, source: &SourceFile) -> Result<LaunchCommand, PrepareError> {
        let name = source.plain_name();
        match source.language {
            SourceLanguage::Python => self.python(name, &source.text),
            SourceLanguage::JavaScript => {
                self.write(&name, &source.text)?;
                self.compile(&["node", "nodejs"], ["--check".into(), name.clone()])
                    .map(|(node, _)| interpreted(node, name, source.text.clone()))
            }
            SourceLanguage::Java => java::build(self, source),
            SourceLanguage::C => self.c_family(source, &["gcc", "clang"], "-std=gnu11"),
            SourceLanguage::Cpp => self.cpp(source),
            SourceLanguage::Rust => self.native(source, &["rustc"], |name| {
                let flags =
                    "-O --edition=2021 --crate-name=solution --cap-lints=allow --cfg=ONLINE_JUDGE"
                        .split(' ');
                flags.map(OsString::from).chain([name]).collect()
            }),
        }
    }

    fn python(&self, name: OsString, text: &str) -> Result<LaunchCommand, PrepareError> {
        /// Also says where the interpreter is: a version manager's shim takes longer to start than
        /// a solution to run.
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                             compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
                             print(sys.executable)";
        // The copy is UTF-8, whatever its first two lines declare.
        let undeclared = |(index, line): (usize, &str)| {
            if index < 2 && line.starts_with('#') {
                line.replace("coding", "")
            } else {
                line.to_owned()
            }
        };
        let text: String = text.split_inclusive('\n').enumerate().map(undeclared).collect();
        self.write(&name, &text)?;
        // On Windows, `python3` is often only a link to the Microsoft Store.
        let tools = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
        let (tool, found) = self.compile(
            &tools,
            ["-I".into(), "-Xutf8".into(), "-c".into(), CHECK.into(), name.clone()],
        )?;
        let interpreter = Some(PathBuf::from(found.trim())).filter(|path| path.is_file());
        Ok(interpreted(interpreter.map_or(tool, Into::into), name, text))
    }

    /// C++20 takes names that older solutions use, and has features that newer ones need.
    fn cpp(&self, source: &SourceFile) -> Result<LaunchCommand, PrepareError> {
        const TOOLS: [&str; 2] = ["g++", "clang++"];
        match self.c_family(source, &TOOLS, "-std=gnu++17") {
            Err(first @ PrepareError::DoesNotCompile(_)) => {
                self.c_family(source, &TOOLS, "-std=gnu++2a").or(Err(first))
            }
            result => result,
        }
    }

    fn c_family(
        &self,
        source: &SourceFile,
        tools: &[&str],
        standard: &str,
    ) -> Result<LaunchCommand, PrepareError> {
        self.native(source, tools, |name| {
            let flags =
                [standard, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote"].map(OsString::from);
            let own_headers = source.path.parent().unwrap_or(&source.path).into();
            flags.into_iter().chain([own_headers, name, "-lm".into()]).collect()
        })
    }

    fn native(
        &self,
        source: &SourceFile,
        tools: &[&str],
        arguments: impl FnOnce(OsString) -> Vec<OsString>,
    ) -> Result<LaunchCommand, PrepareError> {
        let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
        self.write(&source.plain_name(), &source.text)?;
        self.compile(
            tools,
            arguments(source.plain_name()).into_iter().chain(["-o".into(), (&program).into()]),
        )?;
        Ok(LaunchCommand { words: vec![self.folder.join(program).into()], script: None })
    }

    pub fn write(&self, name: &OsString, text: &str) -> Result<(), PrepareError> {
        fs::write(self.folder.join(name), text).map_err(|error| cannot_run(name, &error).into())
    }

    /// Runs the first of the tools that is installed. Returns its name and what it printed.
    pub fn compile(
        &self,
        tools: &[&str],
        arguments: impl IntoIterator<Item = OsString>,
    ) -> Result<(OsString, String), PrepareError> {
        let arguments: Vec<_> = arguments.into_iter().collect();
        for tool in tools {
            let mut command = Command::new(tool);
            define_environment(command.args(&arguments).current_dir(self.folder));
            match process::run(command, "", self.folder, TIME_LIMIT) {
                Ok(result) if result.succeeded() => return Ok((tool.into(), result.output)),
                Ok(ProcessResult { output, errors, .. }) => {
                    let text = super::without_folder(&(output + &errors), self.folder);
                    return Err(PrepareError::DoesNotCompile(text));
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(cannot_run(tool.as_ref(), &error).into()),
            }
        }
        Err(crate::formats::Report::from(msg!("judge-no-tool", tool = tools[0]))
            .hint(msg!("judge-no-tool-hint"))
            .into())
    }
}

fn interpreted(interpreter: OsString, name: OsString, text: String) -> LaunchCommand {
    LaunchCommand {
        words: vec![interpreter, name.clone()],
        script: Some(CopiedScript { name, contents: text.into_bytes() }),
    }
}
