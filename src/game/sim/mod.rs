//! The game as an ECS. These systems decide everything that moves forward on screen, and need no window.

mod arena;
mod collision;
mod goal;
mod growth;
mod movement;
mod pace;
mod respawn;
mod snake;
mod stage;
mod steering;
mod turn_timer;

pub(super) use arena::{Apple, Arena};
use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub(super) use pace::{Pace, Rate, advance};
pub(super) use snake::{Body, BodySegment, Fate, Head, Stride};
pub(super) use stage::{clear, seek, start};
pub(super) use steering::Steering;
pub(super) use turn_timer::TurnSchedule;

/// One second of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

pub(super) fn plugin(app: &mut App) {
    let rules = (turn_timer::turn, movement::advance_heads, collision::collide, growth::grow);
    app.init_resource::<Pace>()
        .add_systems(Tick, (rules.chain(), respawn::top_up, goal::judge).chain());
    // The systems are a chain, so other threads could only add their overhead.
    app.edit_schedule(Tick, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
}

/// Plays one second, unless the game is over. Returns whether it did.
pub(super) fn tick(world: &mut World) -> bool {
    let is_on = world.get_resource::<Arena>().is_some_and(|arena| !arena.is_over);
    if is_on {
        world.run_schedule(Tick);
    }
    is_on
}

#[cfg(test)]
mod tests;
