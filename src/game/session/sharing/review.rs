//! What is wrong with the levels that are about to be sent.

use crate::{
    formats::Report,
    game::session::verdicts::{LevelToCheck, Verdicts},
    i18n::{Message, msg, shortened},
    work::LevelVerdict,
};

#[derive(Default)]
pub(crate) struct Review {
    /// Each level with its name.
    pub levels: Vec<(String, LevelToCheck)>,
    /// The files of a pack that cannot be read, and are left out.
    pub broken: Vec<(String, Report)>,
    /// Whether the user has chosen not to wait for the verdicts that are still to come.
    pub is_cut_short: bool,
}

pub(super) enum ReviewState {
    /// The share of the levels whose verdicts are known.
    Checking(f32),
    /// A sentence for each level that is not known to be sound.
    Flawed(Vec<Message>),
    AllWinnable,
    NothingToSay,
}

impl Review {
    pub(super) fn state(&self, verdicts: &mut Verdicts) -> ReviewState {
        let found = Vec::from_iter(self.levels.iter().map(|(_, level)| verdicts.of(level)));
        let known = found.iter().flatten().count();
        if known < found.len() && !self.is_cut_short {
            return ReviewState::Checking(known as f32 / found.len() as f32);
        }
        let broken = self.broken.iter().map(|(file, report)| {
            msg!("review-broken", name = shortened(file, 40), reason = report.message.clone())
        });
        let flaws = self.levels.iter().zip(&found).filter_map(|((name, _), verdict)| {
            verdict.unwrap_or(LevelVerdict::Unproven).flaw(name)
        });
        let flaws = Vec::from_iter(broken.chain(flaws));
        if !flaws.is_empty() {
            ReviewState::Flawed(flaws)
        } else if found.contains(&Some(LevelVerdict::Winnable)) {
            ReviewState::AllWinnable
        } else {
            ReviewState::NothingToSay
        }
    }
}
