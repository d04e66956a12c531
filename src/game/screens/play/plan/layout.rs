//! What plan mode shows.

use bevy::prelude::*;

use super::{Plan, PlanEdit, shortcuts};
use crate::{
    game::{
        screens::{
            play::{
                Playing,
                cards::CARD_DELAY,
                layout::{goal_line, thresholds, top_bar},
            },
            shared::playback::PlaybackView,
        },
        sim::{Body, GameState},
        ui::{
            Gap, Icon, Lists, Paint, Show, TextStyle, UiLayer, button, column, row, spacer, text,
            widget,
        },
        view::{Annotations, BoardArea, BoardLayout, PointerOnBoard, TurnMark},
    },
    i18n::msg,
    rules::{Ending, Link, Side},
};

const PANEL_WIDTH: f32 = 298.0;

pub(super) fn annotate(
    mut annotations: ResMut<Annotations>,
    plan: Res<Plan>,
    game: Res<GameState>,
    layout: Res<BoardLayout>,
    pointer: Res<PointerOnBoard>,
) {
    let (route, path) = (&plan.route, plan.route.path());
    let now = route.standing_second(game.second);
    let marks = route.run.timeline.fired_turns().iter().filter_map(|turn| {
        let here = path.get(turn.after as usize)?;
        let link = Link { cell: here.cell, heading: here.heading.turned(turn.side) };
        // A sign would hide the head's face.
        (turn.after != now)
            .then_some(TurnMark { link, is_forced: !route.own_turns().contains(turn) })
    });
    let pointed = pointer.0.and_then(|pixel| layout.cell_at(pixel));
    annotations.set_if_neq(Annotations {
        route: path.to_vec(),
        turn_marks: marks.collect(),
        pointed,
        ..default()
    });
}

pub(super) fn describe(
    mut commands: Commands,
    playing: Res<Playing>,
    plan: Res<Plan>,
    view: PlaybackView,
    body: Single<&Body>,
    mut lists: ResMut<Lists>,
) {
    let PlaybackView { playback, game, pace } = view;
    let (route, turns) = (&plan.route, plan.route.own_turns());
    let outcome = route.run.timeline.outcome();
    let (outlook, text_colour) = match (route.cut_off, outcome.ending) {
        (Some(_), _) => (msg!("plan-circles"), Paint::Muted),
        (None, Ending::Won) => (msg!("plan-wins", moves = outcome.second), Paint::Good),
        (None, _) => (msg!("plan-crashes", moves = outcome.second), Paint::Muted),
    };
    let line = |index: usize| {
        let value =
            row(Gap::None).width(32.0).centred().child(text(TextStyle::Strong, turns[index].after));
        let stepper =
            widget::stepper([Icon::Minus, Icon::Plus], |way| PlanEdit::Shift(index, way), value);
        widget::turn_line(
            stepper,
            turns[index].side,
            PlanEdit::Flip(index),
            PlanEdit::Remove(index),
        )
    };
    let list = match turns.len() {
        0 => column(Gap::None)
            .grow()
            .clipped()
            .child(text(TextStyle::Body, msg!("plan-how")).text_colour(Paint::Muted).wrapping()),
        count => lists.list(
            "plan",
            30.0,
            count,
            turns.partition_point(|turn| turn.after < game.second),
            line,
        ),
    };
    let [run, remove_last, clear] = shortcuts();
    let count = text(TextStyle::Figure, format!("{} / {}", turns.len(), route.budget))
        .text_colour(Paint::Accent);
    let panel = widget::side_panel(column(Gap::Near))
        .width(PANEL_WIDTH)
        .child(game.level.goal.map(|goal| {
            text(TextStyle::Strong, goal_line(goal, &game, &body)).wrapping().no_shrink()
        }))
        .child(thresholds(&game.level))
        .children([
            widget::divider(),
            row(Gap::None).children([
                text(TextStyle::Heading, msg!("plan-turns")),
                spacer(),
                count,
            ]),
            list,
            row(Gap::Tight).children(
                [(msg!("plan-left"), Side::Left), (msg!("plan-right"), Side::Right)]
                    .map(|(label, side)| button(label, PlanEdit::Turn(side)).grow()),
            ),
            row(Gap::Tight).children([remove_last, clear].map(|shortcut| {
                button(&shortcut.label, shortcut.action).tip(shortcut.tip()).grow()
            })),
            text(TextStyle::Small, outlook).text_colour(text_colour),
            button(&run.label, run.action)
                .large()
                .primary()
                .children([spacer(), widget::key_cap(run.chords[0])]),
        ]);
    // The card at the end of a run takes the panel's place.
    let is_card_up = playback.is_locked && pace.time_since_end >= CARD_DELAY;
    let panel = if is_card_up { column(Gap::None).width(PANEL_WIDTH) } else { panel };
    let clock =
        text(TextStyle::Strong, msg!("plan-clock", second = game.second, last = playback.last));
    let middle = row(Gap::Apart)
        .grow()
        .align(AlignItems::Stretch)
        .children([column(Gap::None).grow().tag(BoardArea), panel]);
    commands.show(
        UiLayer::Screen,
        widget::page(top_bar(&playing, &game.level))
            .children([middle, playback.bar(&game, &pace, clock)]),
    );
}
