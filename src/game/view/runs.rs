//! Stretches of like cells along a row or a column, each of which can be drawn as one shape.

use std::ops::RangeInclusive;

/// The unbroken stretches of a range in which `holds` is true.
pub(super) fn runs(
    range: RangeInclusive<u16>,
    holds: impl Fn(u16) -> bool,
) -> impl Iterator<Item = RangeInclusive<u16>> {
    let mut rest = range;
    std::iter::from_fn(move || {
        let first = rest.find(|&index| holds(index))?;
        Some(first..=rest.by_ref().take_while(|&index| holds(index)).last().unwrap_or(first))
    })
}
