//! What a screen asks to have shown on the board besides the game.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    BoardLayout, RouteLine,
    canvas::Canvas,
    layer::{BoardLayer, BoardLayers},
    route::LineWeight,
    spine,
};
use crate::{
    game::ui::{BoardColours, Theme},
    rules::{Cell, Link},
};

/// What the first row and column are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    FromOne,
    FromZero,
}

impl Numbering {
    pub fn number(self, index: u16) -> i32 {
        i32::from(index) - i32::from(self == Self::FromZero)
    }

    pub fn name(self, cell: Cell) -> String {
        format!("({}, {})", self.number(cell.row), self.number(cell.column))
    }
}

/// A number written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellNote {
    pub cell: Cell,
    pub number: i64,
    pub is_on_snake: bool,
}

impl CellNote {
    /// The most characters that any of the numbers takes.
    pub fn widest(notes: &[Self]) -> u32 {
        notes
            .iter()
            .map(|note| note.number.abs().max(1).ilog10() + 1 + u32::from(note.number < 0))
            .max()
            .unwrap_or(1)
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Annotations {
    /// How the rulers count. `None` hides them.
    pub numbering: Option<Numbering>,
    pub pointed: Option<Cell>,
    pub notes: Vec<CellNote>,
    pub route: Option<Arc<RouteLine>>,
    /// A route to compare the first with, drawn as a gold band under it.
    pub other_route: Option<Arc<RouteLine>>,
    pub mirror_axes: Vec<MirrorAxis>,
    /// The first end of a portal whose second is still to be placed.
    pub half_portal: Option<(u8, Cell)>,
    /// Two opposite corners of the selected cells.
    pub selection: Option<[Cell; 2]>,
    /// Elements that a route has no use for.
    pub unused: Vec<Cell>,
    pub turn_marks: Vec<TurnMark>,
    pub ghost: Option<super::GhostPose>,
    pub printed: Option<super::PrintedPose>,
    /// What the player is racing.
    pub best_game: Option<super::GhostPose>,
}

/// What the editor mirrors about: a line through the board's middle, or that point alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MirrorAxis {
    Vertical,
    Horizontal,
    Centre,
}

impl MirrorAxis {
    fn draw(self, canvas: &mut Canvas, layout: &BoardLayout, colour: Color) {
        let (board, thickness) = (layout.board(), 1.2 * layout.scale);
        let reach = match self {
            Self::Vertical => Vec2::new(0.0, board.height() / 2.0),
            Self::Horizontal => Vec2::new(board.width() / 2.0, 0.0),
            Self::Centre => {
                canvas.disc(board.center(), 3.0 * thickness, colour);
                return canvas.ring(board.center(), 10.0 * thickness, 2.0 * thickness, colour);
            }
        };
        canvas.stroke(board.center() - reach, board.center() + reach, thickness, colour);
    }
}

/// A turn that is to come: where, and the heading that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnMark {
    pub link: Link,
    pub kind: TurnMarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnMarkKind {
    /// The player's own turn, shown as a disc.
    Own,
    /// A scheduled turn, shown as a diamond.
    Scheduled,
    /// A solution's: a gold disc, on the side by which the head is to leave.
    Hint,
}

impl Annotations {
    /// Draws the marks that lie over the snakes.
    pub(super) fn draw_marks(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        colours: &BoardColours,
    ) {
        let unit = layout.cell;
        for axis in &self.mirror_axes {
            axis.draw(canvas, layout, colours.snake);
        }
        for &cell in &self.unused {
            canvas.outline(layout.square(cell), 0.2 * unit, 0.08 * unit, colours.fatal);
        }
        if let Some([first, last]) = self.selection {
            let area = layout.square(first).union(layout.square(last));
            canvas.rect(area, 0.0, colours.snake.with_alpha(0.18));
            canvas.outline(area, 0.0, 2.0 * layout.scale, colours.snake);
        }
        for mark in &self.turn_marks {
            let way = spine::direction(mark.link.heading);
            // A hint stays while the head is in its cell, so it keeps clear of the face.
            let offset = if mark.kind == TurnMarkKind::Hint { 0.55 * unit } else { 0.0 };
            let centre = layout.centre_of(mark.link.cell) + way * offset;
            let (half, radius, fill, ink) = match mark.kind {
                TurnMarkKind::Own => (0.24, 1.0, colours.pupil, colours.eye),
                TurnMarkKind::Scheduled => (0.25, 0.06, colours.fatal, colours.eye),
                TurnMarkKind::Hint => (0.27, 1.0, colours.hint, colours.pupil),
            };
            for (half, colour) in [(half + 0.035, ink), (half, fill)] {
                canvas.rotated_box(
                    centre,
                    Vec2::ONE.normalize(),
                    Vec2::splat(half * unit),
                    radius * unit,
                    colour,
                );
            }
            let tip = centre + way * 0.13 * unit;
            for tail in [Vec2::new(-0.26, 0.0), Vec2::new(-0.11, 0.11), Vec2::new(-0.11, -0.11)] {
                canvas.stroke(tip, tip + way.rotate(tail) * unit, 0.03 * unit, ink);
            }
        }
    }

    /// A background for each number on a snake, whose body is too narrow for one at its bends and
    /// its tail.
    pub(super) fn draw_badges(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        colours: &BoardColours,
        head: Cell,
    ) {
        for note in self.notes.iter().filter(|note| note.is_on_snake) {
            let colour = if note.cell == head { colours.pupil } else { colours.snake };
            canvas.rect(
                layout.square(note.cell).inflate(-0.08 * layout.cell),
                0.26 * layout.cell,
                colour,
            );
        }
    }
}

pub(super) fn draw(
    mut layers: BoardLayers,
    annotations: Res<Annotations>,
    layout: Res<BoardLayout>,
    theme: Res<Theme>,
) {
    let mut canvas = Canvas::new(layout.window);
    let (colours, unit) = (&theme.board, layout.cell);
    for note in annotations.notes.iter().filter(|note| !note.is_on_snake) {
        canvas.rect(layout.square(note.cell).inflate(-0.07 * unit), 0.2 * unit, colours.visited);
    }
    if let Some(route) = &annotations.other_route {
        route.draw(&mut canvas, &layout, colours.other_route, LineWeight::Band);
    }
    if let Some(route) = &annotations.route {
        route.draw(&mut canvas, &layout, colours.route, LineWeight::Thin);
    }
    if let Some((digit, cell)) = annotations.half_portal {
        canvas.ring(layout.centre_of(cell), 0.42 * unit, 0.12 * unit, colours.portal(digit));
    }
    if let Some(cell) = annotations.pointed {
        let square = layout.square(cell).inflate(if layout.is_detailed() {
            0.0
        } else {
            3.0 * layout.scale
        });
        canvas.outline(square, 0.16 * unit, 2.0 * layout.scale, colours.pointer);
    }
    layers.replace(BoardLayer::Annotations, canvas);
}
