//! Hashes that are stored, and so have to be the same on every machine and in every release.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Serialize;

pub(super) fn stable_hash(facts: &impl Serialize) -> u64 {
    text_hash(&ron::to_string(facts).expect("plain data"))
}

pub(super) fn text_hash(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
