//! Tests of the whole game, with no window and no renderer.

mod classic_modes;
mod daily;
mod editor;
mod elements;
mod file_dialogs;
mod focus;
mod gamepads;
mod harness;
mod hints;
mod keyboards;
mod layout_faults;
mod layouts;
mod lessons;
mod library;
mod navigation;
mod plans;
mod play;
mod problem;
mod races;
mod random_input;
mod reconciler;
mod reload;
mod replays;
mod replies;
mod resting;
mod rivals;
mod round_trip;
mod scores;
mod selection;
mod sharing;
mod solution;
mod stored_files;
mod touch;
mod unfinished;
mod verdicts;
mod versus;
mod what_if;

/// The snake starts on (2, 3) and wins in four moves: right, right, right, down.
const YARD: &str = r##"// My yard
Level(
    version: 1,
    name: "Yard",
    map: [
        ".......",
        "..>....",
        "#....@.",
        ".......",
    ],
    start: (length: 2),
    goal: EatAll,
    tick_ms: 200,
    hint: "Turn late.",
)
"##;
