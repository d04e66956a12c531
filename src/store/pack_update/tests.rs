//! Updates of a pack in every relation to what the receiver has done with it.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use proptest::prelude::*;

use super::*;
use crate::{
    formats::{
        ron_level,
        share_code::{PackIdentity, PackLabel},
    },
    rules::{Goal, Level, Rating, Setup, testing::*},
    store::{
        Memory, PackInfo, Store, own_levels,
        pack::Pack,
        records::{Record, RecordKey, Records},
        storage::Storage,
        trash,
    },
};

/// `"a1 b2"` is the levels a and b, on boards with 1 and 2 columns.
fn levels(words: &str) -> Vec<Level> {
    let level = |word: &str| {
        let setup = Setup { name: word[..1].into(), ..open_setup(2, word[1..].parse().unwrap()) };
        Level::new(setup).unwrap()
    };
    words.split_whitespace().map(level).collect()
}

fn label(id: &str, revision: u32) -> PackLabel {
    let identity = (!id.is_empty()).then(|| PackIdentity { id: id.into(), revision });
    PackLabel { title: "Set".into(), author: None, identity }
}

struct Home {
    memory: Arc<Memory>,
    store: Store,
    folder: PathBuf,
}

impl Home {
    fn with(words: &str) -> Self {
        let memory = Memory::holding(&[]);
        let store = memory.store();
        let folder = own_levels::add_pack(&store, label("x", 2), &levels(words), drop).unwrap();
        Self { memory, store, folder }
    }

    /// As a release that noted no identity left it.
    fn from_older_release(words: &str) -> Self {
        let home = Self::with(words);
        let order = PackInfo::load(&home.store, &home.folder).order;
        let info =
            format!(r#"Pack(version: 1, title: Some("Set"), author: None, order: {order:?})"#);
        home.memory.put("levels/set/pack.info", &info);
        home
    }

    fn edit(&self, file: &str, word: &str) {
        self.memory.put(&format!("levels/set/{file}"), &ron_level::write(&levels(word)[0]));
    }

    fn find(&self, label: PackLabel, words: &str) -> Option<HeldPackMatch> {
        find(&self.store, &label, &levels(words))
    }

    fn update(&self, words: &str) {
        update(&self.store, &self.folder, label("x", 3), &levels(words), &[]).unwrap();
    }

    fn listed(&self) -> String {
        let word = |path: &PathBuf| {
            let level = self.store.read_document(path).unwrap().named_level(1).unwrap();
            format!("{}{}", level.name, level.board.size().columns())
        };
        Vec::from_iter(own_levels::files(&self.store).iter().map(word)).join(" ")
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files =
            self.memory.list(&self.folder).unwrap().into_iter().filter(|entry| !entry.is_folder);
        files.map(|file| (file.path.clone(), self.store.read_bytes(&file.path).unwrap())).collect()
    }
}

#[test]
fn each_code_is_known_for_what_it_is_to_the_pack_in_hand() {
    let home = Home::with("a1 b2 c3");
    let table = [
        (label("x", 2), "a1 b2 c3", Some(Relation::Same)),
        (label("", 0), "a1 b2 c3", Some(Relation::Same)),
        (label("x", 3), "a1 b5 c3", Some(Relation::Revised)),
        (label("", 0), "a1 b5 c3", Some(Relation::Revised)),
        (PackLabel { title: "Other".into(), ..label("x", 3) }, "a1 b2 c3", Some(Relation::Revised)),
        (label("x", 1), "a1 b2", Some(Relation::Earlier)),
        (label("x", 9), "y8 z9", Some(Relation::Lookalike)),
        (label("y", 9), "a1 z9", Some(Relation::Lookalike)),
        (label("y", 1), "y8 z9", None),
        (PackLabel { title: "Other".into(), ..label("", 0) }, "a7 z9", None),
    ];
    let before = home.files();
    for (label, words, relation) in table {
        assert_eq!(
            home.find(label.clone(), words).map(|found| found.relation),
            relation,
            "{label:?} {words}"
        );
    }
    assert_eq!(home.files(), before);
}

#[test]
fn an_update_names_each_change_and_makes_it() {
    let home = Home::with("a1 b2 c3 d4 e5");
    let mut revised = levels("e5 a1 b7 z3 n9");
    revised[1] = revised[1].clone().with_par(4);
    let level = |name: &str, change| PackChange::Level(name.into(), change);
    let expected = [
        level("a", LevelChange::Par(4)),
        level("b", LevelChange::Play),
        level("z", LevelChange::Details),
        level("n", LevelChange::Added),
        level("d", LevelChange::Removed),
        PackChange::Order,
    ];
    assert_eq!(find(&home.store, &label("x", 3), &revised).unwrap().changes, expected);
    update(&home.store, &home.folder, label("x", 3), &revised, &[]).unwrap();
    assert_eq!(home.listed(), "e5 a1 b7 z3 n9");
    assert_eq!(find(&home.store, &label("x", 3), &revised).unwrap().relation, Relation::Same);
}

#[test]
fn the_receivers_edits_comments_additions_deletions_and_title_outlast_two_updates() {
    let home = Home::with("a1 b2 c3 d4 e5");
    home.edit("1-a.ron", "a11");
    home.edit("2-b.ron", "b12");
    home.edit("mine.ron", "m13");
    let commented = format!("// Mine\n{}", ron_level::write(&levels("c3")[0]));
    home.memory.put("levels/set/3-c.ron", &commented);
    home.memory.remove(&home.folder.join("4-d.ron")).unwrap();
    PackInfo::change(&home.store, &home.folder, |info| info.title = Some("Mine".into())).unwrap();
    assert_eq!(home.find(label("x", 2), "a1 b2 c3 d4 e5").unwrap().relation, Relation::Same);

    let changes = home.find(label("x", 3), "a1 b6 d4 e7").unwrap().changes;
    assert_eq!(changes[0], PackChange::Level("b".into(), LevelChange::BesideOwn));
    home.update("a1 b6 d4 e7");
    assert_eq!(home.listed(), "a11 b12 c3 b6 e7 m13");
    home.update("a1 b8 d4 e7");
    assert_eq!(home.listed(), "a11 b12 c3 b8 e7 m13");
    assert_eq!(home.memory.text("levels/set/3-c.ron"), Some(commented));
    assert_eq!(Pack::open(&home.store, &home.folder).unwrap().label.title, "Mine");
}

#[test]
fn the_receivers_order_stays() {
    let home = Home::with("a1 b2 c3");
    let pack = Pack::open(&home.store, &home.folder).unwrap();
    pack.put_at(&home.store, &home.folder.join("3-c.ron"), 0).unwrap();
    home.update("n9 b5 a1 c3");
    assert_eq!(home.listed(), "c3 a1 b5 n9");
}

#[test]
fn an_undo_keeps_what_was_edited_since_the_update() {
    let home = Home::with("a1 b2");
    home.update("a3 b4 c5");
    home.edit("2-b.ron", "b9");
    undo(&home.store, &home.folder).unwrap();
    assert_eq!(home.listed(), "a1 b9 b2");
}

#[test]
fn an_update_that_cannot_be_written_changes_nothing() {
    let home = Home::with("a1 b2");
    let before = home.files();
    home.memory.set_full(true);
    update(&home.store, &home.folder, label("x", 3), &levels("a3 c5"), &[]).unwrap_err();
    assert_eq!((home.files(), can_undo(&home.store, &home.folder)), (before, false));

    home.memory.set_full(false);
    home.update("a3 c5");
    home.memory.set_full(true);
    undo(&home.store, &home.folder).unwrap_err();
    assert_eq!((&*home.listed(), can_undo(&home.store, &home.folder)), ("a3 c5", true));
}

#[test]
fn a_pack_from_an_older_release_asks_whose_the_differences_are() {
    let home = Home::from_older_release("a1 b2 c3");
    for _ in 0..20 {
        home.edit("1-a.ron", "a11");
    }
    home.edit("mine.ron", "m13");
    let found = home.find(label("x", 3), "a1 b5 c3").unwrap();
    let guesses = Vec::from_iter(found.doubtful.iter().map(|level| (&*level.name, level.is_own)));
    assert_eq!(guesses, [("a", true), ("b", false), ("m", true)]);

    let own = ["1-a.ron", "mine.ron"].map(|name| home.folder.join(name));
    update(&home.store, &home.folder, label("x", 3), &levels("a1 b5 c3"), &own).unwrap();
    assert_eq!(home.listed(), "a11 a1 b5 c3 m13");
    assert_eq!(home.find(label("x", 4), "a1 b6 c3").unwrap().doubtful, []);
}

#[test]
fn a_pack_that_was_begun_here_is_never_updated_even_if_its_levels_are_numbered() {
    let memory = Memory::holding(&[]);
    let store = memory.store();
    own_levels::new_pack(&store, &own_levels::folder(&store).unwrap(), "Set".into()).unwrap();
    memory.put("levels/set/1-a.ron", &ron_level::write(&levels("a1")[0]));
    assert!(find(&store, &label("", 0), &levels("a1 b2")).is_none());
}

#[test]
fn an_undo_spares_a_level_that_was_put_back_and_keeps_a_later_order() {
    let home = Home::with("a1 b2 c3");
    let deleted = trash::delete(&home.store, &home.folder.join("3-c.ron")).unwrap();
    home.update("a1 b5 c3");
    trash::restore(&home.store, &deleted).unwrap();
    let pack = Pack::open(&home.store, &home.folder).unwrap();
    pack.put_at(&home.store, &home.folder.join("2-b.ron"), 0).unwrap();
    undo(&home.store, &home.folder).unwrap();
    assert_eq!(home.listed(), "b2 a1 c3");
}

#[test]
fn an_undo_gives_no_two_files_one_name() {
    let home = Home::with("a1");
    home.update("a2 a1");
    home.update("a3 a4");
    home.edit("1-a.ron", "a9");
    undo(&home.store, &home.folder).unwrap();
    assert_eq!(home.listed(), "a2 a9 a1");
}

#[test]
fn stars_that_one_update_has_given_outlast_the_next() {
    let setup = Setup { apples: cells(&[(1, 5)]), goal: Some(Goal::EatAll), ..open_setup(2, 5) };
    let (home, level) = (Home::with("a1"), Level::new(setup).unwrap());
    let record = Record { rating: Rating::of(&level).unwrap(), recording: level.clone().into() };
    assert!(Records::new(home.store.clone()).save_if_best(&RecordKey::own(&level), record));
    for par in [4, 1] {
        let level = level.clone().with_par(par);
        update(&home.store, &home.folder, label("x", 3), std::slice::from_ref(&level), &[])
            .unwrap();
        let record = Records::new(home.store.clone()).load(&RecordKey::own(&level));
        assert_eq!(record.unwrap().rating.stars, 3);
    }
}

#[test]
fn a_pack_counts_its_revisions_and_only_its_author_or_an_unchanged_copy_sends_its_identity() {
    let memory = Memory::holding(&[("levels/set/a.ron", &ron_level::write(&levels("a1")[0]))]);
    let (store, folder) = (memory.store(), Memory::path("levels/set"));
    let send = |words, id: &str| {
        PackInfo::load(&store, &folder).note_sending(&store, &folder, &levels(words), id.into())
    };
    let sent = [send("a1", "x"), send("a1", "y"), send("a2", "z")];
    assert_eq!(
        sent.clone().map(|label| label.identity),
        [1, 1, 2].map(|number| label("x", number).identity)
    );
    assert_eq!(find(&store, &sent[2], &levels("a2")).unwrap().relation, Relation::OwnPack);

    let home = Home::with("a1");
    let info = PackInfo::load(&home.store, &home.folder);
    assert_eq!(info.label_to_send(&home.folder, &levels("a1")), label("x", 2));
    assert_eq!(
        info.note_sending(&home.store, &home.folder, &levels("a2"), "y".into()),
        label("", 0)
    );
}

#[test]
fn the_version_2_fixture_still_knows_its_untouched_level() {
    let memory = Memory::holding(&[
        ("levels/set/pack.info", include_str!("../../../tests/fixtures/pack-v2.info")),
        ("levels/set/1-yard.ron", include_str!("../../../tests/fixtures/level-v1.ron")),
    ]);
    let store = memory.store();
    let level = store
        .read_document(&Memory::path("levels/set/1-yard.ron"))
        .unwrap()
        .named_level(1)
        .unwrap();
    let name = level.name.clone();
    assert_eq!(
        find(&store, &label("x", 2), std::slice::from_ref(&level)).unwrap().relation,
        Relation::Same
    );
    let revised = find(&store, &label("x", 1), &[level.with_par(99)]).unwrap();
    assert_eq!(
        (revised.relation, revised.changes),
        (Relation::Earlier, vec![PackChange::Level(name, LevelChange::Par(99))])
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Names and boards repeat, within a version and from one to the next.
    #[test]
    fn any_updates_give_exactly_the_codes_levels_and_are_undone_to_the_byte(
        versions in prop::collection::vec("([a-c][1-4] ){1,5}", 2..5),
    ) {
        let home = Home::with(&versions[0]);
        let mut earlier = Vec::new();
        for words in &versions[1..] {
            earlier.push(home.files());
            home.update(words);
            prop_assert_eq!(home.listed(), words.trim());
        }
        for files in earlier.into_iter().rev() {
            undo(&home.store, &home.folder).unwrap();
            prop_assert_eq!(home.files(), files);
        }
        prop_assert!(!can_undo(&home.store, &home.folder));
    }
}
