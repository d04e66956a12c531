//! Seeded inputs whose snakes live long enough to test something.

use super::{
    TestCase,
    walk::{Aim, Walk},
};
use crate::{
    formats::judge_text::limits::{MAX_APPLES, MAX_TURNS, SIDES},
    rules::Dice,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Kind {
    /// A board of 2 to 5 rows
    Tiny,
    /// A short snake that crosses its own old path
    Revisit,
    /// The head just misses the tail, or just does not
    NearMiss,
    /// A long snake that bites itself anywhere along the body
    Bite,
    /// Thousands of seconds on a large board
    Long,
    /// N, K and L each at one end of its range
    Limits,
}

/// Without a kind, consecutive seeds go through all of them, the small ones most often.
pub(crate) fn generate(seed: u64, kind: Option<Kind>) -> TestCase {
    use Kind::*;
    const MIX: [Kind; 12] = [
        NearMiss, Bite, Revisit, Tiny, Bite, NearMiss, Long, Revisit, Bite, Tiny, NearMiss, Limits,
    ];
    // The seed is the stream too, since one stream's first rolls are alike for neighbouring seeds.
    let dice = &mut Dice::new(seed, seed);
    let kind = kind.unwrap_or(MIX[(seed % MIX.len() as u64) as usize]);
    let (least, most) = (usize::from(*SIDES.start()), usize::from(*SIDES.end()));
    let side = match kind {
        Tiny => dice.within(least..=5),
        Revisit | NearMiss => dice.within(4..=10),
        Bite => dice.within(10..=40),
        Long => dice.within(60..=most),
        Limits => [least, most, most][dice.below(3)],
    };
    let mut walk = Walk::new(side);
    let mut roam = |dice: &mut Dice, seconds, odds, apples| {
        let (seconds, apples) = (dice.within(seconds), dice.within(apples));
        walk.roam(dice, seconds, odds, apples);
    };
    let (mut idle_apples, mut idle_turns) = (dice.below(4), dice.below(3));
    match kind {
        Tiny => roam(dice, 2..=20, [40, 70], 0..=side * side / 2 + 1),
        Revisit => roam(dice, 20..=90, [30, 30], 2..=6),
        NearMiss => roam(dice, 8..=30, [25, 70], 2..=12),
        Bite => roam(dice, 60..=220, [8, 90], 10..=MAX_APPLES + 30),
        Long => roam(dice, 1_500..=10_000, [0, 20], 0..=MAX_APPLES),
        Limits => {
            (idle_apples, idle_turns) =
                ([0, MAX_APPLES][dice.below(2)], [0, MAX_TURNS][dice.below(2)]);
            roam(
                dice,
                0..=if idle_turns == 0 { 1 } else { 600 },
                [10, 50],
                idle_apples..=idle_apples,
            );
        }
    }
    // A snake's length shows in the answer only where it meets itself, or only just does not.
    let (misses, bites) = (&[Aim::NearMiss, Aim::NearMiss][..], &[Aim::Tail, Aim::Body][..]);
    let aims = match (kind, dice.below(4)) {
        (Limits, _) | (Tiny | Long, 0) => &[],
        (Bite, 0) | (NearMiss | Revisit, 0 | 1) => misses,
        (Bite, 1 | 2) => &[Aim::Body],
        (NearMiss, 2) => &[Aim::NearMiss, Aim::Tail],
        _ => bites,
    };
    aims.iter().for_each(|&aim| walk.strike(dice, aim));
    walk.finish(dice, idle_apples, idle_turns)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::{CrashCause, Ending, Mistake, Mistakes, Timeline};

    #[test]
    fn a_seed_gives_one_legal_input() {
        for seed in (0..240).chain([u64::MAX]) {
            let case = generate(seed, None);
            assert!(case.is_legal() && case == generate(seed, None), "{seed}");
        }
    }

    #[test]
    fn snakes_live_long_and_bite_from_neck_to_tail() {
        let (mut long_runs, mut tenths_bitten) = (0, BTreeSet::new());
        for seed in 0..240 {
            let timeline = Timeline::new(&generate(seed, None).level).unwrap();
            let last = timeline.moment(timeline.outcome().second);
            long_runs += usize::from(last.second > 1_000);
            let is_bite =
                matches!(last.ending, Some(Ending::Crashed(CrashCause::Tail | CrashCause::Body)));
            if is_bite && last.length > 20 {
                let bitten = timeline
                    .body(last.second)
                    .iter()
                    .position(|link| link.cell == last.head.cell)
                    .unwrap();
                tenths_bitten.insert(bitten * 10 / last.length as usize);
            }
        }
        assert!(long_runs >= 15 && tenths_bitten.len() >= 9, "{long_runs} {tenths_bitten:?}");
    }

    #[test]
    fn generated_inputs_alone_catch_every_mistake() {
        let cases: Vec<_> = (0..240).map(|seed| generate(seed, None)).collect();
        for mistake in Mistake::ALL {
            let rules = Mistakes::from_iter([mistake]).variants()[0];
            assert!(
                cases.iter().any(|case| rules.answer(&case.level) != case.answer),
                "{mistake:?}"
            );
        }
    }
}
