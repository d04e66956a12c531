//! Random keys and buttons on every screen.

use bevy::prelude::State;
use rand_pcg::{Pcg32, rand_core::Rng};
use strum::VariantArray;

use super::{YARD, harness::Harness};
use crate::game::{
    session::{Destination, Original, Screen, SolutionSource},
    ui::Notices,
};

const KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Space Escape Tab Backspace Delete \
    Home End PageDown F1 F2 a c d e h k l n o p q r s t v w 1 2 9 . ] ctrl+a ctrl+c ctrl+d ctrl+e ctrl+f \
    ctrl+n ctrl+s ctrl+x ctrl+y ctrl+z ctrl+shift+c";
const STEPS: usize = 60;

/// The match has no wildcard, so a new screen has to be given its way in.
fn open(game: &mut Harness, screen: Screen) {
    match screen {
        Screen::Starting | Screen::Title => {}
        Screen::Classic
        | Screen::Daily
        | Screen::Versus
        | Screen::LevelSelect
        | Screen::Library
        | Screen::Scores
        | Screen::JudgeTools
        | Screen::Problem
        | Screen::Settings => game.go(Destination::Screen(screen)),
        Screen::Received => {
            game.open_text(include_str!("../../../tests/fixtures/code-v1-pack.txt"))
        }
        Screen::Solution => {
            game.go(Destination::Solution(SolutionSource::File(game.path("missing.py"))))
        }
        Screen::Play => game.drop_file("levels/set/plan.ron"),
        Screen::BrokenFile => {
            game.write("broken.ron", "Level(");
            game.play_broken_file("broken.ron");
        }
        Screen::Watch => game.open_sample(3),
        Screen::Edit => {
            game.go(Destination::edit(Original::of_case(game.document("levels/a.ron"), 1).unwrap()))
        }
    }
}

#[test]
fn random_keys_and_buttons_on_every_screen_cause_no_panic_and_damage_no_stored_file() {
    let rounds = std::env::var("BAEM_MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let keys = Vec::from_iter(KEYS.split_whitespace());
    let plan = YARD.replace("tick_ms: 200", "control: Plan(turns: 2)");
    let screens = Screen::VARIANTS.iter().filter(|&&screen| screen != Screen::Starting);
    for (seed, &screen) in (0..).zip(std::iter::repeat_n(screens, rounds).flatten()) {
        let mut game = Harness::new(&[("levels/a.ron", YARD), ("levels/set/plan.ron", &plan)]);
        open(&mut game, screen);
        assert_eq!(**game.app.world().resource::<State<Screen>>(), screen);
        let mut random = Pcg32::new(seed, 0);
        for _ in 0..STEPS {
            let number = random.next_u32() as usize;
            // The language is one for all tests, and no test opens a file manager.
            let mut buttons = game.button_names();
            buttons.retain(|name| {
                !["한국어", "Korean", "System", "Open folder"]
                    .iter()
                    .any(|left| name.contains(left))
            });
            let is_in_settings = **game.app.world().resource::<State<Screen>>() == Screen::Settings;
            match buttons.get(number / 2 % buttons.len().max(1)) {
                Some(name) if number.is_multiple_of(2) || is_in_settings => game.click(name),
                _ => game.press(keys[number / 2 % keys.len()]),
            }
        }
        game.restart();
        assert!(
            !game.app.world().resource::<Notices>().has_alert(),
            "seed {seed}: {:?}",
            game.texts()
        );
    }
}
