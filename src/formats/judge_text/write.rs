//! A level as judge text.

use crate::{
    i18n::{Message, msg},
    rules::{Board, Edges, Level, Side, Start, Tile, Turn},
};

/// Fails, naming each, on what changes the run and has no place in the judge's format.
pub(crate) fn write(level: &Level) -> Result<String, Message> {
    let features = unsupported_features(level);
    if !features.is_empty() {
        return Err(msg!("judge-format-cannot-hold", features = features));
    }

    let turns = level.all_turns();
    let mut text = format!("{}\n{}\n", level.board.size().rows(), level.apples.len());
    for apple in &level.apples {
        text += &format!("{} {}\n", apple.row, apple.column);
    }
    text += &format!("{}\n", turns.len());
    text.extend(turns.into_iter().map(|turn| turn_line(turn) + "\n"));
    Ok(text)
}

fn unsupported_features(level: &Level) -> Vec<Message> {
    let board = &level.board;
    let mut features = Vec::new();
    if board.size().rows() != board.size().columns() {
        features.push(msg!("feature-oblong"));
    }
    features.extend(unsupported_tiles(board));
    if board.edges() == Edges::Wrap {
        features.push(msg!("feature-wrap"));
    }
    if level.start != Start::default() {
        features.push(msg!("feature-start"));
    }
    if !level.rivals.is_empty() {
        features.push(msg!("feature-rivals"));
    }
    if level.respawn.is_some() {
        features.push(msg!("feature-respawn"));
    }
    if level.goal.is_some() {
        features.push(msg!("feature-goal"));
    }
    if level.ends.is_some() {
        features.push(msg!("feature-ends"));
    }
    features
}

/// Each kind once, and in the same order on any board.
fn unsupported_tiles(board: &Board) -> Vec<Message> {
    if board.is_all_floor() {
        return Vec::new();
    }
    let mut walls = None;
    let mut portals = None;
    for cell in board.size().cells() {
        match board.tile(cell) {
            Tile::Floor => {}
            Tile::Wall => walls = Some(msg!("feature-walls")),
            Tile::Portal(_) => portals = Some(msg!("feature-portals")),
        }
    }
    [walls, portals].into_iter().flatten().collect()
}

pub(crate) fn turn_line(turn: Turn) -> String {
    format!("{} {}", turn.after, if turn.side == Side::Left { 'L' } else { 'D' })
}
