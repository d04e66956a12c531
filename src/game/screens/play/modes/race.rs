//! A race against a ghost: that of the best classic game, or of a game that a friend has sent.

use std::{cmp::Ordering, sync::Arc};

use bevy::prelude::*;

use crate::{
    game::{
        screens::play::{
            offers::{ModeParts, PlayMenu},
            stage::{DescribeStep, NextStart, PlayStage, StartStep},
        },
        session::{PlayRequest, play_request::FinishedGame, progress::BestGames},
        sim::{GameState, Pace},
        ui::{Icon, Paint, TextStyle, text},
        view::GhostPose,
    },
    i18n::{Message, msg},
    rules::{Classic, Control, Level, Rating, Second, Timeline},
    store::records::RecordKey,
};

/// After its end, the ghost stays for so many moves.
const MOVES_SHOWN_AFTER_END: Second = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayStage::Ready), choose_ghost.in_set(StartStep::Prepare));
    app.add_systems(Update, describe.in_set(DescribeStep::Modes));
}

#[derive(Resource, Clone)]
pub(crate) struct GhostRace {
    /// The set-up whose best game is raced. A friend's game has none.
    classic: Option<Classic>,
    ghost: Option<Ghost>,
}

#[derive(Clone)]
struct Ghost {
    timeline: Arc<Timeline>,
    rating: Rating,
}

impl Ghost {
    fn of(game: &Level) -> Option<Self> {
        Some(Self { timeline: Arc::new(Timeline::new(game).ok()?), rating: Rating::of(game)? })
    }
}

impl GhostRace {
    pub fn against_best(classic: Classic) -> Self {
        Self { classic: Some(classic), ghost: None }
    }
}

/// A game with no turn at all cannot be told from a level that nobody has played.
pub(crate) fn can_be_raced(game: &Level) -> bool {
    game.control == Control::Live
        && game.rivals.is_empty()
        && game.has_route()
        && Ghost::of(game).is_some()
}

/// The level keeps its seed, so both chase the same apples.
pub(crate) fn request(game: Level) -> PlayRequest {
    PlayRequest::new(&game).with_mode(GhostRace { classic: None, ghost: Ghost::of(&game) })
}

/// A new game gets the best game's seed. A game that is under way has a ghost only if it has that
/// seed already.
pub(super) fn choose_ghost(
    mut race: If<ResMut<GhostRace>>,
    mut start: ResMut<NextStart>,
    mut best_games: ResMut<BestGames>,
) {
    // A game that is over keeps the ghost that it raced, though it may be the best itself by now.
    let (Some(classic), None) = (race.classic, &start.finished) else { return };
    race.ghost = None;
    let Some(best) = best_games.best(&RecordKey::classic(classic)) else { return };
    if let Some(respawn) = best.recording.respawn
        && (start.is_new_game() || start.level.respawn == Some(respawn))
    {
        start.level = Arc::new(start.level.with_seed(respawn.seed));
        race.ghost = Ghost::of(&best.recording);
    }
}

fn describe(
    race: If<Res<GhostRace>>,
    game: Res<GameState>,
    pace: Res<Pace>,
    finished: Option<Res<FinishedGame>>,
    mut menu: ResMut<PlayMenu>,
    mut parts: ResMut<ModeParts>,
) {
    let Some(Ghost { timeline, rating }) = &race.ghost else { return };
    let apples = timeline.eating_seconds().partition_point(|&eaten| eaten <= game.second);
    parts.other_count = Some((Icon::Ghost, apples));
    if game.second <= timeline.outcome().second + MOVES_SHOWN_AFTER_END {
        parts.ghost = Some(GhostPose::of_timeline(timeline, game.second, pace.glide));
    }
    let Some(own) = finished.and_then(|finished| finished.rating) else { return };
    let (order, margin) = compare(own, *rating);
    let whose = if race.classic.is_some() { "own" } else { "friend" };
    let (words, colour) = match order {
        Ordering::Greater => (msg!("race-won", whose = whose, margin = margin), Paint::Good),
        Ordering::Less => (msg!("race-lost", whose = whose, margin = margin), Paint::Text),
        Ordering::Equal => (msg!("race-drawn", whose = whose), Paint::Text),
    };
    parts.card_footer = Some(text(TextStyle::Heading, words).text_colour(colour).wrapping());
    if let (None, Some(share)) = (race.classic, &mut menu.share) {
        share.label = msg!("race-answer");
    }
}

/// Between two wins the moves decide, and between two losses the apples.
fn compare(own: Rating, ghost: Rating) -> (Ordering, Message) {
    match (own.cost, ghost.cost) {
        (Some(own), Some(ghost)) => {
            (ghost.cmp(&own), msg!("race-by-moves", moves = own.abs_diff(ghost)))
        }
        (None, None) => {
            let margin = msg!("race-by-apples", apples = own.apples.abs_diff(ghost.apples));
            (own.apples.cmp(&ghost.apples), margin)
        }
        (own, ghost) => (own.is_some().cmp(&ghost.is_some()), msg!("race-by-finishing")),
    }
}
