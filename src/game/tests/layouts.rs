//! Every screen, with its cards and dialogs, on phones, tablets and desktops in both languages.

use std::{collections::BTreeMap, process::Command, time::Duration};

use bevy::prelude::*;
use strum::VariantArray;

use super::{YARD, harness::Harness, layout_faults::layout_faults, sharing::level_in};
use crate::{
    formats::{
        ron_level,
        share_code::{self, PackLabel},
    },
    game::{
        input::UsesKeys,
        modes,
        session::{
            Destination, Navigator, Original, Puzzle, Screen, SolutionSource, WatchRequest,
            progress::Campaign,
        },
        ui::{Fonts, Notices, Viewport},
    },
    i18n::{Message, msg},
    rules::{Mistake, Mistakes, testing::turns},
};

/// The width, the height, and whether it is used by touch.
const WINDOWS: [(f32, f32, bool); 9] = [
    (360.0, 640.0, true),
    (390.0, 844.0, true),
    (640.0, 360.0, true),
    (844.0, 390.0, true),
    (768.0, 1024.0, true),
    (1024.0, 768.0, true),
    (610.0, 720.0, false),
    (800.0, 600.0, false),
    (1040.0, 720.0, false),
];
const LONG: Duration = Duration::from_secs(4);

struct Tour {
    game: Harness,
    /// Each fault, with the windows that have it.
    faults: BTreeMap<String, Vec<String>>,
}

impl Tour {
    fn look(&mut self, scene: &str) {
        for (width, height, is_touch_device) in WINDOWS {
            let world = self.game.app.world_mut();
            world.resource_mut::<Viewport>().is_touch_device = is_touch_device;
            world.insert_resource(UsesKeys(!is_touch_device));
            self.game.resize(width, height);
            for fault in layout_faults(self.game.app.world_mut()) {
                self.faults
                    .entry(format!("{scene}: {fault}"))
                    .or_default()
                    .push(format!("{width}x{height}"));
            }
        }
    }

    fn look_after(&mut self, keys: &str, scene: &str) {
        self.game.press(keys);
        self.look(scene);
    }

    fn click(&mut self, label: Message) {
        self.game.click(&label.to_string());
    }

    fn wait_for_button(&mut self, label: Message) {
        let label = label.to_string();
        self.game.wait_until(&label, |game| {
            game.button_names().iter().any(|name| name.starts_with(&label))
        });
    }

    fn play_level(&mut self, number: usize) {
        let request =
            modes::campaign::request(self.game.app.world().resource::<Campaign>(), number - 1);
        self.game.go(Destination::Play(request));
    }

    /// The match has no wildcard, so a new screen has to be given its tour.
    fn visit(&mut self, screen: Screen) {
        self.game.app.world_mut().resource_mut::<Navigator>().at_stake = None;
        self.game.go(Destination::Screen(Screen::Title));
        match screen {
            Screen::Starting => {}
            Screen::Title
            | Screen::Scores
            | Screen::JudgeTools
            | Screen::Settings
            | Screen::LevelSelect => {
                self.game.go(Destination::Screen(screen));
                self.look(&format!("{screen:?}"));
            }
            Screen::Classic => self.visit_classic(),
            Screen::Daily => self.visit_daily(),
            Screen::Versus => self.visit_versus(),
            Screen::Library => self.visit_library(),
            Screen::Received => {
                self.game.open_text(include_str!("../../../tests/fixtures/code-v1-pack.txt"));
                self.look("a received pack");
                self.visit_codes_in_hand();
                self.game.open_text("Level(version: 1, nmae: \"\")");
                self.look("an alert");
                self.game.app.world_mut().resource_mut::<Notices>().dismiss();
            }
            Screen::Solution => self.visit_solution(),
            Screen::Problem => {
                self.game.go(Destination::Screen(screen));
                self.look("the problem");
                for tab in [msg!("problem-tab-queue"), msg!("problem-tab-stamps")] {
                    self.click(tab.clone());
                    self.look_after("End", &format!("the lesson on {tab}"));
                }
            }
            Screen::Play => self.visit_levels(),
            Screen::BrokenFile => {
                self.game.play_broken_file("levels/broken.ron");
                self.look("a broken file");
            }
            Screen::Watch => self.visit_viewer(),
            Screen::Edit => self.visit_editor(),
        }
    }

    fn visit_codes_in_hand(&mut self) {
        let yard = level_in(YARD);
        let solved = yard.with_route(turns("0R 1L"));
        self.game.open_text(
            &share_code::of_game(&solved, Some("A name of some length, and more")).unwrap(),
        );
        self.wait_for_button(msg!("reply-watch"));
        self.look("a reply");

        let named = |name: &str| yard.clone().with_name(name.into());
        let label = PackLabel { title: "old".into(), ..default() };
        let levels = [named("Renamed").with_par(4), named("New").with_turn_budget(0)];
        self.game.write("levels/old/1-yard.ron", &ron_level::write(&yard));
        self.game.write("levels/old/pack.info", r#"Pack(title: "old")"#);
        self.game.open_text(&share_code::of_pack(label, &levels).unwrap());
        self.wait_for_button(msg!("update-separately"));
        self.look("a revised pack");
        self.click(msg!("update-button"));
        self.look("the question before an update");
        self.click(msg!("update-button"));
        self.wait_for_button(msg!("update-undo"));
        self.click(msg!("received-added"));
        self.look_after("Enter", "an open pack");
        self.click(msg!("own-share-pack"));
        self.wait_for_button(msg!("review-not-yet"));
        self.look("the warning before sharing");
        self.game.press("Escape Escape");
    }

    fn visit_solution(&mut self) {
        self.game.go(Destination::Solution(SolutionSource::File(self.game.path("missing.py"))));
        self.look("a solution");
        self.game.press("Enter");
        self.wait_for_button(msg!("solution-again"));
        self.look("a solution's report");
        self.game.open_text(include_str!("../../../tests/fixtures/solutions/path.rs"));
        self.look("a pasted solution");
        self.game.press("Enter");
        self.wait_for_button(msg!("solution-other-way"));
        self.look("an accepted solution");
        let right = include_str!("../../../tests/fixtures/solutions/queue.py");
        self.game.open_text(&right.replace("popleft()", "pop()"));
        self.game.press("Enter");
        self.wait_for_button(msg!("solution-viewer"));
        self.look("a wrong answer");
        self.look_after("v", "the viewer with a blamed line");
    }

    fn visit_classic(&mut self) {
        self.game.go(Destination::Screen(Screen::Classic));
        self.look("the classic cards");
        self.click(msg!("classic-custom"));
        self.look("the classic form");
        self.click(msg!("classic-ghost"));
        self.click(msg!("classic-play"));
        self.look("classic, waiting");
        self.look_after("Up Space", "classic, paused");
        self.game.press("Space");
        self.wait_for_button(msg!("play-again"));
        self.look("classic, over");
        self.look_after("c", "the choices of Share");
        self.game.press("Enter");
        let code = self.game.copied();
        self.game.open_text(&code);
        self.look("a received game");
    }

    fn visit_daily(&mut self) {
        let date = jiff::civil::date(2026, 12, 30);
        self.game.go(Destination::Puzzle(Puzzle::Daily(date)));
        self.wait_for_button(msg!("plan-details"));
        self.look("a daily puzzle");
        self.game.press("Enter");
        self.wait_for_button(msg!("daily-copy"));
        self.look("a daily result");
        self.game.press("Escape");
        self.game.wait(LONG);
        self.look("the calendar");
    }

    fn visit_versus(&mut self) {
        self.game.go(Destination::Screen(Screen::Versus));
        while self.game.button_names().contains(&msg!("versus-add").to_string()) {
            self.click(msg!("versus-add"));
        }
        self.look("the versus set-up");
        self.click(msg!("classic-play"));
        self.game.wait(Duration::from_secs(3));
        self.look_after("Space", "a round, paused");
        self.game.press("Space");
        self.wait_for_button(msg!("match-next"));
        self.look("a round's card");
    }

    fn visit_library(&mut self) {
        self.game.go(Destination::Screen(Screen::Library));
        self.look("My levels");
        self.look_after("o", "a card's menu");
        self.look_after("Escape F2", "renaming");
        self.look_after("Escape Delete", "My levels after a delete");
        self.click(msg!("own-trash-count", count = 1_u8));
        self.look("the trash");
    }

    fn visit_levels(&mut self) {
        for number in [19, 49, 60] {
            self.play_level(number);
            self.look(&format!("level {number}"));
        }
        self.play_level(3);
        self.look_after("F1 F1 Right Right Right Right Right Down", "a plan with a hint");
        self.look_after("F1", "the question before a solution");
        self.game.press("Escape");
        self.click(msg!("plan-details"));
        self.look("a plan's details");
        self.click(msg!("plan-details"));
        self.game.press("Enter");
        self.wait_for_button(msg!("play-next-level"));
        self.look("a win");
        self.look_after("v End", "a replay");
        self.click(msg!("more"));
        self.look("a replay's menu");
    }

    fn visit_viewer(&mut self) {
        let mut request = WatchRequest::of_sample(2).unwrap();
        request.compare_with(Mistakes::from_iter([Mistake::VARIANTS[0]]), None, None).unwrap();
        self.game.go(Destination::Watch(request));
        self.look("the viewer with a ghost");
        self.game.go(Destination::Watch(WatchRequest::of_sample(2).unwrap()));
        let scenes = [
            ("End", "the viewer"),
            ("q", "the queue"),
            ("q w", "What if"),
            ("w e", "Export"),
            ("Escape o", "Open"),
            ("Escape g", "Go to"),
            ("Escape F1", "the viewer's keys"),
        ];
        for (keys, scene) in scenes {
            self.look_after(keys, scene);
        }
    }

    fn visit_editor(&mut self) {
        let level = self.game.app.world().resource::<Campaign>().levels[18].level.clone();
        self.game.go(Destination::edit(Original::unsaved((*level).clone())));
        self.wait_for_button(msg!("edit-show-route"));
        self.look("the editor");
        self.game.resize(360.0, 640.0);
        self.click(msg!("edit-tools"));
        self.look("the editor's tools");
        self.game.press("Escape");
        self.game.resize(360.0, 640.0);
        self.click(msg!("edit-tab-rules"));
        self.look("the editor's rules");
        for tab in [msg!("versus-snakes"), msg!("edit-tab-words")] {
            self.click(tab.clone());
            self.look(&format!("the editor's {tab}"));
        }
        self.click(msg!("edit-other-languages", count = 1_u8));
        self.look("the editor's translations");
        self.click(msg!("edit-file"));
        self.look("the editor's menu");
        self.look_after("Escape F1", "the editor's keys");
        self.look_after("Escape F2 z Enter Escape", "unsaved work");
    }
}

fn tour_in(language: &str) {
    let route: Vec<_> = crate::ai::puzzle::daily_puzzle(jiff::civil::date(2026, 12, 30))
        .route
        .iter()
        .map(|turn| (turn.after, turn.side))
        .collect();
    let files = [
        ("settings.ron", &*format!("Settings(version: 1, language: {language})")),
        ("plans.ron", &format!("Plans(version: 1, plans: {{\"daily:2026-12-30\": {route:?}}})")),
        (
            "unfinished/classic-medium-normal-1.ron",
            &ron_level::write(&modes::classic::level(default(), 1).ending_after(9)),
        ),
        ("levels/broken.ron", "Level(versio"),
        ("levels/set/yard.ron", YARD),
        ("levels/yard.ron", YARD),
    ];
    let mut tour = Tour { game: Harness::new(&files), faults: BTreeMap::new() };
    if !tour.game.app.world().resource::<Fonts>().has_hangul() && language == "Korean" {
        assert!(std::env::var_os("BAEM_REQUIRE_TEST_TOOLS").is_none(), "no font for Hangul");
        return;
    }
    for &screen in Screen::VARIANTS {
        tour.visit(screen);
    }
    let lines =
        tour.faults.iter().map(|(fault, windows)| format!("{fault} in {}", windows.join(", ")));
    assert!(tour.faults.is_empty(), "{}", Vec::from_iter(lines).join("\n"));
}

#[test]
fn nothing_is_cut_off_overlapping_or_too_small_in_english() {
    tour_in("English");
}

/// The language is one for the whole process, so this runs again in a process of its own.
#[test]
fn nothing_is_cut_off_overlapping_or_too_small_in_korean() {
    const IS_ALONE: &str = "BAEM_TEST_IS_ALONE";
    if std::env::var_os(IS_ALONE).is_some() {
        return tour_in("Korean");
    }
    let mut test = Command::new(std::env::current_exe().unwrap());
    let output =
        test.arg("too_small_in_korean").env(IS_ALONE, "1").env("LANGUAGE", "ko").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    use crate::game::ui::{Gap, Show, TextStyle, UiLayer, button, row, text};
    let mut game = Harness::new(&[]);
    let world = game.app.world_mut();
    let words = |words| text(TextStyle::Body, words);
    let bad = row(Gap::None).children([
        row(Gap::None).width(10.0).children([words("too wide")]),
        words("beside"),
        button("low", crate::game::session::GoBack).height(20.0),
    ]);
    world.commands().show(UiLayer::Dialog, bad);
    game.settle();
    let faults = layout_faults(game.app.world_mut()).join("\n");
    for kind in ["sticks out", "overlaps", "is only"] {
        assert!(faults.contains(kind), "{kind}: {faults}");
    }
}
