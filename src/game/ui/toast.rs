//! Shows the toast where it covers no button, no prompt and no snake, or else as little of them as it can.

use bevy::{prelude::*, ui_widgets::Button};
use unicode_width::UnicodeWidthStr;

use super::{Gap, Notices, Show, TextStyle, UiLayer, bounds, column, notice, row, text, widget};
use crate::game::phase::UpdatePhase;

const LETTER: Vec2 = Vec2::new(7.6, 19.0);
const WRAPPED_WIDTH: f32 = 540.0;
const MARGIN: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeepUncovered>();
    app.add_systems(Update, describe.in_set(UpdatePhase::Describe).after(notice::describe));
}

/// The areas that a toast should keep off, in physical pixels. Buttons need not be listed.
#[derive(Resource, Default)]
pub(crate) struct KeepUncovered(pub Vec<Rect>);

/// Tags words that the user may be reading when a toast comes.
#[derive(Component, PartialEq)]
pub(crate) struct AvoidedByToast;

type Avoided = Or<(With<Button>, With<AvoidedByToast>)>;

fn describe(
    mut commands: Commands,
    notices: Res<Notices>,
    uncovered: Res<KeepUncovered>,
    avoided: Query<(&ComputedNode, &UiGlobalTransform), Avoided>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    mut last_place: Local<Option<Rect>>,
) {
    let Some(words) = notices.toast_words() else {
        *last_place = None;
        return commands.show(UiLayer::Toast, None);
    };
    let scale = window.scale_factor() * ui_scale.0;
    let obstacles: Vec<_> = (avoided.iter().map(|(node, transform)| bounds(node, transform)))
        .chain(uncovered.0.iter().copied())
        .map(|rect| Rect { min: rect.min / scale, max: rect.max / scale })
        .collect();
    let screen = window.physical_size().as_vec2() / scale;
    let width = WRAPPED_WIDTH.min(screen.x - 6.0 * MARGIN);
    let size = rough_size(words, width);
    let place = freest_place(size, screen, &obstacles, *last_place);
    *last_place = Some(place);

    // Bevy would wrap at a maximum width but take its height from before the wrap, so long text
    // gets a fixed one.
    let is_long = words.lines().any(|line| line.width() as f32 * LETTER.x > width);
    let words = text(TextStyle::Body, words);
    let words = if is_long {
        column(Gap::None).see_through().width(width).child(words.wrapping())
    } else {
        words
    };
    let holder = row(Gap::None).see_through().centred().width(size.x);
    let toast = widget::bubble(words).pad(Gap::Apart, Gap::Near).no_shrink();
    let toast = holder.placed(px(place.min.x), px(place.min.y)).child(toast);
    commands.show(UiLayer::Toast, row(Gap::None).see_through().child(toast));
}

/// Estimates a toast's size, since it has to be placed before it is laid out.
fn rough_size(words: &str, most_width: f32) -> Vec2 {
    let longest_line = (most_width / LETTER.x).max(1.0) as usize;
    let widths = words.lines().map(|line| line.width());
    let lines: usize = widths.clone().map(|width| width.div_ceil(longest_line).max(1)).sum();
    let letters = Vec2::new(widths.max().unwrap_or(0) as f32, lines as f32) * LETTER;
    letters.with_x(letters.x.min(most_width)) + Vec2::new(24.0, 16.0)
}

/// The place that covers least. Among equals, the last place wins, then the highest, then the
/// middle.
fn freest_place(size: Vec2, screen: Vec2, obstacles: &[Rect], last: Option<Rect>) -> Rect {
    let room = (screen - size - 2.0 * MARGIN).max(Vec2::ZERO);
    let rows = (0..=(room.y / 24.0) as u32).map(|row| 24.0 * row as f32);
    let corners = rows.flat_map(|y| [0.5, 0.25, 0.75, 0.0, 1.0].map(|x| Vec2::new(x * room.x, y)));
    let places = corners.map(|corner| Rect::from_corners(corner + MARGIN, corner + MARGIN + size));
    let covered = |place: &Rect| {
        obstacles
            .iter()
            .map(|obstacle| obstacle.intersect(*place).size().element_product())
            .sum::<f32>() as u32
    };
    let last =
        last.filter(|last| last.size().abs_diff_eq(size, 0.5) && last.max.cmple(screen).all());
    last.into_iter().chain(places).min_by_key(covered).expect("there is a first row")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toast_moves_only_to_uncover_something() {
        let place = |obstacles: &[Rect], last| {
            freest_place(Vec2::new(300.0, 36.0), Vec2::new(800.0, 600.0), obstacles, last)
        };
        let first = place(&[], None);
        assert_eq!(first, Rect::new(250.0, 8.0, 550.0, 44.0));
        let [tools, snake] = [Rect::new(0.0, 0.0, 800.0, 90.0), Rect::new(0.0, 90.0, 450.0, 600.0)];
        let moved = place(&[tools, snake], Some(first));
        assert!(moved.intersect(tools).is_empty() && moved.intersect(snake).is_empty());
        assert_eq!(place(&[], Some(moved)), moved);
    }
}
