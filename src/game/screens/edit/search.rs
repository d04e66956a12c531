//! Searches the level for a winning route in the background after each edit.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::EditScreen;
use crate::{
    ai::search::{self, SearchBudget, Winnability},
    formats::search_result,
    game::{Run, redraw::RedrawRequests},
    i18n::Message,
    rules::{Level, Link, Second},
};

const BUDGET: SearchBudget =
    SearchBudget { time: Duration::from_secs(5), memory: 256 << 20, is_thorough: false };
/// A stroke of the brush is many edits, and only its last is worth a search.
const START_DELAY: Duration = Duration::from_millis(120);

pub(super) struct SearchResult {
    pub winnability: Winnability,
    pub words: Message,
    pub staleness: Option<Message>,
    /// The winning route, played out.
    pub run: Option<Run>,
}

/// Dropping it stops its search.
#[derive(Default)]
pub(super) struct BackgroundSearch {
    /// The thread sees from its count whether anyone still wants the answer.
    pending: Option<Arc<Mutex<Receiver<SearchResult>>>>,
    pub result: Option<SearchResult>,
}

impl BackgroundSearch {
    pub fn start(level: Arc<Level>) -> Self {
        if level.goal.is_none() {
            return Self::default();
        }
        let (sender, receiver) = mpsc::channel();
        let pending = Arc::new(Mutex::new(receiver));
        let interest = Arc::downgrade(&pending);
        thread::spawn(move || {
            thread::sleep(START_DELAY);
            let is_wanted = || interest.strong_count() > 0;
            let winnability = is_wanted()
                .then(|| search::check_level(&level, BUDGET, &mut |_| is_wanted()))??;
            let run = match &winnability {
                Winnability::Winnable(win) => {
                    Run::new(level.for_player().with_route(win.route.clone())).ok()
                }
                _ => None,
            };
            sender
                .send(SearchResult {
                    words: search_result::describe(&winnability, &level),
                    staleness: search_result::describe_stale_route(&level),
                    winnability,
                    run,
                })
                .ok()
        });
        Self { pending: Some(pending), result: None }
    }

    pub fn is_searching(&self) -> bool {
        self.pending.is_some()
    }

    pub fn run(&self) -> Option<&Run> {
        self.result.as_ref()?.run.as_ref()
    }

    /// The winning route's cells, from the start.
    pub fn path(&self) -> Option<&[Link]> {
        self.run().map(|run| run.timeline.head_path(Second::MAX))
    }
}

pub(super) fn collect(mut screen: ResMut<EditScreen>, mut redraws: ResMut<RedrawRequests>) {
    match screen.search.pending.as_ref().and_then(|pending| Some(pending.lock().ok()?.try_recv())) {
        None => {}
        Some(Err(TryRecvError::Empty)) => redraws.request_at(Instant::now() + START_DELAY),
        Some(result) => {
            screen.search = BackgroundSearch { pending: None, result: result.ok() };
            redraws.request_now();
        }
    }
}
