//! The tools, stroke by stroke.

use proptest::prelude::*;

use super::{mirror::Mirror, painting::Stroke, selection::Selection, shapes::Shape, tool::Tool, *};
use crate::{
    formats::ron_level::TextMap,
    game::{Run, words::count_tiles},
    rules::{Cell, Goal, Heading, Level, Lock, Setup, Size, Terrain, Tile, testing::*},
};

struct Editing(Editor, EditScreen);

impl Editing {
    fn new(rows: &[&str]) -> Self {
        Self::of(&Level::new(drawn_setup(rows)).unwrap())
    }

    fn of(level: &Level) -> Self {
        Self(
            Editor::new(
                crate::store::Memory::holding(&[]).store(),
                Original::unsaved(level.clone()),
                Screen::Title,
                None,
            ),
            default(),
        )
    }

    /// Presses on the first cell, and lets go on the last.
    fn drag(&mut self, tool: Tool, path: &[(u16, u16)]) -> &mut Self {
        self.0.tool = tool;
        self.1.paths = ScheduledPaths::new(self.0.level());
        let cells = cells(path);
        let press = Stroke::Press { cell: cells[0], erases: false };
        for stroke in
            [press].into_iter().chain(cells.into_iter().map(Stroke::Drag)).chain([Stroke::Release])
        {
            painting::paint(&mut self.0, &mut self.1, stroke);
        }
        self
    }

    fn map(&self) -> Vec<String> {
        let level = self.0.level();
        let mut map = TextMap::new(Terrain::unchanged(&level.board), level.apples.iter().copied());
        level.seats().for_each(|seat| map.mark_head(level.start_of(seat).head()));
        map.rows()
    }
}

const EMPTY: [&str; 4] = ["1.....", "......", "......", "......"];

#[test]
fn a_line_or_a_rectangle_follows_the_drag_and_is_one_step() {
    let mut editing = Editing::new(&EMPTY);
    editing.0.shape = Shape::Line;
    editing.drag(Tool::Wall, &[(1, 3), (4, 3), (1, 6)]);
    editing.0.shape = Shape::Rectangle;
    editing.drag(Tool::Element(Tile::Arrow(Heading::Up)), &[(2, 2), (4, 6), (4, 4)]);
    assert_eq!(editing.map(), [">.####", ".EES..", ".N.S..", ".NWW.."]);
    editing.0.history.undo();
    assert_eq!(editing.map(), [">.####", "......", "......", "......"]);
}

#[test]
fn a_rivals_mirror_images_are_placed_aimed_moved_turned_and_erased_with_it() {
    let mut editing = Editing::new(&EMPTY);
    editing.0.mirror = Mirror::Both;
    editing.drag(Tool::Rival, &[(2, 2), (1, 2)]);
    assert_eq!(editing.map(), [">.....", ".^..^.", ".v..v.", "......"]);
    editing.drag(Tool::Rival, &[(2, 2), (1, 3)]).drag(Tool::Rival, &[(1, 3)]);
    assert_eq!(editing.map(), [">.><..", "......", "......", "..><.."]);
    editing.drag(Tool::Erase, &[(4, 4)]);
    assert_eq!(editing.map(), [">.....", "......", "......", "......"]);

    // The first snake is never displaced, and has no image of its own.
    editing.drag(Tool::Rival, &[(4, 6)]).drag(Tool::Start, &[(1, 1), (2, 1)]);
    assert_eq!(editing.map(), [".....<", ">.....", "......", ">....<"]);
}

#[test]
fn a_fill_stops_at_whatever_differs() {
    let mut editing = Editing::new(&["1.#...", "..#.@.", ".#..#.", "#....."]);
    editing.0.shape = Shape::Fill;
    editing.drag(Tool::Apple, &[(2, 1)]).drag(Tool::Element(Tile::Pit), &[(4, 6)]);
    assert_eq!(editing.map(), [">@#___", "@@#_@_", "@#__#_", "#_____"]);
}

#[test]
fn a_mirror_repeats_a_stroke_and_turns_its_arrows() {
    let mut editing = Editing::new(&EMPTY);
    editing.0.mirror = Mirror::Both;
    editing.drag(Tool::Element(Tile::Arrow(Heading::Up)), &[(2, 1), (2, 2), (1, 2)]);
    editing.0.mirror = Mirror::HalfTurn;
    editing.drag(Tool::Wall, &[(1, 3)]);
    assert_eq!(editing.map(), [">N#.N.", "EN..NW", "ES..SW", ".S.#S."]);
}

#[test]
fn an_apple_a_portals_end_and_a_start_are_dragged_and_harm_nothing_on_the_way() {
    let mut editing = Editing::new(&["1.@.o.", ".##...", "....O."]);
    editing.drag(Tool::Apple, &[(1, 3), (2, 3), (3, 3)]);
    editing.drag(Tool::Portal, &[(1, 5), (3, 5), (2, 6)]);
    editing.drag(Tool::Start, &[(1, 1), (2, 2), (3, 1)]).drag(Tool::Start, &[(3, 1)]);
    assert_eq!(editing.map(), ["......", ".##..0", "v.@.0."]);
}

#[test]
fn a_selection_moves_with_its_snake_and_is_pasted_with_a_portal_of_its_own() {
    let mut editing = Editing::new(&[".#o...", "1@O...", "......", "......"]);
    editing.drag(Tool::Select, &[(1, 1), (2, 3)]).drag(Tool::Select, &[(1, 2), (4, 2)]);
    assert_eq!(editing.map(), ["......", "......", ".#0...", ">@0..."]);
    let copied = editing.1.selection.take().unwrap().copy();
    let pasted = Selection::pasted(copied.into(), editing.0.level(), Some(Cell::new(1, 6)));
    editing.0.history.push(pasted.level);
    assert_eq!(editing.map(), ["....#1", "....@1", ".#0...", ">@0..."]);
}

#[test]
fn a_selection_that_is_dragged_twice_gives_back_what_it_first_lay_on() {
    let mut editing = Editing::new(&["1.....", "#.@.$."]);
    editing.drag(Tool::Select, &[(2, 1)]).drag(Tool::Select, &[(2, 1), (2, 3)]);
    assert_eq!(editing.map()[1], "..#.$.");
    editing.drag(Tool::Select, &[(2, 3), (2, 5)]);
    assert_eq!(editing.map()[1], "..@.#.");
    // A click elsewhere puts it down.
    editing.drag(Tool::Select, &[(1, 6)]).drag(Tool::Select, &[(2, 5)]);
    assert_eq!(editing.drag(Tool::Select, &[(2, 5), (2, 6)]).map()[1], "..@..#");
}

#[test]
fn nothing_lands_on_the_other_end_of_a_portal_that_is_being_moved() {
    for tool in [Tool::Portal, Tool::Select] {
        let mut editing = Editing::new(&["1.....", "o..O.."]);
        assert_eq!(editing.drag(tool, &[(2, 1), (2, 3), (2, 4)]).map()[1], "..00..");
    }
    let mut editing = Editing::new(&["1.....", "o#.O.."]);
    editing.drag(Tool::Select, &[(2, 2), (2, 1)]).drag(Tool::Select, &[(2, 1), (2, 3)]);
    assert_eq!(editing.map()[1], "0#.0..");
}

#[test]
fn a_rival_that_is_aimed_from_the_edge_gets_its_length_and_an_exit_brings_its_goal() {
    let mut setup = drawn_setup(&["......", "..1.@.", "......"]);
    (setup.start.length, setup.goal) = (3, Some(Goal::EatAll));
    let mut editing = Editing::of(&Level::new(setup).unwrap());
    editing.drag(Tool::Rival, &[(1, 6), (2, 6)]).drag(Tool::Rival, &[(3, 5), (3, 6)]);
    editing.drag(Tool::Element(Tile::Exit), &[(1, 1)]);
    let level = editing.0.level();
    assert_eq!((level.rivals[1].start.length, level.goal), (3, Some(Goal::Exit)));
}

#[test]
fn clicks_on_a_rivals_path_schedule_its_turns() {
    let mut editing = Editing::new(&["1.....", "2.....", "......"]);
    editing.drag(Tool::Turn, &[(2, 1)]).drag(Tool::Turn, &[(2, 3)]).drag(Tool::Turn, &[(3, 3)]);
    assert_eq!(editing.drag(Tool::Turn, &[(3, 3)]).0.level().rivals[0].turns, turns("2R 3L"));
    assert_eq!(editing.drag(Tool::Turn, &[(3, 3)]).0.level().rivals[0].turns, turns("2R"));
}

#[test]
fn shrinking_says_what_it_cut_off_and_a_route_what_it_leaves_unused() {
    let editing = Editing::new(&["1aA@#", "o$.#O", "E_2@@"]);
    let (level, size) = (editing.0.level(), Size::new(2, 4).unwrap());
    let words = insight::cut_off(level, &level.resized(size)).unwrap().to_string();
    assert_eq!(
        words,
        "Cut off: 1 wall, 1 portal, 1 arrow, 1 pit, 2 apples, 1 rival. Undo brings it back."
    );
    let unused = Run::new(level.playable().0).unwrap().unused_elements();
    let words = count_tiles(unused.into_iter().map(|(_, tile)| tile));
    assert_eq!(
        Vec::from_iter(words.iter().map(ToString::to_string)),
        ["1 portal", "1 arrow", "1 box", "1 pit"]
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_selection_loses_nothing_on_a_round_trip_or_by_a_cut_and_a_paste(
        seed: u64,
        corners in prop::array::uniform2((1..=5u16, 1..=5u16)),
        steps in prop::collection::vec(0..4usize, 0..12),
    ) {
        let mut editing = Editing::of(&level_with_elements(seed));
        let (level, map) = (editing.0.level().clone(), editing.map());
        let size = level.board.size();
        let [one, other] = corners.map(|(row, column)| Cell::new(row.min(size.rows()), column.min(size.columns())));
        let selected = Selection::new(&level, area::Area::between(one, other));
        editing.0.history.push(Selection::pasted(selected.copy().into(), &selected.cut(), None).level);
        prop_assert_eq!(editing.map(), map);

        let mut moved = selected.clone();
        for step in steps {
            moved = moved.moved(Heading::CLOCKWISE[step].offset()).unwrap_or(moved);
            let pasted = Selection::pasted(moved.copy().into(), &moved.cut(), Some(other));
            for edited in [moved.erased(), pasted.level] {
                prop_assert_eq!(Level::new(Setup { goal: None, ..edited.into_setup() }).err(), None);
            }
        }
        let way_back = area::offset_between(moved.area().corners[0], selected.area().corners[0]);
        prop_assert_eq!(moved.moved(way_back).unwrap().level, level);
    }

    #[test]
    fn any_strokes_leave_a_valid_level(
        seed: u64,
        strokes in prop::collection::vec((0..11usize, 0..4usize, 0..5usize, prop::collection::vec((1..=5u16, 1..=5u16), 1..4)), 1..12),
    ) {
        use Tool::*;
        let [key, arrow] = [Tile::Key(Lock::A), Tile::Arrow(Heading::Up)].map(Element);
        let tools = [Wall, Apple, Portal, Start, Erase, Rival, Turn, Select, Select, key, arrow];
        let mut editing = Editing::of(&level_with_elements(seed));
        for (tool, shape, mirrors, path) in strokes {
            editing.0.shape = [Shape::Brush, Shape::Line, Shape::Rectangle, Shape::Fill][shape];
            editing.0.mirror = (0..mirrors).fold(Mirror::Off, |mirror, _| mirror.next());
            let setup = editing.drag(tools[tool], &path).0.level().clone().into_setup();
            prop_assert!(Level::new(Setup { goal: None, ..setup }).is_ok(), "{:?}", editing.map());
        }
    }
}
