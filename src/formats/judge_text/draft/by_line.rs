//! The judge's own layout: an item on each line.

use super::{Draft, Expected, Miss};
use crate::formats::judge_text::{
    line::{Line, Shape},
    prose,
    token::Margin,
};

/// Reads the case whose board size, `side`, stands alone on the line `first`.
pub(in crate::formats::judge_text) fn by_line(
    text: &str,
    first: Line,
    side: i64,
) -> Result<Draft, Miss> {
    let mut draft = Draft::new(side, first.data());
    let mut lines = DataLines {
        text,
        position: first.next(text),
        is_commented: first.margin == Margin::Commented,
    };

    let mut line = lines.next();
    let Some(announced @ 0..) = line.count(text) else {
        return Err(draft.miss(text, Expected::AppleCount, line.start));
    };
    let mut surplus = None;
    loop {
        line = lines.next();
        let Shape::Pair(row, column) = line.shape else { break };
        if draft.apple_starts.len() as i64 == announced {
            if line.count(text).is_some() && matches!(lines.clone().next().shape, Shape::Turn(..)) {
                break;
            }
            surplus = Some(line.start);
        }
        draft.add_apple(row, column, line.data());
    }
    let listed = draft.apple_starts.len();
    if listed as i64 != announced {
        let is_list_over = surplus.is_some() || lines.opens_turns(line);
        let expected =
            if is_list_over { Expected::Apples { announced, listed } } else { Expected::Apple };
        return Err(draft.miss(text, expected, surplus.unwrap_or(line.start)));
    }

    let Some(announced @ 0..) = line.count(text) else {
        return Err(draft.miss(text, Expected::TurnCount, line.start));
    };
    draft.end = line.data_end;
    loop {
        let is_complete = draft.turn_starts.len() as i64 >= announced;
        line = if is_complete { lines.next_adjoining() } else { lines.next() };
        let Shape::Turn(second, side) = line.shape else { break };
        if draft.turn_starts.len() as i64 == announced {
            // `3D snake` is the next case's title.
            if line.has_words(text) && !text[line.data()].contains(char::is_whitespace) {
                break;
            }
            surplus = Some(line.start);
        }
        draft.add_turn(text, second, side, line.data());
        draft.end = line.data_end;
    }
    let listed = draft.turn_starts.len();
    if listed as i64 != announced {
        let is_list_over = surplus.is_some() || !is_mistyped(text, line);
        let expected =
            if is_list_over { Expected::Turns { announced, listed } } else { Expected::Turn };
        // With a turn missing, the next data line may be far off in another case; the list's end is the place.
        let place =
            surplus.unwrap_or(if is_list_over { last_item(text, &draft) } else { line.start });
        return Err(Miss {
            items: 3 + draft.apples.len() + listed,
            ..draft.miss(text, expected, place)
        });
    }
    Ok(draft)
}

fn last_item(text: &str, draft: &Draft) -> usize {
    text[..draft.end].rfind('\n').map_or(0, |end| end + 1)
}

/// Whether a line where a turn was due is an attempt at one, rather than whatever follows the case.
fn is_mistyped(text: &str, line: Line) -> bool {
    match line.shape {
        Shape::Blank => false,
        Shape::Text => prose::is_garbled_data(&text[line.remark(text)]),
        Shape::Single(_) if line.remark(text).is_empty() => {
            let mut after = DataLines { text, position: line.next(text), is_commented: true };
            !matches!(after.next_adjoining().shape, Shape::Single(_))
        }
        _ => true,
    }
}

#[derive(Clone)]
struct DataLines<'a> {
    text: &'a str,
    position: usize,
    /// Whether the whole case is commented out. If not, a commented line in it is a comment.
    is_commented: bool,
}

impl DataLines<'_> {
    /// The next line that holds data, or mistyped data, or code. A blank line stands for the end of the text.
    #[inline(always)]
    fn next(&mut self) -> Line {
        loop {
            let line = self.next_adjoining();
            let ends_case = || {
                let words = &self.text[line.remark(self.text)];
                prose::is_garbled_data(words)
                    || line.margin == Margin::Bare && prose::is_code(words)
            };
            if line.shape != Shape::Text || ends_case() {
                return line;
            }
        }
    }

    /// The next line that is neither blank nor a comment.
    #[inline(always)]
    fn next_adjoining(&mut self) -> Line {
        while self.position < self.text.len() {
            let line = Line::at(self.text, self.position);
            self.position = line.next(self.text);
            if line.shape != Shape::Blank && (self.is_commented || line.margin != Margin::Commented)
            {
                return line;
            }
        }
        Line::at(self.text, self.text.len())
    }

    /// Whether `line` is where the apples would end anyway: the count of turns, a turn, or the end.
    fn opens_turns(&self, line: Line) -> bool {
        match line.shape {
            Shape::Blank | Shape::Turn(..) | Shape::Single(0) => true,
            Shape::Single(_) => matches!(self.clone().next().shape, Shape::Turn(..)),
            _ => false,
        }
    }
}
