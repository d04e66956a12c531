//! Everything that can be done in the editor.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    editor::{EditDialog, EditScreen, Editor, PanelTab},
    insight,
    painting::{self, Stroke},
    properties::{self, ChoiceProperty, NumberProperty},
    saving::FileAction,
    shapes::Shape,
    tool::Tool,
};
use crate::{
    formats::{describe_fault, share_code},
    game::{
        modes::{self, playtest::KeepPlaytestRoute},
        session::{
            Destination, Navigator, WatchRequest,
            sharing::{CopyJudgeText, Share, is_judge_input},
        },
        ui::{Notices, widget},
        view::BoardCamera,
    },
    i18n::msg,
    rules::{Control, Level, Seat, Win},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform).add_observer(keep_playtest_route);
}

#[derive(Event, Clone, Debug)]
pub(super) enum EditAction {
    Pick(Tool),
    PickShape(Shape),
    CycleMirror,
    StopMirroring,
    Paint(Stroke),
    ShowTab(PanelTab),
    TogglePanel,
    ChooseSnake(Seat),
    Nudge(NumberProperty, i32),
    Cycle(ChoiceProperty, i32),
    /// Adds a turn to the chosen snake, whose turns the next two actions also change.
    AddTurn,
    FlipTurn(usize),
    RemoveTurn(usize),
    RemoveRival(usize),
    RemoveRoute,
    AllowTurns(u32),
    ToggleTranslations,
    Undo,
    Redo,
    Fit,
    ToggleRoute,
    WatchRoute,
    KeepRoute,
    Playtest,
    /// Copies a judge input as its text, and shares anything else.
    Copy,
    Share,
    File(FileAction),
    OpenDialog(EditDialog),
    CloseDialog,
}

fn perform(
    action: On<EditAction>,
    mut commands: Commands,
    mut editor: If<ResMut<Editor>>,
    mut screen: ResMut<EditScreen>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    let (edited, seat) = (editor.level().clone(), editor.snake());
    if !matches!(*action, EditAction::Paint(_)) {
        editor.dialog = None;
        screen.gesture = None;
    }
    match action.clone() {
        EditAction::Pick(tool) => {
            editor.tool = tool.picked_after(editor.tool);
            (screen.half_portal, screen.selection) = (None, None);
            if matches!(tool, Tool::Start | Tool::Rival | Tool::Turn) {
                let last = Seat::new(edited.rivals.len());
                editor.choose_snake(match tool {
                    Tool::Start => Seat::FIRST,
                    Tool::Rival if seat == Seat::FIRST => last,
                    _ => seat,
                });
            }
        }
        EditAction::PickShape(shape) => {
            editor.shape = shape;
            if editor.tool.content().is_none() {
                commands.trigger(EditAction::Pick(Tool::Wall));
            }
        }
        EditAction::CycleMirror => editor.mirror = editor.mirror.next(),
        EditAction::StopMirroring => editor.mirror = default(),
        EditAction::Paint(stroke) => painting::paint(&mut editor, &mut screen, stroke),
        EditAction::TogglePanel => editor.shows_panel = !editor.shows_panel,
        EditAction::ShowTab(tab) => editor.tab = tab,
        EditAction::ChooseSnake(seat) => editor.choose_snake(seat),
        EditAction::Nudge(number, way) => {
            editor.history.push(number.nudged(&edited, way));
            notices.toast_lines(insight::cut_off(&edited, editor.level()).as_slice());
        }
        EditAction::Cycle(choice, way) => editor.history.push(choice.cycled(&edited, way)),
        EditAction::AddTurn => editor.history.push(properties::with_another_turn(&edited, seat)),
        EditAction::FlipTurn(index) if index < edited.turns_of(seat).len() => {
            editor.history.push(
                edited.with_turns(seat, |turns| turns[index].side = turns[index].side.opposite()),
            );
        }
        EditAction::RemoveTurn(index) if index < edited.turns_of(seat).len() => {
            editor.history.push(edited.with_turns(seat, |turns| _ = turns.remove(index)));
        }
        EditAction::RemoveRival(index) if index < edited.rivals.len() => {
            editor.history.push(edited.changed(|setup| _ = setup.rivals.remove(index)));
        }
        EditAction::FlipTurn(_) | EditAction::RemoveTurn(_) | EditAction::RemoveRival(_) => {}
        EditAction::RemoveRoute => editor.history.push(edited.changed(|setup| {
            (setup.route, setup.ends) = (Vec::new(), None);
            setup.rivals.iter_mut().for_each(|rival| rival.route.clear());
        })),
        EditAction::AllowTurns(turns) => {
            editor.history.push(edited.changed(|setup| setup.control = Control::Plan { turns }));
        }
        EditAction::ToggleTranslations => editor.shows_translations = !editor.shows_translations,
        EditAction::Undo => {
            editor.history.undo();
            screen.selection = None;
        }
        EditAction::Redo => editor.history.redo(),
        EditAction::Fit => commands.insert_resource(BoardCamera::default()),
        EditAction::ToggleRoute => editor.shows_route = !editor.shows_route,
        EditAction::WatchRoute => {
            if let Some(run) = screen.search.run() {
                navigator.go(Destination::Watch(WatchRequest::of_run(run.clone())));
            }
        }
        EditAction::KeepRoute => {
            if let Some(run) = screen.search.winning_run() {
                keep_route(&mut editor, &run.level, &mut notices);
            }
        }
        EditAction::Playtest => {
            navigator.go(Destination::Play(modes::playtest::request(&edited.playable().0)))
        }
        EditAction::Copy | EditAction::Share => match edited.playable() {
            (_, Some(fault)) => notices.alert(describe_fault(fault)),
            (level, None) if matches!(*action, EditAction::Copy) && is_judge_input(&level) => {
                commands.trigger(CopyJudgeText(Arc::new(level)))
            }
            (level, None) => {
                let level = to_send(level, screen.search.winning_run().map(|run| &run.level));
                commands.trigger(Share { level, own_game: None, needs_review: true });
            }
        },
        EditAction::File(action) => commands.trigger(action),
        EditAction::OpenDialog(dialog) => editor.dialog = Some(dialog),
        // A draft that was neither taken nor thrown away is offered again next time.
        EditAction::CloseDialog => editor.recovered = None,
    }
}

/// The search's route goes in place of one that is missing or stale.
fn to_send(level: Level, found: Option<&Arc<Level>>) -> Arc<Level> {
    let level = share_code::without_stale_route(level);
    match found {
        Some(found) if !level.has_route() && level.control != Control::Scripted => found.clone(),
        _ => Arc::new(level),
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
