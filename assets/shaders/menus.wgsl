// Stands in for bevy_egui's shader, which writes linear light. Our camera blends in gamma
// space, as egui expects, and the only texture that the menus use is glyph coverage.

struct Placement {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var glyphs: texture_2d<f32>;

@vertex
fn vs_main(@location(0) place: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Fragment {
    return Fragment(vec4(place * placement.scale + placement.offset, 0.0, 1.0), uv, tint);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    return in.tint * textureLoad(glyphs, vec2<i32>(in.uv * vec2<f32>(textureDimensions(glyphs))), 0).a;
}
