//! Share codes: a level or a pack as one line. docs/share-codes.md is the specification.

mod contents;
mod envelope;
mod refusal;
mod route;
mod solution;

pub(super) use contents::{Contents, read};
use solution::remove_solution;
pub(crate) use solution::{has_stale_route, holds_solution, without_stale_route};

pub(crate) use super::document::{PackIdentity, PackLabel};
use crate::{i18n::Message, rules::Level};

/// The most that a message may hold in the common chat programs. A longer code is sent as a file.
pub(crate) const CHAT_MESSAGE_CHARACTERS: usize = 2_000;

/// Whether a text has a code in it, even a damaged one.
pub(crate) fn is_in(text: &str) -> bool {
    envelope::open(text).is_some()
}

/// A level's code, without a route that wins. Any other route is a recording, and stays.
pub(crate) fn of_level(level: &Level) -> Result<String, Message> {
    of_level_with_solution(remove_solution(level).as_ref().unwrap_or(level))
}

pub(crate) fn of_level_with_solution(level: &Level) -> Result<String, Message> {
    Ok(contents::write_level(level, None)?)
}

/// The code of a game as it was played. `player` is the sender's name, if the game is theirs.
pub(crate) fn of_game(game: &Level, player: Option<&str>) -> Result<String, Message> {
    Ok(contents::write_level(game, player)?)
}

/// A pack's code, without the routes that win.
pub(crate) fn of_pack(label: PackLabel, levels: &[Level]) -> Result<String, Message> {
    let unsolved = |level: &Level| remove_solution(level).unwrap_or_else(|| level.clone());
    of_pack_with_solutions(label, &levels.iter().map(unsolved).collect::<Vec<_>>())
}

pub(crate) fn of_pack_with_solutions(
    label: PackLabel,
    levels: &[Level],
) -> Result<String, Message> {
    Ok(contents::write_pack(label, levels)?)
}

#[cfg(test)]
mod tests;
