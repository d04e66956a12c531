//! The replay viewer.

mod actions;
mod banner;
mod dialogs;
#[cfg(not(browser))]
mod drawing;
#[cfg(browser)]
mod filming;
mod input_lines;
mod layout;
mod overlays;
mod replay_panel;
mod saving;
mod story;
mod viewer;
mod what_if;
mod what_if_edits;
mod what_if_panel;
#[cfg(browser)]
mod with_page;

use std::time::Duration;

use bevy::prelude::*;
use viewer::{Viewer, WatchDialog};
use what_if::WhatIf;

use crate::{
    formats::Format,
    game::{
        Numbering, Speed,
        input::Chord,
        phase::{InputPhase, UpdatePhase},
        platform::{FileFollower, Reloaded, WindowTitle},
        playback::{CLOSING_PAUSE, Playback, PlaybackView},
        results::{WindowResult, WindowResults},
        session::{
            Destination, Navigator, Screen, SolutionSource, WatchRequest, opening::OpenedDocument,
            watch_request::Origin,
        },
        sim::{GameState, Simulation},
        sound::NoMusic,
        ui::Notices,
        view::{BoardCamera, Zoomable},
        words::level_name,
    },
    i18n::msg,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Watch);
    app.add_plugins((actions::plugin, saving::plugin, what_if_edits::plugin))
        .add_observer(reload.run_if(is_open()));
    #[cfg(browser)]
    app.add_plugins((filming::plugin, with_page::plugin));
    #[cfg(not(browser))]
    app.add_plugins(drawing::plugin);
    app.add_systems(OnEnter(Screen::Watch), (enter, show_warnings))
        .add_systems(OnExit(Screen::Watch), exit);
    app.add_systems(PreUpdate, watch_opened.in_set(InputPhase::Screen).run_if(is_open()));
    let describe_layout = layout::describe.run_if(is_open().and_then(layout::has_news));
    #[cfg(browser)]
    let describe_layout = describe_layout.run_if(not(resource_exists::<filming::Filming>));
    let describe = (overlays::annotate, describe_layout, dialogs::describe);
    let systems = (
        (exit_at_end, guard_changes).in_set(UpdatePhase::React),
        describe.chain().in_set(UpdatePhase::Describe),
    );
    app.add_systems(Update, systems.run_if(is_open()));
}

fn enter(
    mut commands: Commands,
    request: Res<WatchRequest>,
    mut simulation: Simulation,
    mut follower: FileFollower,
    mut window_title: WindowTitle,
) {
    /// A board larger than this has cells of a pixel or two when it is shown whole.
    const LARGEST_FITTED: u16 = 200;
    follower.follow(request.source());
    let WatchRequest {
        run,
        at,
        is_paused,
        speed,
        exits,
        wrong_solution,
        origin,
        lineup,
        scenery,
        changed_from,
    } = request.clone();
    let mut playback = wrong_solution.playback(run.clone(), speed);
    playback.load(&mut simulation, at);
    if !is_paused {
        simulation.pace.run();
    }
    let size = run.level.board.size();
    if size.rows().max(size.columns()) > LARGEST_FITTED {
        commands.insert_resource(BoardCamera::close_up());
    }
    window_title.set(level_name(&run.level));
    let shows_details = !run.is_game() || wrong_solution.is_known();
    if shows_details {
        commands.insert_resource(NoMusic);
    }
    commands.insert_resource(scenery);
    commands.remove_resource::<WatchRequest>();
    commands.insert_resource(Zoomable { left_button_pans: true });
    commands.insert_resource(playback);
    commands.insert_resource(Viewer {
        dialog: origin
            .as_ref()
            .filter(|origin| origin.is_guess)
            .map(|origin| WatchDialog::Cases(origin.number)),
        origin: origin.map(|origin| Origin { is_guess: false, ..origin }),
        numbering: shows_details.then_some(Numbering::FromOne),
        shows_details,
        scenery,
        body_view: default(),
        export_notes: default(),
        what_if: changed_from.map(|first| WhatIf::changed(&first, &run)),
        run,
        wrong_solution,
        exits,
        lineup,
    });
}

fn show_warnings(request: Res<WatchRequest>, mut notices: ResMut<Notices>) {
    if let Some(Origin { document, number, is_guess: false, .. }) = &request.origin {
        notices.warn(&document.warnings(*number));
    }
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<Viewer>();
}

/// Here a level is watched too, where any other screen would play it. A code's solution is not, and a
/// solution's source has nothing to watch.
fn watch_opened(
    mut opened: ResMut<OpenedDocument>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    let Some(document) = opened.0.take_if(|document| {
        document.format != Format::Code && SolutionSource::without_inputs(document).is_none()
    }) else {
        return;
    };
    match WatchRequest::of_document(document, None) {
        Ok(request) => navigator.go(Destination::Watch(request)),
        Err(report) => notices.alert(report),
    }
}

/// Keeps the second, the overlays and the zoom, so that only the file's change shows on screen.
fn reload(
    reloaded: On<Reloaded>,
    mut viewer: ResMut<Viewer>,
    mut playback: ResMut<Playback>,
    game: Res<GameState>,
    mut simulation: Simulation,
    mut notices: ResMut<Notices>,
    mut window_title: WindowTitle,
) {
    let number = viewer.origin.as_ref().map(|origin| origin.number);
    let request =
        match reloaded.0.clone().and_then(|document| WatchRequest::of_document(document, number)) {
            Ok(request) => request,
            Err(report) => return notices.alert(report),
        };
    let warnings = request.origin.iter().flat_map(|origin| origin.document.warnings(origin.number));
    notices.warn(&Vec::from_iter(warnings));
    viewer.wrong_solution = viewer.wrong_solution.moved_to(&request.run);
    if viewer.has_changes() {
        notices.toast(msg!("what-if-reloaded", key = Chord::Command('z').to_string()));
    }
    if let Some(what_if) = &mut viewer.what_if {
        what_if.start_from(&request.run);
    }
    viewer.run = request.run;
    viewer.origin = request.origin;
    viewer.dialog = None;
    *playback = viewer.wrong_solution.playback(viewer.run.clone(), playback.speed);
    playback.load(&mut simulation, game.second);
    notices.dismiss();
    window_title.set(level_name(&viewer.run.level));
}

fn guard_changes(viewer: Res<Viewer>, mut navigator: ResMut<Navigator>) {
    if viewer.is_changed() {
        navigator.at_stake = if viewer.has_changes() {
            Some(msg!("what-if-at-stake"))
        } else if viewer.origin.as_ref().is_some_and(|origin| origin.is_typed) {
            Some(msg!("pane-at-stake"))
        } else {
            None
        };
    }
}

fn exit_at_end(
    viewer: Res<Viewer>,
    view: PlaybackView,
    results: Res<WindowResults>,
    mut exit: MessageWriter<AppExit>,
) {
    let pause = if view.playback.speed == Speed::Max { Duration::ZERO } else { CLOSING_PAUSE };
    if viewer.exits && view.game.is_over && view.pace.time_since_end > pause {
        results.send(WindowResult::Reached(view.game.second));
        exit.write(AppExit::Success);
    }
}
