//! The editor's keys.

use std::mem::discriminant;

use bevy::prelude::*;

use super::{
    actions::EditAction,
    editor::{EditDialog, EditScreen, Editor, ExitIntent, Prompt},
    saving::FileAction,
    selection_actions::{CellClipboard, SelectionAction},
    shapes::Shape,
    tool::Tool,
    words::TextProperty,
};
use crate::{
    game::{
        input::{Chord, Presses, Shortcut},
        phase::InputPhase,
        session::{Screen, opening},
    },
    i18n::msg,
    rules::{Heading, Lock, Tile},
};

pub(super) fn plugin(app: &mut App) {
    // Ahead of the paste that opens an input.
    let systems = (
        press_selection_keys
            .after(InputPhase::Dialog)
            .before(InputPhase::Screen)
            .before(opening::press_keys),
        press_keys.in_set(InputPhase::Screen),
    );
    app.add_systems(PreUpdate, systems.distributive_run_if(in_state(Screen::Edit)));
}

pub(super) fn tool_shortcuts() -> Vec<Shortcut<EditAction>> {
    let tool =
        |key, tool, label| Shortcut::new([Chord::Symbol(key)], EditAction::Pick(tool), label);
    vec![
        tool('s', Tool::Select, msg!("tool-select")),
        tool('5', Tool::Erase, msg!("tool-erase")),
        tool('1', Tool::Wall, msg!("tool-wall")),
        tool('2', Tool::Apple, msg!("tool-apple")),
        tool('4', Tool::Start, msg!("tool-start")),
        tool('6', Tool::Rival, msg!("tool-rival")),
        tool('u', Tool::Turn, msg!("tool-turn")),
        tool('3', Tool::Portal, msg!("tool-portal")),
        tool('7', Tool::Element(Tile::Key(Lock::A)), msg!("tool-key")),
        tool('8', Tool::Element(Tile::Door(Lock::A)), msg!("tool-door")),
        tool('b', Tool::Element(Tile::Box), msg!("tool-box")),
        tool('p', Tool::Element(Tile::Pit), msg!("tool-pit")),
        tool('9', Tool::Element(Tile::Arrow(Heading::Right)), msg!("tool-arrow")),
        tool('x', Tool::Element(Tile::Exit), msg!("tool-exit")),
    ]
}

pub(super) fn shape_shortcuts() -> Vec<Shortcut<EditAction>> {
    let shape = |key, shape, label| {
        Shortcut::new([Chord::Symbol(key)], EditAction::PickShape(shape), label)
    };
    vec![
        shape('d', Shape::Brush, msg!("tool-brush")),
        shape('l', Shape::Line, msg!("tool-line")),
        shape('e', Shape::Rectangle, msg!("tool-rectangle")),
        shape('f', Shape::Fill, msg!("tool-fill")),
        Shortcut::new([Chord::Symbol('i')], EditAction::CycleMirror, msg!("tool-mirror")),
    ]
}

pub(super) fn stop_mirroring() -> Shortcut<EditAction> {
    Shortcut::new([Chord::Shift(KeyCode::KeyI)], EditAction::StopMirroring, msg!("tool-mirror-off"))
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
        Shortcut::new([Chord::NEW], EditAction::File(FileAction::New), msg!("edit-new")),
        Shortcut::new([Command('s')], EditAction::File(FileAction::Save(None)), msg!("edit-save")),
        Shortcut::new(
            [CommandShift('s')],
            EditAction::File(FileAction::SaveAs(None)),
            msg!("edit-save-as"),
        ),
        Shortcut::new([Command('c')], EditAction::Copy, msg!("share-copy")),
        Shortcut::new([CommandShift('c')], EditAction::Share, msg!("share")),
        Shortcut::new(
            [Key(KeyCode::F2)],
            EditAction::OpenDialog(EditDialog::Prompt(Prompt::Text(TextProperty::Name))),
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

/// These keys mean something else while no cells are selected or copied.
fn press_selection_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    editor: If<Res<Editor>>,
    screen: Res<EditScreen>,
    mut clipboard: CellClipboard,
) {
    let has_selection = screen.selection.is_some();
    presses.take(|press| {
        let is = |chord: Chord| chord.matches(press);
        let is_paste = is(Chord::Command('v')) || is(Chord::Shift(KeyCode::Insert));
        let action = match press.direction() {
            _ if editor.dialog.is_some() => None,
            _ if is_paste && clipboard.holds_cells() => Some(SelectionAction::Paste),
            _ if is(Chord::Command('a')) => Some(SelectionAction::All),
            _ if !has_selection => None,
            Some(way) => Some(SelectionAction::Move(way)),
            _ if is(Chord::Command('c')) => Some(SelectionAction::Copy),
            _ if is(Chord::Command('x')) => Some(SelectionAction::Cut),
            _ if is(Chord::Key(KeyCode::Delete)) || is(Chord::Key(KeyCode::Backspace)) => {
                Some(SelectionAction::Erase)
            }
            _ => None,
        };
        let Some(action) = action else { return false };
        commands.trigger(action);
        true
    });
}

fn press_keys(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    mut screen: ResMut<EditScreen>,
    mut editor: If<ResMut<Editor>>,
) {
    if matches!(editor.tool, Tool::Element(Tile::Arrow(_))) {
        presses.take(|press| {
            let Some(way) = press.direction() else { return false };
            editor.tool = Tool::Element(Tile::Arrow(way));
            true
        });
    }
    // Ahead of the I that goes on to the next mirror.
    presses.take_shortcuts(&[stop_mirroring()], &mut commands);
    // Esc gives up half a portal, or a selection, before it leaves the editor.
    presses.take(|press| {
        Chord::Cancel.matches(press)
            && (screen.half_portal.take().is_some() || screen.selection.take().is_some())
    });
    for table in [tool_shortcuts(), shape_shortcuts(), shortcuts()] {
        presses.take_shortcuts(&table, &mut commands);
    }
}

/// The tooltip of the key that does the same.
pub(super) fn tip(action: &EditAction) -> String {
    let is_alike = |shortcut: &Shortcut<EditAction>| match (&shortcut.action, action) {
        (EditAction::File(a), EditAction::File(b)) => discriminant(a) == discriminant(b),
        (a, b) => discriminant(a) == discriminant(b),
    };
    shortcuts().into_iter().find(is_alike).map(|shortcut| shortcut.tip()).unwrap_or_default()
}
