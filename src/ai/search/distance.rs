//! How far it is to a place from every cell and heading, for a snake with no body in its way.

use std::collections::VecDeque;

use super::budget::RemainingBudget;
use crate::rules::{Board, Cell, Grid, Heading, Link, Side};

/// Large, yet safe to add a few of.
pub(super) const UNREACHABLE: u32 = u32::MAX / 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Metric {
    Seconds,
    Turns,
}

pub(super) struct Distances(Grid<[u32; 4]>);

impl Distances {
    pub fn bytes(board: &Board) -> usize {
        board.size().area() * size_of::<[u32; 4]>()
    }

    /// The most that the queue takes while a table is made.
    pub fn scratch_bytes(board: &Board) -> usize {
        2 * Self::bytes(board)
    }

    /// A breadth-first search backwards from the targets, in which a move that costs nothing goes
    /// to the front. `None` if the time ran out.
    pub fn towards(
        board: &Board,
        targets: &[Link],
        metric: Metric,
        budget: &mut RemainingBudget,
    ) -> Option<Self> {
        let mut table = Self(Grid::filled(board.size(), [UNREACHABLE; 4]));
        let mut queue: VecDeque<_> =
            targets.iter().copied().filter(|&target| table.lower(target, 0)).collect();
        while let Some(link) = queue.pop_front() {
            if !budget.spend(1) {
                return None;
            }
            let distance = table.from(link);
            let cell = board.previous(link.cell, link.heading);
            if !board.tile(cell).is_passable() {
                continue;
            }
            let straight = Link { cell, ..link };
            match metric {
                Metric::Turns if table.lower(straight, distance) => queue.push_front(straight),
                Metric::Seconds if table.lower(straight, distance + 1) => queue.push_back(straight),
                Metric::Turns | Metric::Seconds => {}
            }
            for side in [Side::Left, Side::Right] {
                let turned = Link { cell, heading: link.heading.turned(side) };
                if table.lower(turned, distance + 1) {
                    queue.push_back(turned);
                }
            }
        }
        Some(table)
    }

    /// Takes a distance if it is less than the known one, and says whether it was.
    fn lower(&mut self, link: Link, distance: u32) -> bool {
        let known = &mut self.0[link.cell][link.heading as usize];
        let is_less = distance < *known;
        *known = distance.min(*known);
        is_less
    }

    pub fn from(&self, link: Link) -> u32 {
        self.0[link.cell][link.heading as usize]
    }
}

/// Every way to enter a cell.
pub(super) fn arrivals(cell: Cell) -> [Link; 4] {
    Heading::CLOCKWISE.map(|heading| Link { cell, heading })
}
