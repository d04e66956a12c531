//! `baem trace`

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{
    input::{self, CaseChoice},
    print,
};
use crate::{
    formats::{Report, ron_level},
    i18n::msg,
    rules::{Board, CrashCause, Ending, Moment, Second, Side, Timeline},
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
    /// Draw the board after each second: > head, o body, @ apple, # wall, X the fatal cell
    #[arg(long)]
    board: bool,
    #[command(flatten)]
    choice: CaseChoice,
}

#[derive(Serialize)]
struct TraceRow {
    second: Second,
    head: [u16; 2],
    heading: &'static str,
    length: u32,
    events: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Report> {
    let document = input::read(arguments.file.as_deref())?;
    let (_, case) = arguments.choice.only_case(&document)?;
    let timeline = case.timeline().map_err(|problem| document.source.report(&problem))?;
    let rows =
        (0..=timeline.outcome().second).map(|second| timeline.moment(second)).map(|moment| {
            TraceRow {
                board: arguments.board.then(|| draw(&case.level.board, &timeline, moment)),
                ..TraceRow::new(moment)
            }
        });
    print::results(
        |output| if arguments.json { json_lines(rows, output) } else { table(rows, output) },
    )
}

pub(super) fn table_of(
    timeline: &Timeline,
    seconds: RangeInclusive<Second>,
    output: &mut dyn Write,
) -> io::Result<()> {
    table(seconds.map(|second| TraceRow::new(timeline.moment(second))), output)
}

impl TraceRow {
    fn new(moment: Moment) -> Self {
        Self {
            second: moment.second,
            head: [moment.head.cell.row, moment.head.cell.column],
            heading: moment.head.heading.name(),
            length: moment.length,
            events: events(moment),
            board: None,
        }
    }
}

fn events(moment: Moment) -> Vec<&'static str> {
    let turn = moment.turn.map(|side| match side {
        Side::Left => "turned-left",
        Side::Right => "turned-right",
    });
    let ending = moment.ending.and_then(|ending| match ending {
        Ending::Crashed(CrashCause::Edge | CrashCause::Wall) => Some("hit-wall"),
        Ending::Crashed(CrashCause::Tail | CrashCause::Body) => Some("hit-body"),
        Ending::Crashed(CrashCause::Rival(_) | CrashCause::HeadOn(_)) => Some("hit-rival"),
        Ending::Won => Some("won"),
        Ending::Left => Some("left"),
        Ending::RivalWon(_) | Ending::Drawn => None,
    });
    [moment.ate.then_some("ate"), turn, ending].into_iter().flatten().collect()
}

fn draw(board: &Board, timeline: &Timeline, moment: Moment) -> Vec<String> {
    let body = timeline.body(moment.second);
    let head = *body.last().expect("a snake has a head");
    let mut drawing = ron_level::TextMap::new(board, timeline.apples(moment.second));
    for link in body {
        drawing.mark(link.cell, 'o');
    }
    drawing.mark_head(head);
    if moment.ending.is_some_and(Ending::is_crash) && board.size().contains(moment.head.cell) {
        drawing.mark(moment.head.cell, 'X');
    }
    drawing.rows()
}

fn json_lines(rows: impl Iterator<Item = TraceRow>, output: &mut dyn Write) -> io::Result<()> {
    for row in rows {
        serde_json::to_writer(&mut *output, &row)?;
        writeln!(output)?;
    }
    Ok(())
}

fn table(rows: impl Iterator<Item = TraceRow>, output: &mut dyn Write) -> io::Result<()> {
    let titles = [
        msg!("trace-second"),
        msg!("trace-head"),
        msg!("trace-heading"),
        msg!("trace-length"),
        msg!("trace-events"),
    ];
    table_line(&titles.map(|title| title.to_string()), output)?;
    for row in rows {
        let cells = [
            row.second.to_string(),
            format!("({}, {})", row.head[0], row.head[1]),
            row.heading.into(),
            row.length.to_string(),
            row.events.join(", "),
        ];
        table_line(&cells, output)?;
        if let Some(board) = row.board {
            writeln!(output, "{}\n", board.join("\n"))?;
        }
    }
    Ok(())
}

fn table_line(cells: &[String; 5], output: &mut dyn Write) -> io::Result<()> {
    let [second, head, heading, length, events] = cells;
    // Padding counts letters, but a Hangul letter takes two columns.
    let letters =
        |columns: usize, cell: &str| columns.saturating_sub(cell.width() - cell.chars().count());
    let line = format!(
        "{second:>second_width$}  {head:<head_width$}  {heading:<heading_width$}  \
         {length:>length_width$}  {events}",
        second_width = letters(8, second),
        head_width = letters(12, head),
        heading_width = letters(7, heading),
        length_width = letters(7, length),
    );
    writeln!(output, "{}", line.trim_end())
}
