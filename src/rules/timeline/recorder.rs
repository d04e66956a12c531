//! Makes a [`Timeline`] of the moves that a time-stamp engine plays.

use super::{AppleRecord, ChangeLog, SnakeTrack, Timeline};
use crate::rules::{
    Cell, Ending, Grid, Level, Outcome, Seat, Second, SnakeMove, Step, Stepper,
    stepper::{GeneralStepper, TurnLog},
};

pub(super) struct Recorder {
    snakes: Vec<SnakeTrack>,
    meals: Vec<(Second, u32)>,
    apples: Vec<AppleRecord>,
    listed_apples: usize,
    changes: ChangeLog,
    /// The index of the apple now in each cell.
    apple_at: Grid<Option<u32>>,
}

impl Recorder {
    /// `spawned` are the apples that respawn at the start.
    pub fn new(level: &Level, spawned: &[Cell]) -> Self {
        let track = |seat| SnakeTrack {
            start_length: level.start_of(seat).length as usize,
            path: level.start_of(seat).body(),
            eating_seconds: Vec::new(),
            // Elsewhere it takes the run to tell.
            turns: if level.is_plain() { level.all_turns() } else { Vec::new() },
            dropped_turns: Vec::new(),
            crash: None,
        };
        let mut recorder = Self {
            snakes: level.seats().map(track).collect(),
            meals: Vec::new(),
            apples: Vec::new(),
            listed_apples: level.apples.len(),
            changes: ChangeLog::default(),
            apple_at: Grid::filled(level.board.size(), None),
        };
        recorder.add_apples(&level.apples, 0);
        recorder.add_apples(spawned, 0);
        recorder
    }

    /// Of a lone snake.
    #[inline(always)]
    pub fn add_move(&mut self, stepper: &Stepper, step: Step) {
        let track = &mut self.snakes[0];
        track.path.push(step.head);
        if let Some(Ending::Crashed(cause)) = step.ending {
            track.crash = Some(cause);
        } else if step.ate {
            self.add_meal(Seat::FIRST, step.head.cell, stepper.second());
            self.add_spawns(stepper.spawned(), stepper.second());
        }
    }

    pub fn add_moves(&mut self, stepper: &GeneralStepper, moves: &[SnakeMove]) {
        for it in moves {
            let track = &mut self.snakes[it.seat.index()];
            track.path.push(it.head);
            track.crash = it.crash;
            if it.ate {
                self.add_meal(it.seat, it.head.cell, stepper.second());
            }
        }
        self.add_spawns(stepper.spawned(), stepper.second());
        self.changes.add(stepper.second(), moves, stepper.changes());
    }

    /// Once the run is over.
    pub fn add_turns(&mut self, stepper: &mut GeneralStepper) {
        for (index, track) in self.snakes.iter_mut().enumerate() {
            let TurnLog { turns, dropped } =
                stepper.take_turn_log(Seat::new(index), track.last_second());
            (track.turns, track.dropped_turns) = (turns, dropped);
        }
    }

    /// Of a lone snake.
    pub fn add_laps(&mut self, lap: Second, seconds: Second) {
        let path = &mut self.snakes[0].path;
        let first = path.len() - lap as usize;
        let end = path.len() + seconds as usize;
        // Each copy doubles the laps that the next can take.
        while path.len() < end {
            let count = (path.len() - first).min(end - path.len());
            path.extend_from_within(first..first + count);
        }
    }

    /// The last second of a turn, an apple or a crash, in a run that does not end.
    pub fn last_event(&self) -> Second {
        let last_of = |track: &SnakeTrack| match track.crash {
            Some(_) => Some(track.last_second()),
            None => track.fired_turns().last().map(|turn| turn.after),
        };
        let last_meal = self.meals.last().map(|&(second, _)| second);
        self.snakes.iter().filter_map(last_of).chain(last_meal).max().unwrap_or(0)
    }

    /// Drops any moves that were recorded past the outcome.
    pub fn into_timeline(mut self, outcome: Outcome) -> Timeline {
        for track in &mut self.snakes {
            track.path.truncate(track.start_length + outcome.second as usize);
        }
        let Self { snakes, meals, apples, listed_apples, changes, apple_at: _ } = self;
        Timeline { snakes, meals, apples, listed_apples, changes, outcome }
    }

    fn add_meal(&mut self, seat: Seat, cell: Cell, second: Second) {
        self.snakes[seat.index()].eating_seconds.push(second);
        // Under mistaken rules, an apple can be eaten again.
        if let Some(index) = self.apple_at[cell].take() {
            self.apples[index as usize].eaten = Some(second);
            self.meals.push((second, index));
        }
    }

    /// `spawned` is every apple that has respawned so far.
    fn add_spawns(&mut self, spawned: &[Cell], second: Second) {
        self.add_apples(&spawned[self.apples.len() - self.listed_apples..], second);
    }

    fn add_apples(&mut self, cells: &[Cell], appeared: Second) {
        for &cell in cells {
            let index = self.apples.len() as u32;
            // A repeat keeps its place in the list, but is never on the board.
            let is_repeat = *self.apple_at[cell].get_or_insert(index) != index;
            let appeared = if is_repeat { Second::MAX } else { appeared };
            self.apples.push(AppleRecord { cell, appeared, eaten: None });
        }
    }
}
