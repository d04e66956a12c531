//! What the editor shows, and where.

use bevy::prelude::*;

use super::{
    Bench, Editor,
    actions::{Action, shortcuts, tool_shortcuts},
    dialogs::{Dialog, Prompt},
    painting::Tool,
    properties::{Choice, Number},
    saving::Departure,
    sketch::Sketch,
};
use crate::{
    formats::describe_fault,
    game::{
        ui::{
            Element, Gap, Icon, Lists, Paint, Shortcut, Show, Slot, TextStyle, button, column,
            icon, icon_button, row, spacer, text, widget,
        },
        view::BoardArea,
    },
    i18n::{Message as Words, msg, printable, shortened},
    rules::search::Verdict,
};

const ROW_HEIGHT: f32 = 30.0;

pub(super) fn describe(
    mut commands: Commands,
    editor: Res<Editor>,
    bench: Res<Bench>,
    mut lists: ResMut<Lists>,
) {
    let stage = column(Gap::Near).grow().children([
        tools(&editor, &bench),
        column(Gap::None).grow().tag(BoardArea),
        verdict(&editor, &bench),
    ]);
    let panel = widget::side_panel(column(Gap::None))
        .width(290.0)
        .children(settings(editor.sketch()))
        .child(turns(editor.sketch(), &mut lists));
    commands.show(
        Slot::Screen,
        widget::page(top_bar(&editor))
            .child(row(Gap::Apart).grow().align(AlignItems::Stretch).children([stage, panel])),
    );
}

/// The tooltip of the key that does the same.
fn tip(action: &Action) -> String {
    let is_alike = |shortcut: &Shortcut<Action>| {
        std::mem::discriminant(&shortcut.action) == std::mem::discriminant(action)
    };
    shortcuts().into_iter().find(is_alike).map(|shortcut| shortcut.tip()).unwrap_or_default()
}

fn top_bar(editor: &Editor) -> Element {
    let with_key = |symbol, action: Action, is_possible| {
        icon_button(symbol, tip(&action), action).ink(if is_possible {
            Paint::Text
        } else {
            Paint::Faint
        })
    };
    let rename = Action::OpenDialog(Dialog::Prompt(Prompt::Name));
    let name = row(Gap::Near)
        .height(32.0)
        .pad(Gap::Near, Gap::None)
        .rounded(Gap::Near)
        .child(text(TextStyle::Heading, shortened(&printable(&editor.sketch().name), 28)));
    let state = editor
        .has_changes()
        .then(|| text(TextStyle::Small, msg!("edit-unsaved-mark")).ink(Paint::Danger));
    row(Gap::Near).children([
        with_key(Icon::Back, Action::Depart(Departure::Leave), true),
        row(Gap::Near)
            .grow()
            .clipped()
            .child(name.on_press(rename.clone()).tip(tip(&rename)))
            .child(state),
        with_key(Icon::Undo, Action::Undo, editor.history.can_undo()),
        with_key(Icon::Redo, Action::Redo, editor.history.can_redo()),
        button(msg!("edit-file"), Action::OpenDialog(Dialog::File)),
        button(msg!("edit-save"), Action::Save(None)).tip(tip(&Action::Save(None))),
        button(msg!("edit-playtest"), Action::Playtest).primary().tip(tip(&Action::Playtest)),
        icon_button(Icon::Help, msg!("watch-help"), Action::OpenDialog(Dialog::Help)),
    ])
}

fn tools(editor: &Editor, bench: &Bench) -> Element {
    let symbols = [Icon::Wall, Icon::Apple, Icon::Portal, Icon::Snake, Icon::Eraser];
    let tool = |(shortcut, symbol): (Shortcut<Action>, Icon)| {
        let ground = row(Gap::Tight)
            .height(34.0)
            .pad(Gap::Near, Gap::None)
            .rounded(Gap::Near)
            .fill(Paint::Inset);
        let is_picked = matches!(shortcut.action, Action::Pick(tool) if tool == editor.tool);
        ground
            .children([icon(symbol), text(TextStyle::Strong, &shortcut.label)])
            .lit(is_picked)
            .on_press(shortcut.action.clone())
            .tip(shortcut.tip())
    };
    let advice = match editor.tool {
        Tool::Portal if editor.sketch().free_digit().is_none() => msg!("tool-portal-none-left"),
        Tool::Portal if bench.half_portal.is_some() => msg!("tool-portal-second"),
        Tool::Portal => msg!("tool-portal-first"),
        Tool::Start => msg!("tool-start-advice"),
        Tool::Wall | Tool::Apple | Tool::Erase => msg!("tool-brush-advice"),
    };
    let buttons = row(Gap::Tight).children(tool_shortcuts().into_iter().zip(symbols).map(tool));
    column(Gap::Tight)
        .rigid()
        .align(AlignItems::Center)
        .children([buttons, text(TextStyle::Small, advice).ink(Paint::Muted)])
}

fn verdict(editor: &Editor, bench: &Bench) -> Element {
    let finding = bench.prover.finding.as_ref();
    let (symbol, ink, words) = match (bench.fault, finding) {
        (Some(fault), _) => (Icon::Cross, Paint::Danger, describe_fault(fault)),
        (None, Some(finding)) => match finding.verdict {
            Verdict::Winnable(_) => (Icon::Check, Paint::Good, finding.words.clone()),
            Verdict::Impossible(_) => (Icon::Cross, Paint::Danger, finding.words.clone()),
            Verdict::Unknown(_) => {
                (Icon::Help, Paint::Text, msg!("edit-unknown", verdict = finding.words.clone()))
            }
        },
        (None, None) if bench.prover.is_searching() => {
            (Icon::Loop, Paint::Muted, msg!("edit-searching"))
        }
        (None, None) => (Icon::Help, Paint::Muted, msg!("edit-no-goal")),
    };
    let small =
        |label, action: Action| button(label, action.clone()).height(26.0).tip(tip(&action));
    let actions = bench.prover.run().is_some().then(|| {
        [
            small(msg!("edit-show-route"), Action::ToggleRoute).lit(editor.shows_route),
            small(msg!("edit-watch-button"), Action::WatchRoute),
            small(msg!("edit-keep-button"), Action::KeepRoute),
        ]
    });
    let stale = finding.and_then(|finding| finding.staleness.as_ref()).map(|words| {
        row(Gap::None)
            .rounded(Gap::Tight)
            .pad(Gap::Tight, Gap::Hair)
            .child(text(TextStyle::Small, msg!("edit-stale")).ink(Paint::Danger))
            .on_press(Action::KeepRoute)
            .tip(widget::sentence(words))
    });
    widget::panel(column(Gap::Tight))
        .pad(Gap::Apart, Gap::Near)
        .height(84.0)
        .justify(JustifyContent::SpaceBetween)
        .children([
            row(Gap::Near).ink(ink).align(AlignItems::Start).children([
                icon(symbol),
                column(Gap::None)
                    .grow()
                    .child(text(TextStyle::Strong, widget::sentence(words)).wrapping()),
            ]),
            row(Gap::Tight).children(actions.into_iter().flatten()).child(spacer()).child(stale),
        ])
}

fn number_stepper(number: Number, value: u32, width: f32) -> Element {
    let value =
        button(value, Action::OpenDialog(Dialog::Prompt(Prompt::Number(number)))).width(width);
    widget::stepper([Icon::Minus, Icon::Plus], |way| Action::Nudge(number, way), value)
}

fn settings(sketch: &Sketch) -> impl Iterator<Item = Element> {
    const VALUE_WIDTH: f32 = 80.0;
    let line = |label: Words, control| {
        row(Gap::None).height(ROW_HEIGHT).children([
            text(TextStyle::Body, label),
            spacer(),
            control,
        ])
    };
    let number = |number: Number| {
        Some(line(number.label(sketch), number_stepper(number, number.get(sketch)?, VALUE_WIDTH)))
    };
    let choice = |choice: Choice| {
        let value = button(choice.value(sketch), Action::Cycle(choice, 1)).width(VALUE_WIDTH);
        Some(line(
            choice.label(),
            widget::stepper(
                [Icon::StepBack, Icon::StepOn],
                |way| Action::Cycle(choice, way),
                value,
            ),
        ))
    };
    let lines = [
        number(Number::Rows),
        number(Number::Columns),
        choice(Choice::Edges),
        number(Number::Length),
        number(Number::Respawning),
        choice(Choice::Goal),
        number(Number::GoalTarget),
        choice(Choice::Control),
        number(Number::TurnBudget),
        number(Number::Tick),
    ];
    lines.into_iter().flatten()
}

fn turns(sketch: &Sketch, lists: &mut Lists) -> Element {
    let turn = |index: usize| {
        let turn = sketch.turns[index];
        widget::turn_line(
            number_stepper(Number::TurnSecond(index), turn.after, 56.0),
            turn.side,
            Action::FlipTurn(index),
            Action::RemoveTurn(index),
        )
    };
    let count = sketch.turns.len();
    let heading = row(Gap::None).height(ROW_HEIGHT).children([
        text(TextStyle::Strong, msg!("edit-turns")),
        spacer(),
        button(msg!("edit-add-turn"), Action::AddTurn).height(26.0),
    ]);

    column(Gap::None).grow().children([
        widget::rule(),
        heading,
        lists.list("scheduled", ROW_HEIGHT, (count, count.saturating_sub(1)), turn),
    ])
}
