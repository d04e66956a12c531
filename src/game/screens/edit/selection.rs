//! A rectangle of cells: moving it, copying it and pasting it.

use bevy::prelude::*;

use super::edited_level::{CellContent, EditedLevel};
use crate::rules::{Cell, Seat, Size, Start, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Selection {
    /// The top left and the bottom right cell.
    pub corners: [Cell; 2],
}

/// Rows down, and columns to the right.
pub(super) type Offset = (i16, i16);

pub(super) fn offset_between(from: Cell, to: Cell) -> Offset {
    (to.row as i16 - from.row as i16, to.column as i16 - from.column as i16)
}

fn shifted(cell: Cell, (rows, columns): Offset) -> Cell {
    Cell::new(cell.row.saturating_add_signed(rows), cell.column.saturating_add_signed(columns))
}

impl Selection {
    pub fn between(one: Cell, other: Cell) -> Self {
        let corner = |pick: fn(u16, u16) -> u16| {
            Cell::new(pick(one.row, other.row), pick(one.column, other.column))
        };
        Self { corners: [corner(u16::min), corner(u16::max)] }
    }

    pub fn contains(self, cell: Cell) -> bool {
        let [first, last] = self.corners;
        (first.row..=last.row).contains(&cell.row)
            && (first.column..=last.column).contains(&cell.column)
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        let [first, last] = self.corners;
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Cell::new(row, column))
        })
    }

    /// As much of the offset as keeps it on the board, or else its top left corner.
    fn confine(self, size: Size, (rows, columns): Offset) -> Offset {
        let (up, left) = offset_between(self.corners[0], Cell::new(1, 1));
        let (down, right) = offset_between(self.corners[1], Cell::new(size.rows(), size.columns()));
        (rows.min(down).max(up), columns.min(right).max(left))
    }

    fn shifted(self, offset: Offset) -> Self {
        Self { corners: self.corners.map(|corner| shifted(corner, offset)) }
    }

    /// Its floor is see-through, so only the things in it are listed.
    fn things(self, level: &EditedLevel) -> Vec<(Cell, CellContent)> {
        let tiles = level.board.tiles().map(|(cell, tile)| (cell, CellContent::Tile(tile)));
        let apples = level.apples.iter().map(|&apple| (apple, CellContent::Apple));
        tiles.chain(apples).filter(|&(cell, _)| self.contains(cell)).collect()
    }

    pub fn erased(self, level: &EditedLevel) -> EditedLevel {
        level.painted(&Vec::from_iter(self.cells()), CellContent::Floor)
    }

    /// With the snakes whose heads are in it. `None` if something would land on a snake.
    pub fn moved(self, level: &EditedLevel, offset: Offset) -> Option<(Self, EditedLevel)> {
        let offset = self.confine(level.board.size(), offset);
        let things = self.things(level);
        let seats: Vec<_> =
            level.seats().filter(|&seat| self.contains(level.start_of(seat).cell)).collect();
        let start = |seat: Seat| Start {
            cell: shifted(level.start_of(seat).cell, offset),
            ..level.start_of(seat)
        };
        let with_snakes = level.changed(|setup| {
            for &seat in &seats {
                *seat
                    .rival_index()
                    .map_or(&mut setup.start, |index| &mut setup.rivals[index].start) = start(seat);
            }
        });
        let landing = things.iter().map(|&(cell, content)| (shifted(cell, offset), content));
        let is_blocked = |seat: Seat| {
            with_snakes
                .seats()
                .any(|it| it != seat && with_snakes.start_of(it).covers(start(seat).cell))
        };
        if seats.iter().any(|&seat| is_blocked(seat))
            || landing.clone().any(|(cell, _)| with_snakes.snake_at(cell).is_some())
        {
            return None;
        }
        let emptied = things.iter().map(|&(cell, _)| (cell, CellContent::Floor));
        let heads = seats.iter().map(|&seat| (start(seat).cell, CellContent::Floor));
        let board = with_snakes.with_any_contents(emptied.chain(landing).chain(heads));
        // A body that no longer fits is shortened.
        let moved = seats.iter().fold(board, |level, &seat| level.with_start(seat, start(seat)));
        Some((self.shifted(offset), moved))
    }

    pub fn copy(self, level: &EditedLevel) -> CopiedCells {
        CopiedCells { from: self, things: self.things(level) }
    }
}

/// It outlives the level, to be pasted into another.
#[derive(Resource)]
pub(super) struct CopiedCells {
    from: Selection,
    things: Vec<(Cell, CellContent)>,
}

impl CopiedCells {
    /// With its top left corner at a cell, or else where it was. A portal gets a new digit, and
    /// half of one is left out.
    pub fn pasted(&self, level: &EditedLevel, at: Option<Cell>) -> (Selection, EditedLevel) {
        let wanted = at.map_or((0, 0), |at| offset_between(self.from.corners[0], at));
        let offset = self.from.confine(level.board.size(), wanted);
        let (mut free, mut digits) = (level.free_digits(), [None; 10]);
        let things = self.things.iter().filter_map(|&(cell, content)| {
            let content = match content {
                CellContent::Tile(Tile::Portal(old)) => {
                    let digit = &mut digits[usize::from(old)];
                    *digit = digit.or_else(|| free.next());
                    CellContent::Tile(Tile::Portal((*digit)?))
                }
                other => other,
            };
            Some((shifted(cell, offset), content))
        });
        (self.from.shifted(offset), level.with_contents(things))
    }
}
