//! An area that scrolls, for text whose height is not known ahead.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{Element, Gap, Paint, column, row};

#[derive(Component, PartialEq)]
#[require(ScrollArea)]
pub(crate) struct Scrolling;

/// `shown` is the area's own node and position, once it has been laid out.
pub(crate) fn scrolling(
    content: Element,
    shown: Option<(&ComputedNode, &ScrollPosition)>,
) -> Element {
    let area = column(Gap::None).grow().tag(Scrolling).child(content.no_shrink());
    let area = area.style(|node| node.overflow = Overflow::scroll());
    let thumb = shown.filter(|(node, _)| node.content_size().y > node.size().y + 1.0).map(
        |(node, position)| {
            let share = |length: f32| percent(100.0 * length / node.content_size().y);
            let thumb = row(Gap::None).width(4.0).rounded(Gap::Hair).fill(Paint::Faint);
            let top = share(position.y / node.inverse_scale_factor());
            thumb.placed(px(0), top).style(|it| it.height = share(node.size().y))
        },
    );
    row(Gap::Tight)
        .grow()
        .align(AlignItems::Stretch)
        .children([area, row(Gap::None).width(4.0).child(thumb)])
}

/// By so many of the UI's pixels, as far as there is more to see.
pub(crate) fn scroll_by(node: &ComputedNode, position: &mut ScrollPosition, distance: f32) {
    let hidden = (node.content_size().y - node.size().y) * node.inverse_scale_factor();
    position.y = (position.y + distance).min(hidden).max(0.0);
}
