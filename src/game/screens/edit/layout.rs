//! What the editor shows, and where.

use std::mem::discriminant;

use bevy::prelude::*;

use super::{
    EditScreen, Editor,
    actions::{EditAction, shortcuts},
    dialogs::{EditDialog, Prompt},
    edited_level::EditedLevel,
    painting::Tool,
    properties::{ChoiceProperty, NumberProperty},
    saving::{ExitIntent, FileAction},
    toolbar::tools,
};
use crate::{
    ai::search::Winnability,
    formats::describe_fault,
    game::{
        input::Shortcut,
        ui::{
            Element, Gap, Icon, Lists, Paint, Show, TextStyle, UiLayer, button, column, icon,
            icon_button, row, spacer, text, widget,
        },
        view::BoardArea,
    },
    i18n::{Message, msg, printable, shortened},
    rules::Seat,
};

const ROW_HEIGHT: f32 = 30.0;
const VALUE_WIDTH: f32 = 80.0;

pub(super) fn describe(
    mut commands: Commands,
    editor: Res<Editor>,
    screen: Res<EditScreen>,
    mut lists: ResMut<Lists>,
) {
    let board = column(Gap::Near).grow().children([
        tools(&editor, &screen),
        column(Gap::None).grow().tag(BoardArea),
        search_panel(&editor, &screen),
    ]);
    let list = match editor.tool {
        Tool::Rival => rivals(editor.level(), &mut lists),
        _ => turns(editor.level(), &mut lists),
    };
    let panel = widget::side_panel(column(Gap::None))
        .width(290.0)
        .children(settings(editor.level()))
        .child(list);
    commands.show(
        UiLayer::Screen,
        widget::page(top_bar(&editor))
            .child(row(Gap::Apart).grow().align(AlignItems::Stretch).children([board, panel])),
    );
}

/// The tooltip of the key that does the same.
fn tip(action: &EditAction) -> String {
    let is_alike = |shortcut: &Shortcut<EditAction>| match (&shortcut.action, action) {
        (EditAction::File(a), EditAction::File(b)) => discriminant(a) == discriminant(b),
        (a, b) => discriminant(a) == discriminant(b),
    };
    shortcuts().into_iter().find(is_alike).map(|shortcut| shortcut.tip()).unwrap_or_default()
}

fn top_bar(editor: &Editor) -> Element {
    let with_key = |symbol, action: EditAction, is_possible| {
        icon_button(symbol, tip(&action), action).text_colour(if is_possible {
            Paint::Text
        } else {
            Paint::Faint
        })
    };
    let rename = EditAction::OpenDialog(EditDialog::Prompt(Prompt::Name));
    let name = row(Gap::Near)
        .height(32.0)
        .pad(Gap::Near, Gap::None)
        .rounded(Gap::Near)
        .child(text(TextStyle::Heading, shortened(&printable(&editor.level().name), 28)));
    let state = editor
        .has_changes()
        .then(|| text(TextStyle::Small, msg!("edit-unsaved-mark")).text_colour(Paint::Danger));
    row(Gap::Near).children([
        with_key(Icon::Back, EditAction::File(FileAction::Exit(ExitIntent::Leave)), true),
        row(Gap::Near)
            .grow()
            .clipped()
            .child(name.on_press(rename.clone()).tip(tip(&rename)))
            .child(state),
        with_key(Icon::Undo, EditAction::Undo, editor.history.can_undo()),
        with_key(Icon::Redo, EditAction::Redo, editor.history.can_redo()),
        button(msg!("edit-file"), EditAction::OpenDialog(EditDialog::File)),
        button(msg!("edit-save"), EditAction::File(FileAction::Save(None)))
            .tip(tip(&EditAction::File(FileAction::Save(None)))),
        button(msg!("edit-playtest"), EditAction::Playtest)
            .primary()
            .tip(tip(&EditAction::Playtest)),
        icon_button(Icon::Help, msg!("watch-help"), EditAction::OpenDialog(EditDialog::Help)),
    ])
}

fn search_panel(editor: &Editor, screen: &EditScreen) -> Element {
    let result = screen.search.result.as_ref();
    let found = result.and_then(|result| result.winnability.as_ref().zip(result.words.clone()));
    let (symbol, colour, words) = match (screen.fault, found) {
        (Some(fault), _) => (Icon::Cross, Paint::Danger, describe_fault(fault)),
        (None, Some((Winnability::Winnable(_), words))) => (Icon::Check, Paint::Good, words),
        (None, Some((Winnability::Impossible(_), words))) => (Icon::Cross, Paint::Danger, words),
        (None, Some((Winnability::Unknown(_), words))) => {
            (Icon::Help, Paint::Text, msg!("edit-unknown", verdict = words))
        }
        (None, None) if editor.level().goal.is_some() => {
            (Icon::Loop, Paint::Muted, msg!("edit-searching"))
        }
        (None, None) => (Icon::Help, Paint::Muted, msg!("edit-no-goal")),
    };
    let small =
        |label, action: EditAction| button(label, action.clone()).height(26.0).tip(tip(&action));
    let actions = screen.search.run().is_some().then(|| {
        [
            small(msg!("edit-show-route"), EditAction::ToggleRoute).highlighted(editor.shows_route),
            small(msg!("edit-watch-button"), EditAction::WatchRoute),
            small(msg!("edit-keep-button"), EditAction::KeepRoute),
        ]
    });
    let warnings =
        result.map(|result| result.warnings.len()).filter(|&count| count > 0).map(|count| {
            let warnings = button(
                msg!("edit-warnings", count = count),
                EditAction::OpenDialog(EditDialog::Warnings),
            );
            warnings.height(26.0).fill(Paint::DangerWash).text_colour(Paint::Danger)
        });
    widget::panel(column(Gap::Tight))
        .pad(Gap::Apart, Gap::Near)
        .height(84.0)
        .justify(JustifyContent::SpaceBetween)
        .children([
            row(Gap::Near).text_colour(colour).align(AlignItems::Start).children([
                icon(symbol),
                column(Gap::None)
                    .grow()
                    .child(text(TextStyle::Strong, widget::sentence(words)).wrapping()),
            ]),
            row(Gap::Tight).children(actions.into_iter().flatten()).child(spacer()).child(warnings),
        ])
}

fn number_stepper(number: NumberProperty, value: u32, width: f32) -> Element {
    let value = button(value, EditAction::OpenDialog(EditDialog::Prompt(Prompt::Number(number))))
        .width(width);
    widget::stepper([Icon::Minus, Icon::Plus], |way| EditAction::Nudge(number, way), value)
}

fn choice_stepper(choice: ChoiceProperty, level: &EditedLevel) -> Element {
    let value = button(choice.value(level), EditAction::Cycle(choice, 1)).width(VALUE_WIDTH);
    widget::stepper([Icon::StepBack, Icon::StepOn], |way| EditAction::Cycle(choice, way), value)
}

fn settings(level: &EditedLevel) -> impl Iterator<Item = Element> {
    let line = |label: Message, control| {
        row(Gap::None).height(ROW_HEIGHT).children([
            text(TextStyle::Body, label),
            spacer(),
            control,
        ])
    };
    let number = |number: NumberProperty| {
        Some(line(number.label(level), number_stepper(number, number.get(level)?, VALUE_WIDTH)))
    };
    let choice = |choice: ChoiceProperty| Some(line(choice.label(), choice_stepper(choice, level)));
    let lines = [
        number(NumberProperty::Rows),
        number(NumberProperty::Columns),
        choice(ChoiceProperty::Edges),
        number(NumberProperty::Length(Seat::FIRST)),
        number(NumberProperty::Respawning),
        choice(ChoiceProperty::Goal),
        number(NumberProperty::GoalTarget),
        choice(ChoiceProperty::Control),
        number(NumberProperty::TurnBudget),
        number(NumberProperty::Tick),
    ];
    lines.into_iter().flatten()
}

fn turns(level: &EditedLevel, lists: &mut Lists) -> Element {
    let turn = |index: usize| {
        let turn = level.turns[index];
        widget::turn_line(
            number_stepper(NumberProperty::TurnSecond(index), turn.after, 56.0),
            turn.side,
            EditAction::FlipTurn(index),
            EditAction::RemoveTurn(index),
        )
    };
    let count = level.turns.len();
    let heading = row(Gap::None).height(ROW_HEIGHT).children([
        text(TextStyle::Strong, msg!("edit-turns")),
        spacer(),
        button(msg!("edit-add-turn"), EditAction::AddTurn).height(26.0),
    ]);

    column(Gap::None).grow().children([
        widget::divider(),
        heading,
        lists.list("scheduled", ROW_HEIGHT, count, count.saturating_sub(1), turn),
    ])
}

fn rivals(level: &EditedLevel, lists: &mut Lists) -> Element {
    let rival = |index: usize| {
        let (seat, control) = (Seat::new(index + 1), ChoiceProperty::RivalControl(index));
        row(Gap::Tight).children([
            widget::snake_badge(seat),
            button(control.value(level), EditAction::Cycle(control, 1)).height(26.0).grow(),
            number_stepper(NumberProperty::Length(seat), level.start_of(seat).length, 40.0),
            icon_button(Icon::Cross, msg!("edit-remove-rival"), EditAction::RemoveRival(index))
                .size(26.0, 26.0),
        ])
    };
    let count = level.rivals.len();
    let heading =
        row(Gap::None).height(ROW_HEIGHT).child(text(TextStyle::Strong, msg!("edit-rivals")));
    let note = text(TextStyle::Small, msg!("edit-rival-turns")).text_colour(Paint::Muted);
    column(Gap::None).grow().children([
        widget::divider(),
        heading,
        lists.list("rivals", ROW_HEIGHT, count, count.saturating_sub(1), rival),
        note.wrapping().no_shrink(),
    ])
}
