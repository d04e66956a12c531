//! Tops the board up with apples, at the start and after each one eaten.

use bevy::prelude::*;

use super::{Apple, Arena, Body, Stride, arena::Occupant};

pub(super) fn top_up(
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    snakes: Query<(&Body, &Stride)>,
) {
    let Some(respawn) = arena.level.respawn else { return };
    for (body, stride) in snakes {
        if !stride.ate() && arena.second > 0 {
            continue;
        }
        for _ in 0..respawn.due(arena.standing(body)) {
            let cell = respawn.place(arena.spawns, &arena.level.board, |cell| {
                arena.occupancy[cell] == Occupant::Nobody
            });
            let apple = Apple { cell, appeared: arena.second };
            arena.add_apple(&mut commands, apple);
            arena.spawns += 1;
        }
    }
}
