//! What the viewer shows, and where.

use bevy::prelude::*;

use super::{
    Viewer,
    actions::{Action, ZOOM_STEP, shortcuts},
    dialogs::Dialog,
    input_lines::input_lines,
    overlays::{self, BodyView},
    story,
};
use crate::{
    game::{
        Numbering,
        sim::{Arena, Pace},
        ui::{
            Element, Gap, Icon, Lists, Paint, Shortcut, Show, Slot, TextStyle, button, column,
            icon_button, row, text, widget,
        },
        view::{Annotations, BoardArea, Framing, Lens},
    },
    i18n::{Language, msg},
    rules::Moment,
};

const PANEL_WIDTH: f32 = 316.0;

pub(super) fn describe(
    mut commands: Commands,
    (viewer, arena, pace): (Res<Viewer>, Res<Arena>, Res<Pace>),
    (lens, framing, annotations): (Res<Lens>, Res<Framing>, Res<Annotations>),
    mut lists: ResMut<Lists>,
) {
    let controls = Controls(shortcuts(&viewer));
    let clock = msg!("watch-clock", second = viewer.second(&arena), last = viewer.last);
    let moment = viewer.run.timeline.moment(arena.second);
    let explanation = overlays::explanation(&viewer, arena.second, annotations.pointed, &framing);
    let stage = column(Gap::Near)
        .grow()
        .child(column(Gap::None).grow().tag(BoardArea))
        .child(explanation.or_else(|| viewer.suspicion.banner(&viewer.run)))
        .child(controls.view_bar(&viewer, &lens, &annotations));
    let panel = widget::side_panel(column(Gap::Near)).width(PANEL_WIDTH).clipped().children([
        figures(&viewer, moment),
        story::story(&viewer.run, moment, viewer.naming()),
        input_lines(&viewer.run, arena.second, &mut lists),
    ]);
    let page = widget::page(controls.top_bar(&viewer)).children([
        row(Gap::Apart).grow().align(AlignItems::Stretch).children([stage, panel]),
        viewer.bar(
            &arena,
            &pace,
            controls.labelled(clock, Action::OpenDialog(Dialog::GoTo(String::new()))),
        ),
    ]);
    commands.show(Slot::Screen, page);
}

fn figures(viewer: &Viewer, moment: Moment) -> Element {
    let head = viewer.run.timeline.body(moment.second).last().map_or(moment.head, |head| *head);
    let (seconds, size) = (viewer.run.last_second(), viewer.run.level.board.size());
    // Each keeps the room that its widest value needs, so that the row holds still.
    let figure = |name, value: String, widest: String| {
        let room: f32 =
            widest.chars().map(|letter| if letter.is_ascii_digit() { 12.0 } else { 8.0 }).sum();
        widget::statistic(name, value).width(room.max(54.0))
    };
    let far_corner = format!("({},{})", size.rows(), size.columns());
    row(Gap::Tight)
        .rigid()
        .justify(JustifyContent::SpaceBetween)
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .children([
            figure(msg!("watch-second"), moment.second.to_string(), seconds.to_string())
                .ink(Paint::Accent),
            figure(msg!("watch-head"), viewer.naming().name(head.cell), far_corner),
            figure(
                msg!("watch-heading"),
                story::heading(moment.head.heading).to_string(),
                String::new(),
            ),
            figure(
                msg!("watch-length"),
                moment.length.to_string(),
                viewer.run.timeline.moment(seconds).length.to_string(),
            ),
        ])
}

/// Buttons whose tooltips come from the table of keys.
struct Controls(Vec<Shortcut<Action>>);

impl Controls {
    fn tip(&self, action: &Action) -> String {
        self.0
            .iter()
            .find(|shortcut| shortcut.action == *action)
            .map(Shortcut::tip)
            .unwrap_or_default()
    }

    fn icon(&self, icon: Icon, action: Action) -> Element {
        icon_button(icon, self.tip(&action), action)
    }

    fn labelled(&self, label: impl ToString, action: Action) -> Element {
        button(label, action.clone()).tip(self.tip(&action))
    }

    fn top_bar(&self, viewer: &Viewer) -> Element {
        let cases =
            viewer.origin.as_ref().filter(|origin| origin.document.cases.len() > 1).map(|origin| {
                let label = msg!(
                    "watch-case-of",
                    number = origin.number,
                    cases = origin.document.cases.len()
                );
                self.labelled(label, Action::OpenDialog(Dialog::Cases(0)))
            });
        row(Gap::Near)
            .children([
                self.icon(Icon::Back, Action::Leave),
                widget::page_title(viewer.run.level.name_in(Language::current().code())),
            ])
            .child(cases)
            .children([
                self.labelled(msg!("watch-open-button"), Action::OpenDialog(Dialog::Open)),
                self.labelled(msg!("watch-export-button"), Action::OpenDialog(Dialog::Export)),
                self.labelled(msg!("watch-take-over-button"), Action::TakeOver),
                self.icon(Icon::Help, Action::OpenDialog(Dialog::Help)),
            ])
    }

    fn view_bar(&self, viewer: &Viewer, lens: &Lens, annotations: &Annotations) -> Element {
        let first = if viewer.numbering == Some(Numbering::FromZero) { 0u8 } else { 1 };
        let body_view = |label, view| {
            self.labelled(label, Action::ToggleBodyView(view)).lit(viewer.body_view == view)
        };
        let pointed = annotations
            .pointed
            .map(|cell| text(TextStyle::Strong, viewer.naming().name(cell)).ink(Paint::Muted));
        row(Gap::Tight).rigid().children([
            self.labelled(msg!("watch-numbering-button", first = first), Action::CycleNumbering)
                .lit(viewer.numbering.is_some()),
            body_view(msg!("watch-queue-button"), BodyView::Queue),
            body_view(msg!("watch-stamps-button"), BodyView::Stamps),
            row(Gap::None).grow().centred().child(pointed),
            row(Gap::None).children([
                self.icon(Icon::Minus, Action::Zoom(ZOOM_STEP.recip())),
                self.icon(Icon::Plus, Action::Zoom(ZOOM_STEP)),
                self.icon(Icon::Fit, Action::Fit),
                self.icon(Icon::Follow, Action::ToggleFollow)
                    .lit(lens.follows_head && !lens.is_fitted()),
            ]),
        ])
    }
}
