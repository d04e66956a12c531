//! The mark that each snake wears, so that colour is not all that tells snakes apart.

use crate::rules::{MAX_SNAKES, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SnakePattern {
    Diamonds,
    Bands,
    Rings,
    Chevrons,
    Dots,
    Pluses,
    Dashes,
    Pairs,
}

impl SnakePattern {
    pub fn of(seat: Seat) -> Self {
        use SnakePattern::*;
        const BY_SEAT: [SnakePattern; MAX_SNAKES] =
            [Diamonds, Bands, Rings, Chevrons, Dots, Pluses, Dashes, Pairs];
        BY_SEAT[seat.index()]
    }
}
