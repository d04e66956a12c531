//! Backups go from one folder in memory to another.

use std::sync::Arc;

use super::{
    archive::{self, KeptFiles},
    *,
};
use crate::{
    formats::{Report, ron_level},
    rules::{Goal, Level, Setup, testing::*},
    store::{
        Memory,
        daily_results::DailyResults,
        drafts::{Draft, RecoveredDraft},
        kept::Kept,
        pack_info::PackInfo,
        plans::{self, PlanKey},
        settings::Settings,
        unfinished::UnfinishedGame,
    },
};

const BACKUP: &str = "backup.baem";

fn backup_of(memory: &Arc<Memory>) -> Vec<u8> {
    let (store, path) = (memory.store(), Memory::path(BACKUP));
    save(&store, &path).unwrap();
    store.read_bytes(&path).unwrap()
}

fn contents(memory: &Arc<Memory>) -> KeptFiles {
    archive::unpack(&backup_of(memory)).unwrap()
}

fn restore_into(memory: &Arc<Memory>, backup: &[u8]) -> Result<usize, Report> {
    memory.put(BACKUP, "");
    memory.store().write(&Memory::path(BACKUP), backup).unwrap();
    restore(&memory.store(), &Memory::path(BACKUP))
}

/// Restores twice, to show that the second time changes nothing.
fn merged(here: &[(&str, &str)], there: &[(&str, &str)]) -> Arc<Memory> {
    let (memory, backup) = (Memory::holding(here), backup_of(&Memory::holding(there)));
    restore_into(&memory, &backup).unwrap();
    let once = contents(&memory);
    assert_eq!((restore_into(&memory, &backup), contents(&memory)), (Ok(0), once));
    memory
}

fn packed(files: &[(&str, &str)]) -> Vec<u8> {
    archive::pack(files.iter().map(|&(name, text)| (name.into(), text.into())).collect()).unwrap()
}

fn game(route: &str) -> String {
    let (apples, goal, route) = (cells(&[(2, 3)]), Some(Goal::EatAll), turns(route));
    ron_level::write(&Level::new(Setup { apples, goal, route, ..open_setup(6, 6) }).unwrap())
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let memory = Memory::holding(&[]);
    let fixture = include_bytes!("../../../tests/fixtures/backup-v1.baem");
    assert_eq!(restore_into(&memory, fixture), Ok(7));
    let store = memory.store();
    assert_eq!(DailyResults::load(&store).longest_streak(), 3);
    assert_eq!(Settings::load(&store).volume, 3);
    assert_eq!(plans::load(&store, &PlanKey::built_in("campaign:one-turn".into())), turns("5R"));
    assert_eq!(store.read_bytes(&Memory::path("levels/안뜰/old.ron.orig")).unwrap(), b"\xb9\xec");
    let draft = RecoveredDraft::find(&store, None).unwrap().draft;
    assert_eq!(draft.path, Some(Memory::path("levels/안뜰/yard.ron")));
}

#[test]
fn the_better_record_wins_from_either_side() {
    let (quick, slow) = (game("2R"), game("3R 4R"));
    for (here, there) in [(&quick, &slow), (&slow, &quick)] {
        let memory = merged(&[("records/a.ron", here)], &[("records/a.ron", there)]);
        assert_eq!(contents(&memory), [("records/a.ron".into(), quick.clone().into())].into());
    }
}

#[test]
fn days_and_plans_are_joined_and_what_is_here_stays() {
    let day = |date| {
        format!(
            "DailyResults(version: 2, days: {{{date:?}: (turns: 4, par: 4, on_the_day: true)}})"
        )
    };
    let memory = merged(
        &[
            ("daily.ron", &day("2027-01-01")),
            ("plans.ron", r#"Plans(version: 2, plans: {"a": [(1, Left)]})"#),
            ("settings.ron", "Settings(version: 2, volume: 1)"),
        ],
        &[
            ("daily.ron", &day("2027-01-02")),
            ("plans.ron", r#"Plans(version: 2, plans: {"a": [(2, Left)], "b": [(3, Left)]})"#),
            ("settings.ron", "Settings(version: 2, volume: 9)"),
        ],
    );
    let store = memory.store();
    let plan = |name: &str| plans::load(&store, &PlanKey::built_in(name.into()));
    assert_eq!([plan("a"), plan("b")], [turns("1L"), turns("3L")]);
    assert_eq!(DailyResults::load(&store).longest_streak(), 2);
    assert_eq!(Settings::load(&store).volume, 1);
}

#[test]
fn two_different_levels_of_one_name_are_both_kept_and_their_packs_joined() {
    let memory = merged(
        &[("levels/p/a.ron", "here"), ("levels/p/pack.info", r#"Pack(order: ["a.ron"])"#)],
        &[
            ("levels/p/a.ron", "there"),
            ("levels/p/pack.info", r#"Pack(title: "P", order: ["b.ron", "a.ron"])"#),
            ("levels/p/notes.txt", "not baem's"),
        ],
    );
    let texts =
        ["a.ron", "a-2.ron", "notes.txt"].map(|name| memory.text(&format!("levels/p/{name}")));
    assert_eq!(texts, [Some("here".into()), Some("there".into()), None]);
    let info = PackInfo::load(&memory.store(), &Memory::path("levels/p"));
    assert_eq!((info.title.unwrap(), info.order.join(" ")), ("P".into(), "a.ron b.ron".into()));
}

#[test]
fn two_different_unfinished_games_of_one_name_are_both_on_offer() {
    let classic = crate::rules::Classic::default();
    let left = |seed| ron_level::write(&classic.level(String::new(), seed).ending_after(9));
    let name = format!("unfinished/classic-{}-2.ron", classic.key());
    let memory = merged(&[(&name, &left(1))], &[(&name, &left(2))]);
    assert_eq!(UnfinishedGame::all(&memory.store()).len(), 2);
}

#[test]
fn a_draft_keeps_its_place_in_my_levels_and_none_outside() {
    let restored = |backup: &[u8]| {
        let memory = Memory::holding(&[]);
        restore_into(&memory, backup).unwrap();
        RecoveredDraft::find(&memory.store(), None).unwrap().draft.path
    };
    let draft = |path: &str| {
        let mut draft = Draft::new(None, None, None, "level".into());
        draft.path = Some(path.into());
        draft.to_text()
    };
    let own = Memory::path("levels/a.ron");
    let memory = Memory::holding(&[("drafts/draft.ron", &draft(own.to_str().unwrap()))]);
    assert_eq!(restored(&backup_of(&memory)), Some(own));
    assert_eq!(restore_into(&memory, &backup_of(&memory)), Ok(0));
    for outside in ["/etc/a.ron", "levels/../../a.ron", "settings.ron"] {
        assert_eq!(restored(&packed(&[("drafts/draft.ron", &draft(outside))])), None);
    }
}

#[test]
fn a_file_that_cannot_be_read_replaces_nothing_and_is_not_replaced() {
    let good = include_str!("../../../tests/fixtures/daily-v2.ron");
    for (here, there) in [("Daily(", good), (good, "Daily(")] {
        let memory = merged(&[("daily.ron", here)], &[("daily.ron", there)]);
        let texts = ["daily.ron", "daily.ron.orig"].map(|name| memory.text(name).unwrap());
        assert_eq!(texts, [here, there]);
    }
}

#[test]
fn a_backup_that_is_damaged_newer_or_leads_outside_changes_nothing() {
    let with = |name| packed(&[("levels/a.ron", "level"), (name, "Settings(version: 99)")]);
    let gzip = |bytes: &[u8]| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        std::io::Write::write_all(&mut encoder, bytes).unwrap();
        encoder.finish().unwrap()
    };
    let whole = with("levels/b.ron");
    let mut flipped = whole.clone();
    flipped[whole.len() - 6] ^= 1;
    let refusals = [
        (whole[..whole.len() - 1].to_vec(), "damaged"),
        (flipped, "damaged"),
        (b"Level()".to_vec(), "damaged"),
        (with("levels/../../a.ron"), "damaged"),
        (with("/a.ron"), "damaged"),
        (with("levels//a.ron"), "damaged"),
        (with("levels/run.sh"), "damaged"),
        (with("settings.ron"), "newer"),
        (gzip(br#"{"baem_backup": 2, "files": 7}"#), "newer"),
        (gzip(&vec![b' '; (128 << 20) + 1]), "128 MiB"),
    ];
    for (backup, words) in refusals {
        let memory = Memory::holding(&[]);
        let refusal = restore_into(&memory, &backup).unwrap_err().message.to_string();
        assert!(refusal.contains(words), "{refusal}");
        assert_eq!(contents(&memory), KeptFiles::new());
    }
}
