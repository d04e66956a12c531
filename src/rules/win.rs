//! A route that is known to win.

use super::{Control, Ending, Level, Second, Stepper, Turn};

/// A route that was replayed through the real rules, and won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub route: Vec<Turn>,
    pub seconds: Second,
    /// Whether it is proven that no route costs less.
    pub is_best: bool,
}

/// Why a level's own route proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteFailure {
    Crashes(Second),
    Left(Second),
    NeverEnds,
    OverBudget { turns: usize, budget: u32 },
}

impl Win {
    /// Plays the level's own route.
    pub fn by_replay(level: &Level) -> Result<Self, RouteFailure> {
        let outcome = Stepper::outcome_skipping_laps(level).map_err(|_| RouteFailure::NeverEnds)?;
        let route: Vec<_> =
            level.route.iter().copied().take_while(|turn| turn.after < outcome.second).collect();
        match (outcome.ending, level.control) {
            (Ending::Won, Control::Plan { turns: budget }) if route.len() > budget as usize => {
                Err(RouteFailure::OverBudget { turns: route.len(), budget })
            }
            (Ending::Won, _) => Ok(Self { route, seconds: outcome.second, is_best: false }),
            (Ending::Crashed(_), _) => Err(RouteFailure::Crashes(outcome.second)),
            (Ending::Left, _) => Err(RouteFailure::Left(outcome.second)),
        }
    }

    /// What the search minimises, and what a par counts: turns in a plan, otherwise seconds.
    pub fn cost(&self, control: Control) -> u32 {
        match control {
            Control::Plan { .. } => self.route.len() as u32,
            Control::Live | Control::Scripted => self.seconds,
        }
    }
}
