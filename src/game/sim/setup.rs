//! Sets the world up: for the start of a level, or for any second of a timeline.

use std::sync::Arc;

use bevy::{ecs::query::QueryFilter, prelude::*};

use super::{
    Apple, Ate, Body, BodySegment, Crashed, GameState, Head, LastMove, TurnSchedule, Turned, Won,
    state::Occupant,
};
use crate::rules::{Cell, Ending, Level, Link, Moment, Second, Timeline};

/// Replaces any game with one at second 0, whose snake is this entity. The level's route is played.
pub(crate) fn start(world: &mut World, snake: Entity, level: Arc<Level>) {
    despawn_all::<Or<(With<Head>, With<BodySegment>)>>(world);
    let head = Head { link: level.start.head(), facing: level.start.heading };
    world.entity_mut(snake).insert((head, TurnSchedule::new(level.all_turns())));
    let mut game = GameState::new(level.clone());
    place_body(world, &mut game, snake, &level.start.body());
    let mut apples = claim_cells(&mut game, level.apples.iter().copied());
    let respawned = game.respawn_apples(world.get(snake).expect("a head requires a body"));
    apples.extend(claim_cells(&mut game, respawned));
    place_apples(world, &mut game, &apples);
    // Removed first, so that the view sees a new game as added.
    world.remove_resource::<GameState>();
    world.insert_resource(game);
}

/// For a level that differs from the game's only in its turns. A seek must follow.
pub(super) fn replace_turns(world: &mut World, level: Arc<Level>) {
    for mut schedule in world.query::<&mut TurnSchedule>().iter_mut(world) {
        *schedule = TurnSchedule::new(level.all_turns());
    }
    world.resource_mut::<GameState>().level = level;
}

pub(super) fn clear(world: &mut World) {
    despawn_all::<Or<(With<Head>, With<BodySegment>, With<Apple>)>>(world);
    world.remove_resource::<GameState>();
}

fn despawn_all<F: QueryFilter>(world: &mut World) {
    for entity in world.query_filtered::<Entity, F>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
}

/// Makes a started game what it would be after `second` of the timeline. Entities that can stay do.
pub(crate) fn seek(world: &mut World, timeline: &Timeline, second: Second) {
    let Ok(snake) = world.query_filtered::<Entity, With<Head>>().single(world) else { return };
    let moment = timeline.moment(second);
    let second = moment.second;
    world.resource_scope(|world, mut game: Mut<GameState>| {
        vacate(world, &mut game, snake);
        place_body(world, &mut game, snake, timeline.body(second));
        let apples = claim_cells(&mut game, timeline.apples(second));
        place_apples(world, &mut game, &apples);
        game.second = second;
        game.spawns = timeline.spawns(second);
        // A player can go on from where a recording was left.
        game.is_over = match moment.ending {
            Some(Ending::Left) => game.level.ends.is_some(),
            ending => ending.is_some(),
        };
    });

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

/// Takes everything off the grid, and leaves the entities to be used again.
fn vacate(world: &mut World, game: &mut GameState, snake: Entity) {
    let head = world.get::<Head>(snake).map(|head| head.link);
    for link in world.query::<&BodySegment>().iter(world).map(|segment| segment.0).chain(head) {
        game.occupancy[link.cell] = Occupant::Nobody;
    }
    for apple in world.query::<&Apple>().iter(world) {
        game.occupancy[apple.cell] = Occupant::Nobody;
    }
    game.apples_left = 0;
}

/// `links` runs from the tail to the head.
fn place_body(world: &mut World, game: &mut GameState, snake: Entity, links: &[Link]) {
    let mut segments =
        std::mem::take(&mut world.get_mut::<Body>(snake).expect("a head requires one").0);
    let behind_head = &links[..links.len() - 1];
    for spare in segments.split_off(segments.len().min(behind_head.len())).into_iter().rev() {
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

/// Counts the cells as apples before they have entities, and returns each of them once.
fn claim_cells(game: &mut GameState, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut claimed = Vec::new();
    for cell in cells {
        if game.occupancy[cell] == Occupant::Nobody {
            game.occupancy[cell] = Occupant::Apple(Entity::PLACEHOLDER);
            claimed.push(cell);
        }
    }
    game.apples_left += claimed.len();
    claimed
}

/// Moves the apples that there are, since a board may have a million.
fn place_apples(world: &mut World, game: &mut GameState, cells: &[Cell]) {
    let mut cells = cells.iter().copied();
    let mut spare = Vec::new();
    for (entity, mut apple) in world.query::<(Entity, &mut Apple)>().iter_mut(world) {
        match cells.next() {
            Some(cell) => {
                *apple = Apple { cell, appeared: 0 };
                game.occupancy[cell] = Occupant::Apple(entity);
            }
            None => spare.push(entity),
        }
    }
    // From the last, so that no other entity has to move into the gap.
    for entity in spare.into_iter().rev() {
        world.despawn(entity);
    }
    let spawned = world.spawn_batch(cells.clone().map(|cell| Apple { cell, appeared: 0 }));
    for (entity, cell) in spawned.zip(cells) {
        game.occupancy[cell] = Occupant::Apple(entity);
    }
}
