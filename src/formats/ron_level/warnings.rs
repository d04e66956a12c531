//! What is allowed in a level, but is surely not what its author meant.

use std::collections::HashMap;

use super::{map, outline::Outline, tokens::RonLexer};
use crate::{
    formats::{Problem, Span, fault},
    i18n::msg,
    rules::{Cell, Goal, Level, Lock, Seat, Tile},
};

/// A warning at the first door of each letter that has no key.
pub(super) fn doors_without_keys(level: &Level, outline: &Outline) -> Vec<Problem> {
    let warning = |lock: Lock| {
        let (door, key) = (Tile::Door(lock), Tile::Key(lock));
        let (Some(cell), None) = (first_cell_of(door, level), first_cell_of(key, level)) else {
            return None;
        };
        let [door, key] = [door, key].map(|tile| map::symbol_of(tile).to_string());
        let message = msg!("door-without-key", door = door, key = key);
        Some(Problem::at(map::cell_span(outline, cell), message))
    };
    Lock::ALL.into_iter().filter_map(warning).collect()
}

/// A warning at the first exit of a level whose goal never opens it.
pub(super) fn exit_without_goal(level: &Level, outline: &Outline) -> Option<Problem> {
    if level.goal == Some(Goal::Exit) {
        return None;
    }
    let cell = first_cell_of(Tile::Exit, level)?;
    Some(Problem::at(map::cell_span(outline, cell), msg!("exit-without-goal")))
}

/// A warning at a snake's first turn in `route` whose second a scheduled turn takes.
pub(super) fn waiting_turn(level: &Level, seat: Seat, outline: &Outline) -> Option<Problem> {
    let route = level.route_of(seat);
    let index = route.iter().position(|turn| level.scheduled_turn(seat, turn.after).is_some())?;
    let message = msg!("route-turn-waits", second = route[index].after);
    Some(fault::naming_rival(seat, Problem::at(outline.item_span("route", index), message)))
}

/// A warning at each translation that a later one of its language replaces.
pub(super) fn repeated_languages(outline: &Outline) -> Vec<Problem> {
    let text = outline.text;
    let code = |item: Span| RonLexer::starting_at(text, item.start).next();
    let mut earlier = HashMap::new();
    let codes = outline.items("translations").filter_map(code);
    let replaced = codes.filter_map(|code| earlier.insert(&text[code.span.clone()], code.span));
    replaced.map(|code| Problem::at(code, msg!("language-repeated"))).collect()
}

fn first_cell_of(element: Tile, level: &Level) -> Option<Cell> {
    if !level.board.has_elements() {
        return None;
    }
    level.board.tiles().find(|&(_, tile)| tile == element).map(|(cell, _)| cell)
}
