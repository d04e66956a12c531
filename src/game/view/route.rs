//! The head's path as a thin line. Each piece is kept and drawn once, however often the path
//! passes it, so a frame costs what the cells in view do.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{BoardLayout, canvas::Canvas, runs::runs, spine::direction};
use crate::rules::{Board, Cell, Grid, Heading, Link, Side};

/// In a cell of fewer pixels than this, a line is a dot.
const SMALLEST_LINED_CELL: f32 = 4.0;

#[derive(Debug)]
pub(crate) struct RouteLine {
    cells: Grid<Pieces>,
    end: Cell,
}

/// Bits for the lines from a cell's centre to each side, and for the curves from each side to the
/// next one clockwise, and for the sides by which the head leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pieces(u16);

impl Pieces {
    fn straight(side: Heading) -> u16 {
        1 << side as u8
    }

    fn curve(side: Heading) -> u16 {
        16 << side as u8
    }

    fn exit(side: Heading) -> u16 {
        256 << side as u8
    }

    fn add(&mut self, entry: Option<Heading>, exit: Option<Heading>) {
        self.0 |= exit.map_or(0, Self::exit);
        self.0 |= match (entry, exit) {
            (Some(entry), Some(exit)) if entry.turned(Side::Right) == exit => Self::curve(entry),
            (Some(entry), Some(exit)) if exit.turned(Side::Right) == entry => Self::curve(exit),
            _ => entry.map_or(0, Self::straight) | exit.map_or(0, Self::straight),
        };
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineWeight {
    Thin,
    /// This is wide enough to be seen under a thin line, and has no arrowheads.
    Band,
}

impl RouteLine {
    /// `path` starts where the head does.
    pub fn new(board: &Board, path: &[Link]) -> Self {
        let mut cells = Grid::filled(board.size(), Pieces::default());
        let (mut here, mut entry) = (path[0].cell, None);
        for link in &path[1..] {
            cells[here].add(entry, Some(link.heading));
            entry = Some(link.heading.opposite());
            let stepped_on = board.adjacent(here, link.heading);
            // The line ends in the middle of a portal, and goes on from the middle of its twin.
            if stepped_on != link.cell {
                cells[stepped_on].add(entry.take(), None);
            }
            here = link.cell;
        }
        cells[here].add(entry, None);
        Self { cells, end: here }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        colour: Color,
        weight: LineWeight,
    ) {
        if layout.cell < SMALLEST_LINED_CELL {
            self.draw_dots(canvas, layout, colour);
        } else {
            for cell in layout.visible_cells() {
                self.draw_cell(canvas, layout, cell, colour, weight);
            }
        }
        canvas.ring(layout.centre_of(self.end), 0.48 * layout.cell, 0.07 * layout.cell, colour);
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        cell: Cell,
        colour: Color,
        weight: LineWeight,
    ) {
        let Pieces(bits) = self.cells[cell];
        let (centre, half) = (layout.centre_of(cell), layout.cell / 2.0);
        let is_thin = weight == LineWeight::Thin;
        let radius = (if is_thin { 0.035 } else { 0.13 } * layout.cell).max(1.0);
        let facets: u8 = if layout.is_detailed() { 6 } else { 1 };
        for side in Heading::CLOCKWISE {
            let (from, to) = (direction(side) * half, direction(side.turned(Side::Right)) * half);
            if bits & Pieces::straight(side) != 0 {
                canvas.stroke(centre, centre + from, radius, colour);
            }
            if bits & Pieces::exit(side) != 0 && is_thin && layout.is_detailed() {
                for aside in [-0.22, 0.22] {
                    canvas.stroke(centre + from, centre + from * 0.76 + to * aside, radius, colour);
                }
            }
            if bits & Pieces::curve(side) != 0 {
                let point = |facet: u8| {
                    let (sin, cos) = (FRAC_PI_2 * f32::from(facet) / f32::from(facets)).sin_cos();
                    centre + from * (1.0 - sin) + to * (1.0 - cos)
                };
                for facet in 0..facets {
                    canvas.stroke(point(facet), point(facet + 1), radius, colour);
                }
            }
        }
    }

    /// Draws the line from afar, in bands of rows that are about two pixels high.
    fn draw_dots(&self, canvas: &mut Canvas, layout: &BoardLayout, colour: Color) {
        let (rows, columns) = layout.visible();
        let band = (2.0 / layout.cell).ceil() as u16;
        for top in rows.clone().step_by(band.into()) {
            let bottom = (top + band - 1).min(*rows.end());
            let is_passed =
                |column| (top..=bottom).any(|row| self.cells[Cell::new(row, column)].0 != 0);
            for run in runs(columns.clone(), is_passed) {
                let first = layout.square(Cell::new(top, *run.start()));
                let last = layout.square(Cell::new(bottom, *run.end()));
                canvas.rect(first.union(last).inflate(0.5), 0.0, colour);
            }
        }
    }
}

/// Two are the same only if they are one, since comparing their cells would cost every frame.
impl PartialEq for RouteLine {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Edges, Goal, Level, Portal, Second, Setup, Timeline, testing::*};

    fn line(setup: Setup, seconds: Second) -> RouteLine {
        let level = Level::new(Setup { goal: Some(Goal::Survive(seconds)), ..setup }).unwrap();
        RouteLine::new(&level.board, Timeline::new(&level).unwrap().head_path(seconds))
    }

    #[test]
    fn more_laps_add_no_pieces() {
        let open = open_setup(3, 4);
        let ring = Setup { board: Board::open(open.board.size(), Edges::Wrap), ..open };
        assert_eq!(line(ring.clone(), 4).cells, line(ring, 40_000).cells);
    }

    #[test]
    fn a_turn_is_a_curve_a_portal_breaks_the_line_and_each_move_has_its_direction() {
        use Heading::*;
        let open = open_setup(3, 4);
        let portal = Portal { digit: 1, ends: [Cell::new(2, 2), Cell::new(1, 4)] };
        let board = Board::with_elements(open.board.size(), Edges::Solid, &[], vec![portal]);
        let line = line(Setup { board, route: turns("1R"), ..open }, 3);
        let found = cells(&[(1, 1), (1, 2), (2, 2), (1, 4), (2, 4)]);
        let (straight, exit) = (Pieces::straight, Pieces::exit);
        let expected = [
            straight(Right) | exit(Right),
            Pieces::curve(Down) | exit(Down),
            straight(Up),
            straight(Down) | exit(Down),
            straight(Up),
        ];
        assert_eq!(Vec::from_iter(found.iter().map(|&cell| line.cells[cell].0)), expected);
    }
}
