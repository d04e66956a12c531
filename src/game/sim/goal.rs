//! Ends the game once a surviving snake has met the level's goal.

use bevy::prelude::*;

use super::{Body, GameState, Head, Won};

pub(super) fn check_goal(
    mut game: ResMut<GameState>,
    snakes: Query<(Entity, &Head, &Body)>,
    mut wins: MessageWriter<Won>,
) {
    let Some(goal) = game.level.goal else { return };
    for (snake, head, body) in snakes {
        if !game.is_over && goal.is_met(game.progress(body)) {
            wins.write(Won { snake, second: game.second, cell: head.link.cell });
            game.is_over = true;
        }
    }
}
