//! A small level in a few UI nodes.

use bevy::prelude::*;

use crate::{
    game::{
        ui::{Element, Gap, Paint, TextStyle, icon, row, text, widget},
        view::runs,
    },
    rules::{Cell, Edges, Level, Tile},
};

pub(super) fn thumbnail(level: &Level, room: Vec2) -> Element {
    const RIM: f32 = 3.0;
    let (board, size) = (&level.board, level.board.size());
    let extent = Vec2::new(size.columns().into(), size.rows().into());
    let unit = ((room - 2.0 * RIM) / extent).min_element().floor();
    // Each patch is a UI node, and too many would be both slow and too small to see.
    if unit < 4.0 {
        let words = text(TextStyle::Title, format!("{} × {}", size.rows(), size.columns()))
            .text_colour(Paint::Muted);
        return row(Gap::None)
            .centred()
            .height(room.y)
            .rounded(Gap::Tight)
            .fill(Paint::Inset)
            .child(words);
    }
    // A run of cells, inset by part of one, with round ends unless it is wall.
    let patch = |a: Cell, b: Cell, inset: f32, paint| {
        let point = |cell: Cell| Vec2::new(cell.column.into(), cell.row.into()) - 0.5;
        let rect = Rect::from_corners(point(a), point(b)).inflate(0.5 - inset);
        let patch = row(Gap::None)
            .size(rect.width() * unit, rect.height() * unit)
            .placed(px(rect.min.x * unit), px(rect.min.y * unit));
        patch.fill(paint).rounded(if paint == Paint::Wall { Gap::None } else { Gap::Wide })
    };
    let walls = (1..=size.rows()).flat_map(|row| {
        let runs = runs(1..=size.columns(), move |column| {
            board.tile(Cell::new(row, column)) == Tile::Wall
        });
        runs.map(move |run| {
            patch(Cell::new(row, *run.start()), Cell::new(row, *run.end()), 0.0, Paint::Wall)
        })
    });
    let ends = board.portals().iter().flat_map(|portal| portal.ends.map(|end| (end, portal.digit)));
    let portals = ends.flat_map(|(end, digit)| {
        [patch(end, end, 0.03, Paint::Portal(digit)), patch(end, end, 0.27, Paint::Floor)]
    });
    let elements = board.tiles().filter_map(|(cell, tile)| {
        let (symbol, paint) = widget::element_icon(tile)?;
        // A lock's colour is too pale for thin lines on the floor.
        let (fill, ink) =
            if let Paint::Lock(_) = paint { (paint, Paint::Pit) } else { (Paint::Clear, paint) };
        let corners = if let Tile::Key(_) = tile { Gap::Wide } else { Gap::Hair };
        let patch = patch(cell, cell, 0.0, fill).rounded(corners).text_colour(ink);
        Some(patch.child(icon(symbol).size(unit, unit)))
    });
    let apples =
        level.apples.iter().take(size.area()).map(|&apple| patch(apple, apple, 0.16, Paint::Apple));
    let snakes = level.seats().flat_map(|seat| {
        let (start, paint) = (level.start_of(seat), Paint::Snake(seat));
        [
            patch(start.body()[0].cell, start.cell, 0.2, paint),
            patch(start.cell, start.cell, 0.06, paint),
        ]
    });

    let floor = row(Gap::None)
        .size(extent.x * unit, extent.y * unit)
        .fill(Paint::Floor)
        .children(walls)
        .children(portals)
        .children(elements)
        .children(apples)
        .children(snakes);
    let frame =
        row(Gap::None).rounded(Gap::Tight).style(|node| node.padding = px(RIM).all()).child(floor);
    row(Gap::None).centred().height(room.y).child(if board.edges() == Edges::Solid {
        frame.fill(Paint::Wall)
    } else {
        frame
    })
}
