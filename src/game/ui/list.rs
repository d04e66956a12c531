//! Scrolling lists of any length. Only the rows in view are ever made.

use bevy::{input::mouse::MouseScrollUnit, platform::collections::HashMap, prelude::*};

use super::{Element, Gap, column, row, scroll::scroll_bar};
use crate::game::phase::InputPhase;

pub(crate) const ROW_HEIGHT: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lists>()
        .add_observer(scroll)
        .add_systems(PreUpdate, measure.in_set(InputPhase::Gather));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct List {
    id: &'static str,
    row_height: f32,
}

#[derive(Default)]
struct ListState {
    first: f32,
    capacity: usize,
    /// The row that was last brought into view, and the room there was for it.
    followed: Option<(usize, usize)>,
}

#[derive(Resource, Default)]
pub(crate) struct Lists(HashMap<&'static str, ListState>);

impl Lists {
    /// A list that fills its room. When `current` changes, it scrolls to show that row; the wheel
    /// scrolls it too.
    pub fn list(
        &mut self,
        id: &'static str,
        row_height: f32,
        count: usize,
        current: usize,
        make: impl Fn(usize) -> Element,
    ) -> Element {
        let state = self.0.entry(id).or_default();
        let capacity = state.capacity.max(1);
        if state.followed.replace((current, capacity)) != Some((current, capacity)) {
            // From these two alone, so that the same row is always shown in the same place.
            let rows_below = (capacity - 1) / 3;
            state.first = (current + rows_below + 1).saturating_sub(capacity) as f32;
        }
        state.first = state.first.clamp(0.0, count.saturating_sub(capacity) as f32);
        let first = state.first.round() as usize;
        let rows = column(Gap::None).grow().children(
            (first..count.min(first + capacity)).map(|index| make(index).height(row_height)),
        );
        let bar = (count > capacity).then(|| {
            let length = (100.0 * capacity as f32 / count as f32).max(8.0);
            let top = (100.0 - length) * first as f32 / (count - capacity) as f32;
            scroll_bar(top, length)
        });
        row(Gap::Hair)
            .align(AlignItems::Stretch)
            .grow()
            .tag(List { id, row_height })
            .child(rows)
            .child(bar)
    }
}

fn measure(mut lists: ResMut<Lists>, nodes: Query<(&List, &ComputedNode)>) {
    lists.0.retain(|id, _| nodes.iter().any(|(list, _)| list.id == *id));
    for (list, node) in nodes {
        let height = node.size().y * node.inverse_scale_factor();
        lists.0.entry(list.id).or_default().capacity = ((height + 1.0) / list.row_height) as usize;
    }
}

fn scroll(wheel: On<Pointer<Scroll>>, nodes: Query<&List>, mut lists: ResMut<Lists>) {
    if let Ok(list) = nodes.get(wheel.entity) {
        let rows = if wheel.unit == MouseScrollUnit::Line {
            3.0 * wheel.y
        } else {
            wheel.y / list.row_height
        };
        lists.0.entry(list.id).or_default().first -= rows;
    }
}
