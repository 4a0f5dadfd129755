// The contract of host types and pipeline checks. tests/host and tests/command test what they say.

#include "../limits/pattern.h"
#include "ledger.h"
#include "samples.h"

#define FRAGMENT "@fragment fn main(@location(9) missing: f32) {}"

static const tinge_module *checked(const char *source, const tinge_check_options *options) {
    return tinge_check(source, strlen(source), options);
}

static void expect_refusal(const tinge_output *output, const char *part) {
    assert_int_equal(output->status, TINGE_REFUSED);
    assert_null(output->text);
    if (!strstr(output->messages.text, part))
        fail_msg("%s", output->messages.text);
    tinge_output_free(output);
}

static void types_need_only_the_reflection_and_outlive_it(void **state) {
    (void)state;
    Ledger ledger = {.junk = 0xa5};
    const tinge_module *module =
        checked(sample("scene"), &(tinge_check_options){.allocator = ledger_allocator(&ledger)});
    const tinge_reflection *reflection = tinge_reflect(module);
    tinge_module_free(module);
    const tinge_output *types = tinge_write_host_types(reflection, NULL);
    tinge_reflection_free(reflection);
    assert_int_equal(strlen(types->text), types->text_length);
    assert_non_null(strstr(types->text, "#define shader_place_NAME \"place\"\n"));
    tinge_output_free(types);
    assert_int_equal(ledger.bytes, 0);
}

static void wrong_options_and_outputs_are_refused(void **state) {
    (void)state;
    const tinge_module *module = checked(sample("scene"), &(tinge_check_options){.file_name = "scene.wgsl"});
    const tinge_reflection *reflection = tinge_reflect(module);
    const tinge_output *place = compiled(sample("scene"), OPTIONS(.entry_point = "place"));
    const tinge_output *refused = tinge_write_spirv(module, OPTIONS(.entry_point = "none"));
    const struct {
        const tinge_output *outputs[2];
        const char *part;
    } cases[] = {{{place, place}, "scene.wgsl: error: two outputs hold the entry point 'place'"},
                 {{place, refused}, "not written successfully"},
                 {{compiled(sample("scene"), NULL), place}, "write each alone"},
                 {{place, compiled(KERNEL("o = 1;"), NULL)}, "of another module"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(tinge_write_host_types(
                           reflection, &(tinge_host_options){.outputs = cases[i].outputs, .output_count = 2}),
                       cases[i].part);
    expect_refusal(tinge_write_host_types(reflection, &(tinge_host_options){.prefix = "a b"}),
                   "C identifier");
    expect_refusal(tinge_write_host_types(reflection, &(tinge_host_options){.language = 9}), "language");
    tinge_output_free(refused);
    tinge_reflection_free(reflection);
    tinge_module_free(module);
}

static void a_refused_module_is_refused_again(void **state) {
    (void)state;
    const tinge_module *good = checked(sample("scene"), NULL);
    const tinge_module *bad = checked("fn", NULL);
    const tinge_reflection *reflection = tinge_reflect(bad);
    const tinge_output *outputs[] = {
        tinge_write_host_types(reflection, NULL), tinge_check_pipelines(bad, NULL),
        tinge_check_stages(bad, NULL, good, NULL), tinge_check_stages(good, NULL, bad, NULL)};
    for (size_t i = 0; i < COUNT(outputs); i++)
        expect_refusal(outputs[i], "not checked successfully");
    tinge_reflection_free(reflection);
    tinge_module_free(bad);
    tinge_module_free(good);
}

static void pipelines_have_the_sizes_that_are_known(void **state) {
    (void)state;
    const tinge_module *module =
        checked("override a: u32; override b: u32; var<workgroup> w: array<vec3f, a>;"
                "@compute @workgroup_size(a * 2, b) fn main() { _ = w[0]; }",
                NULL);
    const tinge_output *output = tinge_check_pipelines(
        module,
        &(tinge_pipeline_options){.overrides = &(tinge_override_value){"a", 5000}, .override_count = 1});
    tinge_module_free(module);
    assert_string_equal(output->messages.text, "");
    assert_int_equal(output->pipeline_count, 1);
    assert_memory_equal(output->pipelines[0].workgroup_size, ((uint32_t[]){10000, 0, 1}),
                        sizeof(uint32_t[3]));
    assert_int_equal(output->pipelines[0].workgroup_memory, 80000);
    tinge_output_free(output);
}

static void messages_keep_each_modules_places(void **state) {
    (void)state;
    const tinge_module *vertex = checked(
        "\n@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }",
        &(tinge_check_options){.line_map = &(tinge_line_mapping){1, 40, "mapped.wgsl"}, .line_map_count = 1});
    const tinge_module *fragment = checked(FRAGMENT, NULL);
    const tinge_output *output = tinge_check_stages(vertex, NULL, fragment, NULL);
    tinge_module_free(vertex);
    tinge_module_free(fragment);
    assert_non_null(strstr(output->messages.text, "shader.wgsl:1:32 error"));
    expect_refusal(output, "mapped.wgsl:41:12 note");
}

// Returns the worst status.
static tinge_status make_every_call(const char *source, Ledger *ledger) {
    tinge_check_options options = {.allocator = ledger_allocator(ledger)};
    const tinge_module *modules[] = {checked(source, &options), NULL};
    modules[1] = checked(FRAGMENT, &options);
    const tinge_reflection *reflection = tinge_reflect(modules[0]);
    const tinge_output *outputs[4];
    outputs[0] = tinge_write_host_types(reflection, NULL);
    outputs[1] = tinge_write_host_types(reflection, &(tinge_host_options){.language = TINGE_HOST_TYPESCRIPT});
    outputs[2] = tinge_check_pipelines(modules[0], &(tinge_pipeline_options){.limits = "maxBindGroups=0"});
    outputs[3] = tinge_check_stages(modules[0], "place", modules[1], NULL);
    tinge_status worst = TINGE_OK;
    for (size_t i = 0; i < COUNT(outputs); i++) {
        worst = outputs[i]->status > worst ? outputs[i]->status : worst;
        tinge_output_free(outputs[i]);
    }
    tinge_reflection_free(reflection);
    tinge_module_free(modules[0]);
    tinge_module_free(modules[1]);
    assert_int_equal(ledger->bytes, 0);
    return worst;
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    const char *source =
        scratch_text("%s%s", sample("scene"), expand("`N:struct S#{int:f32}const c#=#.5;'", 300));
    Ledger ledger = {.junk = 0xa5};
    assert_int_equal(make_every_call(source, &ledger), TINGE_REFUSED);
    for (size_t request = ledger.requests; request; request--)
        assert_int_equal(make_every_call(source, &(Ledger){.failing_request = request, .junk = 0xa5}),
                         TINGE_OUT_OF_MEMORY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(types_need_only_the_reflection_and_outlive_it),
        TEST(wrong_options_and_outputs_are_refused),
        TEST(a_refused_module_is_refused_again),
        TEST(pipelines_have_the_sizes_that_are_known),
        TEST(messages_keep_each_modules_places),
        TEST(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
