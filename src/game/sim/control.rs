//! Starting, seeking and stepping a game from an ordinary system.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Pace, setup, tick};
use crate::rules::{Level, Second, Timeline};

/// The pace changes at once. The board changes with the system's commands, in the order of the
/// calls.
#[derive(SystemParam)]
pub(crate) struct Simulation<'w, 's> {
    commands: Commands<'w, 's>,
    pub pace: ResMut<'w, Pace>,
}

impl Simulation<'_, '_> {
    /// Replaces any game with a stopped one at second 0, and returns its snake.
    pub fn start(&mut self, level: Arc<Level>) -> EntityCommands<'_> {
        self.pace.stop();
        let snake = self.commands.spawn_empty().id();
        self.commands.queue(move |world: &mut World| setup::start(world, snake, level));
        self.commands.entity(snake)
    }

    /// Cheaper than a new start, for a level that differs only in its turns. A seek must follow.
    pub fn replace_turns(&mut self, level: Arc<Level>) {
        self.commands.queue(move |world: &mut World| setup::replace_turns(world, level));
    }

    /// Stops on a second of the game that was started.
    pub fn seek(&mut self, timeline: Arc<Timeline>, second: Second) {
        self.pace.stop();
        self.commands.queue(move |world: &mut World| setup::seek(world, &timeline, second));
    }

    /// Plays one second, and stops on it.
    pub fn step(&mut self) {
        self.pace.stop();
        self.commands.queue(|world: &mut World| {
            tick(world);
        });
    }

    pub fn clear(&mut self) {
        self.pace.stop();
        self.commands.queue(setup::clear);
    }
}
