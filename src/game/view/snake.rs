//! The layer that moves: apples, each snake as one gliding body, and the effects on top.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Annotations, Framing, apple,
    canvas::{Canvas, Rib},
    effects,
    face::{Face, Mood},
    layer::{Layer, Layers},
    spine::{self, Knot},
};
use crate::{
    game::{
        sim::{Apple, Arena, Body, BodySegment, Fate, Head, Pace, Steering, Stride},
        ui::{Scenery, Theme},
    },
    rules::{Ending, Side, Tile},
};

/// Lengths in cells.
const HALF_WIDTH: f32 = 0.36;
const TAIL_OVERHANG: f32 = 0.28;
const LONGEST_TAPER: f32 = 7.0;
const SHADOW_DROP: f32 = 0.09;

#[derive(QueryData)]
pub(super) struct Snake {
    head: &'static Head,
    body: &'static Body,
    stride: &'static Stride,
    fate: &'static Fate,
    steering: Option<&'static Steering>,
}

pub(super) fn draw(
    mut layers: Layers,
    (arena, pace, framing): (Res<Arena>, Res<Pace>, Res<Framing>),
    (theme, annotations): (Res<Theme>, Res<Annotations>),
    (snakes, segments, apples): (Query<Snake>, Query<&BodySegment>, Query<&Apple>),
) {
    let mut canvas = Canvas::new(framing.window);
    let colours = &theme.scenery;
    apple::draw_all(&mut canvas, &framing, colours, &arena, pace.glide, apples);
    for snake in snakes {
        if snake.stride.ate() {
            effects::meal(&mut canvas, &framing, &theme, snake.head.link.cell, pace.glide);
        }
        let behind_head =
            snake.body.0.iter().filter_map(|&segment| Some(segments.get(segment).ok()?.0));
        let links = snake.stride.vacated.into_iter().chain(behind_head).chain([snake.head.link]);
        let strands = spine::strands(&arena.level.board, links);
        let (has_vacated, has_moved) =
            (snake.stride.vacated.is_some(), snake.stride.from.is_some());
        let stretch =
            Stretch { segments: snake.body.0.len(), has_vacated, has_moved, glide: pace.glide };
        let figure = Figure::new(stretch, &framing, colours, annotations.notes.is_empty());
        figure.draw_body(&mut canvas, &strands);
        let is_through_portal =
            matches!(arena.level.board.tile(snake.head.link.cell), Tile::Portal(_));
        figure.draw_heads(
            &mut canvas,
            &strands,
            face(&snake, pace.glide, theme.is_calm),
            is_through_portal,
        );
        annotations
            .ghost
            .iter()
            .for_each(|ghost| ghost.draw(&mut canvas, &framing, colours, &arena));
        annotations.draw_badges(&mut canvas, &framing, colours, snake.head.link.cell);
        if let Some((ending, link)) = snake.fate.0 {
            let is_haunted =
                annotations.ghost.as_ref().is_some_and(|ghost| ghost.head() == link.cell);
            let is_taken =
                is_haunted || annotations.notes.iter().any(|note| note.cell == link.cell);
            effects::ending(&mut canvas, &framing, &theme, (ending, link, is_taken), &pace);
        }
    }
    annotations.draw_turn_marks(&mut canvas, &framing, colours);
    layers.replace(Layer::Actors, canvas);
}

fn face(snake: &SnakeItem, glide: f32, is_calm: bool) -> Face {
    /// The part of a move in which the head swings round.
    const SWING: f32 = 0.4;
    let has_crashed = snake.fate.0.is_some_and(|(ending, _)| ending.is_crash());
    let before = spine::direction(snake.stride.from.unwrap_or(snake.head.link).heading);
    let now = spine::direction(snake.head.facing);
    let intent = snake
        .steering
        .and_then(|steering| steering.intent(snake.head.facing))
        .filter(|_| snake.fate.0.is_none());
    Face {
        forward: before.lerp(now, (glide / SWING).min(1.0)).normalize_or(now),
        glance: intent.map_or(0.0, |side| if side == Side::Right { 1.0 } else { -1.0 }),
        lunge: if has_crashed && !is_calm {
            0.3 * (glide * std::f32::consts::PI).sin().max(0.0)
        } else {
            0.0
        },
        mood: match snake.fate.0 {
            Some(_) if glide < 0.5 => Mood::Alert,
            Some((Ending::Won, _)) => Mood::Happy,
            Some(_) => Mood::Dazed,
            None => Mood::Alert,
        },
    }
}

/// How far a snake has come in its latest move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stretch {
    /// Behind the head.
    pub segments: usize,
    pub has_vacated: bool,
    pub has_moved: bool,
    pub glide: f32,
}

/// How one snake is laid along its strands in this frame.
pub(super) struct Figure<'a> {
    framing: &'a Framing,
    colours: &'a Scenery,
    /// Distances along the strands.
    tail: f32,
    head: f32,
    /// 1 for a real snake.
    girth: f32,
    has_spots: bool,
}

impl<'a> Figure<'a> {
    pub fn new(
        stretch: Stretch,
        framing: &'a Framing,
        colours: &'a Scenery,
        has_spots: bool,
    ) -> Self {
        let last = (stretch.segments + usize::from(stretch.has_vacated)) as f32;
        Self {
            framing,
            colours,
            tail: if stretch.has_vacated { stretch.glide } else { 0.0 } - TAIL_OVERHANG,
            head: if stretch.has_moved { last - 1.0 + stretch.glide } else { last },
            girth: 1.0,
            has_spots: has_spots && framing.is_detailed(),
        }
    }

    pub fn with_girth(self, girth: f32) -> Self {
        Self { girth, ..self }
    }

    fn half_width(&self, along: f32) -> f32 {
        let grown =
            ((along - self.tail) / (self.head - self.tail).min(LONGEST_TAPER)).clamp(0.0, 1.0);
        let half_width = HALF_WIDTH * (1.0 - 0.52 * (1.0 - grown).powi(2)) * self.framing.cell;
        // From far away, a hair would be lost against the frame.
        half_width.max((0.48 * self.framing.cell).clamp(1.0, 2.5)) * self.girth
    }

    fn colour(&self, along: f32) -> LinearRgba {
        let (tail, head) = (self.colours.snake_tail.to_linear(), self.colours.snake.to_linear());
        tail.mix(&head, (along - self.tail) / (self.head - self.tail))
    }

    pub fn draw_body(&self, canvas: &mut Canvas, strands: &[Vec<Knot>]) {
        let facets = (self.framing.cell / 5.0).clamp(1.0, 12.0) as u8;
        let trimmed = strands.iter().map(|strand| spine::trim(strand, self.tail, self.head));
        let lines: Vec<_> =
            trimmed.map(|strand| self.refine_taper(spine::smooth(&strand, facets))).collect();
        if self.framing.is_detailed() {
            let drop = Vec2::Y * SHADOW_DROP * self.framing.cell;
            lines.iter().for_each(|line| {
                self.draw_line(canvas, line, drop, |_| self.colours.shadow.to_linear())
            });
        }
        for line in &lines {
            self.draw_line(canvas, line, Vec2::ZERO, |along| self.colour(along));
            if self.has_spots {
                self.draw_spots(canvas, line);
            }
        }
    }

    /// The taper is a curve, so straight stretches near the tail need more ribs than their two ends.
    fn refine_taper(&self, line: Vec<(Knot, Vec2)>) -> Vec<(Knot, Vec2)> {
        let mut refined: Vec<(Knot, Vec2)> = Vec::with_capacity(line.len() + 16);
        for (knot, across) in line {
            while let Some(&(last, _)) = refined.last()
                && last.along < self.tail + LONGEST_TAPER
                && last.along + 0.6 < knot.along
            {
                refined.push((last.towards(knot, last.along + 0.5), across));
            }
            refined.push((knot, across));
        }
        refined
    }

    fn draw_line(
        &self,
        canvas: &mut Canvas,
        line: &[(Knot, Vec2)],
        offset: Vec2,
        colour: impl Fn(f32) -> LinearRgba,
    ) {
        let rib = |&(knot, across): &(Knot, Vec2)| Rib {
            centre: self.framing.pixel(knot.point) + offset,
            across,
            half_width: self.half_width(knot.along),
            colour: colour(knot.along),
        };
        for end in line.first().into_iter().chain(line.last()).map(rib) {
            canvas.disc(end.centre, end.half_width, end.colour.into());
        }
        line.windows(2).for_each(|pair| canvas.ribbon(rib(&pair[0]), rib(&pair[1])));
    }

    /// One spot for each cell behind the head, so that the length can be counted.
    fn draw_spots(&self, canvas: &mut Canvas, line: &[(Knot, Vec2)]) {
        for pair in line.windows(2) {
            let (from, to) = (pair[0].0, pair[1].0);
            let stretch =
                Rect::from_corners(self.framing.pixel(from.point), self.framing.pixel(to.point));
            if stretch.inflate(self.framing.cell).intersect(self.framing.window).is_empty() {
                continue;
            }
            for behind in ((self.head - to.along).ceil() as u32).max(1)
                ..(self.head - from.along).ceil() as u32
            {
                let knot = from.towards(to, self.head - behind as f32);
                let half = self.half_width(knot.along) * 0.34;
                let diagonal = pair[0].1.rotate(Vec2::ONE.normalize());
                canvas.pebble(
                    self.framing.pixel(knot.point),
                    diagonal,
                    Vec2::splat(half),
                    half * 0.45,
                    self.colours.snake_spot,
                );
            }
        }
    }

    /// At a wrapping edge the head is on two strands at once. At a portal it shrinks on one and grows on the next.
    pub fn draw_heads(
        &self,
        canvas: &mut Canvas,
        strands: &[Vec<Knot>],
        face: Face,
        is_through_portal: bool,
    ) {
        let landing = strands.last().and_then(|strand| strand.last()).filter(|_| is_through_portal);
        let arrived = landing
            .map_or(0.0, |landing| (1.0 - (landing.along - self.head) * 2.0).clamp(0.0, 1.0));
        let mut draw = |point, size| {
            face.draw(
                canvas,
                self.framing,
                self.colours,
                self.framing.pixel(point),
                size * self.girth.sqrt(),
            )
        };
        for strand in strands.iter().rev().take(3) {
            if let Some(tip) = spine::trim(strand, self.head, self.head).first() {
                draw(tip.point, 1.0 - arrived);
            }
        }
        if let Some(landing) = landing {
            draw(landing.point, arrived);
        }
    }
}
