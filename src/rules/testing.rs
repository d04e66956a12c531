//! Levels for tests: short ways to write one, and seeded ones whose snakes live.

use std::ops::RangeInclusive;

use proptest::test_runner::{Config, RngSeed};

use super::*;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3190), failure_persistence: None, ..Config::default() }
}

pub(crate) fn open_setup(rows: i64, columns: i64) -> Setup {
    Setup::new("Test".into(), Board::open(Size::new(rows, columns).unwrap(), Edges::Solid))
}

pub(crate) fn cells(pairs: &[(u16, u16)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

/// Reads turns written as `"3R 15L"`.
pub(crate) fn turns(text: &str) -> Vec<Turn> {
    let turn = |word: &str| {
        let (second, side) = word.split_at(word.len() - 1);
        Turn {
            after: second.parse().unwrap(),
            side: if side == "L" { Side::Left } else { Side::Right },
        }
    };
    text.split_whitespace().map(turn).collect()
}

/// Steps a position along the level's route to the end. Each second from 0 has the position after
/// it, and what it did.
pub(crate) fn replay(level: &Level) -> Vec<(Position, Step)> {
    let mut position = Position::start(level);
    let start = Step { head: position.head(), ate: false, ending: None };
    let mut seconds = vec![(position.clone(), start)];
    let mut route = level.route.iter().peekable();
    while position.ending().is_none() {
        let turn =
            route.next_if(|turn| turn.after <= position.second() && position.can_turn(level));
        let step = position.step(level, turn.map(|turn| turn.side));
        seconds.push((position.clone(), step));
    }
    seconds
}

/// A small level with any of the board's elements, and turns that dodge crashes for as long as they
/// can. Some have `ends`.
pub(crate) fn long_lived_level(seed: u64) -> Level {
    let mut random = SeededRandom::new(seed, 0);
    let setup = random_setup(&mut random, 4..=7, 3..=7);
    let level = steer(setup, &mut random);
    // Some are left on the way, and some in the very move of their crash or their win.
    let last = Stepper::outcome(&level).unwrap().second;
    match random.below(12) {
        0 | 1 => level.ending_after(1 + random.below(last as usize) as Second),
        2 => level.ending_after(last),
        _ => level,
    }
}

/// A level with a goal, small enough to search by brute force. It may well be impossible.
pub(crate) fn small_puzzle(seed: u64) -> Level {
    let mut random = SeededRandom::new(seed, 1);
    let mut setup = random_setup(&mut random, 3..=4, 1..=3);
    let sides = [Side::Left, Side::Right];
    for after in 0..6 {
        if let Some(&side) = sides.get(random.below(10)) {
            setup.turns.push(Turn { after, side });
        }
    }
    setup.control =
        [Control::Live, Control::Plan { turns: random.below(5) as u32 }][random.below(2)];
    setup.respawn =
        setup.respawn.map(|respawn| Respawn { apples: 1 + respawn.apples % 2, ..respawn });
    let can_fill = setup.board.size().area() == 9 && setup.board.edges() == Edges::Solid;
    let eat_all = if setup.respawn.is_none() { Goal::EatAll } else { Goal::Length(4) };
    let goals = [
        eat_all,
        eat_all,
        Goal::Length(3 + random.below(2) as u32),
        Goal::Survive(7),
        if can_fill { Goal::Fill } else { eat_all },
    ];
    Level::new(Setup { goal: Some(goals[random.below(goals.len())]), ..setup })
        .unwrap_or_else(|_| small_puzzle(seed.wrapping_add(1)))
}

fn random_setup(
    random: &mut SeededRandom,
    sides: RangeInclusive<usize>,
    apples: RangeInclusive<usize>,
) -> Setup {
    let size = Size::new(random.within(sides.clone()) as i64, random.within(sides.clone()) as i64)
        .unwrap();
    let length = 1 + random.below(2) as u32;
    let start =
        Start { cell: Cell::new(2, 2), heading: Heading::CLOCKWISE[random.below(4)], length };
    let mut free: Vec<_> =
        size.cells().filter(|&cell| start.body().iter().all(|link| link.cell != cell)).collect();
    let walls: Vec<_> = (0..random.below(*sides.start())).map(|_| random.take(&mut free)).collect();
    let portals = (0..random.below(sides.start() - 1) as u8)
        .map(|digit| Portal { digit, ends: [random.take(&mut free), random.take(&mut free)] })
        .collect();
    let edges = [Edges::Solid, Edges::Wrap][random.below(2)];
    let respawn = (random.below(2) == 0)
        .then(|| Respawn { apples: 1 + random.below(20) as u32, seed: random.below(1_000) as u64 });
    let fixed_goal = respawn.is_none().then_some(Goal::EatAll);
    let goals =
        [None, None, fixed_goal, Some(Goal::Length(7)), Some(Goal::Survive(30)), Some(Goal::Fill)];
    Setup {
        start,
        apples: (0..random.within(apples)).map(|_| random.take(&mut free)).collect(),
        respawn,
        goal: goals[random.below(goals.len())],
        ..Setup::new("Test".into(), Board::with_elements(size, edges, &walls, portals))
    }
}

/// Chooses each second's turn so that the snake survives it, if any choice does, and at last drives
/// it to a crash.
fn steer(mut setup: Setup, random: &mut SeededRandom) -> Level {
    const CAREFUL_SECONDS: Second = 60;
    const LAST_SECOND: Second = 90;
    // The survival goal stands in for an end where the snake would circle for ever.
    let ending_by = |setup: &Setup, second| {
        let probe =
            Level::new(Setup { goal: Some(Goal::Survive(second)), ..setup.clone() }).unwrap();
        Stepper::outcome(&probe).unwrap().ending
    };
    for after in 0..LAST_SECOND {
        let mut choices = [None, Some(Side::Left), Some(Side::Right)];
        choices.rotate_left(random.below(3));
        let scheduled = random.below(3) == 0;
        let with = |side: Option<Side>| {
            let mut setup = setup.clone();
            let list = if scheduled { &mut setup.turns } else { &mut setup.route };
            list.extend(side.map(|side| Turn { after, side }));
            setup
        };
        let wanted =
            |setup: &Setup| ending_by(setup, after + 1).is_crash() == (after >= CAREFUL_SECONDS);
        setup = choices.into_iter().map(with).find(wanted).unwrap_or_else(|| with(choices[0]));
        if ending_by(&setup, after + 1).is_crash() {
            return Level::new(setup).unwrap();
        }
    }
    Level::new(Setup { goal: Some(Goal::Survive(LAST_SECOND)), ..setup }).unwrap()
}

/// Two to eight snakes on a small board, which mostly dodge what is in their way and often meet.
pub(crate) fn level_with_rivals(seed: u64) -> Level {
    const LAST_SECOND: Second = 40;
    let mut random = SeededRandom::new(seed, 2);
    let mut setup = random_setup(&mut random, 5..=7, 5..=9);
    let wanted = random.within(1..=MAX_SNAKES - 1);
    let cells: Vec<_> = setup.board.size().cells().collect();
    for _ in 0..200 {
        let (cell, heading) = (random.pick(&cells).unwrap(), Heading::CLOCKWISE[random.below(4)]);
        let start = Start { cell, heading, length: random.within(1..=3) as u32 };
        setup.rivals.push(Rival { start, ..Rival::default() });
        if setup.rivals.len() > wanted || Level::new(setup.clone()).is_err() {
            setup.rivals.pop();
        }
    }
    if random.chance(60) {
        setup.goal = Some(Goal::Outlast(random.within(3..=30) as Second));
    }
    setup.ends = Some(if random.chance(10) { random.within(1..=8) as Second } else { LAST_SECOND });
    let level = Level::new(setup.clone()).unwrap();

    let mut position = Position::start(&level);
    while position.ending().is_none() {
        let mut sides = [None; MAX_SNAKES];
        for (seat, _) in position.snakes_on_board() {
            let mut choices = [None, Some(Side::Left), Some(Side::Right)];
            choices.rotate_left(random.below(3));
            let cell = |side| position.next_head(&level, seat, side).cell;
            if random.chance(93) {
                choices.sort_by_key(|&side| {
                    (
                        position.is_blocked(&level, cell(side)),
                        !position.apples().contains(&cell(side)),
                    )
                });
            }
            sides[seat.index()] = choices[0];
            let (turns, route) = match seat.rival_index().map(|index| &mut setup.rivals[index]) {
                Some(rival) => (&mut rival.turns, &mut rival.route),
                None => (&mut setup.turns, &mut setup.route),
            };
            let list = if random.chance(30) { turns } else { route };
            list.extend(choices[0].map(|side| Turn { after: position.second(), side }));
        }
        position.step_all(&level, &sides);
    }
    Level::new(setup).unwrap()
}

/// Steps a position along every snake's route to the end. Each second from 0 has the position after
/// it, and its moves.
pub(crate) fn replay_all(level: &Level) -> Vec<(Position, SnakeMoves)> {
    let mut position = Position::start(level);
    let mut seconds = vec![(position.clone(), SnakeMoves::new())];
    let turns: Vec<_> = level.seats().map(|seat| level.all_turns_of(seat)).collect();
    while position.ending().is_none() {
        let due = |turns: &Vec<Turn>| {
            turns.iter().find(|turn| turn.after == position.second()).map(|turn| turn.side)
        };
        let sides: Vec<_> = turns.iter().map(due).collect();
        let moves = position.step_all(level, &sides);
        seconds.push((position.clone(), moves));
    }
    seconds
}
