//! What the editor tells an author about a level, beyond whether it can be won.

use crate::{
    ai::search::BestRoutes,
    game::words::count_tiles,
    i18n::{Message, msg},
    rules::{Cell, Setup, Tile},
    work::MOST_BEST_ROUTES,
};

pub(super) fn describe_best_routes(routes: &BestRoutes) -> Option<Message> {
    match routes {
        BestRoutes::All { routes, .. } => Some(msg!("edit-best-routes", count = routes.len())),
        BestRoutes::Capped { .. } => Some(msg!("edit-many-best-routes", most = MOST_BEST_ROUTES)),
        BestRoutes::None | BestRoutes::Unknown => None,
    }
}

/// What a smaller board has lost, if anything.
pub(super) fn cut_off(before: &Setup, after: &Setup) -> Option<Message> {
    if before.board.size() == after.board.size() {
        return None;
    }
    let size = after.board.size();
    let is_lost =
        |&(cell, tile): &(Cell, Tile)| !size.contains(cell) || after.board.tile(cell) != tile;
    let mut lost = count_tiles(before.board.tiles().filter(is_lost).map(|(_, tile)| tile));
    let apples = before.apples.len() - after.apples.len();
    let rivals = before.rivals.len() - after.rivals.len();
    lost.extend((apples > 0).then(|| msg!("edit-count-of-apples", count = apples)));
    lost.extend((rivals > 0).then(|| msg!("edit-count-of-rivals", count = rivals)));
    lost.extend((before.start != after.start).then(|| msg!("edit-start-moved")));
    (!lost.is_empty()).then(|| msg!("edit-cut-off", things = lost))
}
