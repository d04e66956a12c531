//! A code's inside. Version 2 is JSON, whose unknown fields are passed over, around each level's
//! RON. Version 1 is RON alone.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{
    envelope::{self, CodeVersion, Payload},
    refusal::{MOST_LEVELS, MOST_TURNS, Refusal},
    route,
};
use crate::{
    formats::{
        Case, Problem,
        document::{PackIdentity, PackLabel},
        ron_level,
    },
    rules::Level,
};

pub(super) const LEVEL: u8 = 0;
pub(super) const PACK: u8 = 1;

pub(in crate::formats) struct Contents {
    pub pack: Option<PackLabel>,
    pub player: Option<String>,
    pub cases: Vec<Case>,
}

#[derive(Deserialize)]
struct PackOfVersion1 {
    title: String,
    author: Option<String>,
    levels: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct CodedPack {
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, deserialize_with = "if_well_formed", skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, deserialize_with = "if_well_formed", skip_serializing_if = "Option::is_none")]
    revision: Option<u32>,
    levels: Vec<CodedLevel>,
}

#[derive(Serialize, Deserialize)]
struct CodedLevel {
    ron: String,
    /// Each snake's route. They stand apart because RON would make a long game's code four times
    /// as long.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    routes: Vec<String>,
    #[serde(default, deserialize_with = "if_well_formed", skip_serializing_if = "Option::is_none")]
    player: Option<String>,
}

/// A code could hold anything under these names before they had a meaning, and must still open.
fn if_well_formed<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(deserializer)?.get()).ok())
}

impl CodedLevel {
    fn new(level: &Level) -> Self {
        let mut routes: Vec<_> =
            level.seats().map(|seat| route::write(level.route_of(seat))).collect();
        while routes.pop_if(|route| route.is_empty()).is_some() {}
        let ron = ron_level::write(&ending_as(level.without_routes(), level));
        Self { ron, routes, player: None }
    }

    fn of_version_1(ron: String) -> Self {
        Self { ron, routes: Vec::new(), player: None }
    }

    fn to_case(&self) -> Result<Case, Problem> {
        // The places are in a text that the user never sees.
        let unlocated = |problem| Problem { span: None, ..problem };
        let Case { mut level, warnings, .. } = ron_level::read(&self.ron).map_err(unlocated)?;
        if self.routes.len() > level.seats().len() {
            return Err(Refusal::Damaged.into());
        }
        if !self.routes.is_empty() {
            let routes: Option<Vec<_>> = self.routes.iter().map(|text| route::read(text)).collect();
            level = ending_as(level.with_routes(routes.ok_or(Refusal::Damaged)?), &level);
        }
        Ok(Case { level, warnings: warnings.into_iter().map(unlocated).collect(), span: 0..0 })
    }
}

/// Puts back the `ends` that a change of routes drops.
fn ending_as(level: Level, original: &Level) -> Level {
    match original.ends {
        Some(second) => level.ending_after(second),
        None => level,
    }
}

pub(super) fn write_level(level: &Level, player: Option<&str>) -> Result<String, Refusal> {
    let level = CodedLevel { player: player.map(str::to_owned), ..CodedLevel::new(level) };
    check_limits(std::slice::from_ref(&level))?;
    envelope::seal(LEVEL, &serde_json::to_vec(&level).expect("plain data serialises"))
}

pub(super) fn write_pack(label: PackLabel, levels: &[Level]) -> Result<String, Refusal> {
    let levels: Vec<_> = levels.iter().map(CodedLevel::new).collect();
    check_limits(&levels)?;
    let (id, revision) = label.identity.map(|identity| (identity.id, identity.revision)).unzip();
    let pack = CodedPack { title: label.title, author: label.author, id, revision, levels };
    envelope::seal(PACK, &serde_json::to_vec(&pack).expect("plain data serialises"))
}

/// Reads all of the first whole code in a text, or none of it. `None` if the text has no code.
pub(in crate::formats) fn read(text: &str) -> Option<Result<Contents, Problem>> {
    Some(envelope::open(text)?.map_err(Problem::from).and_then(read_payload))
}

fn read_payload(payload: Payload) -> Result<Contents, Problem> {
    let text = String::from_utf8(payload.bytes).map_err(|_| Refusal::Damaged);
    let (pack, levels) = match (payload.version, payload.kind) {
        (CodeVersion::One, LEVEL) => (None, vec![CodedLevel::of_version_1(text?)]),
        (CodeVersion::One, PACK) => {
            let PackOfVersion1 { title, author, levels } =
                ron::from_str(&text?).map_err(|_| Refusal::Damaged)?;
            let levels = levels.into_iter().take(MOST_LEVELS + 1).map(CodedLevel::of_version_1);
            (Some(PackLabel { title, author, identity: None }), levels.collect())
        }
        (CodeVersion::Two, LEVEL) => (None, vec![from_json(&text?)?]),
        (CodeVersion::Two, PACK) => {
            let CodedPack { title, author, id, revision, levels } = from_json(&text?)?;
            let identity = id.map(|id| PackIdentity { id, revision: revision.unwrap_or(0) });
            (Some(PackLabel { title, author, identity }), levels)
        }
        _ => return Err(Refusal::Newer.into()),
    };
    check_limits(&levels)?;
    let cases = levels.iter().map(CodedLevel::to_case).collect::<Result<_, _>>()?;
    let player = if pack.is_some() { None } else { levels[0].player.clone() };
    Ok(Contents { pack, player, cases })
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|_| Refusal::Damaged)
}

fn check_limits(levels: &[CodedLevel]) -> Result<(), Refusal> {
    if !(1..=MOST_LEVELS).contains(&levels.len()) {
        return Err(Refusal::PackSize);
    }
    let routes = levels.iter().flat_map(|level| &level.routes);
    if routes.map(|text| route::count_turns(text)).sum::<usize>() > MOST_TURNS {
        return Err(Refusal::TooManyTurns);
    }
    Ok(())
}
