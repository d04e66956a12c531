//! Sets the world up: for the start of a level, or for any second of a timeline.

use std::sync::Arc;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    Apple, Ate, Body, BodySegment, Crashed, GameState, Head, LastMove, TurnSchedule, Turned, Won,
    respawn, state::Occupant,
};
use crate::rules::{Ending, Grid, Level, Link, Moment, Second, Timeline};

/// Replaces any game with one at second 0, whose snake is this entity. The level's route is played.
pub(crate) fn start(world: &mut World, snake: Entity, level: Arc<Level>) {
    clear(world);
    let head = Head { link: level.start.head(), facing: level.start.heading };
    world.entity_mut(snake).insert((head, TurnSchedule::new(level.all_turns())));
    let mut game = GameState::new(level.clone());
    place_body(world, &mut game, snake, &level.start.body());
    for &cell in &level.apples {
        game.add_apple(&mut world.commands(), Apple { cell, appeared: 0 });
    }
    world.insert_resource(game);
    world.flush();
    world.run_system_once(respawn::top_up).expect("the game's state was just inserted");
}

/// For a level that differs from the game's only in its turns. A seek must follow.
pub(super) fn replace_turns(world: &mut World, level: Arc<Level>) {
    for mut schedule in world.query::<&mut TurnSchedule>().iter_mut(world) {
        *schedule = TurnSchedule::new(level.all_turns());
    }
    world.resource_mut::<GameState>().level = level;
}

pub(super) fn clear(world: &mut World) {
    let mut pieces =
        world.query_filtered::<Entity, Or<(With<Head>, With<BodySegment>, With<Apple>)>>();
    for entity in pieces.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.remove_resource::<GameState>();
}

/// Makes a started game what it would be after `second` of the timeline. Entities that can stay do.
pub(crate) fn seek(world: &mut World, timeline: &Timeline, second: Second) {
    let Ok(snake) = world.query_filtered::<Entity, With<Head>>().single(world) else { return };
    let moment = timeline.moment(second);
    let second = moment.second;
    world.resource_scope(|world, mut game: Mut<GameState>| {
        vacate_body(world, &mut game, snake);
        remove_apples_not_in(world, &mut game, timeline, second);
        place_body(world, &mut game, snake, timeline.body(second));
        for cell in timeline.apples(second) {
            game.add_apple(&mut world.commands(), Apple { cell, appeared: 0 });
        }
        game.second = second;
        game.spawns = timeline.spawns(second);
        // A player can go on from where a recording was left.
        game.is_over = match moment.ending {
            Some(Ending::Left) => game.level.ends.is_some(),
            ending => ending.is_some(),
        };
    });
    world.flush();

    let has_moved = second > 0 && !moment.ending.is_some_and(Ending::is_crash);
    let before = timeline.body(second.saturating_sub(1));
    let last_move = LastMove {
        from: before.last().copied().filter(|_| has_moved),
        vacated: before.first().copied().filter(|_| has_moved && !moment.ate),
    };
    let link = *timeline.body(second).last().expect("a snake has a head");
    let mut entity = world.entity_mut(snake);
    entity.insert((Head { link, facing: moment.head.heading }, last_move));
    entity.get_mut::<TurnSchedule>().expect("a started snake has one").skip_to(second);
    send_messages(world, snake, timeline, moment);
}

/// The same that playing this second sends, so that a listener need not know how it was reached.
fn send_messages(world: &mut World, snake: Entity, timeline: &Timeline, moment: Moment) {
    let (second, cell) = (moment.second, moment.head.cell);
    if let Some(side) = second.checked_sub(1).and_then(|before| timeline.moment(before).turn) {
        world.write_message(Turned { snake, second, side });
    }
    if moment.ate {
        world.write_message(Ate { snake, second, cell });
    }
    match moment.ending {
        Some(Ending::Crashed(cause)) => {
            world.write_message(Crashed { snake, second, cell, cause });
        }
        Some(Ending::Won) => {
            world.write_message(Won { snake, second, cell });
        }
        Some(Ending::Left) | None => {}
    }
}

fn vacate_body(world: &mut World, game: &mut GameState, snake: Entity) {
    let head = world.get::<Head>(snake).map(|head| head.link);
    for link in world.query::<&BodySegment>().iter(world).map(|segment| segment.0).chain(head) {
        game.occupancy[link.cell] = Occupant::Nobody;
    }
}

/// `links` runs from the tail to the head.
fn place_body(world: &mut World, game: &mut GameState, snake: Entity, links: &[Link]) {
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
        game.occupancy[link.cell] = Occupant::Snake;
    }
}

fn remove_apples_not_in(
    world: &mut World,
    game: &mut GameState,
    timeline: &Timeline,
    second: Second,
) {
    let mut is_wanted = Grid::filled(game.level.board.size(), false);
    for cell in timeline.apples(second) {
        is_wanted[cell] = true;
    }
    let mut apples = world.query::<(Entity, &Apple)>();
    let unwanted = apples
        .iter(world)
        .filter(|(_, apple)| !is_wanted[apple.cell])
        .map(|(id, apple)| (id, apple.cell));
    for (entity, cell) in unwanted.collect::<Vec<_>>() {
        world.despawn(entity);
        game.occupancy[cell] = Occupant::Nobody;
        game.apples_left -= 1;
    }
}
