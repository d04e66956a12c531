//! Choosing a level of the campaign. None is ever locked.

use bevy::{input_focus::InputFocus, prelude::*};

use crate::{
    game::{
        input::{Chord, Presses, Shortcut},
        modes,
        phase::{InputPhase, UpdatePhase},
        platform::WindowTitle,
        session::{
            Destination, Navigator, Screen, menu,
            progress::{BestGames, Campaign},
            sharing::Share,
        },
        ui::{
            Gap, Icon, Paint, Show, TextStyle, UiLayer, Viewport, column, icon, icon_button, row,
            text, widget,
        },
        view::level_card::{self, CardGrid},
        words::level_name,
    },
    i18n::msg,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::LevelSelect);
    app.add_observer(perform).add_systems(OnEnter(Screen::LevelSelect), enter);
    app.add_systems(
        PreUpdate,
        (press_keys, menu::go_back_on_cancel).in_set(InputPhase::Screen).run_if(is_open()),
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
    Play(usize),
    /// Shares a level with the player's own best game, and never with the author's.
    Share(usize),
}

fn enter(
    mut commands: Commands,
    campaign: Res<Campaign>,
    mut best_games: ResMut<BestGames>,
    mut window_title: WindowTitle,
) {
    let first_unwon = || campaign.levels.iter().position(|level| best_games.stars(level) == 0);
    let first = campaign.current.or_else(first_unwon).unwrap_or_default();
    commands
        .insert_resource(LevelList { chapter: campaign.levels[first].chapter, first: Some(first) });
    window_title.set(msg!("campaign"));
}

/// Tells the keys which level has the focus.
#[derive(Component, PartialEq)]
struct CampaignCard(usize);

fn share_shortcut(index: usize) -> Shortcut<LevelListAction> {
    Shortcut::new(
        [Chord::Command('c'), Chord::Pad(GamepadButton::West)],
        LevelListAction::Share(index),
        msg!("share"),
    )
}

fn press_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    focus: Res<InputFocus>,
    cards: Query<&CampaignCard>,
) {
    if let Some(card) = focus.get().and_then(|entity| cards.get(entity).ok()) {
        presses.take_shortcuts(&[share_shortcut(card.0)], &mut commands);
    }
}

fn perform(
    action: On<LevelListAction>,
    mut list: ResMut<LevelList>,
    mut commands: Commands,
    mut best_games: ResMut<BestGames>,
    campaign: Res<Campaign>,
    mut navigator: ResMut<Navigator>,
) {
    match *action {
        LevelListAction::Chapter(chapter) => *list = LevelList { chapter, first: None },
        LevelListAction::Share(index) => {
            let entry = &campaign.levels[index];
            let own_game = best_games.best(&entry.key).map(|record| record.recording.clone());
            commands.trigger(Share {
                level: entry.level.for_player().into(),
                own_game,
                needs_review: false,
            });
        }
        LevelListAction::Play(index) => {
            let play = Destination::Play(modes::campaign::request(&campaign, index));
            navigator.go_with_way_back(play, Destination::Screen(Screen::LevelSelect));
        }
    }
}

fn describe(
    mut commands: Commands,
    list: Res<LevelList>,
    campaign: Res<Campaign>,
    mut best_games: ResMut<BestGames>,
    viewport: Res<Viewport>,
) {
    let grid = CardGrid::new(*viewport, 3);
    // Ten tabs that fingers can press take two rows on an upright phone.
    let tabs_in_row = if grid.width() < 500.0 { 5.0 } else { 10.0 };
    let tab_width = ((grid.width() + 4.0) / tabs_in_row - 4.0).floor();
    let tab = |title: String, is_chosen, action| {
        let tab = column(Gap::None)
            .centred()
            .size(tab_width, 46.0)
            .rounded(Gap::Apart)
            .fill(Paint::Inset);
        tab.child(text(TextStyle::Strong, title))
            .highlighted(is_chosen)
            .on_press(action)
            .focusable()
    };
    let chapters = campaign.chapters().map(|levels| {
        let chapter = levels[0].chapter;
        let earned = best_games.earned(levels);
        let stars = row(Gap::Hair).see_through().children([
            widget::stars(u8::from(earned > 0), 1, 12.0),
            text(TextStyle::Small, earned),
        ]);
        let is_chosen = chapter == list.chapter;
        let tab = tab(chapter.to_string(), is_chosen, LevelListAction::Chapter(chapter));
        tab.tip(msg!("chapter", number = chapter)).child(stars)
    });
    let tabs = row(Gap::Tight).flowing().children(chapters);

    let levels =
        campaign.levels.iter().enumerate().filter(|(_, entry)| entry.chapter == list.chapter);
    let cards = grid.lay_out(levels.map(|(index, entry)| {
        let best = best_games.best(&entry.key).map(|record| record.rating);
        let share =
            icon_button(Icon::Share, share_shortcut(index).tip(), LevelListAction::Share(index));
        let card = grid.card(
            grid.picture(&entry.level, entry.scenery()),
            &format!("{}  {}", index + 1, level_name(&entry.level)),
            grid.footer(level_card::facts(&entry.level, best), share.text_colour(Paint::Muted)),
        );
        let card = card.on_press(LevelListAction::Play(index)).tag(CampaignCard(index));
        if Some(index) == list.first { card.focused_first() } else { card.focusable() }
    }));
    let total = row(Gap::Tight).no_shrink().children([
        icon(Icon::Star).text_colour(Paint::Star),
        text(TextStyle::Figure, best_games.total(&campaign.levels)),
    ]);
    let name = msg!("chapter", number = list.chapter).to_string();
    let title = msg!("chapter-title", number = list.chapter, name = name);
    let content = column(Gap::Apart).width(grid.width()).children([tabs, cards]);
    commands.show(UiLayer::Screen, widget::menu_page(menu::top_bar(title).child(total), content));
}
