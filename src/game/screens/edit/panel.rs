//! The panel of the level's fields, in three tabs.

use bevy::prelude::*;
use unicode_width::UnicodeWidthChar;

use super::{
    actions::EditAction,
    edited_level::EditedLevel,
    editor::{EditDialog, Editor, PanelTab, Prompt},
    properties::{ChoiceProperty, NumberProperty},
    words::TextProperty,
};
use crate::{
    game::{
        ui::{
            Element, Gap, Icon, Lists, Paint, TextStyle, button, column, icon, icon_button, row,
            scrolling, spacer, text, widget,
        },
        words::snake_name,
    },
    i18n::{Language, Message, msg, printable, shortened},
    rules::Seat,
};

const ROW_HEIGHT: f32 = 30.0;
const VALUE_WIDTH: f32 = 80.0;

pub(super) fn panel(editor: &Editor, lists: &mut Lists) -> Element {
    let tabs = [
        (PanelTab::Rules, msg!("edit-tab-rules")),
        (PanelTab::Snakes, msg!("versus-snakes")),
        (PanelTab::Words, msg!("edit-tab-words")),
    ];
    let tabs = tabs.map(|(tab, label)| {
        button(label, EditAction::ShowTab(tab)).grow().highlighted(tab == editor.tab)
    });
    let content = match editor.tab {
        PanelTab::Rules => rules(editor.level()),
        PanelTab::Snakes => snake(editor.level(), editor.snake(), lists),
        PanelTab::Words => words(editor.level(), editor.shows_translations, lists),
    };
    widget::side_panel(column(Gap::Near))
        .children([row(Gap::Tight).no_shrink().children(tabs), scrolling(content.stretch())])
}

fn line(label: Message, control: Element) -> Element {
    let label = column(Gap::None).grow().child(text(TextStyle::Body, label).wrapping());
    row(Gap::None).no_shrink().pad(Gap::None, Gap::Hair).children([label, control])
}

fn number_stepper(number: NumberProperty, level: &EditedLevel, width: f32) -> Option<Element> {
    let value = match number.get(level)? {
        _ if number.is_off(level) => msg!("choice-no-goal").to_string(),
        value => shortened(&value.to_string(), 8),
    };
    let value = button(value, EditAction::OpenDialog(EditDialog::Prompt(Prompt::Number(number))));
    Some(widget::stepper(
        [Icon::Minus, Icon::Plus],
        |way| EditAction::Nudge(number, way),
        value.width(width),
    ))
}

fn number_line(number: NumberProperty, level: &EditedLevel) -> Option<Element> {
    Some(line(number.label(level), number_stepper(number, level, VALUE_WIDTH)?))
}

fn choice_line(choice: ChoiceProperty, level: &EditedLevel, width: f32) -> Element {
    let value = button(choice.value(level), EditAction::Cycle(choice, 1)).width(width);
    line(
        choice.label(),
        widget::stepper(
            [Icon::StepBack, Icon::StepOn],
            |way| EditAction::Cycle(choice, way),
            value,
        ),
    )
}

fn rules(level: &EditedLevel) -> Element {
    use NumberProperty::*;
    let number = |number| number_line(number, level);
    let choice = |choice| Some(choice_line(choice, level, VALUE_WIDTH));
    let route = level.has_route().then(|| {
        let remove = icon_button(Icon::Cross, msg!("edit-remove-route"), EditAction::RemoveRoute);
        line(msg!("edit-stored-route", turns = level.route.len()), remove.size(26.0, 26.0))
    });
    let lines = [
        number(Rows),
        number(Columns),
        choice(ChoiceProperty::Edges),
        choice(ChoiceProperty::Goal),
        number(GoalTarget),
        choice(ChoiceProperty::Control),
        number(TurnBudget),
        number(Par),
        number(Tick),
        number(Respawning),
        number(AppleSeed),
        number(ApplesPerWall),
        number(WallSeed),
        route,
        number(Ends),
    ];
    column(Gap::None).children(lines.into_iter().flatten())
}

fn snake(level: &EditedLevel, seat: Seat, lists: &mut Lists) -> Element {
    let badge = |snake: Seat| {
        let frame =
            row(Gap::None).size(30.0, 30.0).centred().rounded(Gap::Near).highlighted(snake == seat);
        frame
            .child(widget::snake_badge(snake))
            .on_press(EditAction::ChooseSnake(snake))
            .tip(snake_name(snake))
    };
    let badges = (!level.rivals.is_empty())
        .then(|| row(Gap::Hair).flowing().least_height(34.0).children(level.seats().map(badge)));
    let rival = seat.rival_index().into_iter().flat_map(|index| {
        let remove = button(msg!("edit-remove-rival"), EditAction::RemoveRival(index));
        [choice_line(ChoiceProperty::RivalControl(index), level, 140.0), remove.height(26.0)]
    });
    let turns = level.turns_of(seat);
    let turn = |index: usize| {
        let second = number_stepper(NumberProperty::TurnSecond(seat, index), level, 48.0)
            .unwrap_or_default();
        widget::turn_line(
            msg!("edit-after"),
            second,
            widget::side_name(turns[index].side),
            EditAction::FlipTurn(index),
            EditAction::RemoveTurn(index),
        )
    };
    let heading = row(Gap::None).least_height(ROW_HEIGHT).children([
        text(TextStyle::Strong, msg!("edit-turns")),
        spacer(),
        button(msg!("edit-add-turn"), EditAction::AddTurn).height(26.0),
    ]);
    let list =
        lists.list("scheduled", ROW_HEIGHT, turns.len(), turns.len().saturating_sub(1), turn);
    column(Gap::None)
        .child(badges)
        .child(number_line(NumberProperty::Length(seat), level))
        .children(rival)
        .children([widget::divider(), heading, list])
}

/// The start of a text, in about so much room whatever its script.
fn cut_to_width(words: &str, most_columns: usize) -> String {
    let mut columns = 0;
    let fitting = words.chars().take_while(|letter| {
        columns += letter.width().unwrap_or_default();
        columns <= most_columns
    });
    shortened(words, fitting.count())
}

fn words(level: &EditedLevel, shows_translations: bool, lists: &mut Lists) -> Element {
    const FIELD_HEIGHT: f32 = 54.0;
    /// What the narrowest panel has room for, where a Hangul syllable counts twice.
    const MOST_COLUMNS: usize = 26;
    // The game's other language is always offered, since it is the one that players see.
    let korean = Language::Korean.code();
    let others = level.translations.keys().filter(|code| *code != korean).cloned();
    let codes = [korean.to_owned()].into_iter().chain(others);
    let translated = codes.flat_map(|code| {
        [TextProperty::TranslatedName(code.clone()), TextProperty::TranslatedHint(code)]
    });
    let translated = Vec::from_iter(translated);
    let field = |property: &TextProperty| {
        let value = match property.get(level) {
            Some(words) => text(TextStyle::Body, cut_to_width(&printable(words), MOST_COLUMNS)),
            None => text(TextStyle::Body, msg!("choice-no-goal")).text_colour(Paint::Faint),
        };
        let frame = row(Gap::None)
            .see_through()
            .height(30.0)
            .pad(Gap::Near, Gap::None)
            .rounded(Gap::Near)
            .fill(Paint::Inset);
        let value = row(Gap::None).see_through().grow().clipped().child(value);
        let edit = EditAction::OpenDialog(EditDialog::Prompt(Prompt::Text(property.clone())));
        column(Gap::Hair)
            .rounded(Gap::Near)
            .children([widget::section_title(property.label()), frame.child(value)])
            .on_press(edit)
    };
    let own = [TextProperty::Name, TextProperty::Author, TextProperty::Hint];
    let label = match level.translations.len() {
        0 => msg!("edit-other-language"),
        count => msg!("edit-other-languages", count = count),
    };
    let toggle =
        button(label, EditAction::ToggleTranslations).no_shrink().highlighted(shows_translations);
    // The translations take the place of the level's own words, which leaves them room on a phone.
    if !shows_translations {
        return column(Gap::Near)
            .children(own.iter().map(|property| field(property).no_shrink()))
            .child(toggle);
    }
    let language = EditAction::OpenDialog(EditDialog::Prompt(Prompt::Language));
    column(Gap::Near).children([
        toggle.child(icon(Icon::Cross).size(14.0, 14.0)),
        lists.list("words", FIELD_HEIGHT, translated.len(), 0, |index| field(&translated[index])),
        button(msg!("edit-add-language"), language),
    ])
}
