//! Tells the open screen when its file was saved by another program.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use notify::{Config, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    formats::{Document, Report, Source},
    game::{Frame, rest::Wakefulness},
    store,
};

/// Editors save in several steps, and the file is whole only after the last.
const QUIET_TIME: Duration = Duration::from_millis(60);
/// For a system whose own watcher cannot start.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Reloaded>()
        .add_systems(Update, reload.in_set(Frame::Gather).run_if(resource_exists::<Followed>));
}

#[derive(Message)]
pub(super) struct Reloaded(pub Result<Arc<Document>, Report>);

#[derive(Resource)]
struct Followed {
    path: PathBuf,
    /// What the file said when the screen last heard of it.
    seen: Source,
    touched: Arc<Mutex<Option<Instant>>>,
    _watcher: Mutex<Option<Box<dyn Watcher + Send>>>,
}

/// Follows a source's file, in place of any other.
pub(super) fn follow(world: &mut World, source: Option<&Source>) {
    let Some((source, path)) = source.and_then(|source| Some((source, source.path.clone()?)))
    else {
        world.remove_resource::<Followed>();
        return;
    };
    // As if just touched, for a save that came while nothing was looking.
    let touched = Arc::new(Mutex::new(Some(Instant::now())));
    let flag = touched.clone();
    let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let watcher = watch(&path, move || {
        _ = flag.lock().map(|mut touched| *touched = Some(Instant::now()));
        if let Some(event_loop) = &event_loop {
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    });
    world.insert_resource(Followed {
        path,
        seen: source.clone(),
        touched,
        _watcher: Mutex::new(watcher),
    });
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
    mut followed: ResMut<Followed>,
    mut wakefulness: ResMut<Wakefulness>,
    mut reloads: MessageWriter<Reloaded>,
) {
    let Ok(mut touched) = followed.touched.lock() else { return };
    let is_due = touched.take_if(|time| time.elapsed() >= QUIET_TIME).is_some();
    touched.inspect(|time| wakefulness.wake_at(*time + QUIET_TIME));
    drop(touched);
    // A file that is gone is between two steps of a save, or deleted; either way the last level stands.
    if !is_due || !followed.path.exists() {
        return;
    }
    let document = store::read_file(&followed.path);
    if let Ok(document) = &document
        && std::mem::replace(&mut followed.seen, document.source.clone())
            .says_the_same_as(&document.source)
    {
        return;
    }
    reloads.write(Reloaded(document.map(Arc::new)));
    wakefulness.stay_awake();
}
