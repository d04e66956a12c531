//! Classic snake and its variants.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Edges, Goal, Heading, Level, Portal, Respawn, Setup, Size, Start};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Field {
    Small,
    #[default]
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tempo {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Harvest {
    #[default]
    One = 1,
    Three = 3,
    Five = 5,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Classic {
    pub field: Field,
    pub tempo: Tempo,
    pub apples: Harvest,
    pub wraps: bool,
    pub walls: bool,
    pub portals: bool,
}

impl Classic {
    pub fn level(self, name: String, seed: u64) -> Level {
        // An odd number of rows has a middle one to start on. An even number of cells lets one round trip cover them all.
        let (rows, columns) = match self.field {
            Field::Small => (9, 10),
            Field::Medium => (15, 18),
            Field::Large => (21, 24),
        };
        let size = Size::new(rows.into(), columns.into()).expect("within the limit");
        let mirrored = |row: u16, column: u16| {
            [
                (row, column),
                (rows + 1 - row, columns + 1 - column),
                (row, columns + 1 - column),
                (rows + 1 - row, column),
            ]
            .map(|(row, column)| Cell::new(row, column))
        };
        // Four brackets, clear of the starting row and of each other.
        let (top, left, arm) = (rows / 4 + 1, columns / 4 + 1, columns / 7);
        let bracket =
            (0..=arm).map(|step| (top, left + step)).chain((1..arm).map(|step| (top + step, left)));
        let walls: Vec<_> = bracket
            .filter(|_| self.walls)
            .flat_map(|(row, column)| mirrored(row, column))
            .collect();
        let corners = mirrored(2, 2);
        let portals = (1..)
            .zip(corners.as_chunks().0)
            .filter(|_| self.portals)
            .map(|(digit, &ends)| Portal { digit, ends });

        let middle = rows / 2 + 1;
        let edges = if self.wraps { Edges::Wrap } else { Edges::Solid };
        let setup = Setup {
            start: Start {
                cell: Cell::new(middle, (columns / 4 + 1).max(3)),
                heading: Heading::Right,
                length: 3,
            },
            apples: vec![Cell::new(middle, columns - columns / 4)],
            respawn: Some(Respawn { apples: self.apples as u32, seed }),
            goal: Some(Goal::Fill),
            tick: match self.tempo {
                Tempo::Slow => Duration::from_millis(180),
                Tempo::Normal => Setup::DEFAULT_TICK,
                Tempo::Fast => Duration::from_millis(90),
            },
            ..Setup::new(name, Board::with_elements(size, edges, &walls, portals.collect()))
        };
        Level::new(setup).expect("every variant is valid")
    }

    /// Names the combination in stored files, so it can never change.
    pub fn key(self) -> String {
        let variants = [(self.wraps, "-wrap"), (self.walls, "-walls"), (self.portals, "-portals")];
        let variants: String =
            variants.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
        format!("{:?}-{:?}-{}{variants}", self.field, self.tempo, self.apples as u32).to_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Timeline;

    #[test]
    fn every_variant_starts_with_its_apples_and_a_clear_run() {
        for field in [Field::Small, Field::Medium, Field::Large] {
            let classic = Classic {
                field,
                apples: Harvest::Five,
                walls: true,
                portals: true,
                ..Classic::default()
            };
            let level = classic.level(String::new(), 1);
            let (timeline, size) = (Timeline::new(&level).unwrap(), level.board.size());
            assert_eq!(timeline.apples(0).count(), 5);
            assert!(!size.contains(timeline.moment(u32::MAX).head.cell), "it reaches the edge");
            let floor =
                size.cells().filter(|&cell| level.board.tile(cell).counts_for_fill()).count();
            assert_eq!(level.board.uncovered_floor(0, |_| false), floor, "no wall is listed twice");
        }
    }

    #[test]
    fn the_keys_are_pinned() {
        let classic = Classic {
            field: Field::Small,
            tempo: Tempo::Fast,
            apples: Harvest::Three,
            wraps: true,
            walls: true,
            portals: true,
        };
        assert_eq!(
            [Classic::default().key(), classic.key()],
            ["medium-normal-1", "small-fast-3-wrap-walls-portals"]
        );
    }
}
