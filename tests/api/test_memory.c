// Allocations that fail, and who owns what.

#include "../limits/pattern.h"
#include "ledger.h"
#include "samples.h"

// Makes one or two calls, frees their results, and returns the status of the last.
typedef tinge_status Calls(const char *source, const tinge_check_options *options);

static const tinge_spirv_options demanding_options = {
    .target = TINGE_VULKAN_1_2, .debug_info = true, .combine_samplers = true, .clamp_frag_depth = true};

static tinge_status verdict(tinge_status status, const tinge_messages *messages) {
    if (status != TINGE_OUT_OF_MEMORY)
        return status;
    assert_string_equal(messages->text, "error: out of memory\n");
    char text[256];
    tinge_format_messages(messages, TINGE_FORMAT_TEXT, text, sizeof text);
    assert_string_equal(text, messages->text);
    tinge_format_messages(messages, TINGE_FORMAT_COLOR, text, sizeof text);
    assert_string_equal(text, "\033[1;31merror: \033[0;1mout of memory\033[0m\n");
    tinge_format_messages(messages, TINGE_FORMAT_JSON, text, sizeof text);
    assert_non_null(strstr(text, "[{\"severity\":\"error\",\"text\":\"out of memory\",\"file\":\"\","));
    return status;
}

static tinge_status finish_output(const tinge_output *output) {
    tinge_status status = verdict(output->status, &output->messages);
    assert_int_equal(output->word_count + output->text_length > 0, status == TINGE_OK);
    tinge_output_free(output);
    return status;
}

static tinge_status compile(const char *source, const tinge_check_options *options) {
    return finish_output(tinge_compile(source, strlen(source), options, NULL));
}

static tinge_status check_and_write(const char *source, const tinge_check_options *options) {
    const tinge_module *module = tinge_check(source, strlen(source), options);
    verdict(module->status, &module->messages);
    tinge_status status = finish_output(tinge_write_spirv(module, &demanding_options));
    tinge_module_free(module);
    return status;
}

static tinge_status check_and_reflect(const char *source, const tinge_check_options *options) {
    const tinge_module *module = tinge_check(source, strlen(source), options);
    const tinge_reflection *reflection = tinge_reflect(module);
    tinge_status status = verdict(reflection->status, &reflection->messages);
    assert_int_equal(reflection->entry_point_count > 0, status == TINGE_OK);
    tinge_reflection_free(reflection);
    tinge_module_free(module);
    return status;
}

static tinge_status check_and_list(const char *source, const tinge_check_options *options) {
    const tinge_module *module = tinge_check(source, strlen(source), options);
    const tinge_output *listing = tinge_list_ir(module, &demanding_options, NULL);
    tinge_status status = verdict(listing->status, &listing->messages);
    assert_int_equal(listing->text != NULL, status == TINGE_OK);
    tinge_output_free(listing);
    tinge_module_free(module);
    return status;
}

static tinge_status format(const char *source, const tinge_check_options *options) {
    return finish_output(tinge_format_wgsl(source, strlen(source), options));
}

static tinge_status minify(const char *source, const tinge_check_options *options) {
    return finish_output(tinge_compile_wgsl(source, strlen(source), options,
                                            &(tinge_wgsl_options){.minify = true, .keep_names = "main"}));
}

static tinge_status format_one_entry_point(const char *source, const tinge_check_options *options) {
    return finish_output(
        tinge_compile_wgsl(source, strlen(source), options, &(tinge_wgsl_options){.entry_point = "place"}));
}

static tinge_text_options text_options; // for the next two

static tinge_status compile_text(const char *source, const tinge_check_options *options) {
    return finish_output(tinge_compile_text(source, strlen(source), options, &text_options));
}

static tinge_status check_and_write_text(const char *source, const tinge_check_options *options) {
    const tinge_module *module = tinge_check(source, strlen(source), options);
    tinge_status status = finish_output(tinge_write_text(module, &text_options));
    tinge_module_free(module);
    return status;
}

static void fail_each_allocation_of(Calls *calls, const char *source, tinge_status usual_status) {
    Ledger ledger = {.junk = 0xa5};
    tinge_check_options options = {.allocator = ledger_allocator(&ledger)};
    assert_int_equal(calls(source, &options), usual_status);
    assert_int_equal(ledger.bytes, 0);
    assert_true(ledger.requests >= 2);
    for (size_t request = ledger.requests; request; request--) {
        ledger = (Ledger){.failing_request = request, .junk = 0xa5};
        assert_int_equal(calls(source, &options), TINGE_OUT_OF_MEMORY);
        assert_int_equal(ledger.bytes, 0);
    }
}

static void fail_each_allocation(const char *source, tinge_status usual_status) {
    Calls *const sequences[] = {compile, check_and_write, check_and_reflect, check_and_list, minify};
    for (size_t i = 0; i < COUNT(sequences); i++)
        fail_each_allocation_of(sequences[i], source, usual_status);
}

static void failures_while_writing_text(void **state) {
    (void)state;
    const char *large =
        expand("`300:struct S# { m: mat2x2f } var<private> s#: S#;"
               "fn g#(p: ptr<function, u32>) { while *p < # { *p += u32(s#.m[*p].x); } }'" KERNEL(
                   "var v = o; `300:g#(&v);' `N:v=v/v;' o = v;"),
               2000);
    for (tinge_text_target target = TINGE_D3D12; target <= TINGE_WEBGL2; target++) {
        text_options = (tinge_text_options){target, .entry_point = "place", .debug_info = true};
        fail_each_allocation_of(check_and_write_text, sample("scene"), TINGE_OK);
        text_options.entry_point = NULL;
        fail_each_allocation_of(compile_text, sample("scene"), TINGE_REFUSED);
        tinge_status computed = target == TINGE_WEBGL2 ? TINGE_REFUSED : TINGE_OK;
        fail_each_allocation_of(compile_text, sample("reduce"), computed);
        fail_each_allocation_of(check_and_write_text, large, computed);
    }
}

static tinge_status compile_for_sdl3(const char *source, const tinge_check_options *options) {
    return finish_output(
        tinge_compile(source, strlen(source), options, OPTIONS("shade", .bindings = TINGE_BINDINGS_SDL3)));
}

static void failures_while_binding_for_sdl3(void **state) {
    (void)state;
    const char *source = "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;"
                         "@group(0) @binding(2) var<storage> a: array<vec2f>;"
                         "@fragment fn shade() -> @location(0) vec4f { return textureSample(t, s, a[1]); }";
    fail_each_allocation_of(compile_for_sdl3, source, TINGE_OK);
    text_options = (tinge_text_options){TINGE_METAL, .bindings = TINGE_BINDINGS_SDL3};
    fail_each_allocation_of(compile_text, source, TINGE_OK);
    text_options.bindings = TINGE_BINDINGS_SDL3 + 1;
    fail_each_allocation_of(compile_text, source, TINGE_REFUSED);
}

static void failures_while_formatting(void **state) {
    (void)state;
    fail_each_allocation_of(format, sample("scene"), TINGE_OK);
    fail_each_allocation_of(format_one_entry_point, sample("scene"), TINGE_OK);
    fail_each_allocation_of(format, "const a = ;", TINGE_REFUSED);
    const char *large = expand("`N:const a#=1;//\r\n' fn f()`100:{' _=array(`N:#,'); `100:}'", 5000);
    fail_each_allocation_of(format, large, TINGE_OK);
}

static tinge_topic asked_topic;

static tinge_status ask(const char *source, const tinge_check_options *options) {
    tinge_question question = {asked_topic, .offset = (uint32_t)(strrchr(source, '(') + 1 - source)};
    const tinge_output *output = tinge_ask(source, strlen(source), options, &question);
    tinge_status status = verdict(output->status, &output->messages);
    tinge_output_free(output);
    return status;
}

static void failures_while_answering(void **state) {
    (void)state;
    const char *broken = expand("`N:fn f#(a: vec2f) { let b = a.; }' fn g() { f0(f1", 500);
    for (asked_topic = TINGE_ASK_HOVER; asked_topic <= TINGE_ASK_REMOVED; asked_topic++) {
        fail_each_allocation_of(ask, sample("scene"), TINGE_OK);
        fail_each_allocation_of(ask, broken, TINGE_OK);
    }
}

static void a_text_owns_all_that_it_points_to(void **state) {
    (void)state;
    const char *source = sample("scene");
    const tinge_module *kept = tinge_check(source, strlen(source), NULL);
    const tinge_reflection *reflection = tinge_reflect(kept);
    for (tinge_text_target target = TINGE_D3D12; target <= TINGE_WEBGL2; target++) {
        bool can_shade = target != TINGE_WEBGL2;
        tinge_text_options options = {target, .entry_point = can_shade ? "shade" : "place"};
        const tinge_output *wanted = written(source, &options);
        for (unsigned junk = 1; junk <= 0xff; junk += 0x7f) {
            Ledger ledger = {.junk = (uint8_t)junk};
            const tinge_module *module = tinge_check(
                source, strlen(source), &(tinge_check_options){.allocator = ledger_allocator(&ledger)});
            const tinge_output *output = tinge_write_text(module, &options);
            tinge_module_free(module);
            assert_true(have_same_words(output, wanted));
            assert_string_equal(reflection_json(reflection, output), reflection_json(reflection, wanted));
            tinge_output_free(output);
            assert_int_equal(ledger.bytes, 0);
        }
    }
    tinge_reflection_free(reflection);
    tinge_module_free(kept);
}

static void failures_in_small_shaders(void **state) {
    (void)state;
    fail_each_allocation(sample("scene"), TINGE_OK);
    fail_each_allocation(sample("reduce"), TINGE_OK);
}

// Dense enough that every array outgrows the memory that is set aside at the start.
static void failures_in_a_large_shader(void **state) {
    (void)state;
    const char *pattern =
        "`400:struct S# { m: mat2x2f } @group(1) @binding(#) var<uniform> s#: S#;"
        "fn g#(p: ptr<function, u32>) { while *p < # { *p += u32(s#.m[*p].x); workgroupBarrier(); } "
        "}'" KERNEL("var v = 0u; `400:g#(&v);' var w = o; `N:w=w/w;' o = v + w;");
    fail_each_allocation(expand(pattern, 3000), TINGE_OK);
}

static void failures_while_refusing(void **state) {
    (void)state;
    fail_each_allocation("fn broken( {", TINGE_REFUSED);
    fail_each_allocation(KERNEL("if index > 1 { workgroupBarrier(); }"), TINGE_REFUSED);
    fail_each_allocation(expand(KERNEL("`N:o = missing#;'"), 150), TINGE_REFUSED);
    fail_each_allocation(expand(KERNEL("o = `N:('"), 1000), TINGE_REFUSED);
}

static void a_module_serves_on_after_a_failed_write(void **state) {
    (void)state;
    const char *source = sample("scene");
    Ledger ledger = {.junk = 0xa5};
    const tinge_module *module =
        tinge_check(source, strlen(source), &(tinge_check_options){.allocator = ledger_allocator(&ledger)});
    size_t held = ledger.bytes;
    const tinge_output *output;
    size_t failures = 0;
    for (;; failures++) {
        ledger.failing_request = ledger.requests + failures + 1;
        output = tinge_write_spirv(module, NULL);
        if (output->status != TINGE_OUT_OF_MEMORY)
            break;
        tinge_output_free(output);
        assert_int_equal(ledger.bytes, held);
    }
    assert_true(failures >= 2);
    assert_true(have_same_words(output, compiled(source, NULL)));
    tinge_output_free(output);
    tinge_module_free(module);
}

// The ledger fills what is released with junk.
static void results_outlive_their_module_and_arguments(void **state) {
    (void)state;
    const char *source = sample("scene");
    const tinge_module *kept = tinge_check(source, strlen(source), NULL);
    const tinge_reflection *wanted = tinge_reflect(kept);
    const tinge_output *wanted_output =
        compiled(source, OPTIONS(.entry_point = "shade", .combine_samplers = true));

    Ledger ledger = {.junk = 0xa5};
    char *text = scratch_text("%s", source);
    char file_name[] = "scene.wgsl";
    char entry_point[] = "shade";
    tinge_check_options options = {file_name, .allocator = ledger_allocator(&ledger)};
    const tinge_module *module = tinge_check(text, strlen(text), &options);
    memset(text, '?', strlen(text));
    file_name[0] = '?';
    const tinge_output *output = tinge_write_spirv(module, OPTIONS(entry_point, .combine_samplers = true));
    const tinge_output *refused = tinge_write_spirv(module, OPTIONS(.entry_point = "missing"));
    const tinge_reflection *reflection = tinge_reflect(module);
    entry_point[0] = '?';
    tinge_module_free(module);

    assert_true(have_same_words(output, wanted_output));
    assert_string_equal(reflection_json(reflection, output), reflection_json(wanted, wanted_output));
    assert_string_equal(refused->messages.items[0].file_name, "scene.wgsl");
    assert_non_null(strstr(refused->messages.items[0].notes[0].excerpt, "@vertex fn place("));
    tinge_output_free(output);
    tinge_output_free(refused);
    tinge_reflection_free(reflection);
    assert_int_equal(ledger.bytes, 0);
    tinge_reflection_free(wanted);
    tinge_module_free(kept);
}

static void fresh_memory_has_no_say_in_the_words(void **state) {
    (void)state;
    const char *sources[] = {sample("scene"), sample("reduce")};
    for (size_t i = 0; i < COUNT(sources); i++) {
        const tinge_output *wanted = compiled(sources[i], &demanding_options);
        for (unsigned junk = 1; junk <= 0xff; junk += 0x7f) {
            Ledger ledger = {.junk = (uint8_t)junk};
            tinge_check_options options = {.allocator = ledger_allocator(&ledger)};
            const tinge_output *output =
                tinge_compile(sources[i], strlen(sources[i]), &options, &demanding_options);
            assert_true(have_same_words(output, wanted));
            tinge_output_free(output);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(failures_in_small_shaders),
        TEST(failures_in_a_large_shader),
        TEST(failures_while_refusing),
        TEST(failures_while_writing_text),
        TEST(failures_while_binding_for_sdl3),
        TEST(failures_while_formatting),
        TEST(failures_while_answering),
        TEST(a_text_owns_all_that_it_points_to),
        TEST(a_module_serves_on_after_a_failed_write),
        TEST(results_outlive_their_module_and_arguments),
        TEST(fresh_memory_has_no_say_in_the_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
