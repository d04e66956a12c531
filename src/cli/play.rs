//! `baem play`

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    input::{self, CaseChoice},
    print, window,
};
use crate::{
    formats::{Document, Report},
    game::{
        BrokenFile, Destination, PlayRequest,
        modes::{self, pack::PackLevels},
    },
    i18n::msg,
    store,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem play --seed 7 --record game.ron
  baem play maze.ron")]
pub(super) struct Arguments {
    /// A RON level, a folder of them, a share code, or a judge input whose board to play on; - is standard input
    /// [default: classic snake]
    file: Option<PathBuf>,
    /// Keep the last finished game in OUT, as the level with its route; each game replaces the one
    /// before
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Where apples respawn and walls rise [default: the level's own; new for each game of classic
    /// snake]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    choice: CaseChoice,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let mut files = Vec::from_iter(arguments.file.clone());
    let mut request = match &arguments.file {
        None => match arguments.seed {
            // A chosen seed can be practised, so it sets no record.
            Some(seed) => PlayRequest::new(&modes::classic::level(Default::default(), seed)),
            None => modes::classic::request(Default::default(), Default::default()),
        },
        Some(folder) if folder.is_dir() => {
            files = store::pack::levels_under(&store::on_disk(), folder)?;
            // Broken levels are passed over, so that one in the works does not hold up the rest.
            let is_readable =
                |file: &&PathBuf| input::read_pack_level(file).inspect_err(print::warning).is_ok();
            let levels = files.iter().filter(is_readable).cloned().collect();
            let request = modes::pack::request(
                &store::on_disk(),
                PackLevels::Files(levels),
                0,
                arguments.seed,
            );
            request.map_err(|_| {
                Report::about(&folder.display().to_string(), msg!("folder-unplayable"))
            })?
        }
        Some(file) => {
            let document = Arc::new(input::read(Some(file))?);
            if let Some(broken) = as_broken_file(&document, &arguments) {
                return wait_for_mending(broken, &files);
            }
            from_document(document, &arguments)?
        }
    };
    if let Some(path) = &arguments.record {
        input::check_recording(path, &files)?;
    }
    request.record_to = arguments.record;
    window::open(Destination::Play(request))
}

/// Gives `None` unless the case to play is broken, and is in a file that a save could mend.
fn as_broken_file(document: &Document, arguments: &Arguments) -> Option<BrokenFile> {
    let is_file =
        document.source.path.is_some() && arguments.file.as_deref() != Some(Path::new("-"));
    let only_case = (document.cases.len() == 1).then_some(1);
    let number = arguments.choice.number().or(only_case)?;
    if !is_file || number > document.cases.len() {
        return None;
    }
    Some(BrokenFile {
        report: document.case(number).err()?,
        source: document.source.clone(),
        number,
        seed: arguments.seed,
        record_to: arguments.record.clone(),
    })
}

/// The error is printed too, since there may turn out to be no display.
fn wait_for_mending(broken: BrokenFile, files: &[PathBuf]) -> Result<(), Report> {
    print::error(&broken.report);
    if let Some(path) = &broken.record_to {
        input::check_recording(path, files)?;
    }
    window::open(Destination::BrokenFile(Box::new(broken)))
}

fn from_document(document: Arc<Document>, arguments: &Arguments) -> Result<PlayRequest, Report> {
    if document.pack.is_some() {
        let first = arguments.choice.number().unwrap_or(1);
        document.case(first)?;
        return modes::pack::request(
            &store::on_disk(),
            PackLevels::Code(document),
            first - 1,
            arguments.seed,
        );
    }
    let (number, case) = arguments.choice.only_case(&document)?;
    print::warnings(&document.source, &case.missing_goal());
    if arguments.seed.is_some() && !case.level.has_seed() {
        print::warning(&Report::about(&document.source.name, msg!("seed-unused")));
    }
    PlayRequest::of_case(&document, number, arguments.seed)
}
