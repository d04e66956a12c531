//! Looks through My levels for what a code is a copy of, a version of, or an answer to.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use super::reply::Reply;
use crate::{
    formats::{Document, Report},
    game::{
        platform::{JobLink, Work},
        session::sharing::solution_in,
        words::is_unnamed,
    },
    rules::Level,
    store::{
        LevelDigest, PackInfo, Store, own_levels,
        pack_update::{self, HeldPackMatch},
    },
};

pub(super) enum InHand {
    Nothing,
    Pack {
        held: HeldPackMatch,
        can_undo: bool,
    },
    /// This file has the code's level already.
    Level(PathBuf),
    Reply(Box<Reply>),
}

pub(super) struct FindInHand(pub Arc<Document>);

impl Work for FindInHand {
    type Output = InHand;
    type Progress = ();

    fn run(self, link: &JobLink<()>) -> Result<InHand, Report> {
        let (Self(code), store) = (self, &link.store);
        if let Some(label) = &code.pack {
            let held = pack_update::find(store, label, &code.levels()?);
            return Ok(held.map_or(InHand::Nothing, |held| InHand::Pack {
                can_undo: pack_update::can_undo(store, &held.folder),
                held,
            }));
        }
        let sent = code.named_level(1)?;
        let files = own_levels::files(store).into_iter().take_while(|_| !link.is_cancelled());
        let mut packs = HashMap::new();
        let alike = Vec::from_iter(
            files.filter_map(|path| AlikeLevel::read(store, path, &sent, &mut packs)),
        );

        let (digest, is_solution) = (LevelDigest::of(&sent), solution_in(&code).is_some());
        let copy = alike.iter().find(|held| LevelDigest::of(&held.level).covers(&digest));
        let closest = alike.iter().min_by_key(|held| {
            (!held.plays_the_same, held.is_received, held.level.name != sent.name)
        });
        // A game that its sender played is an answer even if it is the author's route, turn for turn.
        if is_solution
            && (copy.is_none() || code.player.is_some())
            && let Some(held) = closest
        {
            if held.is_received && LevelDigest::of(&held.level).version() == digest.version() {
                return Ok(InHand::Level(held.path.clone()));
            }
            if !held.is_received
                && let Some(reply) = Reply::new(store, &held.path, &held.level, &sent)
            {
                return Ok(InHand::Reply(Box::new(reply)));
            }
        }
        Ok(copy.map_or(InHand::Nothing, |copy| InHand::Level(copy.path.clone())))
    }
}

/// A level that plays like the code's, or that may be a later version of it.
struct AlikeLevel {
    path: PathBuf,
    level: Level,
    plays_the_same: bool,
    /// Whether it came in a code, and is as it came.
    is_received: bool,
}

impl AlikeLevel {
    /// `packs` has what the folders that were met so far say of themselves.
    fn read(
        store: &Store,
        path: PathBuf,
        sent: &Level,
        packs: &mut HashMap<PathBuf, PackInfo>,
    ) -> Option<Self> {
        let document = store.read_document(&path).ok()?;
        let level = document.named_level(1).ok()?;
        if level.board.size() != sent.board.size() {
            return None;
        }
        let plays_the_same = level.for_player().plays_like(&sent.for_player());
        let is_namesake =
            !is_unnamed(&sent.name) && level.name == sent.name && level.author == sent.author;
        if !plays_the_same && !is_namesake {
            return None;
        }
        let mut has_received = |folder: PathBuf| {
            let pack =
                packs.entry(folder).or_insert_with_key(|folder| PackInfo::load(store, folder));
            pack.has_received(document.source.text())
        };
        let is_received = has_received(path.parent()?.to_owned())
            || has_received(own_levels::folder(store).ok()?);
        Some(Self { path, level, plays_the_same, is_received })
    }
}
