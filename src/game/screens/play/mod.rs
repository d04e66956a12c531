//! Playing a level: live, or by plan.

mod controls;
mod layout;
mod menus;
mod plan;
mod terms;
mod warning;

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::prelude::*;
use plan::Plan;
pub(crate) use terms::Match;
use terms::Stake;

use super::{
    Destination, Journey, Viewing, edit,
    progress::{Campaign, Progress},
    reload::Reloaded,
    set_window_title, take_actions,
};
use crate::{
    formats::ron_level,
    game::{
        Finding, Findings, Frame, Run,
        rest::Wakefulness,
        sim::{self, Arena, Fate, Pace, Rate, Steering},
        ui::Notices,
        view::Lens,
    },
    i18n::Language,
    rules::{Control, Ending, Level, Rating},
    store::{self, records::Record},
};

/// How late a turn may come and still save the snake.
const GRACE: Duration = Duration::from_millis(110);
const COUNTDOWN_BEAT: Duration = Duration::from_millis(450);
const COUNTDOWN_BEATS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (controls::press_keys, controls::pause_without_focus, act).chain().in_set(Frame::Act),
        (count_down, finish).in_set(Frame::React),
        (warning::warn, layout::describe)
            .run_if(not(resource_exists::<Plan>))
            .in_set(Frame::Describe),
        menus::describe.in_set(Frame::Describe),
    );
    app.add_message::<Action>()
        .add_plugins(plan::plugin)
        .add_systems(Update, systems.distributive_run_if(resource_exists::<Playing>));
}

#[derive(Resource)]
pub(super) struct Playing {
    game: Match,
    stage: Stage,
}

/// Where each finished game is written, whichever way it was started.
#[derive(Resource)]
struct Recorder(PathBuf);

#[derive(Clone, Debug)]
enum Stage {
    /// Waiting for the first direction key.
    Ready,
    Running,
    Paused,
    /// Counting down after a pause, with the time that is left.
    Resuming(Duration),
    Planning,
    Over(Finished),
}

#[derive(Clone, Debug)]
struct Finished {
    /// The level with the route that was played.
    recording: Arc<Level>,
    rating: Option<Rating>,
    is_new_best: bool,
    shows_hint: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Action {
    Pause,
    Resume,
    Restart,
    Replay,
    ShowHint,
    ShowSolution,
    NextLevel,
    /// Hands a playtest's winning run to the editor.
    KeepRoute,
    Leave,
}

pub(super) fn enter(world: &mut World, mut game: Match) {
    /// A board larger than this is too small to steer on when it is shown whole.
    const LARGEST_FITTED: u16 = 64;
    let level = game.next_level();
    if level.board.size().rows().max(level.board.size().columns()) > LARGEST_FITTED {
        world.insert_resource(Lens::close_up());
    }
    if let Stake::Campaign { index, .. } = game.stake {
        world.resource_mut::<Campaign>().current = Some(index);
    }
    if let Some(path) = game.record_to.take() {
        world.insert_resource(Recorder(path));
    }
    set_window_title(world, Some(level.name_in(Language::current().code())));
    let stage = match level.control {
        Control::Plan { turns } => {
            // Only once, since a restart goes on with the plan as it has been edited.
            let route =
                game.handover.take().map(|handover| (handover.route(&level), handover.second));
            plan::enter(world, game.identity(), level, turns, route);
            Stage::Planning
        }
        Control::Live | Control::Scripted => {
            let snake = sim::start(world, level.clone());
            let route = game.handover.as_ref().map_or(Vec::new(), |handover| {
                sim::seek(world, &handover.run.timeline, handover.second);
                handover.route(&level)
            });
            world.entity_mut(snake).insert(Steering::new(route));
            let mut pace = world.resource_mut::<Pace>();
            (pace.rate, pace.grace) = (Rate::Every(level.tick), GRACE);
            Stage::Ready
        }
    };
    world.insert_resource(Playing { game, stage });
}

pub(super) fn leave(world: &mut World) {
    world.remove_resource::<Playing>();
    world.remove_resource::<Plan>();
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
        let (game, stage) = (game.clone(), stage.clone());
        let mut watch = |level: &Level| {
            if let Ok(run) = Run::new(level.clone()) {
                world.resource_mut::<Journey>().detour(
                    Destination::Play(game.clone()),
                    Destination::Watch(Viewing::of_run(run)),
                );
            }
        };
        match (action, stage) {
            (Action::Replay, Stage::Over(finished)) => watch(&finished.recording),
            (Action::ShowSolution, _) => game.solution.iter().for_each(|solution| watch(solution)),
            (Action::Pause, Stage::Running | Stage::Resuming(_)) => {
                world.resource_mut::<Pace>().freeze();
                world.resource_mut::<Playing>().stage = Stage::Paused;
            }
            (Action::Resume, Stage::Paused) => {
                world.resource_mut::<Playing>().stage =
                    Stage::Resuming(COUNTDOWN_BEAT * COUNTDOWN_BEATS)
            }
            (Action::Restart, _) => enter(world, game),
            (Action::ShowHint, Stage::Over(finished)) => {
                world.resource_mut::<Playing>().stage =
                    Stage::Over(Finished { shows_hint: true, ..finished })
            }
            (Action::NextLevel, _) => {
                let next = game.next(world.resource());
                next.into_iter()
                    .for_each(|next| world.resource_mut::<Journey>().go(Destination::Play(next)));
            }
            (Action::KeepRoute, Stage::Over(finished)) => {
                edit::keep_route(world, &finished.recording);
                world.resource_mut::<Journey>().go(Destination::Editor);
            }
            (Action::Leave, _) => world.resource_mut::<Journey>().go_back(),
            _ => {}
        }
    }
}

fn count_down(
    mut playing: ResMut<Playing>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    if let Stage::Resuming(left) = &mut playing.stage {
        wakefulness.stay_awake();
        // The first frame ends a rest of any length.
        *left = left.saturating_sub(time.delta().min(COUNTDOWN_BEAT / 4));
        if left.is_zero() {
            playing.stage = Stage::Running;
            pace.run();
        }
    }
}

fn finish(
    (mut playing, arena, mut pace): (ResMut<Playing>, Res<Arena>, ResMut<Pace>),
    snake: Single<(&Fate, Option<&Steering>)>,
    (mut progress, mut notices, findings): (ResMut<Progress>, ResMut<Notices>, Res<Findings>),
    recorder: Option<Res<Recorder>>,
) {
    let (fate, steering) = *snake;
    // A crash that a planner only steps or scrubs into is part of planning.
    let counts = |(ending, _): (Ending, _)| ending == Ending::Won || pace.is_running();
    if !fate.0.is_some_and(counts) || matches!(playing.stage, Stage::Over(_)) {
        return;
    }
    pace.run();
    let recording = steering.map_or_else(
        || arena.level.clone(),
        |steering| Arc::new(arena.level.with_route(steering.route.clone())),
    );
    if let Some(Err(report)) = recorder
        .map(|recorder| store::write_file(&recorder.0, ron_level::write(&recording).as_bytes()))
    {
        notices.alert(report.clone());
        _ = findings.0.send(Finding::Failure(report));
    }
    let rating = Rating::of(&recording);
    let is_worth_keeping = |rating: &Rating| {
        rating.stars > 0 || rating.apples > 0 && matches!(playing.game.stake, Stake::Classic(_))
    };
    let entry = playing.game.stake.key().zip(rating.filter(is_worth_keeping));
    let is_new_best = entry.is_some_and(|(key, rating)| {
        progress.offer(&key, Record { recording: recording.clone(), rating })
    });
    playing.stage = Stage::Over(Finished { recording, rating, is_new_best, shows_hint: false });
}
