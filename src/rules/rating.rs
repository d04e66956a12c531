//! How good a finished game was.

use super::{Control, Level, RouteFailure, Timeline, Win};

/// The most that a win may cost for three stars, and for two. Any other win has one.
pub(crate) fn star_thresholds(level: &Level) -> Option<[u32; 2]> {
    Some(thresholds(level.par?, matches!(level.control, Control::Plan { .. })))
}

fn thresholds(par: u32, is_plan: bool) -> [u32; 2] {
    [par, par.saturating_add(if is_plan { 1 } else { par / 2 })]
}

fn stars_within(thresholds: [u32; 2], cost: u32) -> u8 {
    1 + thresholds.into_iter().filter(|&most| cost <= most).count() as u8
}

/// For a plan that won with this many turns.
pub(crate) fn stars_of_plan(turns: u32, par: u32) -> u8 {
    stars_within(thresholds(par, true), turns)
}

/// Worked out from a recording, so that no stored figure can disagree with its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub apples: u32,
    /// What a win cost: turns in a plan, otherwise moves.
    pub cost: Option<u32>,
    /// None without a win, and none for a level that has no par.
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
        let stars =
            star_thresholds(recording).zip(cost).map_or(0, |(most, cost)| stars_within(most, cost));
        Some(Self { apples: timeline.eating_seconds().len() as u32, cost, stars })
    }

    /// A win beats a loss. Among wins the cheaper is better, and among losses the one with more
    /// apples.
    pub fn beats(self, other: Self) -> bool {
        let rank = |rating: Self| (rating.stars, rating.cost.map(std::cmp::Reverse), rating.apples);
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
}
