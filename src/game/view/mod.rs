//! Draws the simulation, and never changes it.
//!
//! The board is three meshes of smooth shapes, drawn into the UI node that has [`BoardArea`]. The picture follows from
//! the simulation's state alone, so the same second always looks the same, in the window and in an export.

mod annotations;
mod apple;
mod canvas;
mod effects;
mod face;
mod framing;
mod ghost;
mod labels;
mod layer;
mod pointer;
mod scenery;
mod snake;
mod spine;

pub(crate) use annotations::Numbering;
pub(super) use annotations::{Annotations, CellNote, TurnMark};
use bevy::{asset::AssetEventSystems, prelude::*, text::detect_text_needs_rerender, ui::UiSystems};
pub(super) use effects::CELEBRATION;
pub(super) use framing::{BoardArea, Framing, Lens};
pub(super) use ghost::GhostPose;
pub(super) use pointer::{Aim, PointerOnBoard, Zoomable, plugin as pointer_plugin};
pub(super) use scenery::runs;

use super::{
    sim::{Arena, Pace},
    ui::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(layer::plugin)
        .init_resource::<Annotations>()
        .init_resource::<Framing>()
        .init_resource::<Lens>();

    let is_restaged = || resource_changed::<Framing>.or_eager(resource_changed::<Theme>);
    let is_annotated = || {
        is_restaged()
            .or_eager(resource_changed::<Annotations>)
            .or_eager(resource_exists_and_changed::<Arena>)
    };
    let drawing = (
        scenery::draw.run_if(is_restaged()),
        annotations::draw.run_if(is_annotated()),
        snake::draw.run_if(is_annotated().or_eager(resource_changed::<Pace>)),
    );
    app.add_systems(
        PostUpdate,
        (framing::frame, drawing.run_if(resource_exists::<Arena>), layer::clip)
            .chain()
            .after(UiSystems::Layout)
            .before(AssetEventSystems),
    );
    // Text is measured before the layout, so labels use the last frame's area with this frame's lens.
    app.add_systems(
        PostUpdate,
        (framing::frame, labels::place)
            .chain()
            .before(detect_text_needs_rerender)
            .before(UiSystems::Prepare),
    );
}
