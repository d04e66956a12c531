//! A whole run, kept so that any second of it can be looked up.

use super::{
    Cell, Ending, Endless, Grid, Level, Link, MAX_SECONDS, Outcome, RuleVariant, Second, Side,
    Step, Stepper, Turn, stepper::Stretch,
};

/// Where an apple lay, and from when to when.
#[derive(Clone, Copy, Debug)]
struct AppleRecord {
    cell: Cell,
    appeared: Second,
    eaten: Option<Second>,
}

/// What one second did, and what it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub second: Second,
    /// The cell that the head entered. In a crash, the one that it tried to enter.
    pub head: Link,
    pub length: u32,
    pub ate: bool,
    /// The turn that follows this second.
    pub turn: Option<Side>,
    pub ending: Option<Ending>,
}

#[derive(Debug)]
pub(crate) struct Timeline {
    start_length: usize,
    /// The starting body from its tail, then the head of each second, the fatal one included.
    path: Vec<Link>,
    eating_seconds: Vec<Second>,
    /// For each of those seconds, the index of its apple.
    eaten: Vec<u32>,
    /// The level's apples in their order, then the respawned ones.
    apples: Vec<AppleRecord>,
    listed_apples: usize,
    /// Every turn, fired or not.
    turns: Vec<Turn>,
    outcome: Outcome,
}

impl Timeline {
    pub fn new(level: &Level) -> Result<Self, Endless> {
        Self::within(level, MAX_SECONDS)
    }

    /// Gives up on a run that goes past `limit`.
    pub fn within(level: &Level, limit: Second) -> Result<Self, Endless> {
        Self::with_rules(level, RuleVariant::default(), limit)
    }

    pub(super) fn with_rules(
        level: &Level,
        rules: RuleVariant,
        limit: Second,
    ) -> Result<Self, Endless> {
        let stepper = Stepper::with_rules(level, rules);
        let mut recorder = Recorder::new(level, &stepper);
        let outcome = stepper.finish(limit, |stepper, step| recorder.add_move(stepper, step))?;
        Ok(recorder.into_timeline(level.all_turns(), outcome))
    }

    /// Follows a run to its end. One that has none within [`MAX_SECONDS`] is cut off instead, a
    /// row and a column of moves after its last turn or apple: it ends there as [`Ending::Left`],
    /// and that second is returned.
    pub fn until_loop(level: &Level) -> (Self, Option<Second>) {
        let size = level.board.size();
        let margin = Second::from(size.rows() + size.columns());
        let stepper = Stepper::with_rules(level, RuleVariant::default());
        let mut recorder = Recorder::new(level, &stepper);
        let outcome = stepper.finish_skipping_laps(margin, |stepper, stretch| match stretch {
            Stretch::Move(step) => recorder.add_move(stepper, step),
            Stretch::Laps { lap, seconds } => recorder.add_laps(lap, seconds),
        });
        let turns = level.all_turns();
        if let Ok(outcome) = outcome {
            return (recorder.into_timeline(turns, outcome), None);
        }
        let last_turn = turns.iter().map(|turn| turn.after).rfind(|&after| after < MAX_SECONDS);
        let last_event = last_turn.max(recorder.eating_seconds.last().copied()).unwrap_or(0);
        let second = (last_event + margin).min(MAX_SECONDS);
        (recorder.into_timeline(turns, Outcome { second, ending: Ending::Left }), Some(second))
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Every turn, those that come too late to fire included.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn fired_turns(&self) -> &[Turn] {
        &self.turns[..self.turns.partition_point(|turn| turn.after < self.outcome.second)]
    }

    /// The seconds in which an apple is eaten.
    pub fn eating_seconds(&self) -> &[Second] {
        &self.eating_seconds
    }

    /// Seconds past the end give the last one, here and below.
    pub fn moment(&self, second: Second) -> Moment {
        let second = second.min(self.outcome.second);
        let fired = self.fired_turns();
        Moment {
            second,
            head: self.path[self.start_length - 1 + second as usize],
            length: self.body(second).len() as u32,
            ate: self.eating_seconds.binary_search(&second).is_ok(),
            turn: fired
                .binary_search_by_key(&second, |turn| turn.after)
                .ok()
                .map(|index| fired[index].side),
            ending: (second == self.outcome.second).then_some(self.outcome.ending),
        }
    }

    /// The body after a second, from tail to head. A crash leaves it as it was.
    pub fn body(&self, second: Second) -> &[Link] {
        let length =
            self.start_length + self.eating_seconds.partition_point(|&eaten| eaten <= second);
        let trail = self.trail(second);
        &trail[trail.len() - length..]
    }

    /// The apples on the board after a second.
    pub fn apples(&self, second: Second) -> impl Iterator<Item = Cell> {
        let second = second.min(self.outcome.second);
        let present = move |apple: &&AppleRecord| {
            apple.appeared <= second && apple.eaten.is_none_or(|eaten| eaten > second)
        };
        self.apples.iter().filter(present).map(|apple| apple.cell)
    }

    /// How many apples have respawned by the end of a second.
    pub fn spawns(&self, second: Second) -> usize {
        self.apples[self.listed_apples..].partition_point(|apple| apple.appeared <= second)
    }

    /// Every cell that the head has entered up to a second, with when, newest first. A starting
    /// body has stamps of 0 and below.
    pub fn stamps(&self, second: Second) -> impl Iterator<Item = (Cell, i64)> {
        let first = 1 - self.start_length as i64;
        self.trail(second)
            .iter()
            .enumerate()
            .rev()
            .map(move |(index, link)| (link.cell, first + index as i64))
    }

    /// How many apples the level lists, a repeated one included.
    pub fn listed_apples(&self) -> usize {
        self.listed_apples
    }

    /// One of the level's own apples, and the second in which it is eaten.
    pub fn listed_apple(&self, index: usize) -> (Cell, Option<Second>) {
        (self.apples[index].cell, self.apples[index].eaten)
    }

    /// The index of the apple that was eaten last, if it is one of the level's own.
    pub fn last_eaten_listed_apple(&self, second: Second) -> Option<usize> {
        let latest =
            self.eating_seconds.partition_point(|&eaten| eaten <= second).checked_sub(1)?;
        Some(self.eaten[latest] as usize).filter(|&index| index < self.listed_apples)
    }

    /// The first later second in which the snake eats, turns or ends.
    pub fn next_event(&self, second: Second) -> Second {
        self.events_around(second)
            .into_iter()
            .flatten()
            .filter(|&event| event > second)
            .min()
            .unwrap_or(self.outcome.second)
    }

    pub fn previous_event(&self, second: Second) -> Second {
        let earlier = second.saturating_sub(1);
        self.events_around(earlier)
            .into_iter()
            .flatten()
            .filter(|&event| event <= earlier)
            .max()
            .unwrap_or(0)
    }

    /// The last seconds of eating and of turning up to a second, and the first ones after it.
    fn events_around(&self, second: Second) -> [Option<Second>; 4] {
        let turns = self.fired_turns();
        let eating = |index: Option<usize>| self.eating_seconds.get(index?).copied();
        let turn = |index: Option<usize>| Some(turns.get(index?)?.after);
        let eaten_so_far = self.eating_seconds.partition_point(|&eaten| eaten <= second);
        let turns_so_far = turns.partition_point(|turn| turn.after <= second);
        [
            eating(eaten_so_far.checked_sub(1)),
            eating(Some(eaten_so_far)),
            turn(turns_so_far.checked_sub(1)),
            turn(Some(turns_so_far)),
        ]
    }

    /// The head's cells from the start up to a second, without a fatal move.
    pub fn head_path(&self, second: Second) -> &[Link] {
        &self.trail(second)[self.start_length - 1..]
    }

    /// Every cell that the snake has occupied up to a second, oldest first.
    pub fn trail(&self, second: Second) -> &[Link] {
        let last_move = self.outcome.second - Second::from(self.outcome.ending.is_crash());
        &self.path[..self.start_length + second.min(last_move) as usize]
    }
}

/// A [`Timeline`] whose run is still going on.
struct Recorder {
    start_length: usize,
    path: Vec<Link>,
    eating_seconds: Vec<Second>,
    eaten: Vec<u32>,
    apples: AppleLog,
    listed_apples: usize,
}

impl Recorder {
    fn new(level: &Level, stepper: &Stepper) -> Self {
        let mut apples =
            AppleLog { records: Vec::new(), latest: Grid::filled(level.board.size(), None) };
        apples.add(&level.apples, 0);
        apples.add(stepper.spawned(), 0);
        Self {
            start_length: level.start.length as usize,
            path: level.start.body(),
            eating_seconds: Vec::new(),
            eaten: Vec::new(),
            apples,
            listed_apples: level.apples.len(),
        }
    }

    #[inline(always)]
    fn add_move(&mut self, stepper: &Stepper, step: Step) {
        self.path.push(step.head);
        if step.ate {
            let second = stepper.second();
            let known_spawns = self.apples.records.len() - self.listed_apples;
            self.eating_seconds.push(second);
            self.eaten.extend(self.apples.eat(step.head.cell, second));
            self.apples.add(&stepper.spawned()[known_spawns..], second);
        }
    }

    fn add_laps(&mut self, lap: Second, seconds: Second) {
        let first = self.path.len() - lap as usize;
        let end = self.path.len() + seconds as usize;
        // Each copy doubles the laps that the next can take.
        while self.path.len() < end {
            let count = (self.path.len() - first).min(end - self.path.len());
            self.path.extend_from_within(first..first + count);
        }
    }

    /// Drops any moves that were recorded past the outcome.
    fn into_timeline(mut self, turns: Vec<Turn>, outcome: Outcome) -> Timeline {
        self.path.truncate(self.start_length + outcome.second as usize);
        Timeline {
            start_length: self.start_length,
            path: self.path,
            eating_seconds: self.eating_seconds,
            eaten: self.eaten,
            apples: self.apples.records,
            listed_apples: self.listed_apples,
            turns,
            outcome,
        }
    }
}

struct AppleLog {
    records: Vec<AppleRecord>,
    /// The index of the apple now in each cell.
    latest: Grid<Option<u32>>,
}

impl AppleLog {
    fn add(&mut self, cells: &[Cell], appeared: Second) {
        for &cell in cells {
            let index = self.records.len() as u32;
            // A repeat keeps its place in the list, but is never on the board.
            let is_repeat = *self.latest[cell].get_or_insert(index) != index;
            self.records.push(AppleRecord {
                cell,
                appeared: if is_repeat { Second::MAX } else { appeared },
                eaten: None,
            });
        }
    }

    fn eat(&mut self, cell: Cell, second: Second) -> Option<u32> {
        let index = self.latest[cell].take()?;
        self.records[index as usize].eaten = Some(second);
        Some(index)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{
        CrashCause, Heading, Setup, Tile,
        testing::{cells, long_lived_level, open_setup, seeded, turns},
    };

    #[test]
    fn the_fatal_moment_names_the_cell_that_was_not_entered() {
        let setup = Setup { apples: cells(&[(1, 2)]), turns: turns("2L 3L"), ..open_setup(3, 3) };
        let timeline = Timeline::new(&Level::new(setup).unwrap()).unwrap();
        let head = Link { cell: Cell::new(0, 3), heading: Heading::Up };
        let ending = Some(Ending::Crashed(CrashCause::Edge));
        assert_eq!(
            timeline.moment(3),
            Moment { second: 3, head, length: 2, ate: false, turn: None, ending }
        );
        assert_eq!(timeline.moment(2).turn, Some(Side::Left));
        assert_eq!(timeline.body(3), timeline.body(2));
    }

    #[test]
    fn events_are_eating_turning_and_both_ends() {
        let setup =
            Setup { apples: cells(&[(1, 3), (3, 5)]), turns: turns("4R 90L"), ..open_setup(9, 9) };
        let timeline = Timeline::new(&Level::new(setup).unwrap()).unwrap();
        assert_eq!(
            [0, 2, 3, 4, 6, 13].map(|second| timeline.next_event(second)),
            [2, 4, 4, 6, 13, 13]
        );
        assert_eq!(
            [0, 2, 3, 4, 6, 13].map(|second| timeline.previous_event(second)),
            [0, 0, 2, 2, 4, 6]
        );
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn apples_stay_on_free_floor(seed: u64) {
            let level = long_lived_level(seed);
            let timeline = Timeline::new(&level).unwrap();
            for second in 0..=timeline.outcome().second {
                for apple in timeline.apples(second) {
                    prop_assert_eq!(level.board.tile(apple), Tile::Floor);
                    prop_assert!(timeline.body(second).iter().all(|link| link.cell != apple));
                }
            }
        }
    }
}
