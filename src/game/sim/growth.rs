//! Rule 4: an apple is eaten and the tail stays, or the tail leaves its cell.

use bevy::prelude::*;

use super::{Arena, Body, BodySegment, Head, Stride, arena::Occupant};

pub(super) fn grow(
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    snakes: Query<(&Head, &mut Body, &mut Stride)>,
    mut segments: Query<&mut BodySegment>,
) {
    for (head, mut body, mut stride) in snakes {
        let Some(neck) = stride.from else { continue };
        if let Occupant::Apple(apple) =
            std::mem::replace(&mut arena.occupancy[head.link.cell], Occupant::Snake)
        {
            commands.entity(apple).despawn();
            arena.apples_left -= 1;
            body.0.push_back(commands.spawn(BodySegment(neck)).id());
            continue;
        }
        // The tail's entity becomes the new neck, so a second costs the same at any length.
        let vacated = match body.0.pop_front() {
            Some(tail) => {
                body.0.push_back(tail);
                std::mem::replace(
                    &mut segments.get_mut(tail).expect("a body lists its segments").0,
                    neck,
                )
            }
            None => neck,
        };
        arena.occupancy[vacated.cell] = Occupant::Nobody;
        stride.vacated = Some(vacated);
    }
}
