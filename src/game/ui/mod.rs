//! The theme and the widget kit.
//!
//! A screen describes what it shows as a tree of [`Element`]s, made anew from its state in each
//! frame, and [`Show::show`] brings Bevy's UI entities into line with it. So no screen keeps
//! widgets and state in step by hand.

mod bounds;
mod button;
mod drags;
mod element;
mod field;
mod focus;
mod fonts;
mod icon;
mod layer;
mod layout_changes;
mod list;
mod navigation;
mod notice;
mod panel;
mod pattern;
mod question;
mod reconcile;
mod scenery;
pub(super) mod scroll;
mod skin;
mod theme;
mod toast;
mod tooltip;
mod viewport;
pub(super) mod widget;

use bevy::prelude::*;
pub(super) use bounds::bounds;
pub(super) use button::{button, icon_button};
pub(super) use drags::TakesDrags;
pub(super) use element::{Element, Gap, column, icon, row, spacer, text};
pub(super) use field::{TextField, TextSubmitted};
pub(super) use focus::ForgetFocus;
#[cfg(browser)]
pub(super) use fonts::HangulFont;
pub(super) use fonts::{Fonts, TextStyle};
pub(super) use icon::Icon;
pub(super) use layer::UiLayer;
pub(super) use list::{Lists, ROW_HEIGHT};
pub(super) use navigation::FocusMoved;
pub(super) use notice::{Notices, report_card};
pub(super) use pattern::SnakePattern;
pub(super) use question::Question;
pub(super) use reconcile::Show;
pub(crate) use scenery::Scenery;
pub(super) use scroll::scrolling;
pub(super) use theme::{BoardColours, Paint, Theme};
pub(super) use toast::{AvoidedByToast, KeepUncovered};
#[cfg(test)]
pub(super) use viewport::physical_scale;
pub(super) use viewport::{FINGER, Viewport};

/// Adds what it takes to draw elements, in a window or off screen.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(fonts::keep_system_fonts);
    app.init_resource::<Theme>().init_resource::<Fonts>().init_resource::<icon::Icons>();
    app.init_resource::<Viewport>();
    app.add_systems(PostUpdate, paint_the_page.run_if(resource_changed::<Theme>));
}

/// Adds what it takes to use elements in a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        drags::plugin,
        field::plugin,
        layout_changes::plugin,
        list::plugin,
        navigation::plugin,
        notice::plugin,
        panel::plugin,
        question::plugin,
        scroll::plugin,
        toast::plugin,
        tooltip::plugin,
        viewport::plugin,
    ));
    app.init_resource::<Scenery>();
}

fn paint_the_page(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.page;
}
