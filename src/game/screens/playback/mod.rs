//! The transport and the timeline, which the viewer and plan mode share.

mod scrubber;

use std::time::Duration;

use bevy::prelude::*;
pub(super) use scrubber::plugin;
use scrubber::{Marks, scrubber};

use super::take_actions;
use crate::{
    game::{
        Run, Speed,
        sim::{self, Arena, Pace, Rate},
        ui::{Chord, Element, Gap, Icon, Shortcut, TextStyle, column, icon_button, row, text},
        view::CELEBRATION,
    },
    i18n::msg,
    rules::Second,
};

/// How long the ending stays before the run loops or the window closes.
pub(super) const CLOSING_PAUSE: Duration = Duration::from_millis(900);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Transport {
    TogglePlay,
    Replay,
    StepOn,
    StepBack,
    NextEvent,
    PreviousEvent,
    /// Seconds past the end go to the end.
    Seek(Second),
    Faster,
    Slower,
    ToggleLoop,
}

pub(super) struct Playback {
    pub run: Run,
    pub speed: Speed,
    /// The run's last second, the one at which a run that never ends is cut off, or the last of a ghost that outlives it.
    pub last: Second,
    /// How many seconds have been played since the run's end.
    overtime: f32,
    loops: bool,
    /// Whether the arrow keys are the transport's, or the screen needs them to steer.
    has_arrows: bool,
    marks: Marks,
}

impl Playback {
    pub fn new(run: Run, speed: Speed) -> Self {
        Self {
            last: run.last_second(),
            marks: Marks::new(&run.timeline, run.last_second()),
            overtime: 0.0,
            loops: false,
            has_arrows: true,
            run,
            speed,
        }
    }

    pub fn for_planning(run: Run, speed: Speed, cut_off: Option<Second>) -> Self {
        let whole = Self { has_arrows: false, ..Self::new(run, speed) };
        match cut_off {
            Some(last) => {
                Self { last, marks: Marks::new(&whole.run.timeline, last).cut_off(), ..whole }
            }
            None => whole,
        }
    }

    /// Goes on to the end of a ghost's run, and flags a solution's answer.
    pub fn beside(run: Run, speed: Speed, ghosts_last: Option<Second>, flag: Option<i64>) -> Self {
        let last = run.last_second().max(ghosts_last.unwrap_or_default());
        let mut marks = Marks::new(&run.timeline, last);
        marks.flag = flag;
        Self { last, marks, ..Self::new(run, speed) }
    }

    pub fn second(&self, arena: &Arena) -> Second {
        arena.second + self.overtime.ceil() as Second
    }

    /// How far the picture has come towards [`second`](Self::second), from 0 to 1.
    pub fn glide(&self, pace: &Pace) -> f32 {
        if self.overtime > 0.0 { 1.0 - (self.overtime.ceil() - self.overtime) } else { pace.glide }
    }

    /// Puts the run on the board, stopped at a second.
    pub fn stage(&mut self, world: &mut World, second: Second) {
        sim::start(world, self.run.level.clone());
        world.resource_mut::<Pace>().rate = self.run.rate(self.speed);
        self.seek(world, second);
    }

    pub fn seek(&mut self, world: &mut World, second: Second) {
        let second = second.min(self.last);
        sim::seek(world, &self.run.timeline, second.min(self.run.last_second()));
        self.overtime = second.saturating_sub(self.run.last_second()) as f32;
        world.resource_mut::<Pace>().settle();
    }

    /// Once a frame: carries out the transport's messages, and loops or stops at the end.
    pub fn drive(&mut self, world: &mut World) {
        for transport in take_actions(world) {
            self.perform(world, transport);
        }
        self.play_overtime(world);
        let (arena, pace) = (world.resource::<Arena>(), world.resource::<Pace>());
        if arena.second > self.last {
            self.seek(world, self.last);
        } else if self.loops && pace.is_running() && pace.afterglow >= CLOSING_PAUSE {
            self.perform(world, Transport::Replay);
        } else if pace.afterglow >= CELEBRATION {
            world.resource_mut::<Pace>().settle();
        }
    }

    /// The time that passes after the run's end moves the clock on, and so puts off the closing pause.
    fn play_overtime(&mut self, world: &mut World) {
        let spare = self.last.saturating_sub(self.run.last_second()) as f32;
        if !world.resource::<Pace>().is_running() {
            self.overtime = self.overtime.ceil();
        } else if self.overtime < spare && !world.resource::<Pace>().afterglow.is_zero() {
            let passed = std::mem::take(&mut world.resource_mut::<Pace>().afterglow);
            self.overtime = match self.run.rate(self.speed) {
                Rate::Every(period) => (self.overtime + passed.div_duration_f32(period)).min(spare),
                Rate::Max => spare,
            };
        }
    }

    pub fn perform(&mut self, world: &mut World, transport: Transport) {
        let second = self.second(world.resource());
        match transport {
            Transport::TogglePlay if second >= self.last => self.perform(world, Transport::Replay),
            Transport::TogglePlay if world.resource::<Pace>().is_running() => {
                world.resource_mut::<Pace>().settle()
            }
            Transport::TogglePlay => world.resource_mut::<Pace>().run(),
            Transport::Replay => {
                self.seek(world, 0);
                world.resource_mut::<Pace>().run();
            }
            Transport::StepOn if second >= self.run.last_second() => self.seek(world, second + 1),
            Transport::StepOn => {
                sim::tick(world);
                world.resource_mut::<Pace>().settle();
            }
            Transport::StepBack => self.seek(world, second.saturating_sub(1)),
            Transport::NextEvent if second >= self.run.last_second() => self.seek(world, self.last),
            Transport::NextEvent => self.seek(world, self.run.timeline.next_event(second)),
            Transport::PreviousEvent if second > self.run.last_second() => {
                self.seek(world, self.run.last_second())
            }
            Transport::PreviousEvent => self.seek(world, self.run.timeline.previous_event(second)),
            Transport::Seek(second) => self.seek(world, second),
            Transport::Faster | Transport::Slower => {
                self.speed = if transport == Transport::Faster {
                    self.speed.faster()
                } else {
                    self.speed.slower()
                };
                world.resource_mut::<Pace>().rate = self.run.rate(self.speed);
            }
            Transport::ToggleLoop => self.loops = !self.loops,
        }
    }

    pub fn shortcuts(&self) -> Vec<Shortcut<Transport>> {
        use Chord::*;
        use KeyCode::*;
        let with_arrow = |arrow: Chord, others: &[Chord]| {
            self.has_arrows
                .then_some(arrow)
                .into_iter()
                .chain(others.iter().copied())
                .collect::<Vec<_>>()
        };
        vec![
            Shortcut::new([Key(Space)], Transport::TogglePlay, msg!("watch-toggle-play")),
            Shortcut::new(
                with_arrow(Key(ArrowLeft), &[Symbol(',')]),
                Transport::StepBack,
                msg!("watch-step-back"),
            )
            .repeating(),
            Shortcut::new(
                with_arrow(Key(ArrowRight), &[Symbol('.')]),
                Transport::StepOn,
                msg!("watch-step-on"),
            )
            .repeating(),
            Shortcut::new(
                with_arrow(Shift(ArrowLeft), &[Symbol('['), Key(PageUp)]),
                Transport::PreviousEvent,
                msg!("watch-previous-event"),
            )
            .repeating(),
            Shortcut::new(
                with_arrow(Shift(ArrowRight), &[Symbol(']'), Key(PageDown)]),
                Transport::NextEvent,
                msg!("watch-next-event"),
            )
            .repeating(),
            Shortcut::new([Key(Home)], Transport::Seek(0), msg!("watch-start")),
            Shortcut::new([Key(End)], Transport::Seek(Second::MAX), msg!("watch-end")),
            Shortcut::new(
                with_arrow(Key(ArrowUp), &[Symbol('>')]),
                Transport::Faster,
                msg!("watch-faster"),
            ),
            Shortcut::new(
                with_arrow(Key(ArrowDown), &[Symbol('<')]),
                Transport::Slower,
                msg!("watch-slower"),
            ),
            Shortcut::new([Symbol('l')], Transport::ToggleLoop, msg!("watch-loop")),
        ]
    }

    /// The timeline over the buttons, with the screen's own `clock` at their left.
    pub fn bar(&self, arena: &Arena, pace: &Pace, clock: Element) -> Element {
        let shortcuts = self.shortcuts();
        let button = |icon, transport: Transport| {
            let tip =
                shortcuts.iter().find(|shortcut| shortcut.action == transport).map(Shortcut::tip);
            icon_button(icon, tip.unwrap_or_default(), transport)
        };
        let is_playing = pace.is_running() && self.second(arena) < self.last;
        let buttons = row(Gap::Tight).children([
            button(Icon::Start, Transport::Seek(0)),
            button(Icon::PreviousEvent, Transport::PreviousEvent),
            button(Icon::StepBack, Transport::StepBack),
            button(if is_playing { Icon::Pause } else { Icon::Play }, Transport::TogglePlay)
                .primary()
                .size(52.0, 36.0)
                .rounded(Gap::Wide),
            button(Icon::StepOn, Transport::StepOn),
            button(Icon::NextEvent, Transport::NextEvent),
            button(Icon::End, Transport::Seek(Second::MAX)),
        ]);
        let speed = row(Gap::None).grow().justify(JustifyContent::End).children([
            button(Icon::Minus, Transport::Slower),
            row(Gap::None).width(52.0).centred().child(text(TextStyle::Strong, self.speed)),
            button(Icon::Plus, Transport::Faster),
            button(Icon::Loop, Transport::ToggleLoop).lit(self.loops),
        ]);
        let transport =
            row(Gap::Near).children([row(Gap::None).grow().child(clock), buttons, speed]);
        column(Gap::Near)
            .rigid()
            .children([scrubber(&self.marks, self.second(arena), self.last), transport])
    }
}
