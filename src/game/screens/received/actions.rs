//! What can be done with a code.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{contents::OpenCode, in_hand::InHand, state::Received};
use crate::{
    formats::Report,
    game::{
        input::{Chord, Presses, Shortcut},
        modes::{self, pack::PackLevels},
        phase::InputPhase,
        platform::Files,
        session::{
            Destination, Navigator, Original, ReceivedCode, Screen, WatchRequest,
            adding::{EntryToShow, WritePack},
            menu,
        },
        ui::Notices,
    },
    i18n::msg,
    store::{Store, own_levels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(perform);
    let systems = (
        take_presses_for_question.in_set(InputPhase::Dialog),
        menu::go_back_on_cancel.in_set(InputPhase::Screen),
    );
    app.add_systems(PreUpdate, systems.run_if(in_state(Screen::Received)));
}

#[derive(Event, Clone)]
pub(super) enum ReceivedAction {
    ShowInOwnLevels(PathBuf),
    /// Asks first, if some of the pack's levels may be the user's own work.
    Update,
    /// Changes the answer about the level with this index in the question.
    ToggleOwn(usize),
    CloseQuestion,
    /// Takes a reply's cost as the par, or puts back what the level had before.
    SwapPar,
    ToggleRoutes,
    EditOwnLevel,
}

fn take_presses_for_question(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    received: If<Res<Received>>,
) {
    if received.question.is_some() {
        let close = Shortcut::new([Chord::Cancel], ReceivedAction::CloseQuestion, msg!("close"));
        presses.take_shortcuts(&[close], &mut commands);
        presses.take(|_| true);
    }
}

fn open(
    action: On<OpenCode>,
    code: Res<ReceivedCode>,
    files: Res<Files>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    let document = code.0.clone();
    let destination = match *action {
        OpenCode::Play => {
            modes::pack::request(&files, PackLevels::Code(document), 0, None).map(Destination::Play)
        }
        OpenCode::Race => {
            document.named_level(1).map(|game| Destination::Play(modes::race::request(game)))
        }
        OpenCode::Watch => WatchRequest::of_document(document, None).map(Destination::Watch),
        OpenCode::Edit => Original::of_case(document, 1).map(Destination::edit),
    };
    match destination {
        Ok(to) => navigator.go_with_way_back(to, Destination::Received(code.clone())),
        Err(report) => notices.alert(report),
    }
}

fn perform(
    action: On<ReceivedAction>,
    mut commands: Commands,
    mut received: If<ResMut<Received>>,
    files: Res<Files>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    let Received { code, in_hand, question, .. } = &mut **received;
    match (action.clone(), in_hand) {
        (ReceivedAction::ShowInOwnLevels(entry), _) => {
            commands.insert_resource(EntryToShow(entry));
            navigator.go(Destination::Screen(Screen::Library));
        }
        (ReceivedAction::Update, InHand::Pack { held, .. }) => {
            if question.is_none() && !held.doubtful.is_empty() {
                *question = Some(held.doubtful.clone());
                return;
            }
            let own = question.take().into_iter().flatten().filter(|level| level.is_own);
            let own_files = own.map(|level| level.path).collect();
            commands.trigger(WritePack::Update {
                code: code.clone(),
                folder: held.folder.clone(),
                own_files,
            });
        }
        (ReceivedAction::ToggleOwn(index), _) => {
            if let Some(level) = question.as_mut().and_then(|levels| levels.get_mut(index)) {
                level.is_own = !level.is_own;
            }
        }
        (ReceivedAction::CloseQuestion, _) => *question = None,
        (ReceivedAction::SwapPar, InHand::Reply(reply)) => {
            let Some(other) = &mut reply.other_par else { return };
            match own_levels::change_level(&files, &reply.path, &reply.level, other) {
                Ok(caveat) => {
                    std::mem::swap(&mut reply.level, other);
                    reply.is_par_taken = !reply.is_par_taken;
                    let done = if reply.is_par_taken {
                        msg!("reply-par-taken")
                    } else {
                        msg!("reply-par-back")
                    };
                    notices.toast_lines(&Vec::from_iter([done].into_iter().chain(caveat)));
                }
                Err(report) => notices.alert(report),
            }
        }
        (ReceivedAction::ToggleRoutes, InHand::Reply(reply)) => {
            reply.shows_routes = !reply.shows_routes
        }
        (ReceivedAction::EditOwnLevel, InHand::Reply(reply)) => {
            match to_editor(&files, &reply.path) {
                Ok(editor) => {
                    commands.insert_resource(EntryToShow(reply.path.clone()));
                    navigator.go_with_way_back(editor, Destination::Screen(Screen::Library));
                }
                Err(report) => notices.alert(report),
            }
        }
        // The button was on screen for what is no longer in hand.
        _ => {}
    }
}

fn to_editor(store: &Store, path: &Path) -> Result<Destination, Report> {
    Ok(Destination::edit(Original::of_case(store.read_document(path)?.into(), 1)?))
}
