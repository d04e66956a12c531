//! A level file as serde reads it, and the one place where it becomes a [`Level`].

use std::{collections::BTreeMap, time::Duration};

use serde::Deserialize;

use super::{
    map::{self, ParsedMap},
    outline::Outline,
    version,
    write::FileStyle,
};
use crate::{
    formats::{Case, Problem, Span, fault},
    i18n::msg,
    rules::{
        Board, Cell, Control, Edges, Fault, Goal, Heading, Level, Respawn, Second, Setup, Side,
        Size, Start, Translation, Turn, TurnList,
    },
};

/// Numbers are wide and signed here, so that one out of range gets a message in the game's own
/// terms.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFile {
    pub version: u32,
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
    ends: Option<i64>,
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
    pub fn into_case(self, outline: &Outline) -> Result<Case, Problem> {
        version::check_fields(self.version, outline)?;
        let map = self.board(outline)?;
        let size = map.board.size();
        let start = self.start(&map, outline)?;
        let on_map = map.apples;
        let mut apples = on_map.clone();
        for (index, &(row, column)) in self.apples.iter().enumerate() {
            apples.push(cell(row, column, size, || outline.item_span("apples", index))?);
        }
        let setup = Setup {
            start,
            apples,
            respawn: self.respawn,
            turns: turns(&self.turns, "turns", outline)?,
            route: turns(&self.route, "route", outline)?,
            ends: self.ends.map(|second| second.clamp(0, Second::MAX.into()) as Second),
            control: self.control,
            goal: self.goal,
            par: self.par,
            hint: self.hint,
            translations: self.translations,
            tick: self.tick_ms.map_or(Setup::DEFAULT_TICK, Duration::from_millis),
            ..Setup::new(self.name, map.board)
        };

        let apple_span = |index: usize| match on_map.get(index) {
            Some(&cell) => map::cell_span(outline, cell),
            None => outline.item_span("apples", index - on_map.len()),
        };
        let level = Level::new(setup)
            .map_err(|found| fault::explain(found, locate(found, outline, apple_span)))?;
        let repeated = level
            .first_repeated_apple()
            .map(|index| Problem::at(apple_span(index), msg!("apple-repeated")));
        let waiting =
            level.route.iter().position(|turn| level.is_scheduled(turn.after)).map(|index| {
                Problem::at(
                    outline.item_span("route", index),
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
    pub fn style(&self, level: &Level) -> FileStyle {
        let has_map = self.map.is_some();
        let places_start = self.start.cell.is_some() || self.start.heading.is_some();
        let listed_apples =
            level.apples[level.apples.len() - self.apples.len()..].iter().copied().collect();
        FileStyle { has_map, start_is_on_map: has_map && !places_start, listed_apples }
    }

    fn board(&self, outline: &Outline) -> Result<ParsedMap, Problem> {
        match (self.size, &self.map) {
            (None, Some(rows)) => map::read(rows, self.edges, outline),
            (Some(SizeField { rows, columns }), None) => match Size::new(rows, columns) {
                Some(size) => Ok(ParsedMap {
                    board: Board::open(size, self.edges),
                    start: None,
                    apples: Vec::new(),
                }),
                None => Err(fault::bad_size(rows, columns, outline.span("size"))),
            },
            (Some(_), Some(_)) => Err(Problem::at(outline.span("size"), msg!("size-and-map"))),
            (None, None) => Err(Problem::at(outline.opening.clone(), msg!("no-size-or-map"))),
        }
    }

    fn start(&self, map: &ParsedMap, outline: &Outline) -> Result<Start, Problem> {
        let field = &self.start;
        let default = Start::default();
        let length = field.length.unwrap_or(default.length);
        match (map.start, field.cell) {
            (Some(on_map), None) if field.heading.is_none() => {
                Ok(Start { cell: on_map.cell, heading: on_map.heading, length })
            }
            (Some(on_map), _) => Err(Problem::at(
                outline.span("start"),
                msg!("two-starts", first = on_map.cell.to_string()),
            )),
            (None, given) => {
                let cell = match given {
                    Some((row, column)) => {
                        cell(row, column, map.board.size(), || outline.span("start"))?
                    }
                    None => default.cell,
                };
                Ok(Start { cell, heading: field.heading.unwrap_or(default.heading), length })
            }
        }
    }
}

/// `span` is called only for an error, because finding an item means reading its whole list.
fn cell(row: i64, column: i64, size: Size, span: impl Fn() -> Span) -> Result<Cell, Problem> {
    size.cell(row, column).ok_or_else(|| fault::off_board(row, column, size, span()))
}

fn turns(pairs: &[(i64, Side)], field: &str, outline: &Outline) -> Result<Vec<Turn>, Problem> {
    let mut turns = Vec::with_capacity(pairs.len());
    for (index, &(second, side)) in pairs.iter().enumerate() {
        let Ok(after) = second.try_into() else {
            return Err(fault::bad_second(second, outline.item_span(field, index)));
        };
        turns.push(Turn { after, side });
    }
    Ok(turns)
}

fn locate(fault: Fault, outline: &Outline, apple_span: impl Fn(usize) -> Span) -> Span {
    match fault {
        Fault::TooManyRivals | Fault::SnakesOverlap { .. } => outline.span("rivals"),
        Fault::StartNotOnFloor { cell, .. } => {
            outline.value("start").unwrap_or_else(|| map::cell_span(outline, cell))
        }
        Fault::BodyDoesNotFit { .. } | Fault::NoLength(_) => outline.span("start"),
        Fault::AppleOnSnake { index, .. }
        | Fault::AppleInWall { index, .. }
        | Fault::AppleOnPortal { index, .. } => apple_span(index),
        Fault::NothingToRespawn => outline.span("respawn"),
        Fault::TurnNotLater { list: TurnList::Scheduled, index, .. } => {
            outline.item_span("turns", index)
        }
        Fault::TurnNotLater { list: TurnList::Route, index, .. } => {
            outline.item_span("route", index)
        }
        Fault::EatAllWithRespawn
        | Fault::OutlastWithoutRival
        | Fault::GoalMetAtStart
        | Fault::GoalPastLimit => outline.span("goal"),
        Fault::EndsAtStart | Fault::EndsPastLimit => outline.span("ends"),
        Fault::TickOutOfRange => outline.span("tick_ms"),
    }
}
