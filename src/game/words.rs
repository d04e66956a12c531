//! What the window calls the snakes, the levels and the set-ups, and how it says that they crashed.

use strum::VariantArray;

use crate::{
    i18n::{Language, Message, msg},
    rules::{
        BoardSize, Classic, Control, CrashCause, Ending, GameSpeed, Level, Seat, Second, Tile,
        Timeline, Turn,
    },
    store::settings::Skin,
};

/// A snake's name, which is its colour.
pub(super) fn snake_name(seat: Seat) -> Message {
    msg!("snake-name", number = seat.number())
}

/// A level's name in the current language.
pub(super) fn level_name(level: &Level) -> &str {
    level.name_in(Language::current().code())
}

/// Whether a level has no name, or only the one that every new level gets.
pub(super) fn is_unnamed(name: &str) -> bool {
    let is_default = |&language: &Language| name == msg!("edit-new-name").in_language(language);
    name.trim().is_empty() || Language::VARIANTS.iter().any(is_default)
}

/// A cost in words: "5 turns" for a plan, and otherwise "32 moves".
pub(super) fn describe_cost(cost: u32, control: Control) -> Message {
    match control {
        Control::Plan { .. } => msg!("threshold-turns", most = cost),
        Control::Live | Control::Scripted => msg!("threshold-moves", most = cost),
    }
}

pub(super) fn skin_name(skin: Skin) -> Message {
    msg!("skin-name", number = skin as u8)
}

pub(super) fn board_size_name(size: BoardSize) -> Message {
    match size {
        BoardSize::Small => msg!("classic-small"),
        BoardSize::Medium => msg!("classic-medium"),
        BoardSize::Large => msg!("classic-large"),
    }
}

pub(super) fn speed_name(speed: GameSpeed) -> Message {
    match speed {
        GameSpeed::Slow => msg!("classic-slow"),
        GameSpeed::Normal => msg!("classic-normal"),
        GameSpeed::Fast => msg!("classic-fast"),
    }
}

/// Each twist's name, whether the set-up has it, and the set-up with that changed.
pub(super) fn twists(classic: Classic) -> [(Message, bool, Classic); 4] {
    [
        (msg!("choice-wrap"), classic.wraps, Classic { wraps: !classic.wraps, ..classic }),
        (msg!("classic-walls"), classic.walls, Classic { walls: !classic.walls, ..classic }),
        (
            msg!("classic-portals"),
            classic.portals,
            Classic { portals: !classic.portals, ..classic },
        ),
        (msg!("classic-rising"), classic.rising, Classic { rising: !classic.rising, ..classic }),
    ]
}

/// The board, the speed and the apples; and then the twists.
pub(super) fn describe_classic(classic: Classic) -> [String; 2] {
    let (size, speed) = (board_size_name(classic.size), speed_name(classic.speed));
    let chosen =
        twists(classic).into_iter().filter(|twist| twist.1).map(|twist| twist.0.to_string());
    [
        msg!("classic-summary", size = size, speed = speed, apples = classic.apples as u8)
            .to_string(),
        Vec::from_iter(chosen).join(", "),
    ]
}

/// Why a game ends, in two or three words.
pub(super) fn describe_ending(ending: Ending, level: &Level) -> Message {
    match ending {
        // The judge problem calls the board's edge a wall, and has no other.
        Ending::Crashed(CrashCause::Edge) if level.control == Control::Scripted => {
            msg!("ending-wall")
        }
        Ending::Crashed(CrashCause::Edge) => msg!("ending-edge"),
        Ending::Crashed(CrashCause::Wall) => msg!("ending-wall"),
        Ending::Crashed(CrashCause::Tail) => msg!("ending-tail"),
        Ending::Crashed(CrashCause::Body) => msg!("ending-body"),
        Ending::Crashed(CrashCause::Rival(other) | CrashCause::HeadOn(other)) => {
            msg!("ending-rival", other = snake_name(other))
        }
        Ending::Crashed(CrashCause::Door(_)) => msg!("ending-door"),
        Ending::Crashed(CrashCause::Arrow) => msg!("ending-arrow"),
        Ending::Crashed(CrashCause::Box) => msg!("ending-box"),
        Ending::Crashed(CrashCause::Pit) => msg!("ending-pit"),
        Ending::Crashed(CrashCause::ClosedExit) => msg!("ending-exit"),
        Ending::Won if level.rivals.is_empty() => msg!("ending-won"),
        Ending::Won => msg!("snake-wins", snake = snake_name(Seat::FIRST)),
        Ending::RivalWon(seat) => msg!("snake-wins", snake = snake_name(seat)),
        Ending::Drawn => msg!("ending-drawn"),
        Ending::Left => msg!("ending-left"),
    }
}

/// A sentence that names both snakes, if it took two.
pub(super) fn describe_crash(seat: Seat, cause: CrashCause) -> Message {
    let snake = snake_name(seat);
    match cause {
        CrashCause::Edge => msg!("crash-edge", snake = snake),
        CrashCause::Wall => msg!("crash-wall", snake = snake),
        CrashCause::Door(_) => msg!("crash-door", snake = snake),
        CrashCause::Arrow => msg!("crash-arrow", snake = snake),
        CrashCause::Box => msg!("crash-box", snake = snake),
        CrashCause::Pit => msg!("crash-pit", snake = snake),
        CrashCause::ClosedExit => msg!("crash-exit", snake = snake),
        CrashCause::Tail | CrashCause::Body => msg!("crash-itself", snake = snake),
        CrashCause::Rival(other) => msg!("crash-rival", snake = snake, other = snake_name(other)),
        CrashCause::HeadOn(other) => {
            msg!("crash-head-on", snake = snake, other = snake_name(other))
        }
    }
}

/// The cause of a crash, as it is told to the one person who played.
pub(super) fn describe_own_crash(cause: CrashCause) -> Message {
    match cause {
        CrashCause::Rival(_) | CrashCause::HeadOn(_) => describe_crash(Seat::FIRST, cause),
        CrashCause::Tail | CrashCause::Body => msg!("cause-body"),
        CrashCause::Door(_) => msg!("cause-door"),
        CrashCause::Arrow => msg!("cause-arrow"),
        CrashCause::Box => msg!("cause-box"),
        CrashCause::Pit => msg!("cause-pit"),
        CrashCause::ClosedExit => msg!("cause-exit"),
        CrashCause::Wall => msg!("cause-wall"),
        CrashCause::Edge => msg!("cause-edge"),
    }
}

/// The way that the first snake heads after a turn, which is the key that makes it.
pub(super) fn way_after(timeline: &Timeline, turn: Turn) -> Message {
    match timeline.head_path(Second::MAX).get(turn.after as usize) {
        Some(head) => msg!("way", way = head.turned(turn.side).heading.name()),
        None => msg!("way-unreached"),
    }
}

/// Counts tiles by kind, in words such as "2 arrows" and "1 box".
pub(super) fn count_tiles(tiles: impl Iterator<Item = Tile>) -> Vec<Message> {
    let mut counts = [0; 8];
    for tile in tiles {
        counts[match tile {
            Tile::Floor => continue,
            Tile::Wall => 0,
            Tile::Portal(_) => 1,
            Tile::Key(_) => 2,
            Tile::Door(_) => 3,
            Tile::Arrow(_) => 4,
            Tile::Box => 5,
            Tile::Pit => 6,
            Tile::Exit => 7,
        }] += 1_usize;
    }
    counts[1] /= 2;
    let kinds = (0_u8..).zip(counts).filter(|&(_, count)| count > 0);
    kinds.map(|(kind, count)| msg!("edit-count-of-tiles", kind = kind, count = count)).collect()
}
