//! `baem play`

use std::path::{Path, PathBuf};

use super::{
    input::{self, CaseChoice},
    print, window,
};
use crate::{
    formats::Report,
    game::{Destination, Match},
    i18n::msg,
    store::SafeFile,
};

/// Play a level, or classic snake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem play --seed 7 --record game.ron
  baem play maze.ron")]
pub(super) struct Arguments {
    /// A RON level, or a judge input whose board to play on; - is standard input [default: classic snake]
    file: Option<PathBuf>,
    /// Write each finished game to OUT, as the level with its route
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Where respawning apples appear [default: the level's own; new for each game of classic snake]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    choice: CaseChoice,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let mut game = match &arguments.file {
        None => Match::classic(Default::default(), arguments.seed),
        Some(file) => {
            let document = input::read(Some(file))?;
            let (number, case) = arguments.choice.only_case(&document)?;
            print::warnings(&document.source, &case.missing_goal());
            if arguments.seed.is_some() && case.level.respawn.is_none() {
                print::warning(&Report::about(&document.source.name, msg!("seed-unused")));
            }
            Match::of_case(&document, number, arguments.seed)?
        }
    };
    if let Some(path) = &arguments.record {
        check_recording(path, arguments.file.as_deref())?;
    }
    game.record_to = arguments.record;
    window::open(Destination::Play(game))
}

/// Better to hear now than after the best game of one's life.
fn check_recording(path: &Path, level: Option<&Path>) -> Result<(), Report> {
    if path
        .canonicalize()
        .is_ok_and(|path| level.is_some_and(|level| level.canonicalize().is_ok_and(|level| level == path)))
    {
        return Err(Report::about(&path.display().to_string(), msg!("record-over-level")));
    }
    SafeFile::create(path).map(drop)
}
