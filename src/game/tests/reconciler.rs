//! Bringing Bevy's UI entities into line with a tree of elements.

use bevy::prelude::*;

use crate::game::{
    engine,
    ui::{self, Element, Gap, Icon, Show, TextStyle, UiLayer, icon, row, text},
};

fn world() -> World {
    std::mem::take(engine::headless().add_plugins(ui::plugin).world_mut())
}

fn word(word: &str) -> Element {
    text(TextStyle::Body, word)
}

/// Shows a row, and returns the entities in it.
fn show(world: &mut World, elements: impl IntoIterator<Item = Element>) -> Vec<Entity> {
    world.clear_trackers();
    world.commands().show(UiLayer::Screen, row(Gap::None).children(elements));
    world.flush();
    let root = world.query_filtered::<&Children, With<UiLayer>>().single(world).unwrap();
    world.get::<Children>(root[0]).unwrap().to_vec()
}

#[test]
fn only_what_differs_is_marked_as_changed() {
    let mut world = world();
    let before = show(&mut world, [word("a"), word("b")]);
    assert_eq!(show(&mut world, [word("a"), word("c")]), before);

    let mut changed = world.query_filtered::<Entity, Or<(Changed<Text>, Changed<Node>)>>();
    assert_eq!(changed.iter(&world).collect::<Vec<_>>(), [before[1]]);
    assert_eq!(world.get::<Text>(before[1]).unwrap().0, "c");
}

#[test]
fn an_element_of_another_kind_gets_a_new_entity_in_the_same_place() {
    let mut world = world();
    let before = show(&mut world, [word("a"), word("b"), word("c")]);
    let after = show(&mut world, [word("a"), icon(Icon::Star), word("c")]);
    assert_eq!([after[0], after[2]], [before[0], before[2]]);
    assert!(world.get_entity(before[1]).is_err());
    assert!(world.get::<ImageNode>(after[1]).is_some() && world.get::<Text>(after[1]).is_none());
}

#[test]
fn what_is_no_longer_described_is_despawned() {
    let mut world = world();
    let nodes = |world: &mut World| world.query::<&Node>().iter(world).count();
    show(&mut world, [word("a"), row(Gap::None).children([word("b"), word("c")])]);
    assert_eq!(nodes(&mut world), 6);
    show(&mut world, [word("a")]);
    assert_eq!(nodes(&mut world), 3);
    world.commands().show(UiLayer::Screen, None);
    world.flush();
    assert_eq!(nodes(&mut world), 1, "the layer's root stays");
}
