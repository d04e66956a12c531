//! The line above an exported picture.

use crate::{
    game::{
        Run,
        run::describe_ending,
        ui::{Element, Gap, Paint, TextStyle, row, spacer, text},
    },
    i18n::msg,
    rules::Second,
};

pub(super) fn caption(run: &Run, second: Second) -> Element {
    let moment = run.timeline.moment(second);
    let state = match moment.ending {
        Some(ending) => {
            text(TextStyle::Heading, describe_ending(ending)).text_colour(Paint::of_ending(ending))
        }
        None => text(TextStyle::Body, msg!("caption-length", length = moment.length))
            .text_colour(Paint::Muted),
    };
    row(Gap::Apart).height(36.0).pad(Gap::Near, Gap::None).children([
        text(TextStyle::Title, msg!("caption-second", second = second)),
        spacer(),
        state,
    ])
}
