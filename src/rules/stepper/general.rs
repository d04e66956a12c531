//! The time-stamp engine for any level: each cell also remembers whose head last entered it, and
//! the board can change.
//!
//! So a second costs the same at any length, and so does taking a crashed snake off the board.

use super::{Endless, Outcome, loop_finder::LoopFinder};
use crate::rules::{
    BoardChanges, Cell, GoalProgress, Grid, Level, Link, MAX_SECONDS, Seat, Second, Side,
    SnakeMove, SnakeMoves, SnakePart, Terrain, Turn, find_crashes, turn,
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

struct StampedSnake<'a> {
    /// What is still to come of each list.
    scheduled: &'a [Turn],
    route: &'a [Turn],
    log: TurnLog,
    head: Link,
    /// 0 once it has crashed, so that none of its stamps is recent enough to be body.
    length: u32,
}

/// What became of a snake's turns.
#[derive(Default)]
pub(in crate::rules) struct TurnLog {
    /// Those that fired, with the seconds after which they did. Then, once the run is over, those
    /// that never did.
    pub turns: Vec<Turn>,
    /// The seconds of the scheduled ones that fell on an arrow.
    pub dropped: Vec<Second>,
}

impl StampedSnake<'_> {
    /// The scheduled turn that is due, or else the route's. An arrow drops the one, and makes the
    /// other wait.
    fn take_turn(&mut self, after: Second, is_on_arrow: bool) -> Option<Side> {
        let is_due = |list: &[Turn]| list.first().is_some_and(|turn| turn.after <= after);
        let side = if is_due(self.scheduled) {
            self.scheduled.split_off_first()?.side
        } else if is_due(self.route) && !is_on_arrow {
            self.route.split_off_first()?.side
        } else {
            return None;
        };
        if is_on_arrow {
            self.log.dropped.push(after);
            return None;
        }
        self.log.turns.push(Turn { after, side });
        Some(side)
    }
}

pub(in crate::rules) struct GeneralStepper<'a> {
    level: &'a Level,
    snakes: Vec<StampedSnake<'a>>,
    changes: BoardChanges,
    marks: Grid<Mark>,
    second: Second,
    apples_left: usize,
    meals: u32,
    spawned: Vec<Cell>,
}

impl<'a> GeneralStepper<'a> {
    pub fn new(level: &'a Level) -> Self {
        let mut marks = Grid::filled(level.board.size(), Mark::Unvisited);
        let mut snakes = Vec::new();
        for seat in level.seats() {
            let start = level.start_of(seat);
            for (behind, cell) in (0..).zip(start.cells()) {
                marks[cell] = Mark::Entered { seat, stamp: -behind };
            }
            snakes.push(StampedSnake {
                scheduled: level.turns_of(seat),
                route: level.route_of(seat),
                log: TurnLog::default(),
                head: start.head(),
                length: start.length,
            });
        }
        let mut apples_left = 0;
        for &apple in &level.apples {
            apples_left += usize::from(marks[apple] != Mark::Apple);
            marks[apple] = Mark::Apple;
        }
        let changes = BoardChanges::default();
        let mut stepper = Self {
            level,
            snakes,
            changes,
            marks,
            second: 0,
            apples_left,
            meals: 0,
            spawned: Vec::new(),
        };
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

    pub fn changes(&self) -> &BoardChanges {
        &self.changes
    }

    /// For a snake whose last move was this second.
    pub fn take_turn_log(&mut self, seat: Seat, last: Second) -> TurnLog {
        let snake = &mut self.snakes[seat.index()];
        let delayed = |turn: &Turn| Turn { after: turn.after.max(last), ..*turn };
        let route: Vec<_> = snake.route.iter().map(delayed).collect();
        snake.log.turns.extend(turn::merge(snake.scheduled, &route));
        std::mem::take(&mut snake.log)
    }

    /// Runs to the end, and shows each second to `observe`. Snakes that will circle for ever are
    /// followed for at least `margin` moves after the last turn, apple or crash.
    pub fn finish(
        &mut self,
        limit: Second,
        margin: Second,
        mut observe: impl FnMut(&Self, &[SnakeMove]),
    ) -> Result<Outcome, Endless> {
        let mut moves = SnakeMoves::new();
        let mut loop_finder = LoopFinder::default();
        let mut turns_seen: usize = 0;
        while self.second < limit {
            self.step(&mut moves);
            observe(self, &moves);
            let second = self.second;
            if let Some(ending) = self.level.ending_after_moves(second, &moves, || self.progress())
            {
                return Ok(Outcome { second, ending });
            }
            let turns_so_far = self.snakes.iter().map(|snake| snake.log.turns.len()).sum();
            let has_turned = std::mem::replace(&mut turns_seen, turns_so_far) != turns_so_far;
            if has_turned || self.has_timed_event_ahead() {
                loop_finder.forget();
            } else if loop_finder.has_looped(&moves, &self.changes, margin) {
                break;
            }
        }
        Err(Endless)
    }

    fn step(&mut self, moves: &mut SnakeMoves) {
        let board = &self.level.board;
        moves.clear();
        for (index, snake) in self.snakes.iter_mut().enumerate().filter(|(_, it)| it.length > 0) {
            let turn = snake.take_turn(self.second, board.arrow_at(snake.head.cell).is_some());
            let head = board.moved(snake.head, turn);
            moves.push(SnakeMove::new(Seat::new(index), head, snake.length));
        }
        let has_apple = |cell| self.marks[cell] == Mark::Apple;
        find_crashes(self.terrain(), moves, |cell| self.snake_at(cell), has_apple);
        self.second += 1;

        let apples_before = self.apples_left;
        for it in moves.iter_mut() {
            let snake = &mut self.snakes[it.seat.index()];
            if it.crash.is_some() {
                snake.length = 0;
                continue;
            }
            let mark = Mark::Entered { seat: it.seat, stamp: self.second as i32 };
            it.ate = std::mem::replace(&mut self.marks[it.head.cell], mark) == Mark::Apple;
            if let Some(change) = it.change {
                self.changes.apply(board, change);
            }
            snake.head = it.head;
            snake.length += u32::from(it.ate);
            self.apples_left -= usize::from(it.ate);
        }
        if self.apples_left < apples_before {
            self.meals += (apples_before - self.apples_left) as u32;
            self.raise_walls(moves);
            self.respawn();
        }
    }

    fn raise_walls(&mut self, moves: &mut SnakeMoves) {
        let Some(walls) = self.level.rising_walls else { return };
        let mut changes = std::mem::take(&mut self.changes);
        let is_free = |cell| self.marks[cell] != Mark::Apple && self.snake_at(cell).is_none();
        walls.raise(&self.level.board, &mut changes, moves, self.meals, is_free);
        self.changes = changes;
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

    #[inline]
    fn terrain(&self) -> Terrain<'_> {
        self.level.terrain(&self.changes, self.apples_left)
    }

    fn progress(&self) -> GoalProgress {
        let StampedSnake { head, length, .. } = self.snakes[Seat::FIRST.index()];
        let is_first = |cell| matches!(self.snake_at(cell), Some((Seat::FIRST, _)));
        GoalProgress::new(
            self.second,
            self.terrain(),
            self.apples_left,
            head.cell,
            length,
            is_first,
        )
    }

    fn respawn(&mut self) {
        let Some(respawn) = self.level.respawn else { return };
        let is_body = |cell| self.snake_at(cell).is_some();
        let length = self.snakes.iter().map(|snake| snake.length).sum();
        let count = respawn.due(self.apples_left, self.terrain(), length, is_body);
        let is_free = |cell| self.marks[cell] != Mark::Apple && !is_body(cell);
        for cell in respawn.place(self.spawned.len(), count, self.terrain(), is_free) {
            self.marks[cell] = Mark::Apple;
            self.apples_left += 1;
            self.spawned.push(cell);
        }
    }

    /// A route's turn that is only waiting to leave a ring of arrows is none.
    fn has_timed_event_ahead(&self) -> bool {
        let is_ahead = |turn: &Turn| (self.second..MAX_SECONDS).contains(&turn.after);
        let may_turn = |snake: &StampedSnake| {
            snake.length > 0
                && [snake.scheduled, snake.route].iter().any(|it| it.first().is_some_and(is_ahead))
        };
        self.level.has_last_second() || self.snakes.iter().any(may_turn)
    }
}
