//! The search against brute force, and at the ends of its budget.

use std::{collections::HashMap, time::Duration};

use proptest::prelude::*;

use super::*;
use crate::rules::{TURN_CHOICES, testing::*, *};

pub(super) const THOROUGH: SearchBudget =
    SearchBudget { time: Duration::MAX, memory: 1 << 30, is_thorough: true };

pub(super) fn check(setup: Setup, budget: SearchBudget) -> Winnability {
    check_level(&Level::new(setup).unwrap(), budget, &mut |_| true).unwrap()
}

/// The least cost of a win, by trying every choice in every second with the timeline engine and no
/// estimates.
pub(super) fn brute_force(level: &Level) -> Option<u32> {
    let budget =
        if let Control::Plan { turns } = level.control { turns as usize } else { usize::MAX };
    let last_turns = level.seats().filter_map(|seat| level.turns_of(seat).last());
    let last_scheduled = last_turns.map(|turn| turn.after + 1).max().unwrap_or(0);
    let is_timed = level.goal.and_then(Goal::last_second).is_some();
    let mut fewest_turns = HashMap::new();
    // Each with whether it ends on an arrow, where a turn would only wait.
    let mut routes = vec![(Vec::new(), false)];
    let mut best: Option<u32> = None;
    for after in 0.. {
        let is_free = level.turns.iter().all(|turn| turn.after != after);
        let turns = TURN_CHOICES.map(|side| side.map(|side| Turn { after, side }));
        let longer = routes.iter().flat_map(|(route, is_on_arrow)| {
            let choices = &turns[..if is_free && !is_on_arrow { 3 } else { 1 }];
            choices.iter().map(move |turn| [&route[..], turn.as_slice()].concat())
        });
        let mut survivors = Vec::new();
        for route in longer.filter(|route| route.len() <= budget) {
            let second = after + 1;
            let timeline =
                Timeline::new(&level.with_route(route.clone()).ending_after(second)).unwrap();
            let is_on_board = |track: &SnakeTrack| track.head_path(second).len() > second as usize;
            match timeline.outcome().ending {
                Ending::Won => {
                    let cost = if budget == usize::MAX { second } else { route.len() as u32 };
                    best = Some(best.map_or(cost, |best| best.min(cost)));
                    continue;
                }
                Ending::Left if is_on_board(timeline.snake(Seat::FIRST)) => {}
                _ => continue,
            }
            let snakes = timeline.snakes().filter(|(_, track)| is_on_board(track));
            let snakes = snakes.map(|(seat, track)| {
                let body: Vec<_> = track.body(second).iter().map(|link| link.cell).collect();
                (seat, body, track.moment(second).head.heading)
            });
            let key = (
                Vec::from_iter(snakes),
                Vec::from_iter(timeline.apples(second)),
                timeline.spawns(second),
                timeline.changes(&level.board, second),
                if is_timed { second } else { second.min(last_scheduled) },
            );
            let spent = if budget == usize::MAX { 0 } else { route.len() };
            if fewest_turns.get(&key).is_none_or(|&known| spent < known) {
                fewest_turns.insert(key, spent);
                let head = timeline.moment(second).head.cell;
                survivors.push((route, level.board.arrow_at(head).is_some()));
            }
        }
        routes = survivors;
        if routes.is_empty() || best.is_some() && budget == usize::MAX {
            break;
        }
    }
    best
}

/// A small puzzle with one or two scripted rivals, which mostly live long enough to matter.
pub(super) fn puzzle_with_rivals(seed: u64) -> Level {
    let setup = add_rivals(Setup::clone(&small_puzzle(seed)), &mut SeededRandom::new(seed, 3));
    Level::new(setup).unwrap_or_else(|_| puzzle_with_rivals(seed.wrapping_add(1)))
}

pub(super) fn add_rivals(mut setup: Setup, random: &mut SeededRandom) -> Setup {
    let cells: Vec<_> = setup.board.size().cells().collect();
    let wanted = random.within(1..=2);
    for _ in 0..50 {
        let (cell, heading) = (random.pick(&cells).unwrap(), Heading::CLOCKWISE[random.below(4)]);
        let start = Start { cell, heading, length: random.within(1..=2) as u32 };
        let (mut head, mut turns) = (start.head(), Vec::new());
        for after in 0..6 {
            let mut sides = TURN_CHOICES;
            sides.rotate_left(random.below(3));
            let moved = |side| setup.board.moved(head, side);
            let is_open = |&side: &Option<Side>| setup.board.tile(moved(side).cell).is_passable();
            let Some(side) = sides.into_iter().find(is_open) else { break };
            head = moved(side);
            turns.extend(side.map(|side| Turn { after, side }));
        }
        setup.rivals.push(Rival { start, turns, ..Rival::default() });
        if setup.rivals.len() > wanted || Level::new(setup.clone()).is_err() {
            setup.rivals.pop();
        }
    }
    if random.chance(25) {
        setup.goal = Some(Goal::Outlast(random.within(2..=7) as Second));
    }
    setup
}

#[test]
fn the_search_agrees_with_brute_force_on_small_boards() {
    assert_agrees_with_brute_force(small_puzzle, 200);
}

#[test]
fn the_search_agrees_with_brute_force_among_scripted_rivals() {
    assert_agrees_with_brute_force(puzzle_with_rivals, 1_500);
}

/// Returns the recordings of the best wins.
pub(super) fn assert_agrees_with_brute_force(
    puzzle: impl Fn(u64) -> Level,
    cases: u32,
) -> Vec<Level> {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(cases));
    let wins = std::cell::RefCell::new(Vec::new());
    let agrees = |seed| {
        let level = puzzle(seed);
        let found = match check_level(&level, THOROUGH, &mut |_| true).unwrap() {
            Winnability::Winnable(win) if win.is_best => {
                wins.borrow_mut().push(win.recording(&level));
                Some(win.cost(level.control))
            }
            Winnability::Impossible(_) => None,
            other => return Err(TestCaseError::fail(format!("{other:?}"))),
        };
        prop_assert_eq!(found, brute_force(&level), "{:?}", level);
        Ok(())
    };
    runner.run(&any::<u64>(), agrees).unwrap();
    let wins = wins.into_inner();
    let counts = [wins.len() as u32, cases - wins.len() as u32];
    assert!(
        counts.iter().all(|&count| count > cases / 7),
        "too one-sided to show much: {counts:?}"
    );
    wins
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
            Impossibility::TooFewTurns { budget: 0, needed: None },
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
        check(classic(), SearchBudget { memory: 20_000, ..THOROUGH }),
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

const QUICK: SearchBudget = SearchBudget { is_thorough: false, ..THOROUGH };

pub(super) fn win_of(found: Winnability) -> Win {
    let Winnability::Winnable(win) = found else { panic!("{found:?}") };
    win
}

/// A rival goes left along row 3 from its far end.
fn with_rival(control: RivalControl, setup: Setup) -> Setup {
    let cell = Cell::new(3, setup.board.size().columns());
    let start = Start { cell, heading: Heading::Left, length: 1 };
    Setup { rivals: vec![Rival { start, control, ..Rival::default() }], ..setup }
}

#[test]
fn a_rival_may_eat_an_apple_that_the_first_snake_cannot_reach() {
    let walls: Vec<_> = (1..=6).map(|column| Cell::new(2, column)).collect();
    let board = Board::with_elements(Size::new(3, 6).unwrap(), Edges::Solid, &walls, Vec::new());
    let setup = Setup { board, apples: cells(&[(3, 2)]), ..open_setup(3, 6) };
    let verdict = |goal| {
        check(
            with_rival(RivalControl::Scripted, Setup { goal: Some(goal), ..setup.clone() }),
            QUICK,
        )
    };
    let win = win_of(verdict(Goal::EatAll));
    assert_eq!((win.seconds, win.is_best), (4, true));
    let unreachable = Impossibility::Unreachable(Cell::new(3, 2));
    assert_eq!(verdict(Goal::Length(2)), Winnability::Impossible(unreachable));
    assert_eq!(verdict(Goal::Outlast(9)), Winnability::Impossible(Impossibility::NoRouteOutlasts));
}

#[test]
fn steered_rivals_allow_no_proof_but_a_win() {
    for control in [RivalControl::Computer(Skill::Normal), RivalControl::Live] {
        let setup = |goal| {
            let apples = cells(&[(1, 2)]);
            with_rival(
                control,
                Setup { apples, goal: Some(goal), par: Some(0), ..open_setup(4, 4) },
            )
        };
        let win = win_of(check(setup(Goal::EatAll), THOROUGH));
        assert_eq!((win.seconds, win.is_best, win.least_cost), (1, false, 0));
        let too_long = Setup { control: Control::Plan { turns: 3 }, ..setup(Goal::Length(99)) };
        assert_eq!(check(too_long, THOROUGH), Winnability::Unknown(SearchLimit::SteeredRivals));
    }
}

#[test]
fn a_stored_route_counts_only_against_rivals_that_play_anew() {
    let respawn = Some(Respawn { apples: 1, seed: 1 });
    let setup = Setup { respawn, goal: Some(Goal::Outlast(30)), ..open_setup(7, 7) };
    let mut setup = with_rival(RivalControl::Computer(Skill::Normal), setup);
    // In the recording, the rival drives straight off the board.
    setup.route = turns("0R");
    setup.rivals[0].route = turns("0L 1L");
    let level = Level::new(setup.clone()).unwrap();
    assert_eq!(Win::by_replay(&level).unwrap().seconds, 2);

    let win = win_of(check(setup, QUICK));
    assert_ne!(win.route, level.route);
    let recording = win.recording(&level);
    assert_eq!(Win::by_replay(&recording).as_ref(), Ok(&win));
    assert_eq!(win_of(check(Setup::clone(&recording), THOROUGH)), win);
}

#[test]
fn a_plan_against_the_computer_keeps_to_its_turns() {
    let setup = Setup {
        apples: cells(&[(5, 2)]),
        goal: Some(Goal::Length(2)),
        control: Control::Plan { turns: 1 },
        ..open_setup(6, 12)
    };
    let win = win_of(check(with_rival(RivalControl::Computer(Skill::Hard), setup), QUICK));
    assert_eq!(win.route, turns("1R"));
}

#[test]
fn the_autopilot_wins_where_the_search_would_give_up() {
    let small = Classic { size: BoardSize::Small, ..Classic::default() }.level(String::new(), 1);
    let found = check_level(&small, QUICK, &mut |positions| positions < 100_000);
    let win = win_of(found.unwrap());
    assert!(!win.is_best && Win::by_replay(&win.recording(&small)).is_ok());
}
