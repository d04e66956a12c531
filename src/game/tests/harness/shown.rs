//! Reads what the game shows: its buttons, its texts and its snakes.

use bevy::{prelude::*, ui_widgets::Button};

use super::Harness;
use crate::{
    game::{
        sim::{FirstSnake, GameState, Head},
        ui::bounds,
    },
    rules::Heading,
};

impl Harness {
    /// The middle of the button whose label or tooltip starts so.
    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Vec2 {
        let button = self.button(name);
        self.app.world().get::<UiGlobalTransform>(button).unwrap().translation
    }

    /// Where the text that holds these words lies.
    #[track_caller]
    pub fn area_of(&mut self, words: &str) -> Rect {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, transform) =
            texts.iter(world).find(|(text, ..)| text.contains(words)).expect(words);
        bounds(node, transform)
    }

    #[track_caller]
    pub(super) fn button(&mut self, name: &str) -> Entity {
        let buttons = self.buttons();
        let exact = buttons.iter().find(|(_, found)| found == name);
        let Some(&(entity, _)) =
            exact.or(buttons.iter().find(|(_, found)| found.starts_with(name)))
        else {
            panic!("no button is named {name:?} among {buttons:?}");
        };
        entity
    }

    pub fn button_names(&mut self) -> Vec<String> {
        self.buttons().into_iter().map(|(_, name)| name).collect()
    }

    fn buttons(&mut self) -> Vec<(Entity, String)> {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<(Entity, &Name), With<Button>>();
        let layer = |mut entity: Entity| {
            while let Some(child_of) = world.get::<ChildOf>(entity) {
                entity = child_of.parent();
            }
            world.get::<GlobalZIndex>(entity).unwrap().0
        };
        let top = query.iter(world).map(|(entity, _)| layer(entity)).max();
        let on_top = query.iter(world).filter(|&(entity, _)| Some(layer(entity)) == top);
        on_top.map(|(entity, name)| (entity, name.to_string())).collect()
    }

    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "no {words:?} among {:?}", self.texts());
    }

    /// The figure that a plan shows below "Turns left".
    #[track_caller]
    pub fn turns_left(&mut self) -> u32 {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ChildOf)>();
        let (_, label) =
            texts.iter(world).find(|(text, _)| text.0 == "Turns left").expect("a plan is shown");
        let mut siblings = texts.iter(world).filter(|(_, child_of)| *child_of == label);
        siblings.find_map(|(text, _)| text.0.parse().ok()).unwrap()
    }

    /// The window's title, without the program's name after it.
    pub fn title(&mut self) -> String {
        let window = self.window();
        let title = &self.app.world().get::<Window>(window).unwrap().title;
        title.trim_end_matches(" - baem").to_owned()
    }

    pub fn second(&self) -> u32 {
        self.app.world().resource::<GameState>().second
    }

    /// As a row and a column.
    pub fn head(&mut self) -> (u16, u16) {
        let world = self.app.world_mut();
        let cell =
            world.query_filtered::<&Head, With<FirstSnake>>().single(world).unwrap().link.cell;
        (cell.row, cell.column)
    }

    /// The way that each snake faces, by seat.
    pub fn headings(&mut self) -> Vec<Heading> {
        let world = self.app.world_mut();
        let mut heads: Vec<_> = world.query::<&Head>().iter(world).collect();
        heads.sort_by_key(|head| head.seat);
        heads.iter().map(|head| head.facing).collect()
    }
}
