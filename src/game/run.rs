//! A game that is known to its end, and the speed at which it is played back.

use std::{collections::HashSet, fmt, str::FromStr, sync::Arc, time::Duration};

use super::sim::Rate;
use crate::{
    formats::{Document, Report},
    i18n::msg,
    rules::{Cell, Control, Endless, Grid, Level, Second, Setup, Tile, Timeline},
};

/// A judge input has no speed of its own, and play's is too quick to follow.
const SCRIPT_TICK: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub level: Arc<Level>,
    pub timeline: Arc<Timeline>,
}

impl Run {
    pub fn new(level: Level) -> Result<Self, Endless> {
        Ok(Self { timeline: Arc::new(Timeline::new(&level)?), level: Arc::new(level) })
    }

    pub fn of_case(document: &Document, number: usize) -> Result<Self, Report> {
        let timeline = document
            .case(number)?
            .timeline()
            .map_err(|problem| document.source.report(&problem))?;
        Ok(Self { level: Arc::new(document.named_level(number)?), timeline: Arc::new(timeline) })
    }

    /// Whether somebody played it, which nobody did with a judge input.
    pub fn is_game(&self) -> bool {
        self.level.control != Control::Scripted
    }

    pub fn last_second(&self) -> Second {
        self.timeline.outcome().second
    }

    /// The portals and elements on which no snake ever is.
    pub fn unused_elements(&self) -> Vec<(Cell, Tile)> {
        let board = &self.level.board;
        if !board.has_elements() && board.portals().is_empty() {
            return Vec::new();
        }
        let mut is_visited = Grid::filled(board.size(), false);
        for link in self.timeline.snakes().flat_map(|(_, track)| track.head_path(Second::MAX)) {
            is_visited[link.cell] = true;
        }
        // A head lands on only one end of the portal that it takes.
        let taken =
            board.portals().iter().filter(|portal| portal.ends.iter().any(|&end| is_visited[end]));
        let taken: HashSet<_> = taken.map(|portal| Tile::Portal(portal.digit)).collect();
        let is_unused = |&(cell, tile): &(Cell, Tile)| {
            tile != Tile::Wall && !is_visited[cell] && !taken.contains(&tile)
        };
        board.tiles().filter(is_unused).collect()
    }

    /// How long a second takes at a multiple of the normal speed.
    pub(super) fn tick(&self, times: f32) -> Duration {
        let is_plain_script = !self.is_game() && self.level.tick == Setup::DEFAULT_TICK;
        if is_plain_script { SCRIPT_TICK } else { self.level.tick }.div_f32(times)
    }

    pub(super) fn rate(&self, speed: Speed) -> Rate {
        match speed {
            Speed::Times(times) => Rate::Every(self.tick(times)),
            Speed::Max => Rate::Max,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Speed {
    Times(f32),
    Max,
}

impl Speed {
    pub const NORMAL: Self = Self::Times(1.0);
    const RANGE: std::ops::RangeInclusive<f32> = 0.01..=100_000.0;
    const STEPS: [f32; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0];

    pub(super) fn faster(self) -> Self {
        Self::STEPS.into_iter().map(Self::Times).find(|&step| step > self).unwrap_or(Self::Max)
    }

    pub(super) fn slower(self) -> Self {
        Self::STEPS.into_iter().map(Self::Times).rfind(|&step| step < self).unwrap_or(self)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim_end_matches(['x', 'X', '×']).parse() {
            Ok(times) if Self::RANGE.contains(&times) => Ok(Self::Times(times)),
            _ if text.eq_ignore_ascii_case("max") => Ok(Self::Max),
            _ => Err(msg!(
                "bad-speed",
                least = Self::RANGE.start().to_string(),
                most = Self::RANGE.end().to_string()
            )
            .to_string()),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Times(times) => write!(f, "{times}×"),
            Self::Max => msg!("speed-max").fmt(f),
        }
    }
}
