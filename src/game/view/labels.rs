//! Text on and around the board: rulers, portals' digits and the numbers in cells.

use bevy::{prelude::*, sprite::Anchor};

use super::{Annotations, CellNote, Framing, Numbering};
use crate::{
    game::{
        sim::{Arena, Head},
        ui::{Fonts, Theme},
    },
    rules::Cell,
};

#[derive(Component, Clone, PartialEq)]
pub(super) struct Label {
    text: String,
    /// In physical pixels, like the size.
    place: Vec2,
    size: f32,
    colour: Color,
    is_bold: bool,
    anchor: Anchor,
}

impl Label {
    fn centred(text: impl ToString, place: Vec2, size: f32, colour: Color) -> Self {
        Self { text: text.to_string(), place, size, colour, is_bold: true, anchor: Anchor::CENTER }
    }
}

pub(super) fn place(
    mut commands: Commands,
    (arena, framing, annotations): (Option<Res<Arena>>, Res<Framing>, Res<Annotations>),
    (theme, fonts): (Res<Theme>, Res<Fonts>),
    heads: Query<&Head>,
    camera: Single<&Camera>,
    placed: Query<(Entity, &Label, &Transform)>,
) {
    let head = heads.iter().next().map(|head| head.link.cell);
    let mut labels = Vec::new();
    if let Some(arena) = arena.filter(|_| !framing.window.is_empty()) {
        if let Some(numbering) = annotations.numbering {
            labels.extend(rulers(&framing, &theme, numbering, annotations.pointed.or(head)));
        }
        labels.extend(portal_digits(&framing, &theme, &arena, &annotations));
        labels.extend(notes(&framing, &theme, &annotations));
    }

    let (Some(screen), Some(density)) =
        (camera.physical_target_size(), camera.target_scaling_factor())
    else {
        return;
    };
    let mut placed = placed.iter();
    for label in labels {
        let from_centre = (label.place.round() - screen.as_vec2() / 2.0) / density;
        let transform = Transform::from_xyz(from_centre.x, -from_centre.y, 10.0);
        let mut entity = match placed.next() {
            Some((_, old, was)) if (old, was) == (&label, &transform) => continue,
            Some((entity, old, _)) if Label { place: label.place, ..old.clone() } == label => {
                commands.entity(entity).insert((label, transform));
                continue;
            }
            Some((entity, ..)) => commands.entity(entity),
            None => commands.spawn_empty(),
        };
        // Each size gets a glyph atlas of its own, so zooming must not ask for every fraction.
        let font = fonts.numbers(label.size.round().max(1.0) / density, label.is_bold);
        entity.insert((
            Text2d::new(&label.text),
            font,
            TextColor(label.colour),
            label.anchor,
            transform,
            label,
        ));
    }
    placed.for_each(|(spare, ..)| commands.entity(spare).despawn());
}

fn rulers(
    framing: &Framing,
    theme: &Theme,
    numbering: Numbering,
    marked: Option<Cell>,
) -> Vec<Label> {
    let (rows, columns) = framing.visible();
    let corner = (framing.board().min - framing.rim).max(framing.window.min)
        - Vec2::new(5.0, 2.0) * framing.scale;
    let size = (0.3 * framing.cell).clamp(12.0 * framing.scale, 14.0 * framing.scale);
    let column_pitch = 9.0 * (columns.end().max(&1).ilog10() + 1) as f32 + 6.0;
    let mut labels = Vec::new();
    for (range, is_row, pitch) in [(rows, true, 17.0), (columns, false, column_pitch)] {
        let pitch = pitch * framing.scale / framing.cell;
        let step = [1, 2, 5, 10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(|&step| step as f32 >= pitch)
            .unwrap_or(1_000);
        let marked = marked.map(|cell| if is_row { cell.row } else { cell.column });
        for index in range {
            let is_marked = marked == Some(index);
            let is_crowded = marked.is_some_and(|marked| f32::from(marked.abs_diff(index)) < pitch);
            let is_due =
                numbering.number(index) % step == 0 || index == 1 && step as f32 - 1.0 >= pitch;
            let centre = framing.centre_of(Cell::new(index, index));
            let (place, anchor, along, limits) = match is_row {
                true => (
                    corner.with_y(centre.y),
                    Anchor::CENTER_RIGHT,
                    centre.y,
                    framing.window.min.y..framing.window.max.y,
                ),
                false => (
                    corner.with_x(centre.x),
                    Anchor::BOTTOM_CENTER,
                    centre.x,
                    framing.window.min.x..framing.window.max.x,
                ),
            };
            if (is_marked || is_due && !is_crowded)
                && limits.contains(&along)
                && limits.contains(&(along + size / 2.0))
            {
                let colour = if is_marked { theme.accent } else { theme.muted };
                labels.push(Label {
                    is_bold: is_marked,
                    anchor,
                    ..Label::centred(numbering.number(index), place, size, colour)
                });
            }
        }
    }
    labels
}

fn is_in_view(framing: &Framing, cell: Cell) -> bool {
    framing.window.inflate(-0.4 * framing.cell).contains(framing.centre_of(cell))
}

/// The digit tells which portals are twins, for those who cannot tell by colour.
fn portal_digits(
    framing: &Framing,
    theme: &Theme,
    arena: &Arena,
    annotations: &Annotations,
) -> Vec<Label> {
    let ends = arena
        .level
        .board
        .portals()
        .iter()
        .flat_map(|portal| portal.ends.map(|end| (portal.digit, end)));
    let is_bare =
        |cell| !arena.has_snake(cell) && annotations.notes.iter().all(|note| note.cell != cell);
    ends.filter(|&(_, end)| framing.fits_digits(1) && is_in_view(framing, end) && is_bare(end))
        .map(|(digit, end)| {
            Label::centred(digit, framing.centre_of(end), 0.4 * framing.cell, theme.scenery.eye)
        })
        .collect()
}

fn notes(framing: &Framing, theme: &Theme, annotations: &Annotations) -> Vec<Label> {
    let digits = CellNote::widest(&annotations.notes);
    let size = (framing.cell * 1.3 / digits as f32)
        .min(0.44 * framing.cell)
        .clamp(9.0 * framing.scale, 26.0 * framing.scale);
    let shown = annotations.notes.iter().filter(|note| is_in_view(framing, note.cell));
    let colour =
        |is_on_snake| if is_on_snake { theme.scenery.on_snake } else { theme.scenery.on_floor };
    shown
        .map(|note| {
            Label::centred(
                note.number,
                framing.centre_of(note.cell),
                size,
                colour(note.is_on_snake),
            )
        })
        .collect()
}
