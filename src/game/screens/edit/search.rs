//! Searches the level for a winning route in the background after each edit.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::EditScreen;
use crate::{
    ai::search::{self, SearchBudget, Winnability},
    formats::search_result,
    game::{Run, redraw::WindowWaker, view::RouteLine},
    i18n::Message,
    rules::{Level, Second},
};

const BUDGET: SearchBudget =
    SearchBudget { time: Duration::from_secs(5), memory: 256 << 20, is_thorough: false };
/// A stroke of the brush is many edits, and only its last is worth a search.
const START_DELAY: Duration = Duration::from_millis(120);

pub(super) struct SearchResult {
    /// `None` for a level with no goal.
    pub winnability: Option<Winnability>,
    pub words: Option<Message>,
    pub warnings: Vec<Message>,
    /// The winning route, played out.
    pub run: Option<Run>,
    pub line: Option<Arc<RouteLine>>,
}

type Inbox = Mutex<Option<SearchResult>>;

/// Dropping it stops its search.
#[derive(Default)]
pub(super) struct BackgroundSearch {
    inbox: Arc<Inbox>,
    pub result: Option<SearchResult>,
}

impl BackgroundSearch {
    pub fn start(level: Arc<Level>, waker: WindowWaker) -> Self {
        let search = Self::default();
        let inbox = Arc::downgrade(&search.inbox);
        thread::spawn(move || search_level(&level, &inbox, &waker));
        search
    }

    pub fn run(&self) -> Option<&Run> {
        self.result.as_ref()?.run.as_ref()
    }
}

/// A stored route gives an answer at once. The search then goes on, to prove or to better it.
fn search_level(level: &Level, inbox: &Weak<Inbox>, waker: &WindowWaker) {
    /// A search that is no longer wanted holds its memory until it has noticed.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    thread::sleep(START_DELAY);
    let is_wanted = || inbox.strong_count() > 0;
    let _turn = is_wanted().then(|| ONE_AT_A_TIME.lock());
    for is_thorough in [false, true] {
        if !is_wanted() {
            return;
        }
        let budget = SearchBudget { is_thorough, ..budget_for(level) };
        let winnability = search::check_level(level, budget, &mut |_| is_wanted());
        let Some(inbox) = inbox.upgrade() else { return };
        let is_open = matches!(&winnability, Some(Winnability::Winnable(win)) if !win.is_best);
        let result = SearchResult::new(level, winnability);
        *inbox.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        waker.wake();
        if !is_open || level.route.is_empty() {
            return;
        }
    }
}

fn budget_for(level: &Level) -> SearchBudget {
    /// The window needs much of the memory itself for so many apples and turns.
    const LARGE_LEVEL: usize = 100_000;
    let respawning = level.respawn.map_or(0, |respawn| respawn.apples as usize);
    let items = level.apples.len() + respawning + level.turns.len() + level.route.len();
    if items < LARGE_LEVEL { BUDGET } else { SearchBudget { memory: BUDGET.memory / 8, ..BUDGET } }
}

impl SearchResult {
    fn new(level: &Level, winnability: Option<Winnability>) -> Self {
        let run = match &winnability {
            Some(Winnability::Winnable(win)) => Run::new(win.recording(&level.for_player())).ok(),
            _ => None,
        };
        let line = |run: &Run| RouteLine::new(&level.board, run.timeline.head_path(Second::MAX));
        Self {
            words: winnability.as_ref().map(|it| search_result::describe(it, level)),
            warnings: search_result::warnings(level, winnability.as_ref()),
            line: run.as_ref().map(line).map(Arc::new),
            winnability,
            run,
        }
    }
}

pub(super) fn collect(mut screen: ResMut<EditScreen>) {
    let latest = screen.search.inbox.lock().unwrap_or_else(PoisonError::into_inner).take();
    if latest.is_some() {
        screen.search.result = latest;
    }
}
