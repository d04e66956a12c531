//! The checked level that the engines run.

use std::ops::Deref;

use super::{
    Cell, Control, Fault, Goal, Grid, MAX_SECONDS, Respawn, RisingWalls, Rival, Seat, Second,
    Setup, Turn,
};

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
        setup.check()?;
        Ok(Self(setup))
    }

    /// Every turn of the first snake's run: the scheduled ones and the route. An arrow can drop or
    /// delay one, which only a [`Timeline`](super::Timeline) shows.
    pub fn all_turns(&self) -> Vec<Turn> {
        self.pending_turns(Seat::FIRST).into_turns(0)
    }

    /// The cells that hold an apple at the start, sorted.
    pub fn distinct_apples(&self) -> Vec<Cell> {
        let mut apples = self.apples.clone();
        apples.sort_unstable();
        apples.dedup();
        apples
    }

    /// The second from which what a move does no longer depends on when it is made.
    pub(super) fn last_timed_second(&self) -> Second {
        if self.ends.is_some() || self.goal.and_then(Goal::last_second).is_some() {
            return Second::MAX;
        }
        let last_turns = self.seats().filter_map(|seat| self.turns_of(seat).last());
        last_turns.map(|turn| turn.after.saturating_add(1)).max().unwrap_or(0)
    }

    /// The level as a player gets it: with no recording, and without the turns of a script.
    pub fn for_player(&self) -> Self {
        let Self(mut setup) = self.without_routes();
        if setup.control == Control::Scripted {
            setup.control = Control::Live;
            setup.turns.clear();
        }
        Self(setup)
    }

    /// This level with the first snake's turns of a game that was played on it, which are in order.
    pub fn with_route(&self, route: Vec<Turn>) -> Self {
        self.with_routes([route])
    }

    pub fn without_routes(&self) -> Self {
        self.with_routes(self.seats().map(|_| Vec::new()))
    }

    /// This level with new routes, by seat. Snakes past the last of them keep theirs.
    pub fn with_routes(&self, routes: impl IntoIterator<Item = Vec<Turn>>) -> Self {
        let mut setup = Setup { ends: None, ..self.0.clone() };
        let rivals = setup.rivals.iter_mut().map(|rival| &mut rival.route);
        for (kept, route) in std::iter::once(&mut setup.route).chain(rivals).zip(routes) {
            debug_assert!(route.is_sorted_by(|earlier, later| earlier.after < later.after));
            *kept = route;
        }
        Self(setup)
    }

    /// What a person knows of the level in play. With it, no step shows where an apple or a wall
    /// will come.
    pub fn without_seeds(&self) -> Self {
        Self(Setup { respawn: None, rising_walls: None, ..self.0.clone() })
    }

    /// This recording, left after a move. The move is held to the range that `ends` allows.
    pub fn ending_after(&self, second: Second) -> Self {
        Self(Setup { ends: Some(second.clamp(1, MAX_SECONDS)), ..self.0.clone() })
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self(Setup {
            respawn: self.respawn.map(|respawn| Respawn { seed, ..respawn }),
            rising_walls: self.rising_walls.map(|walls| RisingWalls { seed, ..walls }),
            ..self.0.clone()
        })
    }

    /// Whether [`with_seed`](Self::with_seed) changes anything.
    pub fn has_seed(&self) -> bool {
        self.respawn.is_some() || self.rising_walls.is_some()
    }

    pub fn with_name(self, name: String) -> Self {
        Self(Setup { name, ..self.0 })
    }

    pub fn with_par(self, par: u32) -> Self {
        Self(Setup { par: Some(par), ..self.0 })
    }

    /// This level as a plan that allows so many turns.
    pub fn with_turn_budget(&self, turns: u32) -> Self {
        Self(Setup { control: Control::Plan { turns }, ..self.0.clone() })
    }

    /// Whether apples keep coming while a win is far off or impossible, so that they are the score.
    pub fn counts_apples(&self) -> bool {
        self.respawn.is_some() && matches!(self.goal, None | Some(Goal::Fill))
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
            rising_walls,
            turns,
            rivals,
            control,
            goal,
            name: _,
            author: _,
            route: _,
            ends: _,
            tick: _,
            par: _,
            hint: _,
            translations: _,
        } = &self.0;
        let unrecorded = |rival: &Rival| Rival { route: Vec::new(), ..rival.clone() };
        (start, respawn, turns, control, goal)
            == (&other.start, &other.respawn, &other.turns, &other.control, &other.goal)
            && *rising_walls == other.rising_walls
            && rivals.iter().map(unrecorded).eq(other.rivals.iter().map(unrecorded))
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
        let mut seen = Grid::filled(self.board.size(), false);
        self.apples.iter().position(|&apple| std::mem::replace(&mut seen[apple], true))
    }
}
