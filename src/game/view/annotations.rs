//! What a screen asks to have shown on the board besides the game.

use bevy::prelude::*;

use super::{
    Framing,
    canvas::Canvas,
    layer::{Layer, Layers},
    spine,
};
use crate::{
    game::{
        sim::Arena,
        ui::{Scenery, Theme},
    },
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
        notes.iter().map(|note| note.number.abs().max(1).ilog10() + 1 + u32::from(note.number < 0)).max().unwrap_or(1)
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Annotations {
    /// `None` hides the rulers.
    pub numbering: Option<Numbering>,
    pub pointed: Option<Cell>,
    pub notes: Vec<CellNote>,
    /// The head's path, drawn as a thin line.
    pub route: Vec<Link>,
    /// The first end of a portal whose second is still to be placed.
    pub half_portal: Option<(u8, Cell)>,
}

impl Annotations {
    /// A ground for each number on a snake, whose body is too narrow for one at its bends and its tail.
    pub(super) fn draw_badges(&self, canvas: &mut Canvas, framing: &Framing, colours: &Scenery, head: Cell) {
        for note in self.notes.iter().filter(|note| note.is_on_snake) {
            let colour = if note.cell == head { colours.pupil } else { colours.snake };
            canvas.rect(framing.square(note.cell).inflate(-0.08 * framing.cell), 0.26 * framing.cell, colour);
        }
    }
}

pub(super) fn draw(
    mut layers: Layers,
    annotations: Res<Annotations>,
    framing: Res<Framing>,
    theme: Res<Theme>,
    arena: Res<Arena>,
) {
    let mut canvas = Canvas::new(framing.window);
    let (colours, unit) = (&theme.scenery, framing.cell);
    for note in annotations.notes.iter().filter(|note| !note.is_on_snake) {
        canvas.rect(framing.square(note.cell).inflate(-0.07 * unit), 0.2 * unit, colours.visited);
    }
    for strand in spine::strands(&arena.level.board, annotations.route.iter().copied()) {
        let line = spine::smooth(&spine::trim(&strand, 0.0, f32::MAX), 6);
        for pair in line.windows(2) {
            canvas.stroke(
                framing.pixel(pair[0].0.point),
                framing.pixel(pair[1].0.point),
                (0.055 * unit).max(1.0),
                colours.route,
            );
        }
    }
    if let Some(last) = annotations.route.last() {
        canvas.ring(framing.centre_of(last.cell), 0.48 * unit, 0.09 * unit, colours.route);
    }
    if let Some((digit, cell)) = annotations.half_portal {
        canvas.ring(framing.centre_of(cell), 0.42 * unit, 0.12 * unit, colours.portal(digit));
    }
    if let Some(cell) = annotations.pointed {
        let square = framing.square(cell).inflate(if framing.is_detailed() { 0.0 } else { 3.0 * framing.scale });
        canvas.outline(square, 0.16 * unit, 2.0 * framing.scale, colours.pointer);
    }
    layers.replace(Layer::Annotations, canvas);
}
