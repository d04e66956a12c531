//! A whole run, kept so that any second of it can be looked up.

use super::{Cell, Ending, Endless, Grid, Level, Link, Outcome, Second, Side, Stepper, Turn};

/// An apple's stay on the board.
#[derive(Clone, Copy, Debug)]
struct Stay {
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
    meals: Vec<Second>,
    /// The level's apples in their order, then the respawned ones.
    apples: Vec<Stay>,
    listed_apples: usize,
    /// Every turn, fired or not.
    turns: Vec<Turn>,
    outcome: Outcome,
}

impl Timeline {
    pub fn new(level: &Level) -> Result<Self, Endless> {
        let stepper = Stepper::new(level);
        let mut path = level.start.body();
        let mut meals = Vec::new();
        let mut log = AppleLog { stays: Vec::new(), latest: Grid::filled(level.board.size(), None) };
        log.add(&level.apples, 0);
        let listed_apples = log.stays.len();
        log.add(stepper.spawned(), 0);
        let outcome = stepper.finish(|stepper, step| {
            path.push(step.head);
            if step.ate {
                meals.push(stepper.second());
                log.eat(step.head.cell, stepper.second());
                log.add(&stepper.spawned()[log.stays.len() - listed_apples..], stepper.second());
            }
        })?;
        let start_length = level.start.length as usize;
        Ok(Self { start_length, path, meals, apples: log.stays, listed_apples, turns: level.all_turns(), outcome })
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
    pub fn meals(&self) -> &[Second] {
        &self.meals
    }

    /// Seconds past the end give the last one, here and below.
    pub fn moment(&self, second: Second) -> Moment {
        let second = second.min(self.outcome.second);
        let fired = self.fired_turns();
        Moment {
            second,
            head: self.path[self.start_length - 1 + second as usize],
            length: self.body(second).len() as u32,
            ate: self.meals.binary_search(&second).is_ok(),
            turn: fired.binary_search_by_key(&second, |turn| turn.after).ok().map(|index| fired[index].side),
            ending: (second == self.outcome.second).then_some(self.outcome.ending),
        }
    }

    /// The body after a second, from tail to head. A crash leaves it as it was.
    pub fn body(&self, second: Second) -> &[Link] {
        let length = self.start_length + self.meals.partition_point(|&meal| meal <= second);
        let trail = self.trail(second);
        &trail[trail.len() - length..]
    }

    /// The apples on the board after a second.
    pub fn apples(&self, second: Second) -> impl Iterator<Item = Cell> {
        let present = move |stay: &&Stay| stay.appeared <= second && stay.eaten.is_none_or(|eaten| eaten > second);
        self.apples.iter().filter(present).map(|stay| stay.cell)
    }

    /// How many apples have respawned by the end of a second.
    pub fn spawns(&self, second: Second) -> usize {
        self.apples[self.listed_apples..].partition_point(|stay| stay.appeared <= second)
    }

    /// Every cell that the snake has occupied up to a second, oldest first.
    fn trail(&self, second: Second) -> &[Link] {
        let last_move = self.outcome.second - Second::from(self.outcome.ending.is_crash());
        &self.path[..self.start_length + second.min(last_move) as usize]
    }
}

struct AppleLog {
    stays: Vec<Stay>,
    /// The index of the apple now in each cell.
    latest: Grid<Option<u32>>,
}

impl AppleLog {
    fn add(&mut self, cells: &[Cell], appeared: Second) {
        for &cell in cells {
            if self.latest[cell].is_none() {
                self.latest[cell] = Some(self.stays.len() as u32);
                self.stays.push(Stay { cell, appeared, eaten: None });
            }
        }
    }

    fn eat(&mut self, cell: Cell, second: Second) {
        if let Some(index) = self.latest[cell].take() {
            self.stays[index as usize].eaten = Some(second);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{
        Heading, Setup, Tile,
        testing::{cells, lively_level, open_setup, seeded, turns},
    };

    #[test]
    fn the_fatal_moment_names_the_cell_that_was_not_entered() {
        let setup = Setup { apples: cells(&[(1, 2)]), turns: turns("2L 3L"), ..open_setup(3, 3) };
        let timeline = Timeline::new(&Level::new(setup).unwrap()).unwrap();
        let head = Link { cell: Cell::new(0, 3), heading: Heading::Up };
        let ending = Some(Ending::HitWall);
        assert_eq!(timeline.moment(3), Moment { second: 3, head, length: 2, ate: false, turn: None, ending });
        assert_eq!(timeline.moment(2).turn, Some(Side::Left));
        assert_eq!(timeline.body(3), timeline.body(2));
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn apples_stay_on_free_floor(seed: u64) {
            let level = lively_level(seed);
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
