//! Tops the board up with apples, if any was eaten.

use bevy::prelude::*;

use super::{Apple, Body, Crash, GameState, LastMove, state::Occupant};

pub(super) fn top_up(
    mut commands: Commands,
    mut game: ResMut<GameState>,
    snakes: Query<(&Body, &LastMove), Without<Crash>>,
) {
    if snakes.iter().any(|(_, last_move)| last_move.ate()) {
        for cell in game.respawn_apples(snakes.iter().map(|(body, _)| body.length()).sum()) {
            let apple = commands.spawn(Apple { cell, appeared: game.second }).id();
            game.occupancy[cell] = Occupant::Apple(apple);
            game.apples_left += 1;
        }
    }
}
