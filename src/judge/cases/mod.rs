//! The inputs that a solution is run on.

mod edge;
mod generate;
mod own;
mod walk;

pub(crate) use generate::{CaseKind, generate};
pub(crate) use own::own_cases;

use crate::{
    formats::judge_text,
    rules::{Board, Cell, Edges, Level, RuleVariant, Second, Setup, Size, Turn},
    store::bundled::BundledLevels,
};

/// An input that the judge's format can hold, with its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TestCase {
    pub level: Level,
    pub text: String,
    pub answer: Second,
}

impl TestCase {
    /// `None` unless the judge could have given this input.
    pub(super) fn legal(side: u16, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Self> {
        let board = Board::open(Size::new(side.into(), side.into())?, Edges::Solid);
        let level = Level::new(Setup { apples, turns, ..Setup::new(String::new(), board) }).ok()?;
        Self::new(&level).ok().filter(Self::is_legal)
    }

    fn new(level: &Level) -> Result<Self, crate::i18n::Message> {
        let text = judge_text::write(level)?;
        let setup = Setup::new(String::new(), level.board.clone());
        let level =
            Level::new(Setup { apples: level.apples.clone(), turns: level.all_turns(), ..setup });
        let level = level.expect("part of a level is a level");
        Ok(Self { answer: RuleVariant::default().answer(&level), level, text })
    }

    pub(super) fn is_legal(&self) -> bool {
        judge_text::outside_limits(&self.level).is_none()
    }

    pub(super) fn side(&self) -> u16 {
        self.level.board.size().rows()
    }

    /// What makes an input hard to follow by hand, the worst first.
    pub(super) fn complexity(&self) -> impl Ord + use<> {
        let Setup { apples, turns, .. } = &*self.level;
        let digits: u64 = turns.iter().map(|turn| u64::from(turn.after)).sum();
        (!self.is_legal(), apples.len() + turns.len(), self.side(), self.answer, digits)
    }

    /// About how much a solution prints if it draws the board each second.
    pub(super) fn cost(&self) -> usize {
        self.level.board.size().area() * self.answer as usize
    }

    /// Even for a solution that draws the board in each second.
    pub(super) fn is_quick_to_print(&self) -> bool {
        self.cost() <= 100_000
    }

    /// About as large as a sample, so that no debug prints are too much for it.
    pub(super) fn is_small(&self) -> bool {
        self.cost() <= 2_500
    }
}

/// The problem's samples.
pub(super) fn samples() -> Vec<TestCase> {
    let case =
        |document: &crate::formats::Document| TestCase::new(&document.case(1).ok()?.level).ok();
    BundledLevels::Samples.documents().iter().filter_map(case).collect()
}

/// The samples and the small edge cases, which are the same in every run.
pub(super) fn known() -> Vec<TestCase> {
    [samples(), edge::small()].concat()
}

/// The cheapest first, so that a solution slowed by its debug prints shows its wrong answers before
/// it times out.
pub(super) fn larger(seed: u64, count: usize) -> Vec<TestCase> {
    let mut cases: Vec<_> = series(seed).take(count).chain(edge::at_the_limits()).collect();
    cases.sort_by_key(TestCase::cost);
    cases
}

/// Small inputs without end: the edge cases, then generated ones that are not among [`larger`]'s.
pub(super) fn probes(seed: u64) -> impl Iterator<Item = TestCase> {
    let kinds = [CaseKind::Tiny, CaseKind::NearMiss, CaseKind::Revisit].into_iter().cycle();
    let generated = (1..)
        .zip(kinds)
        .map(move |(index, kind)| generate(first_seed(seed).wrapping_sub(index), Some(kind)));
    edge::small().into_iter().chain(generated)
}

fn series(seed: u64) -> impl Iterator<Item = TestCase> {
    (0..).map(move |index| generate(first_seed(seed).wrapping_add(index), None))
}

/// Far apart, so that neighbouring seeds share no input.
fn first_seed(seed: u64) -> u64 {
    seed.wrapping_mul(1_000_000)
}
