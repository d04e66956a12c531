//! A line of text to type in, for a dialog. It takes the keyboard as it appears, with its text selected.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::{Element, Fonts, Gap, Paint, TextStyle, Theme, row};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_editable);
}

#[derive(Component, PartialEq)]
struct Field(String);

pub(crate) fn text_field(initial: &str) -> Element {
    let field =
        Element::default().style(|node| node.width = percent(100)).tag(Field(initial.to_owned()));
    row(Gap::None).large().pad(Gap::Apart, Gap::None).outlined(Paint::Accent).child(field)
}

fn make_editable(
    added: On<Add, Field>,
    mut commands: Commands,
    fields: Query<&Field>,
    (fonts, theme): (Res<Fonts>, Res<Theme>),
    mut focus: ResMut<InputFocus>,
) {
    let Ok(Field(initial)) = fields.get(added.entity) else { return };
    let mut editable = EditableText::new(initial);
    editable.queue_edit(TextEdit::SelectAll);
    let selection_color = theme.colour(Paint::AccentWash);
    let cursor = TextCursorStyle {
        color: theme.accent,
        selection_color,
        unfocused_selection_color: selection_color,
        ..default()
    };
    commands.entity(added.entity).insert((
        editable,
        cursor,
        TextLayout::no_wrap(),
        fonts.styled(TextStyle::Heading),
        TextColor(theme.colour(Paint::Text)),
    ));
    focus.set(added.entity, FocusCause::Navigated);
}

#[derive(SystemParam)]
pub(crate) struct FieldText<'w, 's>(Query<'w, 's, &'static EditableText>);

impl FieldText<'_, '_> {
    /// `None` while keys that were typed have yet to reach the text.
    pub fn settled(&self) -> Option<String> {
        let field = self
            .0
            .iter()
            .next()
            .filter(|field| field.pending_edits.is_empty() && !field.is_composing())?;
        Some(field.value().to_string())
    }
}
