//! The three meshes of the board, and the material that draws them.

use bevy::{
    asset::uuid_handle,
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{Framing, canvas::Canvas};
use crate::{game::sim::Arena, rules::Edges};

const SHADER: Handle<Shader> = uuid_handle!("6c1f3b0e-52a7-4d19-9b3e-3190ba3e5a01");

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/shapes.wgsl"), "shapes.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID is always a valid id");
    app.add_plugins(Material2dPlugin::<Shapes>::default()).add_systems(Startup, spawn_layers);
}

/// From the bottom up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Scenery,
    Annotations,
    Actors,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub(super) struct Shapes {
    #[uniform(0)]
    clip: Vec4,
    /// The target's width and height, padded.
    #[uniform(1)]
    screen: Vec4,
}

impl Material2d for Shapes {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn_layers(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Shapes>>,
) {
    for layer in [Layer::Scenery, Layer::Annotations, Layer::Actors] {
        commands.spawn((
            layer,
            Mesh2d(meshes.add(Canvas::new(Rect::EMPTY).into_mesh())),
            MeshMaterial2d(materials.add(Shapes::default())),
            Transform::from_xyz(0.0, 0.0, f32::from(layer as u8)),
            // The meshes are in pixels, which the camera's bounds know nothing of.
            NoFrustumCulling,
        ));
    }
}

#[derive(SystemParam)]
pub(super) struct Layers<'w, 's> {
    meshes: ResMut<'w, Assets<Mesh>>,
    layers: Query<'w, 's, (&'static Layer, &'static Mesh2d)>,
}

impl Layers<'_, '_> {
    pub fn replace(&mut self, layer: Layer, canvas: Canvas) {
        if let Some((_, mesh)) = self.layers.iter().find(|(found, _)| **found == layer) {
            self.meshes
                .insert(mesh.id(), canvas.into_mesh())
                .expect("the layer keeps its handle alive");
        }
    }
}

pub(super) fn clip(
    framing: Res<Framing>,
    arena: Option<Res<Arena>>,
    camera: Single<&Camera>,
    layers: Query<(&Layer, &MeshMaterial2d<Shapes>, &mut Visibility)>,
    mut materials: ResMut<Assets<Shapes>>,
) {
    let wraps = arena.as_ref().is_some_and(|arena| arena.level.board.edges() == Edges::Wrap);
    for (&layer, material, mut visibility) in layers {
        let is_shown = arena.is_some() && !framing.window.is_empty();
        visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
        // What leaves by a wrapping edge vanishes there.
        let rect = if wraps && layer != Layer::Scenery {
            framing.window.intersect(framing.board())
        } else {
            framing.window
        };
        let screen = camera.physical_target_size().unwrap_or(UVec2::ONE).as_vec2();
        let shapes =
            Shapes { clip: (rect.min, rect.max).into(), screen: (screen, Vec2::ZERO).into() };
        if materials.get(material) != Some(&shapes) {
            materials.insert(material, shapes).expect("the layer keeps its handle alive");
        }
    }
}
