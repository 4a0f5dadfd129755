// One depth texture is compared, sampled and loaded, and both stages ask for its levels.
// Qualcomm's gather does not know the nearest filter, so this names another driver.

//! option driver=amd-mesa

@group(0) @binding(0) var depths: texture_depth_2d;
@group(0) @binding(1) var less: sampler_comparison;
@group(0) @binding(2) var nearest: sampler;
//! texture depths 2d depth32float 4x4 levels=3 pattern=0
//! sampler less compare=less
//! sampler nearest
//! texture color 2d rgba32float 1

struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) levels: u32 }

@vertex fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
    return Varyings(corner(index), textureNumLevels(depths) + 10 * instance);
}

fn loaded(source: texture_depth_2d, level: u32) -> f32 { return textureLoad(source, vec2(1, 1), level); }

//! draw vertex fragment colors=color first_instance=2
@fragment fn fragment(varyings: Varyings) -> @location(0) vec4f {
    let uv = vec2(0.6, 0.3);
    return vec4(loaded(depths, hide_u(9)) * 65536, textureSampleCompareLevel(depths, less, uv, 11.5 / 65536),
                textureSampleLevel(depths, nearest, uv, 0) * 65536, f32(varyings.levels));
}
//! expect color f32 20000 1 12 23
