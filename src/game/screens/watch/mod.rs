//! The replay viewer.

mod actions;
mod dialogs;
mod input_lines;
mod layout;
mod overlays;
mod saving;
mod story;
mod suspicion;

use std::{sync::Arc, time::Duration};

use actions::Action;
use bevy::prelude::*;

use suspicion::Suspicion;

use super::{
    playback::{CLOSING_PAUSE, Playback},
    set_window_title,
};
use crate::{
    formats::{Document, Report, Source},
    game::{
        Finding, Findings, Frame, Numbering, Run, Speed, rest,
        sim::{Arena, Pace},
        ui::{Notices, widget},
        view::{Lens, Zoomable},
    },
    i18n::Language,
    rules::{Mistakes, Second},
    store::bundled::Shelf,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (actions::press_keys, actions::act).chain().in_set(Frame::Act),
        exit_at_end.in_set(Frame::React),
        (overlays::annotate, layout::describe.run_if(rest::has_news), dialogs::describe)
            .chain()
            .in_set(Frame::Describe),
    );
    app.add_message::<Action>()
        .add_systems(Update, systems.distributive_run_if(resource_exists::<Viewer>));
    app.add_plugins(saving::plugin);
}

/// What to watch, and from where.
#[derive(Clone)]
pub(crate) struct Viewing {
    pub run: Run,
    pub at: Second,
    pub is_paused: bool,
    pub speed: Speed,
    /// Whether the window closes at the end.
    pub exits: bool,
    suspicion: Suspicion,
    origin: Option<Origin>,
}

/// The case of a file that a run is.
#[derive(Clone)]
struct Origin {
    document: Arc<Document>,
    number: usize,
    /// Whether the user has yet to say which case they want.
    is_guess: bool,
}

impl Viewing {
    pub(super) fn of_run(run: Run) -> Self {
        Self {
            run,
            at: 0,
            is_paused: false,
            speed: Speed::NORMAL,
            exits: false,
            suspicion: default(),
            origin: None,
        }
    }

    pub(super) fn of_sample(index: usize) -> Result<Self, Report> {
        Self::of_document(Shelf::Judge.documents().swap_remove(index).into(), None)
    }

    /// Shows a wrong solution beside the run, paused where it goes wrong.
    pub fn suspect(&mut self, mistakes: Mistakes, printed: Option<i64>) -> Result<(), Report> {
        self.suspicion = Suspicion::new(&self.run, mistakes, printed)?;
        if let Some(second) = self.suspicion.telling_second(&self.run) {
            (self.at, self.is_paused) = (second, true);
        }
        Ok(())
    }

    /// The ghost's, if it outlives the snake.
    pub fn last_second(&self) -> Second {
        self.suspicion.playback(self.run.clone(), self.speed).last
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|origin| &origin.document.source)
    }

    /// With no number, the first good case, behind a list of them all if there are several.
    pub fn of_document(document: Arc<Document>, number: Option<usize>) -> Result<Self, Report> {
        let is_guess = number.is_none() && document.cases.len() > 1;
        let number = number.unwrap_or_else(|| {
            document.cases.iter().position(Result::is_ok).unwrap_or_default() + 1
        });
        let run = Run::of_case(&document, number)?;
        Ok(Self {
            is_paused: is_guess,
            origin: Some(Origin { document, number, is_guess }),
            ..Self::of_run(run)
        })
    }
}

#[derive(Resource, Deref)]
pub(super) struct Viewer {
    #[deref]
    playback: Playback,
    suspicion: Suspicion,
    origin: Option<Origin>,
    exits: bool,
    numbering: Option<Numbering>,
    body_view: overlays::BodyView,
    dialog: Option<dialogs::Dialog>,
}

impl Viewer {
    /// How cells are named in words, which goes on when the rulers are hidden.
    fn naming(&self) -> Numbering {
        self.numbering.unwrap_or(Numbering::FromOne)
    }
}

pub(super) fn enter(world: &mut World, viewing: Viewing) {
    /// A board larger than this has cells of a pixel or two when it is shown whole.
    const LARGEST_FITTED: u16 = 200;
    let Viewing { run, at, is_paused, speed, exits, suspicion, origin } = viewing;
    let mut playback = suspicion.playback(run.clone(), speed);
    playback.stage(world, at);
    if !is_paused {
        world.resource_mut::<Pace>().run();
    }
    let size = run.level.board.size();
    if size.rows().max(size.columns()) > LARGEST_FITTED {
        world.insert_resource(Lens::close_up());
    }
    let case = origin
        .as_ref()
        .filter(|origin| !origin.is_guess)
        .and_then(|origin| origin.document.case(origin.number).ok().zip(Some(origin)));
    if let Some((case, origin)) = case.filter(|(case, _)| !case.warnings.is_empty()) {
        let warnings = case
            .warnings
            .iter()
            .map(|warning| widget::sentence(origin.document.source.report(warning).message));
        world.resource_mut::<Notices>().toast(warnings.collect::<Vec<_>>().join("\n"));
    }
    set_window_title(world, Some(run.level.name_in(Language::current().code())));
    world.insert_resource(Zoomable { left_button_pans: true });
    world.insert_resource(Viewer {
        dialog: origin
            .as_ref()
            .filter(|origin| origin.is_guess)
            .map(|origin| dialogs::Dialog::Cases(origin.number)),
        suspicion,
        numbering: Some(Numbering::FromOne),
        body_view: default(),
        playback,
        origin: origin.map(|origin| Origin { is_guess: false, ..origin }),
        exits,
    });
}

fn exit_at_end(
    viewer: Res<Viewer>,
    arena: Res<Arena>,
    pace: Res<Pace>,
    findings: Res<Findings>,
    mut exit: MessageWriter<AppExit>,
) {
    let pause = if viewer.speed == Speed::Max { Duration::ZERO } else { CLOSING_PAUSE };
    if viewer.exits && arena.is_over && pace.afterglow > pause {
        _ = findings.0.send(Finding::Reached(arena.second));
        exit.write(AppExit::Success);
    }
}
