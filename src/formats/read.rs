//! The one way in for every command: a source of any format, read into its cases.

use encoding_rs::UTF_8;
use jiff::civil::Date;

use super::{
    Case, Document, Format, Problem, Source, judge_text, link, notebook, ron_level,
    share_code::{self, Contents},
};
use crate::{
    ai::puzzle::daily_puzzle,
    i18n::{Message, msg},
};

impl Document {
    /// The day whose puzzle this is, if the source is a link to one.
    pub fn linked_day(&self) -> Option<Date> {
        let is_link = self.format == Format::Code && !share_code::is_in(&self.source.text);
        if is_link { link::find_day(&self.source.text) } else { None }
    }

    pub fn read(mut source: Source) -> Self {
        if ron_level::is_level(&source.text) {
            ron_level::normalize(&mut source);
            let mut case = ron_level::read(&source.text);
            if let Ok(case) = &mut case {
                case.warnings.splice(..0, source.decoding.warning(&source.text));
            }
            return Self::new(source, Format::Ron, vec![case]);
        }

        if let Some(code) = notebook::code_in_place(&source.text) {
            // An escape in the file may stand for any character.
            (source.was_ascii, source.text) = (source.was_ascii && code.is_ascii(), code);
        }
        let has_nul = !source.was_ascii && source.text.contains('\0');
        // Pictures, archives and programs have such runs. UTF-16 has none, and padding is no sign.
        let has_nul_run = has_nul && source.text.trim_end_matches('\0').contains("\0\0\0");
        judge_text::normalize(&mut source);
        // Without its NULs it would read as a level, but any name that is not ASCII would be wrong.
        if has_nul && ron_level::is_level(&source.text) {
            let problem =
                Problem::unlocated(msg!("utf16-unmarked")).hint(msg!("utf16-unmarked-hint"));
            return Self::new(source, Format::Ron, vec![Err(problem)]);
        }
        let mut cases = judge_text::read(&source.text);
        if cases.iter().all(Result::is_err)
            && let Some(code) = share_code::read(&source.text)
        {
            return match code {
                Ok(Contents { pack, player, cases }) => {
                    let cases = cases.into_iter().map(Ok).collect();
                    Self { pack, player, ..Self::new(source, Format::Code, cases) }
                }
                Err(problem) => Self::new(source, Format::Code, vec![Err(problem)]),
            };
        }
        if cases.iter().all(Result::is_err)
            && let Some(date) = link::find_day(&source.text)
        {
            let case = Case { level: daily_puzzle(date), warnings: Vec::new(), span: 0..0 };
            return Self::new(source, Format::Code, vec![Ok(case)]);
        }
        if has_nul_run && cases.iter().any(Result::is_err) {
            cases = vec![Err(Problem::unlocated(msg!("not-text")))];
        }
        Self::new(source, Format::Judge, cases)
    }
}

/// What is lost when the text that was read from this source is written over it as UTF-8.
pub(crate) fn loss_on_save(source: Source) -> Option<Message> {
    let decoding = source.decoding;
    if decoding.has_replacements {
        return Some(msg!("loss-bytes"));
    }
    if decoding.encoding != UTF_8 {
        return Some(msg!("loss-encoding", encoding = decoding.name()));
    }
    if decoding.has_mark {
        return Some(msg!("loss-mark"));
    }
    // The readers drop a code fence and invisible characters, and replace look-alikes.
    let text = source.text.clone();
    (Document::read(source).source.text != text).then(|| msg!("loss-characters"))
}
