// One layer of the canvas: a premultiplied texture times a colour, both in gamma space.

#import bevy_sprite::mesh2d_view_bindings::view

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

// The two grounds that most marks lie on: the dark glass, and a lit lamp or button.
const DARK: f32 = 0.09;
const DARK_LIGHT: f32 = 0.0085;
const BRIGHT: f32 = 0.8;

@vertex
fn vertex(@location(0) place: vec3<f32>, @location(2) uv: vec2<f32>, @location(4) tint: vec4<f32>) -> Fragment {
    return Fragment(view.clip_from_world * vec4(place, 1.0), uv, tint);
}

// A fit of the sRGB curve, within half a level of 255. pow() is slow on a software renderer.
fn light(c: vec3<f32>) -> vec3<f32> {
    let curve = (((-0.108974 * c + 0.510376) * c + 0.570552) * c + 0.026305) * c + 0.001153;
    return select(curve, c / 12.92, c <= vec3(0.04045));
}

// The camera blends light, which would bloat pale letters, thin dark ones and wash glows out.
// This is the light and the opacity that give, on both grounds, what blending in gamma space does.
fn as_blended_in_gamma(color: vec4<f32>) -> vec4<f32> {
    let clear = 1.0 - color.a;
    let brightness = dot(color.rgb, vec3(0.3, 0.5, 0.2));
    let through = min(clear * (clear + 2.0 * brightness / (DARK + BRIGHT)), 1.0);
    let added = light(color.rgb + clear * DARK) - through * DARK_LIGHT;
    return vec4(max(added, vec3(0.0)), 1.0 - through);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef FILTERED
    let texel = textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
#else
    let texel = textureLoad(picture, vec2<i32>(in.uv * vec2<f32>(textureDimensions(picture))), 0);
#endif
#ifdef OPAQUE
    return vec4(light(texel.rgb), 1.0);
#else
    return as_blended_in_gamma(texel * in.tint);
#endif
}
