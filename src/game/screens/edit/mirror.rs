//! Repeats what is painted, and each rival, in the board's other half.

use super::edited_level::EditedLevel;
use crate::rules::{Cell, Heading, Seat, Size, Start};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

/// A way to lay the board onto itself.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    rows: bool,
    columns: bool,
}

impl Mirror {
    pub fn next(self) -> Self {
        [Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn, Self::Off][self as usize]
    }

    fn images(self) -> impl Iterator<Item = Flip> {
        let images: &[_] = match self {
            Self::Off => &[],
            Self::LeftRight => &[(false, true)],
            Self::TopBottom => &[(true, false)],
            Self::Both => &[(true, true), (true, false), (false, true)],
            Self::HalfTurn => &[(true, true)],
        };
        images.iter().map(|&(rows, columns)| Flip { rows, columns })
    }

    /// The stroke itself comes last, so that it covers its images.
    pub fn flips(self) -> impl Iterator<Item = Flip> {
        self.images().chain([Flip { rows: false, columns: false }])
    }

    /// Adds a rival at each image of this one, where there is room.
    pub fn with_twins(self, level: &EditedLevel, rival: Seat) -> EditedLevel {
        self.images().fold(level.clone(), |level, flip| {
            let image = flip.start(level.board.size(), level.start_of(rival));
            let added = level.with_rival(image.cell);
            if added.is(&level) {
                level
            } else {
                added.with_start(Seat::new(level.seats().len()), image)
            }
        })
    }

    /// After a rival was moved or turned, does the same to those that stood at its images before.
    pub fn with_twins_following(
        self,
        before: &EditedLevel,
        after: EditedLevel,
        rival: Seat,
    ) -> EditedLevel {
        if rival == Seat::FIRST {
            return after;
        }
        let size = before.board.size();
        self.images().fold(after, |level, flip| {
            let place = flip.cell(size, before.start_of(rival).cell);
            let is_twin = |&seat: &Seat| seat != rival && before.start_of(seat).cell == place;
            match before.seats().skip(1).find(is_twin) {
                Some(twin) => level.with_start(twin, flip.start(size, level.start_of(rival))),
                None => level,
            }
        })
    }
}

impl Flip {
    pub fn cell(self, size: Size, Cell { row, column }: Cell) -> Cell {
        let flipped = |is_flipped, index, side| if is_flipped { side + 1 - index } else { index };
        Cell::new(
            flipped(self.rows, row, size.rows()),
            flipped(self.columns, column, size.columns()),
        )
    }

    fn start(self, size: Size, start: Start) -> Start {
        Start { cell: self.cell(size, start.cell), heading: self.heading(start.heading), ..start }
    }

    pub fn heading(self, heading: Heading) -> Heading {
        let is_upright = matches!(heading, Heading::Up | Heading::Down);
        let is_flipped = if is_upright { self.rows } else { self.columns };
        if is_flipped { heading.opposite() } else { heading }
    }
}
