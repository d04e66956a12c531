//! A few numbers that tell one version of a level from another.

use serde::{Deserialize, Serialize};

use super::{records::fingerprint, stable_hash::stable_hash};
use crate::rules::{Level, Turn};

/// A received pack keeps these, so what goes into each hash can never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelDigest {
    pub name: String,
    pub par: Option<u32>,
    /// The hash that the level's record goes by.
    pub play: u64,
    /// The hash of its other words, its speed and its script.
    details: u64,
    /// The hash of its recording, if it has one.
    pub routes: Option<u64>,
}

impl LevelDigest {
    pub fn of(level: &Level) -> Self {
        let pairs =
            |turns: &[Turn]| Vec::from_iter(turns.iter().map(|turn| (turn.after, turn.side)));
        let translations =
            level.translations.iter().map(|(code, words)| (code, &words.name, &words.hint));
        let details = (
            (&level.author, &level.hint, Vec::from_iter(translations)),
            (level.tick.as_millis() as u64, level.control, pairs(&level.turns)),
        );
        let routes = Vec::from_iter(level.seats().map(|seat| pairs(level.route_of(seat))));
        Self {
            name: level.name.clone(),
            par: level.par,
            play: fingerprint(level),
            details: stable_hash(&details),
            routes: level.has_route().then(|| stable_hash(&(routes, level.ends))),
        }
    }

    /// All but the recording, since one version of a level is sent with its solution or without.
    pub fn version(&self) -> (&str, Option<u32>, u64, u64) {
        (&self.name, self.par, self.play, self.details)
    }

    /// Whether someone who has this level would gain nothing from the other.
    pub fn covers(&self, other: &Self) -> bool {
        self.version() == other.version() && (other.routes.is_none() || self.routes == other.routes)
    }
}
