// Stands in for Bevy's copy of the finished picture to the screen. That one calls
// pow() for every pixel, which is a large part of a frame on a software renderer.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

@fragment
fn fs_main(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let c = textureSample(picture, nearest, uv).rgb;
    // A fit of the sRGB curve, within half a level of 255.
    let curve = (((-0.108974 * c + 0.510376) * c + 0.570552) * c + 0.026305) * c + 0.001153;
    return vec4(select(curve, c / 12.92, c <= vec3(0.04045)), 1.0);
}
