// What each option of tinge_spirv_options puts in the words and in tinge_output.

#include <math.h>

#include "samples.h"

#define GIVEN(key, value) .overrides = &(tinge_override_value){key, value}, .override_count = 1

static void targets_choose_the_version(void **state) {
    (void)state;
    static const struct {
        tinge_target target;
        uint32_t asked;
        uint32_t written;
        const char *needs;
    } rows[] = {
        {TINGE_VULKAN_1_1, 0, 0x10300, ""},
        {TINGE_VULKAN_1_1, 14, 0x10400, "VK_KHR_spirv_1_4 VK_KHR_shader_float_controls "},
        {TINGE_VULKAN_1_0, 0, 0x10000, ""},
        {TINGE_VULKAN_1_0, 10, 0x10000, ""},
        {TINGE_VULKAN_1_2, 0, 0x10500, ""},
        {TINGE_VULKAN_1_2, 14, 0x10400, ""},
        {TINGE_VULKAN_1_3, 0, 0x10600, ""},
        {TINGE_VULKAN_1_3, 13, 0x10300, ""},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const tinge_output *output =
            compiled(KERNEL("o++;"), OPTIONS(.target = rows[i].target, .spirv_version = rows[i].asked));
        assert_int_equal(output->words[1], rows[i].written);
        assert_string_equal(needs(output), rows[i].needs);
    }
    ASSERT_REFUSED(KERNEL(""), OPTIONS(.spirv_version = 15), "from 1.3 to 1.4");
    ASSERT_REFUSED(KERNEL(""), OPTIONS(.target = TINGE_VULKAN_1_3, .spirv_version = 12), "from 1.3 to 1.6");
    ASSERT_REFUSED(KERNEL(""), OPTIONS(.target = (tinge_target)4), "the target must be");
    ASSERT_REFUSED(KERNEL(""), OPTIONS(.spirv_version = 10),
                   "for Vulkan 1.1 the SPIR-V version must be from 1.3");
    ASSERT_REFUSED(KERNEL(""), OPTIONS(.target = TINGE_VULKAN_1_0, .spirv_version = 13), "must be 1.0");
}

static void vulkan_1_3_does_natively_what_is_otherwise_spelt_out(void **state) {
    (void)state;
    static const struct {
        const char *source;
        const char *older;
        const char *native;
        const char *needs;
    } rows[] = {
        {"@fragment fn main() { discard; }", "OpKill", "OpDemoteToHelperInvocation",
         "shaderDemoteToHelperInvocation "},
        {KERNEL("o = dot4U8Packed(o, index);"), "OpIMul", "OpUDot", "shaderIntegerDotProduct "},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const tinge_output *older = compiled(rows[i].source, NULL);
        const tinge_output *native = compiled(rows[i].source, OPTIONS(.target = TINGE_VULKAN_1_3));
        assert_int_equal(occurrences(older, rows[i].older), 1);
        assert_int_equal(occurrences(native, rows[i].older), 0);
        assert_int_equal(occurrences(native, rows[i].native), occurrences(older, rows[i].native) + 1);
        assert_string_equal(needs(older), "");
        assert_string_equal(needs(native), rows[i].needs);
        const tinge_output *oldest = compiled(rows[i].source, OPTIONS(.target = TINGE_VULKAN_1_0));
        assert_int_equal(occurrences(oldest, rows[i].older), 1);
        assert_string_equal(needs(oldest), "");
    }
}

static void vulkan_1_0_has_storage_buffers_in_the_uniform_class(void **state) {
    (void)state;
    const char *source =
        "struct Pair { a: u32, b: u32 }"
        "@group(0) @binding(0) var<uniform> given: Pair;"
        "@group(0) @binding(1) var<storage, read_write> taken: Pair;"
        "@group(0) @binding(2) var<storage, read_write> counts: array<atomic<u32>>;"
        "@compute @workgroup_size(1) fn main() { taken = given; atomicAdd(&counts[given.a], 1); }";
    const tinge_output *output = compiled(source, OPTIONS(.target = TINGE_VULKAN_1_0));
    assert_int_equal(occurrences(output, "StorageBuffer") + occurrences(output, "OpExtension"), 0);
    assert_int_equal(occurrences(output, " BufferBlock\n"), 2);
    assert_int_equal(occurrences(output, " Block\n"), 1);
    assert_string_equal(descriptors(output, "taken"), "0.1>0.1 type 7 stages 4");
    assert_int_equal(occurrences(compiled(source, NULL), "BufferBlock"), 0);
}

static void vulkan_1_0_takes_the_entry_points_without_subgroups(void **state) {
    (void)state;
    const char *source = EXPERIMENTAL "enable chromium_experimental_subgroup_matrix;" KERNEL(
        "o++;") "@compute @workgroup_size(8) fn sum() { o = subgroupAdd(o); }";
    ASSERT_REFUSED(source, OPTIONS(.target = TINGE_VULKAN_1_0), "'subgroupAdd' needs subgroups");
    assert_string_equal(needs(compiled(source, OPTIONS(.entry_point = "main", .target = TINGE_VULKAN_1_0))),
                        "");
}

static void every_target_avoids_what_drivers_mishandle_in_declarations(void **state) {
    (void)state;
    const char *drawing =
        "@group(0) @binding(0) var colors: texture_2d<f32>; @group(0) @binding(1) var depths: "
        "texture_depth_2d;"
        "struct Out { @location(0) brightness: f32 }"
        "@fragment fn main(@builtin(position) place: vec4f, @location(0) weight: f32) -> Out {"
        "return Out(textureLoad(colors, vec2i(place.xy), 0).x * textureLoad(depths, vec2(0), 0) * weight); }";
    const tinge_target targets[] = {TINGE_VULKAN_1_0, TINGE_VULKAN_1_1, TINGE_VULKAN_1_2, TINGE_VULKAN_1_3};
    for (size_t i = 0; i < COUNT(targets); i++) {
        const tinge_output *output = compiled(drawing, OPTIONS(.target = targets[i]));
        assert_int_equal(occurrences(output, "OpTypeImage"), 1);
        assert_int_equal(occurrences(output, "OpTypeImage %float 2D 0 "), 1);
        assert_int_equal(occurrences(output, "%place") + occurrences(output, "%weight") +
                             occurrences(output, "%brightness"),
                         0);
        output = compiled("var<workgroup> w: u32;" KERNEL("o = w;"), OPTIONS(.target = targets[i]));
        assert_int_equal(occurrences(output, "OpStore %w %uint_0"), 1);
        assert_int_equal(occurrences(output, "OpVariable %_ptr_Workgroup_uint Workgroup\n"), 1);
        assert_string_equal(needs(output), "");
    }
}

static void the_point_size_can_be_left_out(void **state) {
    (void)state;
    assert_int_equal(occurrences(compiled(sample("scene"), NULL), "BuiltIn PointSize"), 1);
    assert_int_equal(occurrences(compiled(sample("scene"), OPTIONS(.no_point_size = true)), "PointSize"), 0);
}

static void f16_needs_follow_its_use(void **state) {
    (void)state;
    const char *source =
        "enable f16; @fragment fn main(@location(0) x: f16) -> @location(0) f16 { return x * x; }";
    assert_string_equal(needs(compiled(source, NULL)),
                        "shaderFloat16 storageInputOutput16 VK_KHR_shader_float16_int8 ");
    const tinge_output *widened =
        compiled(source, OPTIONS(.target = TINGE_VULKAN_1_2, .f16_io_as_f32 = true));
    assert_string_equal(needs(widened), "shaderFloat16 ");
    assert_int_equal(occurrences(widened, "OpFConvert"), 2);
    assert_string_equal(needs(compiled("enable f16;" KERNEL("o++;"), NULL)), "");
}

static void one_entry_point_or_all(void **state) {
    (void)state;
    const tinge_output *all = compiled(sample("scene"), NULL);
    assert_int_equal(occurrences(all, "OpEntryPoint"), 2);
    assert_int_equal(all->pipeline_count, 2);
    assert_string_equal(all->pipelines[1].entry_point, "shade");
    assert_string_equal(descriptors(all, "lights"), "0.2>0.2 type 7 stages 2");
    assert_string_equal(descriptors(all, "trace"), "2.2>2.2 type 3 stages 2");
    assert_string_equal(descriptors(all, "only_named"), "3.0>3.0 type 2 stages 2 undeclared");
    assert_string_equal(descriptors(all, "never_named"), "");
    assert_int_equal(occurrences(all, "_named"), 0);

    const tinge_output *one = compiled(sample("scene"), OPTIONS(.entry_point = "place"));
    assert_int_equal(occurrences(one, "OpEntryPoint"), 1);
    assert_int_equal(one->pipeline_count, 1);
    assert_int_equal(one->binding_count, 1);
    assert_string_equal(descriptors(one, "scene"), "0.0>0.0 type 6 stages 1");
    ASSERT_REFUSED(sample("scene"), OPTIONS(.entry_point = "shadee"), "did you mean 'shade'?");
    ASSERT_REFUSED("fn helper() {}", NULL, "there is no entry point");
}

static void override_values_convert_as_in_webgpu(void **state) {
    (void)state;
    const char *source =
        "enable f16; @id(7) override n = 1u; override b = false; override h = 1h; override i = 0;" KERNEL(
            "o = 1000 / n + u32(b) * 20000 + u32(h) + u32(i);");
    assert_int_equal(occurrences(compiled(source, NULL), "OpStore %"), 1);
    assert_int_equal(occurrences(compiled(source, OPTIONS(GIVEN("7", 4.9))), "OpConstant %uint 251\n"), 1);
    assert_int_equal(occurrences(compiled(source, OPTIONS(GIVEN("b", -0.5))), "OpConstant %uint 21001\n"), 1);
    assert_int_equal(occurrences(compiled(source, OPTIONS(GIVEN("h", 2049))), "OpConstant %uint 3048\n"), 1);
    assert_int_equal(occurrences(compiled(source, OPTIONS(GIVEN("i", -2.5))), "OpConstant %uint 999\n"), 1);
    ASSERT_REFUSED(source, OPTIONS(GIVEN("7", -1)), "does not fit the override 'n'");
    ASSERT_REFUSED(source, OPTIONS(GIVEN("i", 2147483648.0)), "does not fit the override 'i'");
    ASSERT_REFUSED(source, OPTIONS(GIVEN("h", 70000)), "does not fit the override 'h'");
    ASSERT_REFUSED(source, OPTIONS(GIVEN("b", NAN)), "does not fit the override 'b'");
    ASSERT_REFUSED(source, OPTIONS(GIVEN("8", 1)), "there is no override '8'");
    ASSERT_REFUSED(source, OPTIONS(GIVEN("7", 0)), "with these override values");
}

static void remaps_move_descriptors(void **state) {
    (void)state;
    tinge_binding_remap swap[] = {{{0, 0}, {0, 2}}, {{0, 2}, {5, 9}}};
    const tinge_output *output =
        compiled(sample("scene"), OPTIONS(.remaps = swap, .remap_count = COUNT(swap)));
    assert_string_equal(descriptors(output, "scene"), "0.0>0.2 type 6 stages 1");
    assert_string_equal(descriptors(output, "lights"), "0.2>5.9 type 7 stages 2");
    assert_int_equal(occurrences(output, "OpDecorate %lights DescriptorSet 5\n"), 1);
    assert_int_equal(occurrences(output, "OpDecorate %lights Binding 9\n"), 1);
    tinge_binding_remap clash = {{1, 0}, {1, 1}};
    ASSERT_REFUSED(sample("scene"), OPTIONS(.remaps = &clash, .remap_count = 1),
                   "after remapping, 'shade' has both");
}

static void a_remap_must_be_single_and_match(void **state) {
    (void)state;
    const char *source = "@group(1) @binding(0) var video: texture_external;"
                         "@group(2) @binding(0) var unused: sampler;"
                         "@fragment fn other() {}" KERNEL("o = textureDimensions(video).x;");
    tinge_binding_remap remaps[] = {{{0, 0}, {5, 5}}, {{2, 0}, {6, 6}}, {{1, 2}, {7, 7}}, {{0, 0}, {5, 5}}};
    assert_non_null(
        strstr(descriptors(compiled(source, OPTIONS(.remaps = remaps, .remap_count = 3)), "video"),
               "1.0>7.7 type 6"));
    assert_int_equal(
        compiled(source, OPTIONS(.entry_point = "other", .remaps = remaps, .remap_count = 2))->binding_count,
        0);
    ASSERT_REFUSED(source, OPTIONS(.remaps = remaps, .remap_count = 4),
                   "group 0, binding 0 is remapped twice");
    tinge_binding_remap chain[] = {{{0, 0}, {1, 3}}, {{1, 3}, {4, 4}}};
    ASSERT_REFUSED(source, OPTIONS(.remaps = chain, .remap_count = 2),
                   "group 1, binding 3, but the shader has nothing there");
}

static void each_pair_becomes_a_combined_sampler(void **state) {
    (void)state;
    tinge_binding_remap added = {{1, 5}, {1, 1}};
    const tinge_output *output =
        compiled(sample("scene"), OPTIONS(.combine_samplers = true, .remaps = &added, .remap_count = 1));
    assert_string_equal(descriptors(output, "albedo"), "1.0>1.0 type 1 stages 2 with smooth_sampler 1.1, "
                                                       "1.0>1.1 type 1 stages 2 with coarse_sampler 1.2");
    assert_string_equal(descriptors(output, "heights"), "2.0>2.0 type 2 stages 2");
    assert_string_equal(descriptors(output, "smooth_sampler"), "");
    assert_int_equal(occurrences(output, "OpTypeSampler"), 0);
}

static void an_external_texture_takes_two_more_descriptors(void **state) {
    (void)state;
    const char *source =
        "@group(1) @binding(3) var video: texture_external; @group(1) @binding(6) var s: sampler;" KERNEL(
            "o = u32(textureSampleBaseClampToEdge(video, s, vec2f()).x);");
    assert_string_equal(
        descriptors(compiled(source, NULL), "video"),
        "1.3>1.3 type 2 stages 4, 1.3>1.7 type 2 stages 4 role 1, 1.3>1.8 type 6 stages 4 role 2");
    ASSERT_REFUSED("@group(1) @binding(4294967295u) var video: texture_external;" KERNEL("_ = video;"), NULL,
                   "no free numbers");
}

static void overrides_can_stay_specialisation_constants(void **state) {
    (void)state;
    const tinge_output *older =
        compiled(sample("reduce"), OPTIONS(GIVEN("width", 32), .spec_constants = true));
    assert_int_equal(occurrences(older, "%width = OpSpecConstant %uint 32\n"), 1);
    assert_int_equal(occurrences(older, "OpDecorate %width SpecId 0\n"), 1);
    assert_int_equal(occurrences(older, "OpTypeArray %uint %width\n"), 1);
    assert_int_equal(occurrences(older, "BuiltIn WorkgroupSize"), 1);
    const tinge_output *newer =
        compiled(sample("reduce"), OPTIONS(.target = TINGE_VULKAN_1_3, .spec_constants = true));
    assert_int_equal(occurrences(newer, "LocalSizeId %width %uint_2 %uint_1"), 1);
    assert_non_null(strstr(needs(newer), "maintenance4"));
    assert_int_equal(occurrences(compiled(sample("reduce"), NULL), "Spec"), 0);
}

static void what_cannot_be_specialised_is_named(void **state) {
    (void)state;
    const tinge_spirv_options *options = OPTIONS(.spec_constants = true);
    ASSERT_REFUSED(sample("scene"), options, "'contrast' cannot be a specialisation constant");
    assert_int_equal(
        occurrences(compiled(sample("scene"), OPTIONS(GIVEN("contrast", 2), .spec_constants = true)),
                    "%contrast = OpSpecConstant"),
        1);
    ASSERT_REFUSED("override n = 4; @compute @workgroup_size(max(n, 2)) fn main() {}", options,
                   "not this 'max'");
    const char *two =
        "override n = 4; @compute @workgroup_size(n) fn a() {} @compute @workgroup_size(1) fn b() {}";
    ASSERT_REFUSED(two, options, "the workgroup size of 'a'");
    assert_int_equal(
        compiled(two, OPTIONS(.target = TINGE_VULKAN_1_3, .spec_constants = true))->pipeline_count, 2);
}

static void names_and_debug_information(void **state) {
    (void)state;
    const char *source = KERNEL("\nlet doubled = o * 2;\n\no = doubled; // a remark\n");
    const tinge_output *plain = compiled(source, NULL);
    assert_int_equal(occurrences(plain, "%doubled = OpIMul"), 1);
    assert_int_equal(occurrences(plain, "OpLine") + occurrences(plain, "a remark"), 0);
    const tinge_output *stripped = compiled(sample("scene"), OPTIONS(.strip_names = true));
    assert_int_equal(occurrences(stripped, "Name "), 0);
    assert_int_equal(occurrences(stripped, "\"shade\""), 1);
    const tinge_output *debug = compiled(source, OPTIONS(.debug_info = true));
    assert_int_equal(occurrences(debug, "OpString \"shader.wgsl\""), 1);
    assert_int_equal(occurrences(debug, source), 1);
    assert_int_equal(occurrences(debug, "OpLine %1 2 "), 1);
    assert_int_equal(occurrences(debug, "OpLine %1 3 "), 0);
    assert_int_equal(occurrences(debug, "OpLine %1 4 "), 1);
}

// The shifts put each byte of a character at the end of the first instruction in turn.
static void a_long_source_is_cut_between_characters(void **state) {
    (void)state;
    enum { CHARACTERS = 100000 };
    char *comment = scratch(CHARACTERS * 3 + 1);
    for (size_t i = 0; i < CHARACTERS; i++)
        memcpy(comment + i * 3, "数", sizeof "数");
    for (int shift = 0; shift < 3; shift++) {
        const tinge_output *output =
            compiled(scratch_text("%s%*s//%s", KERNEL(""), shift, "", comment), OPTIONS(.debug_info = true));
        assert_int_equal(occurrences(output, "OpSourceContinued \"数"), 1);
    }
}

static void positions_and_depths_are_adjusted(void **state) {
    (void)state;
    const tinge_output *plain = compiled(sample("scene"), NULL);
    assert_int_equal(occurrences(plain, "OpFNegate") + occurrences(plain, "PushConstant"), 0);
    assert_int_equal(occurrences(compiled(sample("scene"), OPTIONS(.flip_y = true)), "OpFNegate"), 1);
    const tinge_pipeline *pipelines = compiled(sample("scene"), OPTIONS(.clamp_frag_depth = true))->pipelines;
    assert_int_equal(pipelines[0].push_constant_size, 0);
    assert_int_equal(pipelines[1].push_constant_size, 8);
    const char *source =
        "var<immediate> data: vec3f; @fragment fn main() -> @builtin(frag_depth) f32 { return data.x; }";
    pipelines = compiled(source, OPTIONS(.clamp_frag_depth = true))->pipelines;
    assert_int_equal(pipelines[0].depth_range_offset, 12);
    assert_int_equal(pipelines[0].push_constant_size, 20);
}

static void the_depth_range_follows_the_immediate_data_of_every_drawing_stage(void **state) {
    (void)state;
    const char *source = "var<immediate> matrix: mat4x4f; var<immediate> bias: f32;"
                         "struct Job { a: mat4x4f, b: mat4x4f } var<immediate> job: Job;"
                         "@vertex fn place() -> @builtin(position) vec4f { return matrix[0]; }"
                         "@vertex fn lift() -> @builtin(position) vec4f { return vec4(bias); }"
                         "@fragment fn plain(@location(0) z: f32) -> @builtin(frag_depth) f32 { return z; }"
                         "@fragment fn biased() -> @builtin(frag_depth) f32 { return bias; }"
                         "@fragment fn color() -> @location(0) f32 { return 1; }"
                         "@compute @workgroup_size(1) fn work() { _ = job; }";
    // In one module, `lift` shares its block with `biased`.
    static const struct {
        const char *name;
        uint32_t offset, size_alone, size_together;
    } rows[] = {{"place", 64, 64, 64},  {"lift", 64, 4, 72}, {"plain", 64, 72, 72},
                {"biased", 64, 72, 72}, {"color", 64, 0, 0}, {"work", 0, 128, 128}};
    const tinge_output *together = compiled(source, OPTIONS(.clamp_frag_depth = true));
    assert_int_equal(occurrences(together, "Offset 68"), 2);
    for (size_t i = 0; i < COUNT(rows); i++) {
        const tinge_output *alone =
            compiled(source, OPTIONS(.entry_point = rows[i].name, .clamp_frag_depth = true));
        assert_int_equal(alone->pipelines[0].depth_range_offset, rows[i].offset);
        assert_int_equal(alone->pipelines[0].push_constant_size, rows[i].size_alone);
        assert_int_equal(occurrences(alone, "Offset 68"), rows[i].size_alone == 72);
        assert_int_equal(together->pipelines[i].depth_range_offset, rows[i].offset);
        assert_int_equal(together->pipelines[i].push_constant_size, rows[i].size_together);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(targets_choose_the_version),
        TEST(vulkan_1_3_does_natively_what_is_otherwise_spelt_out),
        TEST(vulkan_1_0_has_storage_buffers_in_the_uniform_class),
        TEST(vulkan_1_0_takes_the_entry_points_without_subgroups),
        TEST(every_target_avoids_what_drivers_mishandle_in_declarations),
        TEST(the_point_size_can_be_left_out),
        TEST(f16_needs_follow_its_use),
        TEST(one_entry_point_or_all),
        TEST(override_values_convert_as_in_webgpu),
        TEST(remaps_move_descriptors),
        TEST(a_remap_must_be_single_and_match),
        TEST(each_pair_becomes_a_combined_sampler),
        TEST(an_external_texture_takes_two_more_descriptors),
        TEST(overrides_can_stay_specialisation_constants),
        TEST(what_cannot_be_specialised_is_named),
        TEST(names_and_debug_information),
        TEST(a_long_source_is_cut_between_characters),
        TEST(positions_and_depths_are_adjusted),
        TEST(the_depth_range_follows_the_immediate_data_of_every_drawing_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
