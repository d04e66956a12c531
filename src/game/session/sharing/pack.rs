//! The codes that a pack can be sent as.

use std::{path::PathBuf, sync::Arc};

use super::{
    codes::{Choices, Code, form},
    review::Review,
};
use crate::{
    formats::{Report, share_code},
    game::{
        platform::{JobLink, Work},
        session::verdicts::LevelToCheck,
        words::level_name,
    },
    i18n::msg,
    store::{
        name_of, pack,
        records::{RecordKey, Records},
    },
};

pub(super) struct MakePackCodes(pub PathBuf);

impl Work for MakePackCodes {
    type Output = (Choices, Review);
    type Progress = ();
    /// It notes the pack's revision in the pack's own file.
    const IS_AWAITED_AT_EXIT: bool = true;

    fn run(self, link: &JobLink<()>) -> Result<Self::Output, Report> {
        let (Self(folder), store) = (self, &link.store);
        let (info, files) = pack::to_share(store, &folder)?;
        let (mut levels, mut review) = (Vec::new(), Review::default());
        let records = Records::new(store.clone());
        for path in files {
            match store.read_document(&path).and_then(|document| document.named_level(1)) {
                Ok(level) => {
                    let record = records.load(&RecordKey::own(&level));
                    let to_check =
                        LevelToCheck::with_record(Arc::new(level.clone()), record.as_ref());
                    review.levels.push((level_name(&level).to_owned(), to_check));
                    levels.push(share_code::without_stale_route(level));
                }
                Err(report) => review.broken.push((name_of(&path), report)),
            }
        }
        if levels.is_empty() && !review.broken.is_empty() {
            return Err(review.broken.swap_remove(0).1);
        }

        let label =
            info.note_sending(store, &folder, &levels, format!("{:016x}", rand::random::<u64>()));
        let code = |text: String, toast| Code::new(&label.title, &text, toast);
        let alone = share_code::of_pack(label.clone(), &levels)?;
        let mut choices =
            vec![(msg!("share-pack-alone"), code(alone, msg!("share-copied-pack", form = form())))];
        if !link.is_cancelled() && levels.iter().any(share_code::holds_solution) {
            let text = share_code::of_pack_with_solutions(label.clone(), &levels)?;
            let toast = msg!("share-copied-pack-with-solutions", form = form());
            choices.push((msg!("share-pack-solutions"), code(text, toast)));
        }
        Ok((choices, review))
    }
}
