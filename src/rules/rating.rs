//! How good a finished game was.

use super::{Control, Level, RouteFailure, Timeline, Win};

/// The most that a win may cost for three stars, and then for two. Neither is above a plan's budget,
/// and the second is left out if no win can have two stars.
pub(crate) fn star_thresholds(level: &Level) -> Option<Vec<u32>> {
    let budget = level.control.turn_budget();
    let thresholds = thresholds(level.par?, budget.is_some());
    let mut within_budget = thresholds.map(|most| most.min(budget.unwrap_or(u32::MAX))).to_vec();
    within_budget.dedup();
    Some(within_budget)
}

fn thresholds(par: u32, is_plan: bool) -> [u32; 2] {
    [par, par.saturating_add(if is_plan { 1 } else { par / 2 })]
}

fn stars_within(thresholds: [u32; 2], cost: u32) -> u8 {
    1 + thresholds.into_iter().filter(|&most| cost <= most).count() as u8
}

/// The stars of a plan that won with this many turns.
pub(crate) fn stars_of_plan(turns: u32, par: u32) -> u8 {
    stars_within(thresholds(par, true), turns)
}

/// A game's score. It is worked out from the recording, so that no stored figure can disagree with
/// its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub apples: u32,
    /// What a win cost: turns in a plan, otherwise moves.
    pub cost: Option<u32>,
    /// A loss has no stars, and neither has a level with no par.
    pub stars: u8,
}

impl Rating {
    pub fn of(recording: &Level) -> Option<Self> {
        let cost = match Win::by_replay(recording) {
            Ok(win) => Some(win.cost(recording.control)),
            Err(RouteFailure::Crashes(_) | RouteFailure::Outlasted(_)) => None,
            Err(RouteFailure::Left(_) | RouteFailure::OverBudget { .. }) => None,
            Err(RouteFailure::NeverEnds) => return None,
        };
        let (timeline, _) = Timeline::until_loop(recording);
        let unstarred = Self { apples: timeline.eating_seconds().len() as u32, cost, stars: 0 };
        let stars = recording.par.map_or(0, |par| unstarred.stars_under(par, recording.control));
        Some(Self { stars, ..unstarred })
    }

    /// The stars that this game would have earned under a par.
    pub fn stars_under(self, par: u32, control: Control) -> u8 {
        let is_plan = control.turn_budget().is_some();
        self.cost.map_or(0, |cost| stars_within(thresholds(par, is_plan), cost))
    }

    /// A win beats a loss. Among wins the cheaper is better, and among losses the one with more
    /// apples. Stars are left out, since the two may have been earned under different pars.
    pub fn beats(self, other: Self) -> bool {
        let rank = |rating: Self| (rating.cost.map(std::cmp::Reverse), rating.apples);
        rank(self) > rank(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Goal, Setup, testing::*};

    #[test]
    fn stars_follow_the_par() {
        let stars = |par, control, route| {
            let setup = Setup {
                apples: cells(&[(2, 6)]),
                goal: Some(Goal::EatAll),
                par,
                control,
                route: turns(route),
                ..open_setup(6, 6)
            };
            Rating::of(&Level::new(setup).unwrap()).unwrap().stars
        };
        assert_eq!(
            [Some(6), Some(4), Some(3), None].map(|par| stars(par, Control::Live, "5R")),
            [3, 2, 1, 0]
        );
        assert_eq!(
            [2, 1, 0].map(|par| stars(Some(par), Control::Plan { turns: 3 }, "0R 1L")),
            [3, 2, 1]
        );
        assert_eq!(stars(Some(6), Control::Live, "4R"), 0);
    }

    #[test]
    fn no_star_is_promised_for_a_cost_that_cannot_earn_it() {
        let table: [(_, _, &[u32]); 5] = [
            (4, Control::Plan { turns: 5 }, &[4, 5]),
            (5, Control::Plan { turns: 5 }, &[5]),
            (7, Control::Plan { turns: 5 }, &[5]),
            (4, Control::Live, &[4, 6]),
            (1, Control::Live, &[1]),
        ];
        for (par, control, expected) in table {
            let level = Level::new(Setup { par: Some(par), control, ..open_setup(6, 6) }).unwrap();
            assert_eq!(star_thresholds(&level).unwrap(), expected, "{par} in {control:?}");
        }
    }
}
