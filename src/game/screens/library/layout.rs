//! What My levels shows, and where.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    actions::{CardOf, EntryAction, LibraryAction, menu_shortcut, shortcuts},
    badge,
    page::{Card, CardContent, PackCount},
    state::{Library, LibraryDialog, LibraryPrompt},
};
use crate::{
    formats::{Report, share_code::PackLabel},
    game::{
        input::Shortcut,
        session::{opening::Open, progress::BestGames, sharing::SharePack, verdicts::Verdicts},
        ui::{
            Element, Gap, Icon, Paint, Show, TextStyle, UiLayer, Viewport, button, column, icon,
            icon_button, row, spacer, text, widget,
        },
        view::{
            Thumbnail,
            level_card::{self, CardGrid},
        },
    },
    i18n::{msg, printable, shortened},
    rules::Level,
    store::pack::Pack,
};

pub(super) fn describe(
    mut commands: Commands,
    library: Res<Library>,
    mut best_games: ResMut<BestGames>,
    mut verdicts: ResMut<Verdicts>,
    viewport: Res<Viewport>,
) {
    let grid = CardGrid::new(*viewport, 3);
    let [back, previous, next, find, new_level, undo] = shortcuts();
    let with_key =
        |symbol, key: Shortcut<LibraryAction>| icon_button(symbol, key.tip(), key.action);
    let new_pack = LibraryAction::OpenDialog(LibraryDialog::Prompt(LibraryPrompt::NewPack));
    let bar = row(Gap::Near).children([
        with_key(Icon::Back, back),
        widget::page_title(&title(&library)),
        with_key(Icon::Search, find).focusable(),
    ]);
    let make = button(&new_level.label, new_level.action).primary();
    let making = [
        #[cfg(not(browser))]
        icon_button(Icon::Folder, msg!("own-open-folder"), LibraryAction::ShowFolder).focusable(),
        button(msg!("title-paste"), Open::Paste).focusable(),
        button(msg!("own-new-pack"), new_pack).focusable(),
    ];
    let make = if library.cards.is_empty() { make.focused_first() } else { make.focusable() };
    let open_pack = library.opened.last().filter(|_| !library.cards.is_empty());
    let share =
        open_pack.map(|pack| button(msg!("own-share-pack"), SharePack(pack.clone())).focusable());
    let making = making.into_iter().chain(share).chain([make]);
    let (bar, below_bar) = match (library.shows_trash, viewport.is_compact()) {
        (true, _) => (bar, None),
        (false, true) => {
            (bar, Some(row(Gap::Tight).flowing().children(making.map(Element::stretch))))
        }
        (false, false) => (bar.children(making), None),
    };

    let filter = (!library.filter.is_empty()).then(|| {
        let words = msg!("own-found", words = shortened(&library.filter, 20));
        button(words, LibraryAction::ClearFilter)
            .highlighted(true)
            .child(icon(Icon::Cross).size(16.0, 16.0))
    });
    let deleted = library.deleted.last().map(|(name, _)| {
        let words = text(TextStyle::Body, msg!("own-deleted", name = shortened(name, 20)));
        row(Gap::Near)
            .children([words, button(&undo.label, undo.action.clone()).tip(undo.tip()).focusable()])
    });
    let pager = (library.pages() > 1).then(|| {
        let number = text(TextStyle::Strong, format!("{} / {}", library.page + 1, library.pages()));
        row(Gap::Tight).children([
            with_key(Icon::StepBack, previous).focusable(),
            number,
            with_key(Icon::StepOn, next).focusable(),
        ])
    });
    let status = row(Gap::Near).flowing().least_height(36.0);
    let status = match &library.listing {
        Some(listing) if !library.shows_trash => {
            let trash = (listing.entries_in_trash > 0).then(|| {
                let label = msg!("own-trash-count", count = listing.entries_in_trash);
                button(label, LibraryAction::ShowTrash).focusable()
            });
            status
                .child(filter.unwrap_or_else(|| totals(&listing.count)))
                .child(spacer())
                .child(deleted)
                .child(trash)
        }
        _ => status
            .child(
                filter
                    .unwrap_or_else(|| widget::section_title(msg!("own-trash-advice")).wrapping()),
            )
            .child(spacer()),
    };
    let status = status.child(pager);

    let first =
        library.focused.as_deref().and_then(|path| library.card(path)).or(library.cards.first());
    let cards = grid.lay_out(library.cards.iter().map(|entry| {
        let verdict = (!library.shows_trash).then(|| badge::line(entry, &mut verdicts));
        let card = card(entry, grid, verdict, library.shows_trash, &mut best_games);
        if first.is_some_and(|first| first.path == entry.path) {
            card.focused_first()
        } else {
            card.focusable()
        }
    }));
    let cards = if library.cards.is_empty() { empty_notice(&library) } else { cards };
    let cards = if viewport.is_compact() { cards } else { cards.least_height(grid.page_height()) };
    let content = column(Gap::Near).width(grid.width()).child(below_bar).children([status, cards]);
    commands.show(UiLayer::Screen, widget::menu_page(bar, content));
}

fn title(library: &Library) -> String {
    match library.pack() {
        _ if library.shows_trash => msg!("own-trash").to_string(),
        Ok(Pack { label: PackLabel { title, author, .. }, .. }) if !library.opened.is_empty() => {
            match author {
                Some(author) => {
                    msg!("own-pack-by", title = title.as_str(), author = author.as_str())
                        .to_string()
                }
                None => title.clone(),
            }
        }
        _ => msg!("own-levels").to_string(),
    }
}

fn totals(count: &PackCount) -> Element {
    let line = row(Gap::Near).see_through().least_height(20.0);
    let Some(totals) = count.totals.as_ref().filter(|totals| totals.levels > 0) else {
        return line;
    };
    let stars = (totals.stars > 0).then(|| {
        row(Gap::Hair).see_through().children([
            widget::stars(1, 1, 16.0).see_through(),
            text(TextStyle::Strong, totals.stars),
        ])
    });
    line.child(widget::section_title(msg!("own-won", won = totals.won, levels = totals.levels)))
        .child(stars)
}

fn card(
    card: &Card,
    grid: CardGrid,
    verdict: Option<Element>,
    is_deleted: bool,
    best_games: &mut BestGames,
) -> Element {
    let (picture, footer) = match &card.content {
        CardContent::Level(level, key, _) => (
            grid.picture(level, default()),
            level_card::facts(level, best_games.best(key).map(|record| record.rating)),
        ),
        CardContent::Broken(report) => {
            (error(report, grid.picture), row(Gap::None).see_through().height(20.0))
        }
        CardContent::Pack(_, count) => {
            let first = count.totals.as_ref().and_then(|totals| totals.first_level.as_ref());
            (pack_picture(first, grid.picture), totals(count))
        }
    };
    if is_deleted {
        let restore = LibraryAction::On(card.path.clone(), EntryAction::Restore);
        let button = icon_button(Icon::Undo, msg!("edit-restore"), restore.clone());
        return grid.card(picture, &card.title(), grid.footer(footer, button)).on_press(restore);
    }
    let menu = menu_shortcut(&card.path);
    let menu = icon_button(Icon::More, menu.tip(), menu.action);
    let below = column(Gap::None).see_through().child(verdict).child(grid.footer(footer, menu));
    grid.card(picture, &card.title(), below)
        .on_press(LibraryAction::On(card.path.clone(), EntryAction::Open))
        .tag(CardOf(card.path.clone()))
}

/// A folder, with its first level in it.
fn pack_picture(first: Option<&Arc<Level>>, size: Vec2) -> Element {
    let level = first.map(|level| {
        Element::from(Thumbnail {
            level: level.clone(),
            scenery: default(),
            skin: None,
            size: size * 0.66,
        })
    });
    let frame = row(Gap::Near).see_through().size(size.x, size.y).centred().rounded(Gap::Near);
    frame
        .fill(Paint::AccentWash)
        .text_colour(Paint::Accent)
        .child(icon(Icon::Folder).size(28.0, 28.0))
        .child(level)
}

fn error(report: &Report, size: Vec2) -> Element {
    let most_letters = (size.x * size.y / 320.0) as usize;
    let line = report
        .location
        .as_ref()
        .map(|place| text(TextStyle::Small, msg!("own-line", line = place.line)));
    let heading = row(Gap::Tight).see_through().text_colour(Paint::Danger);
    let words = shortened(&widget::sentence(&report.message), most_letters);
    widget::inset(column(Gap::Tight))
        .see_through()
        .height(size.y)
        .clipped()
        .fill(Paint::DangerWash)
        .children([
            heading.child(icon(Icon::Cross).size(16.0, 16.0)).child(line),
            text(TextStyle::Body, words).wrapping(),
        ])
}

fn empty_notice(library: &Library) -> Element {
    let notice = column(Gap::Near).centred().pad(Gap::None, Gap::Wide);
    if library.finding.is_some() {
        return notice;
    }
    if !library.filter.is_empty() {
        return notice.child(text(TextStyle::Heading, msg!("own-none-found")));
    }
    let notice = notice.child(text(TextStyle::Heading, msg!("own-empty")));
    let hint = |words| text(TextStyle::Body, words).text_colour(Paint::Muted).centred_lines();
    if cfg!(browser) {
        return notice.child(hint(msg!("own-empty-browser-hint")));
    }
    let folder = library.pack().map_or(String::new(), |pack| pack.folder.display().to_string());
    notice.children([
        hint(msg!("own-empty-hint")),
        text(TextStyle::Body, printable(&folder)).wrapping(),
    ])
}
