//! The steps from Share to the clipboard.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    codes::{Choices, Code, Share},
    copying::SendText,
    pack::MakePackCodes,
    review::Review,
};
use crate::{
    formats::share_code,
    game::{
        input::{Chord, Presses, Shortcut},
        phase::{InputPhase, UpdatePhase},
        platform::{FileDialogs, Files, Job, Jobs},
        preferences::Preferences,
        session::verdicts::LevelToCheck,
        ui::{Notices, TextSubmitted},
        words::level_name,
    },
    i18n::{msg, shortened},
    rules::Win,
};

const LONGEST_PLAYER_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share).add_observer(share_pack).add_observer(perform).add_observer(sign);
    let input = take_presses.after(InputPhase::Alert).before(InputPhase::Dialog);
    app.add_systems(PreUpdate, input.run_if(resource_exists::<ShareDialog>));
    app.add_systems(Update, collect_pack_codes.in_set(UpdatePhase::React));
}

/// Does for the pack in a folder what [`Share`] does for a level.
#[derive(Event, Clone)]
pub(crate) struct SharePack(pub PathBuf);

#[derive(Resource)]
pub(crate) enum ShareDialog {
    MakingPack(Job<(Choices, Review)>),
    Choice {
        choices: Choices,
        review: Review,
        /// What is being shared, if the user can put their name to it.
        signable: Option<Share>,
    },
    AskingName(Share),
    TooLongForChat(Code),
}

#[derive(Event, Clone)]
pub(super) enum ShareAction {
    Copy(Code),
    StopWaiting,
    AskName(Share),
    ChooseFile(Code),
    SaveTo(Code, PathBuf),
    Close,
}

fn share(
    share: On<Share>,
    mut commands: Commands,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let mut choices = match share.choices(preferences.player_name.as_deref()) {
        Ok(choices) => choices,
        Err(message) => return notices.alert(message),
    };
    let (level, mut review) = (&share.level, Review::default());
    let has_verdict = level.goal.is_some() || level.lacks_goal();
    let is_won = || share.own_game.iter().chain([level]).any(|game| Win::by_replay(game).is_ok());
    if share.needs_review && has_verdict && !is_won() {
        review.levels.push((level_name(level).to_owned(), LevelToCheck::new(level.clone())));
    } else if choices.len() == 1 {
        return commands.trigger(ShareAction::Copy(choices.remove(0).1));
    }
    let signable = share.can_be_signed().then(|| share.clone());
    commands.insert_resource(ShareDialog::Choice { choices, review, signable });
}

fn share_pack(share: On<SharePack>, mut commands: Commands, jobs: Res<Jobs>) {
    commands.insert_resource(ShareDialog::MakingPack(jobs.start(MakePackCodes(share.0.clone()))));
}

fn collect_pack_codes(
    mut commands: Commands,
    mut dialog: If<ResMut<ShareDialog>>,
    mut notices: ResMut<Notices>,
) {
    let ShareDialog::MakingPack(job) = &mut **dialog else { return };
    match job.take_result() {
        Some(Ok((choices, review))) => {
            **dialog = ShareDialog::Choice { choices, review, signable: None }
        }
        Some(Err(report)) => {
            commands.remove_resource::<ShareDialog>();
            notices.alert(report);
        }
        None => {}
    }
}

/// Keeps the name for later games too, and makes the codes again.
fn sign(
    typed: On<TextSubmitted>,
    mut commands: Commands,
    dialog: If<Res<ShareDialog>>,
    mut preferences: ResMut<Preferences>,
) {
    let ShareDialog::AskingName(share) = &**dialog else { return };
    let name = shortened(typed.0.trim(), LONGEST_PLAYER_NAME);
    preferences
        .change(move |settings| settings.player_name = (!name.is_empty()).then(|| name.clone()));
    commands.trigger(share.clone());
}

fn perform(
    action: On<ShareAction>,
    mut commands: Commands,
    mut dialog: Option<ResMut<ShareDialog>>,
    mut file_dialogs: FileDialogs,
    files: Res<Files>,
    mut notices: ResMut<Notices>,
) {
    match (action.clone(), dialog.as_deref_mut()) {
        (ShareAction::StopWaiting, Some(ShareDialog::Choice { review, .. })) => {
            review.is_cut_short = true
        }
        (ShareAction::AskName(share), _) => {
            commands.insert_resource(ShareDialog::AskingName(share))
        }
        (ShareAction::Close, Some(ShareDialog::AskingName(share))) => {
            commands.trigger(share.clone())
        }
        (ShareAction::Close | ShareAction::StopWaiting, _) => {
            commands.remove_resource::<ShareDialog>()
        }
        (ShareAction::Copy(code), _) => {
            commands.remove_resource::<ShareDialog>();
            commands.trigger(SendText(code.text.to_string(), code.toast.clone()));
            if code.text.len() > share_code::CHAT_MESSAGE_CHARACTERS {
                commands.insert_resource(ShareDialog::TooLongForChat(code));
            }
        }
        (ShareAction::ChooseFile(code), _) => {
            commands.remove_resource::<ShareDialog>();
            let name = code.name.clone();
            file_dialogs
                .choose_to_save(&name, "txt", move |path| ShareAction::SaveTo(code.clone(), path));
        }
        (ShareAction::SaveTo(code, path), _) => {
            match files.save_level(&path, &format!("{}\n", code.text)) {
                Ok(caveat) => notices.toast_saved(&path, caveat),
                Err(report) => notices.alert(report),
            }
        }
    }
}

fn take_presses(mut commands: Commands, mut presses: ResMut<Presses>) {
    presses.take_shortcuts(
        &[Shortcut::new([Chord::Cancel], ShareAction::Close, msg!("close"))],
        &mut commands,
    );
    presses.take(|_| true);
}
