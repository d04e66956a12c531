//! Draws the simulation, and never changes it.
//!
//! The board is three meshes of smooth shapes, drawn into the UI node that has [`BoardArea`]. The
//! picture follows from the simulation's state alone, so the same second always looks the same, in
//! the window and in an export.

mod actors;
mod annotations;
pub(super) mod app_icon;
mod apple;
mod canvas;
mod effects;
mod element_art;
mod elements;
mod face;
mod fit;
mod floor;
mod ghost;
mod labels;
mod layer;
mod layout;
pub(super) mod level_card;
mod notes;
mod painter;
mod pointer;
mod printed;
mod raster;
mod route;
mod runs;
mod scenery;
mod snake;
mod spine;
mod thumbnail;
mod uncovered;
mod wall_art;

pub(crate) use annotations::Numbering;
pub(super) use annotations::{Annotations, CellNote, MirrorAxis, TurnMark, TurnMarkKind};
use bevy::{asset::AssetEventSystems, prelude::*, text::detect_text_needs_rerender, ui::UiSystems};
pub(super) use effects::CELEBRATION;
use effects::Effects;
pub(super) use ghost::GhostPose;
pub(super) use layout::{BoardArea, BoardCamera, BoardLayout};
pub(crate) use notes::BodyView;
pub(super) use pointer::{CellPicker, PointerOnBoard, Zoomable};
pub(super) use printed::PrintedPose;
pub(super) use route::RouteLine;
pub(super) use thumbnail::Thumbnail;

use super::{
    phase::UpdatePhase,
    redraw::RedrawRequests,
    sim::{GameState, Pace},
    ui::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(layer::plugin)
        .init_resource::<Effects>()
        .init_resource::<Annotations>()
        .init_resource::<BoardLayout>()
        .init_resource::<BoardCamera>();

    let is_layout_new = || resource_changed::<BoardLayout>.or_eager(resource_changed::<Theme>);
    let is_annotated = || {
        is_layout_new()
            .or_eager(resource_changed::<Annotations>)
            .or_eager(resource_exists_and_changed::<GameState>)
    };
    let drawing = (
        scenery::draw.run_if(is_layout_new()),
        annotations::draw.run_if(is_layout_new().or_eager(resource_changed::<Annotations>)),
        (effects::listen, actors::draw.run_if(is_annotated().or_eager(resource_changed::<Pace>)))
            .chain(),
    );
    app.add_systems(
        PostUpdate,
        (fit::fit_board, drawing.run_if(resource_exists::<GameState>), layer::clip)
            .chain()
            .after(UiSystems::Layout)
            .before(AssetEventSystems),
    );
    // Text is measured before the layout, so labels use the last frame's area with this frame's
    // `BoardCamera`.
    app.add_systems(
        PostUpdate,
        (fit::fit_board, labels::place)
            .chain()
            .before(detect_text_needs_rerender)
            .before(UiSystems::Prepare),
    );
}

/// What only a window needs.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, thumbnail::plugin));
    app.add_systems(Update, uncovered::mark_snakes.in_set(UpdatePhase::React));
    app.add_systems(PostUpdate, request_frames.run_if(resource_exists::<GameState>));
}

fn request_frames(game: Res<GameState>, pace: Res<Pace>, mut redraws: ResMut<RedrawRequests>) {
    if pace.is_running() && (!game.is_over || pace.time_since_end < CELEBRATION) {
        redraws.request_for_motion();
    }
}
