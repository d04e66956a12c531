//! The time-stamp engine: runs a level without keeping the body as a list.
//!
//! Each visited cell remembers when the head last entered it. The body is the cells whose stamps
//! are recent enough.

mod general;
mod laps;
mod loop_finder;

pub(super) use general::{GeneralStepper, TurnLog};
pub(super) use laps::Stretch;

use super::{
    Cell, Ending, GoalProgress, Grid, Level, Link, MAX_SECONDS, Mistake, RuleVariant, Second,
    SnakePart, Step, Terrain, Turn,
};

/// The run goes on past [`MAX_SECONDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Endless;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// The answer: the second in which the game ends.
    pub second: Second,
    pub ending: Ending,
}

/// A cell's mark when the head has never been there.
const UNVISITED: u32 = 0;
/// A cell's mark while it holds an apple. Its stamp is too old to matter by then.
const APPLE: u32 = u32::MAX;

pub(crate) struct Stepper<'a> {
    level: &'a Level,
    rules: RuleVariant,
    /// The apples' cells, under rules that never remove one.
    lasting_apples: Option<Grid<bool>>,
    /// Those still to come, the next one last.
    turns: Vec<Turn>,
    /// Stamps, raised by the starting length so that those of the starting body are above
    /// [`UNVISITED`].
    marks: Grid<u32>,
    head: Link,
    second: Second,
    length: u32,
    apples_left: usize,
    spawned: Vec<Cell>,
}

impl<'a> Stepper<'a> {
    /// Runs the level, with its route, to the end.
    pub fn outcome(level: &Level) -> Result<Outcome, Endless> {
        if !level.is_plain() {
            return GeneralStepper::new(level).finish(MAX_SECONDS, 0, |_, _| {});
        }
        Stepper::with_rules(level, RuleVariant::default()).finish(MAX_SECONDS, |_, _| {})
    }

    /// For a level that [is plain](Level::is_plain).
    pub(super) fn with_rules(level: &'a Level, rules: RuleVariant) -> Self {
        let mut marks = Grid::filled(level.board.size(), UNVISITED);
        for (link, mark) in level.start.body().into_iter().zip(1..) {
            marks[link.cell] = mark;
        }
        let mut apples_left = 0;
        for &apple in &level.apples {
            let previous = std::mem::replace(&mut marks[apple], APPLE);
            apples_left += usize::from(previous != APPLE);
        }
        let lasting_apples = rules.mistakes.has(Mistake::AppleNotRemoved).then(|| {
            let mut cells = Grid::filled(level.board.size(), false);
            for &apple in &level.apples {
                cells[apple] = true;
            }
            cells
        });
        let mut stepper = Self {
            level,
            rules,
            lasting_apples,
            turns: level.all_turns().into_iter().rev().collect(),
            marks,
            head: level.start.head(),
            second: 0,
            length: level.start.length,
            apples_left,
            spawned: Vec::new(),
        };
        stepper.respawn();
        stepper
    }

    pub(super) fn second(&self) -> Second {
        self.second
    }

    /// Every apple that has respawned so far, in order.
    pub(super) fn spawned(&self) -> &[Cell] {
        &self.spawned
    }

    /// Runs to the end, and shows each second to `observe`.
    pub(super) fn finish(
        mut self,
        limit: Second,
        mut observe: impl FnMut(&Self, Step),
    ) -> Result<Outcome, Endless> {
        while self.second < limit {
            let step = self.step();
            observe(&self, step);
            if let Some(ending) = step.ending {
                return Ok(Outcome { second: self.second, ending });
            }
        }
        Err(Endless)
    }

    #[inline(always)]
    fn step(&mut self) -> Step {
        let board = &self.level.board;
        let heading = match self.turns.pop_if(|turn| turn.after == self.second) {
            Some(turn) => self.rules.fixed_heading.unwrap_or(self.head.heading).turned(turn.side),
            None => self.head.heading,
        };
        let head = Link { cell: board.next(self.head.cell, heading), heading };

        // Asked before the clock moves on, so the tail still counts: `t - stamp <= length`.
        let entered = self.terrain().enter(head, |cell| self.snake_at(cell), |_| false);
        self.second += 1;
        if let Err(cause) = entered {
            return Step { head, ate: false, ending: Some(Ending::Crashed(cause)) };
        }

        self.head = head;
        let now = self.now();
        let is_fresh = std::mem::replace(&mut self.marks[head.cell], now) == APPLE;
        let ate = is_fresh || self.has_lasting_apple(head.cell);
        self.length += u32::from(ate);
        if is_fresh {
            self.apples_left -= 1;
            self.respawn();
        }
        let won = matches!(self.level.goal, Some(goal) if goal.is_met(self.goal_progress()));
        let ending = if won { Some(Ending::Won) } else { self.level.leaving_at(self.second) };
        Step { head, ate, ending }
    }

    fn now(&self) -> u32 {
        self.second + self.level.start.length
    }

    fn is_body(&self, cell: Cell) -> bool {
        match self.marks[cell] {
            UNVISITED | APPLE => false,
            stamp => self.now() - stamp < self.length,
        }
    }

    /// What these rules have in the head's way.
    #[inline(always)]
    fn snake_at(&self, cell: Cell) -> Option<SnakePart> {
        if !self.is_body(cell) {
            let stays_solid = self.rules.mistakes.has(Mistake::StartStaysSolid);
            return (stays_solid && cell == self.level.start.cell).then_some(SnakePart::Body);
        }
        let is_tail = self.now() - self.marks[cell] == self.length - 1;
        let part = if is_tail { SnakePart::Tail } else { SnakePart::Body };
        if self.is_ignored_by_mistake(cell, part) { None } else { Some(part) }
    }

    #[cold]
    fn is_ignored_by_mistake(&self, cell: Cell, part: SnakePart) -> bool {
        let has = |mistake| self.rules.mistakes.has(mistake);
        let tail_stays = self.rules.apple_holds_tail && self.has_lasting_apple(cell);
        let is_start = self.marks[cell] == self.level.start.length;
        if is_start && has(Mistake::StartStaysSolid) {
            return false;
        }
        has(Mistake::NoBodyCollision)
            || (has(Mistake::TailMovesFirst) && part == SnakePart::Tail && !tail_stays)
            || (has(Mistake::StartNotInBody) && is_start)
    }

    fn has_lasting_apple(&self, cell: Cell) -> bool {
        self.lasting_apples.as_ref().is_some_and(|apples| apples[cell])
    }

    #[inline(always)]
    fn terrain(&self) -> Terrain<'a> {
        Terrain::unchanged(&self.level.board)
    }

    #[inline(always)]
    fn goal_progress(&self) -> GoalProgress {
        let Self { second, apples_left, head, length, .. } = *self;
        let is_body = |cell| self.is_body(cell);
        GoalProgress::new(second, self.terrain(), apples_left, head.cell, length, is_body)
    }

    fn respawn(&mut self) {
        let Some(respawn) = self.level.respawn else { return };
        let (first, terrain) = (self.spawned.len(), self.terrain());
        let count = respawn.due(self.apples_left, terrain, self.length, |cell| self.is_body(cell));
        let is_free = |cell| self.marks[cell] != APPLE && !self.is_body(cell);
        for cell in respawn.place(first, count, terrain, is_free) {
            self.marks[cell] = APPLE;
            self.apples_left += 1;
            self.spawned.push(cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        Board, CrashCause, Edges, Goal, Heading, Portal, Respawn, Setup, Size,
        testing::{cells, open_setup, turns},
    };

    fn outcome(setup: Setup) -> (Second, Ending) {
        let outcome = Stepper::outcome(&Level::new(setup).unwrap()).unwrap();
        (outcome.second, outcome.ending)
    }

    #[test]
    fn entering_the_tails_cell_is_fatal() {
        let circling = |apples| Setup {
            apples: cells(apples),
            turns: turns("3R 4R 5R 6R 7R"),
            ..open_setup(5, 5)
        };
        assert_eq!(
            outcome(circling(&[(1, 2), (1, 3), (1, 4)])),
            (6, Ending::Crashed(CrashCause::Tail))
        );
        assert_eq!(outcome(circling(&[(1, 2), (1, 3)])), (12, Ending::Crashed(CrashCause::Edge)));
    }

    #[test]
    fn each_goal_ends_the_game_in_its_own_second() {
        let table = [
            (Some(Goal::Length(2)), (1, Ending::Won)),
            (Some(Goal::EatAll), (3, Ending::Won)),
            (Some(Goal::Survive(4)), (4, Ending::Won)),
            (Some(Goal::Survive(5)), (5, Ending::Crashed(CrashCause::Edge))),
            (Some(Goal::Fill), (5, Ending::Crashed(CrashCause::Edge))),
            (None, (5, Ending::Crashed(CrashCause::Edge))),
        ];
        for (goal, expected) in table {
            let setup =
                Setup { apples: cells(&[(1, 2), (1, 4), (1, 4)]), goal, ..open_setup(1, 5) };
            assert_eq!(outcome(setup), expected, "{goal:?}");
        }
    }

    #[test]
    fn a_crash_or_a_win_comes_before_leaving() {
        let table = [
            (None, 4, (4, Ending::Left)),
            (None, 5, (5, Ending::Crashed(CrashCause::Edge))),
            (None, 6, (5, Ending::Crashed(CrashCause::Edge))),
            (Some(Goal::Survive(3)), 2, (2, Ending::Left)),
            (Some(Goal::Survive(3)), 3, (3, Ending::Won)),
        ];
        for (goal, ends, expected) in table {
            assert_eq!(outcome(Setup { goal, ends: Some(ends), ..open_setup(1, 5) }), expected);
        }
    }

    #[test]
    fn a_new_game_forgets_where_the_last_was_left() {
        let left = Level::new(open_setup(1, 5)).unwrap().ending_after(2);
        let ends = [left.ends, left.for_player().ends, left.with_route(Vec::new()).ends];
        assert_eq!(ends, [Some(2), None, None]);
    }

    #[test]
    fn a_full_board_wins_only_with_that_goal() {
        let setup = Setup { respawn: Some(Respawn { apples: 9, seed: 1 }), ..open_setup(1, 4) };
        assert_eq!(outcome(Setup { goal: Some(Goal::Fill), ..setup.clone() }), (3, Ending::Won));
        assert_eq!(outcome(setup), (4, Ending::Crashed(CrashCause::Edge)));
    }

    #[test]
    fn filling_leaves_portals_out() {
        let portal = Portal { digit: 0, ends: [Cell::new(1, 4), Cell::new(1, 5)] };
        let board = Board::with_elements(Size::new(1, 5).unwrap(), Edges::Solid, &[], vec![portal]);
        let respawn = Some(Respawn { apples: 9, seed: 1 });
        assert_eq!(
            outcome(Setup { board, respawn, goal: Some(Goal::Fill), ..open_setup(1, 5) }),
            (2, Ending::Won)
        );
    }

    #[test]
    fn classic_snake_is_won_by_going_round_and_round() {
        let level = crate::rules::Classic::default().level(String::new(), 7);
        // Down and up the columns below row 1, and home along row 1.
        let way_on = |cell: Cell| match (cell.row, cell.column) {
            (1, 1) => Heading::Down,
            (1, _) => Heading::Left,
            (2, column) if column % 2 == 0 && column < 18 => Heading::Right,
            (15, column) if column % 2 == 1 => Heading::Right,
            (_, column) if column % 2 == 1 => Heading::Down,
            _ => Heading::Up,
        };
        let Link { mut cell, mut heading } = level.start.head();
        let mut route = Vec::new();
        for after in 0..270 * 270 {
            route.extend(heading.side_towards(way_on(cell)).map(|side| Turn { after, side }));
            heading = way_on(cell);
            cell = cell.neighbour(heading);
        }
        assert_eq!(Stepper::outcome(&level.with_route(route)).unwrap().ending, Ending::Won);
    }
}
