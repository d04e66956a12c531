//! How many turns an impossible plan needs.

use super::{
    tests::{THOROUGH, brute_force, check},
    *,
};
use crate::rules::{Setup, testing::*};

#[test]
fn a_plan_that_lacks_turns_learns_the_fewest_that_win_or_that_no_number_does() {
    let plan = |turns, apples| Setup {
        apples: cells(apples),
        goal: Some(Goal::EatAll),
        control: Control::Plan { turns },
        ..open_setup(4, 4)
    };
    let explain = |setup: Setup| {
        let level = Level::new(setup.clone()).unwrap();
        with_needed_turns(check(setup, THOROUGH), &level, THOROUGH, &mut |_| true)
    };
    let corners = &[(4, 4), (4, 1), (2, 2), (1, 4)];
    let fewest = brute_force(&Level::new(plan(9, corners)).unwrap()).unwrap();
    assert!(fewest > 2);
    for budget in 0..fewest {
        let needed = Some(NeededTurns { turns: fewest, is_fewest: true });
        let lacking = Impossibility::TooFewTurns { budget, needed };
        assert_eq!(explain(plan(budget, corners)), Winnability::Impossible(lacking));
    }
    // Each apple lies in a dead end, so the first is the last.
    let dead_ends = Setup {
        goal: Some(Goal::EatAll),
        control: Control::Plan { turns: 1 },
        apples: cells(&[(3, 2), (3, 4)]),
        ..drawn_setup(&["1....", "#.#.#", "#.#.#"])
    };
    assert_eq!(explain(dead_ends), Winnability::Impossible(Impossibility::EveryRouteCrashes));
}
