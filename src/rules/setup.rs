//! All that a level says, before it is checked.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Board, BoardChanges, Cell, Course, Ending, Goal, GoalProgress, Link, PendingTurns, Respawn,
    RisingWalls, Rival, RivalControl, Seat, Second, Side, SnakeMove, Start, Terrain, Turn, goal,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Control {
    #[default]
    Live,
    Plan {
        turns: u32,
    },
    Scripted,
}

impl Control {
    /// How many turns the player may spend, if this is a plan.
    pub fn turn_budget(self) -> Option<u32> {
        match self {
            Self::Plan { turns } => Some(turns),
            Self::Live | Self::Scripted => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub name: String,
    pub author: Option<String>,
    pub board: Board,
    pub start: Start,
    /// The apples, in the author's order. A cell that is listed twice holds one apple.
    pub apples: Vec<Cell>,
    pub respawn: Option<Respawn>,
    pub rising_walls: Option<RisingWalls>,
    pub turns: Vec<Turn>,
    pub route: Vec<Turn>,
    /// The other snakes. `start`, `turns` and `route` above are the first snake's.
    pub rivals: Vec<Rival>,
    /// The move after which the player left the game that `route` records.
    pub ends: Option<Second>,
    pub control: Control,
    pub goal: Option<Goal>,
    /// How long a second lasts in live play.
    pub tick: Duration,
    /// The cost of a good win: turns in a plan, otherwise moves.
    pub par: Option<u32>,
    /// A sentence for a player who asks for help.
    pub hint: Option<String>,
    /// The name and the hint in other languages, by language code.
    pub translations: BTreeMap<String, Translation>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Translation {
    pub name: Option<String>,
    pub hint: Option<String>,
}

impl Setup {
    pub const DEFAULT_TICK: Duration = Duration::from_millis(135);
    pub const MIN_TICK: Duration = Duration::from_millis(10);
    pub const MAX_TICK: Duration = Duration::from_secs(10);

    pub fn new(name: String, board: Board) -> Self {
        Self {
            name,
            author: None,
            board,
            start: Start::default(),
            apples: Vec::new(),
            respawn: None,
            rising_walls: None,
            turns: Vec::new(),
            route: Vec::new(),
            rivals: Vec::new(),
            ends: None,
            control: Control::Live,
            goal: None,
            tick: Self::DEFAULT_TICK,
            par: None,
            hint: None,
            translations: BTreeMap::new(),
        }
    }

    pub fn name_in(&self, language: &str) -> &str {
        self.translations.get(language).and_then(|words| words.name.as_ref()).unwrap_or(&self.name)
    }

    /// The hint in this language, or else the level's own. A blank hint counts as none.
    pub fn hint_in(&self, language: &str) -> Option<&str> {
        let translated = self.translations.get(language).and_then(|words| words.hint.as_deref());
        [translated, self.hint.as_deref()]
            .into_iter()
            .flatten()
            .find(|hint| !hint.trim().is_empty())
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        (0..1 + self.rivals.len()).map(Seat::new)
    }

    /// The rival in this seat, or `None` for the first snake.
    #[inline]
    pub fn rival(&self, seat: Seat) -> Option<&Rival> {
        Some(&self.rivals[seat.rival_index()?])
    }

    pub fn start_of(&self, seat: Seat) -> Start {
        self.rival(seat).map_or(self.start, |rival| rival.start)
    }

    /// A snake's scheduled turns.
    #[inline]
    pub fn turns_of(&self, seat: Seat) -> &[Turn] {
        self.rival(seat).map_or(&self.turns, |rival| &rival.turns)
    }

    pub fn route_of(&self, seat: Seat) -> &[Turn] {
        self.rival(seat).map_or(&self.route, |rival| &rival.route)
    }

    /// Whether the level holds a game: any snake's route, or the move after which it was left.
    pub fn has_route(&self) -> bool {
        self.ends.is_some() || self.seats().any(|seat| !self.route_of(seat).is_empty())
    }

    /// A snake's scheduled turns and its route, before the first move.
    pub fn pending_turns(&self, seat: Seat) -> PendingTurns {
        PendingTurns::new(self.turns_of(seat), self.route_of(seat))
    }

    /// Whether there is more to a move than the map's floor, walls and portals.
    #[inline]
    pub fn has_active_board(&self) -> bool {
        self.board.has_elements() || self.rising_walls.is_some()
    }

    /// How many apples were eaten by snakes of this length together, crashed ones included.
    pub fn meals(&self, total_length: u32) -> u32 {
        total_length - self.seats().map(|seat| self.start_of(seat).length).sum::<u32>()
    }

    /// Whether a computer or another person steers a rival, so that its moves are not known ahead.
    pub fn has_steered_rival(&self) -> bool {
        self.rivals.iter().any(|rival| rival.control != RivalControl::Scripted)
    }

    #[inline]
    pub fn terrain<'a>(&'a self, changes: &'a BoardChanges, apples_left: usize) -> Terrain<'a> {
        let is_exit_open = apples_left == 0 && matches!(self.goal, Some(Goal::Exit));
        Terrain { board: &self.board, changes, is_exit_open }
    }

    /// The scheduled turn that follows this second. On an arrow it does nothing.
    #[inline]
    pub fn scheduled_turn(&self, seat: Seat, after: Second) -> Option<Side> {
        let turns = self.turns_of(seat);
        Some(turns[turns.binary_search_by_key(&after, |turn| turn.after).ok()?].side)
    }

    /// What steers a head in the move after this second, if its player wants this `turn`.
    #[inline]
    pub fn course(&self, seat: Seat, after: Second, head: Link, turn: Option<Side>) -> Course {
        Course::decide(self.board.arrow_at(head.cell), self.scheduled_turn(seat, after), || turn)
    }

    /// Where that move lands.
    #[inline]
    pub fn next_head(&self, seat: Seat, after: Second, head: Link, turn: Option<Side>) -> Link {
        self.board.follow(head, self.course(seat, after, head, turn))
    }

    /// Whether the first snake has a scheduled turn after this second.
    pub fn is_scheduled(&self, after: Second) -> bool {
        self.scheduled_turn(Seat::FIRST, after).is_some()
    }

    /// What ends the game after these moves, if anything does. `progress` is asked only if the
    /// first snake survived them.
    #[inline(always)]
    pub fn ending_after_moves(
        &self,
        second: Second,
        moves: &[SnakeMove],
        progress: impl FnOnce() -> GoalProgress,
    ) -> Option<Ending> {
        let decided = match (self.goal, moves[0].crash) {
            (Some(Goal::Outlast(last)), _) => goal::outlast_ending(moves, second >= last),
            (_, Some(cause)) => Some(Ending::Crashed(cause)),
            (Some(goal), None) => goal.is_met(progress()).then_some(Ending::Won),
            (None, None) => None,
        };
        // A crash or a win comes before leaving in the same second.
        decided.or((self.ends == Some(second)).then_some(Ending::Left))
    }
}
