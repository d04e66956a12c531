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
pub(super) enum Excess {
    BoardSize,
    ManyApples,
    RepeatedApple(usize),
    NoTurns,
    ManyTurns,
    TurnAtZero,
    LateTurn(usize),
    LetterR,
}

pub(super) fn excesses(level: &Level) -> Vec<Excess> {
    let turns = level.all_turns();
    [
        (!SIDES.contains(&level.board.size().rows())).then_some(Excess::BoardSize),
        (level.apples.len() > MAX_APPLES).then_some(Excess::ManyApples),
        level.first_repeated_apple().map(Excess::RepeatedApple),
        turns.is_empty().then_some(Excess::NoTurns),
        (turns.len() > MAX_TURNS).then_some(Excess::ManyTurns),
        turns.first().is_some_and(|turn| turn.after == 0).then_some(Excess::TurnAtZero),
        turns.iter().position(|turn| turn.after > LAST_TURN).map(Excess::LateTurn),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn describe(excesses: &[Excess]) -> Message {
    let name = |excess: &Excess| match excess {
        Excess::BoardSize => msg!("excess-board", least = *SIDES.start(), most = *SIDES.end()),
        Excess::ManyApples => msg!("excess-apples", most = MAX_APPLES),
        Excess::RepeatedApple(_) => msg!("excess-repeated-apple"),
        Excess::NoTurns => msg!("excess-no-turns"),
        Excess::ManyTurns => msg!("excess-turns", most = MAX_TURNS),
        Excess::TurnAtZero => msg!("excess-turn-at-zero"),
        Excess::LateTurn(_) => msg!("excess-late-turn", most = LAST_TURN),
        Excess::LetterR => msg!("excess-letter-r"),
    };
    msg!("outside-limits", ways = excesses.iter().map(name).collect::<Vec<_>>())
}

/// The warning for a level whose judge text the judge would never give.
pub(crate) fn outside_limits(level: &Level) -> Option<Message> {
    let excesses = excesses(level);
    (!excesses.is_empty()).then(|| describe(&excesses))
}
