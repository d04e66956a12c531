//! My levels: the user's own folder, as pages of levels and packs.

mod actions;
mod badge;
mod dialogs;
mod find;
mod layout;
mod page;
mod state;

use bevy::{prelude::*, window::WindowFocused};
use page::Reader;
use state::Library;

use crate::{
    game::{
        phase::UpdatePhase,
        platform::{Files, StoredChanged, WindowTitle},
        session::{
            Screen,
            adding::{EntryToShow, LastAdded},
        },
        ui::{ForgetFocus, Notices},
    },
    i18n::msg,
    store::own_levels,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_plugins((actions::plugin, dialogs::plugin));
    app.add_systems(OnEnter(Screen::Library), enter);
    app.add_observer(|_: On<StoredChanged>, mut library: ResMut<Library>| library.is_stale = true);
    let systems = (
        refresh.in_set(UpdatePhase::React),
        (layout::describe, dialogs::describe).in_set(UpdatePhase::Describe),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Library)));
}

fn enter(
    mut commands: Commands,
    mut library: ResMut<Library>,
    to_show: Option<Res<EntryToShow>>,
    files: Res<Files>,
    mut window_title: WindowTitle,
) {
    if let (Some(entry), Ok(top)) = (to_show, own_levels::folder(&files)) {
        library.go_to(entry.0.clone(), &top);
        commands.write_message(ForgetFocus);
        commands.remove_resource::<EntryToShow>();
    }
    // A game may have changed a pack's progress.
    library.cards.clear();
    library.dialog = None;
    library.shows_trash = false;
    library.is_stale = true;
    window_title.set(msg!("own-levels"));
}

/// Reads the folder again after each change, and when the user comes back from another program.
fn refresh(
    mut library: ResMut<Library>,
    mut focus_changes: MessageReader<WindowFocused>,
    last_added: Res<LastAdded>,
    reader: Reader,
    mut notices: ResMut<Notices>,
) {
    let quiet = library.bypass_change_detection();
    let has_found =
        quiet.collect_counts().and_then(|()| quiet.collect_found()).unwrap_or_else(|report| {
            notices.alert(report);
            false
        });
    if last_added.is_changed() {
        // An update changes a pack's files, and need not change its folder.
        library.cards.clear();
    }
    let may_have_changed = focus_changes.read().count() > 0 || last_added.is_changed();
    if !(may_have_changed || has_found || library.is_changed()) {
        return;
    }
    let is_stale = std::mem::take(&mut library.is_stale);
    if (is_stale || may_have_changed || has_found)
        && let Err(report) = library.read_folder(&reader)
        && is_stale
    {
        notices.alert(report);
    }
    if is_stale || may_have_changed {
        library.start_finding(&reader);
    }
    library.read_page(&reader);
}
