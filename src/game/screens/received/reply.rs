//! A solution to one of the user's own levels, held against their route and their par.

use std::{
    cmp::Ordering,
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    formats::share_code::without_stale_route,
    game::{
        Run,
        view::RouteLine,
        words::{count_tiles, describe_cost},
    },
    i18n::{Message, msg},
    rules::{Cell, Control, Level, Second, Win},
    store::{
        Store,
        records::{RecordKey, Records},
    },
};

pub(super) struct Reply {
    pub path: PathBuf,
    /// The level as its file has it.
    pub level: Level,
    pub theirs: Solution,
    /// The level's stored route, or else the author's best game.
    pub authors: Option<Solution>,
    pub remarks: Vec<Message>,
    /// Whether what was solved plays otherwise than the level does now.
    pub is_of_other_version: bool,
    /// What the file would hold with their cost as its par, or held before that was taken.
    pub other_par: Option<Level>,
    pub is_par_taken: bool,
    pub shows_routes: bool,
}

pub(super) struct Solution {
    pub win: Win,
    pub run: Run,
    pub line: Arc<RouteLine>,
}

impl Solution {
    /// Gives `None` unless the level's route would win a new game.
    fn of(level: &Level) -> Option<Self> {
        let level = without_stale_route(level.clone());
        let (win, run) = (Win::by_replay(&level).ok()?, Run::new(level).ok()?);
        let line = RouteLine::new(&run.level.board, run.timeline.head_path(Second::MAX));
        Some(Self { win, run, line: Arc::new(line) })
    }

    fn cost(&self) -> u32 {
        self.win.cost(self.run.level.control)
    }

    fn cells_of_apples_in_order(&self) -> Vec<Cell> {
        let path = self.run.timeline.head_path(Second::MAX);
        self.run
            .timeline
            .eating_seconds()
            .iter()
            .map(|&second| path[second as usize].cell)
            .collect()
    }
}

impl Reply {
    /// `level` is the user's own. Gives `None` if the route that was sent would not win a new game.
    pub fn new(store: &Store, path: &Path, level: &Level, sent: &Level) -> Option<Self> {
        let mut reply = Self {
            path: path.to_owned(),
            level: level.clone(),
            theirs: Solution::of(sent)?,
            authors: None,
            remarks: Vec::new(),
            is_of_other_version: !level.for_player().plays_like(&sent.for_player()),
            other_par: None,
            is_par_taken: false,
            shows_routes: false,
        };
        if reply.is_of_other_version {
            let still_wins =
                Solution::of(&reply.theirs.win.recording(&level.for_player())).is_some();
            reply.remarks.push(if still_wins {
                msg!("reply-old-wins")
            } else {
                msg!("reply-old-fails")
            });
            return Some(reply);
        }

        let record = || Records::new(store.clone()).load(&RecordKey::own(level));
        reply.other_par = with_par_of(&reply.theirs, level);
        let stored = if level.has_route() { Solution::of(level) } else { None };
        reply.authors = stored.or_else(|| Solution::of(&record()?.recording));
        if let Some(authors) = &reply.authors {
            reply.remarks = compare(&reply.theirs, authors);
            reply.shows_routes = true;
        }
        Some(reply)
    }
}

/// The author's own route stays. A level with none takes theirs, as the proof that it can be won.
fn with_par_of(theirs: &Solution, level: &Level) -> Option<Level> {
    if level.par == Some(theirs.cost()) {
        return None;
    }
    let takes_route = !level.has_route() && level.control != Control::Scripted;
    let routed = if takes_route { theirs.win.recording(level) } else { level.clone() };
    Some(routed.with_par(theirs.cost()))
}

fn compare(theirs: &Solution, authors: &Solution) -> Vec<Message> {
    if theirs.win.route == authors.win.route {
        return vec![msg!("reply-same-way")];
    }
    let control = theirs.run.level.control;
    let difference = describe_cost(theirs.cost().abs_diff(authors.cost()), control);
    let mut remarks = vec![match theirs.cost().cmp(&authors.cost()) {
        Ordering::Less => msg!("reply-better", difference = difference),
        Ordering::Equal => msg!("reply-other-way"),
        Ordering::Greater => msg!("reply-worse", difference = difference),
    }];
    let unused_by_author: HashSet<_> = authors.run.unused_elements().into_iter().collect();
    let skipped = theirs
        .run
        .unused_elements()
        .into_iter()
        .filter(|element| !unused_by_author.contains(element));
    let skipped = count_tiles(skipped.map(|(_, tile)| tile));
    if !skipped.is_empty() {
        remarks.push(msg!("reply-skips", things = skipped));
    }
    // Apples that come back have no order to choose.
    let has_fixed_apples = theirs.run.level.respawn.is_none();
    if has_fixed_apples && theirs.cells_of_apples_in_order() != authors.cells_of_apples_in_order() {
        remarks.push(msg!("reply-other-order"));
    }
    remarks
}
