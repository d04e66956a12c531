//! The draggable timeline: apples above the track, turns below it, and the ending at its end.

use bevy::prelude::*;

use super::Transport;
use crate::{
    game::ui::{Element, Gap, Icon, Paint, bounds, icon, row},
    rules::{Ending, Second, Timeline},
};

const HEIGHT: f32 = 30.0;
/// Marks that are closer together than this part of the run are drawn as one.
const FINEST: f32 = 1.0 / 160.0;

pub(in crate::game::screens) fn plugin(app: &mut App) {
    app.add_message::<Transport>().add_observer(scrub::<Press>).add_observer(scrub::<Drag>);
}

/// The node whose width is the whole run.
#[derive(Component, PartialEq)]
struct Scrubber {
    last: Second,
}

/// Places along the run, from 0 to 1.
pub(super) struct Marks {
    meals: Vec<f32>,
    turns: Vec<f32>,
    ending: Option<Ending>,
}

impl Marks {
    pub fn new(timeline: &Timeline, cut_off: Option<Second>) -> Self {
        let last = cut_off.unwrap_or(timeline.outcome().second);
        let thinned = |seconds: &mut dyn Iterator<Item = Second>| {
            let mut places: Vec<f32> =
                seconds.filter(|&second| second <= last).map(|second| second as f32 / last as f32).collect();
            places.dedup_by(|place, kept| *place - *kept < FINEST);
            places
        };
        Self {
            meals: thinned(&mut timeline.meals().iter().copied()),
            turns: thinned(&mut timeline.fired_turns().iter().map(|turn| turn.after)),
            ending: cut_off.is_none().then_some(timeline.outcome().ending),
        }
    }
}

pub(super) fn scrubber(marks: &Marks, second: Second, last: Second) -> Element {
    let shape = |place: f32, middle: f32, [width, height]: [f32; 2], paint| {
        let shape = row(Gap::None).see_through().centred().size(width, height).rounded(Gap::Wide).fill(paint);
        shape
            .placed(percent(100.0 * place), px(middle - height / 2.0))
            .style(|node| node.margin.left = px(-width / 2.0))
    };
    let bar = |length: f32, paint| {
        shape(0.0, HEIGHT / 2.0, [0.0, 6.0], paint).style(|node| node.width = percent(100.0 * length))
    };
    let now = second as f32 / last as f32;
    let (symbol, paint) = match marks.ending {
        Some(Ending::Won) => (Icon::Check, Paint::Good),
        Some(_) => (Icon::Cross, Paint::Danger),
        None => (Icon::Loop, Paint::Muted),
    };
    let ending =
        shape(1.0, HEIGHT / 2.0, [18.0, 18.0], paint).ink(Paint::OnAccent).child(icon(symbol).size(14.0, 14.0));
    let track = row(Gap::None)
        .grow()
        .height(HEIGHT)
        .see_through()
        .children([bar(1.0, Paint::Line), bar(now, Paint::Accent)])
        .children(marks.meals.iter().map(|&place| shape(place, 4.0, [8.0, 8.0], Paint::Apple)))
        .children(marks.turns.iter().map(|&place| shape(place, HEIGHT - 4.0, [3.0, 8.0], Paint::Muted)))
        .child(ending)
        .child((second < last).then(|| shape(now, HEIGHT / 2.0, [16.0, 16.0], Paint::Accent).outlined(Paint::Panel)));
    row(Gap::None).rigid().pad(Gap::Apart, Gap::None).tag(Scrubber { last }).child(track)
}

fn scrub<E: std::fmt::Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    window: Single<&Window>,
    scrubbers: Query<(&Scrubber, &ComputedNode, &UiGlobalTransform)>,
    mut transport: MessageWriter<Transport>,
) {
    if let Ok((scrubber, node, transform)) = scrubbers.get(event.entity) {
        let track = bounds(node, transform).inflate(-node.padding().min_inset.x);
        let place = (event.pointer_location.position.x * window.scale_factor() - track.min.x) / track.width();
        transport
            .write(Transport::Seek((f64::from(place.clamp(0.0, 1.0)) * f64::from(scrubber.last)).round() as Second));
    }
}
