//! Ends the game once a surviving snake has met the level's goal, or where its recording stops.

use bevy::prelude::*;

use super::{Body, GameState, Head, Won};

pub(super) fn check_goal(
    mut game: ResMut<GameState>,
    snakes: Query<(Entity, &Head, &Body)>,
    mut wins: MessageWriter<Won>,
) {
    for (snake, head, body) in snakes {
        if !game.is_over && game.level.goal.is_some_and(|goal| goal.is_met(game.progress(body))) {
            wins.write(Won { snake, second: game.second, cell: head.link.cell });
            game.is_over = true;
        }
    }
    game.is_over |= game.level.ends == Some(game.second);
}
