@group(0) @binding(0) var color: texture_multisampled_2d<f32>;
@group(0) @binding(1) var integers: texture_multisampled_2d<i32>;
@group(0) @binding(2) var depth: texture_depth_multisampled_2d;
//! texture color 2d rgba32float 3x2 samples=4
//! texture integers 2d rgba32sint 3x2 samples=4
//! texture depth 2d depth32float 3x2 samples=4

struct Targets { @location(0) color: vec4f, @location(1) integers: vec4i, @builtin(frag_depth) depth: f32 }

//! draw cover fill colors=color,integers depth=depth
@fragment fn fill(@builtin(position) position: vec4f, @builtin(sample_index) index: u32) -> Targets {
    let address = vec4(floor(position.xy), 0, f32(index));
    let texel = address + vec4(10, 20, 30, 40);
    return Targets(texel, -vec4i(texel), dot(address, vec4(1, 10, 0, 100)) / 65536);
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_4f(textureLoad(color, vec2(hide_i(2), 1), hide_u(3))); //= 12 21 30 43
    put_4i(textureLoad(integers, vec2(hide_u(1), 0), hide_i(2))); //= -11 -20 -30 -42
    put_depth(textureLoad(depth, vec2(hide_u(2), 1), 1)); //= 112
    put_2u(textureDimensions(color)); //= 3 2
    put_2u(textureDimensions(depth)); //= 3 2
    put_2u(vec2(textureNumSamples(integers), textureNumSamples(depth))); //= 4 4

    put_4f(textureLoad(color, vec2(0, 0), hide_u(4))); //= 0|10:12 0|20:21 0|30 0|1|40:43
    put_4f(textureLoad(color, vec2(3, hide_i(-1)), 0)); //= 0|10:12 0|20:21 0|30 0|1|40:43
    put_depth(textureLoad(depth, vec2(0, 0), hide_i(-1))); //= 0:312
}
