//! A snake's state, all of it on the snake's own entities.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::{Cell, Heading, Link};

#[derive(Component, Debug)]
#[require(Body, LastMove)]
pub(crate) struct Head {
    pub link: Link,
    /// The way that the next move goes.
    pub facing: Heading,
}

#[derive(Component, Debug)]
pub(crate) struct BodySegment(pub Link);

/// The [`BodySegment`]s behind a head, from the tail to the neck.
#[derive(Component, Debug, Default)]
pub(crate) struct Body(pub VecDeque<Entity>);

impl Body {
    /// In cells, the head included.
    pub fn length(&self) -> u32 {
        self.0.len() as u32 + 1
    }

    /// `None` for a snake that is only a head.
    pub(super) fn tail(&self, segments: &Query<&BodySegment>) -> Option<Cell> {
        Some(segments.get(*self.0.front()?).ok()?.0.cell)
    }
}

/// What the latest second did to a snake.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LastMove {
    /// Where the head was. `None` if it did not get to move.
    pub from: Option<Link>,
    /// Where the tail was, if it left.
    pub vacated: Option<Link>,
}

impl LastMove {
    pub fn ate(self) -> bool {
        self.from.is_some() && self.vacated.is_none()
    }
}
