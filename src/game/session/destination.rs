//! A screen, with what it is to show.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    original::Original, play_request::PlayRequest, puzzles::Puzzle, screen::Screen,
    watch_request::WatchRequest,
};
use crate::{
    formats::{Document, Format, Report, Source, program},
    judge::SourceLanguage,
    rules::{Control, Ending},
};

/// Triggering this event goes there. What the screen is to show becomes a resource for its
/// `OnEnter` to read.
#[derive(Event, Clone)]
pub(crate) enum Destination {
    /// A screen that needs nothing, or the editor with the level that it already has.
    Screen(Screen),
    Play(PlayRequest),
    /// A file, to be played as soon as it is mended.
    BrokenFile(Box<BrokenFile>),
    /// A puzzle, to be played as soon as it is made.
    Puzzle(Puzzle),
    /// A share code, to be looked at before it is played or kept.
    Received(ReceivedCode),
    /// A solution, to be judged once the user has agreed to have it run.
    Solution(SolutionSource),
    Watch(WatchRequest),
    Edit(Box<Original>),
}

#[derive(Resource, Clone)]
pub(crate) struct ReceivedCode(pub Arc<Document>);

#[derive(Resource, Clone)]
pub(crate) struct BrokenFile {
    pub source: Source,
    pub report: Report,
    /// The case to play, counted from 1.
    pub number: usize,
    pub seed: Option<u64>,
    pub record_to: Option<PathBuf>,
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) enum SolutionSource {
    File(PathBuf),
    /// A source that was pasted or typed, or whose file is not named as one.
    Text(String),
}

impl SolutionSource {
    /// The document as a solution, if it is one.
    pub fn of(document: &Document) -> Option<Self> {
        let source = &document.source;
        let as_text = || Self::Text(source.text().to_owned());
        match source.path.as_ref().filter(|path| program::is_source_file(path)) {
            // A browser's file is only a copy, and is edited in the text pane.
            Some(path) if cfg!(browser) && path.extension().is_some_and(|kind| kind == "py") => {
                Some(as_text())
            }
            Some(path) => Some(Self::File(path.clone())),
            None if document.format != Format::Judge => None,
            None => SourceLanguage::of_code(source.text()).map(|_| as_text()),
        }
    }

    /// Like [`of`](Self::of), but not for a file with inputs in its comments, which are shown first.
    pub fn without_inputs(document: &Document) -> Option<Self> {
        if document.format == Format::Judge && document.cases.iter().any(Result::is_ok) {
            return None;
        }
        Self::of(document)
    }
}

impl Destination {
    pub fn edit(original: Original) -> Self {
        Self::Edit(Box::new(original))
    }

    /// A level is there to be played. A judge input, or a lost game, is there to be watched.
    pub fn for_document(document: Arc<Document>) -> Result<Self, Report> {
        if let Some(date) = document.linked_day() {
            return Ok(Self::Puzzle(Puzzle::Daily(date)));
        }
        if document.format == Format::Code {
            document.case(1)?;
            return Ok(Self::Received(ReceivedCode(document)));
        }
        if let Some(file) = SolutionSource::without_inputs(&document) {
            return Ok(Self::Solution(file));
        }
        if let [Ok(case)] = &document.cases[..]
            && case.level.control != Control::Scripted
            && (case.level.seats().all(|seat| case.level.route_of(seat).is_empty())
                || !case.outcome().is_ok_and(|outcome| outcome.ending != Ending::Won))
        {
            return PlayRequest::of_case(&document, 1, None).map(Self::Play);
        }
        WatchRequest::of_document(document, None).map(Self::Watch)
    }

    /// Hands the screen what it is to show, and returns that screen.
    pub(super) fn deliver(self, commands: &mut Commands) -> Screen {
        fn with(commands: &mut Commands, request: impl Resource, screen: Screen) -> Screen {
            commands.insert_resource(request);
            screen
        }
        match self {
            Self::Screen(screen) => screen,
            Self::Play(request) => with(commands, request, Screen::Play),
            Self::BrokenFile(file) => with(commands, *file, Screen::BrokenFile),
            Self::Puzzle(puzzle) => with(commands, puzzle, Screen::Daily),
            Self::Received(code) => with(commands, code, Screen::Received),
            Self::Solution(file) => with(commands, file, Screen::Solution),
            Self::Watch(request) => with(commands, request, Screen::Watch),
            Self::Edit(original) => with(commands, *original, Screen::Edit),
        }
    }
}
