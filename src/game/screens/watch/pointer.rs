//! The mouse on the board and on the timeline.

use bevy::{input::mouse::MouseScrollUnit, prelude::*};

use super::{
    Viewer,
    actions::Action,
    scrubber::{Scrubber, second_at},
};
use crate::game::{
    ui::bounds,
    view::{BoardArea, Framing, Lens},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerOnBoard>();
    app.add_observer(scrub::<Press>).add_observer(scrub::<Drag>);
    app.add_observer(point).add_observer(stop_pointing).add_observer(pan).add_observer(zoom);
}

/// In physical pixels.
#[derive(Resource, Default)]
pub(super) struct PointerOnBoard(pub Option<Vec2>);

fn scrub<E: std::fmt::Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    (viewer, window): (If<Res<Viewer>>, Single<&Window>),
    scrubbers: Query<(&ComputedNode, &UiGlobalTransform), With<Scrubber>>,
    mut actions: MessageWriter<Action>,
) {
    if let Ok((node, transform)) = scrubbers.get(event.entity) {
        let x = event.pointer_location.position.x * window.scale_factor();
        actions.write(Action::Seek(second_at(
            x,
            bounds(node, transform),
            node.inverse_scale_factor().recip(),
            viewer.run.last_second(),
        )));
    }
}

fn point(
    event: On<Pointer<Move>>,
    areas: Query<(), With<BoardArea>>,
    window: Single<&Window>,
    mut pointer: ResMut<PointerOnBoard>,
) {
    pointer.0 =
        areas.contains(event.original_event_target()).then(|| event.pointer_location.position * window.scale_factor());
}

fn stop_pointing(event: On<Pointer<Out>>, areas: Query<(), With<BoardArea>>, mut pointer: ResMut<PointerOnBoard>) {
    if areas.contains(event.entity) {
        pointer.0 = None;
    }
}

fn pan(
    event: On<Pointer<Drag>>,
    (_, window): (If<Res<Viewer>>, Single<&Window>),
    areas: Query<(), With<BoardArea>>,
    (mut lens, framing): (ResMut<Lens>, Res<Framing>),
) {
    if areas.contains(event.entity) {
        lens.pan(&framing, event.delta * window.scale_factor());
    }
}

fn zoom(
    event: On<Pointer<Scroll>>,
    (_, window): (If<Res<Viewer>>, Single<&Window>),
    areas: Query<(), With<BoardArea>>,
    (mut lens, framing): (ResMut<Lens>, Res<Framing>),
) {
    if areas.contains(event.entity) {
        let notches = if event.unit == MouseScrollUnit::Line {
            event.y
        } else {
            event.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR
        };
        lens.zoom(&framing, 1.25_f32.powf(notches), event.pointer_location.position * window.scale_factor());
    }
}
