//! The title screen: a menu, beside the example levels playing themselves.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Destination, Journey, Original, Viewing, opening,
    progress::{Campaign, Progress},
    set_window_title, take_actions,
};
use crate::{
    game::{
        Frame,
        preferences::Preferences,
        sim::{self, Pace, Rate},
        sound::Hushed,
        ui::{
            Element, Gap, Notices, Paint, Show, Slot, TextStyle, button, column, row, spacer, text,
            widget,
        },
        view::{BoardArea, CELEBRATION},
    },
    i18n::msg,
    rules::Level,
    store::{bundled::Shelf, drafts::Abandoned},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        act.in_set(Frame::Act),
        show_next_example.in_set(Frame::React),
        describe.in_set(Frame::Describe),
    );
    app.add_message::<Action>()
        .add_systems(Update, systems.distributive_run_if(resource_exists::<Title>));
}

#[derive(Resource)]
pub(super) struct Title {
    examples: Vec<Arc<Level>>,
    has_draft: bool,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Classic,
    Campaign,
    Edit,
    Settings,
    Sample(usize),
    Quit,
}

pub(super) fn enter(world: &mut World) {
    let examples =
        Shelf::Examples.documents().into_iter().filter_map(|document| document.named_level(1).ok());
    world.insert_resource(Title {
        examples: examples.map(Arc::new).collect(),
        has_draft: Abandoned::find(None).is_some(),
    });
    world.insert_resource(Hushed);
    set_window_title(world, None);
    start_example(world);
}

fn start_example(world: &mut World) {
    let mut title = world.resource_mut::<Title>();
    let level = title.examples[0].clone();
    title.examples.rotate_left(1);
    sim::start(world, level.clone());
    if !world.resource::<Preferences>().reduced_motion {
        let mut pace = world.resource_mut::<Pace>();
        pace.rate = Rate::Every(level.tick);
        pace.run();
    }
}

fn show_next_example(world: &mut World) {
    if world.resource::<Pace>().afterglow >= CELEBRATION {
        start_example(world);
    }
}

fn act(world: &mut World) {
    for action in take_actions(world) {
        let destination = match action {
            Action::Classic => Ok(Destination::ClassicMenu),
            Action::Campaign => Ok(Destination::LevelSelect),
            Action::Settings => Ok(Destination::Settings),
            Action::Edit => Ok(Destination::Edit(Original::blank(None))),
            Action::Sample(index) => Viewing::of_sample(index).map(Destination::Watch),
            Action::Quit => {
                world.write_message(AppExit::Success);
                continue;
            }
        };
        match destination {
            Ok(destination) => world.resource_mut::<Journey>().go(destination),
            Err(report) => world.resource_mut::<Notices>().alert(report),
        }
    }
}

fn describe(
    mut commands: Commands,
    title: Res<Title>,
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
    let samples = (0..Shelf::Judge.len())
        .map(|index| button(msg!("sample", number = index + 1), Action::Sample(index)));
    let inputs = opening::shortcuts()
        .map(|shortcut| button(&shortcut.label, shortcut.action).tip(shortcut.tip()));
    let stars = row(Gap::Tight).children([
        widget::stars(1, 1, 16.0),
        text(TextStyle::Strong, progress.total(&campaign.stops)).ink(Paint::Muted),
    ]);
    let edit = button(
        if title.has_draft { msg!("title-recover") } else { msg!("title-edit") },
        Action::Edit,
    )
    .lit(title.has_draft);

    let menu = column(Gap::Wide).width(330.0).children([
        column(Gap::None).children([
            text(TextStyle::Logo, "baem").ink(Paint::Accent),
            text(TextStyle::Body, msg!("tagline")).ink(Paint::Muted),
        ]),
        column(Gap::Near).children([
            button(msg!("classic-name"), Action::Classic)
                .large()
                .primary()
                .focused_first()
                .child(spacer()),
            button(msg!("campaign"), Action::Campaign)
                .large()
                .focusable()
                .children([spacer(), stars]),
        ]),
        widget::labelled(
            msg!("title-watch"),
            column(Gap::Near).children([choices(samples.collect()), choices(inputs.into())]),
        ),
        choices(vec![
            edit,
            button(msg!("settings"), Action::Settings),
            button(msg!("quit"), Action::Quit),
        ]),
    ]);
    let board = column(Gap::None)
        .grow()
        .tag(BoardArea)
        .style(|node| (node.height, node.max_width) = (percent(100), px(720)));
    commands.show(
        Slot::Screen,
        row(Gap::Wide).centred().style(|node| node.padding = px(32).all()).children([menu, board]),
    );
}
