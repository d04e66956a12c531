//! Skips Bevy's layout, which visits every node, in the frames where only the board moves.

use bevy::{
    prelude::*,
    ui::{ContentSize, UiSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, UiSystems::Layout.run_if(has_changed));
}

/// What Bevy's `ui_layout_system` reads.
type ChangedInput = Or<(
    Changed<Node>,
    Changed<Children>,
    Changed<ContentSize>,
    Changed<ComputedUiRenderTargetInfo>,
    Changed<UiTransform>,
    Changed<Outline>,
    Changed<ScrollPosition>,
)>;

fn has_changed(
    changed: Query<(), (With<Node>, ChangedInput)>,
    mut removed: RemovedComponents<Node>,
) -> bool {
    removed.read().count() > 0 || !changed.is_empty()
}
