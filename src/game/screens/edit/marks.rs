//! What the editor shows on the board besides the level.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    editor::{EditScreen, Editor, PanelTab},
    mirror::Mirror,
    paths::turn_marks,
    tool::Tool,
};
use crate::{
    game::view::{Annotations, BoardLayout, MirrorAxis, Numbering, PointerOnBoard, RouteLine},
    rules::{Seat, Second},
};

pub(super) fn annotate(
    mut annotations: ResMut<Annotations>,
    editor: Res<Editor>,
    mut screen: ResMut<EditScreen>,
    layout: Res<BoardLayout>,
    pointer: Res<PointerOnBoard>,
) {
    let (level, screen) = (editor.level(), &mut *screen);
    let result = screen.search.result.as_ref();
    let found = result.filter(|result| editor.shows_route || result.answer.is_some());
    let seat = editor.snake();
    let is_scheduling =
        editor.tool == Tool::Turn || editor.tab == PanelTab::Snakes && seat != Seat::FIRST;
    let path = screen.paths.of(seat);
    if is_scheduling
        && !path.is_empty()
        && screen.path_line.as_ref().is_none_or(|(drawn, _)| *drawn != seat)
    {
        screen.path_line = Some((seat, Arc::new(RouteLine::new(&level.board, path))));
    }
    let route = match &screen.path_line {
        Some((_, line)) if is_scheduling => Some(line.clone()),
        _ => found.and_then(|result| result.line.clone()),
    };
    // A player's turns decide where the first snake's scheduled ones come.
    let played = found.and_then(|result| result.run.as_ref());
    let marks = level.seats().flat_map(|seat| {
        let path = match played {
            Some(run) if seat == Seat::FIRST && !is_scheduling => {
                run.timeline.head_path(Second::MAX)
            }
            _ => screen.paths.of(seat),
        };
        turn_marks(level.turns_of(seat), path)
    });
    annotations.set_if_neq(Annotations {
        numbering: Some(Numbering::FromOne),
        pointed: pointer.0.and_then(|pixel| layout.cell_at(pixel)),
        route,
        turn_marks: marks.collect(),
        half_portal: level.free_digits().next().zip(screen.half_portal),
        selection: screen.selection.as_ref().map(|selection| selection.area().corners),
        unused: found.map_or(Vec::new(), |result| {
            result.unused.iter().map(|&(cell, _)| cell).take(500).collect()
        }),
        mirror_axes: match editor.mirror {
            Mirror::Off => Vec::new(),
            Mirror::LeftRight => vec![MirrorAxis::Vertical],
            Mirror::TopBottom => vec![MirrorAxis::Horizontal],
            Mirror::Both => vec![MirrorAxis::Vertical, MirrorAxis::Horizontal],
            Mirror::HalfTurn => vec![MirrorAxis::Centre],
        },
        ..default()
    });
}
