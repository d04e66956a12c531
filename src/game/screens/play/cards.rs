//! The pause menu, and the card at the end of a game.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    PlayAction, PlayStage, Playing, controls::shortcuts, hint::Hints, layout::thresholds,
    rivals::Standings,
};
use crate::{
    game::{
        input::Shortcut,
        phase::UpdatePhase,
        screens::shared::play_request::GameResult,
        sim::{Crash, GameState, Head, Pace},
        ui::{Element, Gap, Paint, Show, TextStyle, UiLayer, column, row, spacer, text, widget},
        view::BoardLayout,
        words::{describe_crash, snake_name},
    },
    i18n::msg,
    rules::{Control, CrashCause, Ending, Seat},
};

/// Long enough to see the crash, and for the last steering keys to be over before there is a menu
/// to catch them.
pub(super) const CARD_DELAY: Duration = Duration::from_millis(500);

const CONTEST_CARD_WIDTH: f32 = 390.0;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (describe_pause.run_if(in_state(PlayStage::Paused)), describe_result.run_if(is_card_up));
    app.add_systems(Update, systems.in_set(UpdatePhase::Describe));
    app.add_systems(OnExit(PlayStage::Paused), hide).add_systems(OnExit(PlayStage::Over), hide);
}

pub(super) fn is_card_up(result: Option<Res<GameResult>>, pace: Res<Pace>) -> bool {
    result.is_some() && pace.time_since_end >= CARD_DELAY
}

fn hide(mut commands: Commands) {
    commands.show(UiLayer::Dialog, None);
}

fn describe_pause(mut commands: Commands, playing: Res<Playing>) {
    let heading = text(TextStyle::Title, msg!("play-paused"));
    let card = menu(heading, shortcuts(&playing, PlayStage::Paused, None, None));
    commands.show(UiLayer::Dialog, widget::modal(card));
}

fn describe_result(
    mut commands: Commands,
    result: Res<GameResult>,
    hints: Hints,
    layout: Res<BoardLayout>,
    heads: Query<(&Head, Option<&Crash>)>,
    standings: Standings,
) {
    let Hints { playing, game, .. } = &hints;
    let shortcuts = shortcuts(playing, PlayStage::Over, Some(&result), hints.shortcut());
    let card = if playing.is_contest() {
        menu(standings.summary(&result), shortcuts).width(CONTEST_CARD_WIDTH)
    } else {
        let own_crash = heads.get(game.snake(Seat::FIRST)).ok().and_then(|(_, crash)| crash);
        menu(summary(game, &result, own_crash), shortcuts)
    };
    // On the side where the last crash, or else the first snake's head, is not. A plan's board is
    // on the left, so its card covers the panel.
    let decisive = heads.iter().min_by_key(|(head, crash)| {
        (crash.is_none_or(|crash| crash.second < game.second), head.seat)
    });
    let is_head_right = decisive
        .is_some_and(|(head, _)| layout.centre_of(head.link.cell).x > layout.window.center().x);
    let is_left = is_head_right && game.level.control == Control::Live;
    let side = if is_left { JustifyContent::Start } else { JustifyContent::End };
    commands
        .show(UiLayer::Dialog, row(Gap::None).pad(Gap::Wide, Gap::None).justify(side).child(card));
}

fn menu(heading: Element, shortcuts: Vec<Shortcut<PlayAction>>) -> Element {
    let items = shortcuts.into_iter().enumerate().map(|(index, shortcut)| {
        if index == 0 {
            shortcut.menu_item().primary().focused_first()
        } else {
            shortcut.menu_item()
        }
    });
    widget::card(column(Gap::Apart))
        .width(290.0)
        .children([heading, column(Gap::Near).children(items)])
}

fn summary(game: &GameState, result: &GameResult, own_crash: Option<&Crash>) -> Element {
    let level = &result.recording;
    let title = match result.ending {
        Ending::Won => text(TextStyle::Title, msg!("play-won")).text_colour(Paint::Good),
        _ => text(TextStyle::Title, msg!("play-lost")),
    };
    let stars = result.rating.map_or(0, |rating| rating.stars);
    let cause = match result.ending {
        Ending::Won if stars > 0 => column(Gap::Tight)
            .child(widget::stars(stars, 3, 40.0))
            .child(thresholds(level).filter(|_| stars < 3)),
        Ending::Won => text(TextStyle::Body, msg!("cause-goal")),
        Ending::RivalWon(_) | Ending::Drawn => {
            let crash = own_crash.map(|crash| describe_crash(Seat::FIRST, crash.cause));
            let outcome = result.ending.winner().map_or(msg!("cause-drawn"), |seat| {
                msg!("cause-outlasted", snake = snake_name(seat))
            });
            let sentences = crash.into_iter().chain([outcome]).map(|it| it.to_string());
            text(TextStyle::Body, sentences.collect::<Vec<_>>().join(" "))
        }
        Ending::Crashed(cause @ (CrashCause::Rival(_) | CrashCause::HeadOn(_))) => {
            text(TextStyle::Body, describe_crash(Seat::FIRST, cause))
        }
        Ending::Left => text(TextStyle::Body, msg!("story-left")),
        Ending::Crashed(CrashCause::Tail | CrashCause::Body) => {
            text(TextStyle::Body, msg!("cause-body"))
        }
        Ending::Crashed(CrashCause::Door(_)) => text(TextStyle::Body, msg!("cause-door")),
        Ending::Crashed(CrashCause::Arrow) => text(TextStyle::Body, msg!("cause-arrow")),
        Ending::Crashed(CrashCause::Box) => text(TextStyle::Body, msg!("cause-box")),
        Ending::Crashed(CrashCause::Pit) => text(TextStyle::Body, msg!("cause-pit")),
        Ending::Crashed(CrashCause::ClosedExit) => text(TextStyle::Body, msg!("cause-exit")),
        Ending::Crashed(CrashCause::Wall) => text(TextStyle::Body, msg!("cause-wall")),
        Ending::Crashed(CrashCause::Edge) => text(TextStyle::Body, msg!("cause-edge")),
    };
    let figure = match level.control {
        Control::Plan { .. } => widget::statistic(
            msg!("plan-turns"),
            level.route.iter().filter(|turn| turn.after < game.second).count(),
        ),
        _ => {
            widget::statistic(msg!("play-apples"), result.rating.map_or(0, |rating| rating.apples))
        }
    };
    let best = result.is_new_best.then(|| {
        row(Gap::None)
            .pad(Gap::Near, Gap::Tight)
            .rounded(Gap::Near)
            .highlighted(true)
            .child(text(TextStyle::Strong, msg!("play-new-best")))
    });
    column(Gap::Near).children([title, cause.text_colour(Paint::Muted).wrapping()]).child(
        row(Gap::Wide)
            .children([figure, widget::statistic(msg!("play-moves"), game.second), spacer()])
            .child(best),
    )
}
