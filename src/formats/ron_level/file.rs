//! A level file as serde reads it, and the one place where it becomes a [`Level`].

use std::{collections::BTreeMap, time::Duration};

use serde::Deserialize;

use super::{
    map::{self, ParsedMap},
    outline::Outline,
    version, warnings,
    write::FileStyle,
};
use crate::{
    formats::{Case, Problem, Span, fault},
    i18n::msg,
    rules::{
        Board, Cell, Control, Edges, Fault, Goal, Heading, Level, Respawn, RisingWalls, Rival,
        RivalControl, Seat, Second, Setup, Side, Size, Start, Translation, Turn, TurnList,
    },
};

/// A level's fields. Their numbers are wide and signed, so that one out of range gets a message in
/// the game's own terms.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFile {
    pub version: u32,
    name: String,
    author: Option<String>,
    size: Option<SizeField>,
    map: Option<Vec<String>>,
    #[serde(default)]
    edges: Edges,
    #[serde(default)]
    start: StartField,
    #[serde(default)]
    rivals: Vec<RivalField>,
    #[serde(default)]
    apples: Vec<(i64, i64)>,
    respawn: Option<Respawn>,
    rising_walls: Option<RisingWalls>,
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

impl StartField {
    fn to_start(&self, size: Size, outline: &Outline) -> Result<Start, Problem> {
        let default = Start::default();
        let cell = match self.cell {
            Some((row, column)) => cell(row, column, size, || outline.span("start"))?,
            None => default.cell,
        };
        Ok(Start {
            cell,
            heading: self.heading.unwrap_or(default.heading),
            length: self.length.unwrap_or(default.length),
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Rival", default, deny_unknown_fields)]
struct RivalField {
    start: StartField,
    turns: Vec<(i64, Side)>,
    route: Vec<(i64, Side)>,
    control: RivalControl,
}

impl RivalField {
    /// Converts the fields, given the rival's own outline.
    fn to_rival(&self, size: Size, outline: &Outline) -> Result<Rival, Problem> {
        Ok(Rival {
            start: self.start.to_start(size, outline)?,
            turns: turns(&self.turns, "turns", outline)?,
            route: turns(&self.route, "route", outline)?,
            control: self.control,
        })
    }
}

/// Where each snake's own fields stand. The first snake's are the level's.
struct SnakeOutlines<'a> {
    level: &'a Outline<'a>,
    rivals: Vec<Outline<'a>>,
}

impl SnakeOutlines<'_> {
    fn of(&self, seat: Seat) -> &Outline<'_> {
        seat.rival_index().and_then(|index| self.rivals.get(index)).unwrap_or(self.level)
    }
}

impl LevelFile {
    pub fn into_case(self, outline: &Outline) -> Result<Case, Problem> {
        version::check_fields(self.version, self.goal, outline)?;
        let map = self.board(outline)?;
        version::check_map(self.version, &map.board, outline)?;
        let size = map.board.size();
        let start = self.start(&map, outline)?;
        let on_map = map.apples;
        let mut apples = on_map.clone();
        for (index, &(row, column)) in self.apples.iter().enumerate() {
            apples.push(cell(row, column, size, || outline.item_span("apples", index))?);
        }
        let snakes = SnakeOutlines { level: outline, rivals: outline.rivals() };
        let mut rivals = Vec::new();
        for (field, seat) in self.rivals.iter().zip((1..).map(Seat::new)) {
            let rival = field.to_rival(size, snakes.of(seat));
            rivals.push(rival.map_err(|problem| fault::naming_rival(seat, problem))?);
        }
        let setup = Setup {
            author: self.author,
            start,
            rivals,
            apples,
            respawn: self.respawn,
            rising_walls: self.rising_walls,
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
            .map_err(|found| fault::explain(found, locate(found, &snakes, apple_span)))?;
        let repeated = level
            .first_repeated_apple()
            .map(|index| Problem::at(apple_span(index), msg!("apple-repeated")));
        let waiting =
            level.seats().filter_map(|seat| warnings::waiting_turn(&level, seat, snakes.of(seat)));
        let doors = warnings::doors_without_keys(&level, outline);
        let exit = warnings::exit_without_goal(&level, outline);
        let of_play = doors.into_iter().chain(exit).chain(repeated).chain(waiting);
        Ok(Case {
            warnings: of_play.chain(warnings::repeated_languages(outline)).collect(),
            level,
            span: outline.opening.clone(),
        })
    }

    /// How this file is written, given the level that it holds.
    pub fn style(&self, level: &Level) -> FileStyle {
        let has_map = self.map.is_some();
        let places_start = self.start.cell.is_some() || self.start.heading.is_some();
        let listed_apples = level.apples[level.apples.len() - self.apples.len()..].to_vec();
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
        match map.start {
            Some(on_map) if field.cell.is_none() && field.heading.is_none() => {
                let length = field.length.unwrap_or(Start::default().length);
                Ok(Start { cell: on_map.cell, heading: on_map.heading, length })
            }
            Some(on_map) => Err(Problem::at(
                outline.span("start"),
                msg!("two-starts", first = on_map.cell.to_string()),
            )),
            None => field.to_start(map.board.size(), outline),
        }
    }
}

/// Checks a cell. `span` is called only for an error, because it reads the whole list.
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

fn locate(fault: Fault, snakes: &SnakeOutlines, apple_span: impl Fn(usize) -> Span) -> Span {
    let outline = snakes.level;
    match fault {
        Fault::TooManyRivals => outline.span("rivals"),
        Fault::StartNotOnFloor { seat: Seat::FIRST, cell, .. } => {
            outline.value("start").unwrap_or_else(|| map::cell_span(outline, cell))
        }
        Fault::AppleOnSnake { seat: Seat::FIRST, index, .. }
        | Fault::AppleInWall { index, .. }
        | Fault::AppleOnElement { index, .. }
        | Fault::AppleOnPortal { index, .. } => apple_span(index),
        Fault::StartNotOnFloor { seat, .. }
        | Fault::BodyDoesNotFit { seat, .. }
        | Fault::NoLength(seat)
        | Fault::SnakesOverlap { seat, .. }
        | Fault::AppleOnSnake { seat, .. } => snakes.of(seat).span("start"),
        Fault::NothingToRespawn => outline.span("respawn"),
        Fault::WallsRiseForNothing => outline.span("rising_walls"),
        Fault::TurnNotLater { seat, list: TurnList::Scheduled, index, .. } => {
            snakes.of(seat).item_span("turns", index)
        }
        Fault::TurnNotLater { seat, list: TurnList::Route, index, .. } => {
            snakes.of(seat).item_span("route", index)
        }
        Fault::ExitWithRespawn
        | Fault::NoExit
        | Fault::EatAllWithRespawn
        | Fault::OutlastWithoutRival
        | Fault::GoalMetAtStart
        | Fault::GoalPastLimit => outline.span("goal"),
        Fault::EndsAtStart | Fault::EndsPastLimit => outline.span("ends"),
        Fault::TickOutOfRange => outline.span("tick_ms"),
    }
}
