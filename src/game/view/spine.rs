//! The snake's centre line: from the cells of its body to smooth strands, broken at portals and
//! wrapping edges.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::rules::{Board, Cell, Heading, Link};

pub(super) fn point(cell: Cell) -> Vec2 {
    Vec2::new(cell.column.into(), cell.row.into()) - 0.5
}

pub(super) fn direction(heading: Heading) -> Vec2 {
    let (rows, columns) = heading.offset();
    Vec2::new(columns.into(), rows.into())
}

/// A point of the centre line, `along` cells from the first link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SpinePoint {
    pub point: Vec2,
    pub along: f32,
}

impl SpinePoint {
    pub fn towards(self, other: Self, along: f32) -> Self {
        Self {
            point: self.point.lerp(other.point, (along - self.along) / (other.along - self.along)),
            along,
        }
    }
}

/// The ends and corners of each unbroken stretch of the path, which starts a cell before the first
/// link.
pub(super) fn strands(
    board: &Board,
    mut links: impl Iterator<Item = Link>,
) -> Vec<Vec<SpinePoint>> {
    let Some(mut previous) = links.next() else { return Vec::new() };
    let spine_point = |point, along| SpinePoint { point, along };
    let mut strands = Vec::new();
    let mut strand = vec![spine_point(point(previous.cell) - direction(previous.heading), -1.0)];
    let mut along = 0.0;
    for link in links {
        let (here, step) = (point(previous.cell), direction(link.heading));
        if link.heading != previous.heading && strand.last().is_none_or(|last| last.along < along) {
            strand.push(spine_point(here, along));
        }
        along += 1.0;
        let stepped_on = board.adjacent(previous.cell, link.heading);
        if stepped_on != previous.cell.neighbour(link.heading) {
            strand.push(spine_point(here + step, along));
            strands.push(std::mem::replace(
                &mut strand,
                vec![spine_point(point(stepped_on) - step, along - 1.0)],
            ));
        }
        if stepped_on != link.cell {
            strand.push(spine_point(point(stepped_on), along));
            strands
                .push(std::mem::replace(&mut strand, vec![spine_point(point(link.cell), along)]));
        }
        previous = link;
    }
    if strand.last().is_none_or(|last| last.along < along) {
        strand.push(spine_point(point(previous.cell), along));
    }
    strands.push(strand);
    strands
}

/// The part of a strand between two distances. It may be empty, or one point.
pub(super) fn trim(strand: &[SpinePoint], from: f32, to: f32) -> Vec<SpinePoint> {
    let mut kept = Vec::with_capacity(strand.len());
    kept.extend(strand.first().filter(|first| (from..=to).contains(&first.along)));
    for pair in strand.windows(2) {
        let (a, b) = (pair[0], pair[1]);
        let cuts = [from, to].into_iter().filter(|&cut| a.along < cut && cut < b.along);
        kept.extend(cuts.map(|cut| a.towards(b, cut)));
        kept.extend((from..=to).contains(&b.along).then_some(b));
    }
    kept
}

/// Points with the unit vector across the line at each. Corners become arcs of `facets` pieces.
///
/// An arc tightens towards the strand's ends, so a corner rounds off smoothly as the head leaves
/// it.
pub(super) fn smooth(strand: &[SpinePoint], facets: u8) -> Vec<(SpinePoint, Vec2)> {
    let heading =
        |index: usize| (strand[index + 1].point - strand[index].point).normalize_or(Vec2::X);
    let [first, .., last] = *strand else { return Vec::new() };
    let mut line = vec![(first, heading(0).perp())];
    for (index, corner) in strand.iter().enumerate().take(strand.len() - 1).skip(1) {
        let (inward, outward) = (heading(index - 1), heading(index));
        let radius = (corner.along - first.along).min(last.along - corner.along).min(0.5);
        let pivot = corner.point + (outward - inward) * radius;
        line.extend((0..=facets).map(|facet| {
            let part = f32::from(facet) / f32::from(facets);
            let (sin, cos) = (part * FRAC_PI_2).sin_cos();
            let point = pivot + (inward * sin - outward * cos) * radius;
            (
                SpinePoint { point, along: corner.along + radius * (2.0 * part - 1.0) },
                (inward * cos + outward * sin).perp(),
            )
        }));
    }
    line.push((last, heading(strand.len() - 2).perp()));
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Edges, Portal, Size};

    #[test]
    fn the_line_breaks_at_a_wrapping_edge_and_at_a_portal() {
        let portal = Portal { digit: 1, ends: [Cell::new(2, 1), Cell::new(3, 3)] };
        let board = Board::with_elements(Size::new(4, 4).unwrap(), Edges::Wrap, &[], vec![portal]);
        let path = [
            (1, 4, Heading::Right),
            (1, 1, Heading::Right),
            (3, 3, Heading::Down),
            (3, 2, Heading::Left),
        ];
        let links =
            path.map(|(row, column, heading)| Link { cell: Cell::new(row, column), heading });
        let plain = |strand: Vec<SpinePoint>| {
            strand
                .iter()
                .map(|spine_point| (spine_point.point.x, spine_point.point.y, spine_point.along))
                .collect()
        };
        let expected = [
            vec![(2.5, 0.5, -1.0), (4.5, 0.5, 1.0)],
            vec![(-0.5, 0.5, 0.0), (0.5, 0.5, 1.0), (0.5, 1.5, 2.0)],
            vec![(2.5, 2.5, 2.0), (1.5, 2.5, 3.0)],
        ];
        assert_eq!(
            strands(&board, links.into_iter()).into_iter().map(plain).collect::<Vec<Vec<_>>>(),
            expected
        );
    }
}
