//! The screens, and the way from one to another. A screen is open while its resource exists.

mod chooser;
mod classic;
mod edit;
mod level_select;
mod opening;
mod own_levels;
mod play;
mod playback;
mod progress;
mod reload;
mod settings;
mod thumbnail;
mod title;
mod watch;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use edit::Original;
pub(crate) use play::Match;
pub(crate) use watch::Viewing;

use super::{
    Frame,
    rest::Wakefulness,
    sim,
    sound::Hushed,
    ui::{Element, Gap, Icon, Keys, Notices, Show, Slot, icon_button, row, widget},
    view::{Annotations, Lens, Zoomable},
};
use crate::{
    formats::{Document, Report, Source},
    rules::{Control, Ending},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        chooser::plugin,
        edit::plugin,
        opening::plugin,
        own_levels::plugin,
        play::plugin,
        reload::plugin,
        title::plugin,
        watch::plugin,
    ));
    app.add_plugins((
        classic::plugin,
        level_select::plugin,
        playback::plugin,
        progress::plugin,
        settings::plugin,
    ));
    app.add_message::<GoBack>()
        .init_resource::<Journey>()
        .add_systems(Update, travel.after(Frame::Act).before(Frame::Simulate));
}

#[derive(Clone)]
pub(crate) enum Destination {
    Title,
    ClassicMenu,
    LevelSelect,
    Settings,
    Play(Match),
    Watch(Viewing),
    Edit(Original),
    /// Back to the level that is being edited, from a playtest or a replay.
    Editor,
}

impl Destination {
    /// A level is there to be played. A judge input, or the recording of a lost game, is there to be watched.
    pub fn suiting(document: Arc<Document>) -> Result<Self, Report> {
        if let [Ok(case)] = &document.cases[..]
            && case.level.control != Control::Scripted
            && (case.level.route.is_empty()
                || !case.outcome().is_ok_and(|outcome| outcome.ending != Ending::Won))
        {
            return Match::of_case(&document, 1, None).map(Self::Play);
        }
        Viewing::of_document(document, None).map(Self::Watch)
    }

    /// The file whose changes the screen follows.
    fn file(&self) -> Option<&Source> {
        match self {
            Self::Play(game) => game.source(),
            Self::Watch(viewing) => viewing.source(),
            _ => None,
        }
    }

    pub(super) fn apply(self, world: &mut World) {
        world.resource_mut::<Journey>().go(self);
    }
}

#[derive(Resource, Default)]
struct Journey {
    next: Option<Destination>,
    /// Where going back leads, the nearest last.
    behind: Vec<Destination>,
}

impl Journey {
    fn go(&mut self, to: Destination) {
        self.next = Some(to);
    }

    fn detour(&mut self, from: Destination, to: Destination) {
        /// Replaying and taking over can go on for ever, and each stop holds a timeline.
        const LONGEST: usize = 8;
        self.behind.drain(..self.behind.len().saturating_sub(LONGEST));
        self.behind.push(from);
        self.go(to);
    }

    fn go_back(&mut self) {
        self.next = Some(self.behind.pop().unwrap_or(Destination::Title));
    }
}

fn travel(world: &mut World) {
    let Some(destination) = world.resource_mut::<Journey>().next.take() else { return };
    // However the way back was lost, it does not lead past a level that is being edited.
    let is_editing = world.contains_resource::<edit::Editor>();
    let destination = if matches!(destination, Destination::Title) && is_editing {
        Destination::Editor
    } else {
        destination
    };
    reload::follow(world, destination.file());
    world.remove_resource::<edit::Bench>();
    world.remove_resource::<title::Title>();
    world.remove_resource::<classic::ClassicMenu>();
    world.remove_resource::<level_select::LevelSelect>();
    world.remove_resource::<settings::SettingsMenu>();
    world.remove_resource::<Hushed>();
    play::leave(world);
    world.remove_resource::<watch::Viewer>();
    world.insert_resource(Annotations::default());
    world.insert_resource(Lens::default());
    world.remove_resource::<Zoomable>();
    world.resource_mut::<Notices>().dismiss();
    world.resource_mut::<Wakefulness>().stay_awake();
    world.commands().show(Slot::Screen, None);
    world.commands().show(Slot::Dialog, None);
    world.flush();
    sim::clear(world);
    match destination {
        Destination::Title => {
            world.resource_mut::<Journey>().behind.clear();
            title::enter(world);
        }
        Destination::ClassicMenu => classic::enter(world),
        Destination::LevelSelect => level_select::enter(world),
        Destination::Settings => settings::enter(world),
        Destination::Play(game) => play::enter(world, game),
        Destination::Watch(viewing) => watch::enter(world, viewing),
        Destination::Edit(original) => edit::open(world, original),
        Destination::Editor => edit::enter(world),
    }
}

#[derive(Message, Clone)]
struct GoBack;

/// The top of a screen that is only a menu. Such a screen runs [`go_back_on_escape`].
fn menu_bar(title: impl ToString) -> Element {
    row(Gap::Near).children([
        icon_button(Icon::Back, crate::i18n::msg!("back"), GoBack),
        widget::page_title(&title.to_string()),
    ])
}

fn go_back_on_escape(
    mut keys: ResMut<Keys>,
    mut presses: ResMut<Messages<GoBack>>,
    mut journey: ResMut<Journey>,
) {
    let mut is_asked = presses.drain().count() > 0;
    keys.take(|press| {
        is_asked |= press.code == KeyCode::Escape && !press.is_repeat;
        false
    });
    if is_asked {
        journey.go_back();
    }
}

/// The actions of one kind that were sent since the last frame, for a screen that needs the whole world to act.
fn take_actions<A: Message>(world: &mut World) -> Vec<A> {
    world.resource_mut::<Messages<A>>().drain().collect()
}

fn set_window_title(world: &mut World, subject: Option<&str>) {
    let subject = subject.map(|name| crate::i18n::shortened(&crate::i18n::printable(name), 60));
    if let Ok(mut window) = world.query::<&mut Window>().single_mut(world) {
        let title = subject.map_or("baem".into(), |subject| format!("{subject} - baem"));
        if window.title != title {
            window.title = title;
        }
    }
}
