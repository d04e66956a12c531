//! Telling the user something, on any screen: an alert that waits, or a toast that fades.

use std::{path::Path, time::Duration};

use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;
use web_time::Instant;

use super::{
    Element, Gap, Paint, Show, TextStyle, UiLayer, button, column, row, scrolling, text, widget,
};
use crate::{
    formats::{Location, Report},
    game::{
        input::{Chord, Presses},
        phase::{InputPhase, UpdatePhase},
        redraw::RedrawRequests,
    },
    i18n::{Message, msg, shortened},
};

const TOAST_TIME: Duration = Duration::from_secs(4);
const TIME_PER_LETTER: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_observer(|_: On<Dismiss>, mut notices: ResMut<Notices>| notices.dismiss());
    app.add_systems(PreUpdate, take_presses.in_set(InputPhase::Alert));
    app.add_systems(Update, describe.in_set(UpdatePhase::Describe));
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    alert: Option<Report>,
    toast: Option<(String, Instant)>,
    is_toast_a_warning: bool,
}

impl Notices {
    pub fn alert(&mut self, report: impl Into<Report>) {
        self.alert = Some(report.into());
    }

    pub fn toast(&mut self, words: impl ToString) {
        let words = words.to_string();
        let reading_time = TIME_PER_LETTER * words.width() as u32;
        self.toast = Some((words, Instant::now() + TOAST_TIME.max(reading_time)));
        self.is_toast_a_warning = false;
    }

    /// Shows what is wrong with what is on screen, in place of what was wrong before.
    pub fn warn(&mut self, warnings: &[Message]) {
        self.withdraw_warnings();
        if !warnings.is_empty() {
            self.toast_lines(warnings);
            self.is_toast_a_warning = true;
        }
    }

    pub fn withdraw_warnings(&mut self) {
        if self.is_toast_a_warning {
            self.toast = None;
        }
    }

    /// Shows the lines in one toast, unless there are none.
    pub fn toast_lines(&mut self, lines: &[Message]) {
        if !lines.is_empty() {
            self.toast(Vec::from_iter(lines.iter().map(widget::sentence)).join("\n"));
        }
    }

    pub fn toast_saved(&mut self, path: &Path, caveat: Option<Message>) {
        let name = path.display().to_string();
        let saved = match (cfg!(browser), path.has_root()) {
            (false, _) => msg!("saved", path = name),
            (true, true) => msg!("saved-in-browser"),
            (true, false) => msg!("downloaded", name = name),
        };
        self.toast_lines(&Vec::from_iter([saved].into_iter().chain(caveat)));
    }

    pub fn has_toast(&self) -> bool {
        self.toast.is_some()
    }

    pub(super) fn toast_words(&self) -> Option<&str> {
        Some(&self.toast.as_ref()?.0)
    }

    pub fn has_alert(&self) -> bool {
        self.alert.is_some()
    }

    pub fn dismiss(&mut self) {
        self.alert = None;
    }
}

#[derive(Event, Clone)]
struct Dismiss;

fn take_presses(mut notices: ResMut<Notices>, mut presses: ResMut<Presses>) {
    if notices.has_alert() {
        presses.take(|press| {
            if Chord::Cancel.matches(press) {
                notices.dismiss();
            }
            // Ctrl+V must still reach the screen, for the corrected input.
            !press.has_command()
        });
    }
}

pub(super) fn describe(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut redraws: ResMut<RedrawRequests>,
) {
    commands.show(UiLayer::Alert, notices.alert.as_ref().map(alert));
    notices.toast.take_if(|(_, until)| *until <= Instant::now());
    if let Some((_, until)) = notices.toast {
        redraws.request_at(until);
    }
}

fn alert(report: &Report) -> Element {
    let close = button(msg!("close"), Dismiss).primary().focused_first();
    widget::modal(report_card(report, row(Gap::None).justify(JustifyContent::End).child(close)))
}

/// An error with its place and its hint, above a footer.
pub(crate) fn report_card(report: &Report, footer: Element) -> Element {
    let content = column(Gap::Apart)
        .child(
            text(TextStyle::Heading, widget::sentence(&report.message))
                .text_colour(Paint::Danger)
                .wrapping(),
        )
        .child(report.origin().map(|origin| {
            text(TextStyle::Small, shortened(&origin, 300)).text_colour(Paint::Muted).wrapping()
        }))
        .child(report.location.as_deref().map(excerpt))
        .child(
            report
                .hint
                .as_ref()
                .map(|hint| text(TextStyle::Body, widget::sentence(hint)).wrapping()),
        )
        .child(footer);
    let excerpt_length = report.location.as_ref().map_or(0, |location| location.excerpt.len());
    let width = (480.0 + 8.0 * excerpt_length.saturating_sub(40) as f32).min(700.0);
    widget::card(column(Gap::None)).child(scrolling(content)).width_up_to(width)
}

fn excerpt(location: &Location) -> Element {
    let (before, rest) = location.excerpt.split_at(location.marked.start);
    let (marked, after) = rest.split_at(location.marked.len());
    // Layout drops the spaces at the end of a text, unless they are of the kind that does not
    // break.
    let code = |words: &str| text(TextStyle::Code, words.replace(' ', "\u{a0}"));
    let marked = row(Gap::None)
        .fill(Paint::DangerWash)
        .outlined(Paint::Danger)
        .rounded(Gap::Tight)
        .pad(Gap::Hair, Gap::None)
        .child(code(marked));
    let line = row(Gap::None).children([
        code(before),
        marked.text_colour(Paint::Danger).height(22.0),
        code(after),
    ]);
    widget::inset(row(Gap::Apart))
        .clipped()
        .children([code(&location.line.to_string()).text_colour(Paint::Faint), line])
}
