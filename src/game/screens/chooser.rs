//! The system's Open and Save dialogs, without holding up the window.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    formats::Report,
    game::{Frame, rest::Wakefulness, ui::Notices},
    i18n::msg,
    store,
};

/// `rfd` answers alike for a cancelled dialog and for none at all, but nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(Frame::Gather).run_if(resource_exists::<Chooser>));
}

type Then = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

#[derive(Resource)]
struct Chooser {
    /// The choice, and how long it took.
    task: Task<(Option<PathBuf>, Duration)>,
    /// The name to save under where the system has no dialog.
    fallback: Option<String>,
    then: Then,
}

pub(super) fn choose_to_open(
    world: &mut World,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) {
    if !world.contains_resource::<Chooser>() {
        ask(world, rfd::AsyncFileDialog::new().pick_file(), None, Box::new(then));
    }
}

/// `title` is any text; the suggested file is named after it.
pub(super) fn choose_to_save(
    world: &mut World,
    title: &str,
    extension: &str,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) {
    if !world.contains_resource::<Chooser>() {
        let name = format!("{}.{extension}", file_stem(title));
        let dialog =
            rfd::AsyncFileDialog::new().set_file_name(&name).add_filter(extension, &[extension]);
        ask(world, dialog.save_file(), Some(name), Box::new(then));
    }
}

fn ask(
    world: &mut World,
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    fallback: Option<String>,
    then: Then,
) {
    let asked = Instant::now();
    let task =
        IoTaskPool::get().spawn(async move { (dialog.await.map(PathBuf::from), asked.elapsed()) });
    world.insert_resource(Chooser { task, fallback, then });
}

fn collect(world: &mut World) {
    world.resource_mut::<Wakefulness>().wake_at(Instant::now() + POLL_INTERVAL);
    let Some((choice, time_taken)) = check_ready(&mut world.resource_mut::<Chooser>().task) else {
        return;
    };
    let Some(chooser) = world.remove_resource::<Chooser>() else { return };
    world.resource_mut::<Wakefulness>().stay_awake();
    match (choice, chooser.fallback) {
        (Some(path), _) => (chooser.then)(world, path),
        (None, _) if time_taken > QUICKEST_CANCEL => {}
        (None, Some(name)) => {
            let path = std::env::current_dir().unwrap_or_default().join(name);
            (chooser.then)(world, store::unused_path(&path, |_| false));
        }
        (None, None) => world
            .resource_mut::<Notices>()
            .alert(Report::from(msg!("no-file-dialog")).hint(msg!("no-file-dialog-hint"))),
    }
}

fn file_stem(title: &str) -> String {
    let words: Vec<_> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    if stem.is_empty() { "baem".into() } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_levels_name_cannot_steer_the_path() {
        assert_eq!(file_stem("../../etc/안뜰: Case 2\0"), "etc-안뜰-case-2");
        assert_eq!(file_stem("..."), "baem");
    }
}
