//! Shapes within one cell. Lengths are parts of the cell, from its centre.

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::{game::ui::BoardColours, rules::Cell};

pub(super) struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub colours: &'a BoardColours,
    pub centre: Vec2,
    /// A cell's side in pixels.
    pub unit: f32,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &'a mut Canvas, colours: &'a BoardColours, centre: Vec2, unit: f32) -> Self {
        Self { canvas, colours, centre, unit }
    }

    pub fn disc(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.square(at, radius, radius, colour);
    }

    /// A plate that is turned clockwise by an angle.
    pub fn tilted(&mut self, at: Vec2, angle: f32, half: Vec2, corner: f32, colour: Color) {
        let (centre, along) = (self.centre + at * self.unit, Vec2::from_angle(angle));
        self.canvas.rotated_box(centre, along, half * self.unit, corner * self.unit, colour);
    }

    pub fn square(&mut self, at: Vec2, half: f32, corner: f32, colour: Color) {
        self.plate(at, Vec2::splat(half), corner, colour);
    }

    pub fn plate(&mut self, at: Vec2, half: Vec2, corner: f32, colour: Color) {
        let centre = self.centre + at * self.unit;
        self.canvas.rotated_box(centre, Vec2::X, half * self.unit, corner * self.unit, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Color) {
        let [from, to] = [from, to].map(|point| self.centre + point * self.unit);
        self.canvas.stroke(from, to, radius * self.unit, colour);
    }
}

/// Numbers from 0 to 1 that look random, and are always the same for a cell.
pub(super) fn scatter(cell: Cell) -> [f32; 4] {
    let mut bits = u32::from(cell.row) << 16 | u32::from(cell.column);
    for _ in 0..3 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    }
    bits.to_be_bytes().map(|byte| f32::from(byte) / 255.0)
}
