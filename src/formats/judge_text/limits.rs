//! The judge's limits, which are narrower than what has one meaning.

use crate::{
    i18n::{Message, msg},
    rules::{Level, Second},
};

pub(crate) const SIDES: std::ops::RangeInclusive<u16> = 2..=100;
pub(crate) const MAX_APPLES: usize = 100;
pub(crate) const MAX_TURNS: usize = 100;
pub(crate) const LAST_TURN: Second = 10_000;

/// A way to be outside the limits. An index says which apple or turn is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LimitViolation {
    BoardSize,
    ManyApples,
    RepeatedApple(usize),
    NoTurns,
    ManyTurns,
    TurnAtZero,
    LateTurn(usize),
    LetterR,
}

pub(super) fn violations(level: &Level) -> Vec<LimitViolation> {
    let turns = level.all_turns();
    [
        (!SIDES.contains(&level.board.size().rows())).then_some(LimitViolation::BoardSize),
        (level.apples.len() > MAX_APPLES).then_some(LimitViolation::ManyApples),
        level.first_repeated_apple().map(LimitViolation::RepeatedApple),
        turns.is_empty().then_some(LimitViolation::NoTurns),
        (turns.len() > MAX_TURNS).then_some(LimitViolation::ManyTurns),
        turns.first().is_some_and(|turn| turn.after == 0).then_some(LimitViolation::TurnAtZero),
        turns.iter().position(|turn| turn.after > LAST_TURN).map(LimitViolation::LateTurn),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn describe(violations: &[LimitViolation]) -> Message {
    let name = |violation: &LimitViolation| match violation {
        LimitViolation::BoardSize => {
            msg!("excess-board", least = *SIDES.start(), most = *SIDES.end())
        }
        LimitViolation::ManyApples => msg!("excess-apples", most = MAX_APPLES),
        LimitViolation::RepeatedApple(_) => msg!("excess-repeated-apple"),
        LimitViolation::NoTurns => msg!("excess-no-turns"),
        LimitViolation::ManyTurns => msg!("excess-turns", most = MAX_TURNS),
        LimitViolation::TurnAtZero => msg!("excess-turn-at-zero"),
        LimitViolation::LateTurn(_) => msg!("excess-late-turn", most = LAST_TURN),
        LimitViolation::LetterR => msg!("excess-letter-r"),
    };
    msg!("outside-limits", ways = violations.iter().map(name).collect::<Vec<_>>())
}

/// The warning for a level whose judge text the judge would never give.
pub(crate) fn outside_limits(level: &Level) -> Option<Message> {
    let violations = violations(level);
    (!violations.is_empty()).then(|| describe(&violations))
}
