//! The title screen: a menu, beside the example levels playing themselves.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Screen,
    shared::{
        Destination, Navigator, Original, PlayRequest, WatchRequest, WindowTitle, opening,
        progress::{Campaign, Progress},
    },
};
use crate::{
    game::{
        phase::UpdatePhase,
        preferences::Preferences,
        sim::{GameState, Rate, Simulation},
        sound::SilentGame,
        ui::{
            Element, Gap, Notices, Paint, Show, TextStyle, UiLayer, button, column, row, spacer,
            text, widget,
        },
        view::{BoardArea, CELEBRATION},
    },
    i18n::msg,
    rules::Level,
    store::{bundled::BundledLevels, drafts::RecoveredDraft, unfinished::UnfinishedGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform);
    app.add_systems(OnEnter(Screen::Title), enter).add_systems(OnExit(Screen::Title), exit);
    let systems =
        (show_next_example.in_set(UpdatePhase::React), describe.in_set(UpdatePhase::Describe));
    app.add_systems(Update, systems.run_if(in_state(Screen::Title)));
}

#[derive(Resource)]
struct TitleMenu {
    examples: Vec<Arc<Level>>,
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

fn show_next_example(
    mut title: ResMut<TitleMenu>,
    game: Option<Res<GameState>>,
    preferences: Res<Preferences>,
    mut simulation: Simulation,
) {
    if game.is_some() && simulation.pace.time_since_end < CELEBRATION {
        return;
    }
    let level = title.examples[0].clone();
    title.examples.rotate_left(1);
    simulation.start(level.clone());
    if !preferences.reduced_motion {
        simulation.pace.rate = Rate::Every(level.tick);
        simulation.pace.run();
    }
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

    let classic =
        button(msg!("classic-name"), Destination::Screen(Screen::Classic)).large().child(spacer());
    let first_buttons = match &title.unfinished {
        Some(game) => {
            let resume = button(msg!("play-continue"), TitleAction::Continue).large();
            let resume = resume.children([spacer(), widget::apples(game.record.rating.apples)]);
            vec![resume.primary().focused_first(), classic.focusable()]
        }
        None => vec![classic.primary().focused_first()],
    };

    let menu = column(Gap::Wide).width(330.0).children([
        column(Gap::None).children([
            text(TextStyle::Logo, "baem").text_colour(Paint::Accent),
            text(TextStyle::Body, msg!("tagline")).text_colour(Paint::Muted),
        ]),
        column(Gap::Near).children(first_buttons).children([button(
            msg!("campaign"),
            Destination::Screen(Screen::LevelSelect),
        )
        .large()
        .focusable()
        .children([spacer(), stars])]),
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
