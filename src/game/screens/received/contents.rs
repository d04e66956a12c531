//! What is said of a code by itself, and what can be done with it.

use bevy::prelude::*;

use crate::{
    formats::Document,
    game::{
        modes,
        session::sharing::solution_in,
        words::{describe_cost, level_name},
    },
    i18n::{Message, msg},
    rules::{Control, Level, Rating},
};

/// This takes a replay to work out.
pub(super) struct CodeContents {
    pub title: String,
    pub author: Option<String>,
    pub summary: Message,
    /// The first is the main one.
    pub choices: Vec<(Message, OpenCode)>,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum OpenCode {
    Play,
    Race,
    Watch,
    Edit,
}

impl CodeContents {
    /// `level` is the code's first.
    pub fn of(code: &Document, level: &Level) -> Self {
        let play = (msg!("classic-play"), OpenCode::Play);
        if let Some(label) = code.pack.clone() {
            let summary = msg!("received-pack", levels = code.cases.len());
            return Self { title: label.title, author: label.author, summary, choices: vec![play] };
        }
        let watch = |label| (label, OpenCode::Watch);
        let race =
            modes::race::can_be_raced(level).then(|| (msg!("received-race"), OpenCode::Race));
        let (summary, mut choices) = match solution_in(code) {
            _ if level.control == Control::Scripted => {
                (msg!("received-input"), vec![watch(msg!("edit-watch-button")), play])
            }
            Some(win) => {
                let cost = describe_cost(win.cost(level.control), level.control);
                let choices = [play].into_iter().chain(race).chain([watch(msg!("play-solution"))]);
                (msg!("received-solved", cost = cost), choices.collect())
            }
            None if let (Some(race), Some(rating)) = (race, Rating::of(level))
                && rating.apples > 0 =>
            {
                let choices = vec![race, watch(msg!("edit-watch-button")), play];
                (msg!("received-score", apples = rating.apples), choices)
            }
            None if level.has_route() => {
                (msg!("received-game"), vec![watch(msg!("edit-watch-button")), play])
            }
            None => (msg!("received-level"), vec![play]),
        };
        choices.push((msg!("watch-edit"), OpenCode::Edit));
        Self { title: level_name(level).to_owned(), author: level.author.clone(), summary, choices }
    }
}
