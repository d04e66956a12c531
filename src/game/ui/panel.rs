//! The background of a tall panel. Bevy's own would cover it twice with a much longer shader, which
//! without a GPU costs more than the board does.

use bevy::{
    asset::uuid_handle, prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef,
};

use super::{Paint, Theme};

const SHADER: Handle<Shader> = uuid_handle!("6c1f3b0e-52a7-4d19-9b3e-3190ba3e5a02");
const MATERIAL: Handle<PanelMaterial> = uuid_handle!("6c1f3b0e-52a7-4d19-9b3e-3190ba3e5a03");

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/panel.wgsl"), "panel.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID is always a valid id");
    app.add_plugins(UiMaterialPlugin::<PanelMaterial>::default());
    app.add_systems(PostUpdate, paint.run_if(resource_changed::<Theme>));
}

#[derive(Component, PartialEq)]
#[require(MaterialNode<PanelMaterial> = MaterialNode(MATERIAL))]
pub(super) struct PanelBackground;

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct PanelMaterial {
    #[uniform(0)]
    fill: LinearRgba,
    #[uniform(1)]
    outline: LinearRgba,
}

impl UiMaterial for PanelMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

fn paint(theme: Res<Theme>, mut materials: ResMut<Assets<PanelMaterial>>) {
    let [fill, outline] = [Paint::Panel, Paint::Line].map(|paint| theme.colour(paint).to_linear());
    materials
        .insert(&MATERIAL, PanelMaterial { fill, outline })
        .expect("a UUID is always a valid id");
}
