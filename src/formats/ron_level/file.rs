//! A level file as serde reads it, and the one place where it becomes a [`Level`].

use std::{collections::BTreeMap, time::Duration};

use serde::Deserialize;

use super::{
    map::{self, Map},
    outline::Outline,
    write::Shape,
};
use crate::{
    formats::{Case, Problem, Span, fault},
    i18n::msg,
    rules::{
        Board, Cell, Control, Edges, Fault, Goal, Heading, Level, Respawn, Setup, Side, Size,
        Start, Translation, Turn, TurnList,
    },
};

/// Numbers are wide and signed here, so that one out of range gets a message in the game's own terms.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFile {
    version: u32,
    name: String,
    size: Option<SizeField>,
    map: Option<Vec<String>>,
    #[serde(default)]
    edges: Edges,
    #[serde(default)]
    start: StartField,
    #[serde(default)]
    apples: Vec<(i64, i64)>,
    respawn: Option<Respawn>,
    #[serde(default)]
    turns: Vec<(i64, Side)>,
    #[serde(default)]
    control: Control,
    goal: Option<Goal>,
    tick_ms: Option<u64>,
    par: Option<u32>,
    hint: Option<String>,
    #[serde(default)]
    translations: BTreeMap<String, Translation>,
    #[serde(default)]
    route: Vec<(i64, Side)>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Size", deny_unknown_fields)]
struct SizeField {
    rows: i64,
    columns: i64,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Start", deny_unknown_fields)]
struct StartField {
    cell: Option<(i64, i64)>,
    heading: Option<Heading>,
    length: Option<u32>,
}

impl LevelFile {
    /// The fields that a file is likely to open with.
    pub const FIELDS: [&str; 4] = ["version", "name", "size", "map"];

    pub fn into_case(self, outline: &Outline) -> Result<Case, Problem> {
        if self.version == 0 {
            return Err(Problem::at(outline.place("version"), msg!("version-zero")));
        }
        let map = self.board(outline)?;
        let size = map.board.size();
        let start = self.start(&map, outline)?;
        let (mut apples, drawn) = (map.apples.clone(), map.apples);
        for (index, &pair) in self.apples.iter().enumerate() {
            apples.push(cell(pair, size, || outline.item_place("apples", index))?);
        }
        let setup = Setup {
            start,
            apples,
            respawn: self.respawn,
            turns: turns(&self.turns, "turns", outline)?,
            route: turns(&self.route, "route", outline)?,
            control: self.control,
            goal: self.goal,
            par: self.par,
            hint: self.hint,
            translations: self.translations,
            tick: self.tick_ms.map_or(Setup::DEFAULT_TICK, Duration::from_millis),
            ..Setup::new(self.name, map.board)
        };

        let apple_place = |index: usize| match drawn.get(index) {
            Some(&cell) => map::place(outline, cell),
            None => outline.item_place("apples", index - drawn.len()),
        };
        let level = Level::new(setup)
            .map_err(|found| fault::explain(found, locate(found, outline, apple_place)))?;
        let repeated = level
            .first_repeated_apple()
            .map(|index| Problem::at(apple_place(index), msg!("apple-repeated")));
        let waiting =
            level.route.iter().position(|turn| level.is_scheduled(turn.after)).map(|index| {
                Problem::at(
                    outline.item_place("route", index),
                    msg!("route-turn-waits", second = level.route[index].after),
                )
            });
        Ok(Case {
            warnings: repeated.into_iter().chain(waiting).collect(),
            level,
            span: outline.opening.clone(),
        })
    }

    /// How this file is written, given the level that it holds.
    pub fn shape(&self, level: &Level) -> Shape {
        let has_map = self.map.is_some();
        let places_start = self.start.cell.is_some() || self.start.heading.is_some();
        let listed =
            level.apples[level.apples.len() - self.apples.len()..].iter().copied().collect();
        Shape { has_map, draws_start: has_map && !places_start, listed }
    }

    fn board(&self, outline: &Outline) -> Result<Map, Problem> {
        match (self.size, &self.map) {
            (None, Some(rows)) => map::read(rows, self.edges, outline),
            (Some(SizeField { rows, columns }), None) => match Size::new(rows, columns) {
                Some(size) => Ok(Map {
                    board: Board::open(size, self.edges),
                    start: None,
                    apples: Vec::new(),
                }),
                None => Err(fault::bad_size(rows, columns, outline.place("size"))),
            },
            (Some(_), Some(_)) => Err(Problem::at(outline.place("size"), msg!("size-and-map"))),
            (None, None) => Err(Problem::at(outline.opening.clone(), msg!("no-size-or-map"))),
        }
    }

    fn start(&self, map: &Map, outline: &Outline) -> Result<Start, Problem> {
        let (field, default) = (&self.start, Start::default());
        let length = field.length.unwrap_or(default.length);
        match (map.start, field.cell) {
            (Some(drawn), None) if field.heading.is_none() => {
                Ok(Start { cell: drawn.cell, heading: drawn.heading, length })
            }
            (Some(drawn), _) => Err(Problem::at(
                outline.place("start"),
                msg!("two-starts", first = drawn.cell.to_string()),
            )),
            (None, pair) => Ok(Start {
                cell: pair.map_or(Ok(default.cell), |pair| {
                    cell(pair, map.board.size(), || outline.place("start"))
                })?,
                heading: field.heading.unwrap_or(default.heading),
                length,
            }),
        }
    }
}

fn cell((row, column): (i64, i64), size: Size, place: impl Fn() -> Span) -> Result<Cell, Problem> {
    size.cell(row, column).ok_or_else(|| fault::off_board(row, column, size, place()))
}

fn turns(pairs: &[(i64, Side)], field: &str, outline: &Outline) -> Result<Vec<Turn>, Problem> {
    let turn = |(index, &(second, side)): (usize, &(i64, Side))| match second.try_into() {
        Ok(after) => Ok(Turn { after, side }),
        Err(_) => Err(fault::bad_second(second, outline.item_place(field, index))),
    };
    pairs.iter().enumerate().map(turn).collect()
}

fn locate(fault: Fault, outline: &Outline, apple_place: impl Fn(usize) -> Span) -> Span {
    match fault {
        Fault::StartNotOnFloor(cell) => {
            outline.value("start").unwrap_or_else(|| map::place(outline, cell))
        }
        Fault::BodyDoesNotFit(_) | Fault::NoLength => outline.place("start"),
        Fault::AppleOnSnake { index, .. }
        | Fault::AppleInWall { index, .. }
        | Fault::AppleOnPortal { index, .. } => apple_place(index),
        Fault::NothingToRespawn => outline.place("respawn"),
        Fault::TurnNotLater { list: TurnList::Scheduled, index, .. } => {
            outline.item_place("turns", index)
        }
        Fault::TurnNotLater { list: TurnList::Route, index, .. } => {
            outline.item_place("route", index)
        }
        Fault::EatAllWithRespawn | Fault::GoalMetAtStart | Fault::GoalPastLimit => {
            outline.place("goal")
        }
        Fault::TickOutOfRange => outline.place("tick_ms"),
    }
}
