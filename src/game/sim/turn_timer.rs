//! Rule 1: an arrow, or else the scheduled turn that is due, or else the player's next turn.

use bevy::prelude::*;

use super::{Crash, GameState, Head, Redirected, Steering, Turned};
use crate::rules::{Level, Seat, Second, Side, SnakeTrack, Turn};

#[derive(Component, Debug)]
pub(crate) struct TurnSchedule {
    scheduled: TurnQueue,
    /// Of a recording. Its turns wait for a free second, as a player's keys do.
    route: TurnQueue,
}

#[derive(Debug)]
struct TurnQueue {
    turns: Vec<Turn>,
    next: usize,
}

impl TurnQueue {
    fn take_due(&mut self, after: Second) -> Option<Side> {
        let side = self.turns.get(self.next).filter(|turn| turn.after <= after)?.side;
        self.next += 1;
        Some(side)
    }
}

impl TurnSchedule {
    pub(super) fn new(level: &Level, seat: Seat) -> Self {
        let queue = |turns: &[Turn]| TurnQueue { turns: turns.to_vec(), next: 0 };
        Self { scheduled: queue(level.turns_of(seat)), route: queue(level.route_of(seat)) }
    }

    /// The next scheduled turn.
    pub fn upcoming(&self) -> Option<Turn> {
        self.scheduled.turns.get(self.scheduled.next).copied()
    }

    pub(super) fn skip_to(&mut self, second: Second, track: &SnakeTrack) {
        let count = |turns: &[Turn]| turns.partition_point(|turn| turn.after < second);
        let dropped = track.dropped_turns().partition_point(|&after| after < second);
        self.scheduled.next = count(&self.scheduled.turns);
        self.route.next = (count(track.turns()) + dropped).saturating_sub(self.scheduled.next);
    }
}

type TurningSnake<'a> = (Entity, &'a mut Head, &'a mut TurnSchedule, Option<&'a mut Steering>);

pub(super) fn turn(
    game: Res<GameState>,
    snakes: Query<TurningSnake, Without<Crash>>,
    mut turns: MessageWriter<Turned>,
    mut redirections: MessageWriter<Redirected>,
) {
    for (snake, mut head, mut schedule, steering) in snakes {
        let scheduled = schedule.scheduled.take_due(game.second);
        if let Some(way) = game.level.board.arrow_at(head.link.cell) {
            head.facing = way;
            redirections.write(Redirected { snake });
            continue;
        }
        let side = scheduled
            .or_else(|| schedule.route.take_due(game.second))
            .or_else(|| steering?.take(head.facing, game.second));
        if let Some(side) = side {
            head.facing = head.facing.turned(side);
            turns.write(Turned { snake, second: game.second + 1, side });
        }
    }
}
