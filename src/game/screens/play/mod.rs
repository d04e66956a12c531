//! Playing a level by hand.

mod controls;
mod layout;
mod terms;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use terms::Match;

use super::{Destination, Journey, Viewing, edit, reload::Reloaded, set_window_title, take_actions};
use crate::{
    formats::ron_level,
    game::{
        Finding, Findings, Frame, Run,
        sim::{self, Arena, Pace, Rate, Steering},
        ui::Notices,
        view::Lens,
    },
    rules::{Control, Level},
    store,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (controls::press_keys, controls::pause_without_focus, act).chain().in_set(Frame::Act),
        finish.in_set(Frame::React),
        layout::describe.in_set(Frame::Describe),
    );
    app.add_message::<Action>().add_systems(Update, systems.distributive_run_if(resource_exists::<Playing>));
}

#[derive(Resource)]
pub(super) struct Playing {
    game: Match,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    /// Waiting for a direction key, at the start or after a pause.
    Ready,
    Running,
    Paused,
    /// With the level and the route that was played on it.
    Over(Arc<Level>),
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Action {
    Pause,
    Resume,
    Restart,
    Replay,
    /// Hands a playtest's winning run to the editor.
    KeepRoute,
    Leave,
}

pub(super) fn enter(world: &mut World, game: Match) {
    /// A board larger than this is too small to steer on when it is shown whole.
    const LARGEST_FITTED: u16 = 64;
    let level = game.next_level();
    let snake = sim::start(world, level.clone());
    let route = game.handover.as_ref().map_or(Vec::new(), |handover| {
        sim::seek(world, &handover.run.timeline, handover.second);
        handover.route(&level)
    });
    let budget = if let Control::Plan { turns } = level.control { Some(turns) } else { None };
    world.entity_mut(snake).insert(Steering::new(route, budget));
    world.resource_mut::<Pace>().rate = Rate::Every(level.tick);
    if level.board.size().rows().max(level.board.size().columns()) > LARGEST_FITTED {
        world.insert_resource(Lens::close_up());
    }
    set_window_title(world, Some(&level.name));
    world.insert_resource(Playing { game, stage: Stage::Ready });
}

fn act(world: &mut World) {
    for Reloaded(document) in take_actions(world) {
        match document.and_then(|document| world.resource::<Playing>().game.reloaded(&document)) {
            Ok(game) => world.resource_mut::<Journey>().go(Destination::Play(game)),
            Err(report) => world.resource_mut::<Notices>().alert(report),
        }
    }
    if world.resource::<Notices>().has_alert() {
        world.write_message(Action::Pause);
    }
    for action in take_actions(world) {
        let Playing { game, stage } = world.resource::<Playing>();
        match (action, stage.clone(), game.clone()) {
            (Action::Pause, Stage::Running, _) => {
                world.resource_mut::<Pace>().freeze();
                world.resource_mut::<Playing>().stage = Stage::Paused;
            }
            (Action::Resume, Stage::Paused, _) => {
                world.resource_mut::<Pace>().run();
                world.resource_mut::<Playing>().stage = Stage::Running;
            }
            (Action::Restart, _, game) => enter(world, game),
            (Action::Replay, Stage::Over(played), game) => {
                if let Ok(run) = Run::new(Level::clone(&played)) {
                    world
                        .resource_mut::<Journey>()
                        .detour(Destination::Play(game), Destination::Watch(Viewing::of_run(run)));
                }
            }
            (Action::KeepRoute, Stage::Over(played), _) => {
                edit::keep_route(world, &played);
                world.resource_mut::<Journey>().go(Destination::Editor);
            }
            (Action::Leave, ..) => world.resource_mut::<Journey>().go_back(),
            _ => {}
        }
    }
}

fn finish(
    mut playing: ResMut<Playing>,
    arena: Res<Arena>,
    steering: Single<&Steering>,
    mut notices: ResMut<Notices>,
    findings: Res<Findings>,
) {
    if !arena.is_over || matches!(playing.stage, Stage::Over(_)) {
        return;
    }
    let played = arena.level.with_route(steering.route.clone());
    if let Some(Err(report)) =
        playing.game.record_to.as_ref().map(|path| store::write_file(path, ron_level::write(&played).as_bytes()))
    {
        notices.alert(report.clone());
        _ = findings.0.send(Finding::Failure(report));
    }
    playing.stage = Stage::Over(Arc::new(played));
}
