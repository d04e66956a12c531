//! Whether the user's levels can be won. Whatever shows a verdict asks for it in each frame, and it
//! is worked out in the background for as long as it is asked for.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    game::{
        platform::{Job, Jobs},
        redraw::RedrawRequests,
        ui::Notices,
    },
    rules::Level,
    store::{LevelDigest, records::Record},
    work::{CheckLevels, LevelVerdict, SentLevel},
};

/// The most levels that one job is given, since each is copied to a browser's worker.
const BATCH: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdicts>().add_systems(Last, check_wanted);
}

/// How a level plays and its route, which are all that its verdict depends on.
type VerdictKey = (u64, Option<u64>);

/// A level, with the best evidence that it can be won.
#[derive(Clone)]
pub(crate) struct LevelToCheck {
    level: Arc<Level>,
    key: VerdictKey,
}

impl LevelToCheck {
    pub fn new(level: Arc<Level>) -> Self {
        let LevelDigest { play, routes, .. } = LevelDigest::of(&level);
        Self { level, key: (play, routes) }
    }

    /// The user's own win proves a level as well as a stored route does.
    pub fn with_record(level: Arc<Level>, record: Option<&Record>) -> Self {
        let win = record.filter(|record| record.rating.cost.is_some());
        Self::new(win.map_or(level, |win| win.recording.clone()))
    }
}

#[derive(Resource, Default)]
pub(crate) struct Verdicts {
    known: HashMap<VerdictKey, LevelVerdict>,
    /// What was asked for in this frame and is not known, the most urgent first.
    wanted: Vec<LevelToCheck>,
    checking: Option<Checking>,
}

struct Checking {
    keys: Vec<VerdictKey>,
    job: Job<(), Vec<Option<LevelVerdict>>>,
}

impl Verdicts {
    /// Gives `None` until the verdict is known.
    pub fn of(&mut self, subject: &LevelToCheck) -> Option<LevelVerdict> {
        let known = self.known.get(&subject.key).copied();
        let verdict = LevelVerdict::without_search(&subject.level).or(known);
        if verdict.is_none() && self.wanted.len() < BATCH {
            self.wanted.push(subject.clone());
        }
        verdict
    }
}

fn check_wanted(
    mut verdicts: ResMut<Verdicts>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
    mut redraws: ResMut<RedrawRequests>,
) {
    let Verdicts { known, wanted, checking } = &mut *verdicts;
    if let Some(Checking { keys, job }) = checking {
        let ended = job.take_result();
        for (key, verdict) in keys.iter().zip(job.take_progress().unwrap_or_default()) {
            known.extend(verdict.map(|verdict| (*key, verdict)));
            redraws.request_now();
        }
        if let Some(Err(report)) = ended {
            notices.toast(report.message);
            for key in keys {
                known.entry(*key).or_insert(LevelVerdict::Unproven);
            }
            redraws.request_now();
        }
    }
    wanted.retain(|subject| !known.contains_key(&subject.key));
    checking
        .take_if(|checking| wanted.first().is_none_or(|first| !checking.keys.contains(&first.key)));
    if checking.is_none() && !wanted.is_empty() {
        let (keys, levels) =
            wanted.iter().map(|subject| (subject.key, SentLevel(subject.level.clone()))).unzip();
        *checking = Some(Checking { keys, job: jobs.compute(CheckLevels(levels)) });
    }
    wanted.clear();
}
