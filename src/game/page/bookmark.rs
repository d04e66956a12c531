//! A destination as plain data, which outlives a reload of the page.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    ai::puzzle::Difficulty,
    formats::{Document, Source, ron_level},
    game::{
        Run,
        modes::{
            self,
            campaign::CampaignMode,
            classic::ClassicGame,
            daily::PuzzleMode,
            pack::{PackLevels, PackMode},
            race::GhostRace,
        },
        session::{
            Destination, Original, PlayRequest, Puzzle, ReceivedCode, Screen, SolutionSource,
            WatchRequest, progress::Campaign,
        },
    },
    rules::{Classic, Level},
    store::{
        ClassicMode, Store,
        unfinished::{ClassicKind, UnfinishedGame},
    },
};

#[derive(Serialize, Deserialize)]
pub(super) enum Bookmark {
    Screen(Screen),
    Classic(Classic, ClassicMode),
    Campaign(usize),
    Daily(String),
    Random(Difficulty, u64),
    Received(NamedText),
    /// These two have the index of the level in its pack.
    LevelOfCode(NamedText, usize),
    LevelOfFolder(Vec<PathBuf>, usize),
    Level(NamedText),
    Watch {
        text: NamedText,
        number: usize,
        is_typed: bool,
        /// The level as What if has changed it.
        changed: Option<NamedText>,
    },
    Solution(String),
    EditFile(PathBuf),
    EditNew(NamedText, Option<PathBuf>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct NamedText {
    name: String,
    text: String,
}

impl NamedText {
    fn of(source: &Source) -> Self {
        Self { name: source.name.clone(), text: source.text().to_owned() }
    }

    fn of_level(level: &Level) -> Self {
        Self { name: String::new(), text: ron_level::write(level) }
    }

    fn read(self) -> Option<Arc<Document>> {
        Some(Arc::new(Document::read(Source::decode(self.name, self.text.into()).ok()?)))
    }
}

impl Bookmark {
    /// A match, a playtest and a game that was taken over have none.
    pub fn of(destination: &Destination) -> Option<Self> {
        Some(match destination {
            Destination::Screen(Screen::Edit)
            | Destination::BrokenFile(_)
            | Destination::Solution(SolutionSource::File(_)) => {
                return None;
            }
            Destination::Solution(SolutionSource::Text(text)) => Self::Solution(text.clone()),
            Destination::Screen(screen) => Self::Screen(*screen),
            Destination::Play(request) => return Self::of_play(request),
            Destination::Puzzle(puzzle) => Self::of_puzzle(*puzzle),
            Destination::Received(code) => Self::Received(NamedText::of(&code.0.source)),
            Destination::Watch(request) => Self::of_watch(request),
            Destination::Edit(original) => match &original.path {
                Some(path) => Self::EditFile(path.clone()),
                None => Self::EditNew(NamedText::of_level(&original.level), original.pack.clone()),
            },
        })
    }

    fn of_puzzle(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Daily(date) => Self::Daily(date.to_string()),
            Puzzle::Random(difficulty, seed) => Self::Random(difficulty, seed),
        }
    }

    fn of_play(request: &PlayRequest) -> Option<Self> {
        Some(if let Some(ClassicGame { kind, .. }) = request.mode() {
            let mode = match (kind.rewinds, request.mode::<GhostRace>()) {
                (true, _) => ClassicMode::Rewind,
                (false, Some(_)) => ClassicMode::Ghost,
                (false, None) => ClassicMode::default(),
            };
            Self::Classic(kind.classic, mode)
        } else if let Some(CampaignMode { index, .. }) = request.mode() {
            Self::Campaign(*index)
        } else if let Some(PuzzleMode { puzzle }) = request.mode() {
            Self::of_puzzle(*puzzle)
        } else if let Some(PackMode { levels, index, .. }) = request.mode() {
            match levels {
                PackLevels::Code(code) => Self::LevelOfCode(NamedText::of(&code.source), *index),
                PackLevels::Files(files) => Self::LevelOfFolder(files.to_vec(), *index),
            }
        } else {
            Self::Level(NamedText::of(request.source()?))
        })
    }

    fn of_watch(request: &WatchRequest) -> Self {
        let first = request.changed_from.as_ref().unwrap_or(&request.run);
        let is_changed = first.level != request.run.level;
        let changed = is_changed.then(|| NamedText::of_level(&request.run.level));
        match &request.origin {
            Some(origin) => Self::Watch {
                text: NamedText::of(&origin.document.source),
                number: origin.number,
                is_typed: origin.is_typed,
                changed,
            },
            None => Self::Watch {
                text: NamedText::of_level(&first.level),
                number: 1,
                is_typed: false,
                changed,
            },
        }
    }

    /// Gives `None` if what it names is no longer there.
    pub fn follow(self, store: &Store, campaign: &Campaign) -> Option<Destination> {
        let play_pack = |levels, index| modes::pack::request(store, levels, index, None).ok();
        Some(match self {
            Self::Screen(screen) => Destination::Screen(screen),
            Self::Classic(classic, mode) => {
                let kind = ClassicKind { classic, rewinds: mode == ClassicMode::Rewind };
                Destination::Play(match UnfinishedGame::last_of_kind(store, kind) {
                    Some(game) => modes::classic::continuing(&game, mode == ClassicMode::Ghost),
                    None => modes::classic::request(classic, mode),
                })
            }
            Self::Campaign(index) if index >= campaign.levels.len() => return None,
            Self::Campaign(index) => Destination::Play(modes::campaign::request(campaign, index)),
            Self::Daily(date) => Destination::Puzzle(Puzzle::Daily(date.parse().ok()?)),
            Self::Random(difficulty, seed) => Destination::Puzzle(Puzzle::Random(difficulty, seed)),
            Self::Received(code) => Destination::Received(ReceivedCode(
                code.read().filter(|code| code.case(1).is_ok())?,
            )),
            Self::LevelOfCode(code, index) => {
                Destination::Play(play_pack(PackLevels::Code(code.read()?), index)?)
            }
            Self::LevelOfFolder(files, index) => {
                Destination::Play(play_pack(PackLevels::Files(files.into()), index)?)
            }
            Self::Level(text) => {
                Destination::Play(PlayRequest::of_case(&*text.read()?, 1, None).ok()?)
            }
            Self::Watch { text, number, is_typed, changed } => {
                let mut request = WatchRequest::of_document(text.read()?, Some(number)).ok()?;
                request.origin.as_mut()?.is_typed = is_typed;
                if let Some(changed) = changed {
                    let run = Run::of_case(&*changed.read()?, 1).ok()?;
                    request.changed_from = Some(std::mem::replace(&mut request.run, run));
                }
                Destination::Watch(request)
            }
            Self::Solution(text) => Destination::Solution(SolutionSource::Text(text)),
            Self::EditFile(path) => {
                let document = store.read_document(&path).ok()?;
                Destination::edit(Original::of_case(Arc::new(document), 1).ok()?)
            }
            Self::EditNew(text, pack) => {
                let mut original = Original::unsaved(text.read()?.named_level(1).ok()?);
                original.pack = pack;
                Destination::edit(original)
            }
        })
    }
}
