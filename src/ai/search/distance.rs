//! How far it is to a place from every cell and heading, for a snake with no body in its way.

use std::collections::VecDeque;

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

    /// A breadth-first search backwards from the targets, in which a move that costs nothing goes
    /// to the front.
    pub fn towards(board: &Board, targets: &[Link], metric: Metric) -> Self {
        let mut grid = Grid::filled(board.size(), [UNREACHABLE; 4]);
        let mut queue: VecDeque<_> = targets.iter().map(|&target| (target, 0)).collect();
        while let Some((link, distance)) = queue.pop_front() {
            let known = &mut grid[link.cell][link.heading as usize];
            if *known <= distance {
                continue;
            }
            *known = distance;
            let cell = board.previous(link.cell, link.heading);
            if !board.tile(cell).is_passable() {
                continue;
            }
            let straight = Link { cell, ..link };
            match metric {
                Metric::Turns => queue.push_front((straight, distance)),
                Metric::Seconds => queue.push_back((straight, distance + 1)),
            }
            for side in [Side::Left, Side::Right] {
                queue.push_back((Link { cell, heading: link.heading.turned(side) }, distance + 1));
            }
        }
        Self(grid)
    }

    pub fn from(&self, link: Link) -> u32 {
        self.0[link.cell][link.heading as usize]
    }
}

/// Every way to enter a cell.
pub(super) fn arrivals(cell: Cell) -> [Link; 4] {
    Heading::CLOCKWISE.map(|heading| Link { cell, heading })
}
