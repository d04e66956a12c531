//! Eating, crashing and winning. Each lasts for the second whose message brought it, and moves with
//! the pace alone, so a stopped picture holds no leftovers.

use std::{f32::consts::TAU, time::Duration};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{BoardLayout, apple, canvas::Canvas};
use crate::{
    game::{
        sim::{Ate, GameState, Pace, Won},
        ui::{BoardColours, Theme},
    },
    rules::Cell,
};

/// How long after the end of a game the picture still moves.
pub(crate) const CELEBRATION: Duration = Duration::from_millis(1_800);

/// What the second on the board did to each snake.
#[derive(Resource, Default)]
pub(super) struct Effects {
    pub meals: EntityHashMap<Cell>,
    pub win: Option<Won>,
}

pub(super) fn listen(
    mut effects: ResMut<Effects>,
    game: Res<GameState>,
    mut meals: MessageReader<Ate>,
    mut wins: MessageReader<Won>,
) {
    if game.is_changed() {
        *effects = Effects::default();
    }
    // One frame may play many seconds, and shows only the last.
    for meal in meals.read().filter(|meal| meal.second == game.second) {
        effects.meals.insert(meal.snake, meal.cell);
    }
    for &won in wins.read().filter(|won| won.second == game.second) {
        effects.win = Some(won);
    }
}

/// The apple is gone from the simulation as the move begins, and from the picture as the head
/// arrives.
pub(super) fn meal(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    theme: &Theme,
    cell: Cell,
    glide: f32,
) {
    let colours = &theme.board;
    let bitten = ((glide - 0.3) / 0.7).clamp(0.0, 1.0);
    apple::draw(canvas, layout, colours, cell, 1.0 - bitten);
    if layout.is_detailed() && bitten > 0.0 && !theme.reduced_motion {
        for crumb in 0..7 {
            let flown =
                Vec2::from_angle(crumb as f32 * TAU / 7.0) * (0.35 + 0.5 * bitten) * layout.cell;
            canvas.disc(
                layout.centre_of(cell) + flown,
                0.09 * (1.0 - bitten) * layout.cell,
                colours.apple,
            );
        }
    }
}

pub(super) fn win(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    theme: &Theme,
    head: Cell,
    pace: &Pace,
) {
    let Some(time) = celebration(theme, pace) else { return };
    let (colours, head) = (&theme.board, layout.centre_of(head));
    for delay in [0.0, 0.12] {
        let spread = ((time - delay) / 0.4).clamp(0.0, 1.0);
        let radius = (0.4 + 2.4 * spread.sqrt()) * layout.cell;
        if 0.0 < spread && spread < 1.0 {
            canvas.ring(head, radius, 0.2 * (1.0 - spread) * layout.cell, colours.hint);
        }
    }
    confetti(canvas, layout, colours, head, time);
}

/// How far the show after a win has come, from 0 to 1, while it lasts.
pub(super) fn celebration(theme: &Theme, pace: &Pace) -> Option<f32> {
    let time = pace.time_since_end.div_duration_f32(CELEBRATION);
    (!theme.reduced_motion && 0.0 < time && time < 1.0).then_some(time)
}

/// `is_taken` says that the cell shows a number or a ghost's head, which the mark must not hide.
pub(super) fn crash(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    theme: &Theme,
    cell: Cell,
    is_taken: bool,
    glide: f32,
) {
    let colours = &theme.board;
    let shown = if theme.reduced_motion { glide.round() } else { (glide * 2.0 - 1.0).max(0.0) };
    if is_taken {
        return canvas.outline(
            layout.square(cell),
            0.22 * layout.cell,
            0.13 * layout.cell,
            colours.fatal.with_alpha(shown),
        );
    }
    let (centre, radius) = crash_mark(canvas, layout, colours, cell, shown);
    let ripple = colours.fatal.with_alpha((1.0 - shown) * shown * 3.0);
    canvas.ring(centre, radius + shown * 0.6 * layout.cell, 0.08 * layout.cell, ripple);
}

/// A cross on the fatal cell, or on the frame for one past the edge. Returns its centre and radius.
pub(super) fn crash_mark(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    colours: &BoardColours,
    cell: Cell,
    size: f32,
) -> (Vec2, f32) {
    let radius =
        (0.27 * layout.cell).clamp(6.0 * layout.scale, 1.35 * layout.rim.max(0.2 * layout.cell));
    let (centre, on_frame) = (layout.centre_of(cell), layout.board().inflate(layout.rim / 2.0));
    let radius =
        if layout.board().contains(centre) { radius } else { radius.min(layout.rim) } * size;
    let centre = centre.clamp(on_frame.min, on_frame.max);
    canvas.disc(centre, radius, colours.eye);
    canvas.disc(centre, radius * 0.85, colours.fatal);
    canvas.cross(centre, radius * 0.3, radius * 0.12, colours.eye);
    (centre, radius)
}

fn confetti(
    canvas: &mut Canvas,
    layout: &BoardLayout,
    colours: &BoardColours,
    source: Vec2,
    time: f32,
) {
    /// The golden angle spreads any number of pieces evenly.
    const SPREAD: f32 = 2.399_963;
    let reach = layout.window.size().min_element() * 0.55;
    for (piece, colour) in (0..140).map(|piece| piece as f32).zip(colours.portals.iter().cycle()) {
        let thrown = Vec2::from_angle(piece * SPREAD)
            * (0.2 + (piece * 0.37).fract())
            * (1.0 - (1.0 - time).powi(3));
        let place = source + (thrown + Vec2::Y * 0.35 * time * time) * reach;
        let half = Vec2::new(7.0, 4.0) * layout.scale * (1.0 - time.powi(4));
        canvas.rotated_box(
            place,
            Vec2::from_angle(piece + time * 9.0),
            half,
            layout.scale,
            *colour,
        );
    }
}
