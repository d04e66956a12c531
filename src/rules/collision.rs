//! Who crashes when several snakes move at once. Every engine asks it.

use smallvec::SmallVec;

use super::{Board, Cell, CrashCause, Link, MAX_SNAKES, Seat, SnakePart};

/// One snake's part in a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SnakeMove {
    pub seat: Seat,
    /// The cell that the head enters, or tries to.
    pub head: Link,
    /// Before the move.
    pub length: u32,
    pub crash: Option<CrashCause>,
    pub ate: bool,
}

/// Of the snakes that were on the board, in the order of their seats.
pub(crate) type SnakeMoves = SmallVec<[SnakeMove; MAX_SNAKES]>;

impl SnakeMove {
    #[inline]
    pub fn new(seat: Seat, head: Link, length: u32) -> Self {
        Self { seat, head, length, crash: None, ate: false }
    }
}

/// Fills in each move's `crash`. `snake_at` answers for the bodies as they stood before the move.
#[inline]
pub(crate) fn find_crashes(
    board: &Board,
    moves: &mut [SnakeMove],
    snake_at: impl Fn(Cell) -> Option<(Seat, SnakePart)>,
) {
    for index in 0..moves.len() {
        let own = moves[index];
        let part_at = |cell| {
            let (owner, part) = snake_at(cell)?;
            Some(if owner == own.seat { part } else { SnakePart::Rival(owner) })
        };
        moves[index].crash =
            board.crash_at(own.head.cell, part_at).or_else(|| head_on_crash(own, moves));
    }
}

/// Of heads that enter the same free cell, only a snake longer than all the others survives.
#[inline]
fn head_on_crash(own: SnakeMove, moves: &[SnakeMove]) -> Option<CrashCause> {
    let others = moves.iter().filter(|it| it.head.cell == own.head.cell && it.seat != own.seat);
    let longest = others.rev().max_by_key(|other| other.length)?;
    (longest.length >= own.length).then_some(CrashCause::HeadOn(longest.seat))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Edges, Heading, Size};

    /// Every head enters the middle cell.
    fn crashes(lengths: &[u32], occupant: Option<(Seat, SnakePart)>) -> Vec<Option<CrashCause>> {
        let head = Link { cell: Cell::new(2, 2), heading: Heading::Up };
        let mut moves: SnakeMoves = (lengths.iter().enumerate())
            .map(|(index, &length)| SnakeMove::new(Seat::new(index), head, length))
            .collect();
        let board = Board::open(Size::new(3, 3).unwrap(), Edges::Solid);
        find_crashes(&board, &mut moves, |_| occupant);
        moves.iter().map(|it| it.crash).collect()
    }

    #[test]
    fn only_the_one_longest_snake_survives_a_meeting() {
        let against = |index| Some(CrashCause::HeadOn(Seat::new(index)));
        assert_eq!(crashes(&[2, 4, 3], None), [against(1), None, against(1)]);
        assert_eq!(crashes(&[2, 4, 4], None), [against(1), against(2), against(1)]);
    }

    #[test]
    fn length_is_no_help_against_a_body() {
        let expected = [Some(CrashCause::Tail), Some(CrashCause::Rival(Seat::FIRST))];
        assert_eq!(crashes(&[2, 9], Some((Seat::FIRST, SnakePart::Tail))), expected);
    }
}
