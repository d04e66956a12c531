//! Judges the level in the background after each edit.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Bench;
use crate::{
    formats::verdict,
    game::{Run, rest::Wakefulness},
    i18n::Message as Words,
    rules::{
        Level, Link, Second,
        search::{self, Budget, Verdict},
    },
};

const BUDGET: Budget =
    Budget { time: Duration::from_secs(5), memory: 256 << 20, is_thorough: false };
/// A stroke of the brush is many edits, and only its last is worth a search.
const HESITATION: Duration = Duration::from_millis(120);

pub(super) struct Finding {
    pub verdict: Verdict,
    pub words: Words,
    pub staleness: Option<Words>,
    /// The winning route, played out.
    pub run: Option<Run>,
}

/// Dropping it stops its search.
#[derive(Default)]
pub(super) struct Prover {
    /// The thread sees from its count whether anyone still wants the answer.
    pending: Option<Arc<Mutex<Receiver<Finding>>>>,
    pub finding: Option<Finding>,
}

impl Prover {
    pub fn start(level: Arc<Level>) -> Self {
        if level.goal.is_none() {
            return Self::default();
        }
        let (sender, receiver) = mpsc::channel();
        let pending = Arc::new(Mutex::new(receiver));
        let interest = Arc::downgrade(&pending);
        thread::spawn(move || {
            thread::sleep(HESITATION);
            let is_wanted = || interest.strong_count() > 0;
            let verdict =
                is_wanted().then(|| search::judge(&level, BUDGET, &mut |_| is_wanted()))??;
            let run = match &verdict {
                Verdict::Winnable(win) => {
                    Run::new(level.for_player().with_route(win.route.clone())).ok()
                }
                _ => None,
            };
            sender
                .send(Finding {
                    words: verdict::describe(&verdict, &level),
                    staleness: verdict::staleness(&level),
                    verdict,
                    run,
                })
                .ok()
        });
        Self { pending: Some(pending), finding: None }
    }

    pub fn is_searching(&self) -> bool {
        self.pending.is_some()
    }

    pub fn run(&self) -> Option<&Run> {
        self.finding.as_ref()?.run.as_ref()
    }

    /// The winning route's cells, from the start.
    pub fn path(&self) -> Option<&[Link]> {
        self.run().map(|run| run.timeline.head_path(Second::MAX))
    }
}

pub(super) fn collect(mut bench: ResMut<Bench>, mut wakefulness: ResMut<Wakefulness>) {
    match bench.prover.pending.as_ref().and_then(|pending| Some(pending.lock().ok()?.try_recv())) {
        None => {}
        Some(Err(TryRecvError::Empty)) => wakefulness.wake_at(Instant::now() + HESITATION),
        Some(finding) => {
            bench.prover = Prover { pending: None, finding: finding.ok() };
            wakefulness.stay_awake();
        }
    }
}
