//! Share codes: a level or a pack as one line. Inside, each level is its own RON.

mod envelope;

use envelope::Refusal;
use serde::{Deserialize, Serialize};

use super::{Case, MAX_BYTES, Problem, ron_level};
use crate::{
    i18n::{Message, msg},
    rules::Level,
};

const LEVEL: u8 = 0;
const PACK: u8 = 1;
const MOST_LEVELS: usize = 10_000;

/// What a pack says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackLabel {
    pub title: String,
    pub author: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackContents {
    title: String,
    author: Option<String>,
    levels: Vec<String>,
}

/// The label is that of a pack.
pub(super) type Contents = (Option<PackLabel>, Vec<Case>);

pub(crate) fn of_level(level: &Level) -> Result<String, Message> {
    envelope::seal(LEVEL, ron_level::write(level).as_bytes()).map_err(explain)
}

pub(crate) fn of_pack(label: PackLabel, levels: &[Level]) -> Result<String, Message> {
    check_count(levels.len())?;
    let levels = levels.iter().map(ron_level::write).collect();
    let contents = PackContents { title: label.title, author: label.author, levels };
    envelope::seal(PACK, ron::to_string(&contents).expect("plain data").as_bytes()).map_err(explain)
}

/// All of the first code in a text, or none of it. `None` if the text has no code.
pub(super) fn read(text: &str) -> Option<Result<Contents, Problem>> {
    let opened = envelope::open(text)?.map_err(refuse);
    Some(opened.and_then(|(kind, bytes)| {
        let text = String::from_utf8(bytes).map_err(|_| refuse(Refusal::Damaged))?;
        match kind {
            LEVEL => Ok((None, vec![read_level(&text)?])),
            PACK => read_pack(&text),
            _ => Err(refuse(Refusal::Newer)),
        }
    }))
}

fn read_pack(text: &str) -> Result<Contents, Problem> {
    let PackContents { title, author, levels } =
        ron::from_str(text).map_err(|_| refuse(Refusal::Damaged))?;
    check_count(levels.len()).map_err(Problem::unlocated)?;
    let cases = levels.iter().map(|text| read_level(text)).collect::<Result<_, _>>()?;
    Ok((Some(PackLabel { title, author }), cases))
}

/// Its places are in a text that the user never sees, so they are dropped.
fn read_level(text: &str) -> Result<Case, Problem> {
    let unlocated = |problem| Problem { span: None, ..problem };
    let case = ron_level::read(text).map_err(unlocated)?;
    let warnings = case.warnings.into_iter().map(unlocated).collect();
    Ok(Case { level: case.level, warnings, span: 0..0 })
}

fn check_count(levels: usize) -> Result<(), Message> {
    let is_within = (1..=MOST_LEVELS).contains(&levels);
    if is_within { Ok(()) } else { Err(msg!("code-pack-size", most = MOST_LEVELS)) }
}

fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::CutShort => msg!("code-cut-short"),
        Refusal::Damaged => msg!("code-damaged"),
        Refusal::Newer => msg!("code-newer"),
        Refusal::TooLarge => msg!("code-too-large", limit = MAX_BYTES >> 20),
    }
}

fn refuse(refusal: Refusal) -> Problem {
    Problem::unlocated(explain(refusal)).hint(match refusal {
        Refusal::CutShort | Refusal::Damaged => Some(msg!("code-copy-again")),
        Refusal::Newer => Some(msg!("version-newer-hint")),
        Refusal::TooLarge => None,
    })
}

#[cfg(test)]
mod tests;
