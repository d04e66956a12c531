//! Ends the game once a surviving snake has met the level's goal.

use bevy::prelude::*;

use super::{Arena, Body, Fate, Head};
use crate::rules::Ending;

pub(super) fn judge(mut arena: ResMut<Arena>, snakes: Query<(&Head, &Body, &mut Fate)>) {
    let Some(goal) = arena.level.goal else { return };
    for (head, body, mut fate) in snakes {
        if fate.0.is_none() && goal.is_met(arena.standing(body)) {
            fate.0 = Some((Ending::Won, head.link));
            arena.is_over = true;
        }
    }
}
