//! Walks a file, finding its cases and making sure that no data is left over between them.

use super::{
    draft::{Draft, Miss, by_line, by_token},
    line::{Line, Shape},
    prose,
    stated::Stated,
    token::{Kind, Margin, Token},
};
use crate::{
    formats::{Case, Problem, Span, source::line_end},
    i18n::msg,
};

const MAX_CASES: usize = 100_000;
/// Enough to misread every line of the largest honest file a few times over.
const PATIENCE: usize = 24 << 20;
/// Reading stops after this many broken cases.
const MAX_BROKEN: usize = 100;

pub(in crate::formats) fn read(text: &str) -> Vec<Result<Case, Problem>> {
    read_within(text, PATIENCE)
}

fn read_within(text: &str, patience: usize) -> Vec<Result<Case, Problem>> {
    let mut scan = Scan {
        text,
        cases: Vec::new(),
        broken: 0,
        stated: Stated::default(),
        best_miss: None,
        last_case_end: None,
        has_seen_code: false,
        is_recovering: false,
        patience,
    };
    let mut position = 0;
    while position < text.len() && scan.broken < MAX_BROKEN {
        let line = Line::at(text, position);
        if scan.cases.len() > MAX_CASES || scan.patience == 0 {
            // A try that was this long was at a real case, and what is wrong with that says more.
            if let Some(miss) = scan.best_miss.filter(|miss| scan.patience == 0 && miss.items > 3) {
                scan.cases.push(Err(miss.explain(text)));
                return scan.cases;
            }
            let message = if scan.patience == 0 {
                msg!("too-much-stray-data")
            } else {
                msg!("too-many-cases", limit = MAX_CASES)
            };
            scan.cases.push(Err(Problem::at(line.data(), message)));
            return scan.cases;
        }
        position = scan.take(line);
    }
    scan.finish()
}

struct Scan<'a> {
    text: &'a str,
    cases: Vec<Result<Case, Problem>>,
    broken: usize,
    stated: Stated,
    /// The try at a case that got furthest since the last one: the best guess at what stray data was meant to be.
    best_miss: Option<Miss>,
    /// Where the last case ended, unless code has come since.
    last_case_end: Option<usize>,
    has_seen_code: bool,
    /// Whether these are the remaining lines of a case that was reported already.
    is_recovering: bool,
    /// How many more bytes failed tries may read. Without it, a hostile file would take quadratic time.
    patience: usize,
}

impl Scan<'_> {
    /// Deals with a line, and returns where to go on.
    fn take(&mut self, line: Line) -> usize {
        match line.shape {
            Shape::Blank => line.next(self.text),
            Shape::Text => self.take_text(line),
            _ => self.take_data(line),
        }
    }

    fn take_data(&mut self, line: Line) -> usize {
        match line.shape {
            Shape::Pair(..) | Shape::Turn(..) if self.is_recovering => {
                let next = line.next(self.text).min(self.text.len());
                let is_turn = |line: Line| matches!(line.shape, Shape::Turn(..));
                self.is_recovering = !is_turn(line) || self.next_filled(next).is_some_and(is_turn);
                next
            }
            _ => match self.try_case(line) {
                Ok(draft) => self.accept(line, draft),
                Err(miss) => self.take_counted(line).unwrap_or_else(|| self.take_loose(line, miss)),
            },
        }
    }

    /// A count of cases that shares its line with the first of them.
    fn take_counted(&mut self, line: Line) -> Option<usize> {
        let token = Token::at(self.text.as_bytes(), line.start);
        let (Kind::Number(count), Shape::Packed, []) = (token.kind, line.shape, &self.cases[..])
        else {
            return None;
        };
        let rest = Line { margin: line.margin, ..Line::at(self.text, token.end) };
        let draft = self.try_case(rest).ok().filter(|_| self.holds_a_turn(rest))?;
        self.stated.note_number(count, Line { data_end: token.end, ..line }, 0);
        Some(self.accept(rest, draft))
    }

    fn next_filled(&self, mut position: usize) -> Option<Line> {
        while position < self.text.len() {
            let line = Line::at(self.text, position);
            if line.shape != Shape::Blank {
                return Some(line);
            }
            position = line.next(self.text);
        }
        None
    }

    fn take_text(&mut self, line: Line) -> usize {
        let span = line.remark(self.text);
        let (words, next) = (&self.text[span.clone()], line_end(self.text, span.end) + 1);
        if words.bytes().any(|byte| byte.is_ascii_digit())
            && let Some(position) = self.take_data_in_text(line, span.clone())
        {
            return position;
        }
        if line.margin == Margin::Bare && prose::is_code(words) {
            self.leave_passage();
            self.has_seen_code = true;
        } else {
            self.stated.note_text(self.text, span, self.cases.len());
        }
        next
    }

    /// A case after a label or a quote, or data with the wrong separators.
    fn take_data_in_text(&mut self, line: Line, span: Span) -> Option<usize> {
        let words = &self.text[span.clone()];
        if let Some(opened) =
            prose::after_opener(words).map(|offset| Line::at(self.text, span.start + offset))
        {
            let opened = Line { margin: opened.margin.max(line.margin), ..opened };
            match self.try_case(opened) {
                Ok(draft) => return Some(self.accept(opened, draft)),
                Err(Some(miss)) if opened.shape == Shape::Packed && self.holds_a_turn(opened) => {
                    self.refuse(miss.explain(self.text));
                }
                Err(miss) => self.remember(miss),
            }
        }
        if !prose::is_garbled_data(words) || self.is_recovering || self.is_code_comment(line) {
            return None;
        }
        let stray = Problem::at(span, msg!("stray-data")).hint(msg!("spaces-not-commas"));
        self.refuse(self.miss_covering(line).map_or(stray, |miss| miss.explain(self.text)));
        self.is_recovering = true;
        Some(line.next(self.text))
    }

    fn try_case(&mut self, line: Line) -> Result<Draft, Option<Miss>> {
        let Kind::Number(side) = Token::at(self.text.as_bytes(), line.start).kind else {
            return Err(None);
        };
        let by_lines = match line.count(self.text).map(|side| by_line(self.text, line, side)) {
            Some(Ok(draft)) => return self.unless_accident(draft),
            Some(Err(miss)) => Some(miss),
            None => None,
        };
        // Read value by value, an apple of a broken case would pass for `N K`, and a spare turn would go unseen.
        let is_apple = matches!(line.shape, Shape::Pair(..))
            && self.best_miss.is_some_and(|miss| miss.reached >= line.start);
        if is_apple || by_lines.is_some_and(Miss::has_spare_turns) {
            return Err(self.pay_for(by_lines, line));
        }
        let by_tokens = match by_token(self.text, line.start, side) {
            Ok(draft) => return self.unless_accident(draft),
            Err(miss) => miss,
        };
        self.pay_for(Some(by_tokens), line);
        Err(self.pay_for(by_lines, line).or((line.shape == Shape::Packed).then_some(by_tokens)))
    }

    fn pay_for(&mut self, miss: Option<Miss>, line: Line) -> Option<Miss> {
        miss.inspect(|miss| {
            self.patience = self.patience.saturating_sub(miss.read_to.saturating_sub(line.start))
        })
    }

    fn unless_accident(&self, draft: Draft) -> Result<Draft, Option<Miss>> {
        if self.has_seen_code && draft.may_be_accident() { Err(None) } else { Ok(draft) }
    }

    fn accept(&mut self, first: Line, draft: Draft) -> usize {
        let end = draft.end;
        self.stated.note_case(first.margin, self.cases.len());
        match draft.finish(self.text) {
            Ok(case) => self.cases.push(Ok(case)),
            Err(problem) => self.refuse(problem),
        }
        (self.best_miss, self.last_case_end, self.is_recovering) = (None, Some(end), false);
        let rest = Line::at(self.text, end);
        if matches!(rest.shape, Shape::Blank | Shape::Text) || rest.margin != Margin::Bare {
            self.stated.note_text(self.text, end..line_end(self.text, end), self.cases.len());
            return rest.next(self.text);
        }
        end
    }

    /// A line that starts with a number and starts no case: a title, an answer, a count, or an error.
    fn take_loose(&mut self, line: Line, miss: Option<Miss>) -> usize {
        let next = line.next(self.text);
        let remark = line.remark(self.text);
        let has_words = line.has_words(self.text);
        match line.shape {
            Shape::Single(_) if self.is_recovering => {}
            Shape::Single(_) if has_words => {
                self.remember(miss);
                self.stated.note_text(self.text, remark, self.cases.len());
            }
            Shape::Single(value) if !line.has_typo(self.text) => {
                self.remember(miss);
                self.stated.note_number(value, line, self.cases.len());
            }
            _ if self.is_code_comment(line) || has_words && self.is_title(line) => {}
            _ => self.refuse_stray(line, miss),
        }
        next
    }

    fn remember(&mut self, miss: Option<Miss>) {
        // Of two that got as far, the later one is the case: the earlier began at an answer or a title above it.
        let rank = |miss: &Miss| {
            (miss.items, Line::at(self.text, miss.reached).has_typo(self.text), miss.reached)
        };
        self.best_miss = self.best_miss.into_iter().chain(miss).max_by_key(rank);
    }

    /// The failed try that this line was part of.
    fn miss_covering(&self, line: Line) -> Option<Miss> {
        self.best_miss.filter(|miss| miss.reached >= line.start && miss.items >= 2)
    }

    fn holds_a_turn(&self, line: Line) -> bool {
        let bytes = self.text.as_bytes();
        let tokens = std::iter::successors(Some(Token::at(bytes, line.start)), |token| {
            Some(Token::at(bytes, token.end))
        });
        let first_other =
            tokens.map(|token| token.kind).find(|kind| !matches!(kind, Kind::Number(_)));
        matches!(first_other, Some(Kind::Letter(_)))
    }

    /// Numbers in a program, away from any input: `// 0 1 2 3`.
    fn is_code_comment(&self, line: Line) -> bool {
        self.has_seen_code
            && self.last_case_end.is_none()
            && self.miss_covering(line).is_none()
            && !self.holds_a_turn(line)
    }

    /// Numbers and then words, away from any input: `2024 12 25 notes`.
    fn is_title(&self, line: Line) -> bool {
        let follows_case = self
            .last_case_end
            .is_some_and(|end| line_end(self.text, end) + 1 >= self.line_start(line));
        let is_turn =
            self.holds_a_turn(line) && self.text[line.data()].contains(char::is_whitespace);
        !is_turn
            && self.miss_covering(line).is_none()
            && !(follows_case && matches!(line.shape, Shape::Pair(..)))
    }

    fn line_start(&self, line: Line) -> usize {
        memchr::memrchr(b'\n', &self.text.as_bytes()[..line.start]).map_or(0, |end| end + 1)
    }

    fn refuse_stray(&mut self, line: Line, own_miss: Option<Miss>) {
        let is_packed = line.shape == Shape::Packed;
        let miss = if is_packed {
            self.miss_covering(line).into_iter().chain(own_miss).max_by_key(|miss| miss.items)
        } else {
            self.miss_covering(line)
        };
        let stray = || Problem::at(line.data(), msg!("stray-data")).hint(msg!("stray-data-hint"));
        self.refuse(miss.map_or_else(stray, |miss| miss.explain(self.text)));
        self.is_recovering = !matches!(line.shape, Shape::Packed);
    }

    fn refuse(&mut self, problem: Problem) {
        self.stated.forget_numbers_before(self.cases.len());
        self.cases.push(Err(problem));
        self.broken += 1;
        self.best_miss = None;
    }

    /// Code ends a passage of comments. What was noted in one that held no case was about the program.
    fn leave_passage(&mut self) {
        self.stated.end_passage(self.last_case_end.is_some());
        (self.best_miss, self.last_case_end, self.is_recovering) = (None, None, false);
    }

    fn finish(mut self) -> Vec<Result<Case, Problem>> {
        let (text, best_miss) = (self.text, self.best_miss);
        if self.has_seen_code {
            self.leave_passage();
        }
        if self.cases.is_empty() {
            let start = text.len() - text.trim_start().len();
            let nothing = match start == text.len() {
                true => Problem::unplaced(msg!("input-empty")),
                false => Problem::at(start..line_end(text, start), msg!("no-case-found")),
            };
            let miss = best_miss.filter(|_| self.stated.has_numbers());
            return vec![Err(
                miss.map_or(nothing.hint(msg!("judge-format-hint")), |miss| miss.explain(text))
            )];
        }
        self.stated.settle(text, &mut self.cases);
        self.cases
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_failed_attempts_at_a_case_use_up_the_budget() {
        let is_read = |line: &str, times| {
            let cases = read_within(&format!("{}\n6 0 1 2 D\n", line.repeat(times)), 500);
            cases.iter().all(Result::is_ok)
        };
        assert!(is_read("a note\n\n", 1_000) && is_read("a note, page 1\n", 1_000));
        assert!(is_read("1 2 3 notes\n", 20) && !is_read("1 2 3 notes\n", 101));
    }
}
