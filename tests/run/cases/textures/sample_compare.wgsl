// References just below and just above a texel give 1 and 0, which pins the texel down.
// Qualcomm's gather knows neither levels nor the nearest filter, so this names another driver.

//! option driver=amd-mesa

@group(0) @binding(0) var less: sampler_comparison;
//! sampler less compare=less
@group(0) @binding(1) var flat: texture_depth_2d;
@group(0) @binding(2) var layers: texture_depth_2d_array;
@group(0) @binding(3) var cube: texture_depth_cube;
@group(0) @binding(4) var cubes: texture_depth_cube_array;
//! texture flat 2d depth32float 8x8 levels=3 pattern=0
//! texture layers 2d-array depth32float 8x8x3 levels=3 pattern=0
//! texture cube cube depth32float 8x8x6 levels=3 pattern=0
//! texture cubes cube-array depth32float 8x8x12 levels=3 pattern=0

//! draw cover main
@fragment fn main(@builtin(position) position: vec4f) {
    // Two texels a pixel choose level 1.
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y); // the same place on face 3
    for (var i = 0; i < 2; i++) {
        let near = (f32(i) - 0.5) / 65536;
        put_f(textureSampleCompare(flat, less, uv, near + 10021. / 65536));
        put_f(textureSampleCompare(flat, less, uv, near + 10002. / 65536, vec2(1, -2)));
        put_f(textureSampleCompare(layers, less, uv, hide_u(1), near + 10121. / 65536));
        put_f(textureSampleCompare(layers, less, uv, hide_i(3), near + 10202. / 65536, vec2(1, -2)));
        put_f(textureSampleCompare(cube, less, direction, near + 10321. / 65536));

        // These read level 0, whatever the derivatives are.
        put_f(textureSampleCompareLevel(flat, less, uv, near + 42. / 65536));
        put_f(textureSampleCompareLevel(flat, less, uv, near + 23. / 65536, vec2(1, -2)));
        put_f(textureSampleCompareLevel(layers, less, uv, hide_i(-1), near + 42. / 65536));
        put_f(textureSampleCompareLevel(layers, less, uv, hide_u(2), near + 223. / 65536, vec2(1, -2)));
        put_f(textureSampleCompareLevel(cube, less, direction, near + 342. / 65536));
    } //= 1*10 0*10
}

//! draw cover cube_arrays
@fragment fn cube_arrays(@builtin(position) position: vec4f) {
    let uv = vec2(0.3, 0.6) + (position.xy - 0.5) / 4;
    let direction = vec3(2 * uv.x - 1, -1, 1 - 2 * uv.y);
    for (var i = 0; i < 2; i++) {
        let near = (f32(i) - 0.5) / 65536;
        put_f(textureSampleCompare(cubes, less, direction, hide_i(1), near + 10921. / 65536));
        put_f(textureSampleCompareLevel(cubes, less, direction, hide_u(1), near + 942. / 65536));
    } //= 1 1 0 0
}
