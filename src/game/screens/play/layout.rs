//! What the play screen shows.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Playing, Stage, controls::shortcuts};
use crate::{
    game::{
        sim::{Arena, Body, Fate, Head, Pace, Steering, TurnSchedule},
        ui::{
            Element, Gap, Icon, Paint, Shortcut, Show, Slot, TextStyle, column, icon, icon_button, row, text, widget,
        },
        view::{BoardArea, Framing},
    },
    i18n::{Message, msg},
    rules::{Cell, Ending, Goal, Side},
};

/// Long enough to see the crash, and for the last steering keys to be over before there is a menu to catch them.
const CARD_DELAY: Duration = Duration::from_millis(450);

pub(super) fn describe(
    mut commands: Commands,
    (playing, arena, pace, framing): (Res<Playing>, Res<Arena>, Res<Pace>, Res<Framing>),
    snake: Single<(&Head, &Body, &Fate, &Steering, &TurnSchedule)>,
) {
    let (head, body, fate, steering, schedule) = *snake;
    let score = body.length() - arena.level.start.length;
    let bar =
        row(Gap::Wide)
            .child(row(Gap::Near).grow().children([
                icon_button(Icon::Back, msg!("back"), Action::Leave),
                widget::page_title(&arena.level.name),
            ]))
            .child(steering.turns_left().map(|left| widget::statistic(msg!("play-turns-left"), left)))
            .child(widget::statistic(msg!("play-moves"), arena.second).width(52.0))
            .child(
                row(Gap::Tight)
                    .children([icon(Icon::Apple).size(26.0, 26.0).ink(Paint::Apple), text(TextStyle::Title, score)])
                    .style(|node| node.min_width = px(64)),
            )
            .child(icon_button(Icon::Pause, msg!("pause"), Action::Pause));

    let upcoming = schedule.upcoming().filter(|_| !arena.is_over).map(|turn| {
        let side = if turn.side == Side::Left { "left" } else { "right" };
        text(TextStyle::Strong, msg!("play-scheduled-turn", side = side, moves = turn.after - arena.second))
            .ink(Paint::Danger)
    });
    let footer = row(Gap::Wide)
        .centred()
        .height(26.0)
        .child(arena.level.goal.map(|goal| text(TextStyle::Body, goal_line(goal, &arena, body)).ink(Paint::Muted)))
        .child(upcoming)
        .child(playing.game.is_playtest.then(|| {
            row(Gap::Near)
                .children([widget::key_cap("T"), text(TextStyle::Body, msg!("play-to-editor")).ink(Paint::Muted)])
        }));

    // Out of the way of the head, which is what the player wants to see.
    let head_offset = framing.centre_of(head.link.cell) - framing.window.center();
    let prompt = matches!(playing.stage, Stage::Ready).then(|| {
        let keys = row(Gap::Tight).children(["←", "↑", "↓", "→"].map(widget::key_cap));
        let bubble =
            widget::bubble(keys).child(text(TextStyle::Strong, msg!("play-prompt"))).pad(Gap::Apart, Gap::Near);
        let top = if head_offset.y > 0.1 * framing.window.height() { 15 } else { 80 };
        row(Gap::None).centred().placed(px(0), percent(top)).style(|node| node.width = percent(100)).child(bubble)
    });
    commands.show(
        Slot::Screen,
        widget::page(bar).child(column(Gap::None).grow().tag(BoardArea).child(prompt)).child(footer),
    );

    let dialog = match (&playing.stage, fate.0) {
        (Stage::Paused, _) => {
            Some(widget::veiled(menu(text(TextStyle::Title, msg!("play-paused")), shortcuts(&playing, fate))))
        }
        (Stage::Over(_), Some((ending, link))) if pace.afterglow >= CARD_DELAY => {
            let card = menu(verdict(ending, link.cell, &arena, score), shortcuts(&playing, fate));
            let half = row(Gap::None).see_through().centred().style(|node| node.width = percent(50)).child(card);
            Some(
                row(Gap::None)
                    .see_through()
                    .justify(if head_offset.x > 0.0 { JustifyContent::Start } else { JustifyContent::End })
                    .child(half),
            )
        }
        _ => None,
    };
    commands.show(Slot::Dialog, dialog);
}

fn goal_line(goal: Goal, arena: &Arena, body: &Body) -> Message {
    match goal {
        Goal::EatAll => msg!("goal-eat-all", left = arena.apples_left),
        Goal::Length(length) => msg!("goal-length", length = length, now = body.length()),
        Goal::Survive(moves) => msg!("goal-survive", moves = moves),
        Goal::Fill => msg!("goal-fill"),
    }
}

fn verdict(ending: Ending, cell: Cell, arena: &Arena, score: u32) -> Element {
    let (title, cause) = match ending {
        Ending::Won => (msg!("play-won"), msg!("cause-goal")),
        Ending::HitBody => (msg!("play-lost"), msg!("cause-body")),
        Ending::HitWall if arena.level.board.size().contains(cell) => (msg!("play-lost"), msg!("cause-wall")),
        Ending::HitWall => (msg!("play-lost"), msg!("cause-edge")),
    };
    let figures = [
        widget::statistic(msg!("play-apples"), score).grow(),
        widget::statistic(msg!("play-moves"), arena.second).grow(),
    ];
    column(Gap::Near).children([
        text(TextStyle::Title, title).ink(if ending == Ending::Won { Paint::Good } else { Paint::Text }),
        text(TextStyle::Body, cause).ink(Paint::Muted).wrapping(),
        row(Gap::Near).pad(Gap::None, Gap::Tight).children(figures),
    ])
}

fn menu(heading: Element, shortcuts: Vec<Shortcut<Action>>) -> Element {
    let items = shortcuts.into_iter().enumerate().map(|(index, shortcut)| {
        let item = shortcut.menu_item();
        if index == 0 { item.primary().focused_first() } else { item }
    });
    widget::card(column(Gap::Apart)).width(280.0).children([heading, column(Gap::Near).children(items)])
}
