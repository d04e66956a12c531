//! The ground of a tall panel. Bevy's own would cover it twice with a much longer shader, which without a GPU costs
//! more than the board does.

use bevy::{
    asset::uuid_handle, prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef,
};

use super::{Paint, Theme};

const SHADER: Handle<Shader> = uuid_handle!("6c1f3b0e-52a7-4d19-9b3e-3190ba3e5a02");
const MATERIAL: Handle<Ground> = uuid_handle!("6c1f3b0e-52a7-4d19-9b3e-3190ba3e5a03");

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../assets/shaders/slab.wgsl"), "slab.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID is always a valid id");
    app.add_plugins(UiMaterialPlugin::<Ground>::default());
    app.add_systems(PostUpdate, paint.run_if(resource_changed::<Theme>));
}

#[derive(Component, PartialEq)]
#[require(MaterialNode<Ground> = MaterialNode(MATERIAL))]
pub(super) struct Slab;

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Ground {
    #[uniform(0)]
    fill: LinearRgba,
    #[uniform(1)]
    outline: LinearRgba,
}

impl UiMaterial for Ground {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

fn paint(theme: Res<Theme>, mut materials: ResMut<Assets<Ground>>) {
    let [fill, outline] = [Paint::Panel, Paint::Line].map(|paint| theme.colour(paint).to_linear());
    materials.insert(&MATERIAL, Ground { fill, outline }).expect("a UUID is always a valid id");
}
