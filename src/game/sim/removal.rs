//! A snake that crashed leaves the board. Its entities stay, for the picture and for seeking.

use bevy::prelude::*;

use super::{Body, BodySegment, Crash, GameState, Head, state::Occupant};

pub(super) fn remove_crashed(
    mut game: ResMut<GameState>,
    snakes: Query<(&Head, &Body, &Crash)>,
    segments: Query<&BodySegment>,
) {
    for (head, body, crash) in snakes {
        if crash.second == game.second && game.removes_crashed() {
            for cell in body.cells(head, &segments) {
                game.occupancy[cell] = Occupant::Nobody;
            }
        }
    }
}
