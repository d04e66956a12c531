//! The numbers between cases: stated answers, case numbers and a leading count.

use super::{
    draft::by_line,
    line::Line,
    prose::{AnswerMark, answer_mark},
    token::Margin,
};
use crate::{
    formats::{Case, Problem, Span},
    i18n::msg,
};

/// It heads many files as a title.
const PROBLEM_NUMBER: i64 = 3190;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Answer,
    /// `output 1`
    AnswerOrNumbering,
    /// Alone on its line, with nothing to say what it is.
    Lone(Margin),
}

#[derive(Clone, Debug)]
struct Note {
    value: i64,
    span: Span,
    kind: Kind,
    /// How many cases come before it.
    gap: usize,
}

impl Note {
    fn is_lone(&self) -> bool {
        matches!(self.kind, Kind::Lone(_))
    }
}

#[derive(Default)]
pub(super) struct Stated {
    notes: Vec<Note>,
    /// The first note since the last line of code.
    passage_start: usize,
    /// Whether the last words announced an answer on a following line.
    awaits_answer: bool,
}

impl Stated {
    pub fn note_text(&mut self, text: &str, span: Span, gap: usize) {
        let words = &text[span.clone()];
        let (value, place, kind) = match answer_mark(words) {
            Some(AnswerMark::Value(value, place)) => (value, place, Kind::Answer),
            Some(AnswerMark::ValueOrNumbering(value, place)) => {
                (value, place, Kind::AnswerOrNumbering)
            }
            Some(AnswerMark::Heading) => return self.awaits_answer = true,
            // A fence or a ruler may stand between a heading and its answer.
            None => return self.awaits_answer = self.awaits_answer && !words.contains(' '),
        };
        self.awaits_answer = kind == Kind::AnswerOrNumbering;
        self.notes.push(Note {
            value,
            span: span.start + place.start..span.start + place.end,
            kind,
            gap,
        });
    }

    pub fn note_number(&mut self, value: i64, line: Line, gap: usize) {
        let is_announced = std::mem::take(&mut self.awaits_answer);
        if is_announced {
            self.notes.pop_if(|note| note.kind == Kind::AnswerOrNumbering && note.gap == gap);
        }
        let kind = if is_announced { Kind::Answer } else { Kind::Lone(line.margin) };
        self.notes.push(Note { value, span: line.data(), kind, gap });
    }

    /// A number that is marked up in a way that the case below it is not, such as `### 2`, is its title.
    pub fn note_case(&mut self, margin: Margin, gap: usize) {
        self.awaits_answer = false;
        self.notes
            .pop_if(|note| note.gap == gap && matches!(note.kind, Kind::Lone(own) if own > margin));
    }

    /// Lone numbers just before a broken case were its first lines.
    pub fn forget_numbers_before(&mut self, gap: usize) {
        while self.notes.pop_if(|note| note.gap == gap && note.is_lone()).is_some() {}
    }

    pub fn end_passage(&mut self, held_a_case: bool) {
        if !held_a_case {
            self.notes.truncate(self.passage_start);
        }
        (self.passage_start, self.awaits_answer) = (self.notes.len(), false);
    }

    pub fn has_numbers(&self) -> bool {
        self.notes.iter().any(Note::is_lone)
    }

    /// Warns of answers that differ from ours, and adds a broken case for numbers that nothing accounts for.
    pub fn settle(mut self, text: &str, cases: &mut Vec<Result<Case, Problem>>) {
        let count = cases.len();
        self.drop_numbering(count);
        let notes = &self.notes;
        let (Some(first), Some(last)) = (notes.first(), notes.last()) else { return };
        let answer = |case: &Result<Case, Problem>| {
            Some(i64::from(case.as_ref().ok()?.outcome().ok()?.second))
        };
        let answers: Vec<_> = cases.iter().map(answer).collect();

        let is_one_list =
            count > 1 && notes.len() == count && first.gap == last.gap && first.gap % count == 0;
        if is_one_list {
            return notes
                .iter()
                .enumerate()
                .for_each(|(index, note)| warn(&mut cases[index], note, answers[index]));
        }

        let gaps: Vec<_> = notes.chunk_by(|a, b| a.gap == b.gap).collect();
        let (some_lead, some_trail) = (first.gap == 0, last.gap == count);
        let mut leftovers = Vec::new();
        for gap_notes in &gaps {
            let (note, gap) = (&gap_notes[0], gap_notes[0].gap);
            let before = gap.checked_sub(1).filter(|_| gap == count || some_trail || !some_lead);
            let after = Some(gap).filter(|_| gap < count && (gap == 0 || some_lead || !some_trail));
            let agrees = |index: usize| {
                answers[index].is_none_or(|ours| gap_notes.iter().any(|note| note.value == ours))
            };
            let mut lone = gap_notes.iter().filter(|note| note.is_lone());
            if let (Some(first), Some(_)) = (lone.next(), lone.next()) {
                leftovers.push((
                    gap,
                    unfinished_case(
                        text,
                        gap_notes,
                        first,
                        before.and_then(|index| answers[index]),
                    ),
                ));
            } else if before.into_iter().chain(after).any(agrees) {
            } else if gap == 0 && note.is_lone() && (count == 1 || gaps.len() < count || some_trail)
            {
                let message = msg!("cases-miscounted", announced = note.value, listed = count);
                leftovers.push((count, Problem::at(note.span.clone(), message)));
            } else if let Some(index) = before.or(after) {
                warn(&mut cases[index], note, answers[index]);
            }
        }
        leftovers.sort_by_key(|(gap, _)| *gap);
        for (gap, problem) in leftovers.into_iter().take(100).rev() {
            cases.insert(gap, Err(problem));
        }
    }

    /// Drops what is no answer: the problem's number, the count of cases, and case numbers.
    fn drop_numbering(&mut self, count: usize) {
        let mut count_is_due = true;
        let mut numbered_gap = None;
        self.notes.retain(|note| {
            let next_case = note.gap as i64 + 1;
            match note.kind {
                Kind::Answer => true,
                Kind::AnswerOrNumbering => note.value != next_case && note.value != next_case - 1,
                Kind::Lone(_) if note.gap == 0 && note.value == PROBLEM_NUMBER => false,
                Kind::Lone(_) if note.gap == 0 && note.value == count as i64 && count_is_due => {
                    count_is_due = false;
                    false
                }
                Kind::Lone(_) if note.gap < count && note.value == next_case => {
                    numbered_gap.replace(note.gap) == Some(note.gap)
                }
                Kind::Lone(_) => true,
            }
        });
    }
}

fn warn(case: &mut Result<Case, Problem>, note: &Note, ours: Option<i64>) {
    if let (Ok(case), Some(ours)) = (case, ours.filter(|&ours| ours != note.value)) {
        let message = match note.kind {
            Kind::Lone(_) => msg!("lone-number-differs", stated = note.value, ours = ours),
            _ => msg!("stated-answer-differs", stated = note.value, ours = ours),
        };
        case.warnings.push(Problem::at(note.span.clone(), message));
    }
}

/// Several lone numbers in a row are the start of a case that goes no further, perhaps after an answer.
fn unfinished_case(text: &str, notes: &[Note], first: &Note, answer_above: Option<i64>) -> Problem {
    let start = notes
        .iter()
        .find(|note| note.is_lone() && Some(note.value) != answer_above)
        .unwrap_or(first);
    let Kind::Lone(margin) = start.kind else { unreachable!("only lone numbers were looked at") };
    match by_line(text, Line { margin, ..Line::at(text, start.span.start) }, start.value) {
        Err(miss) if text[miss.reached..].trim().is_empty() || miss.items > 2 => miss.explain(text),
        _ => Problem::at(start.span.clone(), msg!("stray-data")).hint(msg!("stray-data-hint")),
    }
}
