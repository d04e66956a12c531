//! Carries an update out, and takes it back.
//!
//! Each update has a numbered folder in the pack's hidden `.updates`. The new files are written there
//! first, all or none, and then trade places with those that they replace.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use super::{
    comparison::{Comparison, Step},
    held::HeldPack,
};
use crate::{
    formats::{Report, ron_level, share_code::PackLabel},
    rules::Level,
    store::{
        digest::LevelDigest,
        files::Store,
        kept::Kept,
        names::{name_of, numbered},
        own_levels::numbered_file_name,
        pack_info::{PackInfo, ReceivedLevel},
        records::Records,
    },
};

const FOLDER: &str = ".updates";

fn folder_of_update(pack: &Path, number: usize) -> PathBuf {
    pack.join(FOLDER).join(number.to_string())
}

fn count_updates(store: &Store, pack: &Path) -> usize {
    (1..).take_while(|&number| store.is_folder(&folder_of_update(pack, number))).count()
}

pub(crate) fn can_undo(store: &Store, pack: &Path) -> bool {
    count_updates(store, pack) > 0
}

/// Makes the pack in `folder` the code's, and keeps all of the receiver's own work. `own_files` says
/// which that is, in a pack that does not say how it came.
pub(crate) fn update(
    store: &Store,
    folder: &Path,
    label: PackLabel,
    levels: &[Level],
    own_files: &[PathBuf],
) -> Result<(), Report> {
    let mut old_info = PackInfo::try_load(store, folder)?;
    let held = HeldPack::read(store, folder)?;
    let digests = Vec::from_iter(levels.iter().map(LevelDigest::of));
    let before = held.as_received(&label, own_files);
    let comparison = Comparison::new(&held, &before, &label, &digests);
    old_info.received = Some(before);
    old_info.order = held.pack.entries.iter().map(|entry| name_of(&entry.path)).collect();

    let kept = folder_of_update(folder, count_updates(store, folder) + 1);
    let into_kept = |file: &Path| (file.to_owned(), kept.join(name_of(file)));
    let mut moves = Vec::from_iter(comparison.displaced().into_iter().map(into_kept));
    let (mut new_files, mut received, mut order) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (level, step)) in levels.iter().zip(&comparison.steps).enumerate() {
        let text = ron_level::write(level);
        received.push(match step {
            Step::Keep(as_it_came, _) => as_it_came.clone(),
            Step::Adopt(_) | Step::Replace(_) | Step::Add => ReceivedLevel::new(level, &text),
        });
        let file = match step {
            Step::Keep(_, None) => continue,
            Step::Keep(_, Some(file)) | Step::Adopt(file) | Step::Replace(file) => file.clone(),
            Step::Add => store.unused_path(&folder.join(numbered_file_name(index, level))),
        };
        order.push(name_of(&file));
        if matches!(step, Step::Replace(_) | Step::Add) {
            let name = format!("{index}.new");
            moves.push((kept.join(&name), file));
            new_files.push((name, text));
        }
    }
    let order = merged_order(order, &old_info.order, &comparison);
    new_files.push((PackInfo::FILE.to_owned(), old_info.to_text()));

    let records = Records::new(store.clone());
    for file in comparison.displaced() {
        records.keep_stars(&store.read_document(file)?.named_level(1)?)?;
    }
    store.make_folder(&folder.join(FOLDER))?;
    store.write_folder(&kept, new_files)?;
    let updated = move_all_and_then(store, &moves, || {
        PackInfo::change(store, folder, move |info| {
            info.note_received(label.clone(), received.clone());
            info.order.clone_from(&order);
        })
    });
    updated.inspect_err(|_| clear_away(store, &kept))
}

/// The author's order, with each of the receiver's own entries after the level that it followed.
/// If the receiver has ordered the levels, that order stays, and new ones come last.
fn merged_order(authors: Vec<String>, old: &[String], comparison: &Comparison) -> Vec<String> {
    let removed: HashSet<_> = comparison.removed.iter().map(|file| name_of(file)).collect();
    let staying = old.iter().filter(|name| !removed.contains(*name));
    if comparison.has_own_order {
        let old: HashSet<_> = old.iter().collect();
        return staying.chain(authors.iter().filter(|name| !old.contains(name))).cloned().collect();
    }
    let of_author: HashSet<_> = authors.iter().collect();
    let (mut followers, mut leader) = (HashMap::<_, Vec<_>>::new(), None);
    for name in staying {
        if of_author.contains(name) {
            leader = Some(name);
        } else {
            followers.entry(leader).or_default().push(name);
        }
    }
    let with_followers = |leader| {
        let own = followers.remove(&leader).unwrap_or_default();
        Option::into_iter(leader).chain(own)
    };
    [None].into_iter().chain(authors.iter().map(Some)).flat_map(with_followers).cloned().collect()
}

/// Takes the last update back. What the receiver has changed since then stays.
pub(crate) fn undo(store: &Store, folder: &Path) -> Result<(), Report> {
    let kept = folder_of_update(folder, count_updates(store, folder));
    let (before, held) = (PackInfo::try_load(store, &kept)?, HeldPack::read(store, folder)?);
    let displaced = Vec::from_iter(store.list(&kept, "ron")?.into_iter().map(|entry| entry.path));
    let brought = files_brought(&held, &before, &displaced);

    let out_of_pack =
        |(index, file): (usize, &&Path)| (file.to_path_buf(), kept.join(format!("{index}.new")));
    let mut moves = Vec::from_iter(brought.iter().enumerate().map(out_of_pack));
    let mut places: HashSet<_> = displaced.iter().map(|file| folder.join(name_of(file))).collect();
    let is_free = |path: &Path| store.info(path).is_none() || brought.contains(path);
    for file in displaced {
        let own_place = folder.join(name_of(&file));
        let is_open =
            |path: &PathBuf| is_free(path) && (*path == own_place || !places.contains(path));
        let place = numbered(&own_place).find(is_open).expect("the numbers do not run out");
        places.insert(place.clone());
        moves.push((file, place));
    }
    let keeps_order = is_reordered_since(&held, &before);
    move_all_and_then(store, &moves, || {
        PackInfo::change(store, folder, move |info| {
            if let Some(received) = before.received.clone() {
                info.set_received(received);
            }
            info.take_identity_of(&before);
            if !keeps_order {
                info.order.clone_from(&before.order);
            }
        })
    })?;
    clear_away(store, &kept);
    Ok(())
}

/// The files that the last update wrote, as far as they are still as it left them.
fn files_brought<'a>(
    held: &'a HeldPack,
    before: &PackInfo,
    displaced: &[PathBuf],
) -> HashSet<&'a Path> {
    // A pack may hold one text several times, so each is counted.
    let mut gained: HashMap<u64, i32> = HashMap::new();
    for (info, change) in [(&held.pack.info, 1), (before, -1)] {
        for level in info.received.iter().flat_map(|pack| &pack.levels) {
            *gained.entry(level.text).or_default() += change;
        }
    }
    let displaced: HashSet<_> = displaced.iter().map(|file| name_of(file)).collect();
    let stayed: HashSet<_> =
        before.order.iter().filter(|name| !displaced.contains(*name)).collect();
    let mut brought = HashSet::new();
    for level in held.levels.iter().filter(|level| held.is_at_top(level)) {
        if let Some(count @ 1..) = gained.get_mut(&level.text)
            && !stayed.contains(&name_of(&level.path))
        {
            *count -= 1;
            brought.insert(&*level.path);
        }
    }
    brought
}

/// Whether the levels are in neither their author's order nor the one from before the update.
fn is_reordered_since(held: &HeldPack, before: &PackInfo) -> bool {
    let Some(received) = &held.pack.info.received else { return false };
    let places: HashMap<_, _> = before.order.iter().zip(0..).collect();
    let places_before =
        held.pack.entries.iter().filter_map(|entry| places.get(&name_of(&entry.path)));
    !places_before.is_sorted()
        && Comparison::new(held, received, &held.pack.label, &[]).has_own_order
}

/// Makes each move and then the last step. After a failure, the moves are taken back.
fn move_all_and_then(
    store: &Store,
    moves: &[(PathBuf, PathBuf)],
    last_step: impl FnOnce() -> Result<(), Report>,
) -> Result<(), Report> {
    let mut made = Vec::new();
    let moved = moves
        .iter()
        .try_for_each(|(from, to)| store.rename(from, to).map(|()| made.push((from, to))));
    moved.and_then(|()| last_step()).inspect_err(|_| {
        for (from, to) in made.into_iter().rev() {
            store.or_report(store.rename(to, from));
        }
    })
}

/// Removes an update's folder, unless a level that could not be put back is still in it.
fn clear_away(store: &Store, kept: &Path) {
    if store.list(kept, "ron").is_ok_and(|levels| levels.is_empty()) {
        let new_files = store.list(kept, "new").unwrap_or_default().into_iter();
        let mut paths =
            new_files.map(|entry| entry.path).chain([kept.join(PackInfo::FILE), kept.to_owned()]);
        store.or_report(paths.try_for_each(|path| store.remove(&path)));
    }
}
