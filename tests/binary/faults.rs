//! What the machine or a careless hand can do to the window.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::{SAMPLE_3, command::Ran, desktop::Desktop};

const KEYS: &str = "Up Down Left Right Up Down Left Right Return Return space Escape Tab shift+Tab BackSpace Delete Home \
                    End Prior Next a b c d e f g h k l m n o p q r s t v w x 0 1 2 3 4 9 comma period plus minus question \
                    bracketleft bracketright ctrl+z ctrl+y ctrl+c ctrl+v ctrl+e ctrl+s ctrl+o F1";

const PLAN: &str = r#"Level(version: 1, name: "Plan", map: [">..#", "1.@.", "@..1"], edges: Wrap, goal: EatAll, control: Plan(turns: 3))"#;

#[test]
fn random_keys_and_clicks_on_every_screen_cause_no_panic_and_print_nothing() {
    let Some(mut desktop) = Desktop::with(&[("a.in", SAMPLE_3), ("plan.ron", PLAN)]) else {
        return;
    };
    let seeds = std::env::var("BAEM_MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    desktop.copy(SAMPLE_3);
    // The title screen's menu leads to each of the other menus.
    let screens = [
        ("", "Down"),
        ("", "Return"),
        ("", "Down Return"),
        ("", "Down Down Return"),
        ("", "Down Down Down Return"),
        ("", "Down Down Down Down Return"),
        ("", "shift+Tab shift+Tab Return"),
        ("play", "Right"),
        ("play plan.ron", "Down"),
        ("watch a.in --mistake tail-moves-first", "t"),
        ("edit plan.ron", "1"),
    ];
    for (seed, (arguments, way_in)) in
        (0..seeds * screens.len() as u64).zip(screens.into_iter().cycle())
    {
        let mut random = Pcg32::new(seed, 0);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        // The first round has no such folder yet.
        let _ = std::fs::remove_dir_all(desktop.folder.path("home"));
        desktop.folder.write("plan.ron", PLAN);
        desktop.open(arguments);
        desktop.send(&format!("key {way_in}"));
        for _ in 0..120 {
            match below(10) {
                0..6 => desktop.press(keys[below(keys.len())]),
                6..9 => {
                    desktop.point_at([below(1040), below(720)]);
                    desktop.xdotool(&format!("click {}", [1, 1, 1, 3, 4, 5][below(6)]));
                }
                _ => {
                    desktop.send("mousedown 1");
                    desktop.point_at([below(1040), below(720)]);
                    desktop.xdotool("mouseup 1");
                }
            }
        }
        desktop.close_unharmed(&format!("seed {seed}"));
    }
}

#[test]
fn a_tiny_or_hidden_window_comes_back_whole() {
    let Some(mut desktop) = Desktop::with(&[("a.in", SAMPLE_3)]) else { return };
    for arguments in ["watch a.in --paused", "edit a.in"] {
        desktop.open(arguments);
        let window = desktop.xdotool("search --onlyvisible --name baem");
        for size in ["1 1", "900 2", "30 700", "150 90"] {
            desktop.send(&format!("windowsize {window} {size}"));
        }
        desktop.send(&format!("windowunmap --sync {window}"));
        desktop.xdotool(&format!("windowmap --sync {window}"));
        desktop.xdotool(&format!("windowsize {window} 1040 720"));
        desktop.see_head((10, 10), (1, 1));
        desktop.close_unharmed(arguments);
    }
}

#[test]
fn an_empty_clipboard_and_a_missing_file_dialog_are_explained() {
    let Some(mut desktop) = Desktop::with(&[("a.in", SAMPLE_3)]) else { return };
    desktop.open("watch a.in --paused");
    for key in ["ctrl+v", "ctrl+o"] {
        desktop.press(key);
        desktop.see("an alert", |picture| picture.board().is_none() && picture.has_panel());
        desktop.press("Escape");
        desktop.see_head((10, 10), (1, 1));
    }
    desktop.close_unharmed("after the alerts");
}

#[test]
fn a_system_with_no_font_is_told_so() {
    let Some(desktop) = Desktop::with(&[("fonts.conf", "<fontconfig></fontconfig>")]) else {
        return;
    };
    let mut command = desktop.command("play");
    Ran::from(command.env("FONTCONFIG_FILE", desktop.folder.path("fonts.conf")).output().unwrap())
        .refused("no font");
}

#[test]
fn no_graphics_adapter_is_one_message() {
    let Some(desktop) = Desktop::with(&[("a.in", SAMPLE_3)]) else { return };
    for arguments in ["play", "export a.in -o a.png"] {
        let mut command = desktop.command(arguments);
        let ran = Ran::from(
            command
                .env("VK_DRIVER_FILES", "none")
                .env("VK_ICD_FILENAMES", "none")
                .output()
                .unwrap(),
        );
        assert_eq!(ran.err.matches("error").count(), 1, "{ran:?}");
        ran.refused("graphics");
    }
}

#[test]
fn the_first_window_leaves_room_for_the_systems_bars_on_a_low_screen() {
    let Some(mut desktop) = Desktop::of_size("1280x720", &[]) else { return };
    desktop.open("play");
    let place = desktop.xdotool("search --onlyvisible --name baem getwindowgeometry");
    assert!(place.contains("Position: 112,20 ") && place.contains("1040x600"), "{place}");
}
