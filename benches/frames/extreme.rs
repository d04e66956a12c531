//! Legal levels at the limits. Each is a plan, and is won or lost with no key.

const LARGEST: &str = "size: (rows: 1000, columns: 1000)";
const SMALL: &str = "size: (rows: 9, columns: 9), edges: Wrap";

pub fn levels() -> [(&'static str, String); 7] {
    let level = |fields: String| {
        format!("Level(version: 1, name: \"\", control: Plan(turns: 3), {fields})")
    };
    let circling = list((2..1_000_002).map(|after| format!("({after}, Right)")));
    let spread = list((1..1_000_000).map(|turn| format!("({}, Right)", 10 * turn)));
    let sweep = list((1..1_000).flat_map(|row| {
        let side = if row % 2 == 1 { "Right" } else { "Left" };
        [row * 1_000 - 1, row * 1_000].map(|after| format!("({after}, {side})"))
    }));
    let every_cell = (1..=1_000).flat_map(|row| (1..=1_000).map(move |column| (row, column)));
    let apples = list(every_cell.skip(1).map(|cell| format!("{cell:?}")));
    [
        ("100,000 moves", level(format!("{SMALL}, goal: Survive(100000)"))),
        ("10,000,000 moves", level(format!("{SMALL}, goal: Survive(10000000)"))),
        ("a million turns", level(format!("{SMALL}, goal: Survive(1000000), turns: {circling}"))),
        (
            "the same, spread out",
            level(format!("{SMALL}, goal: Survive(10000000), turns: {spread}")),
        ),
        (
            "a million cells passed",
            level(format!("{LARGEST}, goal: Survive(999999), turns: {sweep}")),
        ),
        (
            "a million apples eaten",
            level(format!("{LARGEST}, goal: EatAll, apples: {apples}, turns: {sweep}")),
        ),
        (
            "a million respawning",
            level(format!("{LARGEST}, goal: Length(50), respawn: (apples: 1000000, seed: 1)")),
        ),
    ]
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
