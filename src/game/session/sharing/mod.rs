//! Sending a level, a game or a pack as a share code, or as a link where there is a site. No code
//! holds a solution unless the user chooses one that says so.

mod codes;
mod copying;
mod dialog;
mod layout;
mod pack;
mod review;

use bevy::prelude::*;
pub(crate) use codes::{Share, solution_in};
pub(crate) use copying::{CopyJudgeText, CopyText, SendText, is_judge_input};
pub(crate) use dialog::{ShareDialog, SharePack};

use crate::game::phase::UpdatePhase;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((copying::plugin, dialog::plugin));
    // It comes ahead of the screen behind it, so that its verdicts are the first to be worked out.
    app.add_systems(
        Update,
        layout::describe.after(UpdatePhase::React).before(UpdatePhase::Describe),
    );
}
