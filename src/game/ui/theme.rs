//! Every colour.

use bevy::prelude::*;

use super::{Scenery, SnakePattern, scenery::SceneryColours, skin};
use crate::{
    rules::{Control, Ending, Level, Lock, MAX_SNAKES, Seat},
    store::settings::{Appearance, Skin},
};

/// A colour by its job. Screens name these, never a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paint {
    #[default]
    Clear,
    Panel,
    /// A sunken area or a resting button, on the page or on a panel.
    Inset,
    Line,
    Text,
    Muted,
    Faint,
    Accent,
    AccentWash,
    OnAccent,
    Danger,
    DangerWash,
    Good,
    Apple,
    Star,
    Snake(Seat),
    SnakePattern(Seat),
    Ghost,
    OnGhost,
    Lock(Lock),
    Pit,
    /// The veil that lies over the page, behind a dialog.
    Backdrop,
    /// The background and the text of a toast or a tooltip.
    Inverse,
    OnInverse,
}

impl Paint {
    pub fn of_ending(ending: Ending) -> Self {
        match ending {
            Ending::Crashed(_) => Self::Danger,
            Ending::Won => Self::Good,
            Ending::RivalWon(_) | Ending::Drawn => Self::Text,
            Ending::Left => Self::Muted,
        }
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Theme {
    pub page: Color,
    pub accent: Color,
    pub muted: Color,
    pub appearance: Appearance,
    pub board: BoardColours,
    pub skin: Skin,
    /// Whether to leave out what moves only for show.
    pub reduced_motion: bool,
    star: Color,
    panel: Color,
    inset: Color,
    line: Color,
    text: Color,
    faint: Color,
    accent_wash: Color,
    on_accent: Color,
    danger: Color,
    danger_wash: Color,
    good: Color,
}

/// The colours of the board and of what is on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardColours {
    pub scenery: Scenery,
    pub floor: Color,
    /// The lines between cells, and what lies about on the floor.
    pub joint: Color,
    pub on_floor: Color,
    pub shadow: Color,
    pub frame: Color,
    pub wall: Color,
    pub wall_trim: Color,
    pub snake: Color,
    pub snake_tail: Color,
    pub snake_spot: Color,
    /// The same three colours for each rival.
    pub rivals: [[Color; 3]; MAX_SNAKES - 1],
    pub on_snake: Color,
    pub ghost: Color,
    pub on_ghost: Color,
    pub eye: Color,
    pub pupil: Color,
    pub tongue: Color,
    pub apple: Color,
    pub leaf: Color,
    pub stem: Color,
    pub portals: [Color; 5],
    pub portal_depth: Color,
    pub locks: [Color; Lock::ALL.len()],
    /// A box's boards, and its frame.
    pub wood: [Color; 2],
    pub pit: Color,
    pub arrow_plate: Color,
    pub arrow: Color,
    pub bars: Color,
    pub fatal: Color,
    pub visited: Color,
    pub pointer: Color,
    pub route: Color,
    /// The band that lies under a route which it is compared with.
    pub other_route: Color,
    pub hint: Color,
}

impl BoardColours {
    /// The same colours, with this snake's in place of the first snake's.
    pub fn for_seat(&self, seat: Seat) -> Self {
        let Some(index) = seat.rival_index() else { return self.clone() };
        let [snake, snake_tail, snake_spot] = self.rivals[index];
        Self { snake, snake_tail, snake_spot, ..self.clone() }
    }

    pub fn portal(&self, digit: u8) -> Color {
        self.portals[usize::from(digit) % self.portals.len()]
    }
}

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

impl Default for Theme {
    fn default() -> Self {
        Self::new(Appearance::Light, Scenery::default())
    }
}

impl Theme {
    pub fn new(appearance: Appearance, scenery: Scenery) -> Self {
        match appearance {
            Appearance::Light => Self::light(scenery),
            Appearance::Dark => Self::dark(scenery),
        }
    }

    fn light(scenery: Scenery) -> Self {
        let SceneryColours { floor, frame, wall, wall_trim } = scenery.colours(false);
        let towards = |colour, share| floor.mix(&colour, share);
        Self {
            appearance: Appearance::Light,
            skin: Skin::default(),
            reduced_motion: false,
            star: rgb(0xe09a00),
            page: rgb(0xf5f2e8),
            panel: rgb(0xfffefa),
            inset: rgb(0xe9e6d8),
            line: rgb(0xd9d5c4),
            text: rgb(0x232b22),
            muted: rgb(0x505948),
            faint: rgb(0x8a9082),
            accent: rgb(0x3d5ce0),
            accent_wash: rgb(0xdfe5fd),
            on_accent: rgb(0xffffff),
            danger: rgb(0xc02e24),
            danger_wash: rgb(0xfde8e4),
            good: rgb(0x2f7d32),
            board: BoardColours {
                scenery,
                floor,
                joint: towards(frame, 0.17),
                on_floor: rgb(0x3a3328),
                shadow: towards(frame.mix(&Color::BLACK, 0.3), 0.24),
                frame,
                wall,
                wall_trim,
                snake: rgb(0x3d5ce0),
                snake_tail: rgb(0x5b7df0),
                snake_spot: rgb(0x93aefc),
                // The catalogue's `snake-name` names them.
                rivals: [
                    [0xee7600, 0xf79226, 0xffe0b0],
                    [0x9138c9, 0xa85ade, 0xe6c4fc],
                    [0x00969e, 0x1bb0b8, 0xc0f7f7],
                    [0xe8519f, 0xf277b6, 0xffdcee],
                    [0x84502a, 0x9d683e, 0xeccba4],
                    [0x59616e, 0x737c8a, 0xe2e6ec],
                    [0xf0c000, 0xf7d22e, 0x6b5200],
                ]
                .map(|colours| colours.map(rgb)),
                on_snake: rgb(0xffffff),
                ghost: rgb(0xffc65c),
                on_ghost: rgb(0x7a4200),
                eye: rgb(0xffffff),
                pupil: rgb(0x18214d),
                tongue: rgb(0xe0405f),
                apple: rgb(0xe8442e),
                leaf: rgb(0x3c9a3f),
                stem: rgb(0x6b4423),
                portals: [
                    rgb(0xf2c230),
                    rgb(0xb050e0),
                    rgb(0xff8a2b),
                    rgb(0x14b8c8),
                    rgb(0xf0569c),
                ],
                portal_depth: rgb(0x2a2140),
                locks: [rgb(0xffc226), rgb(0x35c3f0), rgb(0xf77fc4)],
                wood: [rgb(0xd9a05b), rgb(0x8c5a26)],
                pit: rgb(0x2b2417),
                arrow_plate: rgb(0xfffdf6),
                arrow: rgb(0x3a3328),
                bars: rgb(0x4a5260),
                fatal: rgb(0xd92d20),
                visited: rgb(0xfdf7e6),
                pointer: rgb(0x232b22),
                route: rgb(0x5c4a36),
                other_route: rgb(0xffd43b),
                hint: rgb(0xffd43b),
            },
        }
    }

    fn dark(scenery: Scenery) -> Self {
        let light = Self::light(scenery);
        let SceneryColours { floor, frame, wall, wall_trim } = scenery.colours(true);
        let towards = |colour, share| floor.mix(&colour, share);
        Self {
            appearance: Appearance::Dark,
            page: rgb(0x12181d),
            panel: rgb(0x1c252c),
            inset: rgb(0x2b3740),
            line: rgb(0x3a4852),
            text: rgb(0xe9eff2),
            muted: rgb(0xa3b1ba),
            faint: rgb(0x6c7b85),
            accent: rgb(0x86a4ff),
            accent_wash: rgb(0x263356),
            on_accent: rgb(0x0d1430),
            danger: rgb(0xff8a7d),
            danger_wash: rgb(0x43231f),
            good: rgb(0x74d680),
            star: rgb(0xffc83d),
            board: BoardColours {
                floor,
                joint: towards(Color::WHITE, 0.08),
                on_floor: rgb(0xeee9dd),
                shadow: towards(Color::BLACK, 0.35),
                frame,
                wall,
                wall_trim,
                snake: rgb(0x5f84fa),
                snake_tail: rgb(0x7fa0ff),
                snake_spot: rgb(0xb9cbff),
                apple: rgb(0xf5553e),
                leaf: rgb(0x62c965),
                stem: rgb(0xb08358),
                tongue: rgb(0xff6f8c),
                portal_depth: rgb(0x120e20),
                pit: rgb(0x070b0c),
                arrow_plate: towards(Color::WHITE, 0.2),
                arrow: rgb(0xeee9dd),
                bars: rgb(0x8d98a8),
                visited: towards(Color::WHITE, 0.14),
                pointer: rgb(0xe9eff2),
                route: rgb(0xe3d6b8),
                other_route: rgb(0x9c7400),
                hint: rgb(0xffd43b),
                ..light.board
            },
            ..light
        }
    }

    /// Rivals go by their colours, and a judge input shares its board with a ghost, so the skin is
    /// only for a player who is alone.
    pub fn snake_look(&self, level: &Level, seat: Seat) -> (BoardColours, SnakePattern) {
        let wears_skin = level.rivals.is_empty() && level.control != Control::Scripted;
        match skin::look(self.skin) {
            Some(([snake, snake_tail, snake_spot], pattern)) if wears_skin => {
                (BoardColours { snake, snake_tail, snake_spot, ..self.board.clone() }, pattern)
            }
            _ => (self.board.for_seat(seat), SnakePattern::of(seat)),
        }
    }

    pub fn colour(&self, paint: Paint) -> Color {
        match paint {
            Paint::Clear => Color::NONE,
            Paint::Panel | Paint::OnInverse => self.panel,
            Paint::Inset => self.inset,
            Paint::Line => self.line,
            Paint::Text | Paint::Inverse => self.text,
            Paint::Muted => self.muted,
            Paint::Faint => self.faint,
            Paint::Accent => self.accent,
            Paint::AccentWash => self.accent_wash,
            Paint::OnAccent => self.on_accent,
            Paint::Danger => self.danger,
            Paint::DangerWash => self.danger_wash,
            Paint::Good => self.good,
            Paint::Apple => self.board.apple,
            Paint::Star => self.star,
            Paint::Snake(seat) => self.board.for_seat(seat).snake,
            Paint::SnakePattern(seat) => self.board.for_seat(seat).snake_spot,
            Paint::Ghost => self.board.ghost,
            Paint::OnGhost => self.board.on_ghost,
            Paint::Lock(lock) => self.board.locks[lock as usize],
            Paint::Pit => self.board.pit,
            Paint::Backdrop => Color::BLACK.with_alpha(0.55),
        }
    }

    /// A button's background under the pointer. `depth` is how firmly: 0 is at rest.
    pub(super) fn touched(&self, paint: Paint, depth: f32) -> Color {
        match paint {
            _ if depth == 0.0 => self.colour(paint),
            Paint::Clear => self.inset.mix(&self.text, (depth - 1.0) * 0.07),
            _ => self.colour(paint).mix(&self.text, depth * 0.07),
        }
    }
}
