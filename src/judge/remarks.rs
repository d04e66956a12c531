//! Likely causes that are no mistake in the rules, read off the pattern of a solution's replies.

use super::{Reply, Trial, bench::Bench};
use crate::i18n::{Message, msg};

pub(super) fn about(bench: &Bench, failure: Option<&Trial>) -> Vec<Message> {
    let trials = &bench.trials;
    let is_cluttered = trials.iter().any(|trial| trial.is_cluttered);
    let debug_prints = is_cluttered.then(|| match bench.position.describe() {
        Some(position) => msg!("judge-debug-prints", position = position),
        None => msg!("judge-no-position"),
    });
    let is_monotonous = trials.iter().all(|trial| trial.reply == trials[0].reply);
    let misses_a_file = |errors: &str| {
        ["NoSuchFile", "ENOENT", "NotFound"].iter().any(|name| errors.contains(name))
    };
    let deafness = || match bench.solution.file_out_of_reach() {
        Some(path) => msg!("judge-file-out-of-reach", file = path.display().to_string()),
        None => msg!("judge-same-answer"),
    };
    let cause = failure.and_then(|failure| match &failure.reply {
        Reply::Answer(_) if is_monotonous => Some(deafness()),
        Reply::Crashed(_, errors) if misses_a_file(errors) => Some(deafness()),
        Reply::Crashed(status, errors)
            if errors.is_empty() && status.code().is_some_and(|code| code > 0) =>
        {
            Some(msg!("judge-exit-status"))
        }
        Reply::TimedOut | Reply::Flooded if is_cluttered => Some(msg!("judge-prints-too-much")),
        _ if is_monotonous && bench.solution.file_out_of_reach().is_some() => Some(deafness()),
        _ => None,
    });
    debug_prints.into_iter().chain(cause).collect()
}
