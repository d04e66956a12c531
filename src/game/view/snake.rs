//! The layer that moves: apples, each snake as one gliding body, and the effects on top.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Annotations, BoardLayout, apple,
    canvas::{Canvas, RibbonPoint},
    effects::{self, Effects},
    face::{Face, Mood},
    layer::{BoardLayer, BoardLayers},
    spine::{self, SpinePoint},
};
use crate::{
    game::{
        sim::{Apple, Body, BodySegment, GameState, Head, LastMove, Pace, Steering},
        ui::{BoardColours, Theme},
    },
    rules::{Ending, Side},
};

/// Lengths in cells.
const HALF_WIDTH: f32 = 0.36;
const TAIL_OVERHANG: f32 = 0.28;
const LONGEST_TAPER: f32 = 7.0;
const SHADOW_DROP: f32 = 0.09;

#[derive(QueryData)]
pub(super) struct DrawnSnake {
    entity: Entity,
    head: &'static Head,
    body: &'static Body,
    last_move: &'static LastMove,
    steering: Option<&'static Steering>,
}

#[derive(SystemParam)]
pub(super) struct Actors<'w, 's> {
    snakes: Query<'w, 's, DrawnSnake>,
    segments: Query<'w, 's, &'static BodySegment>,
    apples: Query<'w, 's, &'static Apple>,
    effects: Res<'w, Effects>,
}

pub(super) fn draw(
    mut layers: BoardLayers,
    game: Res<GameState>,
    pace: Res<Pace>,
    layout: Res<BoardLayout>,
    theme: Res<Theme>,
    annotations: Res<Annotations>,
    actors: Actors,
) {
    let Actors { snakes, segments, apples, effects } = actors;
    let mut canvas = Canvas::new(layout.window);
    let colours = &theme.board;
    apple::draw_all(&mut canvas, &layout, colours, &game, pace.glide, apples);
    for snake in snakes {
        let ended = effects.endings.get(&snake.entity).copied();
        if let Some(&cell) = effects.meals.get(&snake.entity) {
            effects::meal(&mut canvas, &layout, &theme, cell, pace.glide);
        }
        let behind_head =
            snake.body.0.iter().filter_map(|&segment| Some(segments.get(segment).ok()?.0));
        let links = snake.last_move.vacated.into_iter().chain(behind_head).chain([snake.head.link]);
        let strands = spine::strands(&game.level.board, links);
        let (has_vacated, has_moved) =
            (snake.last_move.vacated.is_some(), snake.last_move.from.is_some());
        let stretch = MoveProgress {
            segments: snake.body.0.len(),
            has_vacated,
            has_moved,
            glide: pace.glide,
        };
        let shape = SnakeShape::new(stretch, &layout, colours, annotations.notes.is_empty());
        shape.draw_body(&mut canvas, &strands);
        let is_through_portal = game
            .level
            .board
            .portals()
            .iter()
            .any(|portal| portal.ends.contains(&snake.head.link.cell));
        shape.draw_heads(
            &mut canvas,
            &strands,
            face(&snake, ended.map(|ended| ended.ending), pace.glide, theme.reduced_motion),
            is_through_portal,
        );
        if let Some(ghost) = &annotations.ghost {
            ghost.draw(&mut canvas, &layout, colours, &game);
        }
        annotations.draw_badges(&mut canvas, &layout, colours, snake.head.link.cell);
        if let Some(ended) = ended {
            let has_ghost_head =
                annotations.ghost.as_ref().is_some_and(|ghost| ghost.head() == ended.cell);
            let is_taken =
                has_ghost_head || annotations.notes.iter().any(|note| note.cell == ended.cell);
            effects::ending(&mut canvas, &layout, &theme, ended, is_taken, &pace);
        }
    }
    annotations.draw_turn_marks(&mut canvas, &layout, colours);
    layers.replace(BoardLayer::Actors, canvas);
}

fn face(snake: &DrawnSnakeItem, ending: Option<Ending>, glide: f32, reduced_motion: bool) -> Face {
    /// The part of a move in which the head swings round.
    const SWING: f32 = 0.4;
    let has_crashed = ending.is_some_and(Ending::is_crash);
    let before = spine::direction(snake.last_move.from.unwrap_or(snake.head.link).heading);
    let now = spine::direction(snake.head.facing);
    let intent = snake
        .steering
        .and_then(|steering| steering.intent(snake.head.facing))
        .filter(|_| ending.is_none());
    Face {
        forward: before.lerp(now, (glide / SWING).min(1.0)).normalize_or(now),
        glance: intent.map_or(0.0, |side| if side == Side::Right { 1.0 } else { -1.0 }),
        lunge: if has_crashed && !reduced_motion {
            0.3 * (glide * std::f32::consts::PI).sin().max(0.0)
        } else {
            0.0
        },
        mood: match ending {
            Some(_) if glide < 0.5 => Mood::Alert,
            Some(Ending::Won) => Mood::Happy,
            Some(_) => Mood::Dazed,
            None => Mood::Alert,
        },
    }
}

/// How far a snake has come in its latest move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MoveProgress {
    /// Behind the head.
    pub segments: usize,
    pub has_vacated: bool,
    pub has_moved: bool,
    pub glide: f32,
}

/// How one snake is laid along its strands in this frame.
pub(super) struct SnakeShape<'a> {
    layout: &'a BoardLayout,
    colours: &'a BoardColours,
    /// Distances along the strands.
    tail: f32,
    head: f32,
    /// 1 for a real snake.
    thickness: f32,
    has_spots: bool,
}

impl<'a> SnakeShape<'a> {
    pub fn new(
        stretch: MoveProgress,
        layout: &'a BoardLayout,
        colours: &'a BoardColours,
        has_spots: bool,
    ) -> Self {
        let last = (stretch.segments + usize::from(stretch.has_vacated)) as f32;
        Self {
            layout,
            colours,
            tail: if stretch.has_vacated { stretch.glide } else { 0.0 } - TAIL_OVERHANG,
            head: if stretch.has_moved { last - 1.0 + stretch.glide } else { last },
            thickness: 1.0,
            has_spots: has_spots && layout.is_detailed(),
        }
    }

    pub fn with_thickness(self, thickness: f32) -> Self {
        Self { thickness, ..self }
    }

    fn half_width(&self, along: f32) -> f32 {
        let grown =
            ((along - self.tail) / (self.head - self.tail).min(LONGEST_TAPER)).clamp(0.0, 1.0);
        let half_width = HALF_WIDTH * (1.0 - 0.52 * (1.0 - grown).powi(2)) * self.layout.cell;
        // From far away, a hair would be lost against the frame.
        half_width.max((0.48 * self.layout.cell).clamp(1.0, 2.5)) * self.thickness
    }

    fn colour(&self, along: f32) -> LinearRgba {
        let (tail, head) = (self.colours.snake_tail.to_linear(), self.colours.snake.to_linear());
        tail.mix(&head, (along - self.tail) / (self.head - self.tail))
    }

    pub fn draw_body(&self, canvas: &mut Canvas, strands: &[Vec<SpinePoint>]) {
        let facets = (self.layout.cell / 5.0).clamp(1.0, 12.0) as u8;
        let trimmed = strands.iter().map(|strand| spine::trim(strand, self.tail, self.head));
        let lines: Vec<_> =
            trimmed.map(|strand| self.refine_taper(spine::smooth(&strand, facets))).collect();
        if self.layout.is_detailed() {
            let drop = Vec2::Y * SHADOW_DROP * self.layout.cell;
            for line in &lines {
                self.draw_line(canvas, line, drop, |_| self.colours.shadow.to_linear());
            }
        }
        for line in &lines {
            self.draw_line(canvas, line, Vec2::ZERO, |along| self.colour(along));
            if self.has_spots {
                self.draw_spots(canvas, line);
            }
        }
    }

    /// The taper is a curve, so straight stretches near the tail need more points than their two
    /// ends.
    fn refine_taper(&self, line: Vec<(SpinePoint, Vec2)>) -> Vec<(SpinePoint, Vec2)> {
        let mut refined: Vec<(SpinePoint, Vec2)> = Vec::with_capacity(line.len() + 16);
        for (spine_point, across) in line {
            while let Some(&(last, _)) = refined.last()
                && last.along < self.tail + LONGEST_TAPER
                && last.along + 0.6 < spine_point.along
            {
                refined.push((last.towards(spine_point, last.along + 0.5), across));
            }
            refined.push((spine_point, across));
        }
        refined
    }

    fn draw_line(
        &self,
        canvas: &mut Canvas,
        line: &[(SpinePoint, Vec2)],
        offset: Vec2,
        colour: impl Fn(f32) -> LinearRgba,
    ) {
        let ribbon_point = |&(spine_point, across): &(SpinePoint, Vec2)| RibbonPoint {
            centre: self.layout.pixel(spine_point.point) + offset,
            across,
            half_width: self.half_width(spine_point.along),
            colour: colour(spine_point.along),
        };
        for end in line.first().into_iter().chain(line.last()).map(ribbon_point) {
            canvas.disc(end.centre, end.half_width, end.colour.into());
        }
        for pair in line.windows(2) {
            canvas.ribbon(ribbon_point(&pair[0]), ribbon_point(&pair[1]));
        }
    }

    /// One spot for each cell behind the head, so that the length can be counted.
    fn draw_spots(&self, canvas: &mut Canvas, line: &[(SpinePoint, Vec2)]) {
        for pair in line.windows(2) {
            let (from, to) = (pair[0].0, pair[1].0);
            let stretch =
                Rect::from_corners(self.layout.pixel(from.point), self.layout.pixel(to.point));
            if stretch.inflate(self.layout.cell).intersect(self.layout.window).is_empty() {
                continue;
            }
            for behind in ((self.head - to.along).ceil() as u32).max(1)
                ..(self.head - from.along).ceil() as u32
            {
                let spine_point = from.towards(to, self.head - behind as f32);
                let half = self.half_width(spine_point.along) * 0.34;
                let diagonal = pair[0].1.rotate(Vec2::ONE.normalize());
                canvas.rotated_box(
                    self.layout.pixel(spine_point.point),
                    diagonal,
                    Vec2::splat(half),
                    half * 0.45,
                    self.colours.snake_spot,
                );
            }
        }
    }

    /// At a wrapping edge the head is on two strands at once. At a portal it shrinks on one and
    /// grows on the next.
    pub fn draw_heads(
        &self,
        canvas: &mut Canvas,
        strands: &[Vec<SpinePoint>],
        face: Face,
        is_through_portal: bool,
    ) {
        let landing = strands.last().and_then(|strand| strand.last()).filter(|_| is_through_portal);
        let arrived = landing
            .map_or(0.0, |landing| (1.0 - (landing.along - self.head) * 2.0).clamp(0.0, 1.0));
        let mut draw = |point, size| {
            face.draw(
                canvas,
                self.layout,
                self.colours,
                self.layout.pixel(point),
                size * self.thickness.sqrt(),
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
