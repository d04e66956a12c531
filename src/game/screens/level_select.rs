//! Choosing a level, of the campaign or of one's own. None is ever locked.

use bevy::prelude::*;

use super::{
    Destination, Journey, Match,
    own_levels::OwnLevels,
    progress::{Campaign, Progress},
    set_window_title,
    thumbnail::thumbnail,
};
use crate::{
    game::{
        Frame,
        ui::{
            Element, Gap, Icon, Paint, Show, Slot, TextStyle, column, icon, row, spacer, text,
            widget,
        },
    },
    i18n::{Language, msg, printable, shortened},
    rules::{Control, Level},
};

const COLUMNS: usize = 3;
const CARD: Vec2 = Vec2::new(244.0, 222.0);
const GAP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let systems =
        ((super::go_back_on_escape, act).in_set(Frame::Act), describe.in_set(Frame::Describe));
    app.add_message::<Action>()
        .add_systems(Update, systems.distributive_run_if(resource_exists::<LevelSelect>));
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
    OwnLevels,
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
    (mut screen, mut own): (ResMut<LevelSelect>, ResMut<OwnLevels>),
    campaign: Res<Campaign>,
    mut journey: ResMut<Journey>,
) {
    for &action in actions.read() {
        match action {
            Action::Chapter(chapter) => {
                (*screen, own.is_shown) = (LevelSelect { chapter, first: usize::MAX }, false)
            }
            Action::OwnLevels => own.is_shown = true,
            Action::Play(index) => journey.detour(
                Destination::LevelSelect,
                Destination::Play(Match::campaign(&campaign, index)),
            ),
        }
    }
}

fn describe(
    mut commands: Commands,
    (screen, own): (Res<LevelSelect>, Res<OwnLevels>),
    campaign: Res<Campaign>,
    mut progress: ResMut<Progress>,
) {
    let tab = |title, is_lit, action| {
        let tab =
            column(Gap::None).centred().grow().height(48.0).rounded(Gap::Apart).fill(Paint::Inset);
        tab.child(text(TextStyle::Strong, title)).lit(is_lit).on_press(action).focusable()
    };
    let chapters = campaign.stops.chunk_by(|a, b| a.chapter == b.chapter).map(|stops| {
        let chapter = stops[0].chapter;
        let stars = row(Gap::Hair)
            .see_through()
            .children([widget::stars(1, 1, 12.0), text(TextStyle::Small, progress.total(stops))]);
        tab(
            msg!("chapter", number = chapter),
            chapter == screen.chapter && !own.is_shown,
            Action::Chapter(chapter),
        )
        .child(stars)
    });
    let tabs = row(Gap::Near).rigid().children(chapters).child(tab(
        msg!("own-levels"),
        own.is_shown,
        Action::OwnLevels,
    ));

    let (title, controls, cards) = if own.is_shown {
        (msg!("own-levels"), own.controls(), own.cards())
    } else {
        let stops =
            campaign.stops.iter().enumerate().filter(|(_, stop)| stop.chapter == screen.chapter);
        let cards = stops.map(|(index, stop)| {
            let card =
                card(&stop.level, Some(index + 1), widget::stars(progress.stars(stop), 3, 20.0));
            let card = card.on_press(Action::Play(index));
            if index == screen.first { card.focused_first() } else { card.focusable() }
        });
        let cards = cards.collect();
        let total = [
            icon(Icon::Star).ink(Paint::Star),
            text(TextStyle::Figure, progress.total(&campaign.stops)),
        ];
        (msg!("campaign"), row(Gap::Tight).pad(Gap::Near, Gap::None).children(total), cards)
    };
    let grid = row(Gap::None)
        .align(AlignItems::Start)
        .height(2.0 * CARD.y + GAP)
        .children(cards)
        .style(|node| {
            (node.flex_wrap, node.row_gap, node.column_gap) = (FlexWrap::Wrap, px(GAP), px(GAP));
        });
    let grid = own
        .emptiness()
        .filter(|_| own.is_shown)
        .map_or(grid, |empty| row(Gap::None).height(2.0 * CARD.y + GAP).child(empty));
    let content = column(Gap::Apart)
        .width(COLUMNS as f32 * (CARD.x + GAP) - GAP + 1.0)
        .children([tabs, grid]);
    let page = widget::page(super::menu_bar(title).child(controls));
    commands.show(Slot::Screen, page.child(row(Gap::None).grow().centred().child(content)));
}

pub(super) fn card(level: &Level, number: Option<usize>, corner: Element) -> Element {
    let kind = if matches!(level.control, Control::Plan { .. }) {
        msg!("choice-plan")
    } else {
        msg!("choice-live")
    };
    let name = printable(&shortened(level.name_in(Language::current().code()), 21));
    blank_card().children([
        thumbnail(level, Vec2::new(216.0, 140.0)),
        card_title(number.map_or(name.clone(), |number| format!("{number}  {name}"))),
        row(Gap::None).see_through().children([
            text(TextStyle::Small, kind).ink(Paint::Muted),
            spacer(),
            corner,
        ]),
    ])
}

pub(super) fn blank_card() -> Element {
    widget::panel(column(Gap::Tight)).size(CARD.x, CARD.y)
}

pub(super) fn card_title(title: String) -> Element {
    row(Gap::None).see_through().rigid().clipped().child(text(TextStyle::Heading, title))
}
