//! A level as judge text.

use std::fmt::Write;

use crate::{
    i18n::{Message, msg},
    rules::{Edges, Level, Side, Start, Turn},
};

/// Fails, naming each, on what changes the run and has no place in the judge's format.
pub(crate) fn write(level: &Level) -> Result<String, Message> {
    let (board, size) = (&level.board, level.board.size());
    let obstacles = [
        (size.rows() != size.columns(), msg!("feature-oblong")),
        (board.has_walls(), msg!("feature-walls")),
        (!board.portals().is_empty(), msg!("feature-portals")),
        (board.edges() == Edges::Wrap, msg!("feature-wrap")),
        (level.start != Start::default(), msg!("feature-start")),
        (level.respawn.is_some(), msg!("feature-respawn")),
        (level.goal.is_some(), msg!("feature-goal")),
    ];
    let features: Vec<_> =
        obstacles.into_iter().filter_map(|(is_used, name)| is_used.then_some(name)).collect();
    if !features.is_empty() {
        return Err(msg!("judge-format-cannot-hold", features = features));
    }

    let turns = level.all_turns();
    let mut text = format!("{}\n{}\n", size.rows(), level.apples.len());
    for apple in &level.apples {
        _ = writeln!(text, "{} {}", apple.row, apple.column);
    }
    _ = writeln!(text, "{}", turns.len());
    text.extend(turns.into_iter().map(|turn| turn_line(turn) + "\n"));
    Ok(text)
}

pub(crate) fn turn_line(turn: Turn) -> String {
    format!("{} {}", turn.after, if turn.side == Side::Left { 'L' } else { 'D' })
}
