//! The end of a game: its recording, its rating and the player's record.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{PlayStage, Playing};
use crate::{
    formats::ron_level,
    game::{
        phase::UpdatePhase,
        results::{WindowResult, WindowResults},
        screens::{
            Screen,
            shared::{play_request::Mode, progress::Progress},
        },
        sim::{EndingReader, GameState, Head, Pace, Steering},
        ui::Notices,
    },
    rules::{Ending, Level, Rating},
    store::{self, records::Record},
};

pub(super) fn plugin(app: &mut App) {
    let is_new = resource_added::<GameResult>;
    let systems = (finish, (keep_record, write_recording).run_if(is_new)).chain();
    app.add_systems(Update, systems.in_set(UpdatePhase::React).run_if(in_state(Screen::Play)));
    app.add_systems(OnEnter(PlayStage::Ready), forget)
        .add_systems(OnEnter(PlayStage::Planning), forget);
    app.add_systems(OnExit(Screen::Play), forget);
}

/// Where each finished game is written, whichever way it was started.
#[derive(Resource)]
pub(super) struct RecordingPath(pub PathBuf);

#[derive(Resource)]
pub(super) struct GameResult {
    pub ending: Ending,
    /// The level with the route that was played.
    pub recording: Arc<Level>,
    pub rating: Option<Rating>,
    pub is_new_best: bool,
    pub shows_hint: bool,
}

fn forget(mut commands: Commands) {
    commands.remove_resource::<GameResult>();
}

fn finish(
    mut commands: Commands,
    mut endings: EndingReader,
    game: Res<GameState>,
    snakes: Query<Option<&Steering>, With<Head>>,
    mut pace: ResMut<Pace>,
    mut next_stage: ResMut<NextState<PlayStage>>,
) {
    let Some(ended) = endings.read().last() else { return };
    // The message may be of a game that has left the board since.
    let Ok(steering) = snakes.get(ended.snake) else { return };
    // A crash that a planner only steps or scrubs into is part of planning.
    if !game.is_over || ended.ending.is_crash() && !pace.is_running() {
        return;
    }
    pace.run();
    let recording = match steering {
        Some(steering) => Arc::new(game.level.with_route(steering.route.clone())),
        None => game.level.clone(),
    };
    let rating = Rating::of(&recording);
    commands.insert_resource(GameResult {
        ending: ended.ending,
        recording,
        rating,
        is_new_best: false,
        shows_hint: false,
    });
    next_stage.set(PlayStage::Over);
}

fn keep_record(
    mut result: ResMut<GameResult>,
    playing: Res<Playing>,
    mut progress: ResMut<Progress>,
) {
    let (Some(key), Some(rating)) = (playing.mode.key(), result.rating) else { return };
    if rating.stars > 0 || rating.apples > 0 && matches!(playing.mode, Mode::Classic(_)) {
        let record = Record { recording: result.recording.clone(), rating };
        result.is_new_best = progress.save_if_best(&key, record);
    }
}

fn write_recording(
    result: Res<GameResult>,
    path: If<Res<RecordingPath>>,
    results: Res<WindowResults>,
    mut notices: ResMut<Notices>,
) {
    let RecordingPath(path) = &**path;
    if let Err(report) = store::write_file(path, ron_level::write(&result.recording).as_bytes()) {
        notices.alert(report.clone());
        results.send(WindowResult::Failure(report));
    }
}
