//! What Share's dialog shows.

use bevy::prelude::*;

use super::{
    codes::{Choices, Code, Share, form},
    dialog::{ShareAction, ShareDialog},
    review::ReviewState,
};
use crate::{
    formats::share_code,
    game::{
        input::Chord,
        platform::site_address,
        preferences::Preferences,
        session::verdicts::Verdicts,
        ui::{
            Element, Gap, Icon, Paint, Show, TextField, TextStyle, UiLayer, button, column, row,
            text, widget,
        },
    },
    i18n::{Message, msg, shortened},
};

pub(super) fn describe(
    mut commands: Commands,
    dialog: Option<Res<ShareDialog>>,
    mut verdicts: ResMut<Verdicts>,
    preferences: Res<Preferences>,
) {
    let player = preferences.player_name.as_deref();
    let dialog = dialog.map(|dialog| {
        let usual_title = msg!("share-title", form = form());
        let (title, content) = match &*dialog {
            ShareDialog::MakingPack(_) => {
                (usual_title, text(TextStyle::Body, msg!("share-making", form = form())))
            }
            ShareDialog::Choice { choices, review, signable } => {
                let state = review.state(&mut verdicts);
                let is_flawed = matches!(state, ReviewState::Flawed(_));
                let signature = signable.as_ref().map(|share| signature(share, player));
                let content = choice(state, review.levels.len(), choices, signature);
                (if is_flawed { msg!("review-title") } else { usual_title }, content)
            }
            ShareDialog::AskingName(_) => (msg!("share-name-title"), name_field(player)),
            ShareDialog::TooLongForChat(code) => (msg!("share-too-long-title"), file_offer(code)),
        };
        widget::dialog(title, 440.0, ShareAction::Close, content)
    });
    commands.show(UiLayer::Share, dialog);
}

fn choice(
    state: ReviewState,
    levels: usize,
    choices: &Choices,
    signature: Option<Element>,
) -> Element {
    let mut items = choices.iter().map(|(label, code)| {
        widget::menu_item(label, None::<Chord>, ShareAction::Copy(code.clone()))
    });
    let content = match state {
        ReviewState::Checking(done) => return checking(done),
        // Enter must not send what the user has had no time to read about.
        ReviewState::Flawed(flaws) => {
            let back = widget::menu_item(msg!("review-not-yet"), None::<Chord>, ShareAction::Close);
            column(Gap::Near).children([flaw_list(&flaws), back.primary().focused_first()])
        }
        ReviewState::AllWinnable | ReviewState::NothingToSay => {
            let good = matches!(state, ReviewState::AllWinnable).then(|| {
                widget::remark(Icon::Check, Paint::Good, msg!("review-winnable", levels = levels))
            });
            column(Gap::Near)
                .child(good)
                .child(items.next().map(|first| first.primary().focused_first()))
        }
    };
    let advice =
        if site_address().is_some() { msg!("share-link-advice") } else { msg!("share-advice") };
    content.children(items).child(signature).child(widget::section_title(advice).wrapping())
}

fn checking(done: f32) -> Element {
    let skip = button(msg!("review-skip"), ShareAction::StopWaiting).focusable();
    column(Gap::Apart).children([
        text(TextStyle::Body, msg!("review-checking")).wrapping(),
        widget::progress_bar(done),
        row(Gap::None).justify(JustifyContent::End).child(skip),
    ])
}

fn flaw_list(flaws: &[Message]) -> Element {
    const MOST_SHOWN: usize = 4;
    let line = |flaw| widget::remark(Icon::Cross, Paint::Danger, flaw);
    let more = (flaws.len() > MOST_SHOWN)
        .then(|| widget::section_title(msg!("and-more", count = flaws.len() - MOST_SHOWN)));
    let list = column(Gap::Near).children(flaws.iter().take(MOST_SHOWN).map(line)).child(more);
    widget::inset(list).fill(Paint::DangerWash)
}

fn signature(share: &Share, player: Option<&str>) -> Element {
    let (words, label) = match player {
        Some(name) => (msg!("share-signed", name = shortened(name, 24)), msg!("share-change-name")),
        None => (msg!("share-unsigned"), msg!("share-add-name")),
    };
    row(Gap::Near).children([
        column(Gap::None).grow().child(text(TextStyle::Body, words).wrapping()),
        button(label, ShareAction::AskName(share.clone())).focusable(),
    ])
}

fn name_field(player: Option<&str>) -> Element {
    let question = msg!("share-name-title").to_string();
    let field = TextField { initial: player.unwrap_or_default().to_owned(), question, ..default() };
    column(Gap::Near).children([
        field.with_button(msg!("edit-confirm")),
        widget::section_title(msg!("share-name-advice")).wrapping(),
    ])
}

fn file_offer(code: &Code) -> Element {
    let words = msg!(
        "share-too-long",
        form = form(),
        length = code.text.len(),
        most = share_code::CHAT_MESSAGE_CHARACTERS
    );
    let buttons = row(Gap::Near).children([
        button(msg!("share-as-file"), ShareAction::ChooseFile(code.clone()))
            .large()
            .grow()
            .primary()
            .focused_first(),
        button(msg!("close"), ShareAction::Close).large().grow().focusable(),
    ]);
    column(Gap::Wide).children([text(TextStyle::Body, words).wrapping(), buttons])
}
