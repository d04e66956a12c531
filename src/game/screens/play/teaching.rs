//! Explains, in one sentence each, what a level has that the player has not met. A lesson takes no
//! press, and counts as learnt once a game with it has gone well.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::stage::{GameFinished, PlayStage, Playing};
use crate::{
    game::{
        platform::{Files, StoredChanged},
        session::{Screen, play_request::FinishedGame},
        ui::{
            AvoidedByToast, Element, Gap, Icon, Paint, TextStyle, Viewport, column, icon, row,
            text, widget,
        },
        view::BoardLayout,
    },
    i18n::{Message, msg},
    rules::{Cell, Control, Edges, Heading, Level, Tile},
    store::lessons::Lessons,
};

/// More would crowd the board out. The rest wait for the next game.
const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let learnt = Learnt(Lessons::load(app.world().resource::<Files>()));
    app.insert_resource(learnt).init_resource::<Taught>().add_observer(learn);
    app.add_observer(|_: On<StoredChanged>, mut learnt: ResMut<Learnt>, files: Res<Files>| {
        learnt.0 = Lessons::load(&files);
    });
    app.add_systems(OnEnter(PlayStage::Ready), choose)
        .add_systems(OnEnter(PlayStage::Planning), choose);
    app.add_systems(OnExit(Screen::Play), |mut taught: ResMut<Taught>| taught.0.clear());
}

/// The names are stored, and so can never change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Lesson {
    Steering,
    Planning,
    Wrap,
    Portal,
    Door,
    Arrow,
    Box,
    Pit,
    Exit,
    ForcedTurn,
    Rising,
}

impl Lesson {
    fn of_tile(tile: Tile) -> Option<Self> {
        Some(match tile {
            Tile::Floor | Tile::Wall => return None,
            Tile::Portal(_) => Self::Portal,
            Tile::Key(_) | Tile::Door(_) => Self::Door,
            Tile::Arrow(_) => Self::Arrow,
            Tile::Box => Self::Box,
            Tile::Pit => Self::Pit,
            Tile::Exit => Self::Exit,
        })
    }

    fn explain(self, viewport: Viewport) -> (Icon, Message) {
        let with = viewport.used_with();
        match self {
            Self::Steering => (Icon::Snake, msg!("lesson-steering", with = with)),
            Self::Planning => (Icon::Turn, msg!("lesson-planning", with = with)),
            Self::Wrap => (Icon::Loop, msg!("lesson-wrap")),
            Self::Portal => (Icon::Portal, msg!("lesson-portal")),
            Self::Door => (Icon::Key, msg!("lesson-door")),
            Self::Arrow => (Icon::Arrow(Heading::Right), msg!("lesson-arrow")),
            Self::Box => (Icon::Crate, msg!("lesson-box")),
            Self::Pit => (Icon::Pit, msg!("lesson-pit")),
            Self::Exit => (Icon::Exit, msg!("lesson-exit")),
            Self::ForcedTurn => (Icon::Turn, msg!("lesson-forced-turn")),
            Self::Rising => (Icon::Wall, msg!("lesson-rising")),
        }
    }
}

/// All that a level needs, each with the first cell that shows it.
fn lessons_of(level: &Level) -> Vec<(Lesson, Option<Cell>)> {
    let is_plan = matches!(level.control, Control::Plan { .. });
    let rules = [
        (Lesson::Steering, !is_plan),
        (Lesson::Planning, is_plan),
        (Lesson::Wrap, level.board.edges() == Edges::Wrap),
        (Lesson::ForcedTurn, !level.turns.is_empty()),
        (Lesson::Rising, level.rising_walls.is_some()),
    ];
    let mut lessons: Vec<_> = rules
        .into_iter()
        .filter_map(|(lesson, is_needed)| is_needed.then_some((lesson, None)))
        .collect();
    for (cell, tile) in level.board.tiles() {
        if let Some(lesson) = Lesson::of_tile(tile)
            && lessons.iter().all(|&(known, _)| known != lesson)
        {
            lessons.push((lesson, Some(cell)));
        }
    }
    lessons.sort();
    lessons
}

#[derive(Resource)]
struct Learnt(Lessons);

/// The lessons of the game in hand.
#[derive(Resource, Default)]
struct Taught(Vec<(Lesson, Option<Cell>)>);

fn choose(playing: Res<Playing>, learnt: Res<Learnt>, mut taught: ResMut<Taught>) {
    taught.0 = lessons_of(&playing.level);
    // A round shows each person's keys at their snake.
    let is_shown_elsewhere = |lesson| lesson == Lesson::Steering && playing.is_contest();
    taught.0.retain(|&(lesson, _)| !learnt.0.has(lesson.into()) && !is_shown_elsewhere(lesson));
    taught.0.truncate(MOST_AT_ONCE);
}

fn learn(
    _: On<GameFinished>,
    finished: Res<FinishedGame>,
    taught: Res<Taught>,
    mut learnt: ResMut<Learnt>,
    files: Res<Files>,
) {
    /// Where apples keep coming, a game goes well long before it is won.
    const APPLES_OF_GOOD_GAME: u32 = 3;
    let has_eaten_well = finished.recording.respawn.is_some()
        && finished.rating.is_some_and(|rating| rating.apples >= APPLES_OF_GOOD_GAME);
    if !taught.0.is_empty() && (finished.is_solved() || has_eaten_well) {
        learnt.0.add(&files, taught.0.iter().map(|&(lesson, _)| lesson.into()));
    }
}

#[derive(SystemParam)]
pub(super) struct Teacher<'w> {
    taught: Res<'w, Taught>,
    stage: Res<'w, State<PlayStage>>,
    layout: Res<'w, BoardLayout>,
    viewport: Res<'w, Viewport>,
}

impl Teacher<'_> {
    /// The sentences stay for the whole game, so that the board keeps still.
    pub fn sentences(&self) -> Option<Element> {
        let line = |&(lesson, _): &(Lesson, Option<Cell>)| {
            let (symbol, words) = lesson.explain(*self.viewport);
            row(Gap::Near).children([
                icon(symbol).text_colour(Paint::Accent),
                text(TextStyle::Strong, words).wrapping(),
            ])
        };
        let strip = widget::inset(column(Gap::Tight)).fill(Paint::AccentWash).no_shrink();
        (!self.taught.0.is_empty())
            .then(|| strip.tag(AvoidedByToast).children(self.taught.0.iter().map(line)))
    }

    /// Rings around what the sentences speak of, as children of the board's own node.
    pub fn rings(&self) -> Vec<Element> {
        let area = self.layout.window;
        let ring = |cell: Cell| {
            let square = self.layout.square(cell).inflate(0.16 * self.layout.cell);
            let [corner, size] =
                [square.min - area.min, square.size()].map(|pixels| 100.0 * pixels / area.size());
            let ring = row(Gap::None).see_through().outlined(Paint::Accent).rounded(Gap::Apart);
            area.contains(square.center()).then(|| {
                ring.placed(percent(corner.x), percent(corner.y)).style(|node| {
                    (node.width, node.height, node.border) =
                        (percent(size.x), percent(size.y), px(3).all());
                })
            })
        };
        if area.is_empty() || !matches!(**self.stage, PlayStage::Ready | PlayStage::Planning) {
            return Vec::new();
        }
        self.taught.0.iter().filter_map(|&(_, cell)| ring(cell?)).collect()
    }
}
