//! The snakes of a level besides the first.

use serde::{Deserialize, Serialize};

use super::{Start, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rival {
    pub start: Start,
    /// They always fire.
    pub turns: Vec<Turn>,
    /// A recording, which a new game drops.
    pub route: Vec<Turn>,
    pub control: RivalControl,
}

/// Who steers a rival in a new game. A replay follows its turns and its route alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RivalControl {
    /// Nobody.
    #[default]
    Scripted,
    Computer(Skill),
    /// Another person.
    Live,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name on the command line and in the message catalogue.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
