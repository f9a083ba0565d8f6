// One layer of the canvas: a premultiplied texture times a colour, blended in gamma space.

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

@vertex
fn vertex(@location(0) place: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Fragment {
    return Fragment(vec4(place, 0.0, 1.0), uv, tint);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef EXACT
    return textureLoad(picture, vec2<i32>(in.uv * vec2<f32>(textureDimensions(picture))), 0) * in.tint;
#else
    return textureSampleLevel(picture, picture_sampler, in.uv, 0.0) * in.tint;
#endif
}
