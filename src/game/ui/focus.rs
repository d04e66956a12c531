//! The keyboard's way around menus and dialogs. The topmost slot with a focusable button has the focus.

use bevy::{picking::hover::Hovered, prelude::*, ui_widgets::Activate};

use super::{Keys, Slot, Theme, bounds};
use crate::game::{Frame, sound::Sound};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (navigate.in_set(Frame::Navigate), (settle, draw_ring).chain().in_set(Frame::Decorate)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Focusable {
    pub slot: Slot,
    pub is_default: bool,
}

#[derive(Resource, Default)]
struct Focus(Option<Entity>);

fn settle(
    mut focus: ResMut<Focus>,
    buttons: Query<(Entity, Ref<Focusable>, &Hovered)>,
    mut pointer_moves: MessageReader<CursorMoved>,
) {
    let top = buttons.iter().map(|(_, focusable, _)| focusable.slot).max();
    let on_top = || buttons.iter().filter(|(_, focusable, _)| Some(focusable.slot) == top);
    let has_pointer_moved = pointer_moves.read().count() > 0;
    let pointed = on_top().find(|(_, _, hovered)| hovered.get() && has_pointer_moved);
    let new_default =
        on_top().find(|(_, focusable, _)| focusable.is_default && focusable.is_changed());
    let kept = on_top().find(|(entity, ..)| focus.0 == Some(*entity));
    let default = || {
        on_top().min_by_key(|(entity, focusable, _)| (!focusable.is_default, entity.index_u32()))
    };
    focus.0 = pointed.or(new_default).or(kept).or_else(default).map(|(entity, ..)| entity);
}

fn navigate(
    mut commands: Commands,
    mut keys: ResMut<Keys>,
    mut focus: ResMut<Focus>,
    buttons: Query<(Entity, &Focusable, &ComputedNode, &UiGlobalTransform)>,
) {
    keys.take(|press| {
        let Some((entity, focusable, node, transform)) =
            focus.0.and_then(|entity| buttons.get(entity).ok())
        else {
            return false;
        };
        let here = bounds(node, transform);
        let peers = buttons
            .iter()
            .filter(|(other, peer, ..)| peer.slot == focusable.slot && *other != entity);
        let peers = peers.map(|(other, _, node, transform)| (other, bounds(node, transform)));
        let next = match press.code {
            // A key may be held from before there was a menu.
            KeyCode::ArrowUp | KeyCode::ArrowDown | KeyCode::ArrowLeft | KeyCode::ArrowRight
                if press.is_repeat =>
            {
                None
            }
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => {
                if !press.is_repeat {
                    commands.trigger(Activate { entity });
                }
                None
            }
            KeyCode::ArrowUp => nearest(here, Vec2::NEG_Y, peers),
            KeyCode::ArrowDown => nearest(here, Vec2::Y, peers),
            KeyCode::ArrowLeft => nearest(here, Vec2::NEG_X, peers),
            KeyCode::ArrowRight => nearest(here, Vec2::X, peers),
            KeyCode::Tab => {
                let order = |rect: Rect| {
                    (rect.min.y as i64 * 100_000 + rect.min.x as i64)
                        * if press.has_shift { -1 } else { 1 }
                };
                peers
                    .min_by_key(|&(_, rect)| (order(rect) < order(here), order(rect)))
                    .map(|(other, _)| other)
            }
            _ => return false,
        };
        if next.is_some() {
            focus.0 = next;
            commands.write_message(Sound::Move);
        }
        true
    });
}

/// The closest button that lies wholly in a direction. Being off to one side counts for more than being far.
fn nearest(
    from: Rect,
    direction: Vec2,
    peers: impl Iterator<Item = (Entity, Rect)>,
) -> Option<Entity> {
    let cost = |rect: Rect| {
        let gaps = (rect.center() - from.center()).abs() - rect.half_size() - from.half_size();
        let (ahead, aside) = (gaps.dot(direction.abs()), gaps.dot(direction.perp().abs()).max(0.0));
        let is_ahead = (rect.center() - from.center()).dot(direction) > 0.0 && ahead > -1.0;
        is_ahead.then(|| ahead + 4.0 * aside + 0.01 * rect.min.distance(from.min))
    };
    peers
        .filter_map(|(entity, rect)| Some((entity, cost(rect)?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(entity, _)| entity)
}

fn draw_ring(
    mut commands: Commands,
    focus: Res<Focus>,
    theme: Res<Theme>,
    buttons: Query<(Entity, Option<&Outline>), With<Focusable>>,
) {
    for (entity, outline) in buttons {
        let ring = Outline::new(
            px(2),
            px(2),
            if focus.0 == Some(entity) { theme.accent } else { Color::NONE },
        );
        if outline != Some(&ring) {
            commands.entity(entity).insert(ring);
        }
    }
}
