//! Plan mode: the player writes a few turns, sees the route that they make, and runs it.

mod layout;
mod route;

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};
use route::Route;

use super::{Playing, Stage};
use crate::{
    game::{
        Frame, Speed,
        preferences::Preferences,
        screens::{
            playback::{Playback, Transport},
            take_actions,
        },
        sim::{Arena, Pace},
        sound::Sound,
        ui::{Chord, Keys, Notices, Shortcut},
        view::Aim,
    },
    i18n::msg,
    rules::{Cell, Heading, Level, Second, Side, Turn},
};

pub(super) fn plugin(app: &mut App) {
    let is_planning = |playing: Option<Res<Playing>>| {
        playing.is_some_and(|playing| matches!(playing.stage, Stage::Planning))
    };
    let systems = (
        (press_keys, act).chain().run_if(is_planning).in_set(Frame::Act),
        (layout::annotate, layout::describe).in_set(Frame::Describe),
    );
    app.init_resource::<Notebook>().add_message::<Edit>().add_observer(click);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<Plan>));
}

#[derive(Resource)]
pub(super) struct Plan {
    /// The level's page in the notebook.
    page: String,
    route: Route,
    playback: Playback,
}

/// The last plan for each level, so that a failure or a look at the solution loses nothing.
#[derive(Resource, Default)]
struct Notebook(HashMap<String, Vec<Turn>>);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Edit {
    /// From a key, so that it keeps its place among the edits.
    Transport(Transport),
    /// One move this way from the second in hand.
    Steer(Heading),
    Click(Cell),
    /// At the second in hand.
    Turn(Side),
    Shift(usize, i32),
    Flip(usize),
    Remove(usize),
    RemoveLast,
    Clear,
    Run,
}

pub(super) fn enter(
    world: &mut World,
    page: String,
    level: Arc<Level>,
    budget: u32,
    taken_over: Option<(Vec<Turn>, Second)>,
) {
    let noted = || (world.resource::<Notebook>().0.get(&page).cloned().unwrap_or_default(), 0);
    let (turns, second) = taken_over.unwrap_or_else(noted);
    let speed = world.get_resource::<Plan>().map_or(Speed::NORMAL, |plan| plan.playback.speed);
    adopt(world, page, Route::new(level, budget, turns), speed, second);
}

fn adopt(world: &mut World, page: String, route: Route, speed: Speed, second: Second) {
    world.resource_mut::<Notebook>().0.insert(page.clone(), route.own_turns().to_vec());
    let mut playback = Playback::for_planning(route.run.clone(), speed, route.cut_off);
    playback.stage(world, second);
    world.insert_resource(Plan { page, route, playback });
}

fn shortcuts() -> [Shortcut<Edit>; 3] {
    [
        Shortcut::new([Chord::Key(KeyCode::Enter)], Edit::Run, msg!("plan-run")),
        Shortcut::new([Chord::Key(KeyCode::Backspace)], Edit::RemoveLast, msg!("plan-remove-last")),
        Shortcut::new([Chord::Symbol('r')], Edit::Clear, msg!("plan-clear")),
    ]
}

fn press_keys(
    mut keys: ResMut<Keys>,
    plan: Res<Plan>,
    preferences: Res<Preferences>,
    mut edits: MessageWriter<Edit>,
) {
    if keys.is_empty() {
        return;
    }
    let transport =
        plan.playback.shortcuts().into_iter().map(|shortcut| shortcut.map(Edit::Transport));
    let shortcuts: Vec<_> = shortcuts().into_iter().chain(transport).collect();
    keys.take(|press| {
        let steered =
            preferences.heading(press.code).filter(|_| !press.has_command).map(Edit::Steer);
        steered
            .or_else(|| Shortcut::action_for(&shortcuts, press))
            .map(|edit| edits.write(edit))
            .is_some()
    });
}

fn click(press: On<Pointer<Press>>, _: If<Res<Plan>>, aim: Aim, mut edits: MessageWriter<Edit>) {
    edits.write_batch(aim.cell(press.entity, press.pointer_location.position).map(Edit::Click));
}

fn act(world: &mut World) {
    for edit in take_actions(world) {
        let plan = world.resource::<Plan>();
        let (route, speed) = (&plan.route, plan.playback.speed);
        let now = route.standing_second(world.resource::<Arena>().second);
        let edited = match edit {
            Edit::Transport(transport) => {
                world.resource_scope(|world, mut plan: Mut<Plan>| {
                    plan.playback.perform(world, transport)
                });
                continue;
            }
            Edit::Run => Ok((route.clone(), 0)),
            Edit::Steer(key) => route.steered(now, key),
            Edit::Click(cell) => route.clicked(cell, now),
            Edit::Turn(side) => route.with_turn(now, Some(side)).map(|route| (route, now)),
            Edit::Shift(index, way) => Ok(route.shifted(index, way)),
            Edit::Flip(index) => Ok((route.flipped(index), now)),
            Edit::Remove(index) => Ok(route.without(index)),
            Edit::RemoveLast => Ok(route.without(route.own_turns().len().saturating_sub(1))),
            Edit::Clear => Ok((route.cleared(), 0)),
        };
        match edited {
            Ok((route, second)) => {
                adopt(world, plan.page.clone(), route, speed, second);
                world.write_message(Sound::Turn);
            }
            Err(reason) => world.resource_mut::<Notices>().toast(reason),
        }
        if edit == Edit::Run {
            world.resource_mut::<Pace>().run();
        }
    }
    world.resource_scope(|world, mut plan: Mut<Plan>| plan.playback.drive(world));
}
