//! Rule 2: the head advances one cell.

use bevy::prelude::*;

use super::{Crash, GameState, Head, LastMove};
use crate::rules::Link;

pub(super) fn advance_heads(
    mut game: ResMut<GameState>,
    snakes: Query<(&mut Head, &mut LastMove), Without<Crash>>,
) {
    game.second += 1;
    for (mut head, mut last_move) in snakes {
        *last_move = LastMove { from: Some(head.link), ..default() };
        head.link =
            Link { cell: game.level.board.next(head.link.cell, head.facing), heading: head.facing };
    }
}
