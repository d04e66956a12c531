//! What is to be played. A request does not change once it is made.

use std::{any::Any, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{lineup::Lineup, takeover::Takeover};
use crate::{
    formats::{Document, Format, Report, Source},
    game::{run::Run, ui::Scenery},
    i18n::Message,
    rules::{Ending, Level, Link, Rating, Second, Turn, Win},
    store::plans::PlanKey,
};

#[derive(Resource, Clone)]
pub(crate) struct PlayRequest {
    /// The level as its player gets it.
    pub level: Arc<Level>,
    /// The level with its author's route, if that wins when it is replayed.
    pub solution: Option<Arc<Level>>,
    pub lineup: Lineup,
    pub scenery: Scenery,
    pub takeover: Option<Takeover>,
    pub plan_keeping: PlanKeeping,
    /// Whether the game is a round of a match, which counts itself in and is told from no one
    /// snake's side.
    pub is_round: bool,
    /// Whether a crash brings up the results card. If not, a mode has to say what happens.
    pub ends_at_crash: bool,
    pub warnings: Vec<Message>,
    pub record_to: Option<PathBuf>,
    /// How things stood, for a player who comes back from a replay.
    pub resumed: Option<Box<Resumed>>,
    pub modes: Vec<Arc<dyn PlayMode>>,
    pub file: Option<LevelOrigin>,
}

/// A play mode's state, which is a resource for as long as the mode is played. The mode's plugin
/// does its work only while that resource is there.
pub(crate) trait PlayMode: Any + Send + Sync {
    fn begin(&self, world: &mut World);

    /// The mode's state as it is now.
    fn current(&self, world: &World) -> Arc<dyn PlayMode>;

    fn end(&self, world: &mut World);
}

impl<M: Resource + Clone> PlayMode for M {
    fn begin(&self, world: &mut World) {
        world.insert_resource(self.clone());
    }

    fn current(&self, world: &World) -> Arc<dyn PlayMode> {
        Arc::new(world.resource::<M>().clone())
    }

    fn end(&self, world: &mut World) {
        world.remove_resource::<M>();
    }
}

/// Where a level's plan is stored.
#[derive(Clone)]
pub(crate) enum PlanKeeping {
    WithLevel,
    UnderName(String),
    /// For a level that can never be opened again.
    Nowhere,
}

/// Where a level was read, and what to do to it again after a reload.
#[derive(Clone)]
pub(crate) struct LevelOrigin {
    source: Arc<Source>,
    format: Format,
    number: usize,
    seed: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct Resumed {
    pub hints: RevealedHints,
    pub finished: Option<FinishedGame>,
}

#[derive(Resource, Clone)]
pub(crate) struct FinishedGame {
    pub ending: Ending,
    /// The level with the route that was played.
    pub recording: Arc<Level>,
    pub rating: Option<Rating>,
    pub is_new_best: bool,
}

impl FinishedGame {
    /// Whether the game was won, and within a plan's budget.
    pub fn is_solved(&self) -> bool {
        self.rating.is_some_and(|rating| rating.cost.is_some())
    }

    pub fn has_apples(&self) -> bool {
        self.rating.is_some_and(|rating| rating.apples > 0)
    }
}

/// What the player has asked to see of a level's hint and its solution.
#[derive(Resource, Clone, Default)]
pub(crate) struct RevealedHints {
    pub shows_words: bool,
    pub turn: Option<RevealedTurn>,
    /// The author's solution, or else one that the search has found.
    pub solution: Option<Arc<Level>>,
    pub has_searched: bool,
}

impl RevealedHints {
    /// Rivals may move otherwise in a new game than in the replay, so a route against them has to
    /// pass the search first.
    pub fn at_start(request: &PlayRequest) -> Self {
        let solution = request.solution.clone().filter(|level| level.rivals.is_empty());
        Self { solution, ..default() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RevealedTurn {
    /// The turn's place in the solution.
    pub index: usize,
    pub turn: Turn,
    /// Where the turn is made, and the heading that it leads to.
    pub link: Link,
}

impl PlayRequest {
    /// A game with no mode, which sets no record and leads nowhere.
    pub fn new(level: &Level) -> Self {
        let has_solution = !level.route.is_empty() && Win::by_replay(level).is_ok();
        Self {
            level: Arc::new(level.for_player()),
            solution: has_solution.then(|| Arc::new(level.clone())),
            lineup: Lineup::of_level(level),
            scenery: Scenery::default(),
            takeover: None,
            plan_keeping: PlanKeeping::WithLevel,
            is_round: false,
            ends_at_crash: true,
            warnings: Vec::new(),
            record_to: None,
            resumed: None,
            modes: Vec::new(),
            file: None,
        }
    }

    pub fn of_case(document: &Document, number: usize, seed: Option<u64>) -> Result<Self, Report> {
        let level = document.named_level(number)?;
        let level = seed.map(|seed| level.with_seed(seed)).unwrap_or(level);
        let (source, format) = (Arc::new(document.source.clone()), document.format);
        Ok(Self {
            file: Some(LevelOrigin { source, format, number, seed }),
            warnings: document.warnings(number),
            ..Self::new(&level)
        })
    }

    pub fn taking_over(run: &Run, second: Second, lineup: Option<Lineup>) -> Self {
        let lineup = lineup.unwrap_or_else(|| Lineup::of_level(&run.level));
        Self {
            takeover: Some(Takeover::new(run, second, &lineup)),
            lineup,
            ..Self::new(&run.level)
        }
    }

    pub fn with_mode(mut self, mode: impl PlayMode + 'static) -> Self {
        self.modes.push(Arc::new(mode));
        self
    }

    #[cfg(browser)]
    pub fn mode<M: PlayMode>(&self) -> Option<&M> {
        self.modes.iter().find_map(|mode| (&**mode as &dyn Any).downcast_ref())
    }

    /// The same request for the level as its file has it now.
    pub fn reloaded(&self, document: &Document) -> Result<Self, Report> {
        let (number, seed) = self.file.as_ref().map_or((1, None), |file| (file.number, file.seed));
        Ok(Self { modes: self.modes.clone(), ..Self::of_case(document, number, seed)? })
    }

    pub fn source(&self) -> Option<&Source> {
        self.file.as_ref().map(|file| &*file.source)
    }

    /// Whether the game is told as a contest, and not from the first snake's side.
    pub fn is_contest(&self) -> bool {
        self.is_round || self.lineup.iter().skip(1).any(|controller| controller.is_person())
    }

    pub fn plan_key(&self) -> PlanKey {
        if let PlanKeeping::UnderName(name) = &self.plan_keeping {
            return PlanKey::built_in(name.clone());
        }
        let key = PlanKey::own(&self.level, self.source());
        let is_from_code = self.file.as_ref().is_some_and(|file| file.format == Format::Code);
        if is_from_code { key.without_place() } else { key }
    }
}

/// The seed is short enough to type after `--seed`.
pub(crate) fn random_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}
