//! The way in for the benchmarks of computer snakes. It is no part of the library's interface.

use crate::{
    ai::computer::ComputerPlayer,
    formats::{Document, Source, ron_level},
    rules::{Cell, Classic, GameSpeed, Heading, Level, Position, Seat, Side, Skill},
};

/// A row and a column, counted from 1.
pub type Place = (i32, i32);

/// The RON text of each classic variant, by name. Speed changes no move, so it has one.
pub fn classic_levels() -> Vec<(String, String)> {
    let variants =
        Classic::all().filter(|classic| classic.speed == GameSpeed::Normal && !classic.rising);
    let text = |classic: Classic| ron_level::write(&classic.level(String::new(), 0));
    variants.map(|classic| (classic.key().replace("-normal", ""), text(classic))).collect()
}

/// A game that the benchmark steps. Seats are counted from 0.
pub struct Match {
    level: Level,
    position: Position,
    computers: Vec<Option<ComputerPlayer>>,
    turns: Vec<Option<Side>>,
}

impl Match {
    /// `players` are by seat. One that names no skill is steered by the caller.
    pub fn new(level: &str, seed: u64, players: &[&str]) -> Self {
        let source = Source::decode(String::new(), level.into()).expect("text");
        let level = Document::read(source).named_level(1).expect("a level").with_seed(seed);
        let computer = |(seat, name): (Seat, &&str)| {
            let skill = Skill::ALL.into_iter().find(|skill| skill.id() == *name)?;
            Some(ComputerPlayer::new(&level, seat, skill))
        };
        Self {
            position: Position::start(&level),
            computers: level.seats().zip(players).map(computer).collect(),
            turns: vec![None; level.seats().len()],
            level,
        }
    }

    /// From tail to head. It is empty after a crash.
    pub fn body(&self, seat: usize) -> Vec<Place> {
        let snake = self.position.snake(Seat::new(seat));
        if snake.is_on_board() { places(snake.body()) } else { Vec::new() }
    }

    /// Where the apples are.
    pub fn apples(&self) -> Vec<Place> {
        places(self.position.apples())
    }

    /// Turns a snake towards a cell beside its head.
    pub fn steer(&mut self, seat: usize, towards: Place) {
        let head = self.position.snake(Seat::new(seat)).head();
        let leads_there = |heading: &Heading| place(head.cell.neighbour(*heading)) == towards;
        let heading = Heading::CLOCKWISE.into_iter().find(leads_there);
        self.turns[seat] = heading.and_then(|heading| head.heading.side_towards(heading));
    }

    /// Lets the computer choose for each of its snakes.
    pub fn think(&mut self) {
        for (seat, _) in self.position.snakes_on_board() {
            if let Some(computer) = &mut self.computers[seat.index()] {
                self.turns[seat.index()] = computer.choose(&self.position);
            }
        }
    }

    /// Plays one move, and says whether the game goes on.
    pub fn step(&mut self) -> bool {
        self.position.step_all(&self.level, &self.turns);
        self.turns.fill(None);
        self.position.ending().is_none()
    }

    /// The seat that won, if one has.
    pub fn winner(&self) -> Option<usize> {
        Some(self.position.ending()?.winner()?.index())
    }
}

fn place(cell: Cell) -> Place {
    (cell.row.into(), cell.column.into())
}

fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().copied().map(place).collect()
}
