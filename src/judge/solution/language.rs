//! The programming languages that the judge can build, and the time that each is allowed.

use std::{path::Path, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SourceLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl SourceLanguage {
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language that a program runs, such as Python for `/usr/bin/pypy3`.
    pub fn of_runtime(program: &Path) -> Option<Self> {
        let name = program.file_stem()?.to_str()?.to_ascii_lowercase();
        Some(match name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.') {
            "python" | "pypy" | "py" => Self::Python,
            "java" | "kotlin" | "scala" => Self::Java,
            "node" | "nodejs" | "deno" | "bun" => Self::JavaScript,
            _ => return None,
        })
    }

    pub fn time_limit(language: Option<Self>) -> Duration {
        Duration::from_secs(match language {
            Some(Self::Python | Self::JavaScript) => 5,
            Some(Self::Java) => 3,
            Some(Self::C | Self::Cpp | Self::Rust) | None => 1,
        })
    }
}
