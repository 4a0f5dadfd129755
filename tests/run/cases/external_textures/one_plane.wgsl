// The parameters are yuv_to_rgb, gamut, decode and encode; then transform, size, plane_count and
// converts_color. The added bindings must find room between the source's.

@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var repeating: sampler;
@group(0) @binding(2) var turned: texture_external;
//! sampler repeating filter=linear address=repeat
//! texture video 2d rgba32float 8x4 pattern=0
//! texture video.plane 2d rg32float 1
//! buffer video.parameters f32 0*40  1 0 0 0  0 1 0 0  u32 8 4  1 0
// A quarter turn of the right half: u' = 0.5 + v / 2 and v' = 1 - u.
//! texture turned 2d rgba32float 8x4 pattern=100
//! texture turned.plane 2d rg32float 1
//! buffer turned.parameters f32 0*40  0 0.5 0.5 0  -1 0 1 0  u32 4 4  1 0

fn load(source: texture_external, place: vec2i) -> vec4f { return textureLoad(source, place); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4u(vec4(textureDimensions(video), textureDimensions(turned))); //= 8 4 4 4
    put_4f(textureLoad(video, vec2(hide_u(6), 1))); //= 16 21 30 40
    put_4f(load(video, vec2(hide_i(100), 4))); //= 17 23 30 40
    put_4f(load(turned, vec2(hide_i(0), 1))); //= 115 123 130 140
    put_4f(textureSampleBaseClampToEdge(video, repeating, vec2(hide_f(0.5)))); //= ~13.5 ~21.5 ~30 ~40
    put_4f(textureSampleBaseClampToEdge(video, repeating, vec2(hide_f(1), -1))); //= ~17 ~20 ~30 ~40
    put_4f(textureSampleBaseClampToEdge(turned, repeating, vec2(hide_f(1), 0.5))); //= ~115.5 ~120 ~130 ~140
}
