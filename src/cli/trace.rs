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
    i18n::{Message, msg},
    rules::{Board, CrashCause, Ending, MAX_SNAKES, Moment, Outcome, Seat, Second, Side, Timeline},
};

/// A rival's head on the board. Its body is the same letter in lower case.
const RIVAL_LETTERS: [char; MAX_SNAKES - 1] = ['F', 'G', 'H', 'I', 'J', 'K', 'L'];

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
    /// Draw the board after each second: > head, o body, @ apple, # wall, X the fatal cell.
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
    let board = arguments.board.then_some(&case.level.board);
    print::results(|output| {
        if arguments.json {
            json_lines(&timeline, board, output)
        } else {
            table(&timeline, 0..=timeline.outcome().second, board, output)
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

fn rival_letter(seat: Seat) -> Option<char> {
    Some(RIVAL_LETTERS[seat.rival_index()?])
}

fn draw(board: &Board, timeline: &Timeline, second: Second) -> Vec<String> {
    let mut drawing = ron_level::TextMap::new(board, timeline.apples(second));
    let draw_head = |drawing: &mut ron_level::TextMap, seat| {
        let head = *timeline.snake(seat).body(second).last().expect("a snake has a head");
        match rival_letter(seat) {
            Some(letter) => drawing.mark(head.cell, letter),
            None => drawing.mark_head(head),
        }
    };
    let (crashed, survivors): (Vec<_>, Vec<_>) = snakes_on_board(timeline, second)
        .partition(|(_, moment)| moment.ending.is_some_and(Ending::is_crash));
    for &(seat, _) in crashed.iter().chain(&survivors) {
        let letter = rival_letter(seat).map_or('o', |letter| letter.to_ascii_lowercase());
        for link in timeline.snake(seat).body(second) {
            drawing.mark(link.cell, letter);
        }
        draw_head(&mut drawing, seat);
    }
    for (_, moment) in crashed {
        if board.size().contains(moment.head.cell) {
            drawing.mark(moment.head.cell, 'X');
        }
    }
    // The winner of a head-on meeting stands on the loser's fatal cell.
    for (seat, _) in survivors {
        draw_head(&mut drawing, seat);
    }
    drawing.rows()
}

fn json_lines(
    timeline: &Timeline,
    board: Option<&Board>,
    output: &mut dyn Write,
) -> io::Result<()> {
    for second in 0..=timeline.outcome().second {
        let rivals = moments(timeline, second).skip(1);
        let row = JsonRow {
            second,
            first: JsonSnake::new(timeline.moment(second)),
            rivals: rivals.map(|(_, moment)| moment.map(JsonSnake::new)).collect(),
            board: board.map(|board| draw(board, timeline, second)),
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
    board: Option<&Board>,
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
    let label = |seat: Seat| match (board, rival_letter(seat)) {
        (Some(_), Some(letter)) => format!("{} ({letter})", seat.number()),
        _ => seat.number().to_string(),
    };
    for second in seconds {
        for (seat, moment) in snakes_on_board(timeline, second) {
            TableLine::new(has_rivals.then(|| label(seat)), moment).write(output)?;
        }
        if let Some(board) = board {
            writeln!(output, "{}\n", draw(board, timeline, second).join("\n"))?;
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
    fn new(snake: Option<String>, moment: Moment) -> Self {
        let mut events = events(moment).join(", ");
        let whom = match moment.ending {
            Some(Ending::Crashed(CrashCause::Rival(other))) => {
                Some(msg!("trace-hit-snake", snake = other.number()))
            }
            Some(Ending::Crashed(CrashCause::HeadOn(other))) => {
                Some(msg!("trace-head-on", snake = other.number()))
            }
            _ => None,
        };
        if let Some(whom) = whom {
            events += &format!(" ({whom})");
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
