//! Inputs that differ from a failing one in one respect, to see whether that respect matters.

use std::collections::BTreeSet;

use crate::{
    judge::{cases::TestCase, shrink::smaller_than},
    rules::{Second, Side, Turn},
};

pub(super) fn of(case: &TestCase) -> Vec<TestCase> {
    const MOST_SMALLER: usize = 100;
    let (apples, turns) = (&case.level.apples, &case.level.turns);
    let sides = [u32::from(case.side()) + 1].into_iter().chain(steps_below(case.side().into()));
    let on_other_boards = sides.filter_map(|side| {
        let side = side as u16;
        let apples = apples.iter().copied().filter(|apple| apple.row.max(apple.column) <= side);
        TestCase::legal(side, apples.collect(), turns.clone())
    });
    let with_fewer_apples = steps_below(apples.len() as u32).into_iter().filter_map(|count| {
        TestCase::legal(case.side(), apples[..count as usize].into(), turns.clone())
    });
    let with_other_turns = other_turns(case)
        .into_iter()
        .filter_map(|turns| TestCase::legal(case.side(), apples.clone(), turns));
    let smaller = smaller_than(case).into_iter().take(MOST_SMALLER);
    on_other_boards.chain(with_fewer_apples).chain(with_other_turns).chain(smaller).collect()
}

fn other_turns(case: &TestCase) -> Vec<Vec<Turn>> {
    let turns = &case.level.turns;
    let ending_with = |after: Second, side| {
        let earlier = turns.iter().copied().filter(|turn| turn.after < after);
        earlier.chain([Turn { after, side }]).collect()
    };
    let mut lists = Vec::new();
    // A turn near a wall ends the game at once, and one in the last second comes too late.
    let last_turn = turns.last().map_or(0, |turn| turn.after);
    for after in steps_below(case.answer + 1).into_iter().chain(steps_below(last_turn)) {
        lists.extend([Side::Left, Side::Right].map(|side| ending_with(after, side)));
    }
    for count in steps_below(turns.len() as u32) {
        lists.push(turns[..count as usize].into());
    }
    for side in [Side::Left, Side::Right] {
        lists.push(turns.iter().map(|&turn| Turn { side, ..turn }).collect());
    }
    lists
}

/// Numbers below `limit`: the nearest ones, then ever fewer, so that a threshold can be bisected.
fn steps_below(limit: u32) -> BTreeSet<u32> {
    let doubling = std::iter::successors(Some(4), |step| Some(step * 2));
    let steps = (1..4).chain(doubling.take_while(|&step| step < limit));
    let eighths = (0..8).map(|eighths| limit * eighths / 8).filter(|&step| step < limit);
    steps.filter_map(|step| limit.checked_sub(step)).chain(eighths).collect()
}
