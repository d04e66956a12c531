//! Playing a level: live, or by plan.

mod cards;
mod controls;
mod layout;
mod live;
mod plan;
mod result;
mod warning;

use bevy::{ecs::system::SystemParam, prelude::*};
use result::{GameResult, RecordingPath};

use super::{
    Screen,
    shared::{
        Destination, Navigator, PlayRequest, WatchRequest, WindowTitle,
        play_request::{KeepPlaytestRoute, Mode},
        progress::Campaign,
        reload::{FileFollower, Reloaded},
    },
};
use crate::{
    game::{Run, phase::InputPhase, sim::GameState, ui::Notices, view::BoardCamera},
    rules::{Control, Level},
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<PlayStage>();
    app.add_plugins((cards::plugin, controls::plugin, live::plugin, plan::plugin, result::plugin));
    app.add_systems(OnEnter(Screen::Play), enter).add_systems(OnExit(Screen::Play), exit);
    app.add_systems(
        PreUpdate,
        choose_first_stage.run_if(resource_exists::<PlayRequest>).after(InputPhase::Navigate),
    );
    app.add_observer(perform).add_observer(reload.run_if(in_state(Screen::Play)));
}

/// Entering `Ready` or `Planning` starts the level afresh.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
enum PlayStage {
    /// Waiting for the first direction key.
    #[default]
    Ready,
    Running,
    Paused,
    /// Counting down after a pause.
    Resuming,
    Planning,
    Over,
}

impl PlayStage {
    fn first(request: &PlayRequest) -> Self {
        match request.control() {
            Control::Plan { .. } => Self::Planning,
            Control::Live | Control::Scripted => Self::Ready,
        }
    }
}

/// What the screen was asked to play.
#[derive(Resource, Deref, DerefMut)]
struct Playing(PlayRequest);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum PlayAction {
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

/// Along with the change of screen, since a sub-state would otherwise stay as the last level left
/// it.
fn choose_first_stage(request: Res<PlayRequest>, mut next_stage: ResMut<NextState<PlayStage>>) {
    next_stage.set(PlayStage::first(&request));
}

fn enter(
    mut commands: Commands,
    request: Res<PlayRequest>,
    mut campaign: ResMut<Campaign>,
    mut follower: FileFollower,
    mut window_title: WindowTitle,
) {
    /// A board larger than this is too small to steer on when it is shown whole.
    const LARGEST_FITTED: u16 = 64;
    let mut request = request.clone();
    if request.size().rows().max(request.size().columns()) > LARGEST_FITTED {
        commands.insert_resource(BoardCamera::close_up());
    }
    if let Mode::Campaign { index, .. } = request.mode {
        campaign.current = Some(index);
    }
    if let Some(path) = request.record_to.take() {
        commands.insert_resource(RecordingPath(path));
    }
    follower.follow(request.source());
    window_title.set(request.name());
    commands.remove_resource::<PlayRequest>();
    commands.insert_resource(Playing(request));
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<Playing>();
}

fn reload(
    reloaded: On<Reloaded>,
    playing: Res<Playing>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    match reloaded.0.clone().and_then(|document| playing.reloaded(&document)) {
        Ok(request) => navigator.go(Destination::Play(request)),
        Err(report) => notices.alert(report),
    }
}

#[derive(SystemParam)]
struct StageControl<'w> {
    stage: Res<'w, State<PlayStage>>,
    next_stage: ResMut<'w, NextState<PlayStage>>,
    game: Res<'w, GameState>,
}

impl StageControl<'_> {
    /// Not once the game is over, which the stage learns a frame later.
    fn change(&mut self, from: &[PlayStage], to: PlayStage) {
        if from.contains(self.stage.get()) && !self.game.is_over {
            self.next_stage.set(to);
        }
    }
}

fn perform(
    action: On<PlayAction>,
    mut commands: Commands,
    playing: Res<Playing>,
    mut stages: StageControl,
    result: Option<ResMut<GameResult>>,
    campaign: Res<Campaign>,
    mut navigator: ResMut<Navigator>,
) {
    let mut watch = |level: &Level| {
        if let Ok(run) = Run::new(level.clone()) {
            let here = Destination::Play(playing.0.clone());
            navigator.go_with_way_back(Destination::Watch(WatchRequest::of_run(run)), here);
        }
    };
    match (*action, result) {
        (PlayAction::Pause, _) => {
            stages.change(&[PlayStage::Running, PlayStage::Resuming], PlayStage::Paused);
        }
        (PlayAction::Resume, _) => {
            stages.change(&[PlayStage::Paused], PlayStage::Resuming);
        }
        (PlayAction::Restart, _) => stages.next_stage.set(PlayStage::first(&playing)),
        (PlayAction::Replay, Some(result)) => watch(&result.recording),
        (PlayAction::ShowHint, Some(mut result)) => result.shows_hint = true,
        (PlayAction::ShowSolution, _) => {
            if let Some(solution) = &playing.solution {
                watch(solution);
            }
        }
        (PlayAction::NextLevel, _) => {
            if let Some(next) = playing.next(&campaign) {
                navigator.go(Destination::Play(next));
            }
        }
        (PlayAction::KeepRoute, Some(result)) => {
            commands.trigger(KeepPlaytestRoute(result.recording.clone()));
            navigator.go(Destination::Screen(Screen::Edit));
        }
        (PlayAction::Leave, _) => navigator.go_back(),
        (PlayAction::Replay | PlayAction::ShowHint | PlayAction::KeepRoute, None) => {}
    }
}
