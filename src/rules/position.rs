//! A game between two seconds, as a plain value that can be cloned and stepped.

use std::sync::Arc;

use super::{
    ApplePool, Cell, CrashCause, Ending, GoalProgress, Grid, Heading, Level, Link, Second, Side,
    SnakePart, Step, apple_set::AppleSet,
};

/// Everything that a move can change. The rest is in the [`Level`], which the methods are given,
/// because a search keeps millions of positions of one level.
///
/// A step takes time in proportion to the snake's length, which the
/// [`Stepper`](super::Stepper)'s does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    body: Box<[Cell]>,
    heading: Heading,
    apples: Arc<AppleSet>,
    second: Second,
    ending: Option<Ending>,
}

impl Position {
    pub fn start(level: &Level) -> Self {
        let body: Box<[Cell]> = level.start.body().iter().map(|link| link.cell).collect();
        let apples = top_up(level, &body, level.distinct_apples(), 0);
        Self { body, heading: level.start.heading, apples, second: 0, ending: None }
    }

    /// From tail to head. A crash leaves it as it was.
    pub fn body(&self) -> &[Cell] {
        &self.body
    }

    pub fn head(&self) -> Link {
        Link { cell: self.body[self.body.len() - 1], heading: self.heading }
    }

    pub fn length(&self) -> u32 {
        self.body.len() as u32
    }

    /// Sorted.
    pub fn apples(&self) -> &[Cell] {
        self.apples.cells()
    }

    /// How many moves were made, a fatal one included.
    pub fn second(&self) -> Second {
        self.second
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the player may turn before the next move. If not, their turn has to wait.
    pub fn can_turn(&self, level: &Level) -> bool {
        !level.is_scheduled(self.second)
    }

    /// Whether [`step`](Self::step) would crash, which is cheaper to ask than to try on a clone.
    pub fn would_crash(&self, level: &Level, turn: Option<Side>) -> bool {
        self.crash_at(level, self.next_head(level, turn).cell).is_some()
    }

    /// Plays one second of a game that has not ended. `turn` is the player's, and counts only if
    /// they [can turn](Self::can_turn). The level's `route` is not followed, but its `ends` is.
    pub fn step(&mut self, level: &Level, turn: Option<Side>) -> Step {
        debug_assert_eq!(self.ending, None);
        let head = self.next_head(level, turn);
        self.second += 1;
        if let Some(cause) = self.crash_at(level, head.cell) {
            self.ending = Some(Ending::Crashed(cause));
            return Step { head, ate: false, ending: self.ending };
        }

        self.heading = head.heading;
        let eaten = self.apples().binary_search(&head.cell).ok();
        match eaten {
            Some(index) => self.eat(level, index),
            None => self.advance(head.cell),
        }
        let won = level.goal.is_some_and(|goal| goal.is_met(self.goal_progress(level)));
        self.ending = level.ending_at(self.second, won);
        Step { head, ate: eaten.is_some(), ending: self.ending }
    }

    /// Puts an apple on free floor, for a generator that makes up its level as it goes.
    pub fn add_apple(&mut self, cell: Cell) {
        let cells = [self.apples(), &[cell]].concat();
        self.apples = Arc::new(AppleSet::new(cells, self.apples.spawns()));
    }

    /// Holds the second still once nothing in the level depends on it, so that a later visit to
    /// the same position compares equal. [`second`](Self::second) then stops counting moves.
    pub fn freeze_clock(&mut self, level: &Level) {
        self.second = self.second.min(level.last_timed_second());
    }

    /// Saves memory, and changes nothing else.
    pub fn share_apples(&mut self, pool: &mut ApplePool) {
        self.apples = pool.share(&self.apples);
    }

    fn next_head(&self, level: &Level, turn: Option<Side>) -> Link {
        let heading = match level.scheduled_turn(self.second).or(turn) {
            Some(side) => self.heading.turned(side),
            None => self.heading,
        };
        Link { cell: level.board.next(self.head().cell, heading), heading }
    }

    fn crash_at(&self, level: &Level, cell: Cell) -> Option<CrashCause> {
        level.board.crash_at(cell, |cell| {
            let index = self.body.iter().position(|&part| part == cell)?;
            Some(if index == 0 { SnakePart::Tail } else { SnakePart::Body })
        })
    }

    fn advance(&mut self, head: Cell) {
        self.body.copy_within(1.., 0);
        self.body[self.body.len() - 1] = head;
    }

    fn eat(&mut self, level: &Level, index: usize) {
        let mut apples = self.apples().to_vec();
        let head = apples.remove(index);
        self.body = [self.body(), &[head]].concat().into();
        self.apples = top_up(level, &self.body, apples, self.apples.spawns());
    }

    fn goal_progress(&self, level: &Level) -> GoalProgress {
        GoalProgress {
            second: self.second,
            length: self.length(),
            apples_left: self.apples().len(),
            uncovered_floor: uncovered_floor(level, &self.body),
        }
    }
}

fn uncovered_floor(level: &Level, body: &[Cell]) -> usize {
    level.board.uncovered_floor(body.len() as u32, |cell| body.contains(&cell))
}

/// These apples, and those that are due to respawn after `spawns` earlier ones.
fn top_up(level: &Level, body: &[Cell], mut apples: Vec<Cell>, mut spawns: usize) -> Arc<AppleSet> {
    if let Some(respawn) = level.respawn {
        let mut is_taken = Grid::filled(level.board.size(), false);
        for &cell in body.iter().chain(&apples) {
            is_taken[cell] = true;
        }
        let count = respawn.missing(apples.len(), uncovered_floor(level, body));
        apples.extend(respawn.place(spawns, count, &level.board, |cell| !is_taken[cell]));
        spawns += count;
    }
    Arc::new(AppleSet::new(apples, spawns))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::{
        Board, Edges, Goal, Moment, Setup, Timeline,
        testing::{long_lived_level, open_setup, replay, seeded, turns},
    };

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn a_position_equals_the_timeline_at_every_second(seed: u64) {
            let level = long_lived_level(seed);
            let timeline = Timeline::new(&level).unwrap();
            let seconds = replay(&level);
            prop_assert_eq!(seconds.len(), timeline.outcome().second as usize + 1);
            for (second, (position, step)) in (0..).zip(seconds) {
                let moment = timeline.moment(second);
                let body = timeline.body(second);
                let cells: Vec<_> = body.iter().map(|link| link.cell).collect();
                let mut apples: Vec<_> = timeline.apples(second).collect();
                apples.sort();
                prop_assert_eq!(position.second(), second);
                prop_assert_eq!(position.body(), cells);
                prop_assert_eq!(Some(&position.head()), body.last());
                prop_assert_eq!(position.apples(), apples);
                prop_assert_eq!(position.ending(), moment.ending);
                let Moment { head, ate, ending, .. } = moment;
                prop_assert_eq!(step, Step { head, ate, ending });
            }
        }
    }

    #[test]
    fn the_seeded_levels_end_in_every_way() {
        let ending = |seed| Timeline::new(&long_lived_level(seed)).unwrap().outcome().ending;
        let endings: HashSet<_> = (0..128).map(ending).collect();
        assert_eq!(endings.len(), 6, "{endings:?}");
    }

    #[test]
    fn a_scheduled_turn_takes_the_place_of_the_players() {
        let level = Level::new(Setup { turns: turns("0R"), ..open_setup(3, 3) }).unwrap();
        let mut position = Position::start(&level);
        assert!(!position.can_turn(&level) && !position.would_crash(&level, Some(Side::Left)));
        position.step(&level, Some(Side::Left));
        assert_eq!(position.head(), Link { cell: Cell::new(2, 1), heading: Heading::Down });
        assert!(position.can_turn(&level) && position.would_crash(&level, Some(Side::Right)));
    }

    #[test]
    fn a_lap_leads_to_an_equal_position_only_if_the_clock_does_not_matter() {
        let is_equal_after_a_lap = |goal, script| {
            let setup = open_setup(3, 3);
            let board = Board::open(setup.board.size(), Edges::Wrap);
            let level = Level::new(Setup { board, goal, turns: turns(script), ..setup }).unwrap();
            let mut position = Position::start(&level);
            for _ in 0..3 {
                position.step(&level, None);
                position.freeze_clock(&level);
            }
            position == Position::start(&level)
        };
        assert!(is_equal_after_a_lap(None, ""));
        assert!(!is_equal_after_a_lap(None, "9R"));
        assert!(!is_equal_after_a_lap(Some(Goal::Survive(9)), ""));
    }

    /// The search's memory limit counts on it.
    #[test]
    fn a_position_is_small() {
        assert!(size_of::<Position>() <= 32);
    }
}
