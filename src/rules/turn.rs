//! Turns at given seconds.

use super::Side;

/// What a snake can do before a move. Straight on comes first, so that it wins a tie.
pub(crate) const TURN_CHOICES: [Option<Side>; 3] = [None, Some(Side::Left), Some(Side::Right)];

/// A count of moves. Second 0 is the start.
pub(crate) type Second = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The turn comes between this second and the next.
    pub after: Second,
    pub side: Side,
}

/// Merges two ascending lists. A player's turn that finds its second taken waits for the next free
/// one.
pub(super) fn merge(scheduled: &[Turn], route: &[Turn]) -> Vec<Turn> {
    let mut merged: Vec<Turn> = Vec::with_capacity(scheduled.len() + route.len());
    let mut scheduled = scheduled.iter().copied().peekable();
    for mut turn in route.iter().copied() {
        if let Some(previous) = merged.last() {
            turn.after = turn.after.max(previous.after.saturating_add(1));
        }
        while let Some(first) = scheduled.next_if(|first| first.after <= turn.after) {
            turn.after = turn.after.max(first.after.saturating_add(1));
            merged.push(first);
        }
        merged.push(turn);
    }
    merged.extend(scheduled);
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::turns;

    #[test]
    fn a_route_turn_waits_for_a_free_second() {
        let merged = merge(&turns("2R 3R 9R"), &turns("0L 2L 4L 7L"));
        assert_eq!(merged, turns("0L 2R 3R 4L 5L 7L 9R"));
    }
}
