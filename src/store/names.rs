//! File names: one for any title, and the order in which people expect them.

use std::path::{Path, PathBuf};

/// A file name with only letters, digits and hyphens, so that no title can steer a path.
pub(crate) fn file_stem(title: &str) -> String {
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words).join("-").to_lowercase().chars().take(60).collect();
    match stem {
        _ if stem.is_empty() => "baem".into(),
        _ if is_windows_device(&stem) => format!("baem-{stem}"),
        _ => stem,
    }
}

fn is_windows_device(stem: &str) -> bool {
    let letters = stem.trim_end_matches(char::is_numeric);
    ["con", "prn", "aux", "nul"].contains(&stem)
        || ["com", "lpt"].contains(&letters) && letters != stem
}

/// A name from another system, changed so that Windows takes it for no path, stream or device.
pub(super) fn plain_on_windows(name: &str) -> String {
    let is_special = |letter: char| letter.is_control() || r#"<>:"\|?*"#.contains(letter);
    let plain = name.replace(is_special, "_");
    let stem = plain.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let start = if is_windows_device(&stem) { "_" } else { "" };
    // Windows drops dots and spaces from the end, which would make `.. ` the folder above.
    let end = if plain.ends_with(['.', ' ']) { "_" } else { "" };
    format!("{start}{plain}{end}")
}

/// A path that does not depend on the working folder. A browser has no such folder, so there it stays
/// as it is.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The path itself, and then `name-2.ext`, `name-3.ext` and so on.
pub(super) fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().map_or(String::new(), |end| format!(".{}", end.display()));
    let numbered =
        (2..).map(move |number| path.with_file_name(format!("{stem}-{number}{extension}")));
    std::iter::once(path.to_owned()).chain(numbered)
}

/// Puts `level` before `level-2`, and that before `level-10`, whatever their case.
pub(super) fn sort<T>(items: Vec<T>, path_of: impl Fn(&T) -> &Path) -> Vec<T> {
    let key = |item: &T| path_of(item).with_extension("").to_string_lossy().to_lowercase();
    let mut keyed: Vec<_> = items.into_iter().map(|item| (key(&item), item)).collect();
    keyed.sort_by(|one, other| {
        let by_path = || path_of(&one.1).cmp(path_of(&other.1));
        alphanumeric_sort::compare_str(&one.0, &other.0).then_with(by_path)
    });
    keyed.into_iter().map(|(_, item)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_levels_name_cannot_steer_the_path() {
        assert_eq!(file_stem("../../etc/안뜰: Case 2\0"), "etc-안뜰-case-2");
        assert_eq!(
            ["...", "NUL", "com1", "Con 1"].map(file_stem),
            ["baem", "baem-nul", "baem-com1", "con-1"]
        );
    }

    #[test]
    fn no_name_means_more_than_a_name_on_windows() {
        let names = [r"..\..\a.ron", "C:a.ron", ".. ", "NUL.ron", "안뜰.ron"];
        let plain = [".._.._a.ron", "C_a.ron", ".. _", "_NUL.ron", "안뜰.ron"];
        assert_eq!(names.map(plain_on_windows), plain);
    }

    #[test]
    fn numbers_sort_by_their_values() {
        let sorted = ["apple.ron", "level.ron", "level-2.ron", "Level-3.ron", "level-10.ron"];
        let reversed: Vec<_> = sorted.into_iter().rev().map(PathBuf::from).collect();
        assert_eq!(sort(reversed, |path| path), sorted.map(PathBuf::from));
    }
}
