//! The keys that surviving heads took open their doors, and the boxes that they pushed move.

use bevy::prelude::*;

use super::{ChangedBoard, GameState, LastMove};

pub(super) fn change_board(
    mut game: ResMut<GameState>,
    snakes: Query<(Entity, &LastMove)>,
    mut messages: MessageWriter<ChangedBoard>,
) {
    let game = &mut *game;
    for (snake, last_move) in snakes {
        if let Some(change) = last_move.change {
            game.changes.apply(&game.level.board, change);
            messages.write(ChangedBoard { snake, change });
        }
    }
}
