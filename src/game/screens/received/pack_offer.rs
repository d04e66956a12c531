//! What is offered for a pack that is in My levels in some version.

use bevy::prelude::*;

use super::{
    actions::ReceivedAction,
    contents::OpenCode,
    offer::{Offer, choice, in_own_levels},
    state::Received,
};
use crate::{
    game::{
        session::adding::WritePack,
        ui::{
            Element, Gap, Icon, Lists, Paint, Show, TextStyle, UiLayer, button, column, icon, row,
            text, widget,
        },
    },
    i18n::{Message, msg, printable, shortened},
    store::pack_update::{HeldPackMatch, LevelChange, PackChange, Relation},
};

/// `is_just_written` is for a pack that this very code has added or updated.
pub(super) fn offer(
    received: &Received,
    held: &HeldPackMatch,
    can_undo: bool,
    is_just_written: bool,
) -> Offer {
    let (name, play) = (shortened(&held.title, 40), choice(msg!("classic-play"), OpenCode::Play));
    let show = in_own_levels(&held.folder);
    let update = |label| choice(label, ReceivedAction::Update);
    let separately =
        choice(msg!("update-separately"), WritePack::AddSeparately(received.code.clone()));
    let (summary, buttons) = match held.relation {
        Relation::Same => {
            let undo = can_undo
                .then(|| choice(msg!("update-undo"), WritePack::UndoUpdate(held.folder.clone())));
            let summary = if is_just_written {
                received.contents.summary.clone()
            } else {
                msg!("update-same")
            };
            return Offer {
                summary,
                details: None,
                buttons: [play, show].into_iter().chain(undo).collect(),
            };
        }
        Relation::Revised => (
            msg!("update-revised", name = name),
            vec![update(msg!("update-button")), play, separately],
        ),
        Relation::Earlier => (
            msg!("update-earlier", name = name),
            vec![play, show, update(msg!("update-go-back")), separately],
        ),
        Relation::Lookalike => (
            msg!("update-lookalike", name = name),
            vec![play, separately, update(msg!("update-anyway"))],
        ),
        Relation::OwnPack => {
            let summary = msg!("update-own-pack", name = name);
            return Offer { summary, details: None, buttons: vec![play, show, separately] };
        }
    };
    let promise = widget::section_title(msg!("update-promise")).wrapping();
    Offer {
        summary,
        details: Some(column(Gap::Near).children([change_list(&held.changes), promise])),
        buttons,
    }
}

fn change_list(changes: &[PackChange]) -> Element {
    const MOST_SHOWN: usize = 12;
    let line = |change| {
        let (symbol, words) = describe_change(change);
        widget::remark(symbol, Paint::Accent, words)
    };
    let more = (changes.len() > MOST_SHOWN)
        .then(|| widget::section_title(msg!("and-more", count = changes.len() - MOST_SHOWN)));
    widget::inset(
        column(Gap::Tight).children(changes.iter().take(MOST_SHOWN).map(line)).child(more),
    )
}

fn describe_change(change: &PackChange) -> (Icon, Message) {
    let short = |words: &str| shortened(words, 30);
    match change {
        PackChange::Level(name, change) => {
            let name = short(name);
            match *change {
                LevelChange::Added => (Icon::Plus, msg!("change-added", name = name)),
                LevelChange::Removed => (Icon::Minus, msg!("change-removed", name = name)),
                LevelChange::Play => (Icon::Pencil, msg!("change-play", name = name)),
                LevelChange::Par(par) => (Icon::Star, msg!("change-par", name = name, par = par)),
                LevelChange::Details => (Icon::Pencil, msg!("change-details", name = name)),
                LevelChange::BesideOwn => (Icon::Plus, msg!("change-beside-own", name = name)),
            }
        }
        PackChange::Order => (Icon::Loop, msg!("change-order")),
        PackChange::Title(title) => (Icon::Pencil, msg!("change-title", title = short(title))),
        PackChange::Author(Some(author)) => {
            (Icon::Pencil, msg!("change-author", author = short(author)))
        }
        PackChange::Author(None) => (Icon::Pencil, msg!("change-no-author")),
    }
}

/// Asks which of the levels that an update would displace are the user's own work.
pub(super) fn describe_question(
    mut commands: Commands,
    received: Res<Received>,
    mut lists: ResMut<Lists>,
) {
    const ROW_HEIGHT: f32 = 36.0;
    let dialog = received.question.as_ref().map(|levels| {
        let line = |index: usize| {
            let level = &levels[index];
            let tick = row(Gap::None)
                .see_through()
                .size(22.0, 22.0)
                .centred()
                .rounded(Gap::Tight)
                .outlined(Paint::Muted);
            let tick = tick.child(
                level.is_own.then(|| icon(Icon::Check).size(16.0, 16.0).text_colour(Paint::Accent)),
            );
            let name = text(TextStyle::Strong, shortened(&printable(&level.name), 24));
            let frame = row(Gap::Near).pad(Gap::Near, Gap::None).rounded(Gap::Near);
            frame.children([tick, name]).on_press(ReceivedAction::ToggleOwn(index)).focusable()
        };
        let height = lists.height_for(ROW_HEIGHT, levels.len(), 6);
        let list = lists.list("doubtful", ROW_HEIGHT, levels.len(), 0, line);
        let answers = row(Gap::Near).flowing().children([
            button(msg!("update-button"), ReceivedAction::Update)
                .large()
                .grow()
                .primary()
                .focused_first(),
            button(msg!("cancel"), ReceivedAction::CloseQuestion).large().grow().focusable(),
        ]);
        let content = column(Gap::Apart).children([
            text(TextStyle::Body, msg!("update-question")).wrapping(),
            column(Gap::None).height(height).child(list),
            answers,
        ]);
        widget::dialog(msg!("update-question-title"), 440.0, ReceivedAction::CloseQuestion, content)
    });
    commands.show(UiLayer::Dialog, dialog);
}
