//! What live play shows, and the parts that plan mode shows too.

use bevy::prelude::*;

use super::{Action, COUNTDOWN_BEAT, Playing, Stage, terms::Stake, warning::HEARD_AHEAD};
use crate::{
    game::{
        preferences::Preferences,
        screens::progress::Progress,
        sim::{Arena, Body, Head, TurnSchedule},
        ui::{
            Element, Gap, Icon, Paint, Show, Slot, TextStyle, column, icon, icon_button, row, text,
            widget,
        },
        view::{BoardArea, Framing},
    },
    i18n::{Language, Message, msg},
    rules::{Control, Goal, Level, Side, star_thresholds},
};

pub(super) fn describe(
    mut commands: Commands,
    (playing, arena, framing): (Res<Playing>, Res<Arena>, Res<Framing>),
    (preferences, mut progress): (Res<Preferences>, ResMut<Progress>),
    snake: Single<(&Head, &Body, &TurnSchedule)>,
) {
    let (head, body, schedule) = *snake;
    let score = row(Gap::Tight).children([
        icon(Icon::Apple).size(26.0, 26.0).ink(Paint::Apple),
        text(TextStyle::Title, body.length() - arena.level.start.length),
    ]);
    let best = playing
        .game
        .stake
        .key()
        .filter(|_| matches!(playing.game.stake, Stake::Classic(_)))
        .and_then(|key| Some(progress.best(&key)?.rating.apples));
    let bar = top_bar(&playing, &arena.level)
        .child(best.map(|best| widget::statistic(msg!("play-best"), best)))
        .child(widget::statistic(msg!("play-moves"), arena.second).width(52.0))
        .child(score.rigid().style(|node| node.min_width = px(64)))
        .child(icon_button(Icon::Pause, msg!("pause"), Action::Pause));

    let upcoming = schedule.upcoming().filter(|_| !arena.is_over).map(|turn| {
        let (side, moves) =
            (if turn.side == Side::Left { "left" } else { "right" }, turn.after - arena.second);
        let pill = row(Gap::None).centred().size(250.0, 28.0).rounded(Gap::Wide);
        let pill = if moves <= HEARD_AHEAD {
            pill.fill(Paint::Danger).ink(Paint::OnAccent)
        } else {
            pill.fill(Paint::DangerWash).ink(Paint::Danger)
        };
        pill.child(text(TextStyle::Strong, msg!("play-scheduled-turn", side = side, moves = moves)))
    });
    let goal = arena.level.goal.map(|goal| text(TextStyle::Strong, goal_line(goal, &arena, body)));
    let footer = row(Gap::Wide)
        .centred()
        .height(28.0)
        .child(goal)
        .child(thresholds(&arena.level))
        .child(upcoming);

    let prompt = match playing.stage {
        Stage::Ready => {
            let keys = |names: [String; 4]| row(Gap::Hair).children(names.map(widget::key_cap));
            let [arrows, own] =
                [["↑", "←", "↓", "→"].map(String::from), preferences.steering_names()].map(keys);
            Some(widget::bubble(arrows).children([
                text(TextStyle::Body, "/"),
                own,
                text(TextStyle::Strong, msg!("play-prompt")),
            ]))
        }
        Stage::Resuming(left) => Some(
            widget::bubble(text(TextStyle::Title, left.div_duration_f32(COUNTDOWN_BEAT).ceil()))
                .width(56.0)
                .centred(),
        ),
        _ => None,
    };
    // Out of the way of the head, which is what the player wants to see.
    let is_head_low = framing.centre_of(head.link.cell).y - framing.window.center().y
        > 0.1 * framing.window.height();
    let prompt = prompt.map(|prompt| {
        let place = row(Gap::None)
            .centred()
            .placed(px(0), percent(if is_head_low { 0 } else { 93 }))
            .style(|node| node.width = percent(100));
        place.child(prompt.pad(Gap::Apart, Gap::Near))
    });
    commands.show(
        Slot::Screen,
        widget::page(bar)
            .child(column(Gap::None).grow().tag(BoardArea).child(prompt))
            .child(footer),
    );
}

pub(super) fn top_bar(playing: &Playing, level: &Level) -> Element {
    let name = level.name_in(Language::current().code());
    let title = if let Stake::Campaign { index, .. } = playing.game.stake {
        format!("{}  {name}", index + 1)
    } else {
        name.to_owned()
    };
    let to_editor = matches!(playing.game.stake, Stake::Playtest).then(|| {
        row(Gap::Near)
            .children([widget::key_cap("T"), text(TextStyle::Body, msg!("play-to-editor"))])
    });
    row(Gap::Wide)
        .child(row(Gap::Near).grow().children([
            icon_button(Icon::Back, msg!("back"), Action::Leave),
            widget::page_title(&title),
        ]))
        .child(to_editor)
}

pub(super) fn goal_line(goal: Goal, arena: &Arena, body: &Body) -> Message {
    match goal {
        Goal::EatAll => msg!("goal-eat-all", left = arena.apples_left),
        Goal::Length(length) => msg!("goal-length", length = length, now = body.length()),
        Goal::Survive(moves) => msg!("goal-survive", moves = moves),
        Goal::Fill => msg!("goal-fill"),
    }
}

/// What three stars and two stars take.
pub(super) fn thresholds(level: &Level) -> Option<Element> {
    let threshold = |(most, stars): (u32, u8)| {
        let words = if level.control == Control::Live {
            msg!("threshold-moves", most = most)
        } else {
            msg!("threshold-turns", most = most)
        };
        row(Gap::Tight).children([
            widget::stars(stars, stars, 14.0),
            text(TextStyle::Small, words).ink(Paint::Muted),
        ])
    };
    Some(row(Gap::Apart).children(star_thresholds(level)?.into_iter().zip([3, 2]).map(threshold)))
}
