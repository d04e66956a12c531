//! Choosing a level of the campaign. None is ever locked.

use bevy::prelude::*;

use super::{
    Destination, Journey, Match,
    progress::{Campaign, Progress, Stop},
    set_window_title,
    thumbnail::thumbnail,
};
use crate::{
    game::{
        Frame,
        ui::{Element, Gap, Icon, Paint, Show, Slot, TextStyle, column, icon, row, spacer, text, widget},
    },
    i18n::{Language, msg},
    rules::Control,
};

const COLUMNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let systems = ((super::go_back_on_escape, act).in_set(Frame::Act), describe.in_set(Frame::Describe));
    app.add_message::<Action>().add_systems(Update, systems.distributive_run_if(resource_exists::<LevelSelect>));
}

#[derive(Resource)]
pub(super) struct LevelSelect {
    chapter: u8,
    /// The level that has the focus at first.
    first: usize,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Chapter(u8),
    Play(usize),
}

pub(super) fn enter(world: &mut World) {
    let screen = world.resource_scope(|world, mut progress: Mut<Progress>| {
        let campaign = world.resource::<Campaign>();
        let first = campaign
            .current
            .or_else(|| campaign.stops.iter().position(|stop| progress.stars(stop) == 0))
            .unwrap_or_default();
        LevelSelect { chapter: campaign.stops[first].chapter, first }
    });
    world.insert_resource(screen);
    set_window_title(world, Some(&msg!("campaign").to_string()));
}

fn act(
    mut actions: MessageReader<Action>,
    mut screen: ResMut<LevelSelect>,
    campaign: Res<Campaign>,
    mut journey: ResMut<Journey>,
) {
    for &action in actions.read() {
        match action {
            Action::Chapter(chapter) => *screen = LevelSelect { chapter, first: usize::MAX },
            Action::Play(index) => {
                journey.detour(Destination::LevelSelect, Destination::Play(Match::campaign(&campaign, index)))
            }
        }
    }
}

fn describe(mut commands: Commands, screen: Res<LevelSelect>, campaign: Res<Campaign>, mut progress: ResMut<Progress>) {
    let tabs = campaign.stops.chunk_by(|a, b| a.chapter == b.chapter).map(|stops| {
        let (chapter, tab) =
            (stops[0].chapter, column(Gap::None).centred().grow().height(48.0).rounded(Gap::Apart).fill(Paint::Inset));
        let stars = row(Gap::Hair).children([widget::stars(1, 1, 12.0), text(TextStyle::Small, progress.total(stops))]);
        tab.children([text(TextStyle::Strong, msg!("chapter", number = chapter)), stars])
            .lit(chapter == screen.chapter)
            .on_press(Action::Chapter(chapter))
            .focusable()
    });
    let tabs = row(Gap::Near).rigid().children(tabs);
    let stops: Vec<_> = campaign.stops.iter().enumerate().filter(|(_, stop)| stop.chapter == screen.chapter).collect();
    let rows = stops.chunks(COLUMNS).map(|stops| {
        row(Gap::Apart).children(stops.iter().map(|&(index, stop)| {
            let card = card(index, stop, progress.stars(stop)).on_press(Action::Play(index));
            if index == screen.first { card.focused_first() } else { card.focusable() }
        }))
    });
    let content = column(Gap::Apart).width(756.0).child(tabs).children(rows);
    let total = row(Gap::Tight)
        .pad(Gap::Near, Gap::None)
        .children([icon(Icon::Star).ink(Paint::Star), text(TextStyle::Figure, progress.total(&campaign.stops))]);
    commands.show(
        Slot::Screen,
        widget::page(super::menu_bar(msg!("campaign")).child(total))
            .child(row(Gap::None).grow().centred().child(content)),
    );
}

fn card(index: usize, stop: &Stop, stars: u8) -> Element {
    let kind = if stop.level.control == Control::Live { msg!("choice-live") } else { msg!("choice-plan") };
    widget::panel(column(Gap::Tight)).grow().children([
        thumbnail(&stop.level, Vec2::new(216.0, 140.0)),
        text(TextStyle::Heading, format!("{}  {}", index + 1, stop.level.name_in(Language::current().code()))),
        row(Gap::None).see_through().children([
            text(TextStyle::Small, kind).ink(Paint::Muted),
            spacer(),
            widget::stars(stars, 3, 20.0),
        ]),
    ])
}
