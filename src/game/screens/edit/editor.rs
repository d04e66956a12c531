//! The level that is being edited, and the state of its screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    draft_writer::DraftWriter, edited_level::EditedLevel, gesture::Gesture, mirror::Mirror,
    paths::ScheduledPaths, properties::NumberProperty, search::BackgroundSearch,
    selection::Selection, shapes::Shape, tool::Tool, words::TextProperty,
};
use crate::{
    game::{
        session::{Original, Screen},
        undo::History,
        view::RouteLine,
    },
    rules::{Cell, Control, Fault, Seat},
    store::{Store, drafts::RecoveredDraft},
};

/// The level that is being edited. The editor outlives the screen, through playtests and replays.
#[derive(Resource)]
pub(super) struct Editor {
    pub original: Original,
    pub history: History<EditedLevel>,
    pub tool: Tool,
    pub shape: Shape,
    pub mirror: Mirror,
    pub tab: PanelTab,
    pub chosen_snake: Seat,
    pub shows_route: bool,
    /// Whether a small window shows the level's fields, in place of the tools.
    pub shows_panel: bool,
    pub shows_translations: bool,
    pub dialog: Option<EditDialog>,
    pub draft: DraftWriter,
    /// An earlier editor's draft, while the author is being asked about it.
    pub recovered: Option<RecoveredDraft>,
    /// Where leaving leads.
    pub exit_to: Screen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PanelTab {
    Rules,
    Snakes,
    Words,
}

/// What lasts only while the editor is on screen.
#[derive(Resource, Default)]
pub(super) struct EditScreen {
    /// What is on the board, which is behind the editor for a moment after each edit.
    pub shown: Option<EditedLevel>,
    /// Why that is no valid level yet.
    pub fault: Option<Fault>,
    pub search: BackgroundSearch,
    pub half_portal: Option<Cell>,
    pub gesture: Option<Gesture>,
    pub selection: Option<Selection>,
    pub paths: ScheduledPaths,
    /// One snake's path as a line, once it has been asked for.
    pub path_line: Option<(Seat, Arc<RouteLine>)>,
}

impl Editor {
    pub fn new(
        store: Store,
        original: Original,
        exit_to: Screen,
        recovered: Option<RecoveredDraft>,
    ) -> Self {
        Self {
            history: History::new(EditedLevel::of(&original.level)),
            tool: Tool::Wall,
            shape: default(),
            mirror: default(),
            // What a learner comes to change in a judge input is its turns.
            tab: if original.level.control == Control::Scripted {
                PanelTab::Snakes
            } else {
                PanelTab::Rules
            },
            chosen_snake: Seat::FIRST,
            shows_route: false,
            shows_panel: false,
            shows_translations: false,
            dialog: recovered.is_some().then_some(EditDialog::Recover),
            draft: DraftWriter::new(store),
            recovered,
            exit_to,
            original,
        }
    }

    pub fn level(&self) -> &EditedLevel {
        self.history.current()
    }

    /// The snake whose turns are being edited. An undo may have taken the chosen one away.
    pub fn snake(&self) -> Seat {
        Some(self.chosen_snake)
            .filter(|seat| seat.index() < self.level().seats().len())
            .unwrap_or(Seat::FIRST)
    }

    pub fn choose_snake(&mut self, seat: Seat) {
        (self.chosen_snake, self.tab) = (seat, PanelTab::Snakes);
    }

    /// Whether this is only the edited level again, with the route of a playtest or of the search.
    pub fn is_editing(&self, other: &Original) -> bool {
        let (level, _) = self.level().playable();
        other.path.is_none()
            && other.level.name == level.name
            && other.level.for_player().plays_like(&level.for_player())
    }

    pub fn has_changes(&self) -> bool {
        **self.level() != *self.original.level || self.original.typed.is_some()
    }
}

#[derive(Clone, Debug)]
pub(super) enum EditDialog {
    Help,
    Warnings,
    Tools,
    File,
    Prompt(Prompt),
    Unsaved(ExitIntent),
    /// These two have what to do once the level is saved.
    Conflict(Option<ExitIntent>),
    FileGone(Option<ExitIntent>),
    Recover,
}

#[derive(Clone, Debug)]
pub(super) enum Prompt {
    Text(TextProperty),
    /// Asks for the code of a language to translate the level into.
    Language,
    Number(NumberProperty),
    /// Asks a new level's name before its first save, and has what to do after that.
    FirstName(Option<ExitIntent>),
}

/// A way of being done with the level in hand.
#[derive(Clone, Debug)]
pub(super) enum ExitIntent {
    Leave,
    Quit,
    Open(Box<Original>),
}
