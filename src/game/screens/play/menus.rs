//! The pause menu, and the card at the end of a game.

use std::time::Duration;

use bevy::prelude::*;

use super::{Finished, Playing, Stage, controls::shortcuts, layout::thresholds};
use crate::{
    game::{
        sim::{Arena, Fate, Head, Pace},
        ui::{Element, Gap, Paint, Show, Slot, TextStyle, column, row, spacer, text, widget},
        view::Framing,
    },
    i18n::{Language, msg, printable, shortened},
    rules::{Cell, Control, Ending},
};

/// Long enough to see the crash, and for the last steering keys to be over before there is a menu to catch them.
pub(super) const CARD_DELAY: Duration = Duration::from_millis(500);

pub(super) fn describe(
    mut commands: Commands,
    playing: Res<Playing>,
    arena: Res<Arena>,
    pace: Res<Pace>,
    framing: Res<Framing>,
    snake: Single<(&Head, &Fate)>,
) {
    let (head, fate) = *snake;
    let menu = |heading: Element| {
        let items = shortcuts(&playing, fate, arena.level.control).into_iter().enumerate();
        let items = items.map(|(index, shortcut)| {
            if index == 0 {
                shortcut.menu_item().primary().focused_first()
            } else {
                shortcut.menu_item()
            }
        });
        widget::card(column(Gap::Apart))
            .width(290.0)
            .children([heading, column(Gap::Near).children(items)])
    };
    let dialog = match (&playing.stage, fate.0) {
        (Stage::Paused, _) => {
            Some(widget::veiled(menu(text(TextStyle::Title, msg!("play-paused")))))
        }
        (Stage::Over(finished), Some((ending, link))) if pace.afterglow >= CARD_DELAY => {
            // On the side where the head is not. A plan's board is on the left, so its card covers the panel.
            let is_left = framing.centre_of(head.link.cell).x > framing.window.center().x
                && arena.level.control == Control::Live;
            let side = row(Gap::None).pad(Gap::Wide, Gap::None).justify(if is_left {
                JustifyContent::Start
            } else {
                JustifyContent::End
            });
            Some(side.child(menu(verdict(ending, link.cell, &arena, finished))))
        }
        _ => None,
    };
    commands.show(Slot::Dialog, dialog);
}

fn verdict(ending: Ending, cell: Cell, arena: &Arena, finished: &Finished) -> Element {
    let level = &finished.recording;
    let title = match ending {
        Ending::Won => text(TextStyle::Title, msg!("play-won")).ink(Paint::Good),
        _ => text(TextStyle::Title, msg!("play-lost")),
    };
    let stars = finished.rating.map_or(0, |rating| rating.stars);
    let cause = match ending {
        Ending::Won if stars > 0 => column(Gap::Tight)
            .child(widget::stars(stars, 3, 40.0))
            .child(thresholds(level).filter(|_| stars < 3)),
        Ending::Won => text(TextStyle::Body, msg!("cause-goal")),
        Ending::HitBody => text(TextStyle::Body, msg!("cause-body")),
        Ending::HitWall if level.board.size().contains(cell) => {
            text(TextStyle::Body, msg!("cause-wall"))
        }
        Ending::HitWall => text(TextStyle::Body, msg!("cause-edge")),
    };
    let figure = match level.control {
        Control::Plan { .. } => widget::statistic(
            msg!("plan-turns"),
            level.route.iter().filter(|turn| turn.after < arena.second).count(),
        ),
        _ => widget::statistic(
            msg!("play-apples"),
            finished.rating.map_or(0, |rating| rating.apples),
        ),
    };
    let best = finished.is_new_best.then(|| {
        row(Gap::None)
            .pad(Gap::Near, Gap::Tight)
            .rounded(Gap::Near)
            .lit(true)
            .child(text(TextStyle::Strong, msg!("play-new-best")))
    });
    let hint = level.hint_in(Language::current().code()).filter(|_| finished.shows_hint);
    column(Gap::Near)
        .children([title, cause.ink(Paint::Muted).wrapping()])
        .child(
            row(Gap::Wide)
                .children([figure, widget::statistic(msg!("play-moves"), arena.second), spacer()])
                .child(best),
        )
        .child(hint.map(|hint| {
            widget::well(column(Gap::None))
                .fill(Paint::AccentWash)
                .child(text(TextStyle::Body, shortened(&printable(hint), 240)).wrapping())
        }))
}
