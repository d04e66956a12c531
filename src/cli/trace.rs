//! `baem trace`

mod drawing;
mod remarks;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

use drawing::{draw, rival_letter};
use remarks::remarks;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{
    input::{self, CaseChoice},
    print,
};
use crate::{
    formats::Report,
    i18n::{Message, msg},
    rules::{CrashCause, Ending, Level, Moment, Outcome, Seat, Second, Side, Timeline},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  baem trace input.txt --board
  baem trace input.txt --json")]
pub(super) struct Arguments {
    /// A judge input or a RON level [default: standard input]
    file: Option<PathBuf>,
    /// Print a JSON object on each line instead of a table
    #[arg(long)]
    json: bool,
    /// Draw the board after each second: > head, o body, @ apple, # wall, X the fatal cell,
    /// 0 to 9 portals, a b c keys, A B C doors, N E S W arrows, $ box, _ pit, * exit.
    /// Snakes 2 to 8 are the letters F to L, with a capital for the head
    #[arg(long)]
    board: bool,
    #[command(flatten)]
    choice: CaseChoice,
}

#[derive(Serialize)]
struct JsonRow {
    second: Second,
    #[serde(flatten)]
    first: JsonSnake,
    /// `None` for one that is gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<Option<JsonSnake>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

#[derive(Serialize)]
struct JsonSnake {
    head: [u16; 2],
    heading: &'static str,
    length: u32,
    events: Vec<&'static str>,
}

impl JsonSnake {
    fn new(moment: Moment) -> Self {
        Self {
            head: [moment.head.cell.row, moment.head.cell.column],
            heading: moment.head.heading.name(),
            length: moment.length,
            events: events(moment),
        }
    }
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let document = input::read(arguments.file.as_deref())?;
    let (_, case) = arguments.choice.only_case(&document)?;
    let timeline = case.timeline().map_err(|problem| document.source.report(&problem))?;
    let drawn_level = arguments.board.then_some(&case.level);
    print::results(|output| {
        if arguments.json {
            json_lines(&timeline, drawn_level, output)
        } else {
            table(&timeline, 0..=timeline.outcome().second, drawn_level, output)
        }
    })
}

pub(super) fn table_of(
    timeline: &Timeline,
    seconds: RangeInclusive<Second>,
    output: &mut dyn Write,
) -> io::Result<()> {
    table(timeline, seconds, None, output)
}

/// Every snake's part in a second, or `None` if it crashed in an earlier one.
fn moments(timeline: &Timeline, second: Second) -> impl Iterator<Item = (Seat, Option<Moment>)> {
    timeline.snakes().map(move |(seat, track)| {
        let moment = || match seat {
            Seat::FIRST => timeline.moment(second),
            _ => track.moment(second),
        };
        (seat, (!track.is_gone(second)).then(moment))
    })
}

fn snakes_on_board(timeline: &Timeline, second: Second) -> impl Iterator<Item = (Seat, Moment)> {
    moments(timeline, second).filter_map(|(seat, moment)| Some((seat, moment?)))
}

fn events(moment: Moment) -> Vec<&'static str> {
    let turn = moment.turn.map(|side| match side {
        Side::Left => "turned-left",
        Side::Right => "turned-right",
    });
    let ending = moment.ending.and_then(|ending| match ending {
        Ending::Crashed(
            CrashCause::Edge
            | CrashCause::Wall
            | CrashCause::Door(_)
            | CrashCause::Arrow
            | CrashCause::Box
            | CrashCause::Pit
            | CrashCause::ClosedExit,
        ) => Some("hit-wall"),
        Ending::Crashed(CrashCause::Tail | CrashCause::Body) => Some("hit-body"),
        Ending::Crashed(CrashCause::Rival(_) | CrashCause::HeadOn(_)) => Some("hit-rival"),
        Ending::Won => Some("won"),
        Ending::Left => Some("left"),
        Ending::RivalWon(_) | Ending::Drawn => None,
    });
    [moment.ate.then_some("ate"), turn, ending].into_iter().flatten().collect()
}

fn json_lines(
    timeline: &Timeline,
    drawn_level: Option<&Level>,
    output: &mut dyn Write,
) -> io::Result<()> {
    for second in 0..=timeline.outcome().second {
        let rivals = moments(timeline, second).skip(1);
        let row = JsonRow {
            second,
            first: JsonSnake::new(timeline.moment(second)),
            rivals: rivals.map(|(_, moment)| moment.map(JsonSnake::new)).collect(),
            board: drawn_level.map(|level| draw(level, timeline, second)),
        };
        serde_json::to_writer(&mut *output, &row)?;
        writeln!(output)?;
    }
    Ok(())
}

/// With rivals, a second has a line for each snake on the board, and the result follows the last.
fn table(
    timeline: &Timeline,
    seconds: RangeInclusive<Second>,
    drawn_level: Option<&Level>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let has_rivals = timeline.snakes().count() > 1;
    let titles = TableLine {
        second: msg!("trace-second").to_string(),
        snake: has_rivals.then(|| msg!("trace-snake").to_string()),
        head: msg!("trace-head").to_string(),
        heading: msg!("trace-heading").to_string(),
        length: msg!("trace-length").to_string(),
        events: msg!("trace-events").to_string(),
    };
    titles.write(output)?;
    let label = |seat: Seat| match (drawn_level, rival_letter(seat)) {
        (Some(_), Some(letter)) => format!("{} ({letter})", seat.number()),
        _ => seat.number().to_string(),
    };
    for second in seconds {
        for (seat, moment) in snakes_on_board(timeline, second) {
            let remarks = remarks(timeline, seat, moment);
            TableLine::new(has_rivals.then(|| label(seat)), moment, &remarks).write(output)?;
        }
        if let Some(level) = drawn_level {
            writeln!(output, "{}\n", draw(level, timeline, second).join("\n"))?;
        }
    }
    if has_rivals {
        writeln!(output, "{}", result(timeline.outcome()))?;
    }
    Ok(())
}

fn result(Outcome { second, ending }: Outcome) -> Message {
    let won_by = |seat: Seat| msg!("trace-won", snake = seat.number(), second = second);
    match ending {
        Ending::Won => won_by(Seat::FIRST),
        Ending::RivalWon(seat) => won_by(seat),
        Ending::Drawn => msg!("trace-drawn", second = second),
        Ending::Crashed(_) => msg!("trace-lost", second = second),
        Ending::Left => msg!("trace-left", second = second),
    }
}

struct TableLine {
    second: String,
    /// Only a level with rivals has this column.
    snake: Option<String>,
    head: String,
    heading: String,
    length: String,
    events: String,
}

impl TableLine {
    fn new(snake: Option<String>, moment: Moment, remarks: &[Message]) -> Self {
        let mut events = events(moment).join(", ");
        for remark in remarks {
            let gap = if events.is_empty() { "" } else { " " };
            events += &format!("{gap}({remark})");
        }
        Self {
            second: moment.second.to_string(),
            snake,
            head: moment.head.cell.to_string(),
            heading: moment.head.heading.name().into(),
            length: moment.length.to_string(),
            events,
        }
    }

    fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        let Self { second, snake, head, heading, length, events } = self;
        // Padding counts letters, but a Hangul letter takes two columns.
        let letters = |columns: usize, cell: &str| {
            columns.saturating_sub(cell.width() - cell.chars().count())
        };
        let snake = snake
            .as_ref()
            .map_or(String::new(), |snake| format!("{snake:<width$}  ", width = letters(5, snake)));
        let line = format!(
            "{second:>second_width$}  {snake}{head:<head_width$}  {heading:<heading_width$}  \
             {length:>length_width$}  {events}",
            second_width = letters(8, second),
            head_width = letters(12, head),
            heading_width = letters(7, heading),
            length_width = letters(7, length),
        );
        writeln!(output, "{}", line.trim_end())
    }
}
