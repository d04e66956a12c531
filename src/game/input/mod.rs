//! Keyboards and gamepads, turned into [`Steer`] messages and into the actions of shortcuts.

mod gamepad;
mod key_meaning;
mod key_queue;
mod press;
mod shortcut;
mod steering;

use bevy::{ecs::event::GlobalTrigger, prelude::*};
pub(super) use key_queue::KeyQueue;
pub(super) use press::{DevicePress, Presses};
pub(super) use shortcut::{Chord, Shortcut};
pub(super) use steering::{
    Device, DeviceOwners, HeldKeys, Player, Steer, SteeringKeys, send_steers,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gamepad::plugin, key_queue::plugin, press::plugin, steering::plugin));
}

/// What a button or a shortcut triggers. Its observer has finished before the next one starts, so
/// two actions in one frame do what they would in two.
pub(crate) trait Action: Event<Trigger<'static> = GlobalTrigger> + Clone {}

impl<E: Event<Trigger<'static> = GlobalTrigger> + Clone> Action for E {}

#[cfg(test)]
mod tests;
