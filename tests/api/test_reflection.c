// Reflection as data. The wanted layouts follow the specification's rules for alignment and size.

#include "samples.h"

static const tinge_reflection *current;

static const tinge_reflection *reflected(const char *source) {
    const tinge_module *module =
        tinge_check(source, strlen(source), &(tinge_check_options){.experimental = true, .wgpu = true});
    if (module->status != TINGE_OK)
        fail_msg("%s", module->messages.text);
    tinge_reflection_free(current);
    current = tinge_reflect(module);
    tinge_module_free(module);
    assert_int_equal(current->status, TINGE_OK);
    return current;
}

static const char *then(const char *text, const char *word) {
    return word ? scratch_text("%s %s", text, word) : text;
}

static const char *resource_text(const tinge_resource *resource) {
    static const char *const kinds[] = {"uniform",      "storage",         "sampler",
                                        "texture",      "storage-texture", "external",
                                        "texel-buffer", "attachment",      "scene"};
    const char *text = scratch_text("%u.%u %s %s", resource->point.group, resource->point.binding,
                                    resource->name, kinds[resource->kind]);
    text = then(then(then(text, resource->access), resource->sampler_type), resource->view_dimension);
    text = then(then(then(text, resource->sample_type), resource->format),
                resource->multisampled ? "multisampled" : NULL);
    text = then(text, resource->count == 1 ? NULL : scratch_text("x%u", resource->count));
    return then(text, resource->layout ? scratch_text("%u", resource->min_binding_size) : NULL);
}

static const char *io_text(const tinge_io *io) {
    const char *text = scratch_text("%s: %s at %d", io->name, io->type, (int)io->location);
    text = then(then(then(text, io->builtin), io->interpolation), io->sampling);
    text = then(text, io->blend_src < 0 ? NULL : scratch_text("source %d", io->blend_src));
    text = then(text, io->color < 0 ? NULL : scratch_text("color %d", io->color));
    return then(text, io->invariant ? "invariant" : NULL);
}

static const char *member_text(const tinge_member *member) {
    const tinge_layout *layout = member->layout;
    return scratch_text("%s: %s at %u+%u, size %u align %u, %ux%u", member->name, layout->type,
                        member->offset, member->size, layout->size, layout->alignment, layout->count,
                        layout->stride);
}

static const char *pair_text(const tinge_sampled_pair *pair) {
    return then(pair->texture->name, pair->sampler->name);
}

static const char *override_text(const tinge_override *override) {
    const char *text = scratch_text("%s: %s id %u", override->name, override->type, override->id);
    text =
        then(then(text, override->has_explicit_id ? "explicit" : NULL), override->has_default ? "=" : NULL);
    return then(text, override->default_is_known ? scratch_text("%g", override->default_value) : NULL);
}

#define ASSERT_LIST(describe, items, count, ...)                   \
    do {                                                           \
        const char *const wanted[] = {__VA_ARGS__};                \
        assert_int_equal(count, COUNT(wanted));                    \
        for (size_t i = 0; i < COUNT(wanted); i++)                 \
            assert_string_equal(describe(&(items)[i]), wanted[i]); \
    } while (0)

static void each_entry_point_lists_what_it_statically_uses(void **state) {
    (void)state;
    const tinge_reflection *reflection = reflected(sample("scene"));
    assert_int_equal(reflection->entry_point_count, 2);
    const tinge_entry_point *vertex = &reflection->entry_points[0];
    const tinge_entry_point *fragment = &reflection->entry_points[1];
    ASSERT_LIST(resource_text, vertex->resources, vertex->resource_count, "0.0 scene uniform read-only 144");
    ASSERT_LIST(resource_text, fragment->resources, fragment->resource_count,
                "0.2 lights storage read-only 64", "1.0 albedo texture 2d float",
                "1.1 smooth_sampler sampler filtering", "1.2 coarse_sampler sampler filtering",
                "1.3 shadows texture 2d-array depth", "1.4 shadow_sampler sampler comparison",
                "2.0 heights texture 3d unfilterable-float", "2.1 ids texture 2d uint multisampled",
                "2.2 trace storage-texture write-only 2d rgba8unorm", "3.0 only_named texture cube sint");
    ASSERT_LIST(pair_text, fragment->sampled_pairs, fragment->sampled_pair_count, "albedo smooth_sampler",
                "albedo coarse_sampler", "shadows shadow_sampler");
    assert_ptr_equal(fragment->sampled_pairs[0].texture, &fragment->resources[1]);
    assert_int_equal(vertex->sampled_pair_count, 0);
}

static void rarer_resources_are_described(void **state) {
    (void)state;
    const tinge_entry_point *entry =
        reflected("enable chromium_internal_input_attachments;"
                  "@group(0) @binding(0) var video: texture_external;"
                  "@group(0) @binding(1) var texels: texel_buffer<r32uint, read_write>;"
                  "@group(0) @binding(2) @input_attachment_index(5) var earlier: input_attachment<i32>;"
                  "@group(0) @binding(3) var skies: binding_array<texture_cube_array<f32>, 6>;"
                  "@group(0) @binding(4) var<storage, read_write> bytes: buffer;"
                  "@group(0) @binding(5) var line: texture_storage_1d<r32float, read>;"
                  "@fragment fn main() { _ = video; _ = texels; _ = earlier; _ = skies; _ = line;"
                  "  _ = bufferView<mat2x4f>(&bytes, 0); }")
            ->entry_points;
    ASSERT_LIST(resource_text, entry->resources, entry->resource_count, "0.0 video external",
                "0.1 texels texel-buffer read-write r32uint", "0.2 earlier attachment 2d sint",
                "0.3 skies texture cube-array unfilterable-float x6", "0.4 bytes storage read-write 32",
                "0.5 line storage-texture read-only 1d r32float");
    assert_int_equal(entry->resources[2].input_attachment_index, 5);
}

static void a_view_counts_only_for_the_entry_points_that_reach_it(void **state) {
    (void)state;
    const tinge_reflection *reflection =
        reflected("@group(0) @binding(0) var<storage, read_write> bytes: buffer;"
                  "fn unreached() { _ = bufferView<u32>(&bytes, 400); }"
                  "fn far(p: ptr<storage, buffer, read_write>) { _ = bufferView<u32>(p, 60); }"
                  "fn pass_on() { far(&bytes); }"
                  "@fragment fn large() { pass_on(); _ = bufferView<u32>(&bytes, 8); }"
                  "@fragment fn small() { _ = bufferView<u32>(&bytes, 4); }");
    assert_int_equal(reflection->entry_points[0].resources[0].min_binding_size, 64);
    assert_int_equal(reflection->entry_points[1].resources[0].min_binding_size, 8);
    assert_int_equal(reflection->resources[0].min_binding_size, 64);
}

static void extensions_of_wgpu_are_described(void **state) {
    (void)state;
    const tinge_reflection *reflection =
        reflected("struct Wide { small: u32, far: vec3<f64>, count: atomic<u64> }"
                  "@group(0) @binding(0) var world: acceleration_structure;"
                  "@group(0) @binding(1) var nearest: texture_storage_2d<r64uint, atomic>;"
                  "@group(0) @binding(2) var filters: binding_array<sampler_comparison, 3>;"
                  "@group(0) @binding(3) var<storage, read_write> wides: binding_array<Wide>;"
                  "override seed = 5lu;"
                  "@fragment @early_depth_test(force) fn main(@builtin(view_index) view: u32) {"
                  "  _ = world; _ = nearest; _ = filters; _ = wides[0].small; }");
    const tinge_entry_point *entry = reflection->entry_points;
    ASSERT_LIST(resource_text, entry->resources, entry->resource_count, "0.0 world scene",
                "0.1 nearest storage-texture atomic 2d r64uint", "0.2 filters sampler comparison x3",
                "0.3 wides storage read-write x0 64");
    ASSERT_LIST(member_text, reflection->structs[0]->members, reflection->structs[0]->member_count,
                "small: u32 at 0+4, size 4 align 4, 0x0", "far: vec3<f64> at 32+24, size 24 align 32, 0x0",
                "count: atomic<u64> at 56+8, size 8 align 8, 0x0");
    ASSERT_LIST(io_text, entry->inputs, entry->input_count, "view: u32 at -1 view_index");
    ASSERT_LIST(override_text, reflection->overrides, reflection->override_count, "seed: u64 id 0 = 5");
    assert_string_equal(entry->early_depth_test, "force");
}

static void structs_come_innermost_first_with_their_layouts(void **state) {
    (void)state;
    const tinge_reflection *reflection = reflected(sample("scene"));
    assert_int_equal(reflection->struct_count, 3);
    const tinge_struct *light = reflection->structs[0];
    const tinge_struct *scene = reflection->structs[1];
    const tinge_struct *lights = reflection->structs[2];
    ASSERT_LIST(member_text, light->members, light->member_count,
                "position: vec3<f32> at 0+12, size 12 align 16, 0x0",
                "color: vec3<f32> at 16+12, size 12 align 16, 0x0",
                "range: f32 at 28+20, size 4 align 4, 0x0");
    ASSERT_LIST(
        member_text, scene->members, scene->member_count, "view: mat4x4<f32> at 0+64, size 64 align 16, 4x16",
        "warp: mat3x2<f32> at 64+24, size 24 align 8, 3x8", "sun: Light at 96+48, size 48 align 16, 0x0");
    ASSERT_LIST(member_text, lights->members, lights->member_count, "count: u32 at 0+4, size 4 align 4, 0x0",
                "items: array<Light> at 16+48, size 48 align 16, 0x48");
    assert_string_equal(light->name, "Light");
    assert_int_equal(light->size, 48);
    assert_int_equal(light->alignment, 16);
    assert_ptr_equal(lights->members[1].layout->element->structure, light);
    assert_ptr_equal(reflection->entry_points[0].resources[0].layout->structure, scene);
}

static void inputs_and_outputs_are_flattened(void **state) {
    (void)state;
    const tinge_entry_point *entries = reflected(sample("scene"))->entry_points;
    assert_int_equal(entries[0].stage, TINGE_VERTEX);
    assert_int_equal(entries[1].stage, TINGE_FRAGMENT);
    ASSERT_LIST(io_text, entries[0].inputs, entries[0].input_count, "corner: vec3<f32> at 2",
                "instance: u32 at -1 instance_index");
    ASSERT_LIST(io_text, entries[0].outputs, entries[0].output_count,
                "position: vec4<f32> at -1 position invariant", "uv: vec2<f32> at 0 perspective center",
                "material: u32 at 1 flat either", "fog: f32 at 3 linear centroid");
    assert_string_equal(io_text(&entries[1].inputs[3]), "fog: f32 at 3 linear centroid");
    ASSERT_LIST(io_text, entries[1].outputs, entries[1].output_count, "color: vec4<f32> at 0",
                "depth: f32 at -1 frag_depth");

    entries =
        reflected("enable dual_source_blending, chromium_experimental_framebuffer_fetch;"
                  "struct Blend { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }"
                  "@fragment fn blend(@color(2) below: vec4f) -> Blend { return Blend(below, below); }"
                  "@fragment fn bare() -> @location(4) i32 { return 1; }")
            ->entry_points;
    ASSERT_LIST(io_text, entries[0].inputs, entries[0].input_count, "below: vec4<f32> at -1 color 2");
    ASSERT_LIST(io_text, entries[0].outputs, entries[0].output_count, "a: vec4<f32> at 0 source 0",
                "b: vec4<f32> at 0 source 1");
    ASSERT_LIST(io_text, entries[1].outputs, entries[1].output_count, ": i32 at 4");
}

static void overrides_get_free_ids_in_source_order(void **state) {
    (void)state;
    const tinge_reflection *reflection = reflected(sample("scene"));
    ASSERT_LIST(override_text, reflection->overrides, reflection->override_count, "exposure: f32 id 1 = 1.5",
                "steps: u32 id 0 explicit = 4", "contrast: f32 id 2 =", "unused: bool id 3");
    assert_int_equal(reflection->entry_points[0].override_count, 0);
    const tinge_entry_point *fragment = &reflection->entry_points[1];
    unsigned used = 0;
    for (size_t i = 0; i < fragment->override_count; i++)
        used += 1U << (fragment->overrides[i] - reflection->overrides);
    assert_int_equal(used, 7); // `exposure` through `contrast`
}

static void sizes_wait_for_their_overrides(void **state) {
    (void)state;
    const tinge_entry_point *entry = reflected(sample("reduce"))->entry_points;
    assert_memory_equal(entry->workgroup_size, ((uint32_t[]){0, 2, 1}), sizeof entry->workgroup_size);
    assert_int_equal(entry->workgroup_memory, 16);
    assert_string_equal(entry->immediate->type, "Range");
    assert_int_equal(entry->immediate->size, 8);

    tinge_override_value width = {"width", 10};
    const tinge_pipeline *pipeline =
        compiled(sample("reduce"), OPTIONS(.overrides = &width, .override_count = 1))->pipelines;
    assert_memory_equal(pipeline->workgroup_size, ((uint32_t[]){10, 2, 1}), sizeof pipeline->workgroup_size);
    assert_int_equal(pipeline->workgroup_memory, 48 + 16);
    assert_int_equal(pipeline->push_constant_size, 8);
}

static void a_refused_module_has_no_reflection(void **state) {
    (void)state;
    const tinge_module *module = tinge_check("fn", 2, NULL);
    const tinge_reflection *reflection = tinge_reflect(module);
    assert_int_equal(reflection->status, TINGE_REFUSED);
    assert_int_equal(reflection->messages.count, 1);
    assert_int_equal(reflection->entry_point_count, 0);
    tinge_reflection_free(reflection);
    tinge_module_free(module);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_entry_point_lists_what_it_statically_uses),
        TEST(rarer_resources_are_described),
        TEST(a_view_counts_only_for_the_entry_points_that_reach_it),
        TEST(extensions_of_wgpu_are_described),
        TEST(structs_come_innermost_first_with_their_layouts),
        TEST(inputs_and_outputs_are_flattened),
        TEST(overrides_get_free_ids_in_source_order),
        TEST(sizes_wait_for_their_overrides),
        TEST(a_refused_module_has_no_reflection),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tinge_reflection_free(current);
    return failures;
}
