//! What is shown while the snakes wait: the keys that start them or a countdown, and whose each
//! snake is.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    countdown::Countdown,
    stage::{PlayStage, Playing},
};
use crate::{
    game::{
        input::{Device, SteeringKeys},
        session::lineup::{Controller, Lineup},
        sim::{Crash, Head},
        ui::{AvoidedByToast, Element, Gap, Paint, TextStyle, Viewport, row, text, widget},
        view::BoardLayout,
    },
    i18n::msg,
    rules::Heading,
};

#[derive(SystemParam)]
pub(super) struct StartPrompt<'w, 's> {
    steering_keys: Res<'w, SteeringKeys>,
    playing: Res<'w, Playing>,
    stage: Res<'w, State<PlayStage>>,
    countdown: Res<'w, Countdown>,
    layout: Res<'w, BoardLayout>,
    viewport: Res<'w, Viewport>,
    heads: Query<'w, 's, &'static Head, Without<Crash>>,
}

impl StartPrompt<'_, '_> {
    pub fn is_waiting(&self) -> bool {
        **self.stage == PlayStage::Ready
    }

    /// The prompt stands off the board, where it covers nothing.
    pub fn prompt(&self) -> Option<Element> {
        let prompt = match **self.stage {
            PlayStage::Ready if !self.playing.is_round => self.starting_keys(),
            PlayStage::Resuming if !self.playing.is_contest() => {
                let beats = text(TextStyle::Title, self.countdown.beats_left());
                widget::bubble(beats).width(96.0).centred()
            }
            _ => return None,
        };
        Some(prompt.no_shrink().height(36.0).pad(Gap::Apart, Gap::None).tag(AvoidedByToast))
    }

    /// The children of the board's own node: a contest's countdown, and whose each snake is.
    pub fn on_board(&self) -> Vec<Element> {
        let is_counting = **self.stage == PlayStage::Resuming && self.playing.is_contest();
        let countdown = is_counting.then(|| {
            let beats = widget::bubble(text(TextStyle::Logo, self.countdown.beats_left()));
            let disc = beats
                .size(112.0, 112.0)
                .centred()
                .style(|node| node.border_radius = BorderRadius::MAX);
            row(Gap::None).see_through().covering().centred().child(disc)
        });
        countdown.into_iter().chain(self.name_tags()).collect()
    }

    fn name_tags(&self) -> Vec<Element> {
        let lineup = &self.playing.lineup;
        if lineup.len() == 1 || !matches!(**self.stage, PlayStage::Ready | PlayStage::Resuming) {
            return Vec::new();
        }
        let mut heads: Vec<_> = self.heads.iter().collect();
        heads.sort_by_key(|head| head.seat);
        heads.into_iter().filter_map(|head| self.name_tag(head, lineup)).collect()
    }

    fn starting_keys(&self) -> Element {
        if !self.viewport.shows_keys {
            return widget::bubble(text(TextStyle::Strong, msg!("play-swipe")));
        }
        let caps = |device| {
            let labels = self.steering_keys.labels(device).into_iter().flatten();
            row(Gap::Hair).children(labels.map(widget::key_cap))
        };
        let bound_keys = (!self.viewport.is_compact()).then(|| caps(Device::BoundKeys));
        widget::bubble(caps(Device::ArrowKeys))
            .child(bound_keys)
            .child(text(TextStyle::Strong, msg!("play-prompt")))
    }

    /// The tag is over the head, or under it where the body or the edge is in the way.
    fn name_tag(&self, head: &Head, lineup: &Lineup) -> Option<Element> {
        const WIDTH: f32 = 200.0;
        const HEIGHT: f32 = 26.0;
        let name = lineup.controller_name(head.seat, &self.steering_keys, self.viewport.shows_keys);
        let tag = match lineup[head.seat.index()] {
            Controller::Nobody => return None,
            Controller::Person(_) if lineup.people() == 1 => {
                widget::bubble(text(TextStyle::Strong, msg!("control-you")))
            }
            Controller::Person(_) => widget::bubble(text(TextStyle::Strong, name)),
            Controller::Computer(_) => widget::bubble(text(TextStyle::Small, name))
                .fill(Paint::Panel)
                .text_colour(Paint::Muted),
        };
        let (area, square) = (self.layout.window, self.layout.square(head.link.cell));
        // There is no area until the screen has been laid out once.
        if area.is_empty() || !area.contains(square.center()) {
            return None;
        }
        let is_below = head.link.cell.row == 1 || head.facing == Heading::Down;
        let anchor = square.center().with_y(if is_below { square.max.y } else { square.min.y });
        let place = 100.0 * (anchor - area.min) / area.size();
        let holder = row(Gap::None).see_through().centred().size(WIDTH, HEIGHT);
        Some(holder.placed(percent(place.x), percent(place.y)).child(tag).style(|node| {
            node.margin.left = px(-WIDTH / 2.0);
            node.margin.top = px(if is_below { 4.0 } else { -HEIGHT - 4.0 });
        }))
    }
}
