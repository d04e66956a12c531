//! Rule 3: an edge, a wall or the body ends the game. The tail has not moved yet.

use bevy::prelude::*;

use super::{Body, BodySegment, Crashed, GameState, Head, LastMove};

pub(super) fn collide(
    mut game: ResMut<GameState>,
    snakes: Query<(Entity, &mut Head, &mut LastMove, &Body)>,
    segments: Query<&BodySegment>,
    mut crashes: MessageWriter<Crashed>,
) {
    for (snake, mut head, mut last_move, body) in snakes {
        let Some(from) = last_move.from else { continue };
        let (cell, tail) = (head.link.cell, body.tail(&segments).unwrap_or(from.cell));
        if let Some(cause) = game.crash_at(cell, Some(tail)) {
            crashes.write(Crashed { snake, second: game.second, cell, cause });
            head.link = from;
            last_move.from = None;
            game.is_over = true;
        }
    }
}
