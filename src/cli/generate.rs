//! `baem generate`

use std::hash::{BuildHasher, RandomState};

use super::print;
use crate::{
    formats::Report,
    judge::cases::{CaseKind, generate},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem generate --seed 7 | baem solve
  baem generate --kind near-miss > input.txt")]
pub(super) struct Arguments {
    /// The same seed gives the same input [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// [default: the seed decides]
    #[arg(long)]
    kind: Option<CaseKind>,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let case = generate(seed, arguments.kind);
    print::results(|output| output.write_all(case.text.as_bytes()))
}
