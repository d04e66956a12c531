//! What the window has to tell the terminal once it has closed.

use std::sync::mpsc::Sender;

use bevy::prelude::*;

use crate::{formats::Report, rules::Second};

#[derive(Debug)]
pub(crate) enum WindowResult {
    /// The second in which a watched game ended.
    Reached(Second),
    Failure(Report),
}

#[derive(Resource)]
pub(super) struct WindowResults(pub Sender<WindowResult>);

impl WindowResults {
    pub fn send(&self, result: WindowResult) {
        // A benchmark does not listen.
        self.0.send(result).ok();
    }
}
