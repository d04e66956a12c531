//! Eating, crashing and winning. Each follows from the pace alone, so a settled picture holds no leftovers.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{Framing, apple, canvas::Canvas};
use crate::{
    game::{
        sim::Pace,
        ui::{Scenery, Theme},
    },
    rules::{Cell, Ending, Link},
};

/// How long after the end of a game the picture still moves.
pub(crate) const CELEBRATION: Duration = Duration::from_millis(1_400);

/// The apple is gone from the simulation as the move begins, and from the picture as the head arrives.
pub(super) fn meal(canvas: &mut Canvas, framing: &Framing, theme: &Theme, cell: Cell, glide: f32) {
    let colours = &theme.scenery;
    let bitten = ((glide - 0.3) / 0.7).clamp(0.0, 1.0);
    apple::draw(canvas, framing, colours, cell, 1.0 - bitten);
    if framing.is_detailed() && bitten > 0.0 && !theme.is_calm {
        for crumb in 0..7 {
            let flown =
                Vec2::from_angle(crumb as f32 * TAU / 7.0) * (0.35 + 0.5 * bitten) * framing.cell;
            canvas.disc(
                framing.centre_of(cell) + flown,
                0.09 * (1.0 - bitten) * framing.cell,
                colours.apple,
            );
        }
    }
}

/// `is_taken` says that the cell shows a number or a ghost's head, which the mark must not hide.
pub(super) fn ending(
    canvas: &mut Canvas,
    framing: &Framing,
    theme: &Theme,
    (ending, link, is_taken): (Ending, Link, bool),
    pace: &Pace,
) {
    let (centre, colours) = (framing.centre_of(link.cell), &theme.scenery);
    if ending == Ending::Won {
        let time = if theme.is_calm { 1.0 } else { pace.afterglow.div_duration_f32(CELEBRATION) };
        return confetti(canvas, framing, colours, centre, time);
    }
    let shown = if theme.is_calm { pace.glide.round() } else { (pace.glide * 2.0 - 1.0).max(0.0) };
    if is_taken {
        return canvas.outline(
            framing.square(link.cell),
            0.22 * framing.cell,
            0.13 * framing.cell,
            colours.fatal.with_alpha(shown),
        );
    }
    let (centre, radius) = crash_mark(canvas, framing, colours, link.cell, shown);
    let ripple = colours.fatal.with_alpha((1.0 - shown) * shown * 3.0);
    canvas.ring(centre, radius + shown * 0.6 * framing.cell, 0.08 * framing.cell, ripple);
}

/// A cross on the fatal cell, or on the frame for one past the edge. Returns its centre and radius.
pub(super) fn crash_mark(
    canvas: &mut Canvas,
    framing: &Framing,
    colours: &Scenery,
    cell: Cell,
    size: f32,
) -> (Vec2, f32) {
    let radius = (0.27 * framing.cell)
        .clamp(6.0 * framing.scale, 1.35 * framing.rim.max(0.2 * framing.cell));
    let (centre, on_frame) = (framing.centre_of(cell), framing.board().inflate(framing.rim / 2.0));
    let radius =
        if framing.board().contains(centre) { radius } else { radius.min(framing.rim) } * size;
    let centre = centre.clamp(on_frame.min, on_frame.max);
    canvas.disc(centre, radius, colours.eye);
    canvas.disc(centre, radius * 0.85, colours.fatal);
    canvas.cross(centre, radius * 0.3, radius * 0.12, colours.eye);
    (centre, radius)
}

fn confetti(canvas: &mut Canvas, framing: &Framing, colours: &Scenery, source: Vec2, time: f32) {
    /// The golden angle spreads any number of pieces evenly.
    const SPREAD: f32 = 2.399_963;
    if time <= 0.0 || time >= 1.0 {
        return;
    }
    let reach = framing.window.size().min_element() * 0.55;
    for (piece, colour) in (0..90).map(|piece| piece as f32).zip(colours.portals.iter().cycle()) {
        let thrown = Vec2::from_angle(piece * SPREAD)
            * (0.2 + (piece * 0.37).fract())
            * (1.0 - (1.0 - time).powi(3));
        let place = source + (thrown + Vec2::Y * 0.35 * time * time) * reach;
        let half = Vec2::new(7.0, 4.0) * framing.scale * (1.0 - time.powi(4));
        canvas.pebble(place, Vec2::from_angle(piece + time * 9.0), half, framing.scale, *colour);
    }
}
