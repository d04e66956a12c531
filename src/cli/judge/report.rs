//! A judgement in words, or as JSON.

use std::{
    io::{self, Write},
    path::Path,
};

use serde_json::{Value, json};

use crate::{
    cli::{print, trace},
    formats::{Report, mistake},
    i18n::{Message, msg, printable},
    judge::{JudgeResults, JudgeVerdict, Judgement, OUTPUT_LIMIT, Reply, Trial},
    rules::{Mistakes, Second, Timeline},
};

#[derive(serde::Serialize)]
struct JsonSummary<'a> {
    verdict: JudgeVerdict,
    input: Option<&'a str>,
    expected: Option<Second>,
    got: Value,
    mistakes: Vec<&'static str>,
}

/// What the object has no field for goes to standard error.
pub(super) fn json(judgement: &Judgement, saved: Option<&Path>) -> Result<(), Report> {
    let verdict = judgement.verdict();
    let mut summary = JsonSummary {
        verdict,
        input: None,
        expected: None,
        got: Value::Null,
        mistakes: Vec::new(),
    };
    match judgement {
        Judgement::DoesNotCompile(text) => print::to_standard_error(text),
        Judgement::Ran(results) => {
            if let Some(failure @ Trial { case, reply, .. }) = &results.failure {
                summary.input = Some(case.text.as_str());
                summary.expected = Some(case.answer);
                summary.mistakes = results.mistakes.ids();
                match reply {
                    Reply::Answer(answer) => summary.got = json!(answer),
                    Reply::Unreadable(output) => summary.got = json!(output),
                    Reply::Crashed(status, errors) => {
                        print::to_standard_error(&format!("{errors}\n{status}"))
                    }
                    Reply::TimedOut | Reply::TooMuchOutput => {}
                }
                if let Some(path) = saved {
                    print::to_standard_error(&watch_command(failure, results.mistakes, path));
                }
            }
        }
    }
    print::results(|output| writeln!(output, "{}", serde_json::to_string(&summary)?))
}

pub(super) fn plain(
    judgement: &Judgement,
    saved: Option<&Path>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let name = name(judgement.verdict());
    let results = match judgement {
        Judgement::DoesNotCompile(text) => return writeln!(output, "{name}\n\n{text}"),
        Judgement::Ran(results) => results,
    };
    let run = results.verdicts.len();
    let passed =
        results.verdicts.iter().filter(|&&verdict| verdict == JudgeVerdict::Accepted).count();
    writeln!(output, "{}", msg!("judge-summary", verdict = name, passed = passed, run = run))?;
    let Some(failure) = &results.failure else { return Ok(()) };

    writeln!(output, "\n{}\n{}", msg!("judge-input"), failure.case.text)?;
    writeln!(output, "{}", msg!("judge-expected", answer = failure.case.answer))?;
    reply(results, &failure.reply, output)?;
    diagnosis(results, failure, output)?;
    let Some(path) = saved else { return Ok(()) };
    writeln!(output, "\n{}", msg!("judge-saved", file = path.display().to_string()))?;
    writeln!(output, "  {}", watch_command(failure, results.mistakes, path))
}

fn name(verdict: JudgeVerdict) -> Message {
    match verdict {
        JudgeVerdict::Accepted => msg!("judge-accepted"),
        JudgeVerdict::WrongAnswer => msg!("judge-wrong-answer"),
        JudgeVerdict::RuntimeError => msg!("judge-runtime-error"),
        JudgeVerdict::TimeLimitExceeded => msg!("judge-time-limit-exceeded"),
        JudgeVerdict::OutputLimitExceeded => msg!("judge-output-limit-exceeded"),
        JudgeVerdict::CompileError => msg!("judge-compile-error"),
    }
}

fn reply(results: &JudgeResults, reply: &Reply, output: &mut dyn Write) -> io::Result<()> {
    let (words, own_words) = match reply {
        Reply::Answer(answer) => (msg!("judge-got", answer = answer.to_string()), ""),
        Reply::Unreadable(text) if text.is_empty() => (msg!("judge-got-nothing"), ""),
        Reply::Unreadable(text) => (msg!("judge-got-unreadable"), text.as_str()),
        Reply::Crashed(status, errors) => {
            (msg!("judge-got-crash", status = status.to_string()), errors.as_str())
        }
        Reply::TimedOut => {
            (msg!("judge-got-time-out", seconds = results.time_limit.as_secs_f64().to_string()), "")
        }
        Reply::TooMuchOutput => (msg!("judge-got-flood", limit = OUTPUT_LIMIT >> 20), ""),
    };
    writeln!(output, "{words}")?;
    for line in own_words.lines() {
        writeln!(output, "  | {line}")?;
    }
    Ok(())
}

fn diagnosis(results: &JudgeResults, failure: &Trial, output: &mut dyn Write) -> io::Result<()> {
    const LONGEST_TRACE: Second = 60;
    let count = results.mistakes.iter().count();
    let answers = results.answers_seen;
    if count > 0 {
        writeln!(output, "\n{}", msg!("judge-mistakes", count = count, answers = answers))?;
        for found in results.mistakes.iter() {
            writeln!(output, "  {}: {}", found.id(), mistake::explain(found))?;
        }
        return Ok(());
    }
    if failure.answer().is_none() {
        return Ok(());
    }
    let Ok(timeline) = Timeline::new(&failure.case.level) else { return Ok(()) };
    writeln!(output, "\n{}", msg!("judge-no-mistake-fits"))?;
    let last = failure.case.answer;
    trace::table_of(&timeline, last.saturating_sub(LONGEST_TRACE)..=last, output)
}

fn watch_command(failure: &Trial, mistakes: Mistakes, path: &Path) -> String {
    let mut command = format!("baem watch {}", quoted(&printable(&path.display().to_string())));
    command.extend(mistakes.iter().map(|mistake| format!(" --mistake {}", mistake.id())));
    // The plainest variant of a mistake needs no telling.
    let plainest =
        (!mistakes.is_empty()).then(|| mistakes.variants()[0].answer(&failure.case.level).into());
    if let Some(got) = failure.answer()
        && Some(got) != plainest
    {
        command.push_str(&format!(" --printed {got}"));
    }
    command
}

/// A path as one word for the user's shell.
fn quoted(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter)) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
