//! The level list's last tab: the levels in the user's own folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use bevy::{prelude::*, window::WindowFocused};

use super::card::{blank_card, card, card_title};
use crate::{
    formats::Report,
    game::{
        phase::UpdatePhase,
        screens::{
            Screen,
            shared::{Destination, Navigator, Original, PlayRequest},
        },
        ui::{
            Element, Gap, Icon, Notices, Paint, TextStyle, button, column, icon, icon_button, row,
            text, widget,
        },
    },
    i18n::{msg, printable, shortened},
    rules::Level,
    store::{self, own_levels},
};

const PER_PAGE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnLevels>().add_observer(perform);
    app.add_systems(
        Update,
        read_folder.in_set(UpdatePhase::React).run_if(in_state(Screen::LevelSelect)),
    );
}

/// It outlives the screen, so that coming back from a level shows the same page.
#[derive(Resource, Default)]
pub(super) struct OwnLevels {
    pub is_shown: bool,
    page: usize,
    files: Arc<[PathBuf]>,
    /// Only the page in view is read.
    entries: Vec<LevelFileEntry>,
}

struct LevelFileEntry {
    path: PathBuf,
    modified: Option<SystemTime>,
    level: Result<Arc<Level>, Report>,
}

#[derive(Event, Clone, Copy)]
enum OwnLevelAction {
    /// An entry of the page in view.
    Play(usize),
    Edit(usize),
    TurnPage(i32),
    New,
    OpenFolder,
}

/// When the list appears or turns a page, and when the user comes back from another program.
fn read_folder(
    mut own: ResMut<OwnLevels>,
    screen: Res<State<Screen>>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut pointer_entries: MessageReader<CursorEntered>,
) {
    let returns = focus_changes.read().count() + pointer_entries.read().count();
    if !own.is_shown || !(returns > 0 || own.is_changed() || screen.is_changed()) {
        return;
    }
    own.files = own_levels::files().into();
    own.page = own.page.min(own.pages() - 1);
    let mut known = std::mem::take(&mut own.entries);
    let entry = |path: &PathBuf| {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        let unchanged =
            known.iter().position(|entry| (&entry.path, entry.modified) == (path, modified));
        let read = || LevelFileEntry {
            path: path.clone(),
            modified,
            level: store::read_file(path).and_then(|it| it.named_level(1)).map(Arc::new),
        };
        unchanged.map_or_else(read, |index| known.swap_remove(index))
    };
    own.entries = own.files.iter().skip(own.page * PER_PAGE).take(PER_PAGE).map(entry).collect();
}

fn perform(
    action: On<OwnLevelAction>,
    mut own: ResMut<OwnLevels>,
    mut navigator: ResMut<Navigator>,
    mut notices: ResMut<Notices>,
) {
    match own.perform(*action, &mut notices) {
        Ok(None) => {}
        Ok(Some(to)) => navigator.go_with_way_back(to, Destination::Screen(Screen::LevelSelect)),
        Err(report) => notices.alert(report),
    }
}

impl OwnLevels {
    fn perform(
        &mut self,
        action: OwnLevelAction,
        notices: &mut Notices,
    ) -> Result<Option<Destination>, Report> {
        let first = self.page * PER_PAGE;
        Ok(match action {
            OwnLevelAction::Play(index) if let Some(path) = self.files.get(first + index) => {
                // A broken level says why, where the next good one would be played instead.
                store::read_file(path)?.named_level(1)?;
                Some(Destination::Play(PlayRequest::in_folder(
                    self.files.clone(),
                    first + index,
                    None,
                )?))
            }
            OwnLevelAction::Edit(index) if let Some(path) = self.files.get(first + index) => {
                Some(Destination::edit(Original::of_case(store::read_file(path)?.into(), 1)?))
            }
            OwnLevelAction::Play(_) | OwnLevelAction::Edit(_) => None,
            OwnLevelAction::New => {
                Some(Destination::edit(Original::blank(Some(own_levels::new_file()?))))
            }
            OwnLevelAction::TurnPage(way) => {
                self.page = (self.page as i32 + way).rem_euclid(self.pages() as i32) as usize;
                None
            }
            OwnLevelAction::OpenFolder => {
                let folder = own_levels::make_folder()?;
                // With no file manager, the path in the toast is the way there.
                open::that_detached(&folder).ok();
                notices.toast(msg!("own-folder-is", folder = folder.display().to_string()));
                None
            }
        })
    }

    fn pages(&self) -> usize {
        self.files.len().div_ceil(PER_PAGE).max(1)
    }

    pub fn controls(&self) -> Element {
        let turn = |symbol, way| {
            icon_button(symbol, msg!("own-turn-page"), OwnLevelAction::TurnPage(way)).focusable()
        };
        let pager = (self.pages() > 1).then(|| {
            let number = text(TextStyle::Strong, format!("{} / {}", self.page + 1, self.pages()));
            row(Gap::Tight).children([turn(Icon::StepBack, -1), number, turn(Icon::StepOn, 1)])
        });
        row(Gap::Near).child(pager).children([
            button(msg!("own-open-folder"), OwnLevelAction::OpenFolder).focusable(),
            button(msg!("own-new"), OwnLevelAction::New).primary().focusable(),
        ])
    }

    pub fn cards(&self) -> Vec<Element> {
        let entry_card = |(index, entry): (usize, &LevelFileEntry)| {
            let card = match &entry.level {
                Ok(level) => {
                    let edit = button(msg!("own-edit"), OwnLevelAction::Edit(index))
                        .height(24.0)
                        .focusable();
                    card(level, default(), None, edit)
                }
                Err(report) => broken_card(&entry.path, report),
            };
            card.on_press(OwnLevelAction::Play(index)).focusable()
        };
        self.entries.iter().enumerate().map(entry_card).collect()
    }

    pub fn empty_notice(&self) -> Option<Element> {
        let folder = own_levels::folder().unwrap_or_default();
        self.files.is_empty().then(|| {
            column(Gap::Near).grow().centred().children([
                text(TextStyle::Heading, msg!("own-empty")),
                text(TextStyle::Body, msg!("own-empty-hint")).text_colour(Paint::Muted),
                text(TextStyle::Body, printable(&folder.display().to_string())).wrapping(),
            ])
        })
    }
}

fn broken_card(path: &Path, report: &Report) -> Element {
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let line = report
        .location
        .as_ref()
        .map(|place| text(TextStyle::Small, msg!("own-line", line = place.line)));
    let words = shortened(&widget::sentence(&report.message), 130);
    let error = widget::inset(column(Gap::Tight))
        .see_through()
        .grow()
        .clipped()
        .fill(Paint::DangerWash)
        .children([
            row(Gap::Tight)
                .see_through()
                .text_colour(Paint::Danger)
                .child(icon(Icon::Cross).size(16.0, 16.0))
                .child(line),
            text(TextStyle::Body, words).wrapping(),
        ]);
    blank_card().children([error, card_title(name)])
}
