//! Compares three versions of a pack: as it came, as it is in hand, and as a new code has it.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    hash::Hash,
    path::{Path, PathBuf},
};

use super::held::HeldPack;
use crate::{
    formats::share_code::PackLabel,
    store::{
        digest::LevelDigest,
        pack_info::{ReceivedLevel, ReceivedPack},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackChange {
    /// The level's name comes first.
    Level(String, LevelChange),
    Order,
    Title(String),
    Author(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelChange {
    Added,
    Removed,
    /// It plays differently, so it starts a new record.
    Play,
    /// These two play the same.
    Par(u32),
    Details,
    /// The receiver has changed it too, so both versions are kept.
    BesideOwn,
}

/// What an update does with one level of the code.
pub(super) enum Step {
    /// The author has left it as it came. This has its file, if the receiver has left it so too.
    Keep(ReceivedLevel, Option<PathBuf>),
    /// A file of the receiver's says the same already.
    Adopt(PathBuf),
    Replace(PathBuf),
    Add,
}

pub(super) struct Comparison {
    /// One for each level of the code.
    pub steps: Vec<Step>,
    pub removed: Vec<PathBuf>,
    pub changes: Vec<PackChange>,
    /// How many of the code's levels are versions of ones that came before.
    pub levels_in_common: usize,
    pub has_own_order: bool,
}

impl Comparison {
    pub fn new(
        held: &HeldPack,
        before: &ReceivedPack,
        label: &PackLabel,
        levels: &[LevelDigest],
    ) -> Self {
        // For each level that came before, the index of its file while that is untouched.
        let mut untouched = Pairs::new(before.levels.len(), held.levels.len());
        untouched.pair_by(
            |index| Some(before.levels[index].text),
            |index| {
                Some(&held.levels[index])
                    .filter(|level| held.is_at_top(level))
                    .map(|level| level.text)
            },
        );
        let file_of =
            |index: usize| untouched.partners[index].map(|file| held.levels[file].path.clone());
        let own_levels = Vec::from_iter(untouched.others_left().map(|index| &held.levels[index]));
        let own_versions: HashMap<_, _> =
            own_levels.iter().map(|level| (level.digest.version(), level)).collect();
        let own_names: HashSet<_> = own_levels.iter().map(|level| &level.digest.name).collect();
        let own_plays: HashSet<_> = own_levels.iter().map(|level| level.digest.play).collect();

        let earlier = earlier_versions(levels, before);
        let (mut steps, mut changes) = (Vec::new(), Vec::new());
        for (level, &index) in levels.iter().zip(&earlier.partners) {
            let (old, file) = (index.map(|index| &before.levels[index]), index.and_then(file_of));
            let own = own_versions.get(&level.version()).filter(|own| own.digest.covers(level));
            let (step, change) = match (old, file, own) {
                (Some(old), file, _) if old.digest.covers(level) => {
                    (Step::Keep(old.clone(), file), None)
                }
                (Some(old), Some(file), _) => {
                    (Step::Replace(file), Some(change(&old.digest, level)))
                }
                (_, _, Some(own)) => (Step::Adopt(own.path.clone()), None),
                (Some(ReceivedLevel { digest: old, .. }), None, None)
                    if own_names.contains(&old.name) || own_plays.contains(&old.play) =>
                {
                    (Step::Add, Some(LevelChange::BesideOwn))
                }
                _ => (Step::Add, Some(LevelChange::Added)),
            };
            steps.push(step);
            changes.extend(change.map(|change| PackChange::Level(level.name.clone(), change)));
        }

        let mut removed = Vec::new();
        for index in earlier.others_left() {
            if let Some(file) = file_of(index) {
                let name = before.levels[index].digest.name.clone();
                changes.push(PackChange::Level(name, LevelChange::Removed));
                removed.push(file);
            }
        }
        let has_own_order = !untouched.is_in_order();
        if !earlier.is_in_order() && !has_own_order {
            changes.push(PackChange::Order);
        }
        if label.title != before.title {
            changes.push(PackChange::Title(label.title.clone()));
        }
        if label.author != before.author {
            changes.push(PackChange::Author(label.author.clone()));
        }
        let levels_in_common = earlier.partners.iter().flatten().count();
        Self { steps, removed, changes, levels_in_common, has_own_order }
    }

    /// The files that an update takes out of the pack.
    pub fn displaced(&self) -> Vec<&Path> {
        let replaced = self.steps.iter().filter_map(|step| match step {
            Step::Replace(file) => Some(file),
            Step::Keep(..) | Step::Adopt(_) | Step::Add => None,
        });
        replaced.chain(&self.removed).map(PathBuf::as_path).collect()
    }
}

/// A level has no identity of its own. Its earlier version is the same level, or else one that plays
/// the same, or else one of the same name.
fn earlier_versions(levels: &[LevelDigest], before: &ReceivedPack) -> Pairs {
    let old = |index: usize| &before.levels[index].digest;
    let mut pairs = Pairs::new(levels.len(), before.levels.len());
    pairs.pair_by(|index| Some(levels[index].version()), |index| Some(old(index).version()));
    pairs.pair_by(|index| Some(levels[index].play), |index| Some(old(index).play));
    pairs.pair_by(|index| Some(&levels[index].name), |index| Some(&old(index).name));
    pairs
}

fn change(old: &LevelDigest, new: &LevelDigest) -> LevelChange {
    match new.par {
        _ if new.play != old.play => LevelChange::Play,
        Some(par) if new.par != old.par => LevelChange::Par(par),
        _ => LevelChange::Details,
    }
}

/// Pairs the items of one list with those of another, each once at most.
struct Pairs {
    /// For each item of the first list, the index of its partner.
    partners: Vec<Option<usize>>,
    is_other_taken: Vec<bool>,
}

impl Pairs {
    fn new(items: usize, others: usize) -> Self {
        Self { partners: vec![None; items], is_other_taken: vec![false; others] }
    }

    /// Pairs what is left and has equal keys, in the order of both lists.
    fn pair_by<Key: Hash + Eq>(
        &mut self,
        key_of_item: impl Fn(usize) -> Option<Key>,
        key_of_other: impl Fn(usize) -> Option<Key>,
    ) {
        let mut waiting: HashMap<Key, VecDeque<usize>> = HashMap::new();
        for other in self.others_left() {
            if let Some(key) = key_of_other(other) {
                waiting.entry(key).or_default().push_back(other);
            }
        }
        for (index, partner) in self.partners.iter_mut().enumerate() {
            if partner.is_none()
                && let Some(queue) = key_of_item(index).and_then(|key| waiting.get_mut(&key))
                && let Some(other) = queue.pop_front()
            {
                (*partner, self.is_other_taken[other]) = (Some(other), true);
            }
        }
    }

    fn others_left(&self) -> impl Iterator<Item = usize> {
        (0..self.is_other_taken.len()).filter(|&other| !self.is_other_taken[other])
    }

    fn is_in_order(&self) -> bool {
        self.partners.iter().flatten().is_sorted()
    }
}
