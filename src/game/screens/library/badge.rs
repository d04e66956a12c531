//! A card's verdict, in a word.

use super::page::{Card, CardContent, PackTotals};
use crate::{
    game::{
        session::verdicts::Verdicts,
        ui::{Element, Gap, Icon, Paint, TextStyle, icon, row, text},
    },
    i18n::{Message, msg},
    work::LevelVerdict,
};

/// The line keeps its height while it has nothing to say.
pub(super) fn line(card: &Card, verdicts: &mut Verdicts) -> Element {
    let badge = match &card.content {
        CardContent::Level(_, _, level) => of_level(verdicts.of(level)),
        CardContent::Pack(_, count) => {
            count.totals.as_ref().and_then(|totals| of_pack(totals, verdicts))
        }
        CardContent::Broken(_) => None,
    };
    let verdict = badge.map(|(symbol, colour, words)| {
        let parts = [icon(symbol).size(14.0, 14.0), text(TextStyle::Small, words)];
        row(Gap::Tight).see_through().text_colour(colour).children(parts)
    });
    let own = card
        .is_own_in_received_pack
        .then(|| text(TextStyle::Small, msg!("badge-yours")).text_colour(Paint::Accent));
    row(Gap::Near).see_through().flowing().least_height(18.0).child(verdict).child(own)
}

fn of_level(verdict: Option<LevelVerdict>) -> Option<(Icon, Paint, Message)> {
    Some(match verdict {
        None => (Icon::Loop, Paint::Muted, msg!("badge-checking")),
        Some(LevelVerdict::Winnable) => (Icon::Check, Paint::Good, msg!("badge-winnable")),
        Some(LevelVerdict::Impossible(_)) => (Icon::Cross, Paint::Danger, msg!("badge-impossible")),
        Some(LevelVerdict::LacksGoal) => (Icon::Cross, Paint::Danger, msg!("badge-no-goal")),
        Some(LevelVerdict::Unproven) => (Icon::Help, Paint::Text, msg!("badge-unproven")),
        Some(LevelVerdict::NothingToProve) => return None,
    })
}

/// A pack tells the worst that is known of its levels.
fn of_pack(totals: &PackTotals, verdicts: &mut Verdicts) -> Option<(Icon, Paint, Message)> {
    let found = Vec::from_iter(totals.to_check.iter().map(|level| verdicts.of(level)));
    let count = |is_counted: fn(&LevelVerdict) -> bool| {
        found.iter().flatten().filter(|verdict| is_counted(verdict)).count()
    };
    let impossible =
        count(|verdict| matches!(verdict, LevelVerdict::Impossible(_) | LevelVerdict::LacksGoal));
    let unproven = count(|verdict| *verdict == LevelVerdict::Unproven);
    if totals.broken > 0 {
        Some((Icon::Cross, Paint::Danger, msg!("badge-some-broken", count = totals.broken)))
    } else if impossible > 0 {
        Some((Icon::Cross, Paint::Danger, msg!("badge-some-impossible", count = impossible)))
    } else if found.contains(&None) {
        of_level(None)
    } else if unproven > 0 {
        Some((Icon::Help, Paint::Text, msg!("badge-some-unproven", count = unproven)))
    } else if !found.contains(&Some(LevelVerdict::Winnable)) {
        None
    } else if found.len() < totals.levels {
        Some((Icon::Help, Paint::Text, msg!("badge-first-winnable", count = found.len())))
    } else {
        Some((Icon::Check, Paint::Good, msg!("badge-all-winnable")))
    }
}
