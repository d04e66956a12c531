//! The screens that there are.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(
    States,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
pub(crate) enum Screen {
    /// The state until the first frame, which goes to the screen that was asked for.
    #[default]
    Starting,
    Title,
    Classic,
    Daily,
    Versus,
    LevelSelect,
    Library,
    Received,
    Scores,
    JudgeTools,
    Problem,
    Solution,
    Settings,
    Play,
    BrokenFile,
    Watch,
    Edit,
}
