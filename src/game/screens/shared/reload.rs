//! Tells the open screen when its file was saved by another program.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use notify::{Config, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    formats::{Document, Report, Source},
    game::{
        phase::InputPhase,
        redraw::{RedrawRequests, WindowWaker},
    },
    store,
};

/// Editors save in several steps, and the file is whole only after the last.
const QUIET_TIME: Duration = Duration::from_millis(60);
/// For a system whose own watcher cannot start.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        reload.in_set(InputPhase::Gather).run_if(resource_exists::<FollowedFile>),
    );
}

#[derive(Event)]
pub(crate) struct Reloaded(pub Result<Arc<Document>, Report>);

#[derive(Resource)]
pub(super) struct FollowedFile {
    path: PathBuf,
    /// What the file said when the screen last heard of it.
    seen: Source,
    touched: Arc<Mutex<Option<Instant>>>,
    _watcher: Mutex<Option<Box<dyn Watcher + Send>>>,
}

#[derive(SystemParam)]
pub(crate) struct FileFollower<'w, 's> {
    commands: Commands<'w, 's>,
    waker: Res<'w, WindowWaker>,
}

impl FileFollower<'_, '_> {
    /// Follows a source's file in place of any other, until the screen is left.
    pub fn follow(&mut self, source: Option<&Source>) {
        let Some((source, path)) = source.and_then(|source| Some((source, source.path.clone()?)))
        else {
            self.commands.remove_resource::<FollowedFile>();
            return;
        };
        // As if just touched, for a save that came while nothing was looking.
        let touched = Arc::new(Mutex::new(Some(Instant::now())));
        let (flag, waker) = (touched.clone(), self.waker.clone());
        let watcher = watch(&path, move || {
            if let Ok(mut touched) = flag.lock() {
                *touched = Some(Instant::now());
            }
            waker.wake();
        });
        self.commands.insert_resource(FollowedFile {
            path,
            seen: source.clone(),
            touched,
            _watcher: Mutex::new(watcher),
        });
    }
}

/// Watches the folder, because a save by rename puts a new file in the old one's place.
fn watch(
    path: &Path,
    touch: impl Fn() + Clone + Send + 'static,
) -> Option<Box<dyn Watcher + Send>> {
    let file = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
    let (folder, name) = (file.parent()?, file.file_name()?.to_owned());
    let handler = move |event: notify::Result<notify::Event>| {
        // Reading the file is an event too.
        let concerns_file = |event: &notify::Event| {
            !event.kind.is_access() && event.paths.iter().any(|path| path.ends_with(&name))
        };
        if event.is_ok_and(|event| concerns_file(&event) || event.need_rescan()) {
            touch();
        }
    };
    let start = |mut watcher: Box<dyn Watcher + Send>| {
        watcher.watch(folder, RecursiveMode::NonRecursive).ok().map(|()| watcher)
    };
    let native = RecommendedWatcher::new(handler.clone(), Config::default())
        .ok()
        .and_then(|watcher| start(Box::new(watcher)));
    native.or_else(|| {
        start(Box::new(
            PollWatcher::new(handler, Config::default().with_poll_interval(POLL_INTERVAL)).ok()?,
        ))
    })
}

fn reload(
    mut commands: Commands,
    mut followed: ResMut<FollowedFile>,
    mut redraws: ResMut<RedrawRequests>,
) {
    let Ok(mut touched) = followed.touched.lock() else { return };
    let is_due = touched.take_if(|time| time.elapsed() >= QUIET_TIME).is_some();
    if let Some(time) = *touched {
        redraws.request_at(time + QUIET_TIME);
    }
    drop(touched);
    // A file that is gone is between two steps of a save, or deleted; either way the last level
    // stands.
    if !is_due || !followed.path.exists() {
        return;
    }
    let document = store::read_file(&followed.path);
    if let Ok(document) = &document
        && std::mem::replace(&mut followed.seen, document.source.clone())
            .has_same_text(&document.source)
    {
        return;
    }
    commands.trigger(Reloaded(document.map(Arc::new)));
    redraws.request_now();
}
