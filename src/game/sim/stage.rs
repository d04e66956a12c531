//! Sets the world up: for the start of a level, or for any second of a timeline.

use std::sync::Arc;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    Apple, Arena, Body, BodySegment, Fate, Head, Pace, Stride, TurnSchedule, arena::Occupant,
    respawn,
};
use crate::rules::{Ending, Grid, Level, Link, Second, Timeline};

/// Replaces any game with a stopped one at second 0, and returns its snake. The level's route is played too.
pub(crate) fn start(world: &mut World, level: Arc<Level>) -> Entity {
    clear(world);
    let head = Head { link: level.start.head(), facing: level.start.heading };
    let snake = world.spawn((head, TurnSchedule::new(level.all_turns()))).id();
    let mut arena = Arena::new(level.clone());
    lay_body(world, &mut arena, snake, &level.start.body());
    for &cell in &level.apples {
        arena.add_apple(&mut world.commands(), Apple { cell, appeared: 0 });
    }
    world.insert_resource(arena);
    world.flush();
    world.run_system_once(respawn::top_up).expect("the arena was just inserted");
    snake
}

pub(crate) fn clear(world: &mut World) {
    let mut pieces =
        world.query_filtered::<Entity, Or<(With<Head>, With<BodySegment>, With<Apple>)>>();
    for entity in pieces.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.remove_resource::<Arena>();
    world.resource_mut::<Pace>().settle();
}

/// Makes a started game what it would be after `second` of the timeline. Entities that can stay do.
pub(crate) fn seek(world: &mut World, timeline: &Timeline, second: Second) {
    let Ok(snake) = world.query_filtered::<Entity, With<Head>>().single(world) else { return };
    let moment = timeline.moment(second);
    let second = moment.second;
    world.resource_scope(|world, mut arena: Mut<Arena>| {
        lift_body(world, &mut arena, snake);
        remove_apples_not_in(world, &mut arena, timeline, second);
        lay_body(world, &mut arena, snake, timeline.body(second));
        for cell in timeline.apples(second) {
            arena.add_apple(&mut world.commands(), Apple { cell, appeared: 0 });
        }
        (arena.second, arena.spawns, arena.is_over) =
            (second, timeline.spawns(second), moment.ending.is_some());
    });
    world.flush();

    let has_moved = second > 0 && !moment.ending.is_some_and(Ending::is_crash);
    let before = timeline.body(second.saturating_sub(1));
    let stride = Stride {
        from: before.last().copied().filter(|_| has_moved),
        vacated: before.first().copied().filter(|_| has_moved && !moment.ate),
    };
    let link = *timeline.body(second).last().expect("a snake has a head");
    let fate = Fate(moment.ending.map(|ending| (ending, moment.head)));
    let mut snake = world.entity_mut(snake);
    snake.insert((Head { link, facing: moment.head.heading }, stride, fate));
    snake.get_mut::<TurnSchedule>().expect("a started snake has one").wind_to(second);
    let mut pace = world.resource_mut::<Pace>();
    (pace.glide, pace.afterglow) = (1.0, default());
}

fn lift_body(world: &mut World, arena: &mut Arena, snake: Entity) {
    let head = world.get::<Head>(snake).map(|head| head.link);
    for link in world.query::<&BodySegment>().iter(world).map(|segment| segment.0).chain(head) {
        arena.occupancy[link.cell] = Occupant::Nobody;
    }
}

/// `links` runs from the tail to the head.
fn lay_body(world: &mut World, arena: &mut Arena, snake: Entity, links: &[Link]) {
    let mut segments =
        std::mem::take(&mut world.get_mut::<Body>(snake).expect("a head requires one").0);
    let behind_head = &links[..links.len() - 1];
    for spare in segments.split_off(segments.len().min(behind_head.len())) {
        world.despawn(spare);
    }
    for (&segment, &link) in segments.iter().zip(behind_head) {
        world.get_mut::<BodySegment>(segment).expect("a body lists its segments").0 = link;
    }
    segments
        .extend(world.spawn_batch(behind_head[segments.len()..].iter().copied().map(BodySegment)));
    world.entity_mut(snake).insert(Body(segments));
    for link in links {
        arena.occupancy[link.cell] = Occupant::Snake;
    }
}

fn remove_apples_not_in(world: &mut World, arena: &mut Arena, timeline: &Timeline, second: Second) {
    let mut is_wanted = Grid::filled(arena.level.board.size(), false);
    timeline.apples(second).for_each(|cell| is_wanted[cell] = true);
    let mut apples = world.query::<(Entity, &Apple)>();
    let unwanted = apples
        .iter(world)
        .filter(|(_, apple)| !is_wanted[apple.cell])
        .map(|(id, apple)| (id, apple.cell));
    for (entity, cell) in unwanted.collect::<Vec<_>>() {
        world.despawn(entity);
        arena.occupancy[cell] = Occupant::Nobody;
        arena.apples_left -= 1;
    }
}
