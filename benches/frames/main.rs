//! `cargo bench --bench frames`: the real game beside an empty Bevy window, each in a process of
//! its own.
//!
//! Needs Linux and a display of at least 1400 × 900, such as `xvfb-run` gives.

mod extreme;
mod probe;
mod subject;

use std::{
    fmt::Write,
    fs,
    path::Path,
    process::Command,
    time::{Duration, SystemTime},
};

const ROUNDS: usize = 5;
const SIDE: u32 = 150;
const LONG_SNAKE: u32 = 10_000;

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    if let [measure, subject, file] = &arguments[..] {
        return probe::run(measure, subject, file.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let [long, short] = [LONG_SNAKE, 10].map(|length| {
        let path = folder.path().join(format!("{length}.in"));
        fs::write(&path, serpentine(length)).unwrap();
        path
    });
    let parts: [(&str, &dyn Fn()); 6] = [
        ("frames", &|| frames(&long)),
        ("start", &|| start(&long)),
        ("rest", &|| rest(&long)),
        ("keys", &|| keys(folder.path())),
        ("tick", &|| tick(&short, &long)),
        ("growth", &|| growth(&short)),
    ];
    // `cargo bench --bench frames -- rest` runs one part.
    for (name, part) in parts {
        if arguments.first().is_none_or(|only| only == name) {
            part();
        }
    }
}

fn frames(file: &Path) {
    println!(
        "{:<12}{:>11}{:>7}{:>9}{:>7}{:>10}{:>7}",
        "frames", "median ms", "ratio", "p99 ms", "ratio", "peak MiB", "ratio"
    );
    let subjects = ["empty", "classic", "match", "viewer"];
    let figures = in_turns(subjects, |subject| measure("frames", subject, file));
    for (subject, row) in subjects.iter().zip(&figures) {
        let [median, p99, memory] =
            [0, 1, 2].map(|column| (row[column], row[column] / figures[0][column]));
        println!(
            "{subject:<12}{:>11.2}{:>7.2}{:>9.2}{:>7.2}{:>10.0}{:>7.2}",
            median.0, median.1, p99.0, p99.1, memory.0, memory.1
        );
    }
}

fn start(file: &Path) {
    let [empty, classic] = in_turns(["empty", "classic"], |subject| {
        let began = milliseconds_now();
        vec![measure("start", subject, file)[0] - began]
    });
    println!(
        "first picture: empty {:.0} ms, classic {:.0} ms, ratio {:.2}",
        empty[0],
        classic[0],
        classic[0] / empty[0]
    );
}

fn keys(folder: &Path) {
    println!(
        "slowest key in ms, and peak MiB\n{:<24}{:>14}{:>14}{:>14}",
        "", "plan", "viewer", "editor"
    );
    for (name, text) in extreme::levels() {
        let file = folder.join(format!("{name}.ron"));
        fs::write(&file, text).unwrap();
        let figures = ["plan", "replay", "editor"].map(|subject| measure("keys", subject, &file));
        let cells = figures.map(|figures| format!("{:>8.0}{:>6.0}", figures[0], figures[1]));
        println!("{name:<24}{}", cells.concat());
    }
}

fn rest(file: &Path) {
    // Stands in for the system's file dialog, and stays open for as long as the window does.
    let dialog = file.with_file_name("zenity");
    fs::write(&dialog, "#!/bin/sh\nwhile kill -0 $PPID; do /bin/sleep 1; done\n").unwrap();
    Command::new("chmod").arg("+x").arg(&dialog).status().unwrap();
    for subject in ["viewer", "classic", "editor", "toast", "dialog", "gamepad"] {
        println!("at rest: {subject} {:.1}% of a core", measure("rest", subject, file)[0]);
    }
}

fn tick(short: &Path, long: &Path) {
    let nanoseconds = |path| vec![baem::benchmarks::tick_time(path, LONG_SNAKE).as_nanos() as f64];
    let [short, long] = in_turns([short, long], nanoseconds).map(|figures| figures[0]);
    println!(
        "tick: 10 segments {short:.0} ns, {LONG_SNAKE} segments {long:.0} ns, ratio {:.2}",
        long / short
    );
}

fn growth(file: &Path) {
    println!("{:>8}{:>10}{:>8}{:>8}", "changes", "entities", "assets", "MiB");
    for row in measure("growth", "classic", file).chunks(4) {
        println!("{:>8}{:>10}{:>8}{:>8.1}", row[0], row[1], row[2], row[3]);
    }
}

/// The median of each figure over some rounds. Subjects take turns, so that a busy spell falls on
/// all of them.
fn in_turns<T: Copy, const N: usize>(
    subjects: [T; N],
    figures: impl Fn(T) -> Vec<f64>,
) -> [Vec<f64>; N] {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| subjects.map(&figures)).collect();
    std::array::from_fn(|subject| {
        let median =
            |column| percentile(rounds.iter().map(|round| round[subject][column]).collect(), 50);
        (0..rounds[0][subject].len()).map(median).collect()
    })
}

fn measure(what: &str, subject: &str, file: &Path) -> Vec<f64> {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command
        .args([what, subject])
        .arg(file)
        .env("BAEM_HOME", home.path())
        .env("PATH", file.parent().unwrap())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{what} {subject}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .split_whitespace()
        .map(|figure| figure.parse().unwrap())
        .collect()
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

fn milliseconds_now() -> f64 {
    milliseconds(SystemTime::UNIX_EPOCH.elapsed().unwrap())
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// A judge input whose snake sweeps the board row by row, and eats until it is this long.
fn serpentine(length: u32) -> String {
    let mut text = format!("{SIDE}\n{}\n", length - 1);
    for (row, along) in (1..length).map(|step| (step / SIDE, step % SIDE)) {
        writeln!(text, "{} {}", row + 1, if row % 2 == 0 { along + 1 } else { SIDE - along })
            .unwrap();
    }
    writeln!(text, "{}", 2 * (SIDE - 1)).unwrap();
    for (row, letter) in (1..SIDE).zip(['D', 'L'].into_iter().cycle()) {
        writeln!(text, "{} {letter}\n{} {letter}", row * SIDE - 1, row * SIDE).unwrap();
    }
    text
}
