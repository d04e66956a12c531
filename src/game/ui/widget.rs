//! The pieces that screens are put together from.

use bevy::prelude::*;

use super::{
    Element, Gap, Icon, Paint, SnakePattern, TextStyle, column, icon, icon_button, row, scrolling,
    spacer, text,
};
use crate::{
    game::input::{Action, Shortcut},
    i18n::{Message, msg, printable},
    rules::{Seat, Second, Side, SnakeTrack, Tile, Timeline},
};

/// A whole screen: a bar along the top, and whatever is added below it.
pub(crate) fn page(bar: Element) -> Element {
    column(Gap::Near).pad(Gap::Apart, Gap::Near).child(bar.least_height(36.0))
}

/// A page whose content stands in the middle, and scrolls where it is too tall.
pub(crate) fn menu_page(bar: Element, content: Element) -> Element {
    page(bar).child(scrolling(content.style(|node| node.margin = Val::Auto.all())))
}

/// A level's name, on two lines at most.
pub(crate) fn page_title(name: &str) -> Element {
    let words = text(TextStyle::Heading, crate::i18n::shortened(&printable(name), 80));
    column(Gap::None)
        .grow()
        .clipped()
        .style(|node| node.max_height = px(42))
        .child(words.wrapping())
}

pub(crate) fn panel(content: Element) -> Element {
    content.fill(Paint::Panel).outlined(Paint::Line).rounded(Gap::Apart).pad(Gap::Apart, Gap::Apart)
}

/// The tall one beside a board.
pub(crate) fn side_panel(content: Element) -> Element {
    panel(content).fill(Paint::Clear).outlined(Paint::Clear).tag(super::panel::PanelBackground)
}

/// A panel that floats.
pub(crate) fn card(content: Element) -> Element {
    panel(content).rounded(Gap::Wide).pad(Gap::Wide, Gap::Wide)
}

pub(crate) fn inset(content: Element) -> Element {
    content.fill(Paint::Inset).rounded(Gap::Near).pad(Gap::Apart, Gap::Near)
}

/// A light-on-dark bubble that the pointer passes through.
pub(crate) fn bubble(content: Element) -> Element {
    row(Gap::Near)
        .see_through()
        .fill(Paint::Inverse)
        .text_colour(Paint::OnInverse)
        .rounded(Gap::Near)
        .pad(Gap::Near, Gap::Tight)
        .child(content)
}

/// Dims and blocks everything behind a card.
pub(crate) fn modal(card: Element) -> Element {
    let card = card.style(|node| node.max_height = percent(100));
    column(Gap::None).centred().pad(Gap::None, Gap::Near).fill(Paint::Backdrop).child(card)
}

/// Floats just below a screen's bar, and blocks nothing else.
pub(crate) fn at_the_top(content: Element) -> Element {
    column(Gap::None)
        .see_through()
        .align(AlignItems::Center)
        .style(|node| node.padding.top = px(56))
        .child(content)
}

pub(crate) fn dialog(
    title: impl ToString,
    width: f32,
    close: impl Action,
    content: Element,
) -> Element {
    let bar = row(Gap::Near).no_shrink().children([
        column(Gap::None).grow().child(text(TextStyle::Heading, title).wrapping()),
        icon_button(Icon::Cross, msg!("close"), close),
    ]);
    modal(card(column(Gap::Apart).children([bar, scrolling(content)])).width_up_to(width))
}

/// A figure with its name above it.
pub(crate) fn statistic(name: impl ToString, value: impl ToString) -> Element {
    column(Gap::None).children([
        text(TextStyle::Small, name).text_colour(Paint::Muted),
        text(TextStyle::Figure, value),
    ])
}

pub(crate) fn section_title(title: impl ToString) -> Element {
    text(TextStyle::Small, title).text_colour(Paint::Muted)
}

/// A sentence after an icon that says of what kind it is.
pub(crate) fn remark(symbol: Icon, colour: Paint, words: impl ToString) -> Element {
    let words = column(Gap::None).grow().child(text(TextStyle::Body, words).wrapping());
    row(Gap::Near)
        .no_shrink()
        .align(AlignItems::Start)
        .children([icon(symbol).size(18.0, 18.0).text_colour(colour), words])
}

pub(crate) fn key_cap(key: impl ToString) -> Element {
    let cap = row(Gap::None)
        .centred()
        .height(20.0)
        .pad(Gap::Tight, Gap::None)
        .rounded(Gap::Tight)
        .fill(Paint::Panel)
        .outlined(Paint::Line);
    cap.style(|node| node.min_width = px(20))
        .text_colour(Paint::Muted)
        .no_shrink()
        .only_with_keys()
        .child(text(TextStyle::Small, key))
}

/// A wide button for a menu, with the key that does the same.
pub(crate) fn menu_item(
    label: impl ToString,
    key: Option<impl ToString>,
    action: impl Action,
) -> Element {
    let label =
        column(Gap::None).see_through().grow().child(text(TextStyle::Strong, label).wrapping());
    let frame = row(Gap::Near).least_height(42.0).pad(Gap::Apart, Gap::Tight).rounded(Gap::Apart);
    frame.fill(Paint::Inset).child(label).child(key.map(key_cap)).on_press(action).focusable()
}

impl<A: Action> Shortcut<A> {
    pub fn menu_item(self) -> Element {
        menu_item(self.label, Some(self.chords[0]), self.action)
    }

    /// An undo or redo button, which is faint while there is nothing to take back or bring back.
    pub fn history_button(self, symbol: Icon, is_possible: bool) -> Element {
        let colour = if is_possible { Paint::Text } else { Paint::Faint };
        icon_button(symbol, self.tip(), self.action).size(28.0, 24.0).text_colour(colour)
    }
}

/// A row of stars. Earned ones are filled, so that the count does not rest on colour.
pub(crate) fn stars(earned: u8, of: u8, size: f32) -> Element {
    let star = |index| {
        if index < earned {
            icon(Icon::Star).text_colour(Paint::Star)
        } else {
            icon(Icon::StarOutline).text_colour(Paint::Faint)
        }
    };
    row(Gap::None).no_shrink().children((0..of).map(|index| star(index).size(size, size)))
}

/// A score, as an apple and a number.
pub(crate) fn apples(count: u32) -> Element {
    row(Gap::Tight)
        .see_through()
        .children([icon(Icon::Apple).size(16.0, 16.0), text(TextStyle::Strong, count)])
}

/// The icon of a board element. Floor, walls and portals have none.
pub(crate) fn element_icon(tile: Tile) -> Option<Icon> {
    Some(match tile {
        Tile::Floor | Tile::Wall | Tile::Portal(_) => return None,
        Tile::Key(_) => Icon::Key,
        Tile::Door(_) => Icon::Door,
        Tile::Arrow(way) => Icon::Arrow(way),
        Tile::Box => Icon::Crate,
        Tile::Pit => Icon::Pit,
        Tile::Exit => Icon::Exit,
    })
}

/// A snake's colour and pattern.
pub(crate) fn snake_badge(seat: Seat) -> Element {
    let pattern = icon(Icon::Pattern(SnakePattern::of(seat)));
    let badge = row(Gap::None).see_through().size(20.0, 20.0).rounded(Gap::Tight);
    badge.fill(Paint::Snake(seat)).text_colour(Paint::SnakePattern(seat)).child(pattern)
}

/// A snake's length, or a cross once it has crashed.
pub(crate) fn snake_length(seat: Seat, length: Option<u32>) -> Element {
    let state = match length {
        Some(length) => text(TextStyle::Strong, length),
        None => icon(Icon::Cross).size(16.0, 16.0).text_colour(Paint::Danger),
    };
    let state = row(Gap::None).style(|node| node.min_width = px(18)).child(state);
    row(Gap::Tight).no_shrink().children([snake_badge(seat), state])
}

/// The length of every snake after a second.
pub(crate) fn snake_lengths(timeline: &Timeline, second: Second) -> Element {
    let length = |(seat, track): (Seat, &SnakeTrack)| {
        let moment = track.moment(second);
        snake_length(seat, moment.ending.is_none().then_some(moment.length))
    };
    row(Gap::Near).flowing().children(timeline.snakes().map(length))
}

/// A name, and a button for each value. The chosen one has a tick as well as a colour.
pub(crate) fn options<A: Action>(
    name: impl ToString,
    values: impl IntoIterator<Item = (String, bool, A)>,
) -> Element {
    let option = |(label, is_chosen, action): (String, bool, A)| {
        let tick = is_chosen.then(|| icon(Icon::Check).size(14.0, 14.0));
        let frame = row(Gap::Hair)
            .centred()
            .grow()
            .height(34.0)
            .pad(Gap::Near, Gap::None)
            .rounded(Gap::Near)
            .fill(Paint::Inset);
        frame
            .child(tick)
            .child(text(TextStyle::Strong, label))
            .highlighted(is_chosen)
            .on_press(action)
            .focusable()
    };
    labelled(name, row(Gap::Tight).flowing().children(values.into_iter().map(option)))
}

/// A button that is on or off, and has a tick while it is on.
pub(crate) fn switch(label: impl ToString, is_on: bool, toggle: impl Action) -> Element {
    let tick = is_on.then(|| icon(Icon::Check).size(16.0, 16.0));
    super::button(label, toggle).child(tick).highlighted(is_on).focusable()
}

pub(crate) fn labelled(name: impl ToString, control: Element) -> Element {
    column(Gap::Tight).no_shrink().children([section_title(name).wrapping(), control])
}

pub(crate) fn divider() -> Element {
    row(Gap::None).height(1.0).fill(Paint::Line).style(|node| node.margin = px(4).vertical())
}

fn small_button(symbol: Icon, action: impl Action) -> Element {
    row(Gap::None)
        .centred()
        .size(26.0, 26.0)
        .rounded(Gap::Near)
        .child(icon(symbol).size(16.0, 16.0))
        .on_press(action)
}

/// A value between buttons that send `step(-1)` and `step(1)`.
pub(crate) fn stepper<A: Action>(
    symbols: [Icon; 2],
    step: impl Fn(i32) -> A,
    value: Element,
) -> Element {
    row(Gap::None).children([
        small_button(symbols[0], step(-1)),
        value.height(26.0).pad(Gap::None, Gap::None),
        small_button(symbols[1], step(1)),
    ])
}

pub(crate) fn side_name(side: Side) -> Message {
    if side == Side::Left { msg!("side-left") } else { msg!("side-right") }
}

/// A turn in a list: its move, its way, and a cross to remove it.
pub(crate) fn turn_line<A: Action>(
    label: Message,
    second: Element,
    way: impl ToString,
    flip: A,
    remove: A,
) -> Element {
    let side = super::button(way, flip).size(68.0, 26.0).pad(Gap::None, Gap::None);
    row(Gap::Hair).children([
        text(TextStyle::Small, label).text_colour(Paint::Muted),
        second,
        spacer(),
        side,
        small_button(Icon::Cross, remove),
    ])
}

pub(crate) fn progress_bar(done: f32) -> Element {
    let filled = row(Gap::None)
        .height(8.0)
        .rounded(Gap::Tight)
        .fill(Paint::Accent)
        .style(|node| node.width = percent(100.0 * done));
    row(Gap::None).rounded(Gap::Tight).fill(Paint::Inset).child(filled)
}

pub(crate) fn key_list<A>(shortcuts: &[Shortcut<A>]) -> Element {
    let longest = shortcuts
        .iter()
        .map(|shortcut| shortcut.chords[0].to_string().chars().count())
        .max()
        .unwrap_or_default();
    let key_width = (8.5 * longest as f32).max(64.0);
    let line = |shortcut: &Shortcut<A>| {
        row(Gap::Near).children([
            row(Gap::None).width(key_width).child(key_cap(shortcut.chords[0])),
            text(TextStyle::Body, &shortcut.label).wrapping(),
        ])
    };
    column(Gap::Tight).children(shortcuts.iter().map(line))
}

/// The terminal's messages start in lower case.
pub(crate) fn sentence(words: impl ToString) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Floats over any screen while a job runs.
pub(crate) fn progress_card(words: impl ToString, done: f32, cancel: Option<Element>) -> Element {
    let line = row(Gap::Near).children([text(TextStyle::Strong, words), spacer()]).child(cancel);
    let card = panel(column(Gap::Near)).width_up_to(320.0);
    at_the_top(card.children([line, progress_bar(done)]))
}
