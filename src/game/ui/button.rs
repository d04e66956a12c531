//! Buttons: each sends a message when pressed.

use std::sync::Arc;

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui::Pressed,
    ui_widgets::{Activate, Button},
};

use super::{
    Element, Gap, Icon, Paint, Show, Slot, TextStyle, Theme, bounds, focus::Focusable, icon, row,
    slot::put, text,
};
use crate::game::{Frame, sound::Sound};

const HEIGHT: f32 = 32.0;
const LARGE_HEIGHT: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_message)
        .add_systems(Update, (show_tooltip.in_set(Frame::Describe), paint.in_set(Frame::Decorate)));
}

type Action = Arc<dyn Fn(&mut World) + Send + Sync>;

pub(super) struct ButtonSpec {
    action: Action,
    tip: Option<String>,
    /// `Some` if the keyboard can reach it, and then whether it starts out with the focus.
    focus: Option<bool>,
}

#[derive(Component)]
#[require(Button, Hovered)]
struct Pressable {
    action: Action,
    tip: Option<String>,
    fill: Paint,
}

impl ButtonSpec {
    pub fn attach(self, entity: &mut EntityWorldMut, fill: Paint, slot: Slot) {
        entity.insert(Pressable { action: self.action, tip: self.tip, fill });
        match self.focus {
            Some(is_default) => put(entity, Focusable { slot, is_default }),
            None => _ = entity.remove::<(Focusable, Outline)>(),
        }
    }
}

pub(crate) fn button(label: impl ToString, message: impl Message + Clone) -> Element {
    let ground = row(Gap::Near)
        .centred()
        .height(HEIGHT)
        .pad(Gap::Apart, Gap::None)
        .rounded(Gap::Near)
        .fill(Paint::Inset);
    ground.child(text(TextStyle::Strong, label)).on_press(message)
}

pub(crate) fn icon_button(
    symbol: Icon,
    tip: impl ToString,
    message: impl Message + Clone,
) -> Element {
    row(Gap::None)
        .centred()
        .size(HEIGHT, HEIGHT)
        .rounded(Gap::Near)
        .child(icon(symbol))
        .on_press(message)
        .tip(tip)
}

impl Element {
    pub fn on_press(self, message: impl Message + Clone) -> Self {
        let action = Arc::new(move |world: &mut World| _ = world.write_message(message.clone()));
        Self { button: Some(ButtonSpec { action, tip: None, focus: None }), ..self }
    }

    pub fn tip(self, tip: impl ToString) -> Self {
        self.change_button(|button| button.tip = Some(tip.to_string()))
    }

    /// For menus and dialogs. A toolbar's buttons have shortcuts instead, and leave the arrow keys alone.
    pub fn focusable(self) -> Self {
        self.change_button(|button| button.focus = Some(false))
    }

    /// The one that Enter presses, until the focus is moved.
    pub fn focused_first(self) -> Self {
        self.change_button(|button| button.focus = Some(true))
    }

    pub fn primary(self) -> Self {
        self.fill(Paint::Accent).ink(Paint::OnAccent)
    }

    /// For a button that is a switch.
    pub fn lit(self, is_on: bool) -> Self {
        if is_on {
            self.fill(Paint::AccentWash).ink(Paint::Accent).outlined(Paint::Accent)
        } else {
            self.outlined(Paint::Clear)
        }
    }

    pub fn large(self) -> Self {
        self.height(LARGE_HEIGHT).rounded(Gap::Apart)
    }

    /// A button's label, or else its tooltip.
    pub(super) fn button_name(&self) -> Option<Name> {
        let tip = self.button.as_ref()?.tip.as_deref();
        Some(Name::new(self.first_text().or(tip).unwrap_or_default().to_owned()))
    }

    fn change_button(mut self, change: impl FnOnce(&mut ButtonSpec)) -> Self {
        self.button.as_mut().map(change);
        self
    }
}

fn send_message(activation: On<Activate>, buttons: Query<&Pressable>, mut commands: Commands) {
    if let Ok(button) = buttons.get(activation.entity) {
        commands.write_message(Sound::Press);
        let action = button.action.clone();
        commands.queue(move |world: &mut World| action(world));
    }
}

fn paint(
    theme: Res<Theme>,
    buttons: Query<(&Pressable, &Hovered, Has<Pressed>, &mut BackgroundColor)>,
) {
    for (button, hovered, is_pressed, mut background) in buttons {
        let depth = f32::from(hovered.get()) + f32::from(is_pressed);
        background.set_if_neq(BackgroundColor(theme.touched(button.fill, depth)));
    }
}

fn show_tooltip(
    mut commands: Commands,
    window: Single<&Window>,
    buttons: Query<(&Pressable, &Hovered, &ComputedNode, &UiGlobalTransform)>,
) {
    /// Half the width that a tooltip is centred in.
    const REACH: f32 = 130.0;
    let tooltip = buttons.iter().filter(|(_, hovered, ..)| hovered.get()).find_map(
        |(button, _, node, transform)| {
            let scale = node.inverse_scale_factor();
            let (place, screen) =
                (bounds(node, transform), window.physical_size().as_vec2() * scale);
            let (x, top, bottom) =
                (place.center().x * scale, place.min.y * scale, place.max.y * scale);
            let (left, justify) = match x {
                _ if x < REACH => (place.min.x * scale, JustifyContent::Start),
                _ if x > screen.x - REACH => {
                    (place.max.x * scale - 2.0 * REACH, JustifyContent::End)
                }
                _ => (x - REACH, JustifyContent::Center),
            };
            let bubble = super::widget::bubble(text(TextStyle::Small, button.tip.as_ref()?));
            let y = if top < screen.y / 2.0 { bottom + 6.0 } else { top - 32.0 };
            Some(
                row(Gap::None).see_through().child(
                    row(Gap::None)
                        .see_through()
                        .width(2.0 * REACH)
                        .justify(justify)
                        .placed(px(left), px(y))
                        .child(bubble),
                ),
            )
        },
    );
    commands.show(Slot::Tooltip, tooltip);
}
