//! Ends the game once it is decided, or where its recording stops.

use bevy::prelude::*;

use super::{Body, Crash, GameOver, GameState, Head, Won};
use crate::rules::{Ending, Seat, SnakeMove, SnakeMoves};

pub(super) fn check_goal(
    mut game: ResMut<GameState>,
    snakes: Query<(&Head, &Body, Option<&Crash>)>,
    mut wins: MessageWriter<Won>,
    mut endings: MessageWriter<GameOver>,
) {
    // A snake that crashed earlier counts for no more than one that crashes now.
    let moves: SnakeMoves = (snakes.iter_many(&game.snakes))
        .map(|(head, body, crash)| SnakeMove {
            crash: crash.map(|crash| crash.cause),
            ..SnakeMove::new(head.seat, head.link, body.length())
        })
        .collect();
    let second = game.second;
    let progress = || game.progress(moves[0].head.cell, moves[0].length);
    let ending = game.level.ending_after_moves(second, &moves, progress);
    game.is_over = ending.is_some();
    let Some(ending) = ending.filter(|&ending| ending != Ending::Left) else { return };
    if let Some(seat) = ending.winner() {
        wins.write(Won { snake: game.snake(seat), second, cell: moves[seat.index()].head.cell });
    }
    endings.write(GameOver { first_snake: game.snake(Seat::FIRST), ending });
}
