//! The level list's last tab: the levels in the user's own folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use bevy::prelude::*;

use super::{Destination, Journey, Match, Original, level_select, take_actions};
use crate::{
    formats::Report,
    game::{
        Frame,
        ui::{
            Element, Gap, Icon, Notices, Paint, TextStyle, button, column, icon, row, text, widget,
        },
    },
    i18n::{msg, printable, shortened},
    rules::Level,
    store::{self, own_levels},
};

const PER_PAGE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    let systems = (act, look_again).chain().in_set(Frame::Act);
    app.add_message::<Action>().init_resource::<OwnLevels>();
    app.add_systems(Update, systems.run_if(resource_exists::<level_select::LevelSelect>));
}

/// It outlives the screen, so that coming back from a level shows the same page.
#[derive(Resource, Default)]
pub(super) struct OwnLevels {
    pub is_shown: bool,
    page: usize,
    files: Arc<[PathBuf]>,
    /// Only the page in view is read.
    entries: Vec<Entry>,
}

struct Entry {
    path: PathBuf,
    modified: Option<SystemTime>,
    level: Result<Level, Report>,
}

#[derive(Message, Clone, Copy)]
enum Action {
    /// An entry of the page in view.
    Play(usize),
    Edit(usize),
    TurnPage(i32),
    New,
    OpenFolder,
}

/// In every frame, and there is one whenever the window gets the focus back from an editor or a file manager.
fn look_again(mut own: ResMut<OwnLevels>) {
    if !own.is_shown {
        return;
    }
    own.files = own_levels::files().into();
    own.page = own.page.min(own.pages() - 1);
    let mut known = std::mem::take(&mut own.entries);
    let entry = |path: &PathBuf| {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        let unchanged =
            known.iter().position(|entry| (&entry.path, entry.modified) == (path, modified));
        let read = || Entry {
            path: path.clone(),
            modified,
            level: store::read_file(path).and_then(|it| it.named_level(1)),
        };
        unchanged.map_or_else(read, |index| known.swap_remove(index))
    };
    own.entries = own.files.iter().skip(own.page * PER_PAGE).take(PER_PAGE).map(entry).collect();
}

fn act(world: &mut World) {
    for action in take_actions(world) {
        match perform(world, action) {
            Ok(None) => {}
            Ok(Some(destination)) => {
                world.resource_mut::<Journey>().detour(Destination::LevelSelect, destination)
            }
            Err(report) => world.resource_mut::<Notices>().alert(report),
        }
    }
}

fn perform(world: &mut World, action: Action) -> Result<Option<Destination>, Report> {
    let mut own = world.resource_mut::<OwnLevels>();
    let first = own.page * PER_PAGE;
    let read =
        |index: usize| own.files.get(first + index).map(|path| store::read_file(path)).transpose();
    Ok(match action {
        Action::Play(index) => {
            read(index)?.map(|document| document.named_level(1)).transpose()?;
            Match::in_folder(own.files.clone(), first + index, None).map(Destination::Play)
        }
        Action::Edit(index) => read(index)?
            .map(|document| Original::of_case(document.into(), 1))
            .transpose()?
            .map(Destination::Edit),
        Action::New => Some(Destination::Edit(Original::blank(Some(own_levels::new_file()?)))),
        Action::TurnPage(way) => {
            own.page = (own.page as i32 + way).rem_euclid(own.pages() as i32) as usize;
            None
        }
        Action::OpenFolder => {
            let folder = own_levels::make_folder()?;
            // With no file manager, the path in the toast is the way there.
            _ = open::that_detached(&folder);
            world
                .resource_mut::<Notices>()
                .toast(msg!("own-folder-is", folder = folder.display().to_string()));
            None
        }
    })
}

impl OwnLevels {
    fn pages(&self) -> usize {
        self.files.len().div_ceil(PER_PAGE).max(1)
    }

    pub fn controls(&self) -> Element {
        let turn = |symbol, way| {
            crate::game::ui::icon_button(symbol, msg!("own-turn-page"), Action::TurnPage(way))
                .focusable()
        };
        let pager = (self.pages() > 1).then(|| {
            let number = text(TextStyle::Strong, format!("{} / {}", self.page + 1, self.pages()));
            row(Gap::Tight).children([turn(Icon::StepBack, -1), number, turn(Icon::StepOn, 1)])
        });
        row(Gap::Near).child(pager).children([
            button(msg!("own-open-folder"), Action::OpenFolder).focusable(),
            button(msg!("own-new"), Action::New).primary().focusable(),
        ])
    }

    pub fn cards(&self) -> Vec<Element> {
        let card = |(index, entry): (usize, &Entry)| {
            let card = match &entry.level {
                Ok(level) => {
                    let edit =
                        button(msg!("own-edit"), Action::Edit(index)).height(24.0).focusable();
                    level_select::card(level, None, edit)
                }
                Err(report) => broken_card(&entry.path, report),
            };
            card.on_press(Action::Play(index)).focusable()
        };
        self.entries.iter().enumerate().map(card).collect()
    }

    pub fn emptiness(&self) -> Option<Element> {
        let folder = own_levels::folder().unwrap_or_default();
        self.files.is_empty().then(|| {
            column(Gap::Near).grow().centred().children([
                text(TextStyle::Heading, msg!("own-empty")),
                text(TextStyle::Body, msg!("own-empty-hint")).ink(Paint::Muted),
                text(TextStyle::Body, printable(&folder.display().to_string())).wrapping(),
            ])
        })
    }
}

fn broken_card(path: &Path, report: &Report) -> Element {
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let line = report
        .place
        .as_ref()
        .map(|place| text(TextStyle::Small, msg!("own-line", line = place.line)));
    let words = shortened(&widget::sentence(&report.message), 130);
    let error = widget::well(column(Gap::Tight))
        .see_through()
        .grow()
        .clipped()
        .fill(Paint::DangerWash)
        .children([
            row(Gap::Tight)
                .see_through()
                .ink(Paint::Danger)
                .child(icon(Icon::Cross).size(16.0, 16.0))
                .child(line),
            text(TextStyle::Body, words).wrapping(),
        ]);
    level_select::blank_card().children([error, level_select::card_title(name)])
}
