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
pub(crate) enum Device {
    ArrowKeys,
    BoundKeys,
    /// For a third person at the keyboard.
    SpareKeys,
    Pad(Entity),
}

impl Device {
    pub const KEYBOARD: [Self; 3] = [Self::ArrowKeys, Self::BoundKeys, Self::SpareKeys];
}

/// Who steers with what. With nobody listed there is one player, who has all but the spare keys.
#[derive(Resource, Default)]
pub(crate) struct DeviceOwners(pub HashMap<Device, Player>);

impl DeviceOwners {
    fn owner(&self, device: Device) -> Option<Player> {
        let is_shared = self.0.is_empty() && device != Device::SpareKeys;
        self.0.get(&device).copied().or(is_shared.then(Player::default))
    }
}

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

    /// For any person.
    pub(super) fn may_steer(&self, code: KeyCode) -> bool {
        self.heading(code).is_some() || self.spare_codes().contains(&code)
    }

    /// IJKL, unless some of those are bound.
    fn spare_codes(&self) -> [KeyCode; 4] {
        use KeyCode::*;
        let is_free = |codes: &[KeyCode; 4]| codes.iter().all(|&code| self.heading(code).is_none());
        let choices =
            [[KeyI, KeyL, KeyK, KeyJ], [KeyW, KeyD, KeyS, KeyA], [KeyT, KeyH, KeyG, KeyF]];
        choices.into_iter().find(is_free).unwrap_or([Numpad8, Numpad6, Numpad5, Numpad4])
    }

    pub fn label(&self, heading: Heading) -> Option<String> {
        Some(self.label_of(self.codes[heading as usize]?))
    }

    /// In the order in which WASD is said. A pad has none.
    pub fn labels(&self, device: Device) -> Option<[String; 4]> {
        let ways = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];
        Some(match device {
            Device::ArrowKeys => ways.map(|way| Chord::Direction(way).to_string()),
            Device::BoundKeys => ways.map(|way| self.label(way).unwrap_or("-".into())),
            Device::SpareKeys => ways.map(|way| self.label_of(self.spare_codes()[way as usize])),
            Device::Pad(_) => return None,
        })
    }

    fn label_of(&self, code: KeyCode) -> String {
        self.symbol(code).map_or(Chord::Key(code), Chord::Symbol).to_string()
    }

    fn steer_by(&self, press: &DevicePress) -> Option<(Device, Heading)> {
        match *press {
            DevicePress::Pad { pad, .. } => Some((Device::Pad(pad), press.direction()?)),
            DevicePress::Key(key) if key.has_command => None,
            DevicePress::Key(key) => match press.direction() {
                Some(heading) => Some((Device::ArrowKeys, heading)),
                None if let Some(heading) = self.heading(key.code) => {
                    Some((Device::BoundKeys, heading))
                }
                None => {
                    let way = self.spare_codes().iter().position(|&code| code == key.code)?;
                    Some((Device::SpareKeys, Heading::CLOCKWISE[way]))
                }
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

/// A screen that steers runs this ahead of its shortcuts. It takes each press that steers someone.
pub(crate) fn send_steers(held_keys: HeldKeys) -> impl System<In = (), Out = ()> {
    IntoSystem::into_system(
        move |mut presses: ResMut<Presses>,
              keys: Res<SteeringKeys>,
              owners: Res<DeviceOwners>,
              mut steers: MessageWriter<Steer>| {
            presses.take(|press| {
                let Some((device, heading)) = keys.steer_by(press) else { return false };
                let Some(player) = owners.owner(device) else { return false };
                if held_keys == HeldKeys::Repeat || !press.is_repeat() {
                    steers.write(Steer { player, heading });
                }
                true
            });
        },
    )
}
