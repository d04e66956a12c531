//! Tops the board up with apples, after each one eaten.

use bevy::prelude::*;

use super::{Apple, Body, GameState, LastMove, state::Occupant};

pub(super) fn top_up(
    mut commands: Commands,
    mut game: ResMut<GameState>,
    snakes: Query<(&Body, &LastMove)>,
) {
    for (body, last_move) in snakes {
        if last_move.ate() {
            for cell in game.respawn_apples(body) {
                let apple = commands.spawn(Apple { cell, appeared: game.second }).id();
                game.occupancy[cell] = Occupant::Apple(apple);
                game.apples_left += 1;
            }
        }
    }
}
