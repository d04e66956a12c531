//! The folder of the user's own levels, and what can be done to the files in it. Nothing here
//! replaces one level with another.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    file_stem,
    pack::{self, Pack, PackInfo, name_of},
    plans::{self, PlansFile},
    read::read_bytes,
    read_file, read_text, reason, save_level, unused_path,
    write::cannot_write,
    write_file,
};
use crate::{
    formats::{Report, ron_level, share_code::PackLabel},
    i18n::{Language, Message, msg},
    rules::{Level, Setup},
};

pub(crate) fn folder() -> Option<PathBuf> {
    Some(super::home()?.join("levels"))
}

/// In order. A folder that is missing or cannot be read has none.
pub(crate) fn files() -> Vec<PathBuf> {
    folder().and_then(|folder| pack::levels_under(&folder).ok()).unwrap_or_default()
}

/// Those that may hold a word, which is far quicker to tell than what each of thousands says.
pub(crate) fn files_mentioning(word: &str) -> Vec<PathBuf> {
    // UTF-16 has a NUL beside each letter.
    let may_hold = |bytes: Vec<u8>| {
        bytes.contains(&0) || memchr::memmem::find(&bytes, word.as_bytes()).is_some()
    };
    files().into_iter().filter(|path| read_bytes(path).is_ok_and(may_hold)).collect()
}

pub(crate) fn make_folder() -> Result<PathBuf, Report> {
    let folder = folder().ok_or(msg!("no-home"))?;
    fs::create_dir_all(&folder).map_err(|error| cannot_write(&folder, &error))?;
    Ok(folder)
}

fn file_named(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{}.ron", file_stem(name)))
}

/// For a level of this name, which is not written yet.
pub(crate) fn new_file(folder: &Path, name: &str) -> PathBuf {
    unused_path(&file_named(folder, name), |_| false)
}

/// A level that is there already is not added again.
pub(crate) fn add_level(level: &Level) -> Result<PathBuf, Report> {
    let text = ron_level::write(level);
    let is_same = |path: &Path| read_text(path).is_ok_and(|stored| stored == text);
    let path = unused_path(&file_named(&make_folder()?, &level.name), is_same);
    if !path.exists() {
        write_file(&path, text.as_bytes())?;
    }
    Ok(path)
}

pub(crate) fn add_pack(
    parent: &Path,
    label: PackLabel,
    levels: &[Level],
) -> Result<PathBuf, Report> {
    let folder = unused_path(&parent.join(file_stem(&label.title)), |_| false);
    fs::create_dir(&folder).map_err(|error| cannot_write(&folder, &error))?;
    let mut order = Vec::new();
    for level in levels {
        // Numbered, so that no two look for a free name among the same ones.
        let path = file_named(&folder, &format!("{} {}", order.len() + 1, level.name));
        write_file(&path, ron_level::write(level).as_bytes())?;
        order.push(name_of(&path));
    }
    PackInfo::change(&folder, |info| {
        (info.title, info.author, info.order) = (Some(label.title), label.author, order)
    })?;
    Ok(folder)
}

/// The level's text with another name, in the language in which the user reads it.
fn renamed_text(
    path: &Path,
    name: impl FnOnce(&str) -> String,
) -> Result<(String, String), Report> {
    let document = read_file(path)?;
    let mut setup = Setup::clone(&document.case(1)?.level);
    let translated =
        setup.translations.get_mut(Language::current().code()).and_then(|it| it.name.as_mut());
    let shown = translated.unwrap_or(&mut setup.name);
    *shown = name(shown);
    let name = shown.clone();
    Ok((ron_level::rewrite(&document, &Level::new(setup).expect("only a name differs")), name))
}

/// Its file is named after it too. Also returns what there is to say about the file's encoding.
pub(crate) fn rename(path: &Path, name: &str) -> Result<(PathBuf, Option<Message>), Report> {
    let (text, name) = renamed_text(path, |_| name.to_owned())?;
    let caveat = save_level(path, &text)?;
    let folder = path.parent().unwrap_or(path);
    let new_path = unused_path(&file_named(folder, &name), |other| is_same_entry(other, path));
    move_entry(path, &new_path)?;
    PackInfo::change(folder, |info| {
        for listed in info.order.iter_mut().filter(|listed| **listed == name_of(path)) {
            *listed = name_of(&new_path);
        }
    })?;
    Ok((new_path, caveat))
}

/// Also under another spelling, on a disk that ignores case.
fn is_same_entry(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok().filter(|_| !path.is_symlink());
    one == other || real(one).is_some_and(|one| Some(one) == real(other))
}

/// The copy comes next in its pack.
pub(crate) fn duplicate(pack: &Pack, path: &Path) -> Result<PathBuf, Report> {
    let (text, name) = renamed_text(path, |name| msg!("own-copy-name", name = name).to_string())?;
    let copy = new_file(&pack.folder, &name);
    write_file(&copy, text.as_bytes())?;
    let index = pack.entries.iter().position(|entry| entry.path == path);
    pack.put_at(&copy, index.map_or(usize::MAX, |index| index + 1))?;
    Ok(copy)
}

/// Under another name, if its own is taken there. Returns where it went.
pub(crate) fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Report> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let new_path = unused_path(&folder.join(path.file_name().unwrap_or_default()), |_| false);
    move_entry(path, &new_path)?;
    Ok(new_path)
}

fn move_entry(from: &Path, to: &Path) -> Result<(), Report> {
    let refuse = |error| {
        Report::about(&from.display().to_string(), msg!("cannot-move", reason = reason(&error)))
    };
    fs::rename(from, to).map_err(refuse)?;
    // A plans file that cannot be read is reported when a plan is opened.
    PlansFile::in_home().rename(&plans::key_of_file(from), &plans::key_of_file(to)).ok();
    Ok(())
}

/// A level or a pack in the trash, which is a hidden folder that baem never empties.
pub(crate) struct Deleted {
    from: PathBuf,
    in_trash: PathBuf,
}

impl Deleted {
    pub fn delete(path: &Path) -> Result<Self, Report> {
        Ok(Self {
            from: path.to_owned(),
            in_trash: move_into(path, &make_folder()?.join(".trash"))?,
        })
    }

    pub fn restore(&self) -> Result<PathBuf, Report> {
        let path = unused_path(&self.from, |_| false);
        move_entry(&self.in_trash, &path)?;
        Ok(path)
    }
}
