//! Which cells a stroke covers.

use super::edited_level::EditedLevel;
use crate::rules::{Cell, Grid, Heading};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    #[default]
    Brush,
    Line,
    /// The outline of a rectangle.
    Rectangle,
    Fill,
}

pub(super) fn way_between(cell: Cell, neighbour: Cell) -> Heading {
    let way = Heading::CLOCKWISE.into_iter().find(|&way| cell.neighbour(way) == neighbour);
    way.expect("a line has no gap")
}

/// The cells from one to another, each sharing a side with the last, so that a quick stroke leaves
/// no gap in a wall.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, columns) =
        (u32::from(from.row.abs_diff(to.row)), u32::from(from.column.abs_diff(to.column)));
    let step = |cell: &Cell| {
        let (rows_left, columns_left) =
            (u32::from(cell.row.abs_diff(to.row)), u32::from(cell.column.abs_diff(to.column)));
        let goes_sideways = rows_left == 0
            || columns_left > 0 && (columns_left * rows, columns) >= (rows_left * columns, rows);
        let way = match goes_sideways {
            true if to.column > cell.column => Heading::Right,
            true => Heading::Left,
            false if to.row > cell.row => Heading::Down,
            false => Heading::Up,
        };
        (*cell != to).then(|| cell.neighbour(way))
    };
    std::iter::successors(Some(from), step).collect()
}

/// The outline of a rectangle: from one corner, along its row first, and back to that corner.
pub(super) fn rectangle(from: Cell, to: Cell) -> Vec<Cell> {
    if from.row == to.row || from.column == to.column {
        return line(from, to);
    }
    let corners = [from, Cell::new(from.row, to.column), to, Cell::new(to.row, from.column), from];
    let mut cells: Vec<_> = corners.windows(2).flat_map(|side| line(side[0], side[1])).collect();
    cells.dedup();
    cells
}

/// The cells that hold the same as this one, and are joined to it by their sides.
pub(super) fn region(level: &EditedLevel, first: Cell) -> Vec<Cell> {
    let size = level.board.size();
    let mut has_apple = Grid::filled(size, false);
    for &apple in &level.apples {
        has_apple[apple] = true;
    }
    let kind = |cell| (level.board.tile(cell), has_apple[cell]);
    let mut is_found = Grid::filled(size, false);
    let (mut found, mut open) = (Vec::new(), vec![first]);
    while let Some(cell) = open.pop() {
        if size.contains(cell)
            && kind(cell) == kind(first)
            && !std::mem::replace(&mut is_found[cell], true)
        {
            found.push(cell);
            open.extend(Heading::CLOCKWISE.map(|way| cell.neighbour(way)));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::cells;

    #[test]
    fn a_slanted_stroke_has_no_gap() {
        assert_eq!(
            line(Cell::new(3, 1), Cell::new(2, 4)),
            cells(&[(3, 1), (3, 2), (2, 2), (2, 3), (2, 4)])
        );
        assert_eq!(line(Cell::new(1, 1), Cell::new(3, 1)), cells(&[(1, 1), (2, 1), (3, 1)]));
    }
}
