//! `cargo bench --bench seek`: the viewer's seek, to every second of the longest legal run.

use std::path::Path;

fn main() {
    let mut times = baem::benchmarks::seek_times(Path::new("tests/fixtures/longest-run.in"));
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{} seeks: median {median:.1?}, slowest {slowest:.1?}", times.len());
}
