//! A RON file of baem's own that starts with a version, such as the settings.

use std::path::Path;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};

use super::{read_text, write_file};
use crate::{
    formats::Report,
    i18n::{Message, msg, shortened},
};

pub(super) enum Unreadable {
    Newer(u32),
    Broken(String),
}

/// A file that is missing holds the default.
pub(super) fn read<T: DeserializeOwned + Default>(
    path: &Path,
    newest: u32,
    explain: impl Fn(Unreadable) -> Message,
) -> Result<T, Report> {
    if !path.exists() {
        return Ok(T::default());
    }
    let text = read_text(path)?;
    let fault = match version(&text) {
        Some(version) if version > newest => Unreadable::Newer(version),
        _ => {
            let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
            match options.from_str(&text) {
                Ok(value) => return Ok(value),
                Err(error) => Unreadable::Broken(shortened(&error.to_string(), 120)),
            }
        }
    };
    Err(Report::about(&path.display().to_string(), explain(fault)))
}

/// Read with no type, since a newer file has fields that this build does not know.
fn version(text: &str) -> Option<u32> {
    let Ok(ron::Value::Map(fields)) = ron::from_str(text) else { return None };
    fields.get(&"version".into())?.clone().into_rust().ok()
}

pub(super) fn write(path: &Path, value: &impl Serialize) -> Result<(), Report> {
    let style = PrettyConfig::new().struct_names(true).compact_arrays(true);
    let text = ron::ser::to_string_pretty(value, style).expect("plain data");
    write_file(path, (text + "\n").as_bytes())
}

/// Says what the user can do about such a file.
pub(super) fn with_hint(report: Report) -> Report {
    report.hint(msg!("settings-trouble-hint"))
}
