//! The layer that stands still: the frame, the checked floor, walls, portals, arrows and pits.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    BoardLayout,
    canvas::Canvas,
    elements,
    layer::{BoardLayer, BoardLayers},
};
use crate::{
    game::{
        sim::GameState,
        ui::{BoardColours, Theme},
    },
    rules::{Board, Cell, Edges, Tile},
};

pub(super) fn draw(
    mut layers: BoardLayers,
    game: Res<GameState>,
    layout: Res<BoardLayout>,
    theme: Res<Theme>,
) {
    let (board, colours) = (&game.level.board, &theme.board);
    let mut canvas = Canvas::new(layout.window);
    draw_frame(&mut canvas, &layout, colours, board.edges());
    // Squares of a few pixels would shimmer, so a far board is checked in blocks of cells.
    let block = [1.0, 5.0, 10.0, 50.0, 100.0]
        .into_iter()
        .find(|block| block * layout.cell >= 8.0)
        .unwrap_or(1_000.0);
    canvas.checkerboard(layout.board(), block * layout.cell, colours.floor);
    if board.has_walls() {
        draw_walls(&mut canvas, &layout, colours, board);
    }
    elements::draw_fixed(&mut canvas, &layout, colours, board);
    for portal in board.portals() {
        let (colour, unit) = (colours.portal(portal.digit), layout.cell.max(6.0 * layout.scale));
        for centre in portal.ends.map(|end| layout.centre_of(end)) {
            canvas.disc(centre, 0.5 * unit, colour.with_alpha(0.35));
            canvas.disc(centre, 0.42 * unit, colour);
            canvas.disc(centre, 0.3 * unit, colours.portal_depth);
        }
    }
    layers.replace(BoardLayer::Scenery, canvas);
}

/// A solid edge is a wall. A wrapping one is only a row of posts.
fn draw_frame(canvas: &mut Canvas, layout: &BoardLayout, colours: &BoardColours, edges: Edges) {
    let (inner, rim) = (layout.board(), layout.rim);
    let outer = inner.inflate(rim);
    match edges {
        // Four bars rather than one slab, which the floor would then have to paint over.
        Edges::Solid => {
            let depth = 2.0 * rim;
            for bar in [
                Rect::new(outer.min.x, outer.min.y, outer.max.x, outer.min.y + depth),
                Rect::new(outer.min.x, outer.max.y - depth, outer.max.x, outer.max.y),
                Rect::new(outer.min.x, outer.min.y, outer.min.x + depth, outer.max.y),
                Rect::new(outer.max.x - depth, outer.min.y, outer.max.x, outer.max.y),
            ] {
                canvas.rect(bar, rim, colours.wall);
            }
        }
        Edges::Wrap => {
            let line = inner.inflate(rim / 2.0);
            let spacing = layout.cell * (1.5 * rim / layout.cell).ceil();
            let posts = |from: f32, to: f32| {
                (0..=((to - from) / spacing) as u32).map(move |post| from + post as f32 * spacing)
            };
            let across = posts(inner.min.x, inner.max.x)
                .flat_map(|x| [line.min.y, line.max.y].map(|y| Vec2::new(x, y)));
            let down = posts(inner.min.y, inner.max.y)
                .flat_map(|y| [line.min.x, line.max.x].map(|x| Vec2::new(x, y)));
            for post in across.chain(down) {
                canvas.disc(post, rim * 0.28, colours.wall);
            }
        }
    }
}

/// Rounded runs along the rows and down the columns overlap into joined walls.
fn draw_walls(canvas: &mut Canvas, layout: &BoardLayout, colours: &BoardColours, board: &Board) {
    let (rows, columns) = layout.visible();
    // One cell further, so that a wall is not rounded off where the view happens to end.
    let [rows, columns] =
        [rows, columns].map(|range| range.start().saturating_sub(1)..=range.end() + 1);
    let is_wall = |cell| board.tile(cell) == Tile::Wall;
    let span = |first, last| {
        layout
            .square(first)
            .union(layout.square(last))
            .intersect(layout.board().inflate(layout.rim))
    };
    let mut walls = Vec::new();
    for row in rows.clone().filter(|row| (1..=board.size().rows()).contains(row)) {
        let found = runs(columns.clone(), |column| is_wall(Cell::new(row, column)));
        walls.extend(
            found.map(|run| span(Cell::new(row, *run.start()), Cell::new(row, *run.end()))),
        );
    }
    if !layout.is_detailed() {
        for wall in walls {
            canvas.rect(wall.intersect(layout.board()), 0.0, colours.wall);
        }
        return;
    }
    for column in columns.filter(|column| (1..=board.size().columns()).contains(column)) {
        let found = runs(rows.clone(), |row| is_wall(Cell::new(row, column)));
        walls.extend(
            found.map(|run| span(Cell::new(*run.start(), column), Cell::new(*run.end(), column))),
        );
    }
    // A wall that reaches a solid frame grows into it.
    let bounds = if board.edges() == Edges::Solid {
        layout.board().inflate(layout.rim)
    } else {
        layout.board()
    };
    walls.retain(|wall| !wall.intersect(layout.board()).is_empty());
    let (radius, drop) = (0.24 * layout.cell, Vec2::Y * (0.1 * layout.cell).round());
    for wall in &walls {
        canvas.rect(
            Rect::from_corners(wall.min + drop, wall.max + drop).intersect(layout.board()),
            radius,
            colours.shadow,
        );
    }
    for wall in &walls {
        canvas.rect(wall.intersect(bounds), radius.min(layout.rim), colours.wall);
    }
}

/// The unbroken stretches of a range in which `holds` is true.
pub(crate) fn runs(
    range: RangeInclusive<u16>,
    holds: impl Fn(u16) -> bool,
) -> impl Iterator<Item = RangeInclusive<u16>> {
    let mut rest = range;
    std::iter::from_fn(move || {
        let first = rest.find(|&index| holds(index))?;
        Some(first..=rest.by_ref().take_while(|&index| holds(index)).last().unwrap_or(first))
    })
}
