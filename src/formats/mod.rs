//! Judge text, RON and share codes to and from [`Level`], with located errors.

mod decode;
mod document;
mod encoding;
mod fault;
pub(crate) mod judge_text;
mod lookalikes;
pub(crate) mod mistake;
mod problem;
pub(crate) mod ron_level;
pub(crate) mod search_result;
pub(crate) mod share_code;
mod shell;
mod source;
pub(crate) mod trace_table;

pub(crate) use decode::text_of;
pub(crate) use document::{Case, Document, Format};
pub(crate) use encoding::loss_on_save;
pub(crate) use fault::describe as describe_fault;
pub(crate) use problem::{Problem, Report};
pub(crate) use shell::shell_word;
pub(crate) use source::{Location, Source};

/// The largest file that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 32 << 20;

/// A range of bytes in a [`Source`].
type Span = std::ops::Range<usize>;

#[cfg(test)]
mod tests;
