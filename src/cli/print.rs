//! Results to standard output; warnings and errors to standard error.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};

use crate::{
    formats::{Location, Problem, Report, Source},
    i18n::{Message, msg, printable},
    store,
};

/// Writes results. A reader that has seen enough and closed the pipe is no failure.
pub(super) fn results(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Report> {
    let mut output = BufWriter::new(io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("cannot-print", reason = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

/// Writes a file whole or not at all. No path, or `-`, means standard output.
pub(super) fn to_file(path: Option<&Path>, text: &str) -> Result<(), Report> {
    let Some(path) = path.filter(|&path| path != "-") else {
        return results(|output| output.write_all(text.as_bytes()));
    };
    if let Some(notice) = store::on_disk().save_level(path, text)? {
        warning(&Report::about(&path.display().to_string(), notice));
    }
    Ok(())
}

pub(super) fn warnings<'a>(source: &Source, warnings: impl IntoIterator<Item = &'a Problem>) {
    first_warnings(warnings.into_iter(), |problem| source.report(problem));
}

/// Prints the first few, and counts the rest.
pub(super) fn first_warnings<T>(
    mut warnings: impl Iterator<Item = T>,
    to_report: impl Fn(T) -> Report,
) {
    const MOST_SHOWN: usize = 10;
    for shown in warnings.by_ref().take(MOST_SHOWN) {
        warning(&to_report(shown));
    }
    let count = warnings.count();
    if count > 0 {
        warning(&msg!("more-warnings", count = count).into());
    }
}

pub(super) fn warning(report: &Report) {
    to_standard_error(&msg!("warning-line", text = one_line(report)).to_string());
}

pub(super) fn progress(message: &Message) {
    to_standard_error(&message.to_string());
}

pub(super) fn error(report: &Report) {
    // The renderer counts the column in the excerpt, which is wrong where the line's start was cut
    // off.
    let is_whole = |location: &Location| {
        location.excerpt[..location.marked.start].chars().count() + 1 == location.column
    };
    let path = match (&report.file, &report.location) {
        (Some(file), Some(location)) if is_whole(location) => Some(printable(file)),
        _ => None,
    };
    let title = if path.is_some() { report.message.to_string() } else { one_line(report) };
    let snippet = report.location.as_ref().map(|location| {
        let mark = AnnotationKind::Primary.span(location.marked.clone());
        Snippet::source(&location.excerpt).line_start(location.line).path(path).annotation(mark)
    });
    let error = msg!("error-label").to_string();
    let help = msg!("help-label").to_string();
    let group =
        Group::with_title(Level::ERROR.with_name(error).primary_title(title)).elements(snippet);
    let group = group.elements(
        report.hint.iter().map(|hint| Level::HELP.with_name(&*help).message(hint.to_string())),
    );
    if AutoStream::choice(&io::stderr()) == ColorChoice::Never {
        to_standard_error(&Renderer::plain().render(&[group]));
    } else {
        // `anstream` turns the codes on in a Windows console, or translates them for an old one.
        let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
    }
}

fn one_line(report: &Report) -> String {
    report.origin().map_or_else(
        || report.message.to_string(),
        |origin| format!("{origin}: {}", report.message),
    )
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub(super) fn to_standard_error(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
