//! What is to be played, and played again on a restart.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

use bevy::prelude::{Event, Resource};

use super::progress::Campaign;
use crate::{
    formats::{Document, Report, Source},
    game::Run,
    i18n::{Language, msg},
    rules::{Classic, Control, Level, Second, Setup, Size, Translation, Turn, Win},
    store::{self, records::RecordKey},
};

#[derive(Resource, Clone)]
pub(crate) struct PlayRequest {
    level: Arc<Level>,
    pub mode: Mode,
    /// The level with its author's route, if that wins.
    pub solution: Option<Arc<Level>>,
    pub takeover: Option<Takeover>,
    pub record_to: Option<PathBuf>,
    file: Option<LevelOrigin>,
}

/// Hands the recording of a won playtest to the editor.
#[derive(Event)]
pub(crate) struct KeepPlaytestRoute(pub Arc<Level>);

/// What a game is played for.
#[derive(Clone)]
pub(crate) enum Mode {
    /// It sets no record, and leads nowhere.
    Free,
    /// A best score, with new apples for each game.
    Classic(Classic),
    Campaign {
        index: usize,
        next: Option<usize>,
        key: RecordKey,
    },
    /// One of a folder's levels.
    Folder {
        files: Arc<[PathBuf]>,
        index: usize,
    },
    /// The editor is waiting for the player to come back.
    Playtest,
}

impl Mode {
    pub fn key(&self) -> Option<RecordKey> {
        match self {
            Self::Classic(classic) => Some(RecordKey::classic(*classic)),
            Self::Campaign { key, .. } => Some(key.clone()),
            Self::Free | Self::Folder { .. } | Self::Playtest => None,
        }
    }

    pub fn has_next(&self) -> bool {
        match self {
            Self::Campaign { next, .. } => next.is_some(),
            Self::Folder { files, index } => index + 1 < files.len(),
            Self::Free | Self::Classic(_) | Self::Playtest => false,
        }
    }
}

/// Where a level was read, and what to do to it again after a reload.
#[derive(Clone)]
struct LevelOrigin {
    source: Arc<Source>,
    number: usize,
    seed: Option<u64>,
}

/// The point of a run from which the player goes on.
#[derive(Clone)]
pub(crate) struct Takeover {
    pub run: Run,
    pub second: Second,
}

impl PlayRequest {
    pub fn new(level: &Level) -> Self {
        let has_solution = !level.route.is_empty() && Win::by_replay(level).is_ok();
        let solution = has_solution.then(|| Arc::new(level.clone()));
        Self {
            level: Arc::new(level.for_player()),
            mode: Mode::Free,
            solution,
            takeover: None,
            record_to: None,
            file: None,
        }
    }

    pub fn campaign(campaign: &Campaign, index: usize) -> Self {
        let (entry, next) =
            (&campaign.levels[index], Some(index + 1).filter(|&next| next < campaign.levels.len()));
        Self {
            mode: Mode::Campaign { index, next, key: entry.key.clone() },
            ..Self::new(&entry.level)
        }
    }

    pub fn of_case(document: &Document, number: usize, seed: Option<u64>) -> Result<Self, Report> {
        let level = document.named_level(number)?;
        let level = seed.map(|seed| level.with_seed(seed)).unwrap_or(level);
        Ok(Self {
            file: Some(LevelOrigin { source: Arc::new(document.source.clone()), number, seed }),
            ..Self::new(&level)
        })
    }

    /// The first of the files, from this one on, that can be read.
    pub fn in_folder(files: Arc<[PathBuf]>, from: usize, seed: Option<u64>) -> Option<Self> {
        (from..files.len()).find_map(|index| {
            let request = store::read_file(&files[index])
                .and_then(|document| Self::of_case(&document, 1, seed))
                .ok()?;
            Some(Self { mode: Mode::Folder { files: files.clone(), index }, ..request })
        })
    }

    pub fn next(&self, campaign: &Campaign) -> Option<Self> {
        match &self.mode {
            Mode::Campaign { next, .. } => Some(Self::campaign(campaign, (*next)?)),
            Mode::Folder { files, index } => {
                Self::in_folder(files.clone(), index + 1, self.file.as_ref()?.seed)
            }
            _ => None,
        }
    }

    /// Tells this level from another of the same name, and stays the same when it is edited.
    pub fn identity(&self) -> String {
        format!("{}\n{}", self.source().map_or("", |source| &source.name), self.level.name)
    }

    pub fn control(&self) -> Control {
        self.level.control
    }

    pub fn size(&self) -> Size {
        self.level.board.size()
    }

    pub fn name(&self) -> &str {
        self.level.name_in(Language::current().code())
    }

    pub fn playtest(level: &Level) -> Self {
        Self { mode: Mode::Playtest, ..Self::new(level) }
    }

    pub fn source(&self) -> Option<&Source> {
        self.file.as_ref().map(|file| &*file.source)
    }

    pub fn reloaded(&self, document: &Document) -> Result<Self, Report> {
        let (number, seed) = self.file.as_ref().map_or((1, None), |file| (file.number, file.seed));
        Ok(Self { mode: self.mode.clone(), ..Self::of_case(document, number, seed)? })
    }

    /// A chosen seed can be practised, so it sets no record.
    pub fn classic(classic: Classic, seed: Option<u64>) -> Self {
        let mut level =
            Setup::clone(&classic.level(
                msg!("classic-name").in_language(Language::English),
                seed.unwrap_or_default(),
            ));
        let korean = Translation {
            name: Some(msg!("classic-name").in_language(Language::Korean)),
            hint: None,
        };
        level.translations.insert(Language::Korean.code().into(), korean);
        let level = Level::new(level).expect("only its names differ");
        Self {
            mode: if seed.is_none() { Mode::Classic(classic) } else { Mode::Free },
            ..Self::new(&level)
        }
    }

    /// From the last second there is nothing left to play, so that gives the one before.
    pub fn taking_over(run: &Run, second: Second) -> Self {
        Self {
            takeover: Some(Takeover {
                run: run.clone(),
                second: second.min(run.last_second() - 1),
            }),
            ..Self::new(&run.level)
        }
    }

    pub fn level_to_play(&self) -> Arc<Level> {
        /// Short enough to type after `--seed`.
        const SEEDS: u64 = 1_000_000_000;
        if matches!(self.mode, Mode::Classic(_)) {
            Arc::new(self.level.with_seed(RandomState::new().hash_one(()) % SEEDS))
        } else {
            self.level.clone()
        }
    }
}

impl Takeover {
    /// The turns so far become the player's own, but for those that the player's level still
    /// schedules.
    pub fn route(&self, level: &Level) -> Vec<Turn> {
        let fired = self.run.timeline.turns().iter().take_while(|turn| turn.after < self.second);
        fired.filter(|turn| !level.is_scheduled(turn.after)).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::*;

    #[test]
    fn taking_over_keeps_the_past_and_drops_only_a_scripts_future() {
        for (control, scheduled, route) in
            [(Control::Scripted, "", "1R 2L"), (Control::Live, "1R 3R", "2L")]
        {
            let setup =
                Setup { turns: turns("1R 3R"), route: turns("2L 4L"), control, ..open_setup(9, 9) };
            let request =
                PlayRequest::taking_over(&Run::new(Level::new(setup).unwrap()).unwrap(), 3);
            let level = request.level_to_play();
            assert_eq!(
                (&level.turns, request.takeover.unwrap().route(&level)),
                (&turns(scheduled), turns(route))
            );
        }
    }
}
