// Source text as people save it, and the places that messages give in it.

#include <locale.h>

#include "samples.h"

static const char *with_replaced(const char *text, char old, const char *replacement) {
    char *changed = scratch(strlen(text) * strlen(replacement) + 1);
    for (char *end = changed; *text; text++) {
        size_t length = *text == old ? strlen(replacement) : 1;
        memcpy(end, *text == old ? replacement : text, length);
        end += length;
    }
    return changed;
}

// "file:line:column offset+length utf16_offset+utf16_length" for each message, with its notes in brackets.
static const char *places_of(const tinge_diagnostic *items, size_t count) {
    const char *text = "";
    for (const tinge_diagnostic *item = items; item < items + count; item++) {
        text = scratch_text("%s%s%s:%u:%u %u+%u %u+%u", text, *text ? ", " : "", item->file_name, item->line,
                            item->column, item->offset, item->length, item->utf16_offset, item->utf16_length);
        if (item->note_count)
            text = scratch_text("%s [%s]", text, places_of(item->notes, item->note_count));
    }
    return text;
}

static const char *places(const char *source, tinge_check_options options) {
    options.file_name = options.file_name ? options.file_name : "a";
    const tinge_module *module = tinge_check(source, strlen(source), &options);
    const char *text =
        module->messages.count ? places_of(module->messages.items, module->messages.count) : "";
    tinge_module_free(module);
    return text;
}

#define PLACES(source) places(source, (tinge_check_options){0})

static void blanks_do_not_change_the_words(void **state) {
    (void)state;
    const char *source = sample("scene");
    const tinge_output *wanted = compiled(source, NULL);
    const char *breaks[] = {"\r\n", "\r", "\v", "\f", "\xc2\x85", "\u2028", "\u2029"};
    for (size_t i = 0; i < COUNT(breaks); i++)
        assert_true(have_same_words(compiled(with_replaced(source, '\n', breaks[i]), NULL), wanted));
    assert_true(have_same_words(compiled(with_replaced(source, ' ', "\t"), NULL), wanted));
    assert_true(have_same_words(compiled(with_replaced(source, ' ', "\u200e"), NULL), wanted));
}

static void names_beyond_ascii_change_only_the_names(void **state) {
    (void)state;
    const char *plain = KERNEL("let Q = o + 1; o = Q * Q;");
    const char *foreign = with_replaced(plain, 'Q', "größe_数_𐐷");
    assert_int_equal(occurrences(compiled(foreign, NULL), "\"größe_数_𐐷\""), 1);
    assert_true(have_same_words(compiled(foreign, OPTIONS(.strip_names = true)),
                                compiled(plain, OPTIONS(.strip_names = true))));
}

static void places_count_lines_code_points_bytes_and_utf16(void **state) {
    (void)state;
    assert_string_equal(PLACES("\n\nconst a = oops;"), "a:3:11 12+4 12+4");
    assert_string_equal(PLACES("\r\n\r\nconst a = oops;"), "a:3:11 14+4 14+4");
    assert_string_equal(PLACES("\n\rconst\ta\t=\toops;"), "a:3:11 12+4 12+4");
    assert_string_equal(PLACES("\u2028const é = 数𐐷;"), "a:2:11 14+7 11+3");
    assert_string_equal(PLACES("/*𐐷*/const a = oops;"), "a:1:16 18+4 16+4");
}

static void a_byte_order_mark_is_refused(void **state) {
    (void)state;
    const char *messages = refusal("\xef\xbb\xbf" KERNEL(""), NULL);
    assert_non_null(strstr(messages, "shader.wgsl:1:1 error: "));
    assert_non_null(strstr(messages, "byte order mark"));
}

static void only_the_given_bytes_are_read(void **state) {
    (void)state;
    const char *source = sample("reduce");
    const char *last_brace = strrchr(source, '}');
    for (size_t length = (size_t)(strstr(source, "@compute") - source) + 1; length <= strlen(source);
         length++) {
        char *exact = memcpy(scratch(length), source, length); // so that a sanitizer sees a read past it
        const tinge_module *module = tinge_check(exact, length, NULL);
        assert_int_equal(module->status, source + length > last_brace ? TINGE_OK : TINGE_REFUSED);
        tinge_module_free(module);
    }
    const tinge_module *empty = tinge_check(NULL, 0, NULL);
    assert_int_equal(empty->status, TINGE_OK);
    assert_string_equal(empty->messages.text, "");
    tinge_module_free(empty);
    const tinge_module *with_zero = tinge_check("const a = 1;\0", 13, NULL);
    assert_non_null(strstr(with_zero->messages.text, "null character"));
    tinge_module_free(with_zero);
}

static void a_line_map_names_the_original_places(void **state) {
    (void)state;
    const char *source = "const a = x;\nconst b = 1;\nconst c = y;\nconst b = 2;\nconst e = z;";
    tinge_line_mapping map[] = {{2, 40, "common.wgsl"}, {4, 3, NULL}, {90, 1, "beyond.wgsl"}};
    assert_string_equal(
        places(source, (tinge_check_options){"mäin", .line_map = map, .line_map_count = COUNT(map)}),
        "mäin:1:11 10+1 10+1, common.wgsl:41:11 36+1 36+1, "
        "mäin:3:7 45+1 45+1 [common.wgsl:40:7 19+1 19+1], mäin:4:11 62+1 62+1");
}

static void the_line_map_also_serves_later_steps(void **state) {
    (void)state;
    const char *source = "\noverride n: u32;\n" KERNEL("o = n;");
    char name[] = "settings.wgsl";
    tinge_line_mapping mapping = {2, 7, name};
    const tinge_module *module = tinge_check(
        source, strlen(source), &(tinge_check_options){.line_map = &mapping, .line_map_count = 1});
    mapping.original_line = 1;
    name[0] = '?';
    const tinge_output *output = tinge_write_spirv(module, NULL);
    assert_string_equal(places_of(output->messages.items, output->messages.count),
                        "settings.wgsl:7:10 10+1 10+1");
    tinge_output_free(output);
    tinge_module_free(module);
}

static void formatting_works_like_snprintf(void **state) {
    (void)state;
    const tinge_messages *messages = &compiled(sample("reduce"), NULL)->messages;
    size_t length = strlen(messages->text);
    assert_int_equal(messages->count, 1);
    assert_int_equal(tinge_format_messages(messages, TINGE_FORMAT_TEXT, NULL, 0), length);
    for (size_t capacity = 1; capacity <= length + 1; capacity++) {
        char *buffer = memset(scratch(capacity + 1), '!', capacity + 1);
        assert_int_equal(tinge_format_messages(messages, TINGE_FORMAT_TEXT, buffer, capacity), length);
        assert_string_equal(buffer, scratch_text("%.*s", (int)capacity - 1, messages->text));
        assert_int_equal(buffer[capacity], '!');
    }
}

static void a_comma_locale_changes_nothing(void **state) {
    (void)state;
    const char *source = "override k = 0.375;" KERNEL(
        "o = u32(f32(o) * 1.25e-3 + k * 0x1.8p1 + 0.1000000000000000055511151231257827);");
    const tinge_output *wanted = compiled(source, NULL);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(scratch_text("%.1f", 1.5), "1,5");

    const tinge_output *output = tinge_compile(source, strlen(source), NULL, NULL);
    assert_true(have_same_words(output, wanted));
    tinge_output_free(output);
    const tinge_module *module = tinge_check(source, strlen(source), NULL);
    const tinge_reflection *reflection = tinge_reflect(module);
    assert_non_null(strstr(reflection_json(reflection, NULL), "\"default_value\": 0.375\n"));
    tinge_reflection_free(reflection);
    tinge_module_free(module);
    assert_non_null(strstr(refusal("const a: f32 = 1.5e300;", NULL), " 1.5e+300 "));
    tinge_override_value huge = {"k", 2.5e40};
    assert_non_null(strstr(refusal(source, OPTIONS(.overrides = &huge, .override_count = 1)), " 2.5e+40 "));
    assert_non_null(setlocale(LC_NUMERIC, "C"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(blanks_do_not_change_the_words),
        TEST(names_beyond_ascii_change_only_the_names),
        TEST(places_count_lines_code_points_bytes_and_utf16),
        TEST(a_byte_order_mark_is_refused),
        TEST(only_the_given_bytes_are_read),
        TEST(a_line_map_names_the_original_places),
        TEST(the_line_map_also_serves_later_steps),
        TEST(formatting_works_like_snprintf),
        TEST(a_comma_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
