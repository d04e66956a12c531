//! Everything that can be done in the viewer, and the keys that do it.

use bevy::prelude::*;

use super::{
    Viewer, Viewing,
    dialogs::Dialog,
    overlays::BodyView,
    saving::{self, Keepsake},
};
use crate::{
    formats::Report,
    game::{
        Numbering,
        screens::{
            Destination, Journey, Match, Original,
            edit::Editor,
            playback::{Playback, Transport},
            reload::Reloaded,
            set_window_title, take_actions,
        },
        sim::Arena,
        ui::{Chord, Keys, Notices, Shortcut},
        view::{Framing, Lens},
    },
    i18n::msg,
    rules::Level,
};

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Action {
    /// From a dialog or a key, so that it keeps its place among the other actions.
    Transport(Transport),
    GoToDifference,
    CycleNumbering,
    ToggleBodyView(BodyView),
    Zoom(f32),
    Fit,
    ToggleFollow,
    OpenDialog(Dialog),
    CloseDialog,
    OpenCase(usize),
    OpenSample(usize),
    Save(Keepsake),
    TakeOver,
    Edit,
    Leave,
}

pub(super) const ZOOM_STEP: f32 = 1.5;

pub(super) fn transport_shortcuts(playback: &Playback) -> Vec<Shortcut<Action>> {
    use Chord::*;
    let mut shortcuts: Vec<_> =
        playback.shortcuts().into_iter().map(|shortcut| shortcut.map(Action::Transport)).collect();
    // A gamepad's main button.
    shortcuts[0].chords.push(Key(KeyCode::Enter));
    shortcuts.extend([
        Shortcut::new(
            [Symbol('g')],
            Action::OpenDialog(Dialog::GoTo(String::new())),
            msg!("watch-go-to"),
        ),
        Shortcut::new([Symbol('d')], Action::GoToDifference, msg!("ghost-go-to-parting")),
        Shortcut::new([Symbol('h')], Action::TakeOver, msg!("watch-take-over")),
        Shortcut::new([Key(KeyCode::Escape)], Action::Leave, msg!("back")),
    ]);
    shortcuts
}

pub(super) fn view_shortcuts() -> Vec<Shortcut<Action>> {
    use Chord::*;
    vec![
        Shortcut::new([Symbol('n')], Action::CycleNumbering, msg!("watch-numbering")),
        Shortcut::new([Symbol('q')], Action::ToggleBodyView(BodyView::Queue), msg!("watch-queue")),
        Shortcut::new(
            [Symbol('t')],
            Action::ToggleBodyView(BodyView::Stamps),
            msg!("watch-stamps"),
        ),
        Shortcut::new([Symbol('+'), Symbol('=')], Action::Zoom(ZOOM_STEP), msg!("watch-zoom-in"))
            .repeating(),
        Shortcut::new([Symbol('-')], Action::Zoom(ZOOM_STEP.recip()), msg!("watch-zoom-out"))
            .repeating(),
        Shortcut::new([Symbol('0')], Action::Fit, msg!("watch-fit")),
        Shortcut::new([Symbol('f')], Action::ToggleFollow, msg!("watch-follow")),
        Shortcut::new([Symbol('c')], Action::OpenDialog(Dialog::Cases(0)), msg!("watch-cases")),
        Shortcut::new([Symbol('o')], Action::OpenDialog(Dialog::Open), msg!("watch-open")),
        Shortcut::new([Symbol('e')], Action::OpenDialog(Dialog::Export), msg!("watch-export")),
        Shortcut::new([Command('c')], Action::Save(Keepsake::JudgeText), msg!("save-judge-text")),
        Shortcut::new([Command('s')], Action::Save(Keepsake::Level), msg!("save-level")),
        Shortcut::new([Command('e')], Action::Edit, msg!("watch-edit")),
        Shortcut::new(
            [Symbol('?'), Key(KeyCode::F1)],
            Action::OpenDialog(Dialog::Help),
            msg!("watch-help"),
        ),
    ]
}

pub(super) fn shortcuts(playback: &Playback) -> Vec<Shortcut<Action>> {
    transport_shortcuts(playback).into_iter().chain(view_shortcuts()).collect()
}

/// One press at a time, since each may open or close the dialog that the next one is meant for.
pub(super) fn press_keys(
    mut keys: ResMut<Keys>,
    mut viewer: ResMut<Viewer>,
    mut actions: MessageWriter<Action>,
) {
    if keys.is_empty() {
        return;
    }
    let shortcuts = shortcuts(&viewer);
    let cases = viewer.origin.as_ref().map_or(0, |origin| origin.document.cases.len());
    keys.take(|press| {
        let action = match &mut viewer.dialog {
            _ if press.has_command => Shortcut::action_for(&shortcuts, press),
            Some(dialog) => dialog.press(press, cases),
            None => Shortcut::action_for(&shortcuts, press),
        };
        match action {
            Some(Action::OpenDialog(dialog)) => viewer.open(dialog),
            Some(action) => {
                // A broken case shows its error over the list, which stays.
                viewer.dialog.take_if(|_| !matches!(action, Action::OpenCase(_)));
                actions.write(action);
            }
            None => return !press.has_command && viewer.dialog.is_some(),
        }
        true
    });
}

pub(super) fn act(world: &mut World) {
    for Reloaded(document) in take_actions(world) {
        world.resource_scope(|world, mut viewer: Mut<Viewer>| {
            let number = viewer.origin.as_ref().map(|origin| origin.number);
            match document.and_then(|document| Viewing::of_document(document, number)) {
                Ok(viewing) => viewer.reload(world, viewing),
                Err(report) => world.resource_mut::<Notices>().alert(report),
            }
        });
    }
    for action in take_actions(world) {
        world.resource_scope(|world, mut viewer: Mut<Viewer>| viewer.perform(world, action));
    }
    world.resource_scope(|world, mut viewer: Mut<Viewer>| viewer.playback.drive(world));
}

impl Viewer {
    fn open(&mut self, dialog: Dialog) {
        self.dialog = match (dialog, &self.origin) {
            (Dialog::Cases(_), Some(origin)) if origin.document.cases.len() > 1 => {
                Some(Dialog::Cases(origin.number))
            }
            (Dialog::Cases(_), _) => None,
            (other, _) => Some(other),
        };
    }

    fn perform(&mut self, world: &mut World, action: Action) {
        let second = world.resource::<Arena>().second;
        match action {
            Action::Transport(transport) => {
                self.dialog = None;
                self.playback.perform(world, transport);
            }
            Action::CycleNumbering => {
                self.numbering = match self.numbering {
                    Some(Numbering::FromOne) => Some(Numbering::FromZero),
                    Some(Numbering::FromZero) => None,
                    None => Some(Numbering::FromOne),
                };
            }
            Action::ToggleBodyView(view) => {
                self.body_view = if self.body_view == view { BodyView::Plain } else { view }
            }
            Action::Zoom(factor) => {
                let framing = world.resource::<Framing>().clone();
                let mut lens = world.resource_mut::<Lens>();
                // The middle of a large board is seldom where the snake is.
                lens.follows_head |= lens.is_fitted() && factor > 1.0;
                lens.zoom(&framing, factor, framing.window.center());
            }
            Action::GoToDifference => {
                if let Some(second) = self.suspicion.telling_second(&self.run) {
                    self.playback.seek(world, second);
                }
            }
            Action::Fit => world.insert_resource(Lens::default()),
            Action::ToggleFollow => world.resource_mut::<Lens>().toggle_following(),
            Action::OpenDialog(dialog) => self.open(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::OpenCase(number) => {
                if let Some(origin) = &self.origin {
                    self.switch_to(
                        world,
                        Viewing::of_document(origin.document.clone(), Some(number)),
                    );
                }
            }
            Action::OpenSample(index) => self.switch_to(world, Viewing::of_sample(index)),
            Action::Save(keepsake) => {
                self.dialog = None;
                saving::save(world, self, keepsake, second);
            }
            Action::TakeOver => {
                let here = Viewing {
                    at: second,
                    is_paused: true,
                    speed: self.speed,
                    origin: self.origin.clone(),
                    suspicion: self.suspicion.clone(),
                    ..Viewing::of_run(self.run.clone())
                };
                world.resource_mut::<Journey>().detour(
                    Destination::Watch(here),
                    Destination::Play(Match::taking_over(&self.run, second)),
                );
            }
            Action::Edit if world.contains_resource::<Editor>() => {
                world.resource_mut::<Journey>().go(Destination::Editor)
            }
            Action::Edit => {
                let original = self.origin.as_ref().and_then(|origin| {
                    Original::of_case(origin.document.clone(), origin.number).ok()
                });
                world.resource_mut::<Journey>().go(Destination::Edit(
                    original.unwrap_or_else(|| Original::unsaved(Level::clone(&self.run.level))),
                ));
            }
            Action::Leave => world.resource_mut::<Journey>().go_back(),
        }
    }

    /// Keeps the second, the overlays and the zoom, so that a change to the file is all that changes on screen.
    fn reload(&mut self, world: &mut World, viewing: Viewing) {
        let second = world.resource::<Arena>().second;
        self.suspicion = self.suspicion.moved_to(&viewing.run);
        (self.playback, self.origin, self.dialog) =
            (self.suspicion.playback(viewing.run, self.speed), viewing.origin, None);
        self.playback.stage(world, second);
        world.resource_mut::<Notices>().dismiss();
        set_window_title(
            world,
            Some(self.run.level.name_in(crate::i18n::Language::current().code())),
        );
    }

    fn switch_to(&self, world: &mut World, viewing: Result<Viewing, Report>) {
        match viewing {
            Ok(viewing) => world
                .resource_mut::<Journey>()
                .go(Destination::Watch(Viewing { speed: self.speed, ..viewing })),
            Err(report) => world.resource_mut::<Notices>().alert(report),
        }
    }
}
