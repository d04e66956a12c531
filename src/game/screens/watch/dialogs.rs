//! The viewer's dialogs.

use bevy::prelude::*;

use super::{
    Origin, Viewer,
    actions::{Action, transport_shortcuts, view_shortcuts},
    saving::Keepsake,
};
use crate::{
    game::{
        screens::{opening, playback::Transport},
        ui::{
            Chord, Element, Gap, Icon, KeyPress, Lists, Paint, Show, Slot, TextStyle, button,
            column, icon, row, text, widget,
        },
    },
    i18n::msg,
    rules::Second,
    store::bundled::Shelf,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Dialog {
    Help,
    Open,
    Export,
    /// With the digits typed so far.
    GoTo(String),
    /// With the number of the case that Enter opens.
    Cases(usize),
}

impl Dialog {
    /// A key that no focused button took.
    pub fn press(&mut self, press: &KeyPress, cases: usize) -> Option<Action> {
        const MOST_DIGITS: usize = 8;
        let is_enter = matches!(press.code, KeyCode::Enter | KeyCode::NumpadEnter);
        match (self, press.code, press.symbol) {
            (_, KeyCode::Escape, _) | (Self::Help, _, Some('?')) => {
                return Some(Action::CloseDialog);
            }
            (Self::GoTo(digits), ..) if is_enter => return Some(go_to(digits)),
            (Self::GoTo(digits), KeyCode::Backspace, _) => _ = digits.pop(),
            (Self::GoTo(digits), _, Some(digit @ '0'..='9')) if digits.len() < MOST_DIGITS => {
                digits.push(digit)
            }
            (Self::Cases(number), ..) if is_enter => return Some(Action::OpenCase(*number)),
            (Self::Cases(number), KeyCode::ArrowUp, _) => *number = (*number - 1).max(1),
            (Self::Cases(number), KeyCode::ArrowDown, _) => *number = (*number + 1).min(cases),
            _ => {}
        }
        None
    }
}

fn go_to(digits: &str) -> Action {
    digits.parse().map_or(Action::CloseDialog, |second| Action::Transport(Transport::Seek(second)))
}

pub(super) fn describe(mut commands: Commands, viewer: Res<Viewer>, mut lists: ResMut<Lists>) {
    let dialog = viewer.dialog.as_ref().and_then(|dialog| {
        let (title, width, content) = match dialog {
            Dialog::Help => (msg!("help-title"), 740.0, help(&viewer)),
            Dialog::Open => (msg!("watch-open"), 380.0, open()),
            Dialog::Export => (msg!("watch-export"), 380.0, export(&viewer)),
            Dialog::GoTo(digits) => {
                (msg!("watch-go-to"), 300.0, go_to_field(digits, viewer.run.last_second()))
            }
            Dialog::Cases(chosen) => {
                (msg!("watch-cases"), 560.0, cases(viewer.origin.as_ref()?, *chosen, &mut lists))
            }
        };
        Some(widget::dialog(title, width, Action::CloseDialog, content))
    });
    commands.show(Slot::Dialog, dialog);
}

fn help(viewer: &Viewer) -> Element {
    let left = column(Gap::Tight).grow().children([
        widget::key_list(&transport_shortcuts(viewer)),
        widget::key_list(&opening::shortcuts()),
    ]);
    let keys = row(Gap::Apart)
        .align(AlignItems::Start)
        .children([left, widget::key_list(&view_shortcuts()).grow()]);
    column(Gap::Apart)
        .children([keys, text(TextStyle::Body, msg!("help-mouse")).ink(Paint::Muted).wrapping()])
}

fn open() -> Element {
    let [paste, choose] = opening::shortcuts().map(|shortcut| shortcut.menu_item());
    let sample = |index: usize| {
        button(msg!("sample", number = index + 1), Action::OpenSample(index))
            .large()
            .focusable()
            .grow()
    };
    column(Gap::Near).children([
        paste.focused_first(),
        choose,
        row(Gap::Near).children((0..Shelf::Judge.len()).map(sample)),
        text(TextStyle::Small, msg!("open-drop-hint")).ink(Paint::Muted).wrapping(),
    ])
}

fn export(viewer: &Viewer) -> Element {
    let item = |label, key: Option<char>, keepsake| {
        widget::menu_item(label, key.map(Chord::Command), Action::Save(keepsake))
    };
    column(Gap::Near).children([
        item(msg!("save-gif", speed = viewer.speed.to_string()), None, Keepsake::Gif)
            .focused_first(),
        item(msg!("save-png"), None, Keepsake::Png),
        item(msg!("save-judge-text"), Some('c'), Keepsake::JudgeText),
        item(msg!("save-level"), Some('s'), Keepsake::Level),
        widget::menu_item(msg!("watch-edit"), Some(Chord::Command('e')), Action::Edit),
    ])
}

fn go_to_field(digits: &str, last: Second) -> Element {
    let caret = row(Gap::None).size(2.0, 20.0).fill(Paint::Accent);
    let range = digits
        .is_empty()
        .then(|| text(TextStyle::Body, msg!("go-to-range", last = last)).ink(Paint::Faint));
    let field = row(Gap::Hair)
        .grow()
        .large()
        .pad(Gap::Apart, Gap::None)
        .outlined(Paint::Accent)
        .children([text(TextStyle::Figure, digits), caret])
        .child(range);
    row(Gap::Near).children([field, button(msg!("go-to-button"), go_to(digits)).large().primary()])
}

fn cases(origin: &Origin, chosen: usize, lists: &mut Lists) -> Element {
    const ROW_HEIGHT: f32 = 36.0;
    const MOST_ROWS: usize = 10;
    let document = &origin.document;
    let line = |index: usize| {
        let (symbol, words, ink) = match &document.cases[index] {
            Ok(case) => {
                let level = &case.level;
                (
                    None,
                    msg!(
                        "case-summary",
                        side = level.board.size().rows(),
                        apples = level.apples.len(),
                        turns = level.turns.len()
                    ),
                    Paint::Muted,
                )
            }
            Err(problem) => (Some(icon(Icon::Cross)), problem.message().clone(), Paint::Danger),
        };
        let name = text(TextStyle::Strong, msg!("case-number", number = index + 1))
            .style(|node| node.min_width = px(64));
        let detail = row(Gap::Tight)
            .grow()
            .clipped()
            .ink(ink)
            .child(symbol)
            .child(text(TextStyle::Body, widget::sentence(words)));
        row(Gap::Near)
            .pad(Gap::Apart, Gap::None)
            .rounded(Gap::Near)
            .lit(index + 1 == chosen)
            .children([name, detail])
            .on_press(Action::OpenCase(index + 1))
    };
    let count = document.cases.len();
    column(Gap::None).height(ROW_HEIGHT * count.min(MOST_ROWS) as f32).child(lists.list(
        "cases",
        ROW_HEIGHT,
        (count, chosen - 1),
        line,
    ))
}
