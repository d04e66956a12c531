//! A level: an unchecked [`Setup`], and the checked [`Level`] that the engines run.

use std::{collections::BTreeMap, ops::Deref, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Ending, Goal, Grid, Heading, Link, MAX_SECONDS, Respawn, Second, Side, Turn, turn,
};

/// Where the head starts. The rest of the body lies straight behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub cell: Cell,
    pub heading: Heading,
    pub length: u32,
}

impl Default for Start {
    fn default() -> Self {
        Self { cell: Cell::new(1, 1), heading: Heading::Right, length: 1 }
    }
}

impl Start {
    pub fn head(self) -> Link {
        Link { cell: self.cell, heading: self.heading }
    }

    /// The body from tail to head.
    pub fn body(self) -> Vec<Link> {
        let mut body: Vec<_> =
            self.cells().map(|cell| Link { cell, heading: self.heading }).collect();
        body.reverse();
        body
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self.cell), move |cell| {
            Some(cell.neighbour(self.heading.opposite()))
        })
        .take(self.length as usize)
    }

    pub fn covers(self, cell: Cell) -> bool {
        let (down, right) = self.heading.offset();
        let rows = i64::from(self.cell.row) - i64::from(cell.row);
        let columns = i64::from(self.cell.column) - i64::from(cell.column);
        let behind = rows * i64::from(down) + columns * i64::from(right);
        behind == rows.abs() + columns.abs() && behind < i64::from(self.length)
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub name: String,
    pub board: Board,
    pub start: Start,
    /// In the author's order. A cell that is listed twice holds one apple.
    pub apples: Vec<Cell>,
    pub respawn: Option<Respawn>,
    pub turns: Vec<Turn>,
    pub route: Vec<Turn>,
    /// The move after which the player left the game that `route` records.
    pub ends: Option<Second>,
    pub control: Control,
    pub goal: Option<Goal>,
    /// How long a second lasts in live play.
    pub tick: Duration,
    /// The cost of a good win: turns in a plan, otherwise moves.
    pub par: Option<u32>,
    /// Offered after a failure.
    pub hint: Option<String>,
    /// By language code.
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
            board,
            start: Start::default(),
            apples: Vec::new(),
            respawn: None,
            turns: Vec::new(),
            route: Vec::new(),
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

    /// A blank hint is none.
    pub fn hint_in(&self, language: &str) -> Option<&str> {
        let translated = self.translations.get(language).and_then(|words| words.hint.as_deref());
        [translated, self.hint.as_deref()].into_iter().flatten().find(|it| !it.trim().is_empty())
    }

    /// The scheduled turn that follows this second.
    pub fn scheduled_turn(&self, after: Second) -> Option<Side> {
        let index = self.turns.binary_search_by_key(&after, |turn| turn.after).ok()?;
        Some(self.turns[index].side)
    }

    pub fn is_scheduled(&self, after: Second) -> bool {
        self.scheduled_turn(after).is_some()
    }

    /// What ends the game after a move that the snake survived. A win comes before leaving.
    #[inline(always)]
    pub fn ending_at(&self, second: Second, has_won: bool) -> Option<Ending> {
        if has_won {
            Some(Ending::Won)
        } else {
            (self.ends == Some(second)).then_some(Ending::Left)
        }
    }

    fn check_start(&self) -> Result<(), Fault> {
        match self.start.cells().find(|&cell| !self.board.tile(cell).can_hold_start()) {
            Some(cell) if cell == self.start.cell => Err(Fault::StartNotOnFloor(cell)),
            Some(cell) => Err(Fault::BodyDoesNotFit(cell)),
            None if self.start.length == 0 => Err(Fault::NoLength),
            None => Ok(()),
        }
    }

    fn check_apples(&self) -> Result<(), Fault> {
        for (index, &cell) in self.apples.iter().enumerate() {
            if let Some(fault) = self.board.tile(cell).apple_fault(index, cell) {
                return Err(fault);
            }
            if self.start.covers(cell) {
                return Err(Fault::AppleOnSnake { index, cell });
            }
        }
        match self.respawn {
            Some(Respawn { apples: 0, .. }) => Err(Fault::NothingToRespawn),
            _ => Ok(()),
        }
    }

    fn check_goal(&self) -> Result<(), Fault> {
        let uncovered_floor = self.board.uncovered_floor(self.start.length, |_| false);
        match self.goal {
            Some(Goal::EatAll) if self.respawn.is_some() => Err(Fault::EatAllWithRespawn),
            Some(Goal::EatAll) if self.apples.is_empty() => Err(Fault::GoalMetAtStart),
            Some(Goal::Length(length)) if length <= self.start.length => Err(Fault::GoalMetAtStart),
            Some(Goal::Survive(0)) => Err(Fault::GoalMetAtStart),
            Some(Goal::Survive(seconds)) if seconds > MAX_SECONDS => Err(Fault::GoalPastLimit),
            Some(Goal::Fill) if uncovered_floor == 0 => Err(Fault::GoalMetAtStart),
            _ => Ok(()),
        }
    }

    fn check_ends(&self) -> Result<(), Fault> {
        match self.ends {
            Some(0) => Err(Fault::EndsAtStart),
            Some(second) if second > MAX_SECONDS => Err(Fault::EndsPastLimit),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnList {
    Scheduled,
    Route,
}

/// Why a [`Setup`] is no level. An `index` counts from 0 in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    StartNotOnFloor(Cell),
    BodyDoesNotFit(Cell),
    NoLength,
    AppleOnSnake { index: usize, cell: Cell },
    AppleInWall { index: usize, cell: Cell },
    AppleOnPortal { index: usize, cell: Cell },
    NothingToRespawn,
    TurnNotLater { list: TurnList, index: usize, turn: Turn, previous: Turn },
    EatAllWithRespawn,
    GoalMetAtStart,
    GoalPastLimit,
    EndsAtStart,
    EndsPastLimit,
    TickOutOfRange,
}

/// A setup that passed every check, so that later code never checks again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level(Setup);

impl Deref for Level {
    type Target = Setup;

    #[inline]
    fn deref(&self) -> &Setup {
        &self.0
    }
}

impl Level {
    pub fn new(setup: Setup) -> Result<Self, Fault> {
        setup.check_start()?;
        setup.check_apples()?;
        check_order(TurnList::Scheduled, &setup.turns)?;
        check_order(TurnList::Route, &setup.route)?;
        setup.check_goal()?;
        setup.check_ends()?;
        if !(Setup::MIN_TICK..=Setup::MAX_TICK).contains(&setup.tick) {
            return Err(Fault::TickOutOfRange);
        }
        Ok(Self(setup))
    }

    /// Every turn of the run: the scheduled ones and the route.
    pub fn all_turns(&self) -> Vec<Turn> {
        turn::merge(&self.turns, &self.route)
    }

    /// The cells that hold an apple at the start, sorted.
    pub fn distinct_apples(&self) -> Vec<Cell> {
        let mut apples = self.apples.clone();
        apples.sort_unstable();
        apples.dedup();
        apples
    }

    /// From this second on, what a move does no longer depends on when it is made.
    pub(super) fn last_timed_second(&self) -> Second {
        match self.goal {
            _ if self.ends.is_some() => Second::MAX,
            Some(Goal::Survive(_)) => Second::MAX,
            Some(Goal::EatAll | Goal::Length(_) | Goal::Fill) | None => {
                self.turns.last().map_or(0, |turn| turn.after.saturating_add(1))
            }
        }
    }

    /// The level as a player gets it: with no recording, and without the turns of a script.
    pub fn for_player(&self) -> Self {
        let mut setup = Setup { route: Vec::new(), ends: None, ..self.0.clone() };
        if setup.control == Control::Scripted {
            setup.control = Control::Live;
            setup.turns.clear();
        }
        Self(setup)
    }

    /// This level with the turns of a game that was played on it, which are in order.
    pub fn with_route(&self, route: Vec<Turn>) -> Self {
        debug_assert_eq!(check_order(TurnList::Route, &route), Ok(()));
        Self(Setup { route, ends: None, ..self.0.clone() })
    }

    /// This recording, left after a move. The move is held to the range that `ends` allows.
    pub fn ending_after(&self, second: Second) -> Self {
        Self(Setup { ends: Some(second.clamp(1, MAX_SECONDS)), ..self.0.clone() })
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self(Setup {
            respawn: self.respawn.map(|respawn| Respawn { seed, ..respawn }),
            ..self.0.clone()
        })
    }

    pub fn with_name(self, name: String) -> Self {
        Self(Setup { name, ..self.0 })
    }

    /// Whether the same turns make the same game on both levels. Words, the par and the recording
    /// do not count, and neither does the tick, because a game is measured in moves.
    pub fn plays_like(&self, other: &Self) -> bool {
        // Spelled out, so that a new field cannot be forgotten here.
        let Setup {
            board,
            start,
            apples: _,
            respawn,
            turns,
            control,
            goal,
            name: _,
            route: _,
            ends: _,
            tick: _,
            par: _,
            hint: _,
            translations: _,
        } = &self.0;
        (start, respawn, turns, control, goal)
            == (&other.start, &other.respawn, &other.turns, &other.control, &other.goal)
            && board.plays_like(&other.board)
            && self.distinct_apples() == other.distinct_apples()
    }

    /// Whether eating every apple leaves a player with nothing to do but crash.
    pub fn lacks_goal(&self) -> bool {
        self.goal.is_none()
            && self.control != Control::Scripted
            && self.respawn.is_none()
            && !self.apples.is_empty()
    }

    /// The index of the first apple whose cell was listed before.
    pub fn first_repeated_apple(&self) -> Option<usize> {
        // A grid would cost a short list on a large board more than comparing all pairs does.
        if self.apples.len() <= 100 {
            return (1..self.apples.len())
                .find(|&index| self.apples[..index].contains(&self.apples[index]));
        }
        let mut seen = Grid::filled(self.board.size(), false);
        for (index, &apple) in self.apples.iter().enumerate() {
            if seen[apple] {
                return Some(index);
            }
            seen[apple] = true;
        }
        None
    }
}

fn check_order(list: TurnList, turns: &[Turn]) -> Result<(), Fault> {
    match (1..turns.len()).find(|&index| turns[index].after <= turns[index - 1].after) {
        Some(index) => {
            Err(Fault::TurnNotLater { list, index, turn: turns[index], previous: turns[index - 1] })
        }
        None => Ok(()),
    }
}
