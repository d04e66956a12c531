//! All of Bevy: the window, and pictures drawn off screen.

pub mod benchmarks;
mod engine;
pub(crate) mod export;
mod preferences;
#[cfg(target_os = "linux")]
mod quiet;
mod rest;
mod run;
mod screens;
mod sim;
mod sound;
#[cfg(test)]
mod tests;
mod ui;
mod view;

use std::sync::mpsc;

use bevy::prelude::*;
pub(crate) use run::{Run, Speed};
pub(crate) use screens::{Destination, Match, Original, Viewing};
pub(crate) use view::Numbering;

use crate::{formats::Report, i18n::Language, rules::Second};

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Collects key presses and measurements.
    Gather,
    /// Moves the focus and presses the focused button.
    Navigate,
    /// An alert takes the keys that are left.
    Intercept,
    /// The screen turns keys into actions, and carries them out.
    Act,
    Simulate,
    /// The screen responds to what the simulation did.
    React,
    /// Everything says what it shows.
    Describe,
    /// Hover colours and the focus ring, on what was just described.
    Decorate,
}

/// What the window has to tell the terminal.
#[derive(Debug)]
pub(crate) enum Finding {
    /// The second in which a watched game ended.
    Reached(Second),
    Failure(Report),
}

#[derive(Resource)]
struct Findings(mpsc::Sender<Finding>);

/// Opens the window, and returns once it is closed.
pub(crate) fn open(destination: Destination) -> Result<Vec<Finding>, Report> {
    let (sender, findings) = mpsc::channel();
    let terminals_language = Language::current();
    let ran = start(destination, sender).and_then(|mut app| engine::run(&mut app));
    // The window falls back to English where it has no font, which the terminal need not.
    terminals_language.choose();
    ran.map(|()| findings.try_iter().collect())
}

fn start(destination: Destination, findings: mpsc::Sender<Finding>) -> Result<App, Report> {
    engine::start(engine::Output::Window, |app| add_game(app, destination, findings))
}

fn add_game(app: &mut App, destination: Destination, findings: mpsc::Sender<Finding>) {
    use Frame::*;
    app.configure_sets(
        Update,
        (Gather, Navigate, Intercept, Act, Simulate, React, Describe, Decorate).chain(),
    );
    app.add_plugins((
        sim::plugin,
        ui::plugin,
        ui::input_plugin,
        view::plugin,
        view::pointer_plugin,
        preferences::plugin,
        sound::plugin,
        screens::plugin,
        rest::plugin,
    ));
    app.add_systems(Update, simulate.in_set(Simulate)).insert_resource(Findings(findings));
    app.world_mut().spawn(engine::camera());
    destination.apply(app.world_mut());
}

fn simulate(world: &mut World) {
    let frame = world.resource::<Time<Real>>().delta();
    sim::advance(world, frame);
}
