//! The search against brute force, and at the ends of its budget.

use std::{collections::HashMap, time::Duration};

use proptest::prelude::*;

use super::*;
use crate::rules::{testing::*, *};

const THOROUGH: SearchBudget =
    SearchBudget { time: Duration::MAX, memory: 1 << 30, is_thorough: true };

fn check(setup: Setup, budget: SearchBudget) -> Winnability {
    check_level(&Level::new(setup).unwrap(), budget, &mut |_| true).unwrap()
}

/// The least cost of a win, by trying every choice in every second with the timeline engine and no
/// estimates.
fn brute_force(level: &Level) -> Option<u32> {
    let budget =
        if let Control::Plan { turns } = level.control { turns as usize } else { usize::MAX };
    let last_scheduled = level.turns.last().map_or(0, |turn| turn.after + 1);
    let mut fewest_turns = HashMap::new();
    let mut routes = vec![Vec::new()];
    let mut best: Option<u32> = None;
    for after in 0.. {
        let is_free = level.turns.iter().all(|turn| turn.after != after);
        let turns = [None, Some(Side::Left), Some(Side::Right)]
            .map(|side| side.map(|side| Turn { after, side }));
        let choices = &turns[..if is_free { 3 } else { 1 }];
        let longer = routes.iter().flat_map(|route| {
            choices.iter().map(move |turn| [&route[..], turn.as_slice()].concat())
        });
        let mut survivors = Vec::new();
        for route in longer.filter(|route| route.len() <= budget) {
            let until_now = Setup {
                goal: Some(Goal::Survive(after + 1)),
                route: route.clone(),
                ..Setup::clone(level)
            };
            let timeline = Timeline::new(&Level::new(until_now).unwrap()).unwrap();
            if timeline.outcome().ending.is_crash() {
                continue;
            }
            let body: Vec<_> = timeline.body(after + 1).iter().map(|link| link.cell).collect();
            let apples: Vec<_> = timeline.apples(after + 1).collect();
            let uncovered_floor =
                level.board.uncovered_floor(body.len() as u32, |cell| body.contains(&cell));
            let progress = GoalProgress {
                second: after + 1,
                length: body.len() as u32,
                apples_left: apples.len(),
                uncovered_floor,
            };
            if level.goal.unwrap().is_met(progress) {
                let cost = Win {
                    route,
                    rival_routes: Vec::new(),
                    seconds: after + 1,
                    is_best: false,
                    least_cost: 0,
                }
                .cost(level.control);
                best = Some(best.map_or(cost, |best| best.min(cost)));
                continue;
            }
            let clock = if matches!(level.goal, Some(Goal::Survive(_))) {
                after
            } else {
                (after + 1).min(last_scheduled)
            };
            let key = (
                body,
                timeline.moment(after + 1).head.heading as u8,
                apples,
                timeline.spawns(after + 1),
                clock,
            );
            let spent = if budget == usize::MAX { 0 } else { route.len() };
            if fewest_turns.get(&key).is_none_or(|&known| spent < known) {
                fewest_turns.insert(key, spent);
                survivors.push(route);
            }
        }
        routes = survivors;
        if routes.is_empty() || best.is_some() && budget == usize::MAX {
            break;
        }
    }
    best
}

#[test]
fn the_search_agrees_with_brute_force_on_small_boards() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(200));
    let counts = std::cell::RefCell::new([0; 2]);
    let agrees = |seed| {
        let level = small_puzzle(seed);
        let found = match check_level(&level, THOROUGH, &mut |_| true).unwrap() {
            Winnability::Winnable(win) if win.is_best => Some(win.cost(level.control)),
            Winnability::Impossible(_) => None,
            other => return Err(TestCaseError::fail(format!("{other:?}"))),
        };
        counts.borrow_mut()[usize::from(found.is_some())] += 1;
        prop_assert_eq!(found, brute_force(&level), "{:?}", level);
        Ok(())
    };
    runner.run(&any::<u64>(), agrees).unwrap();
    assert!(
        counts.borrow().iter().all(|&count| count > 30),
        "too one-sided to show much: {counts:?}"
    );
}

#[test]
fn an_impossible_level_gets_its_reason() {
    let size = Size::new(3, 3).unwrap();
    let walled = |walls| Board::with_elements(size, Edges::Solid, &cells(walls), Vec::new());
    let base = Setup { apples: cells(&[(3, 3)]), goal: Some(Goal::EatAll), ..open_setup(3, 3) };
    let table = [
        (
            Setup { goal: Some(Goal::Length(4)), ..base.clone() },
            Impossibility::TooFewApples { needed: 3, present: 1 },
        ),
        (
            Setup { goal: Some(Goal::Length(10)), ..base.clone() },
            Impossibility::TooLittleRoom { length: 10, cells: 9 },
        ),
        (
            Setup { board: walled(&[(2, 3), (3, 2)]), ..base.clone() },
            Impossibility::Unreachable(Cell::new(3, 3)),
        ),
        (
            Setup { control: Control::Plan { turns: 0 }, ..base.clone() },
            Impossibility::TooFewTurns(0),
        ),
        (Setup { turns: turns("0L"), ..base }, Impossibility::EveryRouteCrashes),
    ];
    for (setup, reason) in table {
        assert_eq!(check(setup, THOROUGH), Winnability::Impossible(reason));
    }
}

#[test]
fn giving_up_is_never_called_impossible() {
    let classic = || Setup::clone(&Classic::default().level(String::new(), 1));
    assert_eq!(
        check(classic(), SearchBudget { memory: 200_000, ..THOROUGH }),
        Winnability::Unknown(SearchLimit::Memory)
    );
    assert_eq!(
        check(classic(), SearchBudget { time: Duration::ZERO, ..THOROUGH }),
        Winnability::Unknown(SearchLimit::Time)
    );
}

#[test]
fn a_winning_route_settles_it_with_no_search_and_a_thorough_search_beats_it() {
    let setup = Setup {
        apples: cells(&[(2, 1)]),
        route: turns("2R 3R"),
        goal: Some(Goal::EatAll),
        ..open_setup(3, 3)
    };
    let no_time = SearchBudget { time: Duration::ZERO, memory: 0, is_thorough: false };
    assert_eq!(
        check(setup.clone(), no_time),
        Winnability::Winnable(Win {
            route: turns("2R 3R"),
            rival_routes: Vec::new(),
            seconds: 5,
            is_best: false,
            least_cost: 0
        })
    );
    assert_eq!(
        check(setup.clone(), THOROUGH),
        Winnability::Winnable(Win {
            route: turns("0R"),
            rival_routes: Vec::new(),
            seconds: 1,
            is_best: true,
            least_cost: 1
        })
    );
    let over_budget = Level::new(Setup { control: Control::Plan { turns: 1 }, ..setup }).unwrap();
    assert_eq!(Win::by_replay(&over_budget), Err(RouteFailure::OverBudget { turns: 2, budget: 1 }));
}

/// Every move eats, and so copies all the apples. No route without a turn wins.
fn crowded() -> Level {
    let respawn = Some(Respawn { apples: 10_000, seed: 1 });
    Level::new(Setup { respawn, goal: Some(Goal::Length(150)), ..open_setup(100, 100) }).unwrap()
}

#[test]
fn costly_positions_are_reported_one_by_one() {
    let mut reports = Vec::new();
    check_level(&crowded(), THOROUGH, &mut |positions| {
        reports.push(positions);
        positions < 20
    });
    assert!(reports.is_sorted_by(|earlier, later| later - earlier <= 1), "{reports:?}");
}

#[test]
fn measuring_a_large_board_is_reported_too() {
    let setup =
        Setup { apples: cells(&[(200, 200)]), goal: Some(Goal::EatAll), ..open_setup(200, 200) };
    let mut early_reports = 0;
    check_level(&Level::new(setup).unwrap(), THOROUGH, &mut |positions| {
        early_reports += usize::from(positions == 0);
        true
    });
    assert!(early_reports > 10, "{early_reports}");
}

#[test]
fn a_cancelled_search_starts_nothing_more() {
    let mut reports = 0;
    let found = check_level(&crowded(), THOROUGH, &mut |_| {
        reports += 1;
        false
    });
    assert_eq!((found, reports), (Some(Winnability::Unknown(SearchLimit::Time)), 1));
}

#[test]
fn a_bound_from_an_unfinished_search_never_exceeds_the_truth() {
    let mut raised = 0;
    for level in (0..200).map(small_puzzle) {
        let Some(Winnability::Winnable(best)) = check_level(&level, THOROUGH, &mut |_| true) else {
            continue;
        };
        for memory in [2_000, 8_000, 30_000] {
            let found = check_level(&level, SearchBudget { memory, ..THOROUGH }, &mut |_| true);
            if let Some(Winnability::Winnable(win)) = found {
                assert!(win.least_cost <= best.cost(level.control), "{level:?}");
                raised += usize::from(!win.is_best && win.least_cost > 0);
            }
        }
    }
    assert!(raised > 0);
}

#[test]
fn a_par_is_disproved_without_finding_the_best_route() {
    let respawn = Some(Respawn { apples: 1, seed: 1 });
    let setup = Setup { respawn, goal: Some(Goal::Length(20)), par: Some(5), ..open_setup(12, 12) };
    let found = check(setup, SearchBudget { is_thorough: false, ..THOROUGH });
    assert!(
        matches!(found, Winnability::Winnable(Win { is_best: false, least_cost: 6.., .. })),
        "{found:?}"
    );
}
