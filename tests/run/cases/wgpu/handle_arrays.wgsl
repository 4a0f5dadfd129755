// Each invocation picks its own element, and an index past the end picks the last.
//! option wgpu
//! override images 3
enable wgpu_binding_array;
//! texture images.0 2d rgba32float 2x1x1 pattern=100
//! texture images.1 2d rgba32float 2x1x1 pattern=200
//! texture images.2 2d rgba32float 2x1x1 pattern=300
@group(0) @binding(0) var images: binding_array<texture_2d<f32>>;
//! sampler samplers.0
//! sampler samplers.1 address=repeat
@group(0) @binding(1) var samplers: binding_array<sampler, 2>;
//! texture targets.0 2d r32uint 1x1x1
//! texture targets.1 2d r32uint 1x1x1
@group(0) @binding(2) var targets: binding_array<texture_storage_2d<r32uint, write>, 2>;
//! texture depths.0 2d depth32float 1x1x1 pattern=1
//! texture depths.1 2d depth32float 1x1x1 pattern=2
@group(0) @binding(3) var depths: binding_array<texture_depth_2d, 2>;
//! buffer seen 0*8
@group(0) @binding(4) var<storage, read_write> seen: array<vec2f, 4>;

fn red(image: texture_2d<f32>, how: sampler) -> f32 { return textureSampleLevel(image, how, vec2(1.25, 0), 0).r; }

//! dispatch samples
//! expect seen f32 111 111  210 110  310 110  310 110
//! assembly OpDecorate %[0-9]+ NonUniform
@compute @workgroup_size(4) fn samples(@builtin(local_invocation_index) index: u32) {
    seen[index] = vec2(red(images[index], samplers[index]), red(images[0], samplers[index]));
}

//! dispatch stores
//! expect targets.0 2
//! expect targets.1 1
@compute @workgroup_size(2) fn stores(@builtin(local_invocation_index) index: u32) {
    let depth = textureLoad(depths[1 - index], vec2(0), 0);
    textureStore(targets[index * 5], vec2(0), vec4(u32(depth * 65536)));
}

//! dispatch constant_index
//! no_assembly NonUniform
@compute @workgroup_size(1) fn constant_index() {
    put_f(red(images[7], samplers[1])); //= 310
}
