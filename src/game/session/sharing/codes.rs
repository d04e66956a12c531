//! The codes that a level or a game can be sent as.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    formats::{Document, Format, link, share_code},
    game::{
        platform::site_address,
        words::{describe_cost, level_name},
    },
    i18n::{Message, msg},
    rules::{Control, Level, Win},
};

/// Copies a level's code, after asking what to put in it if there is a choice.
#[derive(Event, Clone)]
pub(crate) struct Share {
    /// The level, with any route that it came with.
    pub level: Arc<Level>,
    /// A game of that level which this user played.
    pub own_game: Option<Arc<Level>>,
    /// Whether the level is someone's own work, which may be impossible. One of baem's is not.
    pub needs_review: bool,
}

#[derive(Clone)]
pub(crate) struct Code {
    /// The name of the level or the pack.
    pub name: String,
    pub text: Arc<str>,
    pub toast: Message,
}

/// Codes with their labels. The first holds no solution.
pub(super) type Choices = Vec<(Message, Code)>;

impl Code {
    pub(super) fn new(name: &str, code: &str, toast: Message) -> Self {
        let text = link::to_code(site_address().as_deref(), code).into();
        Self { name: name.to_owned(), text, toast }
    }
}

/// The win that a level's code holds, if it holds one. A game that its sender played may win with no
/// turn at all.
pub(crate) fn solution_in(code: &Document) -> Option<Win> {
    let level = &code.case(1).ok()?.level;
    let has_game = level.has_route() || code.player.is_some();
    if code.format != Format::Code
        || code.pack.is_some()
        || level.control == Control::Scripted
        || !has_game
    {
        return None;
    }
    Win::by_replay(level).ok()
}

fn cost_of_win(game: &Level) -> Option<Message> {
    let win = game.goal.and_then(|_| Win::by_replay(game).ok())?;
    Some(describe_cost(win.cost(game.control), game.control))
}

/// The word for what is sent.
pub(super) fn form() -> Message {
    if site_address().is_some() { msg!("share-form-link") } else { msg!("share-form-code") }
}

impl Share {
    /// The user's name goes only into the code of their own game.
    pub(super) fn choices(&self, user_name: Option<&str>) -> Result<Choices, Message> {
        let Self { level, own_game, .. } = self;
        let player = own_game.is_some().then(|| user_name.unwrap_or_default());
        let code = |text: String, toast| Code::new(level_name(level), &text, toast);
        let is_input = level.control == Control::Scripted && !share_code::holds_solution(level);
        let alone = share_code::of_level(&if is_input {
            Level::clone(level)
        } else {
            level.without_routes()
        })?;
        let mut choices =
            vec![(msg!("share-level-alone"), code(alone, msg!("share-copied", form = form())))];
        if is_input {
            return Ok(choices);
        }

        let game = own_game.as_ref().unwrap_or(level);
        if game.has_route() && !share_code::holds_solution(game) {
            let text = share_code::of_game(game, player)?;
            let toast = msg!("share-copied-with-route", form = form());
            choices.insert(0, (msg!("share-game"), code(text, toast)));
        }
        let solved = |text| code(text, msg!("share-copied-with-solution", form = form()));
        if let Some(game) = own_game
            && let Some(cost) = cost_of_win(game)
        {
            let text = share_code::of_game(game, player)?;
            choices.push((msg!("share-own-solution", cost = cost), solved(text)));
        }
        if share_code::holds_solution(level)
            && let Some(cost) = cost_of_win(level)
        {
            let text = share_code::of_level_with_solution(level)?;
            choices.push((msg!("share-solution", cost = cost), solved(text)));
        }
        Ok(choices)
    }

    /// Whether one of the choices is this user's own game, which they can put their name to.
    pub(super) fn can_be_signed(&self) -> bool {
        self.own_game.as_ref().is_some_and(|game| game.has_route() || cost_of_win(game).is_some())
    }
}
