//! Adding what came in a share code to My levels, and updating a pack that is there.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Destination, ReceivedCode};
use crate::{
    formats::{Document, Report},
    game::{
        phase::UpdatePhase,
        platform::{Files, Job, JobLink, Jobs, Work},
        redraw::RedrawRequests,
        ui::{Notices, Show, UiLayer, widget},
        words::level_name,
    },
    i18n::{Message, msg, shortened},
    store::{
        own_levels,
        pack_update::{self, Relation},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastAdded>().add_observer(add).add_observer(write_pack);
    app.add_systems(Update, follow_pack.in_set(UpdatePhase::Describe));
}

/// What is there already is not added again. A version of a pack that is there leads to the choice.
#[derive(Event, Clone)]
pub(crate) struct AddToOwnLevels(pub Arc<Document>);

#[derive(Event, Clone)]
pub(crate) enum WritePack {
    AddIfNew(Arc<Document>),
    AddSeparately(Arc<Document>),
    Update { code: Arc<Document>, folder: PathBuf, own_files: Vec<PathBuf> },
    UndoUpdate(PathBuf),
}

/// The code that was last added and where it went, so that it is not offered again. This changes
/// whenever a code has changed My levels.
#[derive(Resource, Default)]
pub(crate) struct LastAdded(Option<(Arc<Document>, PathBuf)>);

impl LastAdded {
    pub fn place_of(&self, code: &Arc<Document>) -> Option<&PathBuf> {
        self.0.as_ref().filter(|(added, _)| Arc::ptr_eq(added, code)).map(|(_, place)| place)
    }
}

/// Inserting this has My levels open at an entry, the next time that it is shown.
#[derive(Resource)]
pub(crate) struct EntryToShow(pub PathBuf);

pub(crate) enum PackOutcome {
    /// The code's pack is in this folder, and the message says how it came to be.
    Held(Arc<Document>, PathBuf, Message),
    NeedsChoice(Arc<Document>),
    Undone,
}

/// It never asks whether it was cancelled, since a write is always finished.
impl Work for WritePack {
    type Output = PackOutcome;
    /// The share of the levels that have been written.
    type Progress = f32;
    const IS_AWAITED_AT_EXIT: bool = true;

    fn run(self, link: &JobLink<f32>) -> Result<PackOutcome, Report> {
        let store = &link.store;
        let code = match &self {
            Self::UndoUpdate(folder) => {
                return pack_update::undo(store, folder).map(|()| PackOutcome::Undone);
            }
            Self::AddIfNew(code) | Self::AddSeparately(code) | Self::Update { code, .. } => {
                code.clone()
            }
        };
        let (label, levels) = (code.pack.clone().unwrap_or_default(), code.levels()?);
        let name = shortened(&label.title, 40);
        Ok(match self {
            Self::Update { folder, own_files, .. } => {
                pack_update::update(store, &folder, label, &levels, &own_files)?;
                PackOutcome::Held(code, folder, msg!("update-done", name = name))
            }
            Self::AddIfNew(_) if let Some(held) = pack_update::find(store, &label, &levels) => {
                if held.relation != Relation::Same {
                    return Ok(PackOutcome::NeedsChoice(code));
                }
                PackOutcome::Held(code, held.folder, msg!("share-there-already", name = name))
            }
            _ => {
                let on_progress = |done| link.report(done as f32 / levels.len() as f32);
                let folder = own_levels::add_pack(store, label, &levels, on_progress)?;
                PackOutcome::Held(code, folder, msg!("share-added", name = name))
            }
        })
    }
}

#[derive(Resource)]
struct PackBeingWritten(Job<PackOutcome, f32>);

fn add(
    add: On<AddToOwnLevels>,
    mut commands: Commands,
    mut last: ResMut<LastAdded>,
    files: Res<Files>,
    mut notices: ResMut<Notices>,
) {
    let code = add.0.clone();
    if code.pack.is_some() {
        return commands.trigger(WritePack::AddIfNew(code));
    }
    let added =
        code.named_level(1).and_then(|level| Ok((own_levels::add_level(&files, &level)?, level)));
    match added {
        Ok((path, level)) => {
            last.0 = Some((code, path));
            notices.toast(msg!("share-added", name = shortened(level_name(&level), 40)));
        }
        Err(report) => notices.alert(report),
    }
}

fn write_pack(
    write: On<WritePack>,
    mut commands: Commands,
    under_way: Option<Res<PackBeingWritten>>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
) {
    if under_way.is_some() {
        return notices.toast(msg!("share-writing"));
    }
    commands.insert_resource(PackBeingWritten(jobs.start(write.clone())));
}

fn follow_pack(
    mut commands: Commands,
    mut writing: If<ResMut<PackBeingWritten>>,
    mut last: ResMut<LastAdded>,
    mut notices: ResMut<Notices>,
    mut redraws: ResMut<RedrawRequests>,
) {
    let PackBeingWritten(job) = &mut **writing;
    let Some(result) = job.take_result() else {
        let card =
            widget::progress_card(msg!("share-writing"), job.progress().unwrap_or(0.0), None);
        return commands.show(UiLayer::PackProgress, card);
    };
    commands.remove_resource::<PackBeingWritten>();
    commands.show(UiLayer::PackProgress, None);
    redraws.request_now();
    match result {
        Ok(PackOutcome::Held(code, folder, words)) => {
            last.0 = Some((code, folder));
            notices.toast(words);
        }
        Ok(PackOutcome::NeedsChoice(code)) => {
            commands.trigger(Destination::Received(ReceivedCode(code)))
        }
        Ok(PackOutcome::Undone) => {
            last.0 = None;
            notices.toast(msg!("update-undone"));
        }
        Err(report) => notices.alert(report),
    }
}
