//! Finds the pack in My levels that a code's pack is a version of.

use std::{
    cmp::Reverse,
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    comparison::{Comparison, PackChange},
    held::{DoubtfulLevel, HeldPack},
};
use crate::{
    formats::share_code::PackLabel,
    rules::Level,
    store::{digest::LevelDigest, files::Store, own_levels, pack::Pack, pack_info::PackInfo},
};

#[derive(Clone, Debug)]
pub(crate) struct HeldPackMatch {
    pub folder: PathBuf,
    pub title: String,
    pub relation: Relation,
    pub changes: Vec<PackChange>,
    pub doubtful: Vec<DoubtfulLevel>,
    levels_in_common: usize,
}

/// What the code's pack is to the one in hand. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relation {
    Same,
    Revised,
    Earlier,
    /// It has the identity of a pack that was made here, which no code replaces.
    OwnPack,
    /// It has the same id and no level in common, or levels in common and another id.
    Lookalike,
}

/// Gives `None` for a pack that is new here.
pub(crate) fn find(store: &Store, label: &PackLabel, levels: &[Level]) -> Option<HeldPackMatch> {
    let digests = Vec::from_iter(levels.iter().map(LevelDigest::of));
    let file_names: HashSet<_> = (0..)
        .zip(levels)
        .map(|(index, level)| own_levels::numbered_file_name(index, level))
        .collect();
    // Only a pack that is like this one by its own file has its levels read.
    let is_alike = |pack: &Pack| {
        let received_title = pack.info.received.as_ref().map(|received| &received.title);
        has_same_id(&pack.info, label) == Some(true)
            || pack.label.title == label.title
            || received_title == Some(&label.title)
            || pack.info.order.iter().any(|name| file_names.contains(name))
    };
    let packs = packs_under(store, &own_levels::folder(store).ok()?).into_iter().filter(is_alike);
    let matches = packs.filter_map(|pack| compare(store, &pack.folder, label, &digests));
    matches.min_by_key(|found| (found.relation, Reverse(found.levels_in_common)))
}

fn packs_under(store: &Store, folder: &Path) -> Vec<Pack> {
    let (mut packs, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(next) = folders.pop() {
        let Ok(pack) = Pack::open(store, &next) else { continue };
        let inner = pack.entries.iter().filter(|entry| entry.is_folder);
        folders.extend(inner.rev().map(|entry| entry.path.clone()));
        if next != folder {
            packs.push(pack);
        }
    }
    packs
}

/// Gives `None` unless both have an id.
fn has_same_id(info: &PackInfo, label: &PackLabel) -> Option<bool> {
    Some(*info.id.as_ref()? == label.identity.as_ref()?.id)
}

fn compare(
    store: &Store,
    folder: &Path,
    label: &PackLabel,
    levels: &[LevelDigest],
) -> Option<HeldPackMatch> {
    let held = HeldPack::read(store, folder).ok()?;
    let (info, before) = (&held.pack.info, held.as_received(label, &[]));
    let comparison = Comparison::new(&held, &before, label, levels);
    let same_id = has_same_id(info, label);
    let is_made_here = !info.is_received() && (same_id == Some(true) || !held.came_in_a_code());
    let is_earlier = label.identity.as_ref().is_some_and(|new| new.revision < info.revision);
    // Two strangers' packs may well share a level's name, or their title, but hardly both.
    let shares_play = || {
        let plays: HashSet<_> = before.levels.iter().map(|level| level.digest.play).collect();
        levels.iter().any(|level| plays.contains(&level.play))
    };
    let has_same_title =
        info.received.as_ref().map_or(&held.pack.label.title, |old| &old.title) == &label.title;
    let is_related = comparison.levels_in_common > 0 && (has_same_title || shares_play());
    // A pack that came before codes had ids has only the one that it got when it was sent on.
    let has_other_id = same_id == Some(false) && info.is_received();

    let relation = match same_id {
        // A pack that has been emptied holds none of what came.
        _ if held.levels.is_empty() => return None,
        _ if comparison.changes.is_empty() => Relation::Same,
        Some(true) if is_made_here => Relation::OwnPack,
        Some(true) if is_earlier => Relation::Earlier,
        Some(true) if comparison.levels_in_common == 0 => Relation::Lookalike,
        Some(true) => Relation::Revised,
        _ if is_made_here || !is_related => return None,
        _ if has_other_id => Relation::Lookalike,
        _ => Relation::Revised,
    };
    Some(HeldPackMatch {
        folder: folder.to_owned(),
        title: held.pack.label.title.clone(),
        relation,
        doubtful: held.doubtful(&comparison.displaced()),
        levels_in_common: comparison.levels_in_common,
        changes: comparison.changes,
    })
}
