// What an output asks of the device, the pipeline and the layout. The wanted values are the Vulkan
// specification's; tests/pipelines puts them to the validation layer.

#include "samples.h"

#define AT_0 "@group(0) @binding(0) "
#define AT_1 "@group(0) @binding(1) "
#define AT_2 "@group(0) @binding(2) "
#define VERTEX(value) "@vertex fn place() -> @builtin(position) vec4f { return vec4f(" value "); }"
#define FRAGMENT(value)                                                                                      \
    "@fragment fn shade(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f { return vec4f(" value \
    "); }"

static void a_fragment_shader_needs_stores_for_whatever_is_writable(void **state) {
    (void)state;
    static const char *const writable[] = {
        AT_0 "var<storage, read_write> a: f32;" FRAGMENT("a"),
        AT_0 "var<storage, read_write> a: array<f32>;" FRAGMENT("f32(arrayLength(&a))"),
        AT_0 "var<storage, read_write> a: atomic<u32>;" FRAGMENT("f32(atomicLoad(&a))"),
        AT_0 "var a: texture_storage_2d<r32float, read_write>;" FRAGMENT("textureLoad(a, vec2(0))"),
        AT_0 "var a: texture_storage_1d<r32float, write>;" FRAGMENT("f32(textureDimensions(a))"),
        EXPERIMENTAL AT_0 "var a: texel_buffer<r32float, read_write>;" FRAGMENT("textureLoad(a, 0)"),
    };
    static const char *const others[] = {
        AT_0 "var<storage> a: f32;" FRAGMENT("a"),
        AT_0 "var a: texture_storage_2d<r32float, read>;" FRAGMENT("textureLoad(a, vec2(0))"),
        KERNEL("o++;") FRAGMENT("1"),
    };
    for (size_t i = 0; i < COUNT(writable); i++)
        assert_string_equal(needs(compiled(writable[i], NULL)), "fragmentStoresAndAtomics ");
    for (size_t i = 0; i < COUNT(others); i++)
        assert_string_equal(needs(compiled(others[i], NULL)), "");
}

static void only_optional_formats_need_the_feature(void **state) {
    (void)state;
    static const struct {
        const char *format;
        size_t capabilities;
        const char *needs;
    } rows[] = {{"rgba32float", 0, ""},
                {"bgra8unorm", 0, ""},
                {"rg32float", 1, ""},
                {"rg32uint", 1, ""},
                {"rg32sint", 1, ""},
                {"rg16float", 1, "shaderStorageImageExtendedFormats "},
                {"rgba16unorm", 1, "shaderStorageImageExtendedFormats "}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        const tinge_output *output = compiled(
            scratch_text(AT_1
                         "var a: texture_storage_2d<%s, write>;" KERNEL("textureStore(a, vec2(0), vec4());"),
                         rows[i].format),
            NULL);
        assert_int_equal(occurrences(output, "OpCapability StorageImageExtendedFormats"),
                         rows[i].capabilities);
        assert_string_equal(needs(output), rows[i].needs);
    }
}

#define TEXTURES EXPERIMENTAL AT_0 "var a: binding_array<texture_2d<f32>, 4>;"
#define INDEXING "shaderSampledImageArrayDynamicIndexing shaderSampledImageArrayNonUniformIndexing "

static void a_run_time_index_into_textures_needs_dynamic_indexing(void **state) {
    (void)state;
    const char *source = TEXTURES FRAGMENT("textureLoad(a[i], vec2(0), 0)");
    assert_int_equal(occurrences(compiled(source, NULL), "OpCapability SampledImageArrayDynamicIndexing"), 1);
    assert_string_equal(needs(compiled(source, OPTIONS(.target = TINGE_VULKAN_1_0))),
                        INDEXING "VK_EXT_descriptor_indexing VK_KHR_maintenance3 ");
    assert_string_equal(needs(compiled(source, NULL)), INDEXING "VK_EXT_descriptor_indexing ");
    assert_string_equal(needs(compiled(source, OPTIONS(.target = TINGE_VULKAN_1_2))), INDEXING);
    assert_string_equal(needs(compiled(TEXTURES FRAGMENT("textureLoad(a[2], vec2(0), 0)"), NULL)), "");
}

static void halves_in_memory_are_an_extension_of_vulkan_1_0(void **state) {
    (void)state;
    const char *source =
        "enable f16;" AT_0 "var<storage> a: f16;" AT_1 "var<uniform> b: f16;" FRAGMENT("f32(a + b)");
    const tinge_output *output = compiled(source, OPTIONS(.target = TINGE_VULKAN_1_0));
    assert_string_equal(
        needs(output),
        "shaderFloat16 storageBuffer16BitAccess uniformAndStorageBuffer16BitAccess "
        "VK_KHR_shader_float16_int8 VK_KHR_16bit_storage VK_KHR_storage_buffer_storage_class ");
    assert_int_equal(occurrences(output, "OpExtension \"SPV_KHR_16bit_storage\""), 1);
    assert_int_equal(occurrences(compiled(source, NULL), "OpExtension"), 0);
}

// ---- Subgroups ----

#define MATRICES                                                      \
    EXPERIMENTAL "enable chromium_experimental_subgroup_matrix;" AT_1 \
                 "var<storage, read_write> a: array<f32>;"
#define STORE_MATRIX "subgroupMatrixStore<row_major>(&a, 0, subgroup_matrix_result<f32, 8, 8>(), 8);"
#define MATRIX_NEEDS                                                                         \
    "computeFullSubgroups vulkanMemoryModel vulkanMemoryModelDeviceScope cooperativeMatrix " \
    "VK_KHR_cooperative_matrix "

// Without a validator, since Debian's does not know cooperative matrices.
static const char *subgroup_needs(const char *source, tinge_target target) {
    const tinge_output *output = tinge_compile(
        source, strlen(source), &(tinge_check_options){.experimental = true}, OPTIONS(.target = target));
    assert_int_equal(output->status, TINGE_OK);
    const char *text = "";
    for (const tinge_pipeline *item = output->pipelines; item < output->pipelines + output->pipeline_count;
         item++)
        text = scratch_text("%s[%s%s] ", text, item->requires_full_subgroups ? "full" : "",
                            item->allows_varying_subgroup_size ? "varying" : "");
    text = scratch_text("%s%s", text, needs(output));
    tinge_output_free(output);
    return text;
}

static void subgroups_set_flags_and_need_their_features(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {"enable subgroups;" KERNEL("o++;"), "[] "},
        {"enable subgroups;" KERNEL("o = subgroupAdd(index);"), "[varying] subgroupSizeControl "},
        {"enable subgroups; fn swap(x: u32) -> u32 { return quadSwapX(x); }" VERTEX("1")
             FRAGMENT("f32(swap(i))") KERNEL("o = swap(index);"),
         "[] [varying] [varying] subgroupSizeControl "},
        {"enable subgroups; struct In { @builtin(subgroup_size) size: u32 }" BUFFER
         "@compute @workgroup_size(8) fn main(in: In) { o = in.size; }",
         "[varying] subgroupSizeControl "},
        {"enable subgroup_size_control; @compute @workgroup_size(8) @subgroup_size(8) fn main() {}",
         "[full] subgroupSizeControl computeFullSubgroups "},
        {"enable subgroup_size_control;" BUFFER
         "@compute @workgroup_size(8) @subgroup_size(8) fn main() { o = subgroupAdd(o); }",
         "[full] subgroupSizeControl computeFullSubgroups "},
        {MATRICES KERNEL(STORE_MATRIX), "[full] " MATRIX_NEEDS},
        {MATRICES KERNEL(STORE_MATRIX) "@compute @workgroup_size(8) fn other() {}" VERTEX("1"),
         "[full] [full] [] " MATRIX_NEEDS},
        {MATRICES KERNEL(STORE_MATRIX "o = subgroupAdd(index);"), "[full] " MATRIX_NEEDS},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        assert_string_equal(subgroup_needs(rows[i][0], TINGE_VULKAN_1_3), rows[i][1]);
    assert_string_equal(subgroup_needs(rows[1][0], TINGE_VULKAN_1_2),
                        "[varying] subgroupSizeControl VK_EXT_subgroup_size_control ");
}

// ---- Variables that share a binding ----

static void one_binding_is_listed_once(void **state) {
    (void)state;
    const tinge_output *output =
        compiled(AT_0 "var<uniform> a: f32;" AT_0 "var<uniform> b: vec4f;" VERTEX("a") FRAGMENT("b"), NULL);
    assert_int_equal(output->binding_count, 1);
    assert_string_equal(descriptors(output, "a"), "0.0>0.0 type 6 stages 3");

    output =
        compiled(AT_0 "var<uniform> a: f32;" AT_0
                      "var<uniform> b: f32; @compute @workgroup_size(1) fn main() { _ = a; }" FRAGMENT("b"),
                 NULL);
    assert_int_equal(output->binding_count, 1);
    assert_string_equal(descriptors(output, "a"), "0.0>0.0 type 6 stages 6");

    output = compiled(AT_0 "var<uniform> a: f32;" AT_1 "var<uniform> b: f32;" VERTEX("a") FRAGMENT("b"),
                      OPTIONS(.remaps = &(tinge_binding_remap){{0, 1}, {0, 0}}, .remap_count = 1));
    assert_int_equal(output->binding_count, 1);

    output = compiled(TEXTURES AT_0 "var b: texture_2d<f32>;" VERTEX("textureLoad(b, vec2(0), 0)")
                          FRAGMENT("textureLoad(a[3], vec2(0), 0)"),
                      NULL);
    assert_int_equal(output->binding_count, 1);
    assert_int_equal(output->bindings[0].count, 4);
}

static void descriptors_of_different_types_stay_apart(void **state) {
    (void)state;
    const tinge_output *output = compiled(AT_0 "var<uniform> a: f32;" FRAGMENT("a") KERNEL("o++;"), NULL);
    assert_string_equal(descriptors(output, "a"), "0.0>0.0 type 6 stages 2");
    assert_string_equal(descriptors(output, "o"), "0.0>0.0 type 7 stages 4");

    output = compiled(AT_0 "var<uniform> a: f32; @fragment fn shade() { _ = a; }" KERNEL("o++;"), NULL);
    assert_int_equal(output->binding_count, 1);
    assert_string_equal(descriptors(output, "o"), "0.0>0.0 type 7 stages 4");
}

#define IMAGES                                                                                \
    AT_0 "var a: texture_2d<f32>;" AT_0 "var b: texture_2d<f32>;" AT_1 "var s: sampler;" AT_1 \
         "var same: sampler;" AT_2 "var other: sampler;"
#define SAMPLE(texture, sampler) "textureSampleLevel(" texture ", " sampler ", vec2f(), 0)"

static void a_shared_binding_is_combined_with_one_sampler(void **state) {
    (void)state;
    const tinge_spirv_options *options = OPTIONS(.combine_samplers = true);
    const tinge_output *output =
        compiled(IMAGES VERTEX("textureLoad(a, vec2(0), 0)") FRAGMENT(SAMPLE("b", "s")), options);
    assert_int_equal(output->binding_count, 1);
    assert_string_equal(descriptors(output, "b"), "0.0>0.0 type 1 stages 3 with s 0.1");

    output = compiled(IMAGES VERTEX(SAMPLE("a", "s")) FRAGMENT(SAMPLE("b", "same")), options);
    assert_int_equal(output->binding_count, 1);
    assert_string_equal(descriptors(output, "a"), "0.0>0.0 type 1 stages 3 with s 0.1");

    output = compiled(IMAGES VERTEX(SAMPLE("a", "s")) FRAGMENT(SAMPLE("b", "other")), options);
    assert_string_equal(descriptors(output, "a"), "0.0>0.0 type 1 stages 1 with s 0.1");
    assert_string_equal(descriptors(output, "b"), "0.0>0.3 type 1 stages 2 with other 0.2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_fragment_shader_needs_stores_for_whatever_is_writable),
        TEST(only_optional_formats_need_the_feature),
        TEST(a_run_time_index_into_textures_needs_dynamic_indexing),
        TEST(halves_in_memory_are_an_extension_of_vulkan_1_0),
        TEST(subgroups_set_flags_and_need_their_features),
        TEST(one_binding_is_listed_once),
        TEST(descriptors_of_different_types_stay_apart),
        TEST(a_shared_binding_is_combined_with_one_sampler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
