//! The cells that no snake can get to.

use std::collections::VecDeque;

use crate::rules::{Cell, Grid, Level, Link, Side};

/// The first cell in which an apple can respawn, never to be eaten.
pub(crate) fn sealed_respawn_cell(level: &Level) -> Option<Cell> {
    level.respawn?;
    let board = &level.board;
    // With room to turn and nothing in the way, a large board need not be walked.
    if board.is_all_floor() && board.size().rows().min(board.size().columns()) > 1 {
        return None;
    }
    let entered = headings_entered(level);
    // An apple that starts in a sealed cell stays, so none respawns there.
    let apples = level.distinct_apples();
    board.size().cells().find(|&cell| {
        board.tile(cell).is_floor()
            && entered[cell] == [false; 4]
            && apples.binary_search(&cell).is_err()
    })
}

/// The headings with which a head can enter each cell, if it has no body and any number of turns.
fn headings_entered(level: &Level) -> Grid<[bool; 4]> {
    let board = &level.board;
    let mut entered = Grid::filled(board.size(), [false; 4]);
    let mut queue: VecDeque<_> = level.seats().map(|seat| level.start_of(seat).head()).collect();
    while let Some(Link { cell, heading }) = queue.pop_front() {
        for heading in [heading, heading.turned(Side::Left), heading.turned(Side::Right)] {
            let next = board.next(cell, heading);
            if board.tile(next).is_passable() && !entered[next][heading as usize] {
                entered[next][heading as usize] = true;
                queue.push_back(Link { cell: next, heading });
            }
        }
    }
    entered
}
