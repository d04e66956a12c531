//! The level editor.

mod actions;
mod area;
mod cells;
mod dialogs;
mod draft_writer;
mod drafts;
mod edited_level;
mod editor;
mod gesture;
mod insight;
mod keys;
mod layout;
mod marks;
mod mirror;
mod mouse;
mod painting;
mod panel;
mod paths;
mod properties;
mod saving;
mod search;
mod selection;
mod selection_actions;
mod shapes;
#[cfg(test)]
mod tests;
mod tool;
mod toolbar;
mod verdict;
#[cfg(browser)]
mod with_page;
mod words;

use std::sync::Arc;

use bevy::prelude::*;
use editor::{EditDialog, EditScreen, Editor, ExitIntent};
use paths::ScheduledPaths;
use search::BackgroundSearch;

use crate::{
    game::{
        phase::UpdatePhase,
        platform::{FileFollower, Files, Jobs, WindowTitle},
        redraw::RedrawRequests,
        session::{Navigator, Original, Screen},
        sim::Simulation,
        sound::NoMusic,
        ui::Notices,
        view::Zoomable,
    },
    store::drafts::RecoveredDraft,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        actions::plugin,
        dialogs::plugin,
        drafts::plugin,
        keys::plugin,
        mouse::plugin,
        saving::plugin,
        selection_actions::plugin,
        #[cfg(browser)]
        with_page::plugin,
    ));
    app.add_systems(
        OnEnter(Screen::Edit),
        (open.run_if(resource_exists::<Original>), enter).chain(),
    );
    app.add_systems(OnExit(Screen::Edit), exit);
    let systems = (
        (show_level, collect_search).chain().in_set(UpdatePhase::React),
        (marks::annotate, layout::describe, dialogs::describe).in_set(UpdatePhase::Describe),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Edit)));
}

/// A level may be open already, behind a playtest or a replay that has led to another.
fn open(
    mut commands: Commands,
    original: Res<Original>,
    editor: Option<ResMut<Editor>>,
    navigator: Res<Navigator>,
    files: Res<Files>,
    mut notices: ResMut<Notices>,
) {
    commands.remove_resource::<Original>();
    if let Some(mut editor) = editor {
        if editor.is_editing(&original) {
            return;
        } else if editor.has_changes() {
            let intent = ExitIntent::Open(Box::new(original.clone()));
            editor.dialog = Some(EditDialog::Unsaved(intent));
            return;
        }
        editor.draft.discard();
    }
    notices.warn(&original.warnings());
    let recovered = RecoveredDraft::find(&files, original.path.as_deref());
    let is_from_list = navigator.came_from(Screen::Library);
    let exit_to = if is_from_list { Screen::Library } else { Screen::Title };
    commands.insert_resource(Editor::new(files.0.clone(), original.clone(), exit_to, recovered));
}

fn enter(
    mut commands: Commands,
    editor: Res<Editor>,
    mut navigator: ResMut<Navigator>,
    mut follower: FileFollower,
) {
    navigator.set_home(Screen::Edit);
    follower.follow(editor.original.source().as_ref());
    commands.insert_resource(Zoomable { left_button_pans: false });
    commands.insert_resource(NoMusic);
    commands.init_resource::<EditScreen>();
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<EditScreen>();
}

/// Puts the level on the board and starts a search of it, whenever it has changed.
fn show_level(
    mut editor: ResMut<Editor>,
    mut screen: ResMut<EditScreen>,
    mut simulation: Simulation,
    jobs: Res<Jobs>,
    mut redraws: ResMut<RedrawRequests>,
    mut window_title: WindowTitle,
    mut notices: ResMut<Notices>,
) {
    let edited = editor.level().clone();
    window_title.set(format!("{}{}", if editor.has_changes() { "* " } else { "" }, edited.name));
    if screen.shown.as_ref().is_some_and(|shown| shown.is(&edited)) {
        return;
    }
    // The warnings on screen are about the file, and the search has its own for the edited level.
    if editor.has_changes() {
        notices.withdraw_warnings();
    }
    let (level, fault) = edited.playable();
    let level = Arc::new(level);
    simulation.start(level.clone());
    screen.search = BackgroundSearch::start(level, &jobs);
    (screen.paths, screen.path_line) = (ScheduledPaths::new(&edited), None);
    screen.selection.take_if(|held| !edited.board.size().contains(held.area().corners[0]));
    screen.shown = Some(edited);
    screen.fault = fault;
    editor.draft.update_soon();
    redraws.request_now();
}

fn collect_search(mut screen: ResMut<EditScreen>, jobs: Res<Jobs>, mut notices: ResMut<Notices>) {
    if let Err(report) = screen.search.collect(&jobs) {
        notices.alert(report);
    }
}
