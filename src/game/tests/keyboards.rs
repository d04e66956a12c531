//! The key that a button shows works, on any layout.

use bevy::{
    input::{
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::Key,
    },
    prelude::*,
};

use super::{YARD, harness::Harness};

const HJKL: &str =
    r#"Settings(version: 1, language: English, steering: ("KeyK", "KeyL", "KeyJ", "KeyH"))"#;

fn typing(code: KeyCode, symbol: &str) -> (KeyCode, Key) {
    (code, Key::Character(symbol.into()))
}

fn press(game: &mut Harness, keys: &[(KeyCode, Key)]) {
    game.hold_together(keys);
    game.settle();
    game.settle();
}

fn playing(files: &[(&str, &str)]) -> Harness {
    let mut game = Harness::new(&[files, &[("yard.ron", YARD)]].concat());
    game.drop_file("yard.ron");
    game
}

#[test]
fn on_colemak_r_steers_in_a_game_and_restarts_on_its_card() {
    let r = [typing(KeyCode::KeyS, "r")];
    let mut game = playing(&[]);
    press(&mut game, &r);
    game.wait_for_text("Game over");
    assert_eq!(game.head(), (4, 3));
    press(&mut game, &r);
    assert_eq!((game.second(), game.shows("Game over")), (0, false));
    let texts = game.texts();
    assert!(texts.contains(&"R".into()) && !texts.contains(&"S".into()), "{texts:?}");
}

#[test]
fn on_azerty_q_leaves_the_pause_menu_and_the_top_row_picks_tools() {
    let mut game = playing(&[]);
    game.press("Right Space");
    press(&mut game, &[typing(KeyCode::KeyA, "q")]);
    assert_eq!(game.title(), "baem");

    game.make_a_level();
    press(&mut game, &[typing(KeyCode::Digit3, "\"")]);
    game.assert_shows("its two ends");
    press(&mut game, &[typing(KeyCode::Digit5, "(")]);
    game.assert_shows("The right button erases");
}

#[test]
fn with_steering_on_hjkl_the_card_still_gives_its_hint() {
    let mut game = playing(&[("settings.ron", HJKL)]);
    game.press("k");
    game.wait_for_text("Game over");
    game.press("h");
    game.assert_shows("Turn late.");
}

#[test]
fn a_key_that_steers_is_not_offered_as_a_shortcut() {
    let mut game = Harness::new(&[("settings.ron", &HJKL.replace("KeyK", "KeyT"))]);
    game.make_a_level();
    game.click("Playtest");
    game.assert_shows("F5");
    game.press("F5");
    game.assert_shows("Playtest");
}

#[test]
fn caps_lock_does_what_the_layout_makes_of_it() {
    let mut game = Harness::new(&[]);
    game.click("My levels");
    game.click("Make a level");
    press(&mut game, &[(KeyCode::CapsLock, Key::Control), typing(KeyCode::KeyS, "s")]);
    game.press("Enter");
    assert!(game.read("levels/new-level.ron").contains("goal: EatAll"));
    press(&mut game, &[(KeyCode::CapsLock, Key::Escape)]);
    assert_eq!(game.title(), "My levels");
}

#[test]
fn a_layout_that_is_not_latin_has_its_shortcuts_in_a_field_and_out_of_it() {
    let mut game = Harness::new(&[]);
    game.make_a_level();
    game.press("F2 a b");
    press(&mut game, &[(KeyCode::ControlLeft, Key::Control), typing(KeyCode::KeyA, "ф")]);
    game.press("c Enter");
    assert_eq!(game.title(), "* c");
    press(&mut game, &[(KeyCode::ShiftLeft, Key::Shift), typing(KeyCode::Slash, "؟")]);
    game.assert_shows("The left button paints");
}

#[test]
fn a_quick_shortcut_in_a_field_types_no_letter() {
    let mut game = Harness::new(&[]);
    game.make_a_level();
    game.press("F2 x");
    game.press_at_once("ctrl+a y Enter");
    assert_eq!(game.title(), "* y");
}

#[test]
fn a_gamepad_plays_only_while_the_window_has_the_focus() {
    let mut game = Harness::new(&[]);
    let pad = game.app.world_mut().spawn_empty().id();
    let connection =
        GamepadConnection::Connected { name: String::new(), vendor_id: None, product_id: None };
    game.send(GamepadConnectionEvent::new(pad, connection));
    let tap = |game: &mut Harness, button, has_focus| {
        let window = game.window();
        game.app.world_mut().get_mut::<Window>(window).unwrap().focused = has_focus;
        for value in [1.0, 0.0] {
            game.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
        }
    };
    tap(&mut game, GamepadButton::South, false);
    assert_eq!(game.title(), "baem");

    let to_classic = [GamepadButton::DPadDown, GamepadButton::South, GamepadButton::South];
    for button in to_classic.into_iter().chain([GamepadButton::DPadUp]) {
        tap(&mut game, button, true);
    }
    tap(&mut game, GamepadButton::Start, true);
    game.assert_shows("Paused");
    tap(&mut game, GamepadButton::North, true);
    assert_eq!(game.second(), 0);
    tap(&mut game, GamepadButton::East, true);
    assert_eq!(game.title(), "New game");
}
