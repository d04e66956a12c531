//! The folder of the user's own levels, and what can be done to the files in it. Nothing here
//! replaces one level with another.

use std::path::{Path, PathBuf};

use super::{
    files::Store,
    kept::Kept,
    names::{file_stem, name_of},
    pack::{self, Pack},
    pack_info::{PackInfo, ReceivedLevel},
    stable_hash::text_hash,
};
use crate::{
    formats::{Report, ron_level, share_code::PackLabel},
    i18n::{Language, Message, msg},
    rules::{Level, Setup},
};

pub(super) const FOLDER: &str = "levels";

/// The folder of My levels, which this makes if it is missing.
pub(crate) fn folder(store: &Store) -> Result<PathBuf, Report> {
    let folder = store.in_home(FOLDER)?;
    store.make_folder(&folder)?;
    Ok(folder)
}

/// The files of all levels, in order. A folder that is missing or cannot be read has none.
pub(crate) fn files(store: &Store) -> Vec<PathBuf> {
    store.in_home(FOLDER).and_then(|folder| pack::levels_under(store, &folder)).unwrap_or_default()
}

/// The files that may hold a word, which is far quicker to tell than what each of thousands says.
pub(crate) fn files_mentioning(store: &Store, word: &str) -> Vec<PathBuf> {
    // UTF-16 has a NUL beside each letter.
    let may_hold = |bytes: Vec<u8>| {
        bytes.contains(&0) || memchr::memmem::find(&bytes, word.as_bytes()).is_some()
    };
    files(store).into_iter().filter(|path| store.read_bytes(path).is_ok_and(may_hold)).collect()
}

fn file_name(level_name: &str) -> String {
    format!("{}.ron", file_stem(level_name))
}

/// A free path for a level of this name.
pub(crate) fn new_file(store: &Store, folder: &Path, name: &str) -> PathBuf {
    store.unused_path(&folder.join(file_name(name)))
}

/// The name of a received level's file. The number keeps levels of one name apart.
pub(super) fn numbered_file_name(index: usize, level: &Level) -> String {
    file_name(&format!("{} {}", index + 1, level.name))
}

/// Returns the level's file. One that is there already is not added again.
pub(crate) fn add_level(store: &Store, level: &Level) -> Result<PathBuf, Report> {
    let is_same = |path: &Path| {
        let stored = store.read_document(path).and_then(|document| document.named_level(1));
        stored.is_ok_and(|stored| ron_level::write(&stored) == ron_level::write(level))
    };
    let path = store.unused_path_or(&folder(store)?.join(file_name(&level.name)), is_same);
    if !store.is_file(&path) {
        let text = ron_level::write(level);
        store.write(&path, text.as_bytes())?;
        let hash = text_hash(&text);
        store.or_report(PackInfo::change(store, &folder(store)?, move |info| {
            _ = info.received_singly.insert(hash)
        }));
    }
    Ok(path)
}

/// Makes an empty pack, and returns its folder.
pub(crate) fn new_pack(store: &Store, parent: &Path, title: String) -> Result<PathBuf, Report> {
    let folder = store.unused_path(&parent.join(file_stem(&title)));
    store.write_folder(
        &folder,
        [(PackInfo::FILE.to_owned(), PackInfo::made_here(title).to_text())],
    )?;
    Ok(folder)
}

/// Adds a code's whole pack or none of it, and returns its folder. `on_progress` hears how many
/// levels have been written.
pub(crate) fn add_pack(
    store: &Store,
    label: PackLabel,
    levels: &[Level],
    on_progress: impl Fn(usize),
) -> Result<PathBuf, Report> {
    let folder = store.unused_path(&folder(store)?.join(file_stem(&label.title)));
    let texts = Vec::from_iter(levels.iter().map(ron_level::write));
    let received = levels.iter().zip(&texts).map(|(level, text)| ReceivedLevel::new(level, text));
    let mut info = PackInfo::default();
    info.note_received(label, received.collect());
    info.order = (0..).zip(levels).map(|(index, level)| numbered_file_name(index, level)).collect();
    let files = info.order.iter().cloned().zip(texts).zip(0..).map(|(file, done)| {
        on_progress(done);
        file
    });
    store.write_folder(&folder, files.chain([(PackInfo::FILE.to_owned(), info.to_text())]))?;
    Ok(folder)
}

/// Returns the level's text with another name, and that name. The name that changes is the one
/// in the user's language.
fn renamed_text(
    store: &Store,
    path: &Path,
    rename: impl FnOnce(&str) -> String,
) -> Result<(String, String), Report> {
    let document = store.read_document(path)?;
    let mut setup = Setup::clone(&document.case(1)?.level);
    let translation = setup.translations.get_mut(Language::current().code());
    let shown = translation.and_then(|words| words.name.as_mut()).unwrap_or(&mut setup.name);
    *shown = rename(shown);
    let name = shown.clone();
    Ok((ron_level::rewrite(&document, &Level::new(setup).expect("only a name differs")), name))
}

/// Renames a level and its file. Also returns what there is to say about the file's encoding.
pub(crate) fn rename(
    store: &Store,
    path: &Path,
    name: &str,
) -> Result<(PathBuf, Option<Message>), Report> {
    let (text, name) = renamed_text(store, path, |_| name.to_owned())?;
    let caveat = store.save_level(path, &text)?;
    let folder = path.parent().unwrap_or(path);
    // On a disk that ignores case, another spelling of the file's own name only seems to be taken.
    let entries = store.list(folder, "ron")?;
    let is_own_name = |other: &Path| {
        let is_listed = entries.iter().any(|entry| entry.path == other);
        other == path || !is_listed && name_of(other) == name_of(path).to_lowercase()
    };
    let new_path = store.unused_path_or(&folder.join(file_name(&name)), is_own_name);
    store.rename(path, &new_path)?;
    let (old_name, new_name) = (name_of(path), name_of(&new_path));
    PackInfo::change(store, folder, move |info| {
        for listed in info.order.iter_mut().filter(|listed| **listed == old_name) {
            listed.clone_from(&new_name);
        }
    })?;
    Ok((new_path, caveat))
}

/// Makes a copy that comes next in its pack, and returns its path.
pub(crate) fn duplicate(store: &Store, pack: &Pack, path: &Path) -> Result<PathBuf, Report> {
    let (text, name) =
        renamed_text(store, path, |name| msg!("own-copy-name", name = name).to_string())?;
    let copy = new_file(store, &pack.folder, &name);
    store.write(&copy, text.as_bytes())?;
    let index = pack.entries.iter().position(|entry| entry.path == path);
    pack.put_at(store, &copy, index.map_or(usize::MAX, |index| index + 1))?;
    Ok(copy)
}

/// Makes a level its pack's last, so that a pack's levels come in the order in which they were made.
pub(crate) fn put_last(store: &Store, path: &Path) -> Result<(), Report> {
    Pack::open(store, path.parent().unwrap_or(path))?.put_at(store, path, usize::MAX)
}

/// Moves a level or a pack, under another name if its own is taken there. Returns where it went.
pub(crate) fn move_into(store: &Store, path: &Path, folder: &Path) -> Result<PathBuf, Report> {
    store.make_folder(folder)?;
    let new_path = store.unused_path(&folder.join(path.file_name().unwrap_or_default()));
    store.rename(path, &new_path)?;
    Ok(new_path)
}

/// Writes a changed level into its file, if that still holds the level as it was. Returns what there
/// is to say about the file's encoding.
pub(crate) fn change_level(
    store: &Store,
    path: &Path,
    before: &Level,
    after: &Level,
) -> Result<Option<Message>, Report> {
    let document = store.read_document(path)?;
    if document.case(1)?.level != *before {
        return Err(Report::about(&path.display().to_string(), msg!("changed-on-disk")));
    }
    store.save_level(path, &ron_level::rewrite(&document, after))
}
