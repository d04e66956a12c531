//! The file that gives a pack its title, its order and its identity.

use std::{
    collections::{BTreeSet, HashSet},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{
    digest::LevelDigest,
    files::Store,
    kept::{Joinable, Version, Versioned},
    names::{absolute, name_of},
    stable_hash::{stable_hash, text_hash},
};
use crate::{
    formats::{
        Report,
        share_code::{PackIdentity, PackLabel},
    },
    rules::Level,
};

/// Version 2 only adds fields, which an older file leaves at their defaults.
const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Pack", default, deny_unknown_fields)]
pub(crate) struct PackInfo {
    version: Version<VERSION>,
    pub title: Option<String>,
    pub author: Option<String>,
    /// Names of files and folders. One that is gone is passed over, and keeps its place.
    pub order: Vec<String>,
    /// Whether it was begun as a new pack. Without this or `received`, that can only be guessed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_made_here: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    /// The revision that was last sent or received.
    pub(super) revision: u32,
    /// The hash of what its author last sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    sent: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) received: Option<ReceivedPack>,
    /// In My levels itself, the hashes of the files that were written for codes of single levels.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) received_singly: BTreeSet<u64>,
}

/// A pack as its last code had it. Whatever differs from this is the receiver's own work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReceivedPack {
    pub title: String,
    pub author: Option<String>,
    pub levels: Vec<ReceivedLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReceivedLevel {
    pub digest: LevelDigest,
    /// The hash of the file that was written for it, which even a comment changes.
    pub text: u64,
}

impl ReceivedLevel {
    pub fn new(level: &Level, text: &str) -> Self {
        Self { digest: LevelDigest::of(level), text: text_hash(text) }
    }
}

impl Joinable for PackInfo {
    fn join(&mut self, other: &Self) {
        self.title = self.title.take().or(other.title.clone());
        self.author = self.author.take().or(other.author.clone());
        let known = HashSet::<String>::from_iter(self.order.iter().cloned());
        self.order.extend(other.order.iter().filter(|name| !known.contains(*name)).cloned());
        self.received_singly.extend(&other.received_singly);
        if self.id.is_none() && self.received.is_none() {
            self.take_identity_of(other);
        } else if self.id == other.id && self.received.is_none() {
            // What its author sends next has to count as later than all that either home has sent.
            self.revision = self.revision.max(other.revision);
        }
    }
}

impl Versioned for PackInfo {
    const VERSION: u32 = VERSION;
}

impl PackInfo {
    /// The name does not end in `.ron`, which would make the file one more level.
    pub const FILE: &str = "pack.info";

    pub(super) fn made_here(title: String) -> Self {
        Self { title: Some(title), is_made_here: true, ..Self::default() }
    }

    /// A pack whose file cannot be read is a plain folder.
    pub fn load(store: &Store, folder: &Path) -> Self {
        store.or_report(Self::try_load(store, folder)).unwrap_or_default()
    }

    pub(super) fn try_load(store: &Store, folder: &Path) -> Result<Self, Report> {
        Ok(store.try_load(&folder.join(Self::FILE))?.unwrap_or_default())
    }

    pub fn change(
        store: &Store,
        folder: &Path,
        change: impl Fn(&mut Self) + Send + 'static,
    ) -> Result<(), Report> {
        store.try_update(&folder.join(Self::FILE), change)
    }

    /// The title and the author, with no identity.
    pub fn label(&self, folder: &Path) -> PackLabel {
        let title = self.title.clone().unwrap_or(name_of(&absolute(folder)));
        PackLabel { title, author: self.author.clone(), identity: None }
    }

    /// The label for a code of these levels. An author's pack is a revision on from what was last
    /// sent, if it differs. A received one keeps its identity only while it is as it came.
    pub fn label_to_send(&self, folder: &Path, levels: &[Level]) -> PackLabel {
        let label = self.label(folder);
        let contents = contents_hash(&label, levels);
        let revision = match &self.received {
            Some(received) if received.contents_hash() == contents => Some(self.revision),
            Some(_) => None,
            None if self.sent == Some(contents) => Some(self.revision),
            None => Some(self.revision.saturating_add(1)),
        };
        let identity = self.id.clone().zip(revision);
        PackLabel {
            identity: identity.map(|(id, revision)| PackIdentity { id, revision }),
            ..label
        }
    }

    /// Like [`label_to_send`](Self::label_to_send), and notes what is sent. An author's pack that has
    /// no id yet gets this one.
    pub fn note_sending(
        mut self,
        store: &Store,
        folder: &Path,
        levels: &[Level],
        new_id: String,
    ) -> PackLabel {
        if self.received.is_some() {
            return self.label_to_send(folder, levels);
        }
        self.id.get_or_insert(new_id);
        let label = self.label_to_send(folder, levels);
        let (identity, contents) = (label.identity.clone(), contents_hash(&label, levels));
        let noted = Self::change(store, folder, move |info| {
            info.set_identity(identity.clone());
            info.sent = Some(contents);
        });
        // An id that is not stored would set this code apart from the pack's later ones.
        if store.or_report(noted).is_some() { label } else { self.label(folder) }
    }

    /// Notes what a code held. A title or an author that the receiver has changed stays.
    pub(super) fn note_received(&mut self, label: PackLabel, levels: Vec<ReceivedLevel>) {
        if let Some(identity) = label.identity {
            self.set_identity(Some(identity));
        }
        self.set_received(ReceivedPack { title: label.title, author: label.author, levels });
    }

    pub(super) fn set_received(&mut self, received: ReceivedPack) {
        let before = self.received.as_ref();
        if self.title.as_ref() == before.map(|before| &before.title) {
            self.title = Some(received.title.clone());
        }
        if self.author.as_ref() == before.and_then(|before| before.author.as_ref()) {
            self.author.clone_from(&received.author);
        }
        self.received = Some(received);
    }

    fn set_identity(&mut self, identity: Option<PackIdentity>) {
        self.revision = identity.as_ref().map_or(0, |identity| identity.revision);
        self.id = identity.map(|identity| identity.id);
    }

    pub(super) fn take_identity_of(&mut self, other: &Self) {
        (self.id, self.revision, self.sent) = (other.id.clone(), other.revision, other.sent);
        self.received.clone_from(&other.received);
    }

    /// Whether a file with this text was written here for a level that came in a code.
    pub fn has_received(&self, text: &str) -> bool {
        let text = text_hash(text);
        let mut of_pack = self.received.iter().flat_map(|pack| &pack.levels);
        self.received_singly.contains(&text) || of_pack.any(|level| level.text == text)
    }

    pub fn is_received(&self) -> bool {
        self.received.is_some()
    }
}

impl ReceivedPack {
    fn contents_hash(&self) -> u64 {
        let versions = Vec::from_iter(self.levels.iter().map(|level| level.digest.version()));
        stable_hash(&(&self.title, &self.author, versions))
    }
}

fn contents_hash(label: &PackLabel, levels: &[Level]) -> u64 {
    let levels = levels.iter().map(|level| ReceivedLevel::new(level, "")).collect();
    ReceivedPack { title: label.title.clone(), author: label.author.clone(), levels }
        .contents_hash()
}
