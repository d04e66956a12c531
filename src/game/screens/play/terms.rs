//! What is to be played, and played again on a restart.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

use crate::{
    formats::{Document, Report, Source},
    game::Run,
    i18n::msg,
    rules::{Level, Second, Turn},
};

#[derive(Clone)]
pub(crate) struct Match {
    level: Arc<Level>,
    /// Whether each game gets apples of its own.
    reseeds: bool,
    pub(super) handover: Option<Handover>,
    pub record_to: Option<PathBuf>,
    /// Whether the editor is waiting for the player to come back.
    pub(super) is_playtest: bool,
    file: Option<File>,
}

/// Where a level was read, and what to do to it again after a reload.
#[derive(Clone)]
struct File {
    source: Arc<Source>,
    number: usize,
    seed: Option<u64>,
}

/// The point of a run from which the player goes on.
#[derive(Clone)]
pub(super) struct Handover {
    pub run: Run,
    pub second: Second,
}

impl Match {
    pub fn new(level: &Level) -> Self {
        Self {
            level: Arc::new(level.for_player()),
            reseeds: false,
            handover: None,
            record_to: None,
            is_playtest: false,
            file: None,
        }
    }

    pub fn of_case(document: &Document, number: usize, seed: Option<u64>) -> Result<Self, Report> {
        let level = document.named_level(number)?;
        let level = seed.map(|seed| level.with_seed(seed)).unwrap_or(level);
        Ok(Self { file: Some(File { source: Arc::new(document.source.clone()), number, seed }), ..Self::new(&level) })
    }

    pub fn playtest(level: &Level) -> Self {
        Self { is_playtest: true, ..Self::new(level) }
    }

    pub fn source(&self) -> Option<&Source> {
        self.file.as_ref().map(|file| &*file.source)
    }

    pub(super) fn reloaded(&self, document: &Document) -> Result<Self, Report> {
        let (number, seed) = self.file.as_ref().map_or((1, None), |file| (file.number, file.seed));
        Ok(Self { record_to: self.record_to.clone(), ..Self::of_case(document, number, seed)? })
    }

    pub fn classic(seed: Option<u64>) -> Self {
        let level = Level::classic(msg!("classic-name").to_string(), seed.unwrap_or_default());
        Self { reseeds: seed.is_none(), ..Self::new(&level) }
    }

    /// From the last second there is nothing left to play, so that gives the one before.
    pub fn taking_over(run: &Run, second: Second) -> Self {
        Self {
            handover: Some(Handover { run: run.clone(), second: second.min(run.last_second() - 1) }),
            ..Self::new(&run.level)
        }
    }

    pub(super) fn next_level(&self) -> Arc<Level> {
        /// Short enough to type after `--seed`.
        const SEEDS: u64 = 1_000_000_000;
        if self.reseeds {
            Arc::new(self.level.with_seed(RandomState::new().hash_one(()) % SEEDS))
        } else {
            self.level.clone()
        }
    }
}

impl Handover {
    /// The turns so far become the player's own, but for those that the player's level still schedules.
    pub fn route(&self, level: &Level) -> Vec<Turn> {
        let is_scheduled = |turn: &Turn| level.turns.binary_search_by_key(&turn.after, |other| other.after).is_ok();
        let fired = self.run.timeline.turns().iter().take_while(|turn| turn.after < self.second);
        fired.filter(|turn| !is_scheduled(turn)).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Control, Setup, testing::*};

    #[test]
    fn taking_over_keeps_the_past_and_drops_only_a_scripts_future() {
        for (control, scheduled, route) in [(Control::Scripted, "", "1R 2L"), (Control::Live, "1R 3R", "2L")] {
            let setup = Setup { turns: turns("1R 3R"), route: turns("2L 4L"), control, ..open_setup(9, 9) };
            let game = Match::taking_over(&Run::new(Level::new(setup).unwrap()).unwrap(), 3);
            let level = game.next_level();
            assert_eq!((&level.turns, game.handover.unwrap().route(&level)), (&turns(scheduled), turns(route)));
        }
    }
}
