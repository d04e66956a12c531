//! Searches the level for a winning route in the background after each edit.

use std::sync::Arc;

use crate::{
    ai::search::{BestRoutes, Winnability},
    formats::Report,
    game::{
        Run,
        platform::{Job, JobLink, Jobs, Work},
        view::RouteLine,
    },
    i18n::{Message, verdict},
    rules::{Cell, Control, Level, Outcome, Second, Tile, Timeline},
    work::{Finding, ProveLevel, SentLevel},
};

#[derive(Clone)]
pub(super) struct SearchResult {
    /// A level with no goal has none.
    pub winnability: Option<Winnability>,
    pub words: Option<Message>,
    pub warnings: Vec<Message>,
    /// How a script with no goal ends, which is all that there is to say of a judge input.
    pub answer: Option<Outcome>,
    pub best_routes: BestRoutes,
    pub unused: Vec<(Cell, Tile)>,
    /// The winning route or the script, played out.
    pub run: Option<Run>,
    pub line: Option<Arc<RouteLine>>,
}

/// Dropping this stops its search.
#[derive(Default)]
pub(super) struct BackgroundSearch {
    proving: Option<(Arc<Level>, Job<(), Finding>)>,
    explaining: Option<Job<SearchResult>>,
    pub result: Option<SearchResult>,
}

impl BackgroundSearch {
    pub fn start(level: Arc<Level>, jobs: &Jobs) -> Self {
        let job = jobs.compute(ProveLevel(SentLevel(level.clone())));
        Self { proving: Some((level, job)), ..Self::default() }
    }

    pub fn collect(&mut self, jobs: &Jobs) -> Result<(), Report> {
        let Some((level, job)) = &mut self.proving else { return Ok(()) };
        let ended = job.take_result();
        if let Some(finding) = job.take_progress() {
            self.explaining = Some(jobs.start(Explain(level.clone(), finding)));
        }
        if let Some(result) = self.explaining.as_mut().and_then(Job::take_result) {
            self.result = Some(result?);
        }
        ended.unwrap_or(Ok(()))
    }

    pub fn run(&self) -> Option<&Run> {
        self.result.as_ref()?.run.as_ref()
    }

    pub fn winning_run(&self) -> Option<&Run> {
        self.result.as_ref().filter(|result| result.answer.is_none())?.run.as_ref()
    }
}

/// Plays out what the search has found, and puts it into words.
struct Explain(Arc<Level>, Finding);

impl Work for Explain {
    type Output = SearchResult;
    type Progress = ();

    fn run(self, _: &JobLink<()>) -> Result<SearchResult, Report> {
        Ok(SearchResult::new(&self.0, self.1))
    }
}

impl SearchResult {
    fn new(level: &Level, Finding { winnability, best_routes }: Finding) -> Self {
        let run = match &winnability {
            Some(Winnability::Winnable(win)) => Run::new(win.recording(&level.for_player())).ok(),
            None if level.control == Control::Scripted => {
                let (timeline, cut_off) = Timeline::until_loop(level);
                let level = cut_off.map_or(level.clone(), |second| level.ending_after(second));
                Some(Run { level: Arc::new(level), timeline: Arc::new(timeline) })
            }
            _ => None,
        };
        let (won, script) =
            if winnability.is_some() { (run.as_ref(), None) } else { (None, run.as_ref()) };
        let line = |run: &Run| RouteLine::new(&level.board, run.timeline.head_path(Second::MAX));
        Self {
            words: winnability.as_ref().map(|found| verdict::describe(found, level)),
            warnings: verdict::warnings(level, winnability.as_ref()),
            line: run.as_ref().map(line).map(Arc::new),
            answer: script.map(|run| run.timeline.outcome()),
            best_routes,
            unused: won.map_or(Vec::new(), Run::unused_elements),
            winnability,
            run,
        }
    }
}
