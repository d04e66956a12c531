//! Holds the ECS equal to the timeline, and tests the key queue and the pace.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use bevy::prelude::{App, Entity, World};
use proptest::prelude::*;

use super::*;
use crate::rules::{testing::*, *};

fn started(level: &Level) -> (World, Entity) {
    let mut app = App::new();
    app.add_plugins(plugin);
    let mut world = std::mem::take(app.world_mut());
    let snake = start(&mut world, Arc::new(level.clone()));
    (world, snake)
}

#[derive(Debug, PartialEq)]
struct Picture {
    second: Second,
    body: Vec<Link>,
    apples: BTreeSet<Cell>,
    fate: Option<(Ending, Link)>,
    ate: bool,
}

impl Picture {
    fn of_world(world: &mut World, snake: Entity) -> Self {
        let segments = world
            .get::<Body>(snake)
            .unwrap()
            .0
            .iter()
            .map(|&id| world.get::<BodySegment>(id).unwrap().0);
        let body: Vec<_> = segments.chain([world.get::<Head>(snake).unwrap().link]).collect();
        assert_eq!(
            world.query::<&BodySegment>().iter(world).count(),
            body.len() - 1,
            "a segment was left behind"
        );
        Self {
            second: world.resource::<Arena>().second,
            body,
            apples: world.query::<&Apple>().iter(world).map(|apple| apple.cell).collect(),
            fate: world.get::<Fate>(snake).unwrap().0,
            ate: world.get::<Stride>(snake).unwrap().ate(),
        }
    }

    fn of_timeline(timeline: &Timeline, second: Second) -> Self {
        let moment = timeline.moment(second);
        Self {
            second,
            body: timeline.body(second).to_vec(),
            apples: timeline.apples(second).collect(),
            fate: moment.ending.map(|ending| (ending, moment.head)),
            ate: moment.ate,
        }
    }
}

/// Every second from the one in hand to the end.
fn play_on(world: &mut World, snake: Entity) -> Vec<(Picture, Stride)> {
    let mut seconds = Vec::new();
    loop {
        seconds.push((Picture::of_world(world, snake), *world.get::<Stride>(snake).unwrap()));
        if !tick(world) {
            return seconds;
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_ecs_and_the_timeline_agree_at_every_second(seed: u64) {
        let level = lively_level(seed);
        let timeline = Timeline::new(&level).unwrap();
        let (mut world, snake) = started(&level);
        let played: Vec<_> = play_on(&mut world, snake).into_iter().map(|(picture, _)| picture).collect();
        let expected = (0..=timeline.outcome().second).map(|second| Picture::of_timeline(&timeline, second));
        prop_assert_eq!(played, expected.collect::<Vec<_>>());
    }

    #[test]
    fn seeking_and_playing_on_equals_playing_straight_through(seed: u64, stops: [prop::sample::Index; 3]) {
        let level = lively_level(seed);
        let timeline = Timeline::new(&level).unwrap();
        let (mut world, snake) = started(&level);
        let straight = play_on(&mut world, snake);
        for [detour, second] in [[stops[0], stops[1]], [stops[1], stops[2]]].map(|pair| pair.map(|stop| stop.index(straight.len()))) {
            seek(&mut world, &timeline, detour as Second);
            seek(&mut world, &timeline, second as Second);
            prop_assert_eq!(&play_on(&mut world, snake)[..], &straight[second..]);
        }
    }
}

/// The property tests above prove little unless their snakes meet everything that a board can hold.
#[test]
fn the_seeded_levels_exercise_every_rule() {
    let runs: Vec<_> =
        (0..256).map(lively_level).map(|level| (Timeline::new(&level).unwrap(), level)).collect();
    let count = |test: &dyn Fn(&Timeline, &Level) -> bool| {
        runs.iter().filter(|(run, level)| test(run, level)).count()
    };
    let any_move = |run: &Timeline, test: &dyn Fn(Cell, Link) -> bool| {
        (1..run.outcome().second)
            .any(|second| test(run.moment(second - 1).head.cell, run.moment(second).head))
    };
    let last = |run: &Timeline| run.moment(Second::MAX);
    let counts = [
        count(&|run, _| run.outcome().ending == Ending::HitBody && run.outcome().second > 20),
        count(&|run, _| {
            run.outcome().ending == Ending::HitBody
                && run.body(Second::MAX)[0].cell == last(run).head.cell
        }),
        count(&|run, level| {
            run.outcome().ending == Ending::HitWall
                && level.board.size().contains(last(run).head.cell)
        }),
        count(&|run, _| run.outcome().ending == Ending::Won),
        count(&|run, _| run.spawns(Second::MAX) > run.spawns(0)),
        count(&|run, level| {
            any_move(run, &|from, to| level.board.adjacent(from, to.heading) != to.cell)
        }),
        count(&|run, level| {
            any_move(run, &|from, to| {
                level.board.adjacent(from, to.heading) != from.neighbour(to.heading)
            })
        }),
    ];
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

/// Presses each group of keys before one tick, and returns the route that was recorded.
fn steer(scheduled: &str, keys: &[&[Heading]]) -> Vec<Turn> {
    let start = Start { cell: Cell::new(10, 10), heading: Heading::Right, length: 3 };
    let (mut world, snake) = started(
        &Level::new(Setup { start, turns: turns(scheduled), ..open_setup(20, 20) }).unwrap(),
    );
    world.entity_mut(snake).insert(Steering::default());
    for (second, group) in (0..).zip(keys) {
        let facing = world.get::<Head>(snake).unwrap().facing;
        let due = world
            .get::<TurnSchedule>(snake)
            .unwrap()
            .upcoming()
            .filter(|turn| turn.after == second);
        for &key in *group {
            world.get_mut::<Steering>(snake).unwrap().press(key, facing, due.map(|turn| turn.side));
        }
        assert!(tick(&mut world));
    }
    assert_eq!(world.get::<Fate>(snake).unwrap().0, None);
    world.get::<Steering>(snake).unwrap().route.clone()
}

#[test]
fn keys_are_queued_one_to_a_second() {
    use Heading::*;
    assert_eq!(steer("", &[&[], &[Up, Left], &[], &[]]), turns("1L 2L"), "a U-turn");
    assert_eq!(steer("", &[&[Left], &[Up, Down], &[], &[]]), turns("1L"), "never backwards");
    assert_eq!(
        steer("", &[&[Right, Up, Up, Right], &[], &[]]),
        turns("0L 1R"),
        "repeats cost nothing"
    );
    assert_eq!(
        steer("", &[&[Up, Right, Up, Right], &[], &[], &[], &[]]),
        turns("0L 1R 2L"),
        "three at most"
    );
}

#[test]
fn a_key_waits_for_a_scheduled_turn() {
    use Heading::*;
    assert_eq!(steer("1R", &[&[], &[Right], &[], &[]]), turns("2L"));
    assert_eq!(steer("1R", &[&[], &[Up], &[], &[]]), [], "it points backwards by then");
}

fn seconds_after(frames: impl IntoIterator<Item = u64>) -> Second {
    let (mut world, _) = started(&Level::new(open_setup(1, 100)).unwrap());
    world.resource_mut::<Pace>().rate = Rate::Every(Duration::from_millis(135));
    world.resource_mut::<Pace>().run();
    // The frame of the starting key, which ends a long rest.
    advance(&mut world, Duration::from_secs(60));
    frames.into_iter().for_each(|frame| advance(&mut world, Duration::from_millis(frame)));
    world.resource::<Arena>().second
}

#[test]
fn the_frame_rate_does_not_change_the_pace() {
    for frame in [4, 16, 50, 125] {
        assert_eq!(
            seconds_after(vec![frame; 2_000 / frame as usize]),
            1 + 2_000 / 135,
            "{frame} ms a frame"
        );
    }
}

#[test]
fn a_key_within_the_grace_saves_the_snake_and_is_recorded_on_time() {
    for (lateness, route, is_over) in [(80, "2R", false), (140, "", true)] {
        let (mut world, snake) = started(&Level::new(open_setup(9, 3)).unwrap());
        world.entity_mut(snake).insert(Steering::default());
        let mut pace = world.resource_mut::<Pace>();
        (pace.rate, pace.grace) =
            (Rate::Every(Duration::from_millis(100)), Duration::from_millis(100));
        pace.run();
        // The third move, into the edge, is due after 200 ms.
        (0..=(200 + lateness) / 10).for_each(|_| advance(&mut world, Duration::from_millis(10)));
        world.get_mut::<Steering>(snake).unwrap().press(Heading::Down, Heading::Right, None);
        advance(&mut world, Duration::from_millis(10));
        let arena = world.resource::<Arena>();
        assert_eq!(
            (arena.second, arena.is_over, &world.get::<Steering>(snake).unwrap().route),
            (3, is_over, &turns(route))
        );
    }
}

#[test]
fn every_campaign_route_wins_three_stars_in_the_ecs() {
    let documents = crate::store::bundled::Shelf::Campaign.documents();
    assert!(documents.len() >= 30);
    for level in documents.iter().map(|document| document.named_level(1).unwrap()) {
        let (mut world, snake) = started(&level);
        let (last, _) = play_on(&mut world, snake).pop().unwrap();
        let cost =
            if level.control == Control::Live { last.second } else { level.route.len() as u32 };
        assert_eq!(last.fate.unwrap().0, Ending::Won, "{}", level.name);
        assert!(
            cost <= star_thresholds(&level).unwrap()[0] && Rating::of(&level).unwrap().stars == 3,
            "{}",
            level.name
        );
        assert!(
            level.name_in("ko") != level.name && level.hint_in("ko") != level.hint_in("en"),
            "{}",
            level.name
        );
    }
}

#[test]
fn a_stalled_frame_plays_one_tick_at_most() {
    assert_eq!(seconds_after([100, 5_000]), 2);

    // Also when a tick is much shorter than any frame that counts as a stall.
    let (mut world, _) = started(&Level::new(open_setup(1, 99)).unwrap());
    let mut pace = world.resource_mut::<Pace>();
    (pace.rate, pace.grace) = (Rate::Every(Duration::from_millis(20)), Duration::from_millis(110));
    pace.run();
    [0, 5_000].into_iter().for_each(|frame| advance(&mut world, Duration::from_millis(frame)));
    assert_eq!(world.resource::<Arena>().second, 2);
}
