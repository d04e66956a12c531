//! Judges a solution on a thread.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use crate::{
    formats::Report,
    i18n::{Message, msg},
    judge::{self, JudgeProgress, JudgeStage, Judged},
};

/// Dropping it ends the solution's processes.
pub(super) struct Judging {
    progress: Arc<Progress>,
    thread: Option<JoinHandle<Result<Judged, Report>>>,
}

#[derive(Default)]
struct Progress {
    /// With how many of its runs are done. `None` while the solution is being built.
    stage: Mutex<Option<(JudgeStage, usize)>>,
    is_cancelled: AtomicBool,
}

impl Progress {
    fn with_stage<T>(&self, work: impl FnOnce(&mut Option<(JudgeStage, usize)>) -> T) -> T {
        work(&mut self.stage.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl JudgeProgress for Progress {
    fn begin(&self, stage: JudgeStage) {
        self.with_stage(|it| *it = Some((stage, 0)));
    }

    fn advance(&self) {
        self.with_stage(|it| it.iter_mut().for_each(|(_, done)| *done += 1));
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

impl Judging {
    pub fn start(path: PathBuf) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        Self { progress, thread: Some(thread::spawn(move || judge::judge_file(&path, &*shared))) }
    }

    /// What it is doing, and how far it has come from 0 to 1.
    pub fn progress(&self) -> (Message, f32) {
        match self.progress.with_stage(|it| *it) {
            None => (msg!("solution-building"), 0.0),
            Some((stage @ JudgeStage::Testing { cases, .. }, done)) => {
                (stage.words(), (done as f32 / cases.max(1) as f32).min(1.0))
            }
            Some((stage, _)) => (stage.words(), 1.0),
        }
    }

    pub fn take_result(&mut self) -> Option<Result<Judged, Report>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Drop for Judging {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
