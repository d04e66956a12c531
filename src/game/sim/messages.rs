//! What the simulation tells its listeners. A seek sends those of the second that it lands on.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Cell, CrashCause, Ending, Second, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Turned>().add_message::<Ate>().add_message::<Crashed>().add_message::<Won>();
}

/// Just before the move of this second.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turned {
    pub snake: Entity,
    pub second: Second,
    pub side: Side,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ate {
    pub snake: Entity,
    pub second: Second,
    pub cell: Cell,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crashed {
    pub snake: Entity,
    pub second: Second,
    /// The cell that the head tried to enter.
    pub cell: Cell,
    pub cause: CrashCause,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Won {
    pub snake: Entity,
    pub second: Second,
    pub cell: Cell,
}

/// A [`Crashed`] or a [`Won`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ended {
    pub snake: Entity,
    pub second: Second,
    pub cell: Cell,
    pub ending: Ending,
}

/// For a listener that treats both ways to end alike.
#[derive(SystemParam)]
pub(crate) struct EndingReader<'w, 's> {
    crashes: MessageReader<'w, 's, Crashed>,
    wins: MessageReader<'w, 's, Won>,
}

impl EndingReader<'_, '_> {
    pub fn read(&mut self) -> impl Iterator<Item = Ended> {
        let crashes = self.crashes.read().map(|&Crashed { snake, second, cell, cause }| Ended {
            snake,
            second,
            cell,
            ending: Ending::Crashed(cause),
        });
        let wins = self.wins.read().map(|&Won { snake, second, cell }| Ended {
            snake,
            second,
            cell,
            ending: Ending::Won,
        });
        crashes.chain(wins)
    }
}
