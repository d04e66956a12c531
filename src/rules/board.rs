//! The board's geometry, shared by both engines.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Heading, MAX_SIDE};

/// Rows and columns, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    pub const fn new(rows: i64, columns: i64) -> Option<Self> {
        if rows < 1 || columns < 1 || rows > MAX_SIDE as i64 || columns > MAX_SIDE as i64 {
            return None;
        }
        Some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }

    /// The cell at these coordinates, if the board has one.
    pub fn cell(self, row: i64, column: i64) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.rows)
            .flat_map(move |row| (1..=self.columns).map(move |column| Cell::new(row, column)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Edges {
    #[default]
    Solid,
    Wrap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    /// One end of the portal with this digit.
    Portal(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portal {
    pub digit: u8,
    pub ends: [Cell; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    edges: Edges,
    /// `None` on a board that is all floor, so that a judge input needs no grid for it.
    tiles: Option<Grid<Tile>>,
    portals: Vec<Portal>,
    wall_count: usize,
}

impl Board {
    pub fn open(size: Size, edges: Edges) -> Self {
        Self { size, edges, tiles: None, portals: Vec::new(), wall_count: 0 }
    }

    /// Walls and portal ends must be distinct cells of the board, and the portals' digits distinct too.
    pub fn furnished(size: Size, edges: Edges, walls: &[Cell], mut portals: Vec<Portal>) -> Self {
        if walls.is_empty() && portals.is_empty() {
            return Self::open(size, edges);
        }
        let mut tiles = Grid::filled(size, Tile::Floor);
        for &wall in walls {
            tiles[wall] = Tile::Wall;
        }
        portals.sort_by_key(|portal| portal.digit);
        for portal in &mut portals {
            portal.ends.sort();
            for end in portal.ends {
                tiles[end] = Tile::Portal(portal.digit);
            }
        }
        Self { size, edges, tiles: Some(tiles), portals, wall_count: walls.len() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    pub fn has_walls(&self) -> bool {
        self.wall_count > 0
    }

    pub fn is_all_floor(&self) -> bool {
        self.tiles.is_none()
    }

    /// Whatever lies outside the board is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        match &self.tiles {
            _ if !self.size.contains(cell) => Tile::Wall,
            Some(tiles) => tiles[cell],
            None => Tile::Floor,
        }
    }

    /// The cell that a head steps on, before any portal takes it. It may be a wall, or off the board.
    #[inline(always)]
    pub fn adjacent(&self, from: Cell, heading: Heading) -> Cell {
        let cell = from.neighbour(heading);
        let wrap = |value: u16, side: u16| match value {
            0 => side,
            _ if value > side => 1,
            _ => value,
        };
        match self.edges {
            Edges::Solid => cell,
            Edges::Wrap => {
                Cell::new(wrap(cell.row, self.size.rows), wrap(cell.column, self.size.columns))
            }
        }
    }

    /// Where a move lands: the only cell that it tests and occupies.
    #[inline(always)]
    pub fn next(&self, from: Cell, heading: Heading) -> Cell {
        self.through(self.adjacent(from, heading))
    }

    /// Where a move that landed on `cell` began.
    pub fn previous(&self, cell: Cell, heading: Heading) -> Cell {
        self.adjacent(self.through(cell), heading.opposite())
    }

    /// A portal end's twin. Any other cell is itself.
    fn through(&self, cell: Cell) -> Cell {
        let twin = |portal: &Portal| {
            portal.ends.iter().position(|&end| end == cell).map(|end| portal.ends[1 - end])
        };
        self.portals.iter().find_map(twin).unwrap_or(cell)
    }

    /// How many floor cells a snake of this length leaves uncovered. Portals are not floor.
    pub fn uncovered_floor(&self, length: u32, is_body: impl Fn(Cell) -> bool) -> usize {
        let bare_portal_ends =
            self.portals.iter().flat_map(|portal| portal.ends).filter(|&end| !is_body(end));
        // Under mistaken rules, a snake can be longer than the board is large.
        (self.size.area() - self.wall_count - bare_portal_ends.count())
            .saturating_sub(length as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size::new(3, 4).unwrap();

    #[test]
    fn solid_edges_lead_into_wall() {
        let board = Board::open(SIZE, Edges::Solid);
        let outside = board.next(Cell::new(1, 2), Heading::Up);
        assert_eq!((outside, board.tile(outside)), (Cell::new(0, 2), Tile::Wall));
    }

    #[test]
    fn wrapping_edges_lead_to_the_far_side() {
        let board = Board::open(SIZE, Edges::Wrap);
        assert_eq!(board.next(Cell::new(1, 2), Heading::Up), Cell::new(3, 2));
        assert_eq!(board.next(Cell::new(3, 2), Heading::Down), Cell::new(1, 2));
        assert_eq!(board.next(Cell::new(2, 1), Heading::Left), Cell::new(2, 4));
        assert_eq!(board.next(Cell::new(2, 4), Heading::Right), Cell::new(2, 1));
    }

    #[test]
    fn a_portal_lands_on_its_twin_also_across_an_edge() {
        let portal = Portal { digit: 1, ends: [Cell::new(1, 1), Cell::new(3, 3)] };
        let board = Board::furnished(SIZE, Edges::Wrap, &[], vec![portal]);
        assert_eq!(board.next(Cell::new(3, 2), Heading::Right), Cell::new(1, 1));
        assert_eq!(board.next(Cell::new(1, 4), Heading::Right), Cell::new(3, 3));
        assert_eq!(board.next(Cell::new(1, 1), Heading::Right), Cell::new(1, 2));
    }
}
