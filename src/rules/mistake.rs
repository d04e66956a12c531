//! Known wrong rules. Each is a small deviation, in how the input is read here or in a second of
//! the [`Stepper`].

use super::{Goal, Heading, Level, MAX_SECONDS, Second, Setup, Side, Stepper, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    TailMovesFirst,
    AppleNotRemoved,
    RowColumnSwapped,
    ApplesOffByOne,
    TurnEarly,
    TurnLate,
    TurnFromFixedHeading,
    LeftRightSwapped,
    SecondsAsDurations,
    StopsAfterLastTurn,
    LastSecondNotCounted,
    StartNotInBody,
    NoBodyCollision,
    StartStaysSolid,
    LeftTurnsRight,
}

use Mistake::*;

impl Mistake {
    pub const ALL: [Self; 15] = [
        TailMovesFirst,
        AppleNotRemoved,
        RowColumnSwapped,
        ApplesOffByOne,
        TurnEarly,
        TurnLate,
        TurnFromFixedHeading,
        LeftRightSwapped,
        SecondsAsDurations,
        StopsAfterLastTurn,
        LastSecondNotCounted,
        StartNotInBody,
        NoBodyCollision,
        StartStaysSolid,
        LeftTurnsRight,
    ];

    fn bit(self) -> u16 {
        1 << self as u16
    }

    /// The name on the command line, in JSON and in the message catalogue.
    pub fn id(self) -> &'static str {
        match self {
            TailMovesFirst => "tail-moves-first",
            AppleNotRemoved => "apple-not-removed",
            RowColumnSwapped => "row-column-swapped",
            ApplesOffByOne => "apples-off-by-one",
            TurnEarly => "turn-early",
            TurnLate => "turn-late",
            TurnFromFixedHeading => "turn-from-fixed-heading",
            LeftRightSwapped => "left-right-swapped",
            SecondsAsDurations => "seconds-as-durations",
            StopsAfterLastTurn => "stops-after-last-turn",
            LastSecondNotCounted => "last-second-not-counted",
            StartNotInBody => "start-not-in-body",
            NoBodyCollision => "no-body-collision",
            StartStaysSolid => "start-stays-solid",
            LeftTurnsRight => "left-turns-right",
        }
    }
}

/// A set of mistakes. The empty one is the real rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mistakes(u16);

impl Mistakes {
    pub fn has(self, mistake: Mistake) -> bool {
        self.0 & mistake.bit() != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::ALL.into_iter().filter(move |&mistake| self.has(mistake))
    }

    pub fn ids(self) -> Vec<&'static str> {
        self.iter().map(Mistake::id).collect()
    }

    /// Every way that solutions make these mistakes, the plainest first.
    pub fn variants(self) -> Vec<RuleVariant> {
        let turns_at_one: &[TurnAtOne] = if self.has(TurnEarly) {
            &[TurnAtOne::BeforeFirstMove, TurnAtOne::Missed, TurnAtOne::BlocksTheRest]
        } else {
            &[TurnAtOne::BeforeFirstMove]
        };
        let apple_may_hold_tail = self.has(TailMovesFirst) && self.has(AppleNotRemoved);
        let fixed_headings: &[_] = match (self.has(TurnFromFixedHeading), self.has(LeftTurnsRight))
        {
            (false, _) => &[None],
            (true, false) => &[Heading::Right, Heading::Up, Heading::Down, Heading::Left].map(Some),
            // A right turn from `Up` is no turn at all, and that has likelier causes.
            (true, true) => &[Heading::Right, Heading::Down, Heading::Left].map(Some),
        };
        let mut variants = Vec::new();
        for &fixed_heading in fixed_headings {
            for &turn_at_one in turns_at_one {
                let variant = RuleVariant {
                    mistakes: self,
                    turn_at_one,
                    apple_holds_tail: false,
                    fixed_heading,
                };
                variants.push(variant);
                if apple_may_hold_tail {
                    variants.push(RuleVariant { apple_holds_tail: true, ..variant });
                }
            }
        }
        variants
    }
}

impl FromIterator<Mistake> for Mistakes {
    fn from_iter<I: IntoIterator<Item = Mistake>>(mistakes: I) -> Self {
        Self(mistakes.into_iter().fold(0, |bits, mistake| bits | mistake.bit()))
    }
}

/// What becomes of X = 1 in a solution that turns a second early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum TurnAtOne {
    #[default]
    BeforeFirstMove,
    /// It looks each second up in a table.
    Missed,
    /// It waits for the first turn of a queue for ever.
    BlocksTheRest,
}

/// The rules as some solution has them. The default is the real ones.
///
/// Mistakes are only for levels that the judge's format can hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleVariant {
    pub mistakes: Mistakes,
    turn_at_one: TurnAtOne,
    /// Whether a tail that moves first stays after all when its own cell still holds an apple.
    pub(super) apple_holds_tail: bool,
    /// The heading that every turn starts from, in place of the current one.
    pub(super) fixed_heading: Option<Heading>,
}

impl RuleVariant {
    /// Each mistake alone, then each pair, then each three.
    pub fn known_wrong() -> Vec<Self> {
        const MOST_TOGETHER: u32 = 3;
        const CONTRADICTIONS: [(Mistake, Mistake); 3] = [
            (TurnEarly, TurnLate),
            (StartNotInBody, StartStaysSolid),
            (LeftRightSwapped, LeftTurnsRight),
        ];
        let mut sets: Vec<_> = (1..1_u16 << Mistake::ALL.len())
            .filter(|bits| bits.count_ones() <= MOST_TOGETHER)
            .map(Mistakes)
            .filter(|set| {
                !CONTRADICTIONS.iter().any(|&(one, other)| set.has(one) && set.has(other))
            })
            .collect();
        sets.sort_by_key(|set| set.0.count_ones());
        sets.into_iter().flat_map(Mistakes::variants).collect()
    }

    /// What a solution with these rules prints.
    pub fn answer(self, level: &Level) -> Second {
        let outcome =
            Stepper::with_rules(&self.misread(level), self).finish(MAX_SECONDS, |_, _| {});
        self.printed(outcome.map_or(MAX_SECONDS, |outcome| outcome.second))
    }

    pub(super) fn printed(self, last_second: Second) -> Second {
        last_second - Second::from(self.mistakes.has(LastSecondNotCounted))
    }

    /// The level as the solution takes it.
    pub(super) fn misread(self, level: &Level) -> Level {
        let has = |mistake| self.mistakes.has(mistake);
        let apples = level.apples.iter().filter_map(|apple| {
            let (row, column) = if has(RowColumnSwapped) {
                (apple.column, apple.row)
            } else {
                (apple.row, apple.column)
            };
            let shift = i64::from(has(ApplesOffByOne));
            level.board.size().cell(i64::from(row) + shift, i64::from(column) + shift)
        });

        let mut turns = level.all_turns();
        let mut previous: Second = 0;
        for turn in &mut turns {
            if has(SecondsAsDurations) {
                previous = previous.saturating_add(turn.after);
                turn.after = previous;
            }
            if has(LeftRightSwapped) {
                turn.side = turn.side.opposite();
            }
            if has(LeftTurnsRight) {
                turn.side = Side::Right;
            }
        }
        let stop = turns.last().filter(|_| has(StopsAfterLastTurn));
        let goal = stop.map(|last| Goal::Survive(last.after.clamp(1, MAX_SECONDS)));

        let setup = Setup::new(String::new(), level.board.clone());
        Level::new(Setup {
            apples: apples.collect(),
            turns: self.shift_turns(turns),
            goal,
            ..setup
        })
        .expect("apples stay off the start, and turns in order")
    }

    fn shift_turns(self, mut turns: Vec<Turn>) -> Vec<Turn> {
        let shift =
            i32::from(self.mistakes.has(TurnLate)) - i32::from(self.mistakes.has(TurnEarly));
        if turns.first().is_some_and(|first| first.after == 1) {
            match self.turn_at_one {
                TurnAtOne::BeforeFirstMove => {}
                TurnAtOne::Missed => {
                    turns.remove(0);
                }
                TurnAtOne::BlocksTheRest => turns.clear(),
            }
        }
        for turn in &mut turns {
            turn.after = turn.after.saturating_add_signed(shift);
        }
        turns.dedup_by_key(|turn| turn.after);
        turns
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{cells, open_setup, turns};

    fn answers(mistake: Mistake, apples: &[(u16, u16)], script: &str) -> (Second, Vec<Second>) {
        let level =
            Level::new(Setup { apples: cells(apples), turns: turns(script), ..open_setup(5, 5) })
                .unwrap();
        let variants = Mistakes::from_iter([mistake]).variants();
        (
            RuleVariant::default().answer(&level),
            variants.iter().map(|rules| rules.answer(&level)).collect(),
        )
    }

    #[test]
    fn each_mistake_changes_the_answer_in_its_own_way() {
        let four_long = &[(1, 2), (1, 3), (1, 4)][..];
        let table = [
            (TailMovesFirst, four_long, "3R 4R 5R", 6, 7),
            (AppleNotRemoved, &[(1, 2), (2, 2)], "1R 2R 3R 4R 5R 6R", 8, 6),
            (RowColumnSwapped, four_long, "3R 4R 5R", 6, 7),
            (ApplesOffByOne, &[(1, 2), (1, 3), (2, 3), (2, 2)], "2R 3R 4R", 5, 6),
            (TurnLate, &[], "4R", 9, 5),
            (StartStaysSolid, &[], "1R 2R 3R", 5, 4),
            (LeftTurnsRight, &[], "1L", 2, 6),
            (LeftRightSwapped, &[], "1R", 6, 2),
            (SecondsAsDurations, &[], "2R 3R", 6, 8),
            (StopsAfterLastTurn, &[], "2R", 7, 2),
            (LastSecondNotCounted, &[], "2R", 7, 6),
            (StartNotInBody, &[(1, 2), (2, 2), (2, 1)], "1R 2R 3R", 4, 5),
            (NoBodyCollision, &[(1, 2), (1, 3), (1, 4), (2, 4)], "3R 4R 5R", 6, 7),
        ];
        for (mistake, apples, script, right, wrong) in table {
            assert_eq!(answers(mistake, apples, script), (right, vec![wrong]), "{mistake:?}");
        }
    }

    #[test]
    fn an_early_turn_at_one_fires_before_the_first_move_or_never() {
        assert_eq!(answers(TurnEarly, &[], "1R 3R"), (5, vec![3, 7, 5]));
    }

    #[test]
    fn a_fixed_heading_may_be_any_of_the_four() {
        assert_eq!(answers(TurnFromFixedHeading, &[], "1R 2L"), (6, vec![4, 5, 7, 2]));
    }

    #[test]
    fn inputs_outside_the_judges_limits_have_wrong_answers_too() {
        for script in ["", "0R 1L", "1R 4294967294L 4294967295L"] {
            let level = Level::new(Setup { turns: turns(script), ..open_setup(3, 3) }).unwrap();
            assert!(
                RuleVariant::known_wrong().iter().all(|rules| rules.answer(&level) < 10),
                "{script}"
            );
        }
    }
}
