//! The replay viewer.

mod actions;
mod dialogs;
mod input_lines;
mod layout;
mod overlays;

mod saving;
mod scrubber;
mod story;

use std::{sync::Arc, time::Duration};

use actions::Action;
use bevy::prelude::*;
pub(crate) use layout::caption;

use super::set_window_title;
use crate::{
    formats::{Document, Report, Source},
    game::{
        Finding, Findings, Frame, Numbering, Run, Speed,
        sim::{self, Arena, Pace},
        ui::{Notices, widget},
        view::{Lens, Zoomable},
    },
    rules::Second,
};

/// How long the ending stays before the run loops or the window closes.
const CLOSING_PAUSE: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (actions::press_keys, actions::act).chain().in_set(Frame::Act),
        reach_end.in_set(Frame::React),
        (overlays::annotate, layout::describe, dialogs::describe).chain().in_set(Frame::Describe),
    );
    app.add_message::<Action>().add_systems(Update, systems.distributive_run_if(resource_exists::<Viewer>));
    app.add_plugins((scrubber::plugin, saving::plugin));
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
        Self { run, at: 0, is_paused: false, speed: Speed::NORMAL, exits: false, origin: None }
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|origin| &origin.document.source)
    }

    /// With no number, the first good case, behind a list of them all if there are several.
    pub fn of_document(document: Arc<Document>, number: Option<usize>) -> Result<Self, Report> {
        let is_guess = number.is_none() && document.cases.len() > 1;
        let number = number.unwrap_or_else(|| document.cases.iter().position(Result::is_ok).unwrap_or_default() + 1);
        let run = Run::of_case(&document, number)?;
        Ok(Self { is_paused: is_guess, origin: Some(Origin { document, number, is_guess }), ..Self::of_run(run) })
    }
}

#[derive(Resource)]
pub(super) struct Viewer {
    run: Run,
    origin: Option<Origin>,
    speed: Speed,
    loops: bool,
    exits: bool,
    numbering: Option<Numbering>,
    body_view: overlays::BodyView,
    dialog: Option<dialogs::Dialog>,
    marks: scrubber::Marks,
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
    let Viewing { run, at, is_paused, speed, exits, origin } = viewing;
    sim::start(world, run.level.clone());
    sim::seek(world, &run.timeline, at);
    let mut pace = world.resource_mut::<Pace>();
    pace.rate = run.rate(speed);
    if !is_paused {
        pace.run();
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
        let warnings =
            case.warnings.iter().map(|warning| widget::sentence(origin.document.source.report(warning).message));
        world.resource_mut::<Notices>().toast(warnings.collect::<Vec<_>>().join("\n"));
    }
    set_window_title(world, Some(&run.level.name));
    world.insert_resource(Zoomable { left_button_pans: true });
    world.insert_resource(Viewer {
        dialog: origin.as_ref().filter(|origin| origin.is_guess).map(|origin| dialogs::Dialog::Cases(origin.number)),
        marks: scrubber::Marks::new(&run.timeline),
        loops: false,
        numbering: Some(Numbering::FromOne),
        body_view: default(),
        run,
        origin: origin.map(|origin| Origin { is_guess: false, ..origin }),
        speed,
        exits,
    });
}

fn reach_end(
    (viewer, arena, mut pace): (Res<Viewer>, Res<Arena>, ResMut<Pace>),
    findings: Res<Findings>,
    mut actions: MessageWriter<Action>,
    mut exit: MessageWriter<AppExit>,
) {
    let has_lingered = pace.afterglow >= CLOSING_PAUSE;
    if viewer.exits && arena.is_over && (has_lingered || viewer.speed == Speed::Max && pace.afterglow > Duration::ZERO)
    {
        _ = findings.0.send(Finding::Reached(arena.second));
        exit.write(AppExit::Success);
    } else if viewer.loops && has_lingered && pace.is_running() {
        actions.write(Action::Replay);
    } else if pace.afterglow >= crate::game::view::CELEBRATION {
        pace.settle();
    }
}
