//! Rule 1: the scheduled turn that is due, or else the player's next key.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Crash, GameState, Head, Steering, Turned};
use crate::rules::{Second, Turn};

#[derive(Component, Debug)]
pub(crate) struct TurnSchedule {
    turns: Arc<[Turn]>,
    next: usize,
}

impl TurnSchedule {
    pub fn new(turns: impl Into<Arc<[Turn]>>) -> Self {
        Self { turns: turns.into(), next: 0 }
    }

    pub fn upcoming(&self) -> Option<Turn> {
        self.turns.get(self.next).copied()
    }

    pub(super) fn skip_to(&mut self, second: Second) {
        self.next = self.turns.partition_point(|turn| turn.after < second);
    }
}

type TurningSnake<'a> = (Entity, &'a mut Head, &'a mut TurnSchedule, Option<&'a mut Steering>);

pub(super) fn turn(
    game: Res<GameState>,
    snakes: Query<TurningSnake, Without<Crash>>,
    mut turns: MessageWriter<Turned>,
) {
    for (snake, mut head, mut schedule, steering) in snakes {
        let side = match schedule.upcoming().filter(|turn| turn.after == game.second) {
            Some(turn) => {
                schedule.next += 1;
                Some(turn.side)
            }
            None => steering.and_then(|mut steering| steering.take(head.facing, game.second)),
        };
        if let Some(side) = side {
            head.facing = head.facing.turned(side);
            turns.write(Turned { snake, second: game.second + 1, side });
        }
    }
}
