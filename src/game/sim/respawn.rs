//! Tops the board up with apples, at the start and after each one eaten.

use bevy::prelude::*;

use super::{Apple, Body, GameState, LastMove, state::Occupant};

pub(super) fn top_up(
    mut commands: Commands,
    mut game: ResMut<GameState>,
    snakes: Query<(&Body, &LastMove)>,
) {
    let Some(respawn) = game.level.respawn else { return };
    for (body, last_move) in snakes {
        if !last_move.ate() && game.second > 0 {
            continue;
        }
        for _ in 0..respawn.due(game.progress(body)) {
            let cell = respawn.place(game.spawns, &game.level.board, |cell| {
                game.occupancy[cell] == Occupant::Nobody
            });
            let apple = Apple { cell, appeared: game.second };
            game.add_apple(&mut commands, apple);
            game.spawns += 1;
        }
    }
}
