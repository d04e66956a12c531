//! `cargo bench --bench judge`: `baem judge` as a whole process, from a source file to its verdict.
//!
//! Needs `g++` and `python3`.

use std::{fs, process::Command, time::Instant};

const CPP: &str = include_str!("../tests/fixtures/solutions/grid.cpp");
const PYTHON: &str = include_str!("../tests/fixtures/solutions/queue.py");
const ROUNDS: usize = 3;

fn main() {
    let kinds = [
        "right",
        "a known mistake",
        "an unknown one, in long snakes only",
        "an unknown one, with prints",
        "a hang",
    ];
    let cpp = [
        ("", ""),
        ("snake[1][1] = true;", ""),
        ("if (!apple[r][c])", "if (!apple[r][c] || t - tail >= 40)"),
        (
            "if (!apple[r][c])",
            r#"printf("%d: %d %d\n", t, r, c); if (t == 7) d = (d + 1) % 4; if (!apple[r][c])"#,
        ),
        ("t++;", "for (volatile int i = next; i == l;); t++;"),
    ];
    let python = [
        ("", ""),
        ("taken = {(0, 0)}", "taken = set()"),
        ("if apples[r][c]:", "if apples[r][c] and len(body) < 40:"),
        ("if apples[r][c]:", "print(t, body)\n    if apples[r][c] and t != 3:"),
        ("    t += 1", "    while t >= max(turns): pass\n    t += 1"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, source, edits) in [("a.cpp", CPP, cpp), ("a.py", PYTHON, python)] {
        for (kind, (old, new)) in kinds.into_iter().zip(edits) {
            fs::write(folder.path().join(name), source.replace(old, new)).unwrap();
            let time = |_| {
                let began = Instant::now();
                let mut command = Command::new(env!("CARGO_BIN_EXE_baem"));
                let output = command.args(["judge", name]).current_dir(&folder).output().unwrap();
                assert_eq!(
                    output.status.code(),
                    Some(i32::from(!old.is_empty())),
                    "{name}, {kind}"
                );
                began.elapsed()
            };
            let mut times: Vec<_> = (0..ROUNDS).map(time).collect();
            times.sort();
            println!(
                "{name:<8}{kind:<40}median {:.2?}, slowest {:.2?}",
                times[ROUNDS / 2],
                times[ROUNDS - 1]
            );
        }
    }
}
