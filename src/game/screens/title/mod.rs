//! The title screen: a menu, beside the computer at play and the example levels playing themselves.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    Screen,
    shared::{
        Destination, Navigator, Original, PlayRequest, WatchRequest, WindowTitle, opening,
        play_request::random_seed,
        progress::{Campaign, Progress},
    },
};
use crate::{
    game::{
        phase::UpdatePhase,
        preferences::Preferences,
        sim::{Computer, GameState, Rate, Simulation},
        sound::SilentGame,
        ui::{
            Element, Gap, Notices, Paint, Show, TextStyle, UiLayer, button, column, row, spacer,
            text, widget,
        },
        view::{BoardArea, CELEBRATION},
    },
    i18n::msg,
    rules::{BoardSize, Classic, Level, Seat, Skill},
    store::{bundled::BundledLevels, drafts::RecoveredDraft, unfinished::UnfinishedGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform);
    app.add_systems(OnEnter(Screen::Title), enter).add_systems(OnExit(Screen::Title), exit);
    let systems =
        (show_next_game.in_set(UpdatePhase::React), describe.in_set(UpdatePhase::Describe));
    app.add_systems(Update, systems.run_if(in_state(Screen::Title)));
}

#[derive(Resource)]
struct TitleMenu {
    examples: Vec<Arc<Level>>,
    games_shown: usize,
    has_draft: bool,
    unfinished: Option<UnfinishedGame>,
}

#[derive(Event, Clone, Copy)]
enum TitleAction {
    Continue,
    Edit,
    Sample(usize),
    Quit,
}

fn enter(mut commands: Commands, mut navigator: ResMut<Navigator>, mut window_title: WindowTitle) {
    let examples = BundledLevels::Examples
        .documents()
        .into_iter()
        .filter_map(|document| document.named_level(1).ok());
    commands.insert_resource(TitleMenu {
        examples: examples.map(Arc::new).collect(),
        games_shown: 0,
        has_draft: RecoveredDraft::find(None).is_some(),
        unfinished: UnfinishedGame::all().into_iter().next(),
    });
    commands.insert_resource(SilentGame);
    navigator.set_home(Screen::Title);
    window_title.clear();
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<TitleMenu>();
    commands.remove_resource::<SilentGame>();
}

/// The autopilot, a battle and an example take turns.
fn show_next_game(
    mut title: ResMut<TitleMenu>,
    game: Option<Res<GameState>>,
    preferences: Res<Preferences>,
    mut simulation: Simulation,
) {
    if game.is_some() && simulation.pace.time_since_end < CELEBRATION {
        return;
    }
    let (lap, kind) = (title.games_shown / 3, title.games_shown % 3);
    title.games_shown += 1;
    let tick = match kind {
        0 => {
            let classic = Classic { size: BoardSize::Small, ..default() };
            start_computers(&mut simulation, classic.level(String::new(), random_seed()))
        }
        1 => {
            let arenas = BundledLevels::Arenas.documents();
            let arena = arenas[lap % arenas.len()].named_level(1).expect("a built-in level");
            start_computers(&mut simulation, arena.with_seed(random_seed()))
        }
        _ => {
            let example = title.examples[lap % title.examples.len()].clone();
            simulation.start(example.clone());
            example.tick
        }
    };
    if !preferences.reduced_motion {
        simulation.pace.rate = Rate::Every(tick);
        simulation.pace.run();
    }
}

/// Returns the time of a move, which is brisk since these games are long.
fn start_computers(simulation: &mut Simulation, level: Level) -> Duration {
    let level = Arc::new(level);
    simulation.start(level.clone());
    for seat in level.seats() {
        simulation.add_to_snake(seat, Computer::new(&level, seat, Skill::Normal));
    }
    Duration::from_millis(70)
}

fn perform(
    action: On<TitleAction>,
    title: Res<TitleMenu>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
    mut exit: MessageWriter<AppExit>,
) {
    match *action {
        TitleAction::Continue => {
            if let Some(request) = title.unfinished.as_ref().and_then(PlayRequest::continuing) {
                navigator.go(Destination::Play(request));
            }
        }
        TitleAction::Edit => navigator.go(Destination::edit(Original::blank(None))),
        TitleAction::Sample(index) => match WatchRequest::of_sample(index) {
            Ok(request) => navigator.go(Destination::Watch(request)),
            Err(report) => notices.alert(report),
        },
        TitleAction::Quit => {
            exit.write(AppExit::Success);
        }
    }
}

fn describe(
    mut commands: Commands,
    title: Res<TitleMenu>,
    campaign: Res<Campaign>,
    mut progress: ResMut<Progress>,
) {
    let choices = |buttons: Vec<Element>| {
        row(Gap::Near).children(
            buttons
                .into_iter()
                .map(|button| button.large().focusable().style(|node| node.flex_grow = 1.0)),
        )
    };
    let samples = (0..BundledLevels::Samples.len())
        .map(|index| button(msg!("sample", number = index + 1), TitleAction::Sample(index)));
    let inputs = opening::shortcuts()
        .map(|shortcut| button(&shortcut.label, shortcut.action.clone()).tip(shortcut.tip()));
    let stars = row(Gap::Tight).children([
        widget::stars(1, 1, 16.0),
        text(TextStyle::Strong, progress.total(&campaign.levels)).text_colour(Paint::Muted),
    ]);
    let edit = button(
        if title.has_draft { msg!("title-recover") } else { msg!("title-edit") },
        TitleAction::Edit,
    )
    .highlighted(title.has_draft);

    let mode = |label, screen| {
        button(label, Destination::Screen(screen)).large().focusable().child(spacer())
    };
    let badges = row(Gap::Tight).children((0..4).map(Seat::new).map(widget::snake_badge));
    let classic = mode(msg!("classic-name"), Screen::Classic);
    let first_buttons = match &title.unfinished {
        Some(game) => {
            let resume = button(msg!("play-continue"), TitleAction::Continue).large();
            let resume = resume.children([spacer(), widget::apples(game.record.rating.apples)]);
            vec![resume.primary().focused_first(), classic]
        }
        None => vec![classic.primary().focused_first()],
    };

    let menu = column(Gap::Wide).width(330.0).children([
        column(Gap::None).children([
            text(TextStyle::Logo, "baem").text_colour(Paint::Accent),
            text(TextStyle::Body, msg!("tagline")).text_colour(Paint::Muted),
        ]),
        column(Gap::Near).children(first_buttons).children([
            mode(msg!("campaign"), Screen::LevelSelect).child(stars),
            mode(msg!("versus"), Screen::Versus).child(badges),
        ]),
        widget::labelled(
            msg!("title-watch"),
            column(Gap::Near).children([choices(samples.collect()), choices(inputs.into())]),
        ),
        choices(vec![
            edit,
            button(msg!("settings"), Destination::Screen(Screen::Settings)),
            button(msg!("quit"), TitleAction::Quit),
        ]),
    ]);
    let board = column(Gap::None).grow().tag(BoardArea).style(|node| {
        node.height = percent(100);
        node.max_width = px(720);
    });
    commands.show(
        UiLayer::Screen,
        row(Gap::Wide).centred().style(|node| node.padding = px(32).all()).children([menu, board]),
    );
}
