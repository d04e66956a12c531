//! Holds the ECS equal to the other two engines, and tests the key queue and the pace.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use bevy::prelude::{App, Entity, Message, Messages, World};
use proptest::prelude::*;

use super::*;
use crate::rules::{testing::*, *};

fn started(level: &Level) -> (World, Entity) {
    let mut app = App::new();
    app.add_plugins(plugin);
    let mut world = std::mem::take(app.world_mut());
    let snake = world.spawn_empty().id();
    start(&mut world, snake, Arc::new(level.clone()));
    (world, snake)
}

#[derive(Debug, PartialEq)]
struct Snapshot {
    second: Second,
    body: Vec<Link>,
    apples: BTreeSet<Cell>,
    turn: Option<Side>,
    eaten: Option<Cell>,
    ending: Option<(Ending, Cell)>,
}

/// The one message of its kind that was sent since the last call, if any was.
fn sent<M: Message>(world: &mut World) -> Option<M> {
    let mut messages: Vec<_> = world.resource_mut::<Messages<M>>().drain().collect();
    assert!(messages.len() <= 1);
    messages.pop()
}

impl Snapshot {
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
        let GameState { second, is_over, .. } = *world.resource();
        let of_now = |sender, sent_in| assert_eq!((sender, sent_in), (snake, second));
        let turned = sent::<Turned>(world).inspect(|it| of_now(it.snake, it.second));
        let ate = sent::<Ate>(world).inspect(|it| of_now(it.snake, it.second));
        let crashed = sent::<Crashed>(world).inspect(|it| of_now(it.snake, it.second));
        let won = sent::<Won>(world).inspect(|it| of_now(it.snake, it.second));
        assert!(crashed.is_none() || won.is_none());
        assert_eq!(world.get::<LastMove>(snake).unwrap().ate(), ate.is_some());
        let crash = crashed.map(|crashed| (Ending::Crashed(crashed.cause), crashed.cell));
        let told = crash.or(won.map(|won| (Ending::Won, won.cell)));
        assert!(is_over || told.is_none());
        let left = is_over.then(|| (Ending::Left, body[body.len() - 1].cell));
        Self {
            second,
            body,
            apples: world.query::<&Apple>().iter(world).map(|apple| apple.cell).collect(),
            turn: turned.map(|turned| turned.side),
            eaten: ate.map(|ate| ate.cell),
            ending: told.or(left),
        }
    }

    fn of_timeline(timeline: &Timeline, second: Second) -> Self {
        let moment = timeline.moment(second);
        Self {
            second,
            body: timeline.body(second).to_vec(),
            apples: timeline.apples(second).collect(),
            turn: second.checked_sub(1).and_then(|before| timeline.moment(before).turn),
            eaten: moment.ate.then_some(moment.head.cell),
            ending: moment.ending.map(|ending| (ending, moment.head.cell)),
        }
    }
}

/// Every second from the one in hand to the end.
fn play_on(world: &mut World, snake: Entity) -> Vec<(Snapshot, LastMove)> {
    let mut seconds = Vec::new();
    loop {
        seconds.push((Snapshot::of_world(world, snake), *world.get::<LastMove>(snake).unwrap()));
        if !tick(world) {
            return seconds;
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_ecs_and_the_timeline_agree_at_every_second(seed: u64) {
        let level = long_lived_level(seed);
        let timeline = Timeline::new(&level).unwrap();
        let (mut world, snake) = started(&level);
        let played = play_on(&mut world, snake).into_iter().map(|(snapshot, _)| snapshot);
        let seconds = 0..=timeline.outcome().second;
        let expected = seconds.map(|second| Snapshot::of_timeline(&timeline, second));
        prop_assert_eq!(played.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }

    #[test]
    fn the_ecs_and_a_position_agree_at_every_second(seed: u64) {
        let level = long_lived_level(seed);
        let (mut world, snake) = started(&level);
        let (played, stepped) = (play_on(&mut world, snake), replay(&level));
        prop_assert_eq!(played.len(), stepped.len());
        for ((snapshot, _), (position, step)) in played.into_iter().zip(stepped) {
            let body: Vec<_> = snapshot.body.iter().map(|link| link.cell).collect();
            prop_assert_eq!(body, position.body());
            prop_assert_eq!(Vec::from_iter(snapshot.apples), position.apples());
            prop_assert_eq!(snapshot.ending, step.ending.map(|ending| (ending, step.head.cell)));
        }
    }

    #[test]
    fn seeking_and_playing_on_equals_playing_straight_through(
        seed: u64,
        stops: [prop::sample::Index; 3],
    ) {
        let level = long_lived_level(seed);
        let timeline = Timeline::new(&level).unwrap();
        let (mut world, snake) = started(&level);
        let straight = play_on(&mut world, snake);
        let stops = stops.map(|stop| stop.index(straight.len()));
        for &[detour, second] in stops.array_windows() {
            seek(&mut world, &timeline, detour as Second);
            prop_assert_eq!(&Snapshot::of_world(&mut world, snake), &straight[detour].0);
            seek(&mut world, &timeline, second as Second);
            prop_assert_eq!(&play_on(&mut world, snake)[..], &straight[second..]);
        }
    }
}

/// The property tests above prove little unless their snakes meet everything that a board can hold.
#[test]
fn the_seeded_levels_exercise_every_rule() {
    let runs: Vec<_> = (0..256)
        .map(long_lived_level)
        .map(|level| (Timeline::new(&level).unwrap(), level))
        .collect();
    let count = |test: &dyn Fn(&Timeline, &Level) -> bool| {
        runs.iter().filter(|(run, level)| test(run, level)).count()
    };
    let any_move = |run: &Timeline, test: &dyn Fn(Cell, Link) -> bool| {
        (1..run.outcome().second)
            .any(|second| test(run.moment(second - 1).head.cell, run.moment(second).head))
    };
    let crashes = |run: &Timeline, cause| run.outcome().ending == Ending::Crashed(cause);
    let counts = [
        count(&|run, _| crashes(run, CrashCause::Body) && run.outcome().second > 20),
        count(&|run, _| crashes(run, CrashCause::Tail)),
        count(&|run, _| crashes(run, CrashCause::Wall)),
        count(&|run, _| crashes(run, CrashCause::Edge)),
        count(&|run, _| run.outcome().ending == Ending::Won),
        count(&|run, _| run.outcome().ending == Ending::Left),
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
    assert!(!world.resource::<GameState>().is_over);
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
    for frame in frames {
        advance(&mut world, Duration::from_millis(frame));
    }
    world.resource::<GameState>().second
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
        pace.rate = Rate::Every(Duration::from_millis(100));
        pace.grace = Duration::from_millis(100);
        pace.run();
        // The third move, into the edge, is due after 200 ms.
        for _ in 0..=(200 + lateness) / 10 {
            advance(&mut world, Duration::from_millis(10));
        }
        world.get_mut::<Steering>(snake).unwrap().press(Heading::Down, Heading::Right, None);
        advance(&mut world, Duration::from_millis(10));
        let game = world.resource::<GameState>();
        assert_eq!(
            (game.second, game.is_over, &world.get::<Steering>(snake).unwrap().route),
            (3, is_over, &turns(route))
        );
    }
}

#[test]
fn every_campaign_route_wins_three_stars_in_the_ecs() {
    let documents = crate::store::bundled::BundledLevels::Campaign.documents();
    assert!(documents.len() >= 30);
    for level in documents.iter().map(|document| document.named_level(1).unwrap()) {
        let (mut world, snake) = started(&level);
        let (last, _) = play_on(&mut world, snake).pop().unwrap();
        let cost =
            if level.control == Control::Live { last.second } else { level.route.len() as u32 };
        assert_eq!(last.ending.unwrap().0, Ending::Won, "{}", level.name);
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
    pace.rate = Rate::Every(Duration::from_millis(20));
    pace.grace = Duration::from_millis(110);
    pace.run();
    for frame in [0, 5_000] {
        advance(&mut world, Duration::from_millis(frame));
    }
    assert_eq!(world.resource::<GameState>().second, 2);
}
