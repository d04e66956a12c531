//! The mouse as a brush.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{EditScreen, Editor, actions::EditAction, edited_level::CellContent};
use crate::{
    game::{
        screens::Screen,
        view::{Annotations, BoardLayout, CellPicker, Numbering, PointerOnBoard},
    },
    rules::{Cell, Heading, Lock, Seat, Side, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press.run_if(in_state(Screen::Edit)))
        .add_observer(drag.run_if(in_state(Screen::Edit)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Wall,
    Apple,
    Portal,
    Start,
    Erase,
    Rival,
    Element(Tile),
}

impl Tool {
    /// What picking this tool gives while `held` is in hand. Picking an element's tool again goes
    /// on to its next letter or direction, and keys and doors share their letter.
    pub fn picked_after(self, held: Self) -> Self {
        let (Self::Element(picked), Self::Element(held)) = (self, held) else { return self };
        let next = |lock: Lock| Lock::ALL[(lock as usize + 1) % Lock::ALL.len()];
        Self::Element(match (picked, held) {
            (Tile::Key(_), Tile::Key(lock)) => Tile::Key(next(lock)),
            (Tile::Key(_), Tile::Door(lock)) => Tile::Key(lock),
            (Tile::Door(_), Tile::Door(lock)) => Tile::Door(next(lock)),
            (Tile::Door(_), Tile::Key(lock)) => Tile::Door(lock),
            (Tile::Arrow(_), Tile::Arrow(way)) => Tile::Arrow(way.turned(Side::Right)),
            _ => picked,
        })
    }
}

/// The brush on a cell. The right button erases with any tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BrushStroke {
    /// Where the same stroke was before. `None` begins a stroke.
    from: Option<Cell>,
    cell: Cell,
    erases: bool,
}

fn press(press: On<Pointer<Press>>, brush: Brush) {
    brush.stroke(press.entity, press.button, None, press.pointer_location.position);
}

fn drag(drag: On<Pointer<Drag>>, brush: Brush) {
    let here = drag.pointer_location.position;
    brush.stroke(drag.entity, drag.button, Some(here - drag.delta), here);
}

#[derive(SystemParam)]
struct Brush<'w, 's> {
    picker: CellPicker<'w, 's>,
    commands: Commands<'w, 's>,
}

impl Brush<'_, '_> {
    fn stroke(mut self, target: Entity, button: PointerButton, from: Option<Vec2>, to: Vec2) {
        let cell_at = |position: Vec2| self.picker.cell(target, position);
        let (before, cell) = (from.map(cell_at), cell_at(to));
        if let Some(cell) = cell.filter(|_| button != PointerButton::Middle && before != Some(cell))
        {
            let from = before.map(|before| before.unwrap_or(cell));
            self.commands.trigger(EditAction::Paint(BrushStroke {
                from,
                cell,
                erases: button == PointerButton::Secondary,
            }));
        }
    }
}

pub(super) fn paint(
    editor: &mut Editor,
    screen: &mut EditScreen,
    BrushStroke { from, cell, erases }: BrushStroke,
) {
    if from.is_none() {
        editor.history.end_stroke();
    }
    let (level, stroke) = (editor.level(), line(from.unwrap_or(cell), cell));
    let half_portal = screen.half_portal.take();
    let painted = match (if erases { Tool::Erase } else { editor.tool }, from) {
        (Tool::Wall, _) => level.painted(&stroke, CellContent::Tile(Tile::Wall)),
        // A drag lays arrows that point along it.
        (Tool::Element(Tile::Arrow(_)), Some(_)) if stroke.len() > 1 => {
            stroke.windows(2).fold(level.clone(), |level, pair| {
                level.painted(pair, CellContent::Tile(Tile::Arrow(way_between(pair[0], pair[1]))))
            })
        }
        (Tool::Element(tile), _) => level.painted(&stroke, CellContent::Tile(tile)),
        (Tool::Apple, _) => level.painted(&stroke, CellContent::Apple),
        (Tool::Erase, _) => level.painted(&stroke, CellContent::Floor),
        (Tool::Portal, None) if let Some(first) = half_portal => level.with_portal([first, cell]),
        (Tool::Portal, None) => {
            screen.half_portal = level.snake_at(cell).is_none().then_some(cell);
            return;
        }
        (Tool::Portal, Some(_)) => {
            screen.half_portal = half_portal;
            return;
        }
        (Tool::Start | Tool::Rival, None)
            if let Some(seat) = level.snake_at(cell)
                && cell == level.start_of(seat).cell =>
        {
            screen.held_snake = Some(seat);
            level.with_head(seat, cell, level.start_of(seat).heading.turned(Side::Right))
        }
        (Tool::Start, None) => {
            screen.held_snake = Some(Seat::FIRST);
            level.with_head(Seat::FIRST, cell, level.start.heading)
        }
        (Tool::Rival, None) => {
            let added = level.with_rival(cell);
            screen.held_snake = added.snake_at(cell);
            added
        }
        // A drag points the head at the mouse.
        (Tool::Start | Tool::Rival, Some(_)) => {
            let held = screen.held_snake.filter(|seat| seat.index() < level.seats().len());
            let Some(seat) = held else { return };
            let [head, next, ..] = line(level.start_of(seat).cell, cell)[..] else { return };
            level.with_head(seat, head, way_between(head, next))
        }
    };
    editor.history.extend_stroke(painted);
}

fn way_between(cell: Cell, neighbour: Cell) -> Heading {
    let way = Heading::CLOCKWISE.into_iter().find(|&way| cell.neighbour(way) == neighbour);
    way.expect("a line has no gap")
}

/// The cells from one to another, each sharing a side with the last, so that a quick stroke leaves
/// no gap in a wall.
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
    screen: Res<EditScreen>,
    layout: Res<BoardLayout>,
    pointer: Res<PointerOnBoard>,
) {
    annotations.set_if_neq(Annotations {
        numbering: Some(Numbering::FromOne),
        pointed: pointer.0.and_then(|pixel| layout.cell_at(pixel)),
        route: screen
            .search
            .result
            .as_ref()
            .filter(|_| editor.shows_route)
            .and_then(|result| result.line.clone()),
        half_portal: editor.level().free_digit().zip(screen.half_portal),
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
