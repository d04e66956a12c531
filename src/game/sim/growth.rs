//! Rule 4: an apple is eaten and the tail stays, or the tail leaves its cell.

use bevy::prelude::*;

use super::{Ate, Body, BodySegment, GameState, Head, LastMove, state::Occupant};

pub(super) fn grow(
    mut commands: Commands,
    mut game: ResMut<GameState>,
    snakes: Query<(Entity, &Head, &mut Body, &mut LastMove)>,
    mut segments: Query<&mut BodySegment>,
    mut meals: MessageWriter<Ate>,
) {
    for (snake, head, mut body, mut last_move) in snakes {
        let Some(neck) = last_move.from else { continue };
        if let Occupant::Apple(apple) =
            std::mem::replace(&mut game.occupancy[head.link.cell], Occupant::Snake(head.seat))
        {
            commands.entity(apple).despawn();
            game.apples_left -= 1;
            body.0.push_back(commands.spawn(BodySegment(neck)).id());
            meals.write(Ate { snake, second: game.second, cell: head.link.cell });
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
        game.occupancy[vacated.cell] = Occupant::Nobody;
        last_move.vacated = Some(vacated);
    }
}
