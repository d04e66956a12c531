//! Everything that can be done in the editor, and the keys that do it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    EditScreen, Editor,
    dialogs::{EditDialog, Prompt},
    painting::{self, BrushStroke, Tool},
    properties::{self, ChoiceProperty, NumberProperty},
    saving::{ExitIntent, FileAction},
};
use crate::{
    formats::describe_fault,
    game::{
        input::{Chord, Presses, Shortcut},
        phase::InputPhase,
        screens::{
            Screen,
            shared::{
                Destination, Navigator, PlayRequest, WatchRequest, opening::CopyJudgeText,
                play_request::KeepPlaytestRoute,
            },
        },
        ui::{Notices, widget},
        view::BoardCamera,
    },
    i18n::msg,
    rules::{Heading, Level, Lock, Tile, Win},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform).add_observer(keep_playtest_route);
    let has_presses = in_state(Screen::Edit).and_then(Presses::any_left);
    app.add_systems(PreUpdate, press_keys.in_set(InputPhase::Screen).run_if(has_presses));
}

#[derive(Event, Clone, Debug)]
pub(super) enum EditAction {
    Pick(Tool),
    Paint(BrushStroke),
    Nudge(NumberProperty, i32),
    Cycle(ChoiceProperty, i32),
    AddTurn,
    FlipTurn(usize),
    RemoveTurn(usize),
    RemoveRival(usize),
    Undo,
    Redo,
    Fit,
    ToggleRoute,
    WatchRoute,
    KeepRoute,
    Playtest,
    CopyJudgeText,
    File(FileAction),
    OpenDialog(EditDialog),
    CloseDialog,
}

pub(super) fn tool_shortcuts() -> [Shortcut<EditAction>; 6] {
    let tool =
        |key, tool, label| Shortcut::new([Chord::Symbol(key)], EditAction::Pick(tool), label);
    [
        tool('1', Tool::Wall, msg!("tool-wall")),
        tool('2', Tool::Apple, msg!("tool-apple")),
        tool('3', Tool::Portal, msg!("tool-portal")),
        tool('4', Tool::Start, msg!("tool-start")),
        tool('5', Tool::Erase, msg!("tool-erase")),
        tool('6', Tool::Rival, msg!("tool-rival")),
    ]
}

pub(super) fn element_shortcuts() -> [Shortcut<EditAction>; 6] {
    let tool = |key, tile, label| {
        Shortcut::new([Chord::Symbol(key)], EditAction::Pick(Tool::Element(tile)), label)
    };
    [
        tool('7', Tile::Key(Lock::A), msg!("tool-key")),
        tool('8', Tile::Door(Lock::A), msg!("tool-door")),
        tool('9', Tile::Arrow(Heading::Right), msg!("tool-arrow")),
        tool('b', Tile::Box, msg!("tool-box")),
        tool('p', Tile::Pit, msg!("tool-pit")),
        tool('x', Tile::Exit, msg!("tool-exit")),
    ]
}

pub(super) fn shortcuts() -> Vec<Shortcut<EditAction>> {
    use Chord::*;
    vec![
        Shortcut::new([Symbol('t'), Key(KeyCode::F5)], EditAction::Playtest, msg!("edit-playtest")),
        Shortcut::new(
            [Symbol('r'), Pad(GamepadButton::North)],
            EditAction::ToggleRoute,
            msg!("edit-show-route"),
        ),
        Shortcut::new([Symbol('v')], EditAction::WatchRoute, msg!("edit-watch-route")),
        Shortcut::new([Symbol('k')], EditAction::KeepRoute, msg!("play-keep-route")),
        Shortcut::new([Command('z')], EditAction::Undo, msg!("edit-undo")).repeating(),
        Shortcut::new([Command('y'), CommandShift('z')], EditAction::Redo, msg!("edit-redo"))
            .repeating(),
        Shortcut::new([Command('s')], EditAction::File(FileAction::Save(None)), msg!("edit-save")),
        Shortcut::new(
            [CommandShift('s')],
            EditAction::File(FileAction::SaveAs(None)),
            msg!("edit-save-as"),
        ),
        Shortcut::new([Command('c')], EditAction::CopyJudgeText, msg!("save-judge-text")),
        Shortcut::new(
            [Key(KeyCode::F2)],
            EditAction::OpenDialog(EditDialog::Prompt(Prompt::Name)),
            msg!("edit-rename"),
        ),
        Shortcut::new([Symbol('0')], EditAction::Fit, msg!("watch-fit")),
        Shortcut::new(
            [Symbol('?'), Key(KeyCode::F1)],
            EditAction::OpenDialog(EditDialog::Help),
            msg!("watch-help"),
        ),
        Shortcut::new(
            [Cancel],
            EditAction::File(FileAction::Exit(ExitIntent::Leave)),
            msg!("back"),
        ),
    ]
}

fn press_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    mut screen: ResMut<EditScreen>,
) {
    // Esc gives up half a portal before it leaves the editor.
    presses.take(|press| Chord::Cancel.matches(press) && screen.half_portal.take().is_some());
    presses.take_shortcuts(&tool_shortcuts(), &mut commands);
    presses.take_shortcuts(&element_shortcuts(), &mut commands);
    presses.take_shortcuts(&shortcuts(), &mut commands);
}

fn perform(
    action: On<EditAction>,
    mut commands: Commands,
    mut editor: If<ResMut<Editor>>,
    mut screen: ResMut<EditScreen>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    let edited = editor.level().clone();
    editor.dialog = None;
    match action.clone() {
        EditAction::Pick(tool) => {
            editor.tool = tool.picked_after(editor.tool);
            screen.half_portal = None;
        }
        EditAction::Paint(stroke) => painting::paint(&mut editor, &mut screen, stroke),
        EditAction::Nudge(number, way) => editor.history.push(number.nudged(&edited, way)),
        EditAction::Cycle(choice, way) => editor.history.push(choice.cycled(&edited, way)),
        EditAction::AddTurn => editor.history.push(properties::with_another_turn(&edited)),
        EditAction::FlipTurn(index) if index < edited.turns.len() => {
            let side = edited.turns[index].side.opposite();
            editor.history.push(edited.changed(|setup| setup.turns[index].side = side));
        }
        EditAction::RemoveTurn(index) if index < edited.turns.len() => {
            editor.history.push(edited.changed(|setup| {
                setup.turns.remove(index);
            }));
        }
        EditAction::RemoveRival(index) if index < edited.rivals.len() => {
            editor.history.push(edited.changed(|setup| {
                setup.rivals.remove(index);
            }));
        }
        EditAction::FlipTurn(_) | EditAction::RemoveTurn(_) | EditAction::RemoveRival(_) => {}
        EditAction::Undo => editor.history.undo(),
        EditAction::Redo => editor.history.redo(),
        EditAction::Fit => commands.insert_resource(BoardCamera::default()),
        EditAction::ToggleRoute => editor.shows_route = !editor.shows_route,
        EditAction::WatchRoute => {
            if let Some(run) = screen.search.run() {
                navigator.go(Destination::Watch(WatchRequest::of_run(run.clone())));
            }
        }
        EditAction::KeepRoute => {
            if let Some(run) = screen.search.run() {
                keep_route(&mut editor, &run.level, &mut notices);
            }
        }
        EditAction::Playtest => {
            navigator.go(Destination::Play(PlayRequest::playtest(&edited.playable().0)))
        }
        EditAction::CopyJudgeText => match edited.playable() {
            (level, None) => commands.trigger(CopyJudgeText(Arc::new(level))),
            (_, Some(fault)) => notices.alert(describe_fault(fault)),
        },
        EditAction::File(action) => commands.trigger(action),
        EditAction::OpenDialog(dialog) => editor.dialog = Some(dialog),
        // A draft that was neither taken nor thrown away is offered again next time.
        EditAction::CloseDialog => editor.recovered = None,
    }
}

/// A win in a playtest is a proof too.
fn keep_playtest_route(
    playtest: On<KeepPlaytestRoute>,
    mut editor: ResMut<Editor>,
    mut notices: ResMut<Notices>,
) {
    keep_route(&mut editor, &playtest.0, &mut notices);
}

fn keep_route(editor: &mut Editor, played: &Level, notices: &mut Notices) {
    let with_route = Level::new(editor.level().with_routes_of(played, 0).into_setup());
    let win = with_route.ok().and_then(|level| Win::by_replay(&level).ok());
    let Some(win) = win else {
        return notices.toast(widget::sentence(msg!("route-meets-script")));
    };
    let par = win.par(played);
    editor.history.push(editor.level().with_routes_of(&win.recording(played), par));
    notices.toast(msg!("edit-route-kept", par = par));
}
