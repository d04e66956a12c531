//! `cargo bench --bench autopilot --no-default-features [-- GAMES [PART]]`: how many moves
//! `baem autoplay` takes to fill a board, with seeds from 1.
//!
//! PART is `square`, `open` or `variants`. Each of the 72 variants gets a fiftieth of the games.
//! Needs GNU `time` for the CPU time.

use std::{env, fs, process::Command};

use baem::computer_benchmarks::classic_levels;
use serde::Deserialize;

const SQUARE: &str = r#"Level(
    version: 1,
    name: "30 x 30",
    size: (rows: 30, columns: 30),
    start: (cell: (16, 16), length: 2),
    respawn: (apples: 1),
    goal: Fill,
)"#;

#[derive(Deserialize)]
struct Game {
    result: String,
    moves: u32,
    length: u32,
}

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let games = arguments.first().map_or(1_000, |it| it.parse().expect("a number of games"));
    let all = ["square", "open", "variants"];
    println!(
        "| Board | Games | Won | Lost | Unfinished | Mean moves of a win | Deviation | Mean length \
         | CPU-seconds a game |\n|---|---|---|---|---|---|---|---|---|"
    );
    for part in arguments.get(1).map_or(all.to_vec(), |part| vec![part]) {
        let mut levels = classic_levels();
        match part {
            "square" => levels = vec![("30 × 30".into(), SQUARE.into())],
            "open" => levels.retain(|(name, _)| name.ends_with("-1")),
            "variants" => {}
            _ => panic!("no part is called {part}"),
        }
        for (name, level) in levels {
            report(
                &name,
                &level,
                if part == "variants" { u32::div_ceil(games, 50) } else { games },
            );
        }
    }
}

fn report(name: &str, level: &str, count: u32) {
    let (games, cpu_seconds) = autoplay(level, count);
    let with = |result: &'static str| games.iter().filter(move |game| game.result == result);
    let moves: Vec<_> = with("won").map(|game| f64::from(game.moves)).collect();
    let mean = moves.iter().sum::<f64>() / moves.len() as f64;
    let squares: f64 = moves.iter().map(|moves| (moves - mean).powi(2)).sum();
    let deviation = (squares / (moves.len() as f64 - 1.0)).sqrt();
    let shown = |value: f64, least_wins| {
        if moves.len() < least_wins { "-".into() } else { format!("{value:.0}") }
    };
    println!(
        "| {name} | {count} | {} | {} | {} | {} | {} | {:.1} | {:.3} |",
        moves.len(),
        with("lost").count(),
        with("unfinished").count(),
        shown(mean, 1),
        shown(deviation, 2),
        games.iter().map(|game| f64::from(game.length)).sum::<f64>() / f64::from(count),
        cpu_seconds / f64::from(count),
    );
}

/// The games, and the CPU-seconds that they took together.
fn autoplay(level: &str, games: u32) -> (Vec<Game>, f64) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, level).unwrap();
    let output = Command::new("time")
        .args(["-f", "%U %S", env!("CARGO_BIN_EXE_baem"), "autoplay", "--json", "--seed", "1"])
        .args(["--games", &games.to_string()])
        .arg(file.path())
        .output()
        .unwrap();
    let [lines, times] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{times}");
    let seconds = times.lines().last().unwrap().split(' ').map(|it| it.parse::<f64>().unwrap());
    (lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), seconds.sum())
}
