//! The mouse as a brush.

use bevy::prelude::*;

use super::{Bench, Editor, actions::Action, sketch::Filling};
use crate::{
    game::view::{Aim, Annotations, Framing, Numbering, PointerOnBoard},
    rules::{Cell, Heading, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(touch_down).add_observer(drag);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Wall,
    Apple,
    Portal,
    Start,
    Erase,
}

/// The brush on a cell. The right button erases with any tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Touch {
    /// Where the same stroke was before. `None` begins a stroke.
    from: Option<Cell>,
    cell: Cell,
    erases: bool,
}

fn touch_down(press: On<Pointer<Press>>, brush: Brush) {
    brush.touch(press.entity, press.button, None, press.pointer_location.position);
}

fn drag(drag: On<Pointer<Drag>>, brush: Brush) {
    let here = drag.pointer_location.position;
    brush.touch(drag.entity, drag.button, Some(here - drag.delta), here);
}

#[derive(bevy::ecs::system::SystemParam)]
struct Brush<'w, 's> {
    _bench: If<Res<'w, Bench>>,
    aim: Aim<'w, 's>,
    actions: MessageWriter<'w, Action>,
}

impl Brush<'_, '_> {
    fn touch(mut self, target: Entity, button: PointerButton, from: Option<Vec2>, to: Vec2) {
        let cell_at = |position: Vec2| self.aim.cell(target, position);
        let (before, cell) = (from.map(cell_at), cell_at(to));
        if let Some(cell) = cell.filter(|_| button != PointerButton::Middle && before != Some(cell))
        {
            let from = before.map(|before| before.unwrap_or(cell));
            self.actions.write(Action::Touch(Touch {
                from,
                cell,
                erases: button == PointerButton::Secondary,
            }));
        }
    }
}

pub(super) fn paint(editor: &mut Editor, bench: &mut Bench, Touch { from, cell, erases }: Touch) {
    if from.is_none() {
        editor.history.end_stroke();
    }
    let (sketch, stroke) = (editor.sketch(), line(from.unwrap_or(cell), cell));
    let half_portal = bench.half_portal.take();
    let painted = match (if erases { Tool::Erase } else { editor.tool }, from) {
        (Tool::Wall, _) => sketch.painted(&stroke, Filling::Wall),
        (Tool::Apple, _) => sketch.painted(&stroke, Filling::Apple),
        (Tool::Erase, _) => sketch.painted(&stroke, Filling::Floor),
        (Tool::Portal, None) if let Some(first) = half_portal => sketch.with_portal([first, cell]),
        (Tool::Portal, None) => {
            return bench.half_portal = Some(cell).filter(|&cell| !sketch.start.covers(cell));
        }
        (Tool::Portal, Some(_)) => return bench.half_portal = half_portal,
        (Tool::Start, None) if cell == sketch.start.cell => {
            sketch.with_head(cell, sketch.start.heading.turned(Side::Right))
        }
        (Tool::Start, None) => sketch.with_head(cell, sketch.start.heading),
        // A drag points the head at the mouse.
        (Tool::Start, Some(_)) => match line(sketch.start.cell, cell)[..] {
            [head, next, ..] => sketch.with_head(
                head,
                Heading::CLOCKWISE
                    .into_iter()
                    .find(|&way| head.neighbour(way) == next)
                    .unwrap_or(sketch.start.heading),
            ),
            _ => return,
        },
    };
    editor.history.extend_stroke(painted);
}

/// The cells from one to another, each sharing a side with the last, so that a quick stroke leaves no gap in a wall.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, columns) =
        (u32::from(from.row.abs_diff(to.row)), u32::from(from.column.abs_diff(to.column)));
    let step = |cell: &Cell| {
        let (rows_left, columns_left) =
            (u32::from(cell.row.abs_diff(to.row)), u32::from(cell.column.abs_diff(to.column)));
        let goes_sideways = rows_left == 0
            || columns_left > 0 && (columns_left * rows, columns) >= (rows_left * columns, rows);
        let way = match goes_sideways {
            true if to.column > cell.column => Heading::Right,
            true => Heading::Left,
            false if to.row > cell.row => Heading::Down,
            false => Heading::Up,
        };
        (*cell != to).then(|| cell.neighbour(way))
    };
    std::iter::successors(Some(from), step).collect()
}

pub(super) fn annotate(
    mut annotations: ResMut<Annotations>,
    editor: Res<Editor>,
    bench: Res<Bench>,
    framing: Res<Framing>,
    pointer: Res<PointerOnBoard>,
) {
    annotations.set_if_neq(Annotations {
        numbering: Some(Numbering::FromOne),
        pointed: pointer.0.and_then(|pixel| framing.cell_at(pixel)),
        route: bench.prover.path().filter(|_| editor.shows_route).unwrap_or_default().to_vec(),
        half_portal: editor.sketch().free_digit().zip(bench.half_portal),
        ..default()
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::cells;

    #[test]
    fn a_slanted_stroke_has_no_gap() {
        assert_eq!(
            line(Cell::new(3, 1), Cell::new(2, 4)),
            cells(&[(3, 1), (3, 2), (2, 2), (2, 3), (2, 4)])
        );
        assert_eq!(line(Cell::new(1, 1), Cell::new(3, 1)), cells(&[(1, 1), (2, 1), (3, 1)]));
    }
}
