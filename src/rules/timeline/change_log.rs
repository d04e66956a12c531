//! Every change of the board in a run, with snapshots so that any second is quick to rebuild.

use crate::rules::{Board, BoardChange, BoardChanges, Seat, Second, SnakeMove};

const FEWEST_BETWEEN_SNAPSHOTS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct ChangeLog {
    entries: Vec<(Second, Seat, BoardChange)>,
    /// Each with how many entries it holds.
    snapshots: Vec<(usize, BoardChanges)>,
}

impl ChangeLog {
    /// `changes` is the board after these moves.
    pub fn add(&mut self, second: Second, moves: &[SnakeMove], changes: &BoardChanges) {
        self.entries.extend(moves.iter().filter_map(|it| Some((second, it.seat, it.change?))));
        let since_snapshot = self.entries.len() - self.snapshots.last().map_or(0, |it| it.0);
        // So the snapshots never take much more memory than the entries do.
        if since_snapshot >= FEWEST_BETWEEN_SNAPSHOTS.max(changes.size()) {
            self.snapshots.push((self.entries.len(), changes.clone()));
        }
    }

    pub fn after(&self, board: &Board, second: Second) -> BoardChanges {
        let count = self.count_up_to(second);
        let earlier = &self.snapshots[..self.snapshots.partition_point(|it| it.0 <= count)];
        let (first, mut changes) = earlier.last().cloned().unwrap_or_default();
        for &(_, _, change) in &self.entries[first..count] {
            changes.apply(board, change);
        }
        changes
    }

    pub fn of(&self, seat: Seat, second: Second) -> Option<BoardChange> {
        let newest_first = self.entries[..self.count_up_to(second)].iter().rev();
        let mut in_second = newest_first.take_while(|entry| entry.0 == second);
        in_second.find(|entry| entry.1 == seat).map(|entry| entry.2)
    }

    /// That of the last change up to a second, and of the first after it.
    pub fn seconds_around(&self, second: Second) -> [Option<Second>; 2] {
        let count = self.count_up_to(second);
        [count.checked_sub(1), Some(count)].map(|index| Some(self.entries.get(index?)?.0))
    }

    fn count_up_to(&self, second: Second) -> usize {
        self.entries.partition_point(|entry| entry.0 <= second)
    }
}
