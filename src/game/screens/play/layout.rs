//! What live play shows, and the parts that plan mode shows too.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    PlayAction, PlayStage, Playing, controls, live::Countdown, unfinished::OfferedGame,
    warning::HEARD_AHEAD,
};
use crate::{
    game::{
        input::{Chord, SteeringKeys},
        screens::shared::{play_request::Mode, progress::Progress},
        sim::{Body, GameState, Head, TurnSchedule},
        ui::{
            Element, Gap, Icon, Paint, Show, TextStyle, UiLayer, button, column, icon, icon_button,
            row, text, widget,
        },
        view::{BoardArea, BoardLayout},
    },
    i18n::{Language, Message, msg},
    rules::{Cell, Control, Goal, Heading, Level, Side, star_thresholds},
};

pub(super) fn describe(
    mut commands: Commands,
    playing: Res<Playing>,
    game: Res<GameState>,
    mut progress: ResMut<Progress>,
    prompt: StartPrompt,
    snake: Single<(&Head, &Body, &TurnSchedule)>,
) {
    let (head, body, schedule) = *snake;
    let score = row(Gap::Tight).children([
        icon(Icon::Apple).size(26.0, 26.0).text_colour(Paint::Apple),
        text(TextStyle::Title, body.length() - game.level.start.length),
    ]);
    let best = playing
        .mode
        .key()
        .filter(|_| matches!(playing.mode, Mode::Classic(_)))
        .and_then(|key| Some(progress.best(&key)?.rating.apples));
    let bar = top_bar(&playing, &game.level, &prompt.steering_keys)
        .child(prompt.continue_button())
        .child(best.map(|best| widget::statistic(msg!("play-best"), best)))
        .child(widget::statistic(msg!("play-moves"), game.second).width(52.0))
        .child(score.no_shrink().style(|node| node.min_width = px(64)))
        .child(icon_button(Icon::Pause, msg!("pause"), PlayAction::Pause));

    let upcoming = schedule.upcoming().filter(|_| !game.is_over).map(|turn| {
        let (side, moves) =
            (if turn.side == Side::Left { "left" } else { "right" }, turn.after - game.second);
        let pill = row(Gap::None).centred().size(250.0, 28.0).rounded(Gap::Wide);
        let pill = if moves <= HEARD_AHEAD {
            pill.fill(Paint::Danger).text_colour(Paint::OnAccent)
        } else {
            pill.fill(Paint::DangerWash).text_colour(Paint::Danger)
        };
        pill.child(text(TextStyle::Strong, msg!("play-scheduled-turn", side = side, moves = moves)))
    });
    let goal = game.level.goal.map(|goal| text(TextStyle::Strong, goal_line(goal, &game, body)));
    let footer = row(Gap::Wide)
        .centred()
        .height(28.0)
        .child(goal)
        .child(thresholds(&game.level))
        .child(upcoming);

    let prompt = prompt.describe(head.link.cell).filter(|_| !game.is_over);
    commands.show(
        UiLayer::Screen,
        widget::page(bar)
            .child(column(Gap::None).grow().tag(BoardArea).child(prompt))
            .child(footer),
    );
}

/// What floats over the board while the snake waits: the keys that start it, or a countdown.
#[derive(SystemParam)]
pub(super) struct StartPrompt<'w> {
    stage: Res<'w, State<PlayStage>>,
    countdown: Res<'w, Countdown>,
    steering_keys: Res<'w, SteeringKeys>,
    layout: Res<'w, BoardLayout>,
    offered: Res<'w, OfferedGame>,
}

impl StartPrompt<'_> {
    fn continue_button(&self) -> Option<Element> {
        let game = self.offered.0.as_ref().filter(|_| **self.stage == PlayStage::Ready)?;
        let shortcut = controls::continue_game();
        let button = button(&shortcut.label, shortcut.action).primary();
        Some(button.children([
            widget::apples(game.record.rating.apples),
            widget::key_cap(shortcut.chords[0]),
        ]))
    }

    fn describe(&self, head: Cell) -> Option<Element> {
        let prompt = match **self.stage {
            PlayStage::Ready => {
                // The order in which WASD is said.
                let ways = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];
                let arrows = ways.map(|way| Chord::Direction(way).to_string());
                let bound = ways.map(|way| self.steering_keys.label(way).unwrap_or("-".into()));
                let [arrows, bound] = [arrows, bound]
                    .map(|names| row(Gap::Hair).children(names.map(widget::key_cap)));
                widget::bubble(arrows).children([
                    text(TextStyle::Body, "/"),
                    bound,
                    text(TextStyle::Strong, msg!("play-prompt")),
                ])
            }
            PlayStage::Resuming => {
                widget::bubble(text(TextStyle::Title, self.countdown.beats_left()))
                    .width(56.0)
                    .centred()
            }
            _ => return None,
        };
        // Out of the way of the head, which is what the player wants to see.
        let area = self.layout.window;
        let is_head_low = self.layout.centre_of(head).y - area.center().y > 0.1 * area.height();
        let place =
            row(Gap::None).centred().placed(px(0), percent(if is_head_low { 0 } else { 93 }));
        Some(place.style(|node| node.width = percent(100)).child(prompt.pad(Gap::Apart, Gap::Near)))
    }
}

pub(super) fn top_bar(playing: &Playing, level: &Level, steering_keys: &SteeringKeys) -> Element {
    let name = level.name_in(Language::current().code());
    let title = if let Mode::Campaign { index, .. } = playing.mode {
        format!("{}  {name}", index + 1)
    } else {
        name.to_owned()
    };
    let to_editor = matches!(playing.mode, Mode::Playtest).then(|| {
        let shortcut = steering_keys.unshadowed(controls::to_editor());
        row(Gap::Near)
            .children(shortcut.chords.first().map(widget::key_cap))
            .child(text(TextStyle::Body, shortcut.label))
    });
    row(Gap::Wide)
        .child(row(Gap::Near).grow().children([
            icon_button(Icon::Back, msg!("back"), PlayAction::Leave),
            widget::page_title(&title),
        ]))
        .child(to_editor)
}

pub(super) fn goal_line(goal: Goal, game: &GameState, body: &Body) -> Message {
    match goal {
        Goal::EatAll => msg!("goal-eat-all", left = game.apples_left),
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
            text(TextStyle::Small, words).text_colour(Paint::Muted),
        ])
    };
    Some(row(Gap::Apart).children(star_thresholds(level)?.into_iter().zip([3, 2]).map(threshold)))
}
