//! What a screen asks to have shown on the board besides the game.

use bevy::prelude::*;

use super::{
    Framing,
    canvas::Canvas,
    layer::{Layer, Layers},
};
use crate::{game::ui::Theme, rules::Cell};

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

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Annotations {
    /// `None` hides the rulers.
    pub numbering: Option<Numbering>,
    pub pointed: Option<Cell>,
    pub notes: Vec<CellNote>,
}

pub(super) fn draw(mut layers: Layers, annotations: Res<Annotations>, framing: Res<Framing>, theme: Res<Theme>) {
    let mut canvas = Canvas::new(framing.window);
    let (colours, unit) = (&theme.scenery, framing.cell);
    for note in annotations.notes.iter().filter(|note| !note.is_on_snake) {
        canvas.rect(framing.square(note.cell).inflate(-0.07 * unit), 0.2 * unit, colours.visited);
    }
    if let Some(cell) = annotations.pointed {
        let square = framing.square(cell).inflate(if framing.is_detailed() { 0.0 } else { 3.0 * framing.scale });
        canvas.outline(square, 0.16 * unit, 2.0 * framing.scale, colours.pointer);
    }
    layers.replace(Layer::Annotations, canvas);
}
