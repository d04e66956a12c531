//! Playing a level: live, or by plan. What a game is played for is up to its [`modes`].

mod cards;
mod contest;
mod controls;
mod countdown;
mod goals;
mod hint;
mod layout;
mod live;
pub(crate) mod modes;
mod offers;
mod page;
mod plan;
mod result;
mod rivals;
mod stage;
mod start_prompt;
mod summary;
mod teaching;
mod warning;

use std::sync::Arc;

use bevy::{prelude::*, state::state::StateTransitionSystems};
use offers::{ModeParts, PlayMenu};
use result::RecordingPath;
use stage::{
    DescribeStep, NextStart, PlayAction, PlayStage, Playing, Replay, StageControl, StartStep,
};

use crate::{
    game::{
        phase::{InputPhase, UpdatePhase},
        platform::{FileFollower, Reloaded, WindowTitle},
        run::Run,
        session::{
            Destination, Navigator, PlayRequest, Screen, WatchRequest,
            play_request::{Resumed, RevealedHints},
        },
        ui::Notices,
        view::{BoardCamera, Zoomable},
        words::level_name,
    },
    rules::{Control, Level},
};

pub(super) fn plugin(app: &mut App) {
    use {DescribeStep::*, StartStep::*};
    app.add_sub_state::<PlayStage>().init_resource::<PlayMenu>().init_resource::<ModeParts>();
    for stage in [PlayStage::Ready, PlayStage::Planning] {
        app.configure_sets(OnEnter(stage), (Prepare, PutOnBoard, Started).chain());
    }
    let describing = (Usual, Modes, DescribeStep::Show).chain().in_set(UpdatePhase::Describe);
    app.configure_sets(Update, describing.run_if(in_state(Screen::Play)));
    app.add_plugins((
        cards::plugin,
        contest::plugin,
        controls::plugin,
        countdown::plugin,
        hint::plugin,
        layout::plugin,
        live::plugin,
        modes::plugin,
        plan::plugin,
        result::plugin,
        teaching::plugin,
    ));
    app.add_systems(OnEnter(Screen::Play), enter);
    // This comes after `OnExit`, whose systems still need the modes, and before the next `OnEnter`.
    let is_changing = on_message::<StateTransitionEvent<Screen>>;
    app.add_systems(
        StateTransition,
        end_modes.run_if(is_changing).in_set(StateTransitionSystems::TransitionSchedules),
    );
    app.add_systems(
        PreUpdate,
        choose_first_stage.run_if(resource_exists::<PlayRequest>).after(InputPhase::Navigate),
    );
    app.add_observer(change_stage)
        .add_observer(replay)
        .add_observer(reload.run_if(in_state(Screen::Play)));
}

/// The stage is set along with the screen, since it would otherwise stay as the last level left it.
fn choose_first_stage(request: Res<PlayRequest>, mut next_stage: ResMut<NextState<PlayStage>>) {
    next_stage.set(PlayStage::first(&request));
}

fn enter(
    mut commands: Commands,
    request: Res<PlayRequest>,
    mut notices: ResMut<Notices>,
    mut follower: FileFollower,
    mut window_title: WindowTitle,
) {
    /// A board larger than this is too small to steer on when it is shown whole.
    const LARGEST_FITTED: u16 = 64;
    let size = request.level.board.size();
    // The camera can follow only one snake.
    if size.rows().max(size.columns()) > LARGEST_FITTED && request.lineup.people() == 1 {
        commands.insert_resource(BoardCamera::close_up());
    }
    if matches!(request.level.control, Control::Plan { .. }) {
        commands.insert_resource(Zoomable { left_button_pans: false });
    }
    if let Some(path) = request.record_to.clone() {
        commands.insert_resource(RecordingPath(path));
    }
    notices.warn(&request.warnings);
    follower.follow(request.source());
    window_title.set(level_name(&request.level));

    let Resumed { hints, finished } = request
        .resumed
        .as_deref()
        .cloned()
        .unwrap_or_else(|| Resumed { hints: RevealedHints::at_start(&request), finished: None });
    let level = match &finished {
        Some(finished) => Arc::new(finished.recording.for_player()),
        None => request.level.clone(),
    };
    commands.insert_resource(NextStart { level, takeover: request.takeover.clone(), finished });
    commands.insert_resource(hints);
    commands.insert_resource(request.scenery);
    for mode in request.modes.clone() {
        commands.queue(move |world: &mut World| mode.begin(world));
    }
    commands.insert_resource(Playing(request.clone()));
    commands.remove_resource::<PlayRequest>();
}

fn end_modes(world: &mut World) {
    for mode in world.remove_resource::<Playing>().into_iter().flat_map(|playing| playing.0.modes) {
        mode.end(world);
    }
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

fn change_stage(action: On<PlayAction>, playing: Res<Playing>, mut stages: StageControl) {
    match *action {
        PlayAction::Pause => {
            stages.change(&[PlayStage::Running, PlayStage::Resuming], PlayStage::Paused)
        }
        PlayAction::Resume => stages.change(&[PlayStage::Paused], PlayStage::Resuming),
        PlayAction::Restart => stages.next_stage.set(PlayStage::first(&playing)),
    }
}

fn replay(replay: On<Replay>, mut commands: Commands) {
    let Ok(run) = Run::new(Level::clone(&replay.0)) else { return };
    commands.queue(|world: &mut World| {
        let here = request_to_resume(world);
        let (lineup, scenery) = (Some(here.lineup.clone()), here.scenery);
        let replay =
            Destination::Watch(WatchRequest { lineup, scenery, ..WatchRequest::of_run(run) });
        world.resource_mut::<Navigator>().go_with_way_back(replay, Destination::Play(here));
    });
}

/// A new request, which leads back to the screen as it is now.
fn request_to_resume(world: &World) -> PlayRequest {
    let Playing(request) = world.resource();
    let hints = world.resource::<RevealedHints>().clone();
    PlayRequest {
        resumed: Some(Box::new(Resumed { hints, finished: world.get_resource().cloned() })),
        modes: request.modes.iter().map(|mode| mode.current(world)).collect(),
        takeover: world.resource::<NextStart>().takeover.clone(),
        warnings: Vec::new(),
        ..request.clone()
    }
}
