//! The layout that `cin` or `scanf` would accept: values with line breaks anywhere, or nowhere.

use super::{Draft, Expected, Miss};
use crate::formats::judge_text::token::{Kind, Token, skip_margin};

/// Reads the case whose first value is at `start`.
pub(in crate::formats::judge_text) fn by_token(
    text: &str,
    start: usize,
    side: i64,
) -> Result<Draft, Miss> {
    let first = Token::at(text.as_bytes(), start);
    let mut draft = Draft::new(side, first.start..first.end);
    let mut tokens =
        Tokens { text: text.as_bytes(), position: first.end, on_line: 1, is_free_form: false };

    let count = tokens.next();
    let Kind::Number(announced @ 0..) = count.kind else {
        return Err(draft.miss(text, Expected::AppleCount, count.start));
    };
    // With values alone, a wrong count shows only when a letter turns up among the numbers.
    let miscounted = |draft: &Draft, numbers_before_letter: usize, row: Token| {
        let listed = numbers_before_letter.saturating_sub(2) / 2;
        draft.miss(text, Expected::Apples { announced, listed }, row.start)
    };
    while (draft.apple_starts.len() as i64) < announced {
        match tokens.pair(&mut draft) {
            [
                row @ Token { kind: Kind::Number(r), .. },
                column @ Token { kind: Kind::Number(c), .. },
            ] => {
                draft.add_apple(r, c, row.start..column.end);
            }
            [row @ Token { kind: Kind::Letter(_), .. }, _] => {
                return Err(miscounted(&draft, 2 * draft.apple_starts.len(), row));
            }
            [row, _] => return Err(draft.miss(text, Expected::Apple, row.start)),
        }
    }

    let count = tokens.next();
    let announced = match count.kind {
        Kind::Number(announced @ 0..) => announced,
        Kind::Letter(_) => return Err(miscounted(&draft, 2 * draft.apple_starts.len(), count)),
        _ => return Err(draft.miss(text, Expected::TurnCount, count.start)),
    };
    draft.end = count.end;
    while (draft.turn_starts.len() as i64) < announced {
        let [second, letter] = tokens.pair(&mut draft);
        let listed = draft.turn_starts.len();
        match (second.kind, letter.kind) {
            (Kind::Number(after), Kind::Letter(side)) => {
                draft.add_turn(text, after, side, second.start..letter.end)
            }
            (Kind::Number(_), Kind::Number(_)) if listed == 0 => {
                let mut numbers = 2 * draft.apple_starts.len() + 3;
                while matches!(tokens.next().kind, Kind::Number(_)) {
                    numbers += 1;
                }
                let is_followed_by_letter =
                    text.as_bytes()[..tokens.position].last().is_some_and(u8::is_ascii_alphabetic);
                let miss = match numbers % 2 {
                    0 if is_followed_by_letter => miscounted(&draft, numbers, count),
                    _ => draft.miss(text, Expected::Turn, second.start),
                };
                return Err(Miss { read_to: tokens.position, ..miss });
            }
            (Kind::Number(_), _) => return Err(draft.miss(text, Expected::Turn, second.start)),
            _ => return Err(draft.miss(text, Expected::Turns { announced, listed }, second.start)),
        }
        draft.end = letter.end;
    }

    match &draft.split_item {
        // A file with an item on each line has a line missing or to spare; reading across would hide that.
        Some(split) if !tokens.is_free_form => Err(draft.miss(text, Expected::Apple, split.start)),
        _ => Ok(draft),
    }
}

struct Tokens<'a> {
    text: &'a [u8],
    position: usize,
    /// How many values the current line has given.
    on_line: usize,
    /// Whether any line so far breaks the judge's layout by itself.
    is_free_form: bool,
}

impl Tokens<'_> {
    /// The next value. Anything else is returned again and again.
    #[inline(always)]
    fn next(&mut self) -> Token {
        loop {
            let token = Token::at(self.text, self.position);
            match token.kind {
                Kind::LineEnd if token.start < self.text.len() => {
                    self.position = skip_margin(self.text, token.start + 1).0;
                    self.on_line = 0;
                }
                Kind::LineEnd | Kind::Other => return token,
                Kind::Number(_) | Kind::Letter(_) => {
                    self.position = token.end;
                    self.on_line += 1;
                    self.is_free_form |= self.on_line > 2
                        || self.on_line == 1 && matches!(token.kind, Kind::Letter(_));
                    return token;
                }
            }
        }
    }

    fn pair(&mut self, draft: &mut Draft) -> [Token; 2] {
        let pair = [self.next(), self.next()];
        if self.on_line == 1 {
            draft.split_item.get_or_insert(pair[0].start..pair[0].end);
        }
        pair
    }
}
