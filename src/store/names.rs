//! File names: one for any title, and the order in which people expect them.

use std::path::{Path, PathBuf};

/// Only letters, digits and hyphens, so that no title can steer a path.
pub(crate) fn file_stem(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem: String = Vec::from_iter(words).join("-").to_lowercase().chars().take(60).collect();
    let letters = stem.trim_end_matches(char::is_numeric);
    let is_windows_device = ["con", "prn", "aux", "nul"].contains(&&*stem)
        || ["com", "lpt"].contains(&letters) && letters != stem;
    match stem {
        _ if stem.is_empty() => "baem".into(),
        _ if is_windows_device => format!("baem-{stem}"),
        _ => stem,
    }
}

/// `level`, then `level-2`, then `level-10`, whatever their case.
pub(super) fn sort(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let key = |path: &Path| path.with_extension("").to_string_lossy().to_lowercase();
    let mut keyed: Vec<_> = paths.into_iter().map(|path| (key(&path), path)).collect();
    keyed.sort_by(|one, other| {
        alphanumeric_sort::compare_str(&one.0, &other.0).then_with(|| one.cmp(other))
    });
    keyed.into_iter().map(|(_, path)| path).collect()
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
    fn numbers_sort_by_their_values() {
        let sorted = ["apple.ron", "level.ron", "level-2.ron", "Level-3.ron", "level-10.ron"];
        let reversed = sorted.into_iter().rev().map(PathBuf::from).collect();
        assert_eq!(sort(reversed), sorted.map(PathBuf::from));
    }
}
