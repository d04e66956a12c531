//! The level editor.

mod actions;
mod dialogs;
mod history;
mod layout;
mod original;
mod painting;
mod properties;
mod prover;
mod saving;
mod sketch;

use std::{sync::Arc, time::Instant};

use actions::Action;
use bevy::{prelude::*, window::WindowCloseRequested};
use dialogs::Dialog;
use history::History;
pub(crate) use original::Original;
use painting::Tool;
use prover::Prover;
use sketch::Sketch;

use super::{Destination, Journey, reload, set_window_title};
use crate::{
    formats::{Document, Report},
    game::{
        Frame,
        rest::Wakefulness,
        sim,
        ui::{Notices, widget},
        view::Zoomable,
    },
    i18n::msg,
    rules::{Cell, Fault, Level, search::Win},
    store::drafts::{self, Abandoned},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (dialogs::press_keys, dialogs::submit).chain().in_set(Frame::Intercept),
        (actions::press_keys, actions::act).chain().in_set(Frame::Act),
        (restage, prover::collect).chain().in_set(Frame::React),
        (painting::annotate, layout::describe, dialogs::describe).in_set(Frame::Describe),
    );
    app.add_message::<Action>().add_plugins(painting::plugin);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<Bench>));
    app.add_systems(
        Update,
        (
            close_window.in_set(Frame::Gather),
            saving::keep_draft.in_set(Frame::React).run_if(resource_exists::<Editor>),
        ),
    );
}

/// The level that is being edited. It outlives the screen, through playtests and replays.
#[derive(Resource)]
pub(super) struct Editor {
    original: Original,
    history: History<Sketch>,
    tool: Tool,
    shows_route: bool,
    dialog: Option<Dialog>,
    draft: Option<drafts::Slot>,
    /// When the draft is to be brought up to date.
    draft_due: Option<Instant>,
    /// An earlier editor's draft, while the author is being asked about it.
    abandoned: Option<Abandoned>,
    /// Whether leaving goes back to the level list.
    is_from_list: bool,
}

/// The editor's screen.
#[derive(Resource)]
pub(super) struct Bench {
    /// What is on the board, which is behind the editor for a moment after each edit.
    staged: Option<Sketch>,
    /// Why the sketch is no level yet.
    fault: Option<Fault>,
    prover: Prover,
    half_portal: Option<Cell>,
}

impl Editor {
    fn sketch(&self) -> &Sketch {
        self.history.current()
    }

    fn discard_draft(&mut self) {
        self.draft_due = None;
        if let Some(slot) = self.draft.take() {
            slot.discard();
        }
    }

    fn has_changes(&self) -> bool {
        **self.sketch() != *self.original.level
    }
}

pub(super) fn open(world: &mut World, original: Original) {
    let abandoned = Abandoned::find(original.path.as_deref());
    let is_from_list =
        matches!(world.resource::<Journey>().behind.last(), Some(Destination::LevelSelect));
    world.insert_resource(Editor {
        is_from_list,
        history: History::new(Sketch::of(&original.level)),
        tool: Tool::Wall,
        shows_route: false,
        dialog: abandoned.is_some().then_some(Dialog::Recover),
        draft: None,
        draft_due: None,
        abandoned,
        original,
    });
    enter(world);
}

pub(super) fn enter(world: &mut World) {
    world.resource_mut::<Journey>().behind.clear();
    world.insert_resource(Zoomable { left_button_pans: false });
    world.insert_resource(Bench {
        staged: None,
        fault: None,
        prover: Prover::default(),
        half_portal: None,
    });
    let source = world.resource::<Editor>().original.source();
    reload::follow(world, source.as_ref());
    restage(world);
}

/// A document that was pasted, dropped or chosen while the editor is open.
pub(super) fn offer(world: &mut World, document: Result<Document, Report>) {
    let only_case = |document: Document| match document.cases.len() {
        1 => Original::of_case(Arc::new(document), 1),
        cases => Err(Report::about(&document.source.name, msg!("choose-a-case", cases = cases))
            .hint(msg!("edit-one-case-hint"))),
    };
    match document.and_then(only_case) {
        Ok(original) => {
            _ = world.write_message(Action::Depart(saving::Departure::Open(Box::new(original))))
        }
        Err(report) => world.resource_mut::<Notices>().alert(report),
    }
}

/// A win in a playtest is a proof too.
pub(super) fn keep_route(world: &mut World, played: &Level) {
    let Some(mut editor) = world.get_resource_mut::<Editor>() else { return };
    let kept = Level::new(
        editor.sketch().changed(|setup| setup.route.clone_from(&played.route)).into_setup(),
    );
    match kept.ok().and_then(|level| Win::by_replay(&level).ok()) {
        Some(win) => {
            let par = win.cost(played.control);
            let sketch = editor.sketch().with_win(win);
            editor.history.push(sketch);
            world.resource_mut::<Notices>().toast(msg!("edit-route-kept", par = par));
        }
        None => world.resource_mut::<Notices>().toast(widget::sentence(msg!("route-meets-script"))),
    }
}

/// Puts the sketch on the board and has it judged, whenever it has changed.
fn restage(world: &mut World) {
    let editor = world.resource::<Editor>();
    let sketch = editor.sketch().clone();
    let title = format!("{}{}", if editor.has_changes() { "* " } else { "" }, sketch.name);
    set_window_title(world, Some(&title));
    if world.resource::<Bench>().staged.as_ref().is_some_and(|staged| staged.is(&sketch)) {
        return;
    }
    let (level, fault) = sketch.playable();
    let level = Arc::new(level);
    sim::start(world, level.clone());
    let mut bench = world.resource_mut::<Bench>();
    (bench.prover, bench.staged, bench.fault) = (Prover::start(level), Some(sketch), fault);
    world.resource_mut::<Editor>().draft_due.get_or_insert(Instant::now() + saving::DRAFT_DELAY);
    world.resource_mut::<Wakefulness>().stay_awake();
}

/// The window's close button, on any screen.
fn close_window(
    mut requests: MessageReader<WindowCloseRequested>,
    editor: Option<ResMut<Editor>>,
    mut journey: ResMut<Journey>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() == 0 {
        return;
    }
    match editor {
        Some(mut editor) if editor.has_changes() => {
            editor.dialog = Some(Dialog::Unsaved(saving::Departure::Quit));
            journey.go(Destination::Editor);
        }
        editor => {
            editor.into_iter().for_each(|mut editor| editor.discard_draft());
            exit.write(AppExit::Success);
        }
    }
}
