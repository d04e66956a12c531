//! What a press, a drag and a release do with each tool.

use super::{
    area::{Area, offset_between},
    edited_level::{CellContent, EditedLevel},
    editor::{EditScreen, Editor, PanelTab},
    gesture::{Gesture, GestureKind},
    mirror::Mirror,
    selection::Selection,
    shapes::{self, Shape, way_between},
    tool::Tool,
};
use crate::rules::{Cell, Goal, Seat, Side, Start, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stroke {
    /// The right button erases with any tool.
    Press {
        cell: Cell,
        erases: bool,
    },
    Drag(Cell),
    Release,
}

pub(super) fn paint(editor: &mut Editor, screen: &mut EditScreen, stroke: Stroke) {
    match (stroke, screen.gesture.take()) {
        (Stroke::Press { cell, erases }, _) => {
            editor.history.end_stroke();
            let kind = press(editor, screen, cell, erases);
            let before = editor.level().clone();
            let gesture = kind.map(|kind| Gesture {
                kind,
                before,
                first: cell,
                last: cell,
                has_dragged: false,
            });
            screen.gesture = gesture.map(|gesture| drag(editor, screen, gesture, cell));
        }
        (Stroke::Drag(cell), Some(gesture)) if cell != gesture.last => {
            screen.gesture =
                Some(drag(editor, screen, Gesture { has_dragged: true, ..gesture }, cell));
        }
        (Stroke::Drag(_), gesture) => screen.gesture = gesture,
        (Stroke::Release, Some(gesture)) => release(editor, screen, &gesture),
        (Stroke::Release, None) => {}
    }
}

fn press(
    editor: &mut Editor,
    screen: &mut EditScreen,
    cell: Cell,
    erases: bool,
) -> Option<GestureKind> {
    let level = editor.level().clone();
    let tool = if erases { Tool::Erase } else { editor.tool };
    let (half_portal, selection) = (screen.half_portal.take(), screen.selection.take());
    let (snake, content) = (level.snake_at(cell), level.content(cell));
    let move_this_cell = || GestureKind::Move(Selection::new(&level, Area::between(cell, cell)));
    let is_portal = matches!(content, CellContent::Tile(Tile::Portal(_)));
    let is_thing = !matches!(content, CellContent::Floor | CellContent::Tile(Tile::Wall));
    match tool {
        Tool::Select if let Some(held) = selection.filter(|held| held.area().contains(cell)) => {
            Some(GestureKind::Move(held.in_level(&level)))
        }
        Tool::Start | Tool::Rival | Tool::Select if let Some(seat) = snake => {
            editor.choose_snake(seat);
            Some(GestureKind::HoldSnake(seat))
        }
        Tool::Select if is_thing => Some(move_this_cell()),
        Tool::Select => Some(GestureKind::Select),
        Tool::Apple if content == CellContent::Apple && editor.shape == Shape::Brush => {
            Some(move_this_cell())
        }
        Tool::Portal if let Some(first) = half_portal => {
            editor.history.push(level.with_portal([first, cell]));
            None
        }
        Tool::Portal if is_portal => Some(move_this_cell()),
        Tool::Portal => {
            screen.half_portal = snake.is_none().then_some(cell);
            Some(GestureKind::PlacePortal)
        }
        Tool::Start => {
            editor.history.extend_stroke(level.with_head(Seat::FIRST, cell, level.start.heading));
            Some(GestureKind::Aim(Seat::FIRST, level.start.length))
        }
        Tool::Rival => {
            let added = level.with_rival(cell);
            let seat = added.snake_at(cell)?;
            editor.history.extend_stroke(editor.mirror.with_twins(&added, seat));
            editor.choose_snake(seat);
            Some(GestureKind::Aim(seat, level.start.length))
        }
        Tool::Turn => {
            match snake.filter(|&seat| seat != editor.snake()) {
                Some(other) => editor.choose_snake(other),
                None => {
                    editor.history.push(screen.paths.with_turn_at(&level, editor.snake(), cell)?)
                }
            }
            editor.tab = PanelTab::Snakes;
            None
        }
        Tool::Wall | Tool::Apple | Tool::Erase | Tool::Element(_) => {
            Some(GestureKind::Paint(tool.content()?, editor.shape))
        }
    }
}

fn drag(editor: &mut Editor, screen: &mut EditScreen, gesture: Gesture, cell: Cell) -> Gesture {
    let Gesture { ref kind, ref before, first, last, has_dragged } = gesture;
    let offset = offset_between(first, cell);
    let changed = match *kind {
        GestureKind::Paint(content, Shape::Brush) => {
            Some(painted_along(editor.level(), &shapes::line(last, cell), content, editor.mirror))
        }
        GestureKind::Paint(content, Shape::Line) => {
            Some(painted_along(before, &shapes::line(first, cell), content, editor.mirror))
        }
        GestureKind::Paint(content, Shape::Rectangle) => {
            Some(painted_along(before, &shapes::rectangle(first, cell), content, editor.mirror))
        }
        GestureKind::Paint(content, Shape::Fill) => {
            let cells = (!has_dragged).then(|| shapes::region(before, first));
            cells.map(|cells| {
                painted(
                    before,
                    cells.into_iter().map(|cell| (cell, content)).collect(),
                    editor.mirror,
                )
            })
        }
        GestureKind::Select => {
            screen.selection = Some(Selection::new(before, Area::between(first, cell)));
            None
        }
        GestureKind::Move(ref held) => held.moved(offset).map(|moved| {
            let level = moved.level.clone();
            screen.selection = (editor.tool == Tool::Select).then_some(moved);
            level
        }),
        GestureKind::HoldSnake(seat) => {
            let head = before.start_of(seat).cell;
            let moved = Selection::new(before, Area::between(head, head)).moved(offset);
            moved.map(|moved| editor.mirror.with_twins_following(before, moved.level, seat))
        }
        GestureKind::Aim(seat, length) if let [head, next, ..] = shapes::line(first, cell)[..] => {
            let start = Start { cell: head, heading: way_between(head, next), length };
            Some(editor.mirror.with_twins_following(before, before.with_start(seat, start), seat))
        }
        GestureKind::Aim(..) | GestureKind::PlacePortal => None,
    };
    if let Some(changed) = changed {
        editor.history.extend_stroke(changed);
    }
    Gesture { last: cell, ..gesture }
}

fn release(editor: &mut Editor, screen: &mut EditScreen, gesture: &Gesture) {
    let level = &gesture.before;
    match gesture.kind {
        GestureKind::HoldSnake(seat) if !gesture.has_dragged && editor.tool != Tool::Select => {
            let start = level.start_of(seat);
            if start.cell == gesture.first {
                let turned = level.with_head(seat, start.cell, start.heading.turned(Side::Right));
                editor.history.push(editor.mirror.with_twins_following(level, turned, seat));
            }
        }
        GestureKind::PlacePortal if gesture.last != gesture.first => {
            screen.half_portal = None;
            editor.history.push(level.with_portal([gesture.first, gesture.last]));
        }
        _ => {}
    }
}

/// Arrows point along the path.
fn painted_along(
    level: &EditedLevel,
    path: &[Cell],
    content: CellContent,
    mirror: Mirror,
) -> EditedLevel {
    let contents = match content {
        CellContent::Tile(Tile::Arrow(_)) if path.len() > 1 => {
            let arrows = path.windows(2).flat_map(|pair| {
                let arrow = CellContent::Tile(Tile::Arrow(way_between(pair[0], pair[1])));
                [(pair[0], arrow), (pair[1], arrow)]
            });
            // The end of a rectangle is its start, whose arrow has to lead on.
            let is_closed = path.first() == path.last();
            arrows.take(2 * path.len() - 2 - usize::from(is_closed)).collect()
        }
        _ => path.iter().map(|&cell| (cell, content)).collect(),
    };
    painted(level, contents, mirror)
}

fn painted(level: &EditedLevel, contents: Vec<(Cell, CellContent)>, mirror: Mirror) -> EditedLevel {
    let size = level.board.size();
    let mirrored = mirror.flips().flat_map(|flip| {
        contents.iter().map(move |&(cell, content)| match content {
            CellContent::Tile(Tile::Arrow(way)) => {
                (flip.cell(size, cell), CellContent::Tile(Tile::Arrow(flip.heading(way))))
            }
            other => (flip.cell(size, cell), other),
        })
    });
    if contents.iter().all(|&(_, content)| content == CellContent::Floor) {
        return level.painted(&Vec::from_iter(mirrored.map(|(cell, _)| cell)), CellContent::Floor);
    }
    let painted = level.with_contents(mirrored);
    // With any other goal the exit would only be a wall.
    let is_exit = contents.iter().any(|&(_, content)| content == CellContent::Tile(Tile::Exit));
    if is_exit && level.goal == Some(Goal::EatAll) {
        return painted.changed(|setup| setup.goal = Some(Goal::Exit));
    }
    painted
}
