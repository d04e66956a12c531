//! What `assets/web/workers/compute.js` and `assets/web/sandbox/judge.js` call.

use wasm_bindgen::prelude::*;

use crate::{
    judge::JudgePython,
    work::{
        Caller, CheckLevels, Computation, FindSolution, MakePuzzle, MixTones, PlayWholeGame,
        ProveLevel, Wire,
    },
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(progress: Vec<u8>);

    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(detail: &str);
}

/// Carries out the computation of this name, and returns its output.
#[wasm_bindgen]
pub fn compute(name: &str, request: &[u8]) -> Vec<u8> {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
    // The judge is twice as large as all the rest, so it is built as a module of its own.
    if cfg!(feature = "judging-worker") {
        assert_eq!(name, JudgePython::NAME);
        return run::<JudgePython>(request);
    }
    match name {
        CheckLevels::NAME => run::<CheckLevels>(request),
        FindSolution::NAME => run::<FindSolution>(request),
        MakePuzzle::NAME => run::<MakePuzzle>(request),
        MixTones::NAME => run::<MixTones>(request),
        PlayWholeGame::NAME => run::<PlayWholeGame>(request),
        ProveLevel::NAME => run::<ProveLevel>(request),
        _ => panic!("no computation is named {name}"),
    }
}

fn run<C: Computation>(request: &[u8]) -> Vec<u8> {
    C::from_bytes(request).compute(&Page).to_bytes()
}

struct Page;

impl<Progress: Wire> Caller<Progress> for Page {
    /// The page cancels by ending the worker.
    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&self, progress: Progress) {
        report_progress(progress.to_bytes());
    }
}
