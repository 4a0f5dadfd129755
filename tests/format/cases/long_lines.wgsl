@group(0) @binding(12) var<storage, read_write> accumulated_radiance_per_probe: array<vec4<f32>, 4096>;
var<workgroup> partial_sums_of_each_subgroup_in_the_workgroup: array<array<vec4<f32>, SUBGROUPS>, ROWS_PER_TILE>;
@fragment fn shade(@builtin(position) position: vec4f, @location(0) normal: vec3f, @location(1) uv: vec2f) -> @location(0) vec4f {
    let joined = max(
        a,
        b,
    ) +
        c;
    let fits_on_the_next_line = textureSampleLevel(environment_map, linear_sampler, direction, 0.0).rgb;
    let color = textureSampleGrad(base_color_texture, base_color_sampler, uv * tiling + offset, dpdx(uv), dpdy(uv)).rgb;
    let sum = ambient_light * ambient_occlusion + direct_light * shadow_factor + emissive_color * emissive_strength - fog;
    let short = a0 * b0 + a1 * b1 + a2 * b2 + a3 * b3 + a4 * b4 + a5 * b5 + a6 * b6 + a7 * b7 + a8 * b8 + a9 * b9 + c;
    let hugged = normalize(vec3f(height_to_the_left - height_to_the_right, 2.0 * texel_size, height_below - height_above));
    let scaled = 0.5 * smoothstep(inner_radius_of_the_spot_light, outer_radius_of_the_spot_light, distance_from_its_axis);
    let halved = smoothstep(inner_radius_of_the_spot_light, outer_radius_of_the_spot_light, distance_from_its_axis) * 0.5;
    let both = smoothstep(inner_radius_of_the_spot_light, outer_radius_of_the_spot_light, distance_from_its_long_axis) * attenuation_by_distance + ambient_light;
    let generated = ((((first_weight * first_sample) + (second_weight * second_sample)) + (third_weight * third_sample)) + (fourth_weight * fourth_sample));
    let mixed = (diffuse_reflectance * lambert_term + specular_reflectance * microfacet_term + sheen_color * sheen_term) * light_color;
    output_tiles[workgroup_id.z * tiles_per_layer + workgroup_id.y * tiles_per_row + workgroup_id.x + first_tile].depth = 1.0;
    if distance_to_the_light < light.range && dot(normal, direction_to_the_light) > 0.0 && !is_in_shadow {
        discard;
    } else if (distance_to_the_light < light.range || dot(normal, direction_to_the_light) > 0.0 || is_lit) {
        accumulate(accumulated_radiance_per_probe[probe_index], incoming_radiance * sample_weight, sample_count);
    }
    for (var index_of_the_light = first_light; index_of_the_light < last_light; index_of_the_light += stride) {}
    switch material {
        case MATERIAL_GLASS, MATERIAL_WATER, MATERIAL_ICE, MATERIAL_DIAMOND, MATERIAL_AMBER, MATERIAL_RESIN, default: {}
    }
    return select(vec4f(0.0), vec4f(tone_map(exposure * (color + bloom_strength * bloom), white_point), coverage_of_the_pixel), is_visible);
}
