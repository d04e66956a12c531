//! Connects Bevy's focus to the layers, the arrow keys and gamepads. Bevy itself handles Tab, Enter
//! and Space, and finds the button that lies in a direction.

use bevy::{
    input_focus::{
        AutoFocus, FocusCause, InputFocus,
        directional_navigation::DirectionalNavigationPlugin,
        tab_navigation::{NavAction, TabIndex, TabNavigation, TabNavigationPlugin},
    },
    math::CompassOctant,
    prelude::*,
    ui::auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    ui_widgets::{Activate, Button},
};

use super::{Theme, UiLayer};
use crate::{
    game::{
        input::{Chord, DevicePress, Presses},
        phase::{InputPhase, UpdatePhase},
    },
    rules::Heading,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((TabNavigationPlugin, DirectionalNavigationPlugin)).add_message::<FocusMoved>();
    app.add_systems(PreUpdate, navigate.in_set(InputPhase::Focus));
    let systems = (open_top_layer, keep_focus_in_top_layer, draw_ring);
    app.add_systems(Update, systems.chain().in_set(UpdatePhase::Decorate));
}

/// By a key or a gamepad.
#[derive(Message)]
pub(crate) struct FocusMoved;

/// Only those in the topmost layer that has any can be reached.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(TabIndex)]
pub(super) struct Focusable(pub UiLayer);

/// All that a node has only while it is focusable.
pub(super) type FocusComponents =
    (Focusable, TabIndex, AutoFocus, AutoDirectionalNavigation, Outline);

type Reachable = With<AutoDirectionalNavigation>;

fn navigate(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    mut navigator: AutoDirectionalNavigator,
    buttons: Query<(), (With<Button>, Reachable)>,
    mut moves: MessageWriter<FocusMoved>,
) {
    presses.take(|press| {
        let focus = navigator.input_focus();
        let Some(entity) = focus.filter(|&entity| buttons.contains(entity)) else { return false };
        match *press {
            _ if let Some(heading) = press.direction() => {
                // A key may be held from before there was a menu.
                if !press.is_repeat() && navigator.navigate(octant(heading)).is_ok() {
                    moves.write(FocusMoved);
                }
            }
            DevicePress::Pad { button: GamepadButton::South | GamepadButton::Start, .. } => {
                commands.trigger(Activate { entity });
            }
            // Bevy has acted on these already, so no shortcut may.
            DevicePress::Key(key) if key.code == KeyCode::Tab && !key.is_repeat => {
                moves.write(FocusMoved);
            }

            DevicePress::Key(key) => {
                return key.code == KeyCode::Space || Chord::Confirm.matches(press);
            }
            DevicePress::Pad { .. } => return false,
        }
        true
    });
}

fn octant(heading: Heading) -> CompassOctant {
    match heading {
        Heading::Up => CompassOctant::North,
        Heading::Right => CompassOctant::East,
        Heading::Down => CompassOctant::South,
        Heading::Left => CompassOctant::West,
    }
}

/// Bevy's directional navigation knows nothing of dialogs, and would reach what lies behind one.
fn open_top_layer(
    mut commands: Commands,
    nodes: Query<(Entity, &Focusable, Has<AutoDirectionalNavigation>)>,
) {
    let top = nodes.iter().map(|(_, focusable, _)| focusable.0).max();
    for (entity, focusable, is_reachable) in nodes {
        let is_on_top = Some(focusable.0) == top;
        if is_on_top && !is_reachable {
            commands.entity(entity).insert(AutoDirectionalNavigation::default());
        } else if !is_on_top && is_reachable {
            commands.entity(entity).remove::<AutoDirectionalNavigation>();
        }
    }
}

fn keep_focus_in_top_layer(
    mut focus: ResMut<InputFocus>,
    reachable: Query<(Entity, &Focusable, Has<AutoFocus>), Reachable>,
    layers: Query<(Entity, &UiLayer)>,
    tab_order: TabNavigation,
    mut clicks: MessageReader<Pointer<Press>>,
    mut previous: Local<Option<Entity>>,
) {
    let first = || {
        let (_, top, _) = reachable.iter().next()?;
        let (root, _) = layers.iter().find(|&(_, &layer)| layer == top.0)?;
        tab_order.initialize(root, NavAction::First).ok()
    };
    // Bevy gives the focus to what is clicked. Enter would then press that option a second time,
    // where the user expects the menu's main button.
    let is_clicked = clicks.read().count() > 0;
    let kept = [focus.get().filter(|_| !is_clicked), *previous]
        .into_iter()
        .flatten()
        .find(|&it| reachable.contains(it));
    let default = || reachable.iter().find(|&(.., is_default)| is_default).map(|(it, ..)| it);
    *previous = kept.or_else(default).or_else(first);
    match *previous {
        wanted if wanted == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

type FocusableButton = (With<Focusable>, With<Button>);

fn draw_ring(
    mut commands: Commands,
    focus: Res<InputFocus>,
    theme: Res<Theme>,
    buttons: Query<(Entity, Option<&Outline>), FocusableButton>,
) {
    for (entity, outline) in buttons {
        let colour = if focus.get() == Some(entity) { theme.accent } else { Color::NONE };
        let ring = Outline::new(px(2), px(2), colour);
        if outline != Some(&ring) {
            commands.entity(entity).insert(ring);
        }
    }
}
