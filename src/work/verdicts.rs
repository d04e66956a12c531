//! Whether each of some levels can be won, for their cards and before they are shared.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    computation::{Caller, Computation},
    sent_level::SentLevel,
};
use crate::{
    ai::search::{self, Impossibility, SearchBudget, Winnability},
    i18n::{Message, msg, shortened, verdict},
    rules::{Level, Setup},
};

/// Every level gets the short time first, so that a hard one holds up no easy one.
const TIMES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(5)];
const MEMORY: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LevelVerdict {
    Winnable,
    Impossible(Impossibility),
    Unproven,
    /// Its apples run out and it has no goal, so it can only be lost.
    LacksGoal,
    /// It is a judge input or an endless game, with nothing to win.
    NothingToProve,
}

impl LevelVerdict {
    /// The verdict of a level with no goal, which takes no search.
    pub fn without_search(level: &Level) -> Option<Self> {
        match level.goal {
            Some(_) => None,
            None if level.lacks_goal() => Some(Self::LacksGoal),
            None => Some(Self::NothingToProve),
        }
    }

    /// What to say before the level of this name is sent, unless it is sound.
    pub fn flaw(self, name: &str) -> Option<Message> {
        let name = shortened(name, 40);
        Some(match self {
            Self::Winnable | Self::NothingToProve => return None,
            Self::Impossible(reason) => {
                msg!("review-impossible", name = name, reason = verdict::reason(reason))
            }
            Self::LacksGoal => msg!("review-no-goal", name = name),
            Self::Unproven => msg!("review-unproven", name = name),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CheckLevels(pub Vec<SentLevel>);

impl Computation for CheckLevels {
    const NAME: &str = "check-levels";
    type Output = ();
    /// The verdicts so far, in the order of the levels.
    type Progress = Vec<Option<LevelVerdict>>;

    fn compute(self, caller: &dyn Caller<Self::Progress>) {
        // With a par, the search would go on to learn whether that can be reached.
        let without_par = |SentLevel(level): &SentLevel| {
            Level::new(Setup { par: None, ..Setup::clone(level) }).expect("only the par differs")
        };
        let mut verdicts = vec![None; self.0.len()];
        for time in TIMES {
            for (index, level) in self.0.iter().enumerate() {
                if verdicts[index].is_some() {
                    continue;
                }
                let budget = SearchBudget { time, memory: MEMORY, is_thorough: false };
                let found = search::check_level(&without_par(level), budget, &mut |_| {
                    !caller.is_cancelled()
                });
                if caller.is_cancelled() {
                    return;
                }
                verdicts[index] = match found {
                    Some(Winnability::Winnable(_)) => Some(LevelVerdict::Winnable),
                    Some(Winnability::Impossible(reason)) => Some(LevelVerdict::Impossible(reason)),
                    Some(Winnability::Unknown(_)) if time == TIMES[0] => continue,
                    Some(Winnability::Unknown(_)) => Some(LevelVerdict::Unproven),
                    None => LevelVerdict::without_search(&level.0),
                };
                caller.report(verdicts.clone());
            }
        }
    }
}
