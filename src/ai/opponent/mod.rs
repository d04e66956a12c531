//! A computer snake that shares the board with others, or is alone on a board that changes.
//!
//! It remembers nothing from move to move, so its choice follows from the visible position alone.

mod easy;
mod flood;
mod hard;
mod normal;
mod region;
mod score;
#[cfg(test)]
mod tests;
mod view;

use flood::Flood;
use region::Region;
use view::View;

use crate::rules::{Level, Position, Seat, Side, Skill};

pub(super) struct Opponent {
    seat: Seat,
    skill: Skill,
    region: Region,
    flood: Flood,
}

impl Opponent {
    pub fn new(level: &Level, seat: Seat, skill: Skill) -> Self {
        Self { seat, skill, region: Region::new(&level.board), flood: Flood::default() }
    }

    /// `level` must be without seeds, or looking ahead would show where apples and walls will come.
    pub fn choose(&mut self, level: &Level, position: &Position) -> Option<Side> {
        self.region.centre_on(&level.board, position.snake(self.seat).head().cell);
        let terrain = position.terrain(level);
        if !terrain.is_static() {
            self.region.follow_elements(terrain);
        }
        let view = View::new(level, position, self.seat, &self.region, &mut self.flood);
        let moves = view.free_moves();
        match (&moves[..], self.skill) {
            ([], _) => None,
            ([only], _) => only.turn,
            (_, Skill::Easy) => easy::choose(&view, &moves, &mut self.flood),
            (_, Skill::Normal) => normal::rank(&view, &moves, &mut self.flood)[0].turn,
            (_, Skill::Hard) => hard::choose(&view, &moves, &mut self.flood),
        }
    }
}
