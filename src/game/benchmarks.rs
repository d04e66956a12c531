//! The way in for the project's own benchmarks. It is no part of the library's interface.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Run, sim};
use crate::store;

/// How long the viewer's seek takes to each second of a file's run, reached in a scattered order.
pub fn seek_times(path: &Path) -> Vec<Duration> {
    /// A prime, so that stepping by it visits every second once.
    const LEAP: u64 = 7_919;
    let run = store::read_file(path).and_then(|document| Run::of_case(&document, 1)).expect("a valid input");
    let mut app = App::new();
    let world = app.add_plugins(sim::plugin).world_mut();
    sim::start(world, run.level.clone());
    let seconds = u64::from(run.last_second()) + 1;
    let time = |turn: u64| {
        let began = Instant::now();
        sim::seek(world, &run.timeline, (turn * LEAP % seconds) as u32);
        began.elapsed()
    };
    (0..seconds).map(time).collect()
}
