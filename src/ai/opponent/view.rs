//! What a computer snake sees before a move, and the questions that every skill asks of it.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{flood::Flood, region::Region};
use crate::rules::{
    Level, Link, MAX_SNAKES, Position, RivalControl, Seat, Second, Side, Snake, SnakeMove,
    find_crashes,
};

/// Straight on comes first, so that it wins a tie.
pub(super) const TURNS: [Option<Side>; 3] = [None, Some(Side::Left), Some(Side::Right)];

/// How many moves ahead a snake prepares for its own scheduled turns.
const SCHEDULE_HORIZON: Second = 5;

/// A move that meets no wall and no body.
#[derive(Clone, Copy)]
pub(super) struct FreeMove {
    pub turn: Option<Side>,
    pub head: Link,
}

pub(super) type FreeMoves = SmallVec<[FreeMove; 3]>;

pub(super) struct View<'a> {
    pub level: &'a Level,
    pub region: &'a Region,
    pub seat: Seat,
    /// With only the region's apples.
    pub position: Position,
}

impl<'a> View<'a> {
    pub fn new(level: &'a Level, position: &Position, seat: Seat, region: &'a Region) -> Self {
        let head = position.snake(seat).head().cell;
        let apples = region.apples(&level.board, head, position.apples());
        let snakes = level.seats().map(|seat| position.snake(seat).clone());
        let changes = position.terrain(level).changes.clone();
        let position = Position::in_play(position.second(), snakes, apples, changes);
        Self { level, region, seat, position }
    }

    pub fn snake(&self) -> &Snake {
        self.position.snake(self.seat)
    }

    pub fn free_moves(&self) -> FreeMoves {
        self.free_moves_of(&self.position, self.seat)
    }

    /// A snake that nobody can steer in this second has one at most.
    pub fn free_moves_of(&self, position: &Position, seat: Seat) -> FreeMoves {
        let mut moves = FreeMoves::new();
        for &turn in self.turns_open_to(position, seat) {
            let head = position.next_head(self.level, seat, turn);
            if !position.is_blocked(self.level, head) {
                moves.push(FreeMove { turn, head });
            }
        }
        moves
    }

    /// Whether somebody steers this snake. A scripted one's path is known ahead.
    pub fn is_steered(&self, seat: Seat) -> bool {
        seat == self.seat
            || self.level.rival(seat).is_none_or(|rival| rival.control != RivalControl::Scripted)
    }

    /// Whether another head can enter the same cell, and this snake would not survive that.
    pub fn risks_head_on(&self, own: FreeMove) -> bool {
        let own = SnakeMove::new(self.seat, own.head, self.snake().length());
        let mut others = self.position.snakes_on_board().filter(|&(seat, _)| seat != self.seat);
        others.any(|(seat, snake)| {
            self.turns_open_to(&self.position, seat).iter().any(|&turn| {
                let head = self.position.next_head(self.level, seat, turn);
                let mut moves = [own, SnakeMove::new(seat, head, snake.length())];
                find_crashes(self.position.terrain(self.level), &mut moves, |_| None, |_| false);
                moves[0].crash.is_some()
            })
        })
    }

    /// Whether, after this move, a scheduled turn is sure to take the snake into something that is
    /// there now.
    pub fn is_doomed_by_schedule(&self, own: FreeMove) -> bool {
        let now = self.position.second();
        let is_scheduled =
            |second: &Second| self.level.scheduled_turn(self.seat, *second).is_some();
        let last = (now + 1..now + SCHEDULE_HORIZON).rev().find(is_scheduled);
        last.is_some_and(|last| !self.can_go_on(&mut vec![own.head], last))
    }

    /// Floods from one move, with every snake in the way.
    pub fn flood_after(&self, own: FreeMove, flood: &mut Flood) {
        flood.reset(self.region, self.position.snakes_on_board().map(|(_, snake)| snake));
        flood.start(self.region, self.seat, own.head.cell);
        flood.spread(self.region);
    }

    /// Floods from every steered head at once, and from its own only by `own` if that is given. A
    /// cell that two reach together goes to the longer snake, and between equals not to this one.
    pub fn divide_board(&self, position: &Position, own: Option<FreeMove>, flood: &mut Flood) {
        flood.reset(self.region, position.snakes_on_board().map(|(_, snake)| snake));
        let mut seats: SmallVec<[Seat; MAX_SNAKES]> =
            position.snakes_on_board().map(|(seat, _)| seat).collect();
        seats.sort_by_key(|&seat| (Reverse(position.snake(seat).length()), seat == self.seat));
        for &seat in seats.iter().filter(|&&seat| self.is_steered(seat)) {
            if let Some(own) = own.filter(|_| seat == self.seat) {
                flood.start(self.region, seat, own.head.cell);
                continue;
            }
            for &turn in self.turns_open_to(position, seat) {
                flood.start(self.region, seat, position.next_head(self.level, seat, turn).cell);
            }
        }
        flood.spread(self.region);
    }

    fn turns_open_to(&self, position: &Position, seat: Seat) -> &'static [Option<Side>] {
        if self.is_steered(seat) && position.can_steer(self.level, seat) { &TURNS } else { &[None] }
    }

    /// Whether a path of coming moves can be continued through the turn after second `last`.
    fn can_go_on(&self, path: &mut Vec<Link>, last: Second) -> bool {
        let second = self.position.second() + path.len() as Second;
        if second > last {
            return true;
        }
        let from = path[path.len() - 1];
        let scheduled = self.level.scheduled_turn(self.seat, second);
        let turns = if scheduled.is_some() { &[scheduled][..] } else { &TURNS };
        turns.iter().any(|turn| {
            let heading = turn.map_or(from.heading, |side| from.heading.turned(side));
            let cell = self.level.board.next(from.cell, heading);
            let mut new_body = path.iter().rev().take(self.snake().body().len());
            if self.position.is_blocked(self.level, Link { cell, heading })
                || new_body.any(|it| it.cell == cell)
            {
                return false;
            }
            path.push(Link { cell, heading });
            let can_go_on = self.can_go_on(path, last);
            path.pop();
            can_go_on
        })
    }
}
