// A rounded panel and its outline, in one pass. Lengths are physical pixels.

#import bevy_ui::ui_vertex_output::UiVertexOutput

@group(1) @binding(0) var<uniform> fill: vec4<f32>;
@group(1) @binding(1) var<uniform> outline: vec4<f32>;

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let radius = in.border_radius.x;
    let corner = (abs(in.uv - 0.5) - 0.5) * in.size + radius;
    let depth = radius - length(max(corner, vec2(0.0)));
    // In pixels, though Bevy says that it is in UV space.
    let thickness = in.border_widths.x;
    return vec4(mix(outline.rgb, fill.rgb, saturate(depth - thickness + 0.5)), saturate(depth + 0.5));
}
