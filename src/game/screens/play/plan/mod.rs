//! Plan mode: the player writes a few turns, sees the route that they make, and runs it.

mod layout;
mod route;

use bevy::{platform::collections::HashMap, prelude::*};
use route::Route;

use super::{PlayStage, Playing, controls::RESTART, result::GameResult};
use crate::{
    game::{
        Speed,
        input::{Chord, Presses, Shortcut, Steer},
        phase::UpdatePhase,
        screens::{Screen, shared::playback::Playback},
        sim::{GameState, Simulation},
        sound::Sound,
        ui::Notices,
        view::CellPicker,
    },
    i18n::msg,
    rules::{Cell, Control, Heading, Second, Side, Turn},
};

pub(super) fn plugin(app: &mut App) {
    let is_editable = || in_state(PlayStage::Planning).and_then(not(resource_exists::<GameResult>));
    app.init_resource::<SavedPlans>();
    app.add_observer(edit.run_if(is_editable())).add_observer(click.run_if(is_editable()));
    app.add_systems(OnEnter(PlayStage::Planning), start).add_systems(OnExit(Screen::Play), exit);
    let systems = (
        save.run_if(resource_exists_and_changed::<Plan>).in_set(UpdatePhase::React),
        (lock_playback.run_if(resource_exists::<GameResult>), layout::annotate, layout::describe)
            .in_set(UpdatePhase::Describe),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Plan>));
}

#[derive(Resource)]
struct Plan {
    route: Route,
}

/// The last plan for each level, so that a failure or a look at the solution loses nothing.
#[derive(Resource, Default)]
struct SavedPlans(HashMap<String, Vec<Turn>>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum PlanEdit {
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

fn start(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    saved: Res<SavedPlans>,
    previous: Option<Res<Playback>>,
    mut simulation: Simulation,
) {
    let level = playing.level_to_play();
    let Control::Plan { turns: budget } = level.control else { return };
    // Taken, since a restart goes on with the plan as it has been edited.
    let (turns, second) = match playing.takeover.take() {
        Some(takeover) => (takeover.route(&level), takeover.second),
        None => (saved.0.get(&playing.identity()).cloned().unwrap_or_default(), 0),
    };
    let route = Route::new(level, budget, turns);
    let speed = previous.map_or(Speed::NORMAL, |playback| playback.speed);
    commands.insert_resource(load(&route, speed, second, &mut simulation));
    commands.insert_resource(Plan { route });
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<Plan>();
}

fn load(route: &Route, speed: Speed, second: Second, simulation: &mut Simulation) -> Playback {
    let mut playback = Playback::for_planning(route.run.clone(), speed, route.cut_off);
    playback.load(simulation, second);
    playback
}

fn save(plan: Res<Plan>, playing: Res<Playing>, mut saved: ResMut<SavedPlans>) {
    saved.0.insert(playing.identity(), plan.route.own_turns().to_vec());
}

/// The board stays on the ending until the plan is taken up again.
fn lock_playback(mut playback: ResMut<Playback>) {
    playback.is_locked = true;
}

fn shortcuts() -> [Shortcut<PlanEdit>; 3] {
    let remove_last = [Chord::Key(KeyCode::Backspace), Chord::Pad(GamepadButton::West)];
    [
        Shortcut::new([Chord::Confirm], PlanEdit::Run, msg!("plan-run")),
        Shortcut::new(remove_last, PlanEdit::RemoveLast, msg!("plan-remove-last")),
        Shortcut::new(RESTART, PlanEdit::Clear, msg!("plan-clear")),
    ]
}

pub(super) fn press_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    playback: Res<Playback>,
) {
    presses.take_shortcuts(&shortcuts(), &mut commands);
    presses.take_shortcuts(&playback.shortcuts(), &mut commands);
}

pub(super) fn steer(mut commands: Commands, mut steers: MessageReader<Steer>) {
    for steer in steers.read() {
        commands.trigger(PlanEdit::Steer(steer.heading));
    }
}

fn click(press: On<Pointer<Press>>, mut commands: Commands, picker: CellPicker) {
    if let Some(cell) = picker.cell(press.entity, press.pointer_location.position) {
        commands.trigger(PlanEdit::Click(cell));
    }
}

fn edit(
    edit: On<PlanEdit>,
    mut plan: ResMut<Plan>,
    mut playback: ResMut<Playback>,
    game: Res<GameState>,
    mut simulation: Simulation,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
) {
    let route = &plan.route;
    let now = route.standing_second(game.second);
    let edited = match *edit {
        PlanEdit::Run => Ok((route.clone(), 0)),
        PlanEdit::Steer(key) => route.steered(now, key),
        PlanEdit::Click(cell) => route.clicked(cell, now),
        PlanEdit::Turn(side) => route.with_turn(now, Some(side)).map(|route| (route, now)),
        PlanEdit::Shift(index, way) => Ok(route.shifted(index, way)),
        PlanEdit::Flip(index) => Ok((route.flipped(index), now)),
        PlanEdit::Remove(index) => Ok(route.without(index)),
        PlanEdit::RemoveLast => Ok(route.without(route.own_turns().len().saturating_sub(1))),
        PlanEdit::Clear => Ok((route.cleared(), 0)),
    };
    match edited {
        Ok((route, second)) => {
            *playback = load(&route, playback.speed, second, &mut simulation);
            plan.route = route;
            sounds.write(Sound::Turn);
        }
        Err(reason) => notices.toast(reason),
    }
    if *edit == PlanEdit::Run {
        simulation.pace.run();
    }
}
