// test_listings SHADER...: tinge_list_ir() gives the text in the .txt file beside each shader.

#include "../run/support.h"
#include "tinge.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static char **paths;

static const tinge_output *list(const char *source, const tinge_spirv_options *options) {
    const tinge_module *module = tinge_check(source, strlen(source), NULL);
    const tinge_output *output = tinge_list_ir(module, options, NULL);
    tinge_module_free(module);
    return output;
}

static void listings_are_as_expected(void **state) {
    (void)state;
    for (char **path = paths; *path; path++) {
        const char *source = read_text_file(*path);
        char *expected =
            read_text_file(scratch_text("%.*stxt", (int)(strlen(*path) - strlen("wgsl")), *path));
        const tinge_output *output = list(source, &(tinge_spirv_options){.spec_constants = true});
        assert_int_equal(output->status, TINGE_OK);
        assert_string_equal(output->text, expected);
        assert_int_equal(output->text_length, strlen(expected));
        assert_int_equal(output->word_count, 0);
        tinge_output_free(output);

        *strstr(expected, "\n// lowered") = '\0';
        output = list(source, NULL);
        assert_string_equal(output->text, expected);
        tinge_output_free(output);
    }
    release_scratch();
}

static void text_targets_are_listed(void **state) {
    (void)state;
    const char *source =
        "@fragment fn main(@location(0) x: f32) -> @location(0) f32 { var y = x; return y; }";
    const tinge_module *module = tinge_check(source, strlen(source), NULL);
    const tinge_output *output = tinge_list_ir(module, NULL, &(tinge_text_options){.target = TINGE_WEBGL2});
    assert_int_equal(output->status, TINGE_OK);
    assert_non_null(strstr(strstr(output->text, "// lowered"), "load %y"));
    tinge_output_free(output);
    tinge_module_free(module);
}

static void what_cannot_be_lowered_is_refused(void **state) {
    (void)state;
    static const char *const sources[] = {"fn", "fn no_entry_point() {}"};
    for (size_t i = 0; i < COUNT(sources); i++) {
        const tinge_output *output = list(sources[i], &(tinge_spirv_options){0});
        assert_int_equal(output->status, TINGE_REFUSED);
        assert_null(output->text);
        tinge_output_free(output);
    }
}

static void a_huge_constant_is_cut_short(void **state) {
    (void)state;
    const char *source = "const a0 = array(1f, 2f);";
    for (int i = 1; i <= 12; i++)
        source = scratch_text("%s const a%d = array(a%d, a%d);", source, i, i - 1, i - 1);
    const tinge_output *output = list(scratch_text("%s var<private> v = a12;", source), NULL);
    assert_int_equal(output->status, TINGE_OK);
    assert_non_null(strstr(output->text, "..."));
    assert_in_range(output->text_length, 1, 4000);
    tinge_output_free(output);
    release_scratch();
}

int main(int argc, char **argv) {
    if (argc < 2)
        fatal("usage: %s SHADER...", argv[0]);
    paths = argv + 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listings_are_as_expected), cmocka_unit_test(text_targets_are_listed),
        cmocka_unit_test(what_cannot_be_lowered_is_refused), cmocka_unit_test(a_huge_constant_is_cut_short)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
