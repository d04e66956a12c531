//! Everything that can be done in the editor, and the keys that do it.

use bevy::prelude::*;

use super::{
    Bench, Editor,
    dialogs::{Dialog, Prompt},
    painting::{self, Tool, Touch},
    properties::{self, Choice, Number},
    saving::{self, Departure},
};
use crate::{
    formats::describe_fault,
    game::{
        screens::{Destination, Journey, Match, Viewing, opening, reload::Reloaded, take_actions},
        ui::{Chord, Keys, Notices, Shortcut},
        view::Lens,
    },
    i18n::msg,
    rules::search::Verdict,
};

#[derive(Message, Clone, Debug)]
pub(super) enum Action {
    Pick(Tool),
    Touch(Touch),
    Nudge(Number, i32),
    Cycle(Choice, i32),
    /// What was typed into a prompt.
    Enter(Prompt, String),
    AddTurn,
    FlipTurn(usize),
    RemoveTurn(usize),
    Undo,
    Redo,
    Fit,
    ToggleRoute,
    WatchRoute,
    KeepRoute,
    Playtest,
    CopyJudgeText,
    /// Each with what to do once the level is saved.
    Save(Option<Departure>),
    SaveAs(Option<Departure>),
    Overwrite(Option<Departure>),
    LoadFromDisk,
    /// Asks first if there are changes.
    Depart(Departure),
    Discard(Departure),
    Recover,
    DiscardRecovered,
    OpenDialog(Dialog),
    CloseDialog,
}

pub(super) fn tool_shortcuts() -> [Shortcut<Action>; 5] {
    let tool = |key, tool, label| Shortcut::new([Chord::Symbol(key)], Action::Pick(tool), label);
    [
        tool('1', Tool::Wall, msg!("tool-wall")),
        tool('2', Tool::Apple, msg!("tool-apple")),
        tool('3', Tool::Portal, msg!("tool-portal")),
        tool('4', Tool::Start, msg!("tool-start")),
        tool('5', Tool::Erase, msg!("tool-erase")),
    ]
}

pub(super) fn shortcuts() -> Vec<Shortcut<Action>> {
    use Chord::*;
    vec![
        Shortcut::new([Symbol('t'), Key(KeyCode::F5)], Action::Playtest, msg!("edit-playtest")),
        Shortcut::new([Symbol('r')], Action::ToggleRoute, msg!("edit-show-route")),
        Shortcut::new([Symbol('v')], Action::WatchRoute, msg!("edit-watch-route")),
        Shortcut::new([Symbol('k')], Action::KeepRoute, msg!("play-keep-route")),
        Shortcut::new([Command('z')], Action::Undo, msg!("edit-undo")).repeating(),
        Shortcut::new([Command('y'), CommandShift('z')], Action::Redo, msg!("edit-redo"))
            .repeating(),
        Shortcut::new([Command('s')], Action::Save(None), msg!("edit-save")),
        Shortcut::new([CommandShift('s')], Action::SaveAs(None), msg!("edit-save-as")),
        Shortcut::new([Command('c')], Action::CopyJudgeText, msg!("save-judge-text")),
        Shortcut::new(
            [Key(KeyCode::F2)],
            Action::OpenDialog(Dialog::Prompt(Prompt::Name)),
            msg!("edit-rename"),
        ),
        Shortcut::new([Symbol('0')], Action::Fit, msg!("watch-fit")),
        Shortcut::new(
            [Symbol('?'), Key(KeyCode::F1)],
            Action::OpenDialog(Dialog::Help),
            msg!("watch-help"),
        ),
        Shortcut::new([Key(KeyCode::Escape)], Action::Depart(Departure::Leave), msg!("back")),
    ]
}

pub(super) fn press_keys(mut keys: ResMut<Keys>, mut actions: MessageWriter<Action>) {
    keys.take_shortcuts(&tool_shortcuts(), &mut actions);
    keys.take_shortcuts(&shortcuts(), &mut actions);
}

pub(super) fn act(world: &mut World) {
    for Reloaded(document) in take_actions(world) {
        saving::hear_of_change(world, document);
    }
    for action in take_actions(world) {
        // Leaving ends the editor, and whatever else was asked in the same frame with it.
        let Some(mut editor) = world.get_resource_mut::<Editor>() else { return };
        editor.dialog = None;
        perform(world, action);
    }
}

fn perform(world: &mut World, action: Action) {
    let mut editor = world.resource_mut::<Editor>();
    let sketch = editor.sketch().clone();
    match action {
        Action::Pick(tool) => {
            editor.tool = tool;
            world.resource_mut::<Bench>().half_portal = None;
        }
        Action::Touch(touch) => world.resource_scope(|world, mut editor| {
            painting::paint(&mut editor, &mut world.resource_mut(), touch)
        }),
        Action::Nudge(number, way) => editor.history.push(number.nudged(&sketch, way)),
        Action::Cycle(choice, way) => editor.history.push(choice.cycled(&sketch, way)),
        Action::Enter(Prompt::Name, name) => {
            editor.history.push(sketch.changed(|setup| setup.name = name))
        }
        Action::Enter(Prompt::Number(number), digits) => {
            match digits.trim().parse().ok().filter(|value| number.range().contains(value)) {
                Some(value) => editor.history.push(number.set(&sketch, value)),
                None => world.resource_mut::<Notices>().toast(msg!(
                    "edit-bad-number",
                    least = *number.range().start(),
                    most = *number.range().end()
                )),
            }
        }
        Action::AddTurn => editor.history.push(properties::with_another_turn(&sketch)),
        Action::FlipTurn(index) => editor.history.push(sketch.changed(|setup| {
            if let Some(turn) = setup.turns.get_mut(index) {
                turn.side = turn.side.opposite();
            }
        })),
        Action::RemoveTurn(index) if index < sketch.turns.len() => {
            editor.history.push(sketch.changed(|setup| _ = setup.turns.remove(index)))
        }
        Action::Undo => editor.history.undo(),
        Action::Redo => editor.history.redo(),
        Action::Fit => world.insert_resource(Lens::default()),
        Action::ToggleRoute => editor.shows_route = !editor.shows_route,
        Action::WatchRoute => {
            if let Some(run) = world.resource::<Bench>().prover.run().cloned() {
                world.resource_mut::<Journey>().go(Destination::Watch(Viewing::of_run(run)));
            }
        }
        Action::KeepRoute => {
            let finding = world
                .resource::<Bench>()
                .prover
                .finding
                .as_ref()
                .filter(|finding| matches!(finding.verdict, Verdict::Winnable(_)));
            if let Some(run) = finding.and_then(|finding| finding.run.clone()) {
                super::keep_route(world, &run.level);
            }
        }
        Action::Playtest => world
            .resource_mut::<Journey>()
            .go(Destination::Play(Match::playtest(&sketch.playable().0))),
        Action::CopyJudgeText => match sketch.playable() {
            (level, None) => opening::copy_as_judge_text(world, &level),
            (_, Some(fault)) => world.resource_mut::<Notices>().alert(describe_fault(fault)),
        },
        Action::Save(then) => saving::save(world, then),
        Action::SaveAs(then) => saving::save_as(world, then),
        Action::Overwrite(then) => saving::overwrite(world, then),
        Action::LoadFromDisk => saving::load_from_disk(world),
        Action::Depart(departure) if editor.has_changes() => {
            editor.dialog = Some(Dialog::Unsaved(departure))
        }
        Action::Depart(departure) | Action::Discard(departure) => saving::depart(world, departure),
        Action::Recover => saving::recover(world),
        Action::DiscardRecovered => {
            _ = editor.abandoned.take().map(|abandoned| abandoned.slot.discard())
        }
        Action::OpenDialog(dialog) => editor.dialog = Some(dialog),
        // A draft that was neither taken nor thrown away is offered again next time.
        Action::CloseDialog => editor.abandoned = None,
        Action::RemoveTurn(_) => {}
    }
}
