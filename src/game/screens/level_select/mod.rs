//! Choosing a level, of the campaign or of one's own. None is ever locked.

mod card;
mod own_levels;

use bevy::prelude::*;
use card::{CARD, card};
use own_levels::OwnLevels;

use super::{
    Screen,
    shared::{
        Destination, Navigator, PlayRequest, WindowTitle, menu,
        progress::{Campaign, Progress},
    },
};
use crate::{
    game::{
        phase::{InputPhase, UpdatePhase},
        ui::{Gap, Icon, Paint, Show, TextStyle, UiLayer, column, icon, row, text, widget},
    },
    i18n::msg,
};

const COLUMNS: usize = 3;

const GAP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::LevelSelect);
    app.add_plugins(own_levels::plugin)
        .add_observer(perform)
        .add_systems(OnEnter(Screen::LevelSelect), enter);
    app.add_systems(
        PreUpdate,
        menu::go_back_on_cancel.in_set(InputPhase::Screen).run_if(is_open()),
    );
    app.add_systems(Update, describe.in_set(UpdatePhase::Describe).run_if(is_open()));
}

#[derive(Resource)]
struct LevelList {
    chapter: u8,
    /// The level that has the focus at first.
    first: Option<usize>,
}

#[derive(Event, Clone, Copy)]
enum LevelListAction {
    Chapter(u8),
    OwnLevels,
    Play(usize),
}

fn enter(
    mut commands: Commands,
    campaign: Res<Campaign>,
    mut progress: ResMut<Progress>,
    mut window_title: WindowTitle,
) {
    let first_unwon = || campaign.levels.iter().position(|level| progress.stars(level) == 0);
    let first = campaign.current.or_else(first_unwon).unwrap_or_default();
    commands
        .insert_resource(LevelList { chapter: campaign.levels[first].chapter, first: Some(first) });
    window_title.set(msg!("campaign"));
}

fn perform(
    action: On<LevelListAction>,
    mut list: ResMut<LevelList>,
    mut own: ResMut<OwnLevels>,
    campaign: Res<Campaign>,
    mut navigator: ResMut<Navigator>,
) {
    match *action {
        LevelListAction::Chapter(chapter) => {
            *list = LevelList { chapter, first: None };
            own.is_shown = false;
        }
        LevelListAction::OwnLevels => own.is_shown = true,
        LevelListAction::Play(index) => {
            let play = Destination::Play(PlayRequest::campaign(&campaign, index));
            navigator.go_with_way_back(play, Destination::Screen(Screen::LevelSelect));
        }
    }
}

fn describe(
    mut commands: Commands,
    list: Res<LevelList>,
    own: Res<OwnLevels>,
    campaign: Res<Campaign>,
    mut progress: ResMut<Progress>,
) {
    let tab = |title: String, is_chosen, action| {
        let tab =
            column(Gap::None).centred().grow().height(48.0).rounded(Gap::Apart).fill(Paint::Inset);
        tab.child(text(TextStyle::Strong, title))
            .highlighted(is_chosen)
            .on_press(action)
            .focusable()
    };
    let chapters = campaign.chapters().map(|levels| {
        let chapter = levels[0].chapter;
        let earned = progress.earned(levels);
        let stars = row(Gap::Hair).see_through().children([
            widget::stars(u8::from(earned > 0), 1, 12.0),
            text(TextStyle::Small, earned),
        ]);
        let is_chosen = chapter == list.chapter && !own.is_shown;
        let tab = tab(chapter.to_string(), is_chosen, LevelListAction::Chapter(chapter));
        tab.tip(msg!("chapter", number = chapter)).child(stars)
    });
    let own_tab = tab(msg!("own-levels").to_string(), own.is_shown, LevelListAction::OwnLevels)
        .style(|node| node.min_width = px(96));
    let own_tab = if own.is_shown { own_tab.focused_first() } else { own_tab };
    let tabs = row(Gap::Tight).no_shrink().children(chapters).child(own_tab);

    let (title, controls, cards) = if own.is_shown {
        (msg!("own-levels"), own.controls(), own.cards())
    } else {
        let levels =
            campaign.levels.iter().enumerate().filter(|(_, entry)| entry.chapter == list.chapter);
        let cards = levels.map(|(index, entry)| {
            let card = card(
                &entry.level,
                entry.scenery(),
                Some(index + 1),
                widget::stars(progress.stars(entry), 3, 20.0),
            );
            let card = card.on_press(LevelListAction::Play(index));
            if Some(index) == list.first { card.focused_first() } else { card.focusable() }
        });
        let cards = cards.collect();
        let total = [
            icon(Icon::Star).text_colour(Paint::Star),
            text(TextStyle::Figure, progress.total(&campaign.levels)),
        ];
        let name = msg!("chapter", number = list.chapter).to_string();
        let title = msg!("chapter-title", number = list.chapter, name = name);
        (title, row(Gap::Tight).pad(Gap::Near, Gap::None).children(total), cards)
    };
    let grid =
        row(Gap::None).align(AlignItems::Start).height(2.0 * CARD.y + GAP).children(cards).style(
            |node| {
                node.flex_wrap = FlexWrap::Wrap;
                node.row_gap = px(GAP);
                node.column_gap = px(GAP);
            },
        );
    let grid = own
        .empty_notice()
        .filter(|_| own.is_shown)
        .map_or(grid, |empty| row(Gap::None).height(2.0 * CARD.y + GAP).child(empty));
    let content = column(Gap::Apart)
        .width(COLUMNS as f32 * (CARD.x + GAP) - GAP + 1.0)
        .children([tabs, grid]);
    let page = widget::page(menu::top_bar(title).child(controls));
    commands.show(UiLayer::Screen, page.child(row(Gap::None).grow().centred().child(content)));
}
