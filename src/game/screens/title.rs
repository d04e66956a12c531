//! The title screen: a menu, beside the example levels playing themselves.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Destination, Journey, Match, Original, Viewing, opening, set_window_title, take_actions};
use crate::{
    formats::Document,
    game::{
        Frame,
        sim::{self, Pace, Rate},
        ui::{Element, Gap, Notices, Paint, Show, Slot, TextStyle, button, column, row, text, widget},
        view::{BoardArea, CELEBRATION},
    },
    i18n::msg,
    rules::Level,
    store::{bundled::Shelf, drafts::Abandoned},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (act.in_set(Frame::Act), show_next_example.in_set(Frame::React), describe.in_set(Frame::Describe));
    app.add_message::<Action>().add_systems(Update, systems.distributive_run_if(resource_exists::<Title>));
}

#[derive(Resource)]
pub(super) struct Title {
    examples: Vec<Arc<Level>>,
    samples: Vec<Arc<Document>>,
    next_example: usize,
    has_draft: bool,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Classic,
    Example(usize),
    Sample(usize),
    Edit,
}

pub(super) fn enter(world: &mut World) {
    let examples = Shelf::Examples.documents().into_iter().filter_map(|document| document.named_level(1).ok());
    let samples = Shelf::Judge.documents().into_iter().map(Arc::new).collect();
    world.insert_resource(Title {
        examples: examples.map(Arc::new).collect(),
        samples,
        next_example: 0,
        has_draft: Abandoned::find(None).is_some(),
    });
    set_window_title(world, None);
    start_example(world);
}

fn start_example(world: &mut World) {
    let mut title = world.resource_mut::<Title>();
    let level = title.examples[title.next_example % title.examples.len()].clone();
    title.next_example += 1;
    sim::start(world, level.clone());
    let mut pace = world.resource_mut::<Pace>();
    pace.rate = Rate::Every(level.tick);
    pace.run();
}

fn show_next_example(world: &mut World) {
    if world.resource::<Pace>().afterglow >= CELEBRATION {
        start_example(world);
    }
}

fn act(world: &mut World) {
    for action in take_actions(world) {
        let title = world.resource::<Title>();
        let destination = match action {
            Action::Classic => Ok(Destination::Play(Match::classic(None))),
            Action::Edit => Ok(Destination::Edit(Original::blank(None))),
            Action::Example(index) => Ok(Destination::Play(Match::new(&title.examples[index]))),
            Action::Sample(index) => Viewing::of_document(title.samples[index].clone(), None).map(Destination::Watch),
        };
        match destination {
            Ok(destination) => world.resource_mut::<Journey>().go(destination),
            Err(report) => world.resource_mut::<Notices>().alert(report),
        }
    }
}

fn describe(mut commands: Commands, title: Res<Title>) {
    let choices = |buttons: Vec<Element>| {
        row(Gap::Near)
            .children(buttons.into_iter().map(|button| button.large().focusable().style(|node| node.flex_grow = 1.0)))
    };
    let examples = title.examples.iter().enumerate().map(|(index, level)| button(&level.name, Action::Example(index)));
    let samples =
        (0..title.samples.len()).map(|index| button(msg!("sample", number = index + 1), Action::Sample(index)));
    let inputs = opening::shortcuts().map(|shortcut| shortcut.menu_item());

    let menu = column(Gap::Wide).width(330.0).children([
        column(Gap::None).children([
            text(TextStyle::Logo, "baem").ink(Paint::Accent),
            text(TextStyle::Body, msg!("tagline")).ink(Paint::Muted),
        ]),
        column(Gap::Near).children([
            widget::section_title(msg!("title-play")),
            button(msg!("classic-name"), Action::Classic).large().primary().focused_first(),
            choices(examples.collect()),
            button(if title.has_draft { msg!("title-recover") } else { msg!("title-edit") }, Action::Edit)
                .large()
                .focusable()
                .lit(title.has_draft),
        ]),
        column(Gap::Near)
            .child(widget::section_title(msg!("title-watch")))
            .child(choices(samples.collect()))
            .children(inputs),
    ]);
    let board =
        column(Gap::None).grow().tag(BoardArea).style(|node| (node.height, node.max_width) = (percent(100), px(720)));
    commands
        .show(Slot::Screen, row(Gap::Wide).centred().style(|node| node.padding = px(32).all()).children([menu, board]));
}
