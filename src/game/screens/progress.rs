//! The campaign's levels, and the player's best games.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{Frame, ui::Notices},
    i18n::{Message, msg},
    rules::Level,
    store::{
        bundled::Shelf,
        records::{Key, Records},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>()
        .insert_resource(Progress(Records::open()))
        .add_systems(Update, tell_of_troubles.in_set(Frame::React));
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Progress(Records);

pub(super) struct Stop {
    pub level: Arc<Level>,
    pub chapter: u8,
    pub key: Key,
}

#[derive(Resource)]
pub(super) struct Campaign {
    pub stops: Vec<Stop>,
    /// The level that was last played or looked at.
    pub current: Option<usize>,
}

impl Default for Campaign {
    fn default() -> Self {
        let stops = Shelf::Campaign.documents().into_iter().filter_map(|document| {
            let name = std::path::Path::new(&document.source.name).file_stem()?.to_str()?;
            let [chapter, _, id] = name.splitn(3, '-').collect::<Vec<_>>()[..] else { return None };
            Some(Stop {
                level: Arc::new(document.named_level(1).ok()?),
                chapter: chapter.parse().ok()?,
                key: Key::campaign(id),
            })
        });
        Self { stops: stops.collect(), current: None }
    }
}

impl Progress {
    pub fn stars(&mut self, stop: &Stop) -> u8 {
        self.best(&stop.key).map_or(0, |record| record.rating.stars)
    }

    /// Earned, and possible.
    pub fn total<'a>(&mut self, stops: impl IntoIterator<Item = &'a Stop>) -> Message {
        let stars: Vec<u32> = stops.into_iter().map(|stop| self.stars(stop).into()).collect();
        msg!("stars-of", earned = stars.iter().sum::<u32>(), possible = 3 * stars.len())
    }
}

/// Each file is told of once, however often it fails.
fn tell_of_troubles(
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut told: Local<Vec<Option<String>>>,
) {
    if !notices.has_alert()
        && let Some(report) = progress.troubles.pop().filter(|report| !told.contains(&report.file))
    {
        told.push(report.file.clone());
        notices.alert(report);
    }
}
