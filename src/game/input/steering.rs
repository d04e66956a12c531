//! Which presses steer, and for whom.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    reflect::{
        TypeInfo, Typed,
        enums::{DynamicEnum, DynamicVariant},
    },
};

use super::{Chord, DevicePress, Presses, Shortcut, key_meaning::us_symbol, press::arrow_heading};
use crate::rules::Heading;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Steer>().init_resource::<SteeringKeys>().init_resource::<DeviceOwners>();
}

/// One press of a direction. They are sent in the order in which they were made.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steer {
    pub player: Player,
    pub heading: Heading,
}

/// A person at the controls, counted from 0. The snake that they steer has it as a component.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Device {
    ArrowKeys,
    BoundKeys,
    Pad(Entity),
}

/// A device that is not listed is the first player's.
#[derive(Resource, Default)]
pub(super) struct DeviceOwners(pub HashMap<Device, Player>);

/// The keys that steer besides the arrows, clockwise from up. They are physical keys, so that any
/// layout, Caps Lock and an input method all steer alike.
#[derive(Resource, Default)]
pub(crate) struct SteeringKeys {
    codes: [Option<KeyCode>; 4],
    /// What keys were seen to type. The layout cannot be asked, so the others count as US ones.
    symbols: HashMap<KeyCode, char>,
}

impl SteeringKeys {
    /// By their W3C names, as the settings hold them.
    pub fn bind(&mut self, names: &[String; 4]) {
        self.codes = names.each_ref().map(|name| key_named(name));
    }

    pub(super) fn learn_symbol(&mut self, code: KeyCode, symbol: char) {
        self.symbols.insert(code, symbol);
    }

    fn symbol(&self, code: KeyCode) -> Option<char> {
        self.symbols.get(&code).copied().or_else(|| us_symbol(code, false))
    }

    /// Drops the chords whose keys steer instead, so that none of them is shown as a shortcut.
    pub fn unshadowed<A>(&self, mut shortcut: Shortcut<A>) -> Shortcut<A> {
        for &code in self.codes.iter().flatten() {
            let symbol = self.symbol(code).map(Chord::Symbol);
            shortcut.chords.retain(|&chord| chord != Chord::Key(code) && Some(chord) != symbol);
        }
        shortcut
    }

    /// Of an arrow key too.
    pub(super) fn heading(&self, code: KeyCode) -> Option<Heading> {
        let is_bound = |&heading: &Heading| self.codes[heading as usize] == Some(code);
        arrow_heading(code).or_else(|| Heading::CLOCKWISE.into_iter().find(is_bound))
    }

    pub fn label(&self, heading: Heading) -> Option<String> {
        let code = self.codes[heading as usize]?;
        Some(self.symbol(code).map_or(Chord::Key(code), Chord::Symbol).to_string())
    }

    fn steer_by(&self, press: &DevicePress) -> Option<(Device, Heading)> {
        match *press {
            DevicePress::Pad { pad, .. } => Some((Device::Pad(pad), press.direction()?)),
            DevicePress::Key(key) if key.has_command => None,
            DevicePress::Key(key) => match press.direction() {
                Some(heading) => Some((Device::ArrowKeys, heading)),
                None => Some((Device::BoundKeys, self.heading(key.code)?)),
            },
        }
    }
}

fn key_named(name: &str) -> Option<KeyCode> {
    let TypeInfo::Enum(keys) = KeyCode::type_info() else { return None };
    // Reflection panics on a name that is no variant.
    if !keys.contains_variant(name) {
        return None;
    }
    KeyCode::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeldKeys {
    SteerOnce,
    Repeat,
}

/// A screen that steers runs this ahead of its shortcuts. It takes every press of a direction.
pub(crate) fn send_steers(held_keys: HeldKeys) -> impl System<In = (), Out = ()> {
    IntoSystem::into_system(
        move |mut presses: ResMut<Presses>,
              keys: Res<SteeringKeys>,
              owners: Res<DeviceOwners>,
              mut steers: MessageWriter<Steer>| {
            presses.take(|press| {
                let Some((device, heading)) = keys.steer_by(press) else { return false };
                if held_keys == HeldKeys::Repeat || !press.is_repeat() {
                    let player = owners.0.get(&device).copied().unwrap_or_default();
                    steers.write(Steer { player, heading });
                }
                true
            });
        },
    )
}
