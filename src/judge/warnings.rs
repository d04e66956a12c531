//! Likely causes that are no mistake in the rules, read off the pattern of a solution's replies.

use super::{Reply, Trial, runner::CaseRunner};
use crate::i18n::{Message, msg};

pub(super) fn about(runner: &CaseRunner, failure: Option<&Trial>) -> Vec<Message> {
    let mut warnings = Vec::new();
    if has_extra_output(runner) {
        warnings.push(match runner.location.describe() {
            Some(location) => msg!("judge-debug-prints", position = location),
            None => msg!("judge-no-position"),
        });
    }
    if let Some(cause) = failure.and_then(|failure| likely_cause(runner, failure)) {
        warnings.push(cause);
    }
    warnings
}

fn likely_cause(runner: &CaseRunner, failure: &Trial) -> Option<Message> {
    let trials = &runner.trials;
    let is_always_the_same = trials.iter().all(|trial| trial.reply == trials[0].reply);
    let file_out_of_reach = runner.solution.file_out_of_reach();
    let input_not_read = || match file_out_of_reach {
        Some(path) => msg!("judge-file-out-of-reach", file = path.display().to_string()),
        None => msg!("judge-same-answer"),
    };
    match &failure.reply {
        Reply::Answer(_) if is_always_the_same => Some(input_not_read()),
        Reply::Crashed(_, errors) if reports_a_missing_file(errors) => Some(input_not_read()),
        Reply::Crashed(status, errors)
            if errors.is_empty() && status.code().is_some_and(|code| code > 0) =>
        {
            Some(msg!("judge-exit-status"))
        }
        Reply::TimedOut | Reply::TooMuchOutput if has_extra_output(runner) => {
            Some(msg!("judge-prints-too-much"))
        }
        _ if is_always_the_same && file_out_of_reach.is_some() => Some(input_not_read()),
        _ => None,
    }
}

fn has_extra_output(runner: &CaseRunner) -> bool {
    runner.trials.iter().any(|trial| trial.has_extra_output)
}

fn reports_a_missing_file(errors: &str) -> bool {
    ["NoSuchFile", "ENOENT", "NotFound"].iter().any(|name| errors.contains(name))
}
