//! Buttons: each triggers an action when pressed.

use std::sync::Arc;

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui::Pressed,
    ui_widgets::{Activate, Button},
};

use super::{
    Element, Gap, Icon, Paint, Show, TextStyle, Theme, UiLayer, bounds, icon, row, text, widget,
};
use crate::game::{input::Action, phase::UpdatePhase, redraw::RedrawRequests};

const HEIGHT: f32 = 32.0;
const LARGE_HEIGHT: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(trigger_action);
    app.add_systems(Update, show_tooltip.in_set(UpdatePhase::Describe));
    app.add_systems(Update, paint.in_set(UpdatePhase::Decorate));
}

#[derive(Component)]
#[require(Button, Hovered)]
pub(super) struct ActionButton {
    trigger: Arc<dyn Fn(&mut Commands) + Send + Sync>,
    tip: Option<String>,
    /// At rest. The reconciler sets it.
    pub fill: Paint,
}

pub(crate) fn button(label: impl ToString, action: impl Action) -> Element {
    let frame = row(Gap::Near)
        .centred()
        .height(HEIGHT)
        .pad(Gap::Apart, Gap::None)
        .rounded(Gap::Near)
        .fill(Paint::Inset);
    frame.child(text(TextStyle::Strong, label)).on_press(action)
}

pub(crate) fn icon_button(symbol: Icon, tip: impl ToString, action: impl Action) -> Element {
    row(Gap::None)
        .centred()
        .size(HEIGHT, HEIGHT)
        .rounded(Gap::Near)
        .child(icon(symbol))
        .on_press(action)
        .tip(tip)
}

impl Element {
    pub fn on_press(self, action: impl Action) -> Self {
        let trigger = Arc::new(move |commands: &mut Commands| commands.trigger(action.clone()));
        Self { button: Some(ActionButton { trigger, tip: None, fill: Paint::Clear }), ..self }
    }

    pub fn tip(mut self, tip: impl ToString) -> Self {
        if let Some(button) = &mut self.button {
            button.tip = Some(tip.to_string());
        }
        self
    }

    pub fn primary(self) -> Self {
        self.fill(Paint::Accent).text_colour(Paint::OnAccent)
    }

    /// For a button that is a switch.
    pub fn highlighted(self, is_on: bool) -> Self {
        if is_on {
            self.fill(Paint::AccentWash).text_colour(Paint::Accent).outlined(Paint::Accent)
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
}

fn trigger_action(
    activation: On<Activate>,
    mut commands: Commands,
    buttons: Query<&ActionButton>,
    mut redraws: ResMut<RedrawRequests>,
) {
    if let Ok(button) = buttons.get(activation.entity) {
        (button.trigger)(&mut commands);
        redraws.request_now();
    }
}

fn paint(
    theme: Res<Theme>,
    buttons: Query<(&ActionButton, &Hovered, Has<Pressed>, &mut BackgroundColor)>,
) {
    for (button, hovered, is_pressed, mut background) in buttons {
        let depth = f32::from(hovered.get()) + f32::from(is_pressed);
        background.set_if_neq(BackgroundColor(theme.touched(button.fill, depth)));
    }
}

fn show_tooltip(
    mut commands: Commands,
    window: Single<&Window>,
    buttons: Query<(&ActionButton, &Hovered, &ComputedNode, &UiGlobalTransform)>,
) {
    let mut hovered = buttons.iter().filter(|(_, hovered, ..)| hovered.get());
    let tooltip = hovered.find_map(|(button, _, node, transform)| {
        let scale = node.inverse_scale_factor();
        let place = bounds(node, transform);
        let place = Rect::from_corners(place.min * scale, place.max * scale);
        Some(tooltip(button.tip.as_ref()?, place, window.physical_size().as_vec2() * scale))
    });
    commands.show(UiLayer::Tooltip, tooltip);
}

/// Beside the button, on the side where there is more room. Lengths are the UI's own pixels.
fn tooltip(words: &str, button: Rect, screen: Vec2) -> Element {
    /// Half the width that a tooltip is centred in.
    const REACH: f32 = 130.0;
    let (left, justify) = match button.center().x {
        x if x < REACH => (button.min.x, JustifyContent::Start),
        x if x > screen.x - REACH => (button.max.x - 2.0 * REACH, JustifyContent::End),
        x => (x - REACH, JustifyContent::Center),
    };
    let top = if button.min.y < screen.y / 2.0 { button.max.y + 6.0 } else { button.min.y - 32.0 };
    let strip = row(Gap::None).see_through().width(2.0 * REACH).justify(justify);
    let strip =
        strip.placed(px(left), px(top)).child(widget::bubble(text(TextStyle::Small, words)));
    row(Gap::None).see_through().child(strip)
}
