//! A plan's turns, the run that they make, and the ways to change them.

use std::sync::Arc;

use crate::{
    game::Run,
    i18n::{Message, msg},
    rules::{
        Cell, Ending, Goal, Heading, Level, Link, MAX_SECONDS, Second, Setup, Side, Timeline, Turn,
    },
};

#[derive(Clone)]
pub(super) struct Route {
    pub run: Run,
    pub budget: u32,
    /// Where a snake that would circle for ever is no longer followed.
    pub cut_off: Option<Second>,
}

/// A route, and the second to show of it. An error says why the change cannot be made.
type Edited = Result<(Route, Second), Message>;

impl Route {
    /// Turns that the level has no room for are dropped, since it may have changed since they were
    /// written.
    pub fn new(level: Arc<Level>, budget: u32, mut turns: Vec<Turn>) -> Self {
        turns.retain(|turn| !level.is_scheduled(turn.after));
        turns.truncate(budget as usize);
        let level = level.with_route(turns);
        let size = level.board.size();
        let last_turn = level.all_turns().last().map_or(0, |turn| turn.after);
        let to_survive = if let Some(Goal::Survive(seconds)) = level.goal { seconds } else { 0 };
        // By then it has been in every cell with every heading.
        let horizon =
            last_turn.saturating_add(4 * size.area() as Second).max(to_survive).min(MAX_SECONDS);
        let (timeline, cut_off) = Timeline::within(&level, horizon)
            .map(|timeline| (timeline, None))
            .unwrap_or_else(|_| {
                let cut_off = last_turn
                    .saturating_add((size.rows() + size.columns()).into())
                    .min(horizon - 1);
                let bounded = Level::new(Setup {
                    goal: Some(Goal::Survive(cut_off + 1)),
                    ..Setup::clone(&level)
                })
                .expect("only the goal differs");
                (Timeline::new(&bounded).expect("its goal ends it"), Some(cut_off))
            });
        Self { run: Run { level: Arc::new(level), timeline: Arc::new(timeline) }, budget, cut_off }
    }

    pub fn own_turns(&self) -> &[Turn] {
        &self.run.level.route
    }

    /// The head's path from the start, without a fatal move.
    pub fn path(&self) -> &[Link] {
        self.run.timeline.head_path(self.cut_off.unwrap_or(Second::MAX))
    }

    /// The second whose position is on the board. A crash moves nothing, so that is the one before
    /// it.
    pub fn standing_second(&self, second: Second) -> Second {
        second - Second::from(self.run.timeline.moment(second).ending.is_some_and(Ending::is_crash))
    }

    fn changed(&self, change: impl FnOnce(&mut Vec<Turn>)) -> Self {
        let mut turns = self.own_turns().to_vec();
        change(&mut turns);
        turns.sort_by_key(|turn| turn.after);
        Self::new(self.run.level.clone(), self.budget, turns)
    }

    pub fn cleared(&self) -> Self {
        self.changed(Vec::clear)
    }

    pub fn without(&self, index: usize) -> (Self, Second) {
        self.own_turns().get(index).map_or((self.clone(), 0), |turn| {
            (self.changed(|turns| turns.retain(|other| other != turn)), turn.after)
        })
    }

    pub fn flipped(&self, index: usize) -> Self {
        self.changed(|turns| {
            if let Some(turn) = turns.get_mut(index) {
                turn.side = turn.side.opposite();
            }
        })
    }

    /// Moves a turn to the next second that is free.
    pub fn shifted(&self, index: usize, way: i32) -> (Self, Second) {
        let Some(turn) = self.own_turns().get(index) else { return (self.clone(), 0) };
        let is_free = |after: &Second| {
            !self.run.level.is_scheduled(*after)
                && self.own_turns().iter().all(|turn| turn.after != *after)
        };
        let after = std::iter::successors(Some(turn.after), |after| after.checked_add_signed(way))
            .find(is_free)
            .unwrap_or(turn.after);
        (self.changed(|turns| turns[index].after = after), after)
    }

    /// Sets or removes the turn after one second, and keeps the rest.
    pub fn with_turn(&self, after: Second, side: Option<Side>) -> Result<Self, Message> {
        let others = self.own_turns().iter().filter(|turn| turn.after != after).count();
        match side {
            Some(_) if self.run.level.is_scheduled(after) => Err(msg!("plan-move-taken")),
            Some(_) if others >= self.budget as usize => Err(msg!("plan-no-turns-left")),
            _ => Ok(self.changed(|turns| {
                turns.retain(|turn| turn.after != after);
                turns.extend(side.map(|side| Turn { after, side }));
            })),
        }
    }

    /// Leaving the route drops the turns that lay further along it.
    fn branched(&self, after: Second, side: Option<Side>) -> Result<Self, Message> {
        if self.own_turns().iter().find(|turn| turn.after == after).map(|turn| turn.side) == side {
            return Ok(self.clone());
        }
        self.changed(|turns| turns.retain(|turn| turn.after < after)).with_turn(after, side)
    }

    /// One move from `now`. Backwards takes a move back.
    pub fn steered(&self, now: Second, key: Heading) -> Edited {
        let heading = self.run.timeline.moment(now).head.heading;
        match heading.side_towards(key) {
            _ if key == heading.opposite() => Ok((self.clone(), now.saturating_sub(1))),
            _ if self.run.level.is_scheduled(now) => Ok((self.clone(), now + 1)),
            side => Ok((self.branched(now, side)?, now + 1)),
        }
    }

    /// On a turn it removes it, elsewhere on the route it goes there, and beside the route it turns
    /// towards the cell. Where the route passes more than once, the pass from `now` on is meant.
    pub fn clicked(&self, cell: Cell, now: Second) -> Edited {
        let (board, path) = (&self.run.level.board, self.path());
        if let Some(index) = self
            .own_turns()
            .iter()
            .rposition(|turn| path.get(turn.after as usize).is_some_and(|link| link.cell == cell))
        {
            return Ok(self.without(index));
        }
        let is_past = |second: Second| second < now;
        let sides = (0..)
            .zip(path)
            .filter(|(after, _)| !self.run.level.is_scheduled(*after))
            .flat_map(|(after, link)| {
                [Side::Left, Side::Right].into_iter().filter_map(move |side| {
                    let ray = std::iter::successors(Some(link.cell), move |&cell| {
                        Some(board.next(cell, link.heading.turned(side)))
                            .filter(|&cell| board.tile(cell).is_passable())
                    });
                    let distance = ray
                        .take(usize::from(board.size().rows() + board.size().columns()))
                        .position(|reached| reached == cell)?;
                    Some((after, side, distance as Second))
                })
            });
        match sides.min_by_key(|&(after, _, distance)| (is_past(after), distance, after)) {
            Some((after, _, 0)) => Ok((self.clone(), after)),
            Some((after, side, distance)) => {
                Ok((self.branched(after, Some(side))?, after + distance))
            }
            None => Err(msg!("plan-not-in-line")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Edges, testing::*};

    fn route(scheduled: &str, planned: &str) -> Route {
        Route::new(
            Arc::new(Level::new(Setup { turns: turns(scheduled), ..open_setup(6, 6) }).unwrap()),
            2,
            turns(planned),
        )
    }

    fn outcome(edited: Edited) -> Option<(Vec<Turn>, Second)> {
        edited.ok().map(|(route, second)| (route.own_turns().to_vec(), second))
    }

    #[test]
    fn steering_writes_turns_within_the_budget() {
        assert_eq!(outcome(route("", "").steered(2, Heading::Down)), Some((turns("2R"), 3)));
        assert_eq!(
            outcome(route("", "2R 4L").steered(2, Heading::Down)),
            Some((turns("2R 4L"), 3)),
            "following changes nothing"
        );
        assert_eq!(
            outcome(route("", "2R 4L").steered(2, Heading::Right)),
            Some((vec![], 3)),
            "leaving drops the rest"
        );
        assert_eq!(
            outcome(route("", "2R 4L").steered(2, Heading::Left)),
            Some((turns("2R 4L"), 1)),
            "backwards steps back"
        );
        assert_eq!(
            outcome(route("2R", "").steered(2, Heading::Up)),
            Some((vec![], 3)),
            "a scheduled turn wins"
        );
        assert_eq!(outcome(route("", "2R 4L").steered(5, Heading::Down)), None);
    }

    #[test]
    fn a_click_turns_towards_a_cell_or_removes_a_turn() {
        assert_eq!(outcome(route("", "").clicked(Cell::new(4, 3), 0)), Some((turns("2R"), 5)));
        assert_eq!(outcome(route("", "2R").clicked(Cell::new(4, 6), 5)), Some((turns("2R 5L"), 8)));
        assert_eq!(outcome(route("", "2R").clicked(Cell::new(1, 3), 5)), Some((vec![], 2)));
    }

    #[test]
    fn a_plan_that_circles_for_ever_is_cut_off() {
        let setup = open_setup(3, 4);
        let level =
            Level::new(Setup { board: Board::open(setup.board.size(), Edges::Wrap), ..setup })
                .unwrap();
        let route = Route::new(Arc::new(level), 1, turns("2R"));
        assert_eq!((route.cut_off, route.path().len()), (Some(9), 10));
    }
}
