//! The time-stamp engine for several snakes: each cell also remembers whose head last entered it.
//!
//! So a second costs the same at any length, and so does taking a crashed snake off the board.

use super::{Endless, Outcome};
use crate::rules::{
    Cell, Goal, GoalProgress, Grid, Level, Link, MAX_SECONDS, Seat, Second, SnakeMove, SnakeMoves,
    SnakePart, Turn, find_crashes,
};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unvisited,
    Apple,
    /// A starting body has stamps of 0 and below.
    Entered {
        seat: Seat,
        stamp: i32,
    },
}

struct StampedSnake {
    /// Those still to come, the next one last.
    turns: Vec<Turn>,
    head: Link,
    /// 0 once it has crashed, so that none of its stamps is recent enough to be body.
    length: u32,
}

pub(in crate::rules) struct RivalStepper<'a> {
    level: &'a Level,
    snakes: Vec<StampedSnake>,
    marks: Grid<Mark>,
    second: Second,
    apples_left: usize,
    spawned: Vec<Cell>,
}

impl<'a> RivalStepper<'a> {
    pub fn new(level: &'a Level) -> Self {
        let mut marks = Grid::filled(level.board.size(), Mark::Unvisited);
        let mut snakes = Vec::new();
        for seat in level.seats() {
            let start = level.start_of(seat);
            for (behind, cell) in (0..).zip(start.cells()) {
                marks[cell] = Mark::Entered { seat, stamp: -behind };
            }
            let turns = level.all_turns_of(seat).into_iter().rev().collect();
            snakes.push(StampedSnake { turns, head: start.head(), length: start.length });
        }
        let mut apples_left = 0;
        for &apple in &level.apples {
            apples_left += usize::from(marks[apple] != Mark::Apple);
            marks[apple] = Mark::Apple;
        }
        let mut stepper =
            Self { level, snakes, marks, second: 0, apples_left, spawned: Vec::new() };
        stepper.respawn();
        stepper
    }

    pub fn second(&self) -> Second {
        self.second
    }

    /// Every apple that has respawned so far, in order.
    pub fn spawned(&self) -> &[Cell] {
        &self.spawned
    }

    /// Runs to the end, and shows each second to `observe`. Snakes that will circle for ever are
    /// followed for at least `margin` moves after the last turn, apple or crash.
    pub fn finish(
        mut self,
        limit: Second,
        margin: Second,
        mut observe: impl FnMut(&Self, &[SnakeMove]),
    ) -> Result<Outcome, Endless> {
        let mut moves = SnakeMoves::new();
        let mut loop_finder = LoopFinder::default();
        while self.second < limit {
            self.step(&mut moves);
            observe(&self, &moves);
            let second = self.second;
            if let Some(ending) = self.level.ending_after_moves(second, &moves, || self.progress())
            {
                return Ok(Outcome { second, ending });
            }
            if loop_finder.has_looped(&moves, margin) && !self.has_timed_event_ahead() {
                break;
            }
        }
        Err(Endless)
    }

    fn step(&mut self, moves: &mut SnakeMoves) {
        let board = &self.level.board;
        moves.clear();
        for (index, snake) in self.snakes.iter_mut().enumerate().filter(|(_, it)| it.length > 0) {
            let heading = match snake.turns.pop_if(|turn| turn.after == self.second) {
                Some(turn) => snake.head.heading.turned(turn.side),
                None => snake.head.heading,
            };
            let head = Link { cell: board.next(snake.head.cell, heading), heading };
            moves.push(SnakeMove::new(Seat::new(index), head, snake.length));
        }
        find_crashes(board, moves, |cell| self.snake_at(cell));
        self.second += 1;

        let apples_before = self.apples_left;
        for it in moves {
            let snake = &mut self.snakes[it.seat.index()];
            if it.crash.is_some() {
                snake.length = 0;
                continue;
            }
            let mark = Mark::Entered { seat: it.seat, stamp: self.second as i32 };
            it.ate = std::mem::replace(&mut self.marks[it.head.cell], mark) == Mark::Apple;
            snake.head = it.head;
            snake.length += u32::from(it.ate);
            self.apples_left -= usize::from(it.ate);
        }
        if self.apples_left < apples_before {
            self.respawn();
        }
    }

    #[inline]
    fn snake_at(&self, cell: Cell) -> Option<(Seat, SnakePart)> {
        let Mark::Entered { seat, stamp } = self.marks[cell] else { return None };
        let from_head = (self.second as i32 - stamp) as u32 + 1;
        match from_head.cmp(&self.snakes[seat.index()].length) {
            std::cmp::Ordering::Less => Some((seat, SnakePart::Body)),
            std::cmp::Ordering::Equal => Some((seat, SnakePart::Tail)),
            std::cmp::Ordering::Greater => None,
        }
    }

    fn progress(&self) -> GoalProgress {
        let length = self.snakes[Seat::FIRST.index()].length;
        let is_first = |cell| matches!(self.snake_at(cell), Some((Seat::FIRST, _)));
        GoalProgress {
            second: self.second,
            length,
            apples_left: self.apples_left,
            uncovered_floor: self.level.board.uncovered_floor(length, is_first),
        }
    }

    fn respawn(&mut self) {
        let Some(respawn) = self.level.respawn else { return };
        let is_body = |cell| self.snake_at(cell).is_some();
        let length = self.snakes.iter().map(|snake| snake.length).sum();
        let count =
            respawn.due(self.apples_left, self.level.board.uncovered_floor(length, is_body));
        let is_free = |cell| self.marks[cell] != Mark::Apple && !is_body(cell);
        for cell in respawn.place(self.spawned.len(), count, &self.level.board, is_free) {
            self.marks[cell] = Mark::Apple;
            self.apples_left += 1;
            self.spawned.push(cell);
        }
    }

    fn has_timed_event_ahead(&self) -> bool {
        let on_board = self.snakes.iter().filter(|snake| snake.length > 0);
        let mut next_turns = on_board.filter_map(|snake| snake.turns.last());
        self.level.ends.or(self.level.goal.and_then(Goal::last_second)).is_some()
            || next_turns.any(|turn| turn.after < MAX_SECONDS)
    }
}

/// Heads that all come back twice, with no turn, apple or crash on the way, repeat that lap. The
/// reason is the same as for [one snake](super::laps).
#[derive(Default)]
struct LoopFinder {
    /// The first moves since anything happened.
    first: SnakeMoves,
    moves_since: Second,
    laps: u32,
}

impl LoopFinder {
    fn has_looped(&mut self, moves: &[SnakeMove], margin: Second) -> bool {
        let is_quiet = |(now, first): (&SnakeMove, &SnakeMove)| {
            now.head.heading == first.head.heading && !now.ate && now.crash.is_none()
        };
        if moves.len() != self.first.len() || !moves.iter().zip(&self.first).all(is_quiet) {
            *self = Self { first: moves.into(), ..Self::default() };
            return false;
        }
        self.moves_since += 1;
        self.laps += u32::from(moves.iter().zip(&self.first).all(|(now, it)| now.head == it.head));
        self.laps >= 2 && self.moves_since >= margin
    }
}
