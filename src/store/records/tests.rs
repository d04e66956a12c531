//! Stored records: two games at once, damaged files, and levels that have changed.

use std::time::Duration;

use super::*;
use crate::{
    formats::ron_level,
    rules::{testing::*, *},
    store::{Memory, bundled::BundledLevels},
};

/// Eight apples in a row. Going straight on wins in eight moves.
fn setup() -> Setup {
    let apples = (2..=9).map(|column| Cell::new(1, column)).collect();
    Setup { apples, goal: Some(Goal::EatAll), par: Some(8), ..open_setup(3, 9) }
}

fn level() -> Level {
    Level::new(setup()).unwrap()
}

fn key(id: &str) -> RecordKey {
    RecordKey::campaign(id, &level())
}

fn record(recording: Level) -> Record {
    Record { rating: Rating::of(&recording).unwrap(), recording: Arc::new(recording) }
}

fn scoring(apples: Second) -> Record {
    record(level().with_route(vec![Turn { after: apples, side: Side::Left }]))
}

fn score(records: &mut Records, key: &RecordKey) -> Option<u32> {
    records.best(key).map(|record| record.rating.apples)
}

fn holding(key: &RecordKey, text: &str) -> (Arc<Memory>, Records) {
    let memory = Memory::holding(&[(&format!("records/{}.ron", key.name), text)]);
    let records = Records::new(memory.store());
    (memory, records)
}

fn text_of(memory: &Memory, name: &str) -> String {
    memory.text(&format!("records/{name}")).unwrap()
}

fn troubles(records: &Records) -> usize {
    std::iter::from_fn(|| records.store.next_trouble()).count()
}

#[test]
fn two_open_games_keep_each_others_records() {
    let memory = Memory::holding(&[]);
    let open = || Records::new(memory.store());
    let [a, b] = ["a", "b"].map(key);
    let mut one = open();
    let mut two = open();
    assert_eq!([score(&mut one, &a), score(&mut two, &a)], [None, None]);
    assert!(one.save_if_best(&a, scoring(5)));
    assert!(two.save_if_best(&b, scoring(2)));
    assert!(!two.save_if_best(&a, scoring(3)));
    assert_eq!(
        [score(&mut two, &a), score(&mut open(), &a), score(&mut open(), &b)],
        [Some(5), Some(5), Some(2)]
    );
}

#[test]
fn a_corrupt_or_newer_file_is_kept_and_reported() {
    for text in ["Level(versio", "Level(version: 3, name: \"\", lava: 1)", ""] {
        let (memory, mut records) = holding(&key("a"), text);
        assert!(records.save_if_best(&key("a"), scoring(1)));
        assert_eq!(text_of(&memory, "campaign-a.ron"), text);
        assert_eq!(troubles(&records), 1);
    }
}

#[test]
fn a_disk_that_takes_nothing_keeps_the_record_for_this_game() {
    let memory = Memory::holding(&[]);
    memory.set_full(true);
    let mut records = Records::new(memory.store());
    assert!(records.save_if_best(&key("a"), scoring(2)));
    assert_eq!((score(&mut records, &key("a")), troubles(&records)), (Some(2), 1));
}

#[test]
fn a_record_of_another_board_earns_nothing_and_is_set_aside() {
    let size = setup().board.size();
    let walled = Board::with_elements(size, Edges::Solid, &cells(&[(3, 3)]), Vec::new());
    let others = [
        Setup { board: open_setup(1, 9).board, ..setup() },
        Setup { board: Board::open(size, Edges::Wrap), ..setup() },
        Setup { board: walled, ..setup() },
        Setup { start: Start { heading: Heading::Down, ..Start::default() }, ..setup() },
        Setup { apples: cells(&[(1, 2)]), ..setup() },
        Setup { turns: turns("20L"), ..setup() },
        Setup { goal: Some(Goal::Length(2)), ..setup() },
        Setup { control: Control::Plan { turns: 1 }, ..setup() },
        // This one never ends.
        Setup { board: Board::open(size, Edges::Wrap), goal: None, ..setup() },
    ];
    for other in others {
        let text = ron_level::write(&Level::new(other).unwrap());
        let (memory, mut records) = holding(&key("a"), &text);
        assert_eq!(score(&mut records, &key("a")), None, "{text}");
        assert!(records.save_if_best(&key("a"), scoring(1)));
        assert_eq!(text_of(&memory, "campaign-a.ron"), ron_level::write(&scoring(1).recording));
        assert_eq!(text_of(&memory, "campaign-a.set-aside.ron"), text);
        assert_eq!(troubles(&records), 1);
    }
}

#[test]
fn a_foreign_record_that_comes_later_replaces_none_that_was_set_aside() {
    let foreign = |columns| ron_level::write(&Level::new(open_setup(1, columns)).unwrap());
    let (memory, mut records) = holding(&key("a"), &foreign(2));
    assert_eq!(score(&mut records, &key("a")), None);
    memory.put("records/campaign-a.ron", &foreign(3));
    assert!(records.save_if_best(&key("a"), scoring(1)));
    assert_eq!(text_of(&memory, "campaign-a.set-aside.ron"), foreign(2));
    assert_eq!(text_of(&memory, "campaign-a.set-aside-2.ron"), foreign(3));
}

#[test]
fn new_words_or_a_new_par_cost_no_record_and_stars_follow_the_par() {
    let mut reworded = Setup {
        name: "New".into(),
        hint: Some("New.".into()),
        translations: [("ko".into(), Translation::default())].into(),
        tick: Duration::from_millis(200),
        route: turns("1R"),
        ..setup()
    };
    reworded.apples.reverse();
    for (par, stars) in [(8, 3), (7, 2), (1, 1)] {
        let present = Level::new(Setup { par: Some(par), ..reworded.clone() }).unwrap();
        let key = RecordKey::campaign("a", &present);
        let (_, mut records) = holding(&key, &ron_level::write(&level()));
        assert_eq!(records.best(&key).unwrap().rating.stars, stars);
        assert_eq!(troubles(&records), 0);
    }
}

#[test]
fn portals_may_change_their_digits_but_not_their_ends() {
    let with_portals = |digits: [u8; 2], columns: [u16; 2]| {
        let portal = |index: usize| Portal {
            digit: digits[index],
            ends: [Cell::new(2, 1 + index as u16), Cell::new(3, columns[index])],
        };
        let portals = vec![portal(0), portal(1)];
        let board = Board::with_elements(setup().board.size(), Edges::Solid, &[], portals);
        Level::new(Setup { board, ..setup() }).unwrap()
    };
    let level = with_portals([1, 2], [5, 6]);
    assert!(level.plays_like(&with_portals([7, 1], [5, 6])));
    assert!(!level.plays_like(&with_portals([1, 2], [6, 5])));
    let respawning = Classic::default().level(String::new(), 1);
    assert!(!respawning.plays_like(&respawning.with_seed(2)));
}

#[test]
fn a_stored_win_of_each_campaign_level_counts() {
    for document in BundledLevels::Campaign.documents() {
        let level = document.named_level(1).unwrap();
        let key = RecordKey::campaign("a", &level);
        let game = Win::by_replay(&level).unwrap().recording(&level.for_player());
        let (_, mut records) = holding(&key, &ron_level::write(&game));
        assert_eq!(records.best(&key).unwrap().rating.stars, 3, "{}", level.name);
    }
}

#[test]
fn a_classic_record_has_any_seed_but_its_own_options() {
    let own = Classic {
        size: BoardSize::Small,
        speed: GameSpeed::Fast,
        walls: true,
        portals: true,
        ..Classic::default()
    };
    let table = [
        (own, Some(1)),
        (Classic { speed: GameSpeed::Slow, ..own }, None),
        (Classic { apples: AppleCount::Five, ..own }, None),
        (Classic { wraps: true, ..own }, None),
    ];
    for (classic, expected) in table {
        let key = RecordKey::classic(classic);
        let text = include_str!("../../../tests/fixtures/record-classic-v1.ron");
        let (_, mut records) = holding(&key, text);
        assert_eq!(score(&mut records, &key), expected, "{classic:?}");
    }
}

#[test]
fn a_classic_game_that_was_left_is_a_record() {
    let classic = Classic { wraps: true, ..Classic::default() };
    let key = RecordKey::classic(classic);
    let memory = Memory::holding(&[]);
    let open = || Records::new(memory.store());
    assert!(open().save_if_best(&key, record(classic.level(String::new(), 7).ending_after(9))));
    let stored = open().best(&key).cloned().unwrap();
    assert_eq!((stored.rating.apples, stored.recording.ends), (1, Some(9)));
}

#[test]
fn a_record_keeps_its_rivals_routes() {
    let start = Start { cell: Cell::new(3, 2), heading: Heading::Up, length: 1 };
    let rival = Rival { start, control: RivalControl::Computer(Skill::Easy), ..Rival::default() };
    let level = Level::new(Setup { rivals: vec![rival], ..setup() }).unwrap();
    let key = RecordKey::campaign("duel", &level);
    let game = level.with_routes([Vec::new(), turns("0L")]);
    let (_, mut records) = holding(&key, &ron_level::write(&game));
    assert_eq!(*records.best(&key).unwrap().recording, game);

    let (_, mut records) = holding(&key, &ron_level::write(&scoring(3).recording));
    assert!(records.best(&key).is_none(), "a game with no rival is of another level");
}

#[test]
fn an_own_levels_key_is_pinned_and_follows_only_how_it_plays() {
    let key = |text: &str| {
        let source = crate::formats::Source::decode(String::new(), text.into()).unwrap();
        RecordKey::own(&crate::formats::Document::read(source).named_level(1).unwrap()).name
    };
    let text = include_str!("../../../tests/fixtures/level-v1.ron");
    assert_eq!(key(text), "own-3433796f5aba3805");
    assert_eq!(key(&text.replace("Wait.", "Go.")), key(text));
    assert_ne!(key(&text.replace("Survive(12)", "Survive(13)")), key(text));
}

#[test]
fn the_stars_of_an_own_level_outlast_a_tighter_par_and_a_better_game_under_it() {
    let level = |par| {
        let control = Control::Plan { turns: 9 };
        let (apples, goal) = (cells(&[(3, 6)]), Some(Goal::EatAll));
        Level::new(Setup { apples, goal, control, par: Some(par), ..open_setup(6, 6) }).unwrap()
    };
    let store = Memory::holding(&[]).store();
    let play = |par, route| {
        let recording = Arc::new(level(par).with_route(turns(route)));
        let record = Record { rating: Rating::of(&recording).unwrap(), recording };
        assert!(Records::new(store.clone()).save_if_best(&RecordKey::own(&level(par)), record));
    };
    let best = || {
        let record = Records::new(store.clone()).load(&RecordKey::own(&level(1))).unwrap();
        (record.rating.cost, record.rating.stars, record.recording.par)
    };
    play(4, "1R 2L 3R 4L");
    assert_eq!(best(), (Some(4), 3, Some(1)));
    play(1, "0R 2L");
    assert_eq!(best(), (Some(2), 3, Some(1)));
}
