//! `cargo bench --bench rivals --no-default-features [-- PART [GAMES [FIRST_SEED]]]`: matches
//! between computer snakes, and the time that they think.
//!
//! PART is `thinking`, or two of `easy`, `normal`, `hard` and `bot`, such as `hard-bot`. The time
//! is CPU time, which needs Linux.

mod bot;

use std::{env, fs, thread, time::Duration};

use baem::computer_benchmarks::Match;

const DUEL: &str = r#"Level(
    version: 2,
    name: "Duel",
    size: (rows: 11, columns: 11),
    start: (cell: (3, 3), length: 3),
    rivals: [(start: (cell: (9, 9), heading: Left, length: 3), control: Computer(Hard))],
    respawn: (apples: 2, seed: 1),
    goal: Outlast(600),
)"#;

const CROWD: &str = r#"Level(
    version: 2,
    name: "Crowd",
    size: (rows: 21, columns: 24),
    start: (cell: (3, 5), length: 3),
    rivals: [
        (start: (cell: (8, 5), length: 3), control: Computer(Hard)),
        (start: (cell: (14, 5), length: 3), control: Computer(Hard)),
        (start: (cell: (19, 5), length: 3), control: Computer(Hard)),
        (start: (cell: (3, 20), heading: Left, length: 3), control: Computer(Hard)),
        (start: (cell: (8, 20), heading: Left, length: 3), control: Computer(Hard)),
        (start: (cell: (14, 20), heading: Left, length: 3), control: Computer(Hard)),
        (start: (cell: (19, 20), heading: Left, length: 3), control: Computer(Hard)),
    ],
    respawn: (apples: 5, seed: 1),
    goal: Outlast(600),
)"#;

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let number = |index: usize| arguments.get(index).map(|it| it.parse().expect("a number"));
    let all = ["hard-normal", "normal-easy", "hard-bot", "thinking"];
    let first_seed = number(2).unwrap_or(1);
    for part in arguments.first().map_or(all.to_vec(), |part| vec![part]) {
        match part.split_once('-') {
            Some((one, other)) => duels([one, other], number(1).unwrap_or(400), first_seed),
            None if part == "thinking" => thinking(number(1).unwrap_or(8), first_seed),
            None => panic!("no part is called {part}"),
        }
    }
}

/// Each seed is played twice, once from each seat.
fn duels(players: [&str; 2], games: u64, first_seed: u64) {
    assert!(players.iter().all(|name| ["easy", "normal", "hard", "bot"].contains(name)));
    let (mut won, mut drawn, mut moves) = ([0; 2], 0, 0);
    for game in 0..games {
        let seat = game as usize % 2;
        let seated = [players[seat], players[1 - seat]];
        let mut duel = Match::new(DUEL, first_seed + game / 2, &seated);
        loop {
            duel.think();
            for seat in (0..2).filter(|&seat| seated[seat] == "bot") {
                let (own, other) = (duel.body(seat), duel.body(1 - seat));
                if let Some(step) =
                    (bot::Board { side: 11, own, other, apples: duel.apples() }).choose()
                {
                    duel.steer(seat, step);
                }
            }
            moves += 1;
            if !duel.step() {
                break;
            }
        }
        won[seat] += u64::from(duel.winner() == Some(seat));
        drawn += u64::from(duel.winner().is_none());
    }
    let ([one, other], [as_first, as_second]) = (players, won);
    let won = as_first + as_second;
    println!(
        "{one} against {other}: won {won} of {games} ({:.1}%; {as_first} as snake 1, {as_second} \
         as snake 2), drew {drawn}, lost {}; {} moves a game",
        100.0 * won as f64 / games as f64,
        games - won - drawn,
        moves / games,
    );
}

/// Counts only the moves in which all seven think. The first snake, which would be a person's,
/// circles on the spot.
fn thinking(games: u64, first_seed: u64) {
    let mut players = ["hard"; 8];
    players[0] = "nobody";
    let mut times = Vec::new();
    for seed in first_seed..first_seed + games {
        let mut crowd = Match::new(CROWD, seed, &players);
        while (1..8).all(|seat| !crowd.body(seat).is_empty()) {
            let began = cpu_time();
            crowd.think();
            times.push(cpu_time() - began);
            if let [.., neck, head] = crowd.body(0)[..] {
                crowd.steer(0, (head.0 + head.1 - neck.1, head.1 - head.0 + neck.0));
            }
            if !crowd.step() {
                break;
            }
        }
    }
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "seven Hard snakes, {} moves: median {:.1?}, 99th percentile {:.1?}, worst {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100),
    );
}

/// This thread's, so far.
fn cpu_time() -> Duration {
    // The kernel brings the count up to date only when it schedules.
    thread::yield_now();
    let text = fs::read_to_string("/proc/thread-self/schedstat").expect("Linux");
    Duration::from_nanos(text.split(' ').next().unwrap().parse().unwrap())
}
