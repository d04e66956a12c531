//! Notices a snake that goes round and round, and skips its laps.
//!
//! With no turn, each cell is entered from only one other, so a head that never crashes comes back
//! to where it set out. If it ate nothing on the way, no apple lies on its ring. In the second lap
//! the whole body is on the ring too, and every later lap repeats that one.

use super::{Endless, Outcome, Stepper};
use crate::rules::{Cell, Goal, Level, MAX_SECONDS, RuleVariant, Second, Step};

/// A part of a run.
#[derive(Clone, Copy, Debug)]
pub(in crate::rules) enum Stretch {
    Move(Step),
    /// The last `lap` moves, over and over for `seconds`, which is a whole number of laps.
    Laps {
        lap: Second,
        seconds: Second,
    },
}

/// Where and when the snake last turned or ate, and how often it has been back there.
struct LapCounter {
    cell: Cell,
    since: Second,
    laps: u32,
}

impl Stepper<'_> {
    /// The same as [`outcome`](Self::outcome), but a snake that circles costs only a few laps.
    pub fn outcome_skipping_laps(level: &Level) -> Result<Outcome, Endless> {
        if !level.is_plain() {
            return Self::outcome(level);
        }
        Stepper::with_rules(level, RuleVariant::default()).finish_skipping_laps(0, |_, _| {})
    }

    /// Runs to the end under the real rules, and shows each stretch to `observe`. A snake that
    /// circles for ever is followed for at least `margin` moves after its last turn or apple.
    pub(in crate::rules) fn finish_skipping_laps(
        mut self,
        margin: Second,
        mut observe: impl FnMut(&Self, Stretch),
    ) -> Result<Outcome, Endless> {
        let mut counter = self.count_laps_from_here();
        while self.second < MAX_SECONDS {
            if self.turns.last().is_some_and(|turn| turn.after == self.second) {
                counter = self.count_laps_from_here();
            }
            let step = self.step();
            observe(&self, Stretch::Move(step));
            if let Some(ending) = step.ending {
                return Ok(Outcome { second: self.second, ending });
            }
            if step.ate {
                counter = self.count_laps_from_here();
            } else if step.head.cell == counter.cell {
                counter.laps += 1;
                let moves = self.second - counter.since;
                if counter.laps >= 2 && moves >= margin {
                    let lap = moves / counter.laps;
                    let last = self.last_quiet_second().ok_or(Endless)?;
                    let seconds = (last - self.second) / lap * lap;
                    self.skip_laps(lap, seconds);
                    observe(&self, Stretch::Laps { lap, seconds });
                    counter = self.count_laps_from_here();
                }
            }
        }
        Err(Endless)
    }

    fn count_laps_from_here(&self) -> LapCounter {
        LapCounter { cell: self.head.cell, since: self.second, laps: 0 }
    }

    /// The last second before the clock turns the snake or ends its game, if it ever does.
    fn last_quiet_second(&self) -> Option<Second> {
        let turn = self.turns.last().map(|turn| turn.after).filter(|&after| after < MAX_SECONDS);
        let win = self.level.goal.and_then(Goal::last_second).map(|second| second - 1);
        [turn, win, self.level.ends.map(|second| second - 1)].into_iter().flatten().min()
    }

    fn skip_laps(&mut self, lap: Second, seconds: Second) {
        let mut cell = self.head.cell;
        for _ in 0..lap {
            self.marks[cell] += seconds;
            cell = self.level.board.next(cell, self.head.heading);
        }
        self.second += seconds;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{testing::*, *};

    fn wrapping(rows: i64, columns: i64) -> Setup {
        let setup = open_setup(rows, columns);
        Setup { board: Board::open(setup.board.size(), Edges::Wrap), ..setup }
    }

    fn followed(setup: Setup) -> (Second, Ending, Option<Second>) {
        let (timeline, cut_off) = Timeline::until_loop(&Level::new(setup).unwrap());
        let Outcome { second, ending } = timeline.outcome();
        assert_eq!(timeline.head_path(Second::MAX).len(), second as usize + 1);
        (second, ending, cut_off)
    }

    #[test]
    fn a_snake_that_still_finds_apples_is_followed_to_its_end() {
        let respawn = Some(Respawn { apples: 1, seed: 5 });
        let ring = Setup { respawn, goal: Some(Goal::Length(25)), ..wrapping(1, 40) };
        let last = Stepper::outcome(&Level::new(ring.clone()).unwrap()).unwrap().second;
        assert!(last > 4 * 40, "longer than a visit to each cell with each heading");
        assert_eq!(followed(ring), (last, Ending::Won, None));
    }

    #[test]
    fn a_loop_is_cut_off_after_the_last_turn_or_apple() {
        let table = [
            ("", vec![], 7),
            ("2R", vec![], 9),
            ("2R", cells(&[(3, 3)]), 11),
            ("5000000R", cells(&[(1, 2)]), 5_000_007),
            ("9999999R", vec![], MAX_SECONDS),
            ("2R 10000000R", vec![], 9),
        ];
        for (script, apples, cut_off) in table {
            let setup = Setup { turns: turns(script), apples, ..wrapping(3, 4) };
            assert_eq!(followed(setup), (cut_off, Ending::Left, Some(cut_off)), "{script}");
        }
        assert_eq!(followed(wrapping(50, 2)), (52, Ending::Left, Some(52)));
    }

    #[test]
    fn a_loop_that_the_clock_ends_is_not_cut_off() {
        let goal = Some(Goal::Survive(MAX_SECONDS));
        assert_eq!(followed(Setup { goal, ..wrapping(3, 4) }), (MAX_SECONDS, Ending::Won, None));
        assert_eq!(followed(Setup { ends: Some(99), ..wrapping(3, 4) }), (99, Ending::Left, None));
    }

    #[test]
    fn circling_takes_few_steps() {
        for goal in [None, Some(Goal::Survive(MAX_SECONDS))] {
            let setup = Setup { goal, turns: turns("4000000R"), ..wrapping(9, 9) };
            let level = Level::new(setup).unwrap();
            let mut stretches = 0;
            let stepper = Stepper::with_rules(&level, RuleVariant::default());
            let outcome = stepper.finish_skipping_laps(0, |_, _| stretches += 1);
            assert_eq!(outcome.is_ok(), goal.is_some());
            assert!(stretches < 60, "{stretches}");
        }
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn skipping_laps_changes_no_second(seed: u64, kept in 0..4usize, gap in 1..90u32) {
            // Few turns, far apart, leave a snake on a wrapping board time to circle.
            let mut setup = Setup::clone(&long_lived_level(seed));
            let spread = |turn: &Turn| Turn { after: turn.after * gap, ..*turn };
            setup.route = setup.route.iter().take(kept).map(spread).collect();
            setup.turns.clear();
            let level = Level::new(setup).unwrap();

            let (skipped, cut_off) = Timeline::until_loop(&level);
            let stepped = Timeline::within(&level, 20_000);
            prop_assert_eq!(stepped.is_err(), cut_off.is_some());
            let outcome = stepped.map(|timeline| timeline.outcome());
            prop_assert_eq!(Stepper::outcome_skipping_laps(&level), outcome);

            let bounded = cut_off.map_or(level.clone(), |second| level.ending_after(second));
            let stepped = Timeline::new(&bounded).unwrap();
            prop_assert_eq!(skipped.outcome(), stepped.outcome());
            for second in 0..=stepped.outcome().second {
                prop_assert_eq!(skipped.moment(second), stepped.moment(second));
                prop_assert!(skipped.apples(second).eq(stepped.apples(second)));
            }
        }
    }
}
