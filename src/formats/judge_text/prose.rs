//! What a line that is not data may still be: source code, a label, a stated answer or mistyped data.

use crate::formats::Span;

/// Longer lines are never labels, which keeps the cost of a line bounded.
const LONGEST_LABEL: usize = 200;

const INPUT_WORDS: [&str; 9] = ["input", "in", "case", "test", "sample", "입력", "예제", "반례", "케이스"];
const ANSWER_WORDS: [&str; 9] = ["answer", "ans", "output", "out", "expected", "result", "답", "출력", "결과"];
const ARROWS: [&str; 3] = ["->", "=>", "→"];

pub(super) fn is_code(line: &str) -> bool {
    const OPENINGS: [&str; 7] = ["import ", "def ", "class ", "return ", "package ", "while ", "else"];
    let bytes = line.as_bytes();
    let calls = || bytes.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && matches!(pair[1], b'(' | b'['));
    let assigns = || line.contains(" = ") && answer_mark(line).is_none();
    line.ends_with([';', '{', '}'])
        || line.len() > 4
            && line.len() <= LONGEST_LABEL
            && (OPENINGS.iter().any(|opening| line.starts_with(opening))
                || line.ends_with([')', ']', ':']) && calls()
                || assigns())
}

/// Data with the wrong separators: `2,4`, `(3, D)`.
pub(super) fn is_garbled_data(line: &str) -> bool {
    let values = line.split([' ', '\t', ',', '(', ')', '[', ']']).filter(|value| !value.is_empty());
    let is_number = |value: &str| value.bytes().all(|byte| byte.is_ascii_digit());
    line.contains(',')
        && values.clone().next().is_some_and(is_number)
        && values.clone().nth(1).is_some()
        && values.clone().all(|value| is_number(value) || value.len() == 1)
}

/// Where an input may begin in the middle of a line: after `input:`, or after a string or comment opens.
pub(super) fn after_opener(line: &str) -> Option<usize> {
    let head = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    if !head.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let quote = ["\"\"\"", "'''", "/*", "//", "`"].iter().find_map(|mark| Some(head.find(mark)? + mark.len()));
    quote.or_else(|| {
        let end = head.find([':', ')', ']'])?;
        let label = head[..end].to_ascii_lowercase();
        (find_word(&label, &INPUT_WORDS).is_some() && find_word(&label, &ANSWER_WORDS).is_none()).then_some(end + 1)
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AnswerMark {
    /// `answer: 8`, `-> 8`
    Value(i64, Span),
    /// `output 1`: the answer, or only the number of the case whose answer is on the next line.
    ValueOrNumbering(i64, Span),
    /// `output:`
    Heading,
}

pub(super) fn answer_mark(line: &str) -> Option<AnswerMark> {
    /// Room for `: `, ` is ` or ` output: ` between a label and its number.
    const LONGEST_GAP: usize = 12;
    if !(3..=LONGEST_LABEL).contains(&line.len()) {
        return None;
    }
    let line = line.to_ascii_lowercase();
    let Some(label_end) = find_word(&line, &ANSWER_WORDS) else {
        let arrow_end = ARROWS.iter().find_map(|arrow| Some(line.rfind(arrow)? + arrow.len()))?;
        let (value, span) = number_from(&line, arrow_end)?;
        let stands_alone = line[arrow_end..span.start].trim().is_empty()
            && !line[span.end..].trim_start_matches(['초', 's']).chars().any(char::is_alphanumeric);
        return stands_alone.then_some(AnswerMark::Value(value, span));
    };
    let Some((value, span)) = number_from(&line, label_end).filter(|(_, span)| span.start - label_end <= LONGEST_GAP)
    else {
        return Some(AnswerMark::Heading);
    };
    Some(if line[span.end..].trim_start().starts_with(':') {
        number_from(&line, span.end).map_or(AnswerMark::Heading, |(value, span)| AnswerMark::Value(value, span))
    } else if line[label_end..span.start].trim_matches([' ', '\t', '#']).is_empty() {
        AnswerMark::ValueOrNumbering(value, span)
    } else {
        AnswerMark::Value(value, span)
    })
}

/// The end of the first of `words` in a lower-case line. English ones must stand alone; Korean ones take endings.
fn find_word(line: &str, words: &[&str]) -> Option<usize> {
    let bytes = line.as_bytes();
    let is_letter = |position: usize| bytes.get(position).is_some_and(u8::is_ascii_alphabetic);
    let mut starts = (0..bytes.len()).filter(|&start| !bytes[start].is_ascii() || !is_letter(start.wrapping_sub(1)));
    starts.find_map(|start| {
        let found = words.iter().filter(|word| word.as_bytes()[0] == bytes[start]);
        let mut found = found.filter(|word| bytes[start..].starts_with(word.as_bytes()));
        found.find(|word| !word.is_ascii() || !is_letter(start + word.len())).map(|word| start + word.len())
    })
}

fn number_from(line: &str, position: usize) -> Option<(i64, Span)> {
    let start = position + line[position..].find(|character: char| character.is_ascii_digit())?;
    let end = start + line[start..].bytes().take_while(u8::is_ascii_digit).count();
    Some((line[start..end].parse().ok()?, start..end))
}
