//! The board: where a move lands, and whether it crashes there. Every engine asks it.

use serde::{Deserialize, Serialize};

use super::{Cell, CrashCause, Grid, Heading, Size, SnakePart, Tile, tile::TileEffect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Edges {
    #[default]
    Solid,
    Wrap,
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
    has_walls: bool,
    /// How many cells count for `Fill`.
    floor_count: usize,
    /// The cells that a snake can cover without filling any floor.
    passable_non_floor: Vec<Cell>,
}

impl Board {
    pub fn open(size: Size, edges: Edges) -> Self {
        Self {
            size,
            edges,
            tiles: None,
            portals: Vec::new(),
            has_walls: false,
            floor_count: size.area(),
            passable_non_floor: Vec::new(),
        }
    }

    /// Walls and portal ends must be distinct cells of the board, and the portals' digits distinct.
    pub fn with_elements(
        size: Size,
        edges: Edges,
        walls: &[Cell],
        mut portals: Vec<Portal>,
    ) -> Self {
        let mut board = Self::open(size, edges);
        for &wall in walls {
            board.place(wall, Tile::Wall);
        }
        portals.sort_by_key(|portal| portal.digit);
        for portal in &mut portals {
            portal.ends.sort();
            for end in portal.ends {
                board.place(end, Tile::Portal(portal.digit));
            }
        }
        Self { portals, has_walls: !walls.is_empty(), ..board }
    }

    fn place(&mut self, cell: Cell, tile: Tile) {
        let tiles = self.tiles.get_or_insert_with(|| Grid::filled(self.size, Tile::Floor));
        tiles[cell] = tile;
        if !tile.counts_for_fill() {
            self.floor_count -= 1;
            if tile.is_passable() {
                self.passable_non_floor.push(cell);
            }
        }
    }

    #[inline]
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
        self.has_walls
    }

    pub fn is_all_floor(&self) -> bool {
        self.tiles.is_none()
    }

    /// Whether the two are equal but for the digits that their portals go by.
    pub fn plays_like(&self, other: &Self) -> bool {
        let is_alike = |cell| match (self.tile(cell), other.tile(cell)) {
            (Tile::Portal(_), Tile::Portal(_)) => self.landing(cell) == other.landing(cell),
            (own, others) => own == others,
        };
        (self.size, self.edges) == (other.size, other.edges) && self.size.cells().all(is_alike)
    }

    /// Whatever lies outside the board is wall.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Tile {
        if !self.size.contains(cell) {
            return Tile::Wall;
        }
        match &self.tiles {
            Some(tiles) => tiles[cell],
            None => Tile::Floor,
        }
    }

    /// The cell that a head steps on, before any portal takes it. It may be a wall, or off the
    /// board.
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
                Cell::new(wrap(cell.row, self.size.rows()), wrap(cell.column, self.size.columns()))
            }
        }
    }

    /// Where a move lands: the only cell that it tests and occupies.
    #[inline(always)]
    pub fn next(&self, from: Cell, heading: Heading) -> Cell {
        self.landing(self.adjacent(from, heading))
    }

    /// Where a move that landed on `cell` began.
    pub fn previous(&self, cell: Cell, heading: Heading) -> Cell {
        self.adjacent(self.landing(cell), heading.opposite())
    }

    /// Why a head that lands on `cell` crashes, if it does. `snake_at` is asked only about a cell
    /// of the board, and answers for the snake as it stood before the move.
    #[inline(always)]
    pub fn crash_at(
        &self,
        cell: Cell,
        snake_at: impl FnOnce(Cell) -> Option<SnakePart>,
    ) -> Option<CrashCause> {
        if !self.size.contains(cell) {
            return Some(CrashCause::Edge);
        }
        match self.tile(cell).effect() {
            TileEffect::Crash(cause) => Some(cause),
            // `next` has already taken the head through, and the far end sends it no further.
            TileEffect::Nothing | TileEffect::Teleport(_) => match snake_at(cell)? {
                SnakePart::Tail => Some(CrashCause::Tail),
                SnakePart::Body => Some(CrashCause::Body),
                SnakePart::Rival(seat) => Some(CrashCause::Rival(seat)),
            },
        }
    }

    /// Where a head that steps on `cell` lands.
    #[inline(always)]
    fn landing(&self, cell: Cell) -> Cell {
        // Spares a judge input the look-up in every second.
        if self.is_all_floor() {
            return cell;
        }
        match self.tile(cell).effect() {
            TileEffect::Teleport(digit) => self.other_end(digit, cell),
            TileEffect::Nothing | TileEffect::Crash(_) => cell,
        }
    }

    fn other_end(&self, digit: u8, end: Cell) -> Cell {
        let portal = self.portals.iter().find(|portal| portal.digit == digit);
        let [first, second] = portal.expect("every portal tile has its portal").ends;
        if end == first { second } else { first }
    }

    /// How many floor cells a snake of this length leaves uncovered. Portals are not floor.
    pub fn uncovered_floor(&self, length: u32, is_body: impl Fn(Cell) -> bool) -> usize {
        let off_the_floor = self.passable_non_floor.iter().filter(|&&cell| is_body(cell)).count();
        // Under mistaken rules, a snake can be longer than the board is large.
        (self.floor_count + off_the_floor).saturating_sub(length as usize)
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
    fn a_crash_names_its_cause() {
        let portal = Portal { digit: 1, ends: [Cell::new(3, 1), Cell::new(3, 3)] };
        let board = Board::with_elements(SIZE, Edges::Solid, &[Cell::new(2, 2)], vec![portal]);
        let table = [
            (Cell::new(0, 2), None, Some(CrashCause::Edge)),
            (Cell::new(1, 5), None, Some(CrashCause::Edge)),
            (Cell::new(2, 2), None, Some(CrashCause::Wall)),
            (Cell::new(1, 1), Some(SnakePart::Tail), Some(CrashCause::Tail)),
            (Cell::new(3, 3), Some(SnakePart::Body), Some(CrashCause::Body)),
            (Cell::new(3, 3), None, None),
            (Cell::new(1, 1), None, None),
        ];
        for (cell, part, cause) in table {
            assert_eq!(board.crash_at(cell, |_| part), cause, "{cell}");
        }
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
        let board = Board::with_elements(SIZE, Edges::Wrap, &[], vec![portal]);
        assert_eq!(board.next(Cell::new(3, 2), Heading::Right), Cell::new(1, 1));
        assert_eq!(board.next(Cell::new(1, 4), Heading::Right), Cell::new(3, 3));
        assert_eq!(board.next(Cell::new(1, 1), Heading::Right), Cell::new(1, 2));
    }
}
