//! Brings UI entities into line with a tree of elements, touching only what differs.

use std::{any::TypeId, mem::Discriminant};

use bevy::{ecs::component::Mutable, prelude::*, window::PrimaryWindow};

use super::{
    Element, Fonts, Paint, Theme,
    element::{Content, Tag},
    icon::Icons,
};

/// A layer of the UI, from the bottom up. Each holds one tree at most.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Screen,
    Dialog,
    Progress,
    Alert,
    Toast,
    Tooltip,
}

pub(crate) trait Show {
    /// Makes `element` what the slot shows, over the whole window. `None` empties it.
    fn show(&mut self, slot: Slot, element: impl Into<Option<Element>>);
}

impl Show for Commands<'_, '_> {
    fn show(&mut self, slot: Slot, element: impl Into<Option<Element>>) {
        let element = element.into();
        self.queue(move |world: &mut World| {
            let found = world
                .query::<(Entity, &Slot)>()
                .iter(world)
                .find(|(_, found)| **found == slot)
                .map(|(root, _)| root);
            let root = found.unwrap_or_else(|| {
                let node = Node {
                    width: percent(100),
                    height: percent(100),
                    position_type: PositionType::Absolute,
                    ..default()
                };
                world
                    .spawn((
                        slot,
                        Name::new(format!("{slot:?}")),
                        node,
                        GlobalZIndex(slot as i32),
                        Pickable::IGNORE,
                    ))
                    .id()
            });
            let window = world
                .query_filtered::<&Window, With<PrimaryWindow>>()
                .single(world)
                .map(Window::scale_factor);
            let context = Context {
                slot,
                ink: Paint::Text,
                scale: window.unwrap_or(1.0) * world.resource::<UiScale>().0,
            };
            update_children(
                world,
                root,
                element.map(Element::covering).into_iter().collect(),
                context,
            );
        });
    }
}

#[derive(Clone, Copy)]
struct Context {
    slot: Slot,
    ink: Paint,
    scale: f32,
}

/// An entity can become any element of its own kind. For another kind it is replaced.
#[derive(Component, PartialEq)]
struct Kind(Discriminant<Content>, bool, Option<TypeId>);

fn update_children(world: &mut World, parent: Entity, elements: Vec<Element>, context: Context) {
    let old = world.get::<Children>(parent).map_or(Vec::new(), |children| children.to_vec());
    for &spare in old.iter().skip(elements.len()) {
        world.despawn(spare);
    }
    for (index, element) in elements.into_iter().enumerate() {
        let kind = Kind(
            std::mem::discriminant(&element.content),
            element.button.is_some(),
            element.tag.as_ref().map(|tag| tag.kind),
        );
        let entity = match old.get(index) {
            Some(&entity) if world.get::<Kind>(entity) == Some(&kind) => entity,
            other => {
                other.inspect(|&&entity| _ = world.despawn(entity));
                let entity = world.spawn(kind).id();
                world.entity_mut(parent).insert_children(index, &[entity]);
                entity
            }
        };
        update(world, entity, element, context);
    }
}

fn update(world: &mut World, entity: Entity, element: Element, context: Context) {
    let context = Context { ink: element.ink.unwrap_or(context.ink), ..context };
    let [fill, border, ink] = [element.fill, element.border, context.ink]
        .map(|paint| world.resource::<Theme>().colour(paint));
    let side = if let Val::Px(width) = element.node.width { width } else { 0.0 };
    let mut target = world.entity_mut(entity);
    if let Some(name) = element.button_name() {
        put(&mut target, name);
    }
    put(&mut target, element.node);
    put(&mut target, BorderColor::all(border));
    let is_part_of_parent = element.is_see_through || !matches!(element.content, Content::Children);
    put(&mut target, if is_part_of_parent { Pickable::IGNORE } else { Pickable::default() });
    match element.button {
        Some(button) => button.attach(&mut target, element.fill, context.slot),
        None => put(&mut target, BackgroundColor(fill)),
    }
    if let Some(Tag { insert, .. }) = element.tag {
        insert(&mut target);
    }
    match element.content {
        Content::Children => update_children(world, entity, element.children, context),
        Content::Text(words, style, layout) => {
            let fonts = target.resource::<Fonts>();
            let (font, words) = (fonts.styled(style), fonts.typeset(words));
            put(&mut target, Text(words));
            put(&mut target, font);
            put(&mut target, TextColor(ink));
            if target.get::<TextLayout>().is_none_or(|old| {
                (old.justify, old.linebreak) != (layout.justify, layout.linebreak)
            }) {
                target.insert(layout);
            }
        }
        Content::Icon(icon) => {
            let side = (side * context.scale).round() as u32;
            let image = world.resource_scope(|world, mut icons: Mut<Icons>| {
                icons.image(icon, side, &mut world.resource_mut())
            });
            if world
                .get::<ImageNode>(entity)
                .is_none_or(|old| (&old.image, old.color) != (&image, ink))
            {
                world.entity_mut(entity).insert(ImageNode::new(image).with_color(ink));
            }
        }
    }
}

/// Leaves an equal component unmarked, so that Bevy lays out again only what changed.
pub(super) fn put<C: Component<Mutability = Mutable> + PartialEq>(
    entity: &mut EntityWorldMut,
    component: C,
) {
    if entity.get::<C>() != Some(&component) {
        entity.insert(component);
    }
}
