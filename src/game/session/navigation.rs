//! The way from one screen to another, and back.

use bevy::{prelude::*, state::state::StateTransitionSystems, window::WindowCloseRequested};

use super::{Screen, destination::Destination, sharing::ShareDialog};
use crate::{
    game::{
        input::{AnyAction, DeviceOwners},
        phase::InputPhase,
        platform::FollowedFile,
        playback::Playback,
        redraw::RedrawRequests,
        sim::Simulation,
        sound::NoMusic,
        ui::{Notices, Question, Scenery, Show, UiLayer},
        view::{Annotations, BoardCamera, Zoomable},
    },
    i18n::{Message, msg},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Navigator {
        next: None,
        history: Vec::new(),
        home: Screen::Title,
        at_stake: None,
    });
    app.add_observer(|to: On<Destination>, mut navigator: ResMut<Navigator>| {
        navigator.go(to.clone())
    });
    app.add_observer(|_: On<GoBack>, mut navigator: ResMut<Navigator>| navigator.go_back());
    app.add_observer(|anyway: On<LeaveAnyway>, mut navigator: ResMut<Navigator>| {
        navigator.next = Some((anyway.0.clone(), Asking::Never));
    });
    app.add_systems(PreUpdate, (quit_on_close, navigate).chain().in_set(InputPhase::Navigate));
    // This comes after the old screen's `OnExit`, and before the new one's `OnEnter`.
    let is_changing = on_message::<StateTransitionEvent<Screen>>;
    app.add_systems(
        StateTransition,
        clear_screen.run_if(is_changing).in_set(StateTransitionSystems::TransitionSchedules),
    );
}

#[derive(Event, Clone)]
pub(crate) struct GoBack;

/// What would show the open screen again. A browser finds its way back to that after a reload.
#[derive(Resource, Deref)]
pub(crate) struct Here(pub Destination);

#[derive(Event, Clone)]
struct LeaveAnyway(Step);

#[derive(Clone)]
enum Step {
    Go(Destination),
    /// Goes to the first, and leaves the second as the way back.
    Visit(Destination, Box<Destination>),
    Back,
    Quit,
}

/// Whose work the user is asked about, before a step that would lose it.
#[derive(Clone, Copy, PartialEq)]
enum Asking {
    AboutAll,
    /// The open screen's work goes along, or is kept in the way back.
    AboutEarlierScreens,
    Never,
}

#[derive(Resource)]
pub(crate) struct Navigator {
    next: Option<(Step, Asking)>,
    /// Where going back leads, the nearest last. Each place has what was at stake there.
    history: Vec<(Destination, Option<Message>)>,
    /// Where going back ends: the title screen, or the editor while that has a level open.
    home: Screen,
    /// A screen whose work would be lost by leaving it says so here, and the user is then asked.
    pub at_stake: Option<Message>,
}

impl Navigator {
    /// Going back leads where it did before.
    pub fn go(&mut self, to: Destination) {
        self.next = Some((Step::Go(to), Asking::AboutAll));
    }

    /// Goes to a destination that takes this screen's work along.
    pub fn go_with_work(&mut self, to: Destination) {
        self.next = Some((Step::Go(to), Asking::AboutEarlierScreens));
    }

    pub fn go_with_way_back(&mut self, to: Destination, back: Destination) {
        self.next = Some((Step::Visit(to, Box::new(back)), Asking::AboutEarlierScreens));
    }

    pub fn go_back(&mut self) {
        self.next = Some((Step::Back, Asking::AboutAll));
    }

    pub fn came_from(&self, screen: Screen) -> bool {
        matches!(self.history.last(), Some(&(Destination::Screen(last), _)) if last == screen)
    }

    /// Forgets the way back beyond this screen.
    pub fn set_home(&mut self, home: Screen) {
        self.history.clear();
        self.home = home;
    }

    fn loss(&self, step: &Step, asking: Asking) -> Option<Message> {
        if asking == Asking::AboutAll && self.at_stake.is_some() {
            return self.at_stake.clone();
        }
        // The editor becomes the home, so the way back is forgotten.
        let forgets_history = matches!(
            step,
            Step::Quit | Step::Go(Destination::Edit(_)) | Step::Visit(Destination::Edit(_), _)
        );
        if asking == Asking::Never || !forgets_history {
            return None;
        }
        self.history.iter().find_map(|(_, at_stake)| at_stake.clone())
    }

    /// Returns where the step leads, which is nowhere if it quits.
    fn take(&mut self, step: Step) -> Option<Destination> {
        /// Replaying and taking over can go on for ever, and each step holds a timeline.
        const LONGEST_HISTORY: usize = 8;
        let at_stake = self.at_stake.take();
        match step {
            Step::Go(to) => Some(to),
            Step::Visit(to, back) => {
                if self.history.len() > LONGEST_HISTORY {
                    let oldest = self.history.iter().position(|(_, at_stake)| at_stake.is_none());
                    self.history.remove(oldest.unwrap_or(0));
                }
                self.history.push((*back, at_stake));
                Some(to)
            }
            Step::Back => {
                Some(self.history.pop().map_or(Destination::Screen(self.home), |(back, _)| back))
            }
            Step::Quit => None,
        }
    }
}

#[cfg(browser)]
impl Navigator {
    pub fn is_editing(&self) -> bool {
        self.home == Screen::Edit
    }

    /// Where going back leads, the nearest last.
    pub fn ways_back(&self) -> impl Iterator<Item = &Destination> {
        self.history.iter().map(|(back, _)| back)
    }

    /// Goes to the last of these, with the others as the way back.
    pub fn retrace(&mut self, mut trail: Vec<Destination>) {
        if let Some(last) = trail.pop() {
            self.history = trail.into_iter().map(|back| (back, None)).collect();
            self.go(last);
        }
    }

    /// Whether the open screen, or one on the way back, has work that is stored nowhere.
    pub fn has_work_at_stake(&self) -> bool {
        self.loss(&Step::Quit, Asking::AboutAll).is_some()
    }
}

fn navigate(
    mut commands: Commands,
    mut navigator: ResMut<Navigator>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some((step, asking)) = navigator.next.take() else { return };
    if let Some(loss) = navigator.loss(&step, asking) {
        let (title, yes_label) = (msg!("leave-title"), msg!("leave-anyway"));
        let on_yes = AnyAction::of(LeaveAnyway(step));
        return commands.insert_resource(Question { title, loss, yes_label, on_yes });
    }
    match navigator.take(step) {
        // The screen that is open already leaves and enters again.
        Some(destination) => {
            commands.insert_resource(Here(destination.clone()));
            next_screen.set(destination.deliver(&mut commands));
        }
        None => _ = exit.write(AppExit::Success),
    }
}

/// An open editor has questions of its own, so it quits by itself.
fn quit_on_close(
    mut requests: MessageReader<WindowCloseRequested>,
    mut navigator: ResMut<Navigator>,
) {
    if requests.read().count() > 0 && navigator.home != Screen::Edit {
        navigator.next = Some((Step::Quit, Asking::AboutAll));
    }
}

/// Clears what any screen may have used.
fn clear_screen(
    mut commands: Commands,
    mut simulation: Simulation,
    mut notices: ResMut<Notices>,
    mut redraws: ResMut<RedrawRequests>,
) {
    simulation.clear();
    commands.show(UiLayer::Screen, None);
    commands.show(UiLayer::Dialog, None);
    commands.insert_resource(Annotations::default());
    commands.insert_resource(BoardCamera::default());
    commands.insert_resource(DeviceOwners::default());
    commands.insert_resource(Scenery::default());
    commands.remove_resource::<NoMusic>();
    commands.remove_resource::<Zoomable>();
    commands.remove_resource::<Playback>();
    commands.remove_resource::<FollowedFile>();
    commands.remove_resource::<Question>();
    commands.remove_resource::<ShareDialog>();
    notices.dismiss();
    notices.withdraw_warnings();
    redraws.request_now();
}
