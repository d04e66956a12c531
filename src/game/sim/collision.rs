//! Rule 3: an edge, a wall or the body ends the game. The tail has not moved yet.

use bevy::prelude::*;

use super::{Arena, Fate, Head, Stride};
use crate::rules::{Cell, Ending, Tile};

pub(super) fn collide(
    mut arena: ResMut<Arena>,
    snakes: Query<(&mut Head, &mut Stride, &mut Fate)>,
) {
    for (mut head, mut stride, mut fate) in snakes {
        if let Some(ending) = crash_at(&arena, head.link.cell)
            && let Some(from) = stride.from.take()
        {
            fate.0 = Some((ending, head.link));
            head.link = from;
            arena.is_over = true;
        }
    }
}

pub(super) fn crash_at(arena: &Arena, cell: Cell) -> Option<Ending> {
    match arena.level.board.tile(cell) {
        Tile::Wall => Some(Ending::HitWall),
        _ => arena.has_snake(cell).then_some(Ending::HitBody),
    }
}
