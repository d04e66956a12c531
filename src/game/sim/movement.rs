//! Rule 2: the head advances one cell.

use bevy::prelude::*;

use super::{Arena, Head, Stride};
use crate::rules::Link;

pub(super) fn advance_heads(mut arena: ResMut<Arena>, snakes: Query<(&mut Head, &mut Stride)>) {
    arena.second += 1;
    for (mut head, mut stride) in snakes {
        *stride = Stride { from: Some(head.link), vacated: None };
        head.link = Link {
            cell: arena.level.board.next(head.link.cell, head.facing),
            heading: head.facing,
        };
    }
}
