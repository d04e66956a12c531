//! The level's settings: what each is called, what it holds, and how it changes.

use std::{ops::RangeInclusive, time::Duration};

use super::edited_level::EditedLevel;
use crate::{
    game::screens::shared::lineup::describe_control,
    i18n::{Message, msg},
    rules::{
        Control, Edges, Goal, MAX_SECONDS, MAX_SIDE, Respawn, RivalControl, Seat, Setup, Side,
        Size, Skill, Start, Tile, Turn,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberProperty {
    Rows,
    Columns,
    Length(Seat),
    /// The n of `Length(n)`, `Survive(n)` or `Outlast(n)`.
    GoalTarget,
    Respawning,
    TurnBudget,
    Tick,
    /// The second of the scheduled turn with this index.
    TurnSecond(usize),
}

impl NumberProperty {
    pub fn label(self, setup: &Setup) -> Message {
        match self {
            Self::Rows => msg!("property-rows"),
            Self::Columns => msg!("property-columns"),
            Self::Length(_) => msg!("property-length"),
            Self::GoalTarget if matches!(setup.goal, Some(Goal::Length(_))) => {
                msg!("property-goal-length")
            }
            Self::GoalTarget if matches!(setup.goal, Some(Goal::Outlast(_))) => {
                msg!("property-goal-limit")
            }
            Self::GoalTarget => msg!("property-goal-moves"),
            Self::Respawning => msg!("property-respawning"),
            Self::TurnBudget => msg!("property-budget"),
            Self::Tick => msg!("property-tick"),
            Self::TurnSecond(_) => msg!("property-turn-second"),
        }
    }

    /// `None` where the level has no such setting.
    pub fn get(self, setup: &Setup) -> Option<u32> {
        Some(match (self, setup.goal, setup.control) {
            (Self::Rows, ..) => setup.board.size().rows().into(),
            (Self::Columns, ..) => setup.board.size().columns().into(),
            (Self::Length(seat), ..) if seat.index() < setup.seats().len() => {
                setup.start_of(seat).length
            }
            (
                Self::GoalTarget,
                Some(Goal::Length(target) | Goal::Survive(target) | Goal::Outlast(target)),
                _,
            ) => target,
            (Self::Respawning, ..) => setup.respawn.map_or(0, |respawn| respawn.apples),
            (Self::TurnBudget, _, Control::Plan { turns }) => turns,
            (Self::Tick, ..) => setup.tick.as_millis() as u32,
            (Self::TurnSecond(index), ..) => setup.turns.get(index)?.after,
            (Self::Length(_) | Self::GoalTarget | Self::TurnBudget, ..) => return None,
        })
    }

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Rows | Self::Columns | Self::Length(_) => 1..=MAX_SIDE.into(),
            Self::GoalTarget => 1..=MAX_SECONDS,
            Self::Respawning | Self::TurnBudget => 0..=1_000,
            Self::Tick => Setup::MIN_TICK.as_millis() as u32..=Setup::MAX_TICK.as_millis() as u32,
            Self::TurnSecond(_) => 0..=MAX_SECONDS,
        }
    }

    /// One press of plus or minus.
    pub fn nudged(self, level: &EditedLevel, way: i32) -> EditedLevel {
        let step = if self == Self::Tick { 15 } else { 1 };
        self.get(level)
            .map_or(level.clone(), |value| self.set(level, value.saturating_add_signed(way * step)))
    }

    pub fn set(self, level: &EditedLevel, value: u32) -> EditedLevel {
        let value = value.clamp(*self.range().start(), *self.range().end());
        let size = level.board.size();
        let resized = |rows: u32, columns: u32| {
            level.resized(Size::new(rows.into(), columns.into()).unwrap_or(size))
        };
        match self {
            Self::Rows => resized(value, size.columns().into()),
            Self::Columns => resized(size.rows().into(), value),
            Self::Length(_) if self.get(level).is_none() => level.clone(),
            Self::Length(seat) => {
                level.with_start(seat, Start { length: value, ..level.start_of(seat) })
            }
            Self::GoalTarget => level.changed(|setup| {
                if let Some(Goal::Length(target) | Goal::Survive(target) | Goal::Outlast(target)) =
                    &mut setup.goal
                {
                    *target = value;
                }
            }),
            Self::Respawning => level.changed(|setup| {
                setup.respawn = (value > 0)
                    .then(|| Respawn { apples: value, ..setup.respawn.unwrap_or_default() })
            }),
            Self::TurnBudget => {
                level.changed(|setup| setup.control = Control::Plan { turns: value })
            }
            Self::Tick => level.changed(|setup| setup.tick = Duration::from_millis(value.into())),
            Self::TurnSecond(index) => level.changed(|setup| {
                if index < setup.turns.len() && setup.turns.iter().all(|turn| turn.after != value) {
                    setup.turns[index].after = value;
                    setup.turns.sort_by_key(|turn| turn.after);
                }
            }),
        }
    }
}

/// A setting with a few values to go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChoiceProperty {
    Edges,
    Goal,
    Control,
    /// Of the rival with this index.
    RivalControl(usize),
}

impl ChoiceProperty {
    pub fn label(self) -> Message {
        match self {
            Self::Edges => msg!("property-edges"),
            Self::Goal => msg!("property-goal"),
            Self::Control | Self::RivalControl(_) => msg!("property-control"),
        }
    }

    pub fn value(self, setup: &Setup) -> Message {
        match (self, setup.goal, setup.control) {
            (Self::Edges, ..) if setup.board.edges() == Edges::Wrap => msg!("choice-wrap"),
            (Self::Edges, ..) => msg!("choice-solid"),
            (Self::Goal, None, _) => msg!("choice-no-goal"),
            (Self::Goal, Some(Goal::EatAll), _) => msg!("choice-eat-all"),
            (Self::Goal, Some(Goal::Length(_)), _) => msg!("choice-length"),
            (Self::Goal, Some(Goal::Survive(_)), _) => msg!("choice-survive"),
            (Self::Goal, Some(Goal::Fill), _) => msg!("choice-fill"),
            (Self::Goal, Some(Goal::Outlast(_)), _) => msg!("choice-outlast"),
            (Self::Goal, Some(Goal::Exit), _) => msg!("tool-exit"),
            (Self::RivalControl(index), ..) => describe_control(setup.rivals[index].control),
            (Self::Control, _, Control::Live) => msg!("choice-live"),
            (Self::Control, _, Control::Plan { .. }) => msg!("choice-plan"),
            (Self::Control, _, Control::Scripted) => msg!("choice-scripted"),
        }
    }

    pub fn cycled(self, level: &EditedLevel, way: i32) -> EditedLevel {
        let length = level.start.length + (level.apples.len() as u32).max(1);
        let goals = [
            None,
            Some(Goal::EatAll),
            Some(Goal::Length(length)),
            Some(Goal::Survive(30)),
            Some(Goal::Fill),
        ];
        // These are offered once the level has what they need.
        let has_exit = level.board.tiles().any(|(_, tile)| tile == Tile::Exit);
        let further = [
            has_exit.then_some(Goal::Exit),
            (!level.rivals.is_empty()).then_some(Goal::Outlast(600)),
        ];
        let goals =
            Vec::from_iter(goals.into_iter().chain(further.into_iter().flatten().map(Some)));
        let controls = [Control::Live, Control::Plan { turns: 5 }, Control::Scripted];
        let kind = |goal: &Option<Goal>| goal.as_ref().map(std::mem::discriminant);
        match self {
            Self::Edges => level.with_edges(beside(&[Edges::Solid, Edges::Wrap], way, |edges| {
                *edges == level.board.edges()
            })),
            Self::Goal => level.changed(|setup| {
                setup.goal = beside(&goals, way, |goal| kind(goal) == kind(&level.goal))
            }),
            Self::Control => level.changed(|setup| {
                setup.control = beside(&controls, way, |control| {
                    std::mem::discriminant(control) == std::mem::discriminant(&level.control)
                });
            }),
            Self::RivalControl(index) => level.changed(|setup| {
                let [easy, normal, hard] = Skill::ALL.map(RivalControl::Computer);
                let controls = [RivalControl::Scripted, easy, normal, hard, RivalControl::Live];
                if let Some(rival) = setup.rivals.get_mut(index) {
                    rival.control = beside(&controls, way, |control| *control == rival.control);
                }
            }),
        }
    }
}

fn beside<T: Copy>(values: &[T], way: i32, is_current: impl Fn(&T) -> bool) -> T {
    let current = values.iter().position(is_current).unwrap_or_default();
    values[(current as i32 + way).rem_euclid(values.len() as i32) as usize]
}

pub(super) fn with_another_turn(level: &EditedLevel) -> EditedLevel {
    const SPACING: u32 = 3;
    let after = level.turns.last().map_or(Some(SPACING), |last| last.after.checked_add(SPACING));
    level.changed(|setup| setup.turns.extend(after.map(|after| Turn { after, side: Side::Right })))
}
