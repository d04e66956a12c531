//! Which routes would give a level away, and which no longer solve it.

use crate::{
    ai::autoplay::{FirstSeat, Game},
    rules::{Control, Level, RivalControl, Seat, Turn, Win},
};

/// Whether the level's code would give a way to win away, if all of its routes went into it.
pub(crate) fn holds_solution(level: &Level) -> bool {
    remove_solution(level).is_some()
}

/// The level as it can be shared with no solution. `None` if it holds none.
pub(super) fn remove_solution(level: &Level) -> Option<Level> {
    if level.goal.is_none() || level.seats().all(|seat| level.route_of(seat).is_empty()) {
        return None;
    }
    let Some(last_move) = level.ends else {
        return route_wins(level).then(|| level.without_routes());
    };
    if Win::by_replay(level).is_ok() {
        return Some(level.without_routes());
    }
    // A game that was left is a recording, but turns past its end may spell out the rest of a win.
    let is_made = |turn: &Turn| turn.after < last_move;
    if level.route.iter().all(is_made) || !route_wins(&level.with_route(level.route.clone())) {
        return None;
    }
    let turns_made = |seat| level.route_of(seat).iter().copied().filter(is_made).collect();
    Some(level.with_routes(level.seats().map(turns_made)).ending_after(last_move))
}

/// An author's level without the route that edits have left behind, if it has one. That would
/// arrive as a lost game, or as a solution that no new game can follow.
pub(crate) fn without_stale_route(level: Level) -> Level {
    if has_stale_route(&level) { level.without_routes() } else { level }
}

/// Whether the level's route is meant to win, and would not win a new game.
pub(crate) fn has_stale_route(level: &Level) -> bool {
    // A game that was left, a match between people and a game for apples are recordings, won or not.
    let is_recording = level.ends.is_some() || has_live_rival(level) || level.counts_apples();
    let is_meant_to_win =
        level.goal.is_some() && level.control != Control::Scripted && !is_recording;
    let still_wins =
        || Win::by_replay(level).is_ok() && (level.rivals.is_empty() || wins_new_game(level));
    level.has_route() && is_meant_to_win && !still_wins()
}

fn has_live_rival(level: &Level) -> bool {
    level.rivals.iter().any(|rival| rival.control == RivalControl::Live)
}

fn route_wins(level: &Level) -> bool {
    Win::by_replay(level).is_ok() || needs_new_game(level) && wins_new_game(level)
}

/// Whether the rivals would move otherwise in a new game than in the replay, as when an author has
/// written the first snake's route alone. What a live rival would do cannot be known.
fn needs_new_game(level: &Level) -> bool {
    let has_unrecorded_rival = level.rivals.iter().any(|rival| match rival.control {
        RivalControl::Scripted => !rival.route.is_empty(),
        RivalControl::Computer(_) | RivalControl::Live => rival.route.is_empty(),
    });
    has_unrecorded_rival && !has_live_rival(level)
}

fn wins_new_game(level: &Level) -> bool {
    let mut game = Game::new(level, FirstSeat::Route);
    game.play_unless_stalled(|position| position.snake(Seat::FIRST).is_on_board());
    Win::by_replay(&game.recording()).is_ok()
}
