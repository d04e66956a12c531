//! Setting up a game of classic snake, beside a preview of its board.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Destination, Journey, Match, Viewing, progress::Progress, set_window_title, take_actions,
};
use crate::{
    game::{
        Frame, Run,
        preferences::Preferences,
        sim,
        ui::{
            Gap, Icon, Paint, Show, Slot, TextStyle, button, column, icon, row, spacer, text,
            widget,
        },
        view::BoardArea,
    },
    i18n::{Message as Words, msg},
    rules::{Classic, Field, Harvest, Level, Tempo},
    store::records::Key,
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        ((super::go_back_on_escape, act).in_set(Frame::Act), describe.in_set(Frame::Describe));
    app.add_message::<Action>()
        .add_systems(Update, systems.distributive_run_if(resource_exists::<ClassicMenu>));
}

#[derive(Resource)]
pub(super) struct ClassicMenu;

#[derive(Message, Clone, Copy)]
enum Action {
    Choose(Classic),
    Play,
    WatchBest,
}

pub(super) fn enter(world: &mut World) {
    world.insert_resource(ClassicMenu);
    set_window_title(world, Some(&msg!("classic-setup").to_string()));
    let level = world.resource::<Preferences>().classic.level(String::new(), 0);
    sim::start(world, Arc::new(level));
}

fn act(world: &mut World) {
    for action in take_actions(world) {
        let classic = world.resource::<Preferences>().classic;
        let destination = match action {
            Action::Choose(classic) => {
                world.resource_mut::<Preferences>().change(|settings| settings.classic = classic);
                enter(world);
                None
            }
            Action::Play => Some(Destination::Play(Match::classic(classic, None))),
            Action::WatchBest => {
                let best = world
                    .resource_mut::<Progress>()
                    .best(&Key::classic(classic))
                    .map(|record| Level::clone(&record.recording));
                best.and_then(|level| Run::new(level).ok())
                    .map(|run| Destination::Watch(Viewing::of_run(run)))
            }
        };
        if let Some(destination) = destination {
            world.resource_mut::<Journey>().detour(Destination::ClassicMenu, destination);
        }
    }
}

fn describe(mut commands: Commands, preferences: Res<Preferences>, mut progress: ResMut<Progress>) {
    let now = preferences.classic;
    let pick =
        |label: Words, choice: Classic| (label.to_string(), choice == now, Action::Choose(choice));
    let switch = |label: Words, is_on: bool, choice: Classic| {
        (label.to_string(), is_on, Action::Choose(choice))
    };
    let fields = [
        (msg!("classic-small"), Field::Small),
        (msg!("classic-medium"), Field::Medium),
        (msg!("classic-large"), Field::Large),
    ];
    let tempos = [
        (msg!("classic-slow"), Tempo::Slow),
        (msg!("classic-normal"), Tempo::Normal),
        (msg!("classic-fast"), Tempo::Fast),
    ];
    let harvests = [Harvest::One, Harvest::Three, Harvest::Five];
    let variants = [
        switch(msg!("choice-wrap"), now.wraps, Classic { wraps: !now.wraps, ..now }),
        switch(msg!("classic-walls"), now.walls, Classic { walls: !now.walls, ..now }),
        switch(msg!("classic-portals"), now.portals, Classic { portals: !now.portals, ..now }),
    ];

    let best = widget::well(row(Gap::Near)).height(50.0);
    let best = match progress.best(&Key::classic(now)) {
        None => best.child(text(TextStyle::Body, msg!("classic-no-best")).ink(Paint::Muted)),
        Some(record) => best.children([
            text(TextStyle::Body, msg!("play-best")),
            icon(Icon::Apple).ink(Paint::Apple),
            text(TextStyle::Figure, record.rating.apples),
            spacer(),
            button(msg!("edit-watch-button"), Action::WatchBest).fill(Paint::Panel).focusable(),
        ]),
    };
    let menu = widget::panel(column(Gap::Apart)).width(320.0).children([
        widget::options(
            msg!("classic-field"),
            fields.map(|(label, field)| pick(label, Classic { field, ..now })),
        ),
        widget::options(
            msg!("classic-tempo"),
            tempos.map(|(label, tempo)| pick(label, Classic { tempo, ..now })),
        ),
        widget::options(
            msg!("play-apples"),
            harvests.map(|apples| {
                (
                    (apples as u8).to_string(),
                    apples == now.apples,
                    Action::Choose(Classic { apples, ..now }),
                )
            }),
        ),
        widget::options(msg!("classic-variants"), variants),
        best,
        button(msg!("classic-play"), Action::Play).large().primary().focused_first(),
    ]);
    let board = column(Gap::None).grow().tag(BoardArea).style(|node| node.height = percent(100));
    commands.show(
        Slot::Screen,
        widget::page(super::menu_bar(msg!("classic-name")))
            .child(row(Gap::Apart).grow().children([menu, board])),
    );
}
