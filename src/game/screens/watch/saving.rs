//! Getting a run out of the viewer: as judge text, as a level, or as a picture drawn in the background.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Viewer;
use crate::{
    formats::{Report, ron_level},
    game::{
        Frame,
        export::{self, Request, Subject},
        rest::Wakefulness,
        screens::{chooser::choose_to_save, opening},
        ui::{Gap, Notices, Show, Slot, TextStyle, button, column, row, spacer, text, widget},
    },
    i18n::msg,
    rules::Second,
    store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cancel>().add_systems(
        Update,
        follow_export.in_set(Frame::Describe).run_if(resource_exists::<Export>),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Keepsake {
    JudgeText,
    Level,
    Png,
    Gif,
}

pub(super) fn save(world: &mut World, viewer: &Viewer, keepsake: Keepsake, second: Second) {
    let (run, numbering) = (viewer.run.clone(), viewer.naming());
    let name = &viewer.run.level.name;
    let (subject, extension) = match keepsake {
        Keepsake::JudgeText => return opening::copy_as_judge_text(world, &run.level),
        Keepsake::Level => {
            return choose_to_save(world, name, "ron", move |world, path| {
                let result = store::write_file(&path, ron_level::write(&run.level).as_bytes());
                announce(&mut world.resource_mut(), result, &path);
            });
        }
        Keepsake::Png => (Subject::Png(second), "png"),
        Keepsake::Gif => {
            (Subject::Gif { from: 0, to: run.last_second(), speed: viewer.speed }, "gif")
        }
    };
    if world.contains_resource::<Export>() {
        return world.resource_mut::<Notices>().toast(msg!("export-busy"));
    }
    choose_to_save(world, name, extension, move |world, path| {
        world.insert_resource(Export::start(Request {
            run,
            subject,
            width: export::DEFAULT_WIDTH,
            height: None,
            numbering,
            path,
        }));
    });
}

fn announce(notices: &mut Notices, result: Result<(), Report>, path: &Path) {
    match result {
        Ok(()) => notices.toast(msg!("saved", path = path.display().to_string())),
        Err(report) => notices.alert(report),
    }
}

#[derive(Message, Clone)]
struct Cancel;

#[derive(Default)]
struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

#[derive(Resource)]
struct Export {
    request: Request,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<Result<(), Report>>>,
}

impl Export {
    fn start(request: Request) -> Self {
        let progress = Arc::new(Progress::default());
        let (job, shared) = (request.clone(), progress.clone());
        let thread = thread::spawn(move || {
            export::render(&job, |done, total| {
                shared.done.store(done, Relaxed);
                shared.total.store(total, Relaxed);
                !shared.is_cancelled.load(Relaxed)
            })
        });
        Self { request, progress, thread: Some(thread) }
    }
}

/// Closing the window waits for the export to remove its unfinished file.
impl Drop for Export {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

fn follow_export(
    mut commands: Commands,
    (mut export, mut notices, mut wakefulness): (
        ResMut<Export>,
        ResMut<Notices>,
        ResMut<Wakefulness>,
    ),
    mut cancellations: MessageReader<Cancel>,
) {
    let is_cancelled =
        export.progress.is_cancelled.fetch_or(cancellations.read().count() > 0, Relaxed);
    if let Some(thread) = export.thread.take_if(|thread| thread.is_finished()) {
        match thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Err(report) if is_cancelled => notices.toast(widget::sentence(report.message)),
            result => announce(&mut notices, result, &export.request.path),
        }
        commands.remove_resource::<Export>();
        commands.show(Slot::Progress, None);
        return wakefulness.stay_awake();
    }
    wakefulness.wake_at(Instant::now() + Duration::from_millis(200));
    let done = export.progress.done.load(Relaxed) as f32
        / export.progress.total.load(Relaxed).max(1) as f32;
    let line = row(Gap::Near).children([
        text(TextStyle::Strong, msg!("export-progress")),
        spacer(),
        button(msg!("cancel"), Cancel),
    ]);
    let card =
        widget::panel(column(Gap::Near)).width(300.0).children([line, widget::progress_bar(done)]);
    commands.show(Slot::Progress, widget::at_the_top(card));
}
