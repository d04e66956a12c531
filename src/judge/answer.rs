//! Finds the answer in a solution's output, among debug prints if it must.

use super::cases::TestCase;
use crate::{
    i18n::{Message, msg},
    rules::Rules,
};

/// Where in the output the answer sits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Position {
    /// The one line that is nothing but a number. A clean output is read this way too.
    #[default]
    OnlyBareLine,
    BareLine(Rank),
    Number(Rank),
    /// The last number that follows these words.
    After(String),
    /// The output is cluttered, and no position fits.
    Nowhere,
}

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rank {
    FromStart(usize),
    FromEnd(usize),
}

impl Rank {
    fn pick<T>(self, mut items: impl DoubleEndedIterator<Item = T>) -> Option<T> {
        match self {
            Self::FromStart(index) => items.nth(index),
            Self::FromEnd(index) => items.nth_back(index),
        }
    }
}

/// The answer of an output that the real judge could have accepted.
pub(super) fn clean(output: &str) -> Option<i64> {
    output.trim().parse().ok().filter(|number: &i64| number.to_string() == output.trim())
}

pub(super) fn is_cluttered(output: &str) -> bool {
    clean(output).is_none() && !output.trim().is_empty()
}

impl Position {
    /// The likeliest position that gives the samples' answers, or all the answers of some wrong rules.
    pub fn locate(outputs: &[(&TestCase, &str)], samples: &[TestCase]) -> Self {
        let Some((_, cluttered)) = outputs.iter().find(|(_, output)| is_cluttered(output)) else {
            return Self::default();
        };
        let predict = |rules: Rules| outputs.iter().map(|(case, _)| Some(rules.answer(&case.level).into())).collect();
        let predictions: Vec<Vec<_>> =
            [Rules::default()].into_iter().chain(Rules::known_wrong()).map(predict).collect();
        let fits = |position: &Self| {
            let answers: Vec<_> = outputs.iter().map(|(_, output)| position.read(output)).collect();
            let is_right_on = |sample: &TestCase| {
                outputs
                    .iter()
                    .zip(&answers)
                    .any(|((case, _), got)| *case == sample && *got == Some(sample.answer.into()))
            };
            predictions.contains(&answers) || samples.iter().all(is_right_on) && answers.iter().all(Option::is_some)
        };
        Self::candidates(cluttered).find(fits).unwrap_or(Self::Nowhere)
    }

    /// A debug print of the clock looks much like an answer, so the order matters.
    fn candidates(output: &str) -> impl Iterator<Item = Self> {
        const REACH: usize = 40;
        let ranks = || (0..REACH).flat_map(|index| [Rank::FromEnd(index), Rank::FromStart(index)]);
        let mut labels: Vec<_> = numbers(output).map(|(label, _)| label).filter(|label| !label.is_empty()).collect();
        labels.sort_unstable();
        // An answer's label stands once, and a debug print's in every second.
        let mut labels: Vec<_> = labels.chunk_by(|a, b| a == b).map(|same| (same.len(), same[0].to_owned())).collect();
        labels.sort();
        let (once, often): (Vec<_>, Vec<_>) = labels.into_iter().take(REACH).partition(|(count, _)| *count == 1);
        let after = |labels: Vec<(usize, String)>| labels.into_iter().map(|(_, label)| Self::After(label));
        let is_telling = |label: &(usize, String)| {
            ["ans", "res", "답", "결과"].iter().any(|word| label.1.to_lowercase().contains(word))
        };
        let (telling, once): (Vec<_>, Vec<_>) = once.into_iter().partition(is_telling);
        [Self::OnlyBareLine]
            .into_iter()
            .chain(after(telling))
            .chain([Self::Number(Rank::FromEnd(0))])
            .chain(ranks().map(Self::BareLine))
            .chain(after(once))
            .chain(ranks().skip(1).map(Self::Number))
            .chain(after(often))
    }

    pub fn read(&self, output: &str) -> Option<i64> {
        let mut bare_lines = output.lines().filter_map(clean);
        clean(output).or_else(|| match self {
            Self::OnlyBareLine => bare_lines.next().filter(|_| bare_lines.next().is_none()),
            Self::BareLine(rank) => rank.pick(bare_lines),
            Self::Number(rank) => Some(rank.pick(numbers(output))?.1),
            Self::After(words) => Some(numbers(output).rfind(|(label, _)| label == words)?.1),
            Self::Nowhere => None,
        })
    }

    pub fn describe(&self) -> Option<Message> {
        Some(match *self {
            Self::OnlyBareLine => msg!("position-only-line"),
            Self::BareLine(Rank::FromStart(index)) => msg!("position-line-from-start", rank = index + 1),
            Self::BareLine(Rank::FromEnd(index)) => msg!("position-line-from-end", rank = index + 1),
            Self::Number(Rank::FromStart(index)) => msg!("position-number-from-start", rank = index + 1),
            Self::Number(Rank::FromEnd(index)) => msg!("position-number-from-end", rank = index + 1),
            Self::After(ref words) => msg!("position-after", words = crate::i18n::shortened(words, 30)),
            Self::Nowhere => return None,
        })
    }
}

/// Each run of digits, with the words between it and the one before it on its line.
fn numbers(output: &str) -> impl DoubleEndedIterator<Item = (&str, i64)> {
    output.lines().flat_map(|mut rest| {
        let mut found = Vec::new();
        while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
            let (label, tail) = rest.split_at(start);
            let (digits, after) =
                tail.split_at(tail.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(tail.len()));
            found.push((label.trim(), digits.parse().unwrap_or(i64::MAX)));
            rest = after;
        }
        found
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        judge::cases,
        rules::{Mistake, Mistakes},
    };

    fn recovers(rules: Rules, print: fn(u32) -> String) -> bool {
        let known = cases::known();
        let printed: Vec<_> = known.iter().map(|case| print(rules.answer(&case.level))).collect();
        let outputs: Vec<_> = known.iter().zip(printed.iter().map(String::as_str)).collect();
        let position = Position::locate(&outputs, &cases::samples());
        outputs.iter().all(|(case, output)| position.read(output) == Some(rules.answer(&case.level).into()))
    }

    fn ticks(answer: u32, line: fn(u32) -> String) -> String {
        (0..answer).map(line).collect()
    }

    #[test]
    fn the_answer_is_found_among_debug_prints_whether_it_is_right_or_wrong() {
        let styles: [fn(u32) -> String; 8] = [
            |answer| format!("{}{answer}\n[[0, 1], [0, 0]]\n", ticks(answer, |t| format!("t={t} head=(1, 2)\n"))),
            |answer| format!("{}{answer}\n", ticks(answer, |t| format!("{t}\n"))),
            |answer| format!("{}{answer}\ndone in 0.01 s\n", ticks(answer, |t| format!("{t}\n"))),
            |answer| format!("{answer}\n{}", ticks(answer % 5, |_| "7\n".into())),
            |answer| {
                format!("{}정답: {answer}\n{}", ticks(answer, |t| format!("{t}\n")), ticks(answer, |_| "0 0\n".into()))
            },
            |answer| format!("N? K? {answer}"),
            |answer| format!("{}{answer} 3 4", ticks(answer, |_| "1 1 ".into())),
            |answer| format!("start\n{}{answer}\n77\n", ticks(answer, |_| "55\n".into())),
        ];
        let wrong = [Mistake::TailMovesFirst, Mistake::TurnLate, Mistake::LastSecondNotCounted];
        let rules = wrong.map(|mistake| Mistakes::from_iter([mistake]).variants()[0]);
        for (index, style) in styles.into_iter().enumerate() {
            for rules in [Rules::default()].iter().chain(&rules) {
                assert!(recovers(*rules, style), "style {index}, {rules:?}");
            }
        }
    }

    #[test]
    fn clutter_with_no_answer_in_it_has_no_position() {
        let known = cases::known();
        let outputs: Vec<_> = known.iter().map(|case| (case, "head 1 2\n9\n")).collect();
        assert_eq!(Position::locate(&outputs, &cases::samples()), Position::Nowhere);
    }
}
