//! A bar on a terminal, and a line for each stage in a log.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    cli::print,
    i18n::msg,
    judge::{JudgeProgress, JudgeStage},
};

pub(super) struct JudgeProgressBar(ProgressBar);

impl JudgeProgressBar {
    pub fn new() -> Self {
        Self(ProgressBar::no_length().with_finish(ProgressFinish::AndClear))
    }
}

impl JudgeProgress for JudgeProgressBar {
    fn begin(&self, stage: JudgeStage) {
        let (words, template) = match stage {
            JudgeStage::Testing { cases, time_limit } => {
                self.0.set_length(cases as u64);
                let seconds = time_limit.as_secs_f64().to_string();
                (msg!("judge-testing", cases = cases, seconds = seconds), "{msg} {bar:24} {pos}")
            }
            JudgeStage::Shrinking => (msg!("judge-shrinking"), "{msg} {spinner}"),
            JudgeStage::Diagnosing => (msg!("judge-diagnosing"), "{msg} {spinner}"),
        };
        if self.0.is_hidden() {
            print::progress(&words);
        }
        self.0.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.0.set_message(words.to_string());
    }

    fn advance(&self) {
        self.0.inc(1);
    }
}
