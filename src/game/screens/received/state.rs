//! What the screen knows of its code.

use std::sync::Arc;

use bevy::prelude::*;

use super::{challenge::Challenge, contents::CodeContents, in_hand::InHand};
use crate::{formats::Document, game::platform::Job, store::pack_update::DoubtfulLevel};

#[derive(Resource)]
pub(super) struct Received {
    pub code: Arc<Document>,
    pub contents: CodeContents,
    /// A code with a solution has one.
    pub challenge: Option<Challenge>,
    pub finding: Option<Job<InHand>>,
    pub in_hand: InHand,
    /// The levels that the user is being asked about before an update, with the answers so far.
    pub question: Option<Vec<DoubtfulLevel>>,
}
