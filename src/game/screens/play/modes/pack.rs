//! One of the levels of a folder or of a share code. Its record goes by how it plays, and it leads
//! to the next that can be read.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    formats::{Document, Report},
    game::{
        input::Chord,
        platform::Files,
        screens::play::{
            offers::{GO_ON, PlayMenu, offer},
            stage::{DescribeStep, GameFinished, Playing},
        },
        session::{
            Destination, Navigator, PlayRequest,
            adding::{AddToOwnLevels, LastAdded},
            play_request::FinishedGame,
            progress::BestGames,
        },
        ui::Notices,
    },
    i18n::msg,
    rules::Ending,
    store::{Store, records::RecordKey},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_record).add_observer(play_next);
    app.add_systems(Update, describe.in_set(DescribeStep::Modes));
}

#[derive(Clone)]
pub(crate) enum PackLevels {
    Files(Arc<[PathBuf]>),
    Code(Arc<Document>),
}

impl PackLevels {
    fn count(&self) -> usize {
        match self {
            Self::Files(files) => files.len(),
            Self::Code(code) => code.cases.len(),
        }
    }
}

#[derive(Resource, Clone)]
pub(crate) struct PackMode {
    pub levels: PackLevels,
    pub index: usize,
    seed: Option<u64>,
}

#[derive(Event, Clone)]
struct PlayNext;

/// Plays the first level that can be read, from the one with this index on. With none, this gives
/// the first error.
pub(crate) fn request(
    store: &Store,
    levels: PackLevels,
    from: usize,
    seed: Option<u64>,
) -> Result<PlayRequest, Report> {
    let mut errors: Vec<Report> = Vec::new();
    for index in from..levels.count() {
        let request = match &levels {
            PackLevels::Files(files) => store
                .read_document(&files[index])
                .and_then(|document| PlayRequest::of_case(&document, 1, seed)),
            PackLevels::Code(code) => PlayRequest::of_case(code, index + 1, seed),
        };
        match request {
            Ok(mut request) => {
                let skipped = errors.into_iter().filter_map(|report| report.file).take(3);
                request.warnings.extend(skipped.map(|file| msg!("play-skipped", file = file)));
                return Ok(request.with_mode(PackMode { levels, index, seed }));
            }
            Err(report) => errors.push(report),
        }
    }
    Err(errors.into_iter().next().unwrap_or_else(|| msg!("folder-unplayable").into()))
}

fn play_next(
    _: On<PlayNext>,
    mode: If<Res<PackMode>>,
    files: Res<Files>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    match request(&files, mode.levels.clone(), mode.index + 1, mode.seed) {
        Ok(request) => navigator.go(Destination::Play(request)),
        Err(report) => notices.alert(report),
    }
}

fn keep_record(
    _: On<GameFinished>,
    _mode: If<Res<PackMode>>,
    playing: Res<Playing>,
    mut finished: ResMut<FinishedGame>,
    mut best_games: ResMut<BestGames>,
) {
    let level = &playing.level;
    let has_score = finished.is_solved() || level.counts_apples() && finished.has_apples();
    if has_score && !playing.is_contest() {
        best_games.keep(&RecordKey::own(level), &mut finished);
    }
}

fn describe(
    mode: If<Res<PackMode>>,
    finished: If<Res<FinishedGame>>,
    last_added: Res<LastAdded>,
    mut menu: ResMut<PlayMenu>,
) {
    if let PackLevels::Code(code) = &mode.levels
        && last_added.place_of(code).is_none()
    {
        menu.last.push(offer(
            [Chord::Symbol('l')],
            AddToOwnLevels(code.clone()),
            msg!("share-add"),
        ));
    }
    if mode.index + 1 == mode.levels.count() {
        return;
    }
    if finished.ending == Ending::Won {
        menu.first.push(offer(GO_ON, PlayNext, msg!("play-next-level")));
    } else {
        // A pack may have no list to choose from, and may hold a level that cannot be won.
        menu.last.push(offer([Chord::Symbol('n')], PlayNext, msg!("play-next-level")));
    }
}
