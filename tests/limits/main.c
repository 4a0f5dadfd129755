// limit_tests [MODE] TABLE [PART]: tests the cases of a table, or those whose name has PART. The modes are
//
//     --sample        only a fifth of the cases, for builds that instrumentation makes slow
//     --validate-all  also validate the modules that take the validator long
//     --measure       print time and memory instead, with each case grown to 4 MiB

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "../ask/promises.h"
#include "../run/support.h"
#include "attempt.h"
#include "cases.h"
#include "pattern.h"

enum { SMALL_INPUT = 4 << 20, MEMORY_CAP = 256 << 20, MAX_CASES = 128, SAMPLE_STEP = 5 };

static bool validates_all;

// In the order of the bits of `refused_in`.
static const struct {
    const char *name;
    tinge_text_target target;
} text_targets[] = {
    {"d3d12", TINGE_D3D12}, {"d3d11", TINGE_D3D11}, {"metal", TINGE_METAL}, {"gles3.1", TINGE_GLES_3_1}};

static void attempt_each_text(const Case *row, const char *source, Attempt *results) {
    tinge_text_options options[COUNT(text_targets)];
    for (size_t i = 0; i < COUNT(text_targets); i++) {
        options[i] = row->text_options;
        options[i].target = text_targets[i].target;
        options[i].entry_point = strstr(source, "fn e0(") ? "e0" : NULL;
    }
    attempt_texts(source, options, COUNT(options), results);
}

static void expect_modest_cost(const char *source, const Attempt *result, const char *target) {
    if (strlen(source) <= SMALL_INPUT &&
        (result->peak_bytes > MEMORY_CAP - SMALL_INPUT || result->seconds > SECONDS_CAP))
        fail_msg("%s takes %.2f s and %zu MiB", target, result->seconds, result->peak_bytes >> 20);
}

// Where SPIR-V is refused, text may go either way.
static void expect_text_verdicts(const Case *row, const char *source, bool has_spirv) {
    Attempt results[COUNT(text_targets)];
    attempt_each_text(row, source, results);
    for (size_t i = 0; i < COUNT(text_targets); i++) {
        const Attempt *result = &results[i];
        const char *refusal = row->refused_in >> i & 1 ? row->text_refusal : NULL;
        if (row->outgrows >> i & 1)
            refusal = 1U << i == IN_DXC ? "over 64 levels of structs and arrays" : "more than 4096 elements";
        bool is_written = result->status == TINGE_OK && result->text_length;
        bool is_refused =
            result->status == TINGE_REFUSED && result->errors && !strstr(result->error, "internal error");
        if (refusal && has_spirv ? !is_refused || !strstr(result->error, refusal)
                                 : !is_written && (has_spirv || !is_refused))
            fail_msg("for %s, wanted \"%s\", but got status %d and \"%.200s\"", text_targets[i].name,
                     refusal ? refusal : "", (int)result->status, result->error);
        if (row->longest_text)
            assert_in_range(result->text_length, 1, row->longest_text);
        expect_modest_cost(source, result, text_targets[i].name);
    }
}

// `excuse` is a part of the error that it may be refused with, or null.
static void expect_formatting(const char *source, const char *excuse) {
    Attempt result = attempt_formatting(source);
    if (result.status != TINGE_OK &&
        !(excuse && result.status == TINGE_REFUSED && strstr(result.error, excuse)))
        fail_msg("formatting gives status %d and \"%.200s\"", (int)result.status, result.error);
    expect_modest_cost(source, &result, "formatting");
}

static void test_formatting(void **state) {
    const Case *row = *state;
    expect_formatting(expand(row->pattern, row->n), row->refusal);
    release_scratch();
}

static void expect_minifying(const char *source, bool is_valid) {
    Attempt result = attempt_minifying(source);
    if (result.complaint ||
        (result.status != TINGE_OK &&
         ((is_valid && !strstr(result.error, "too much memory")) || result.status != TINGE_REFUSED)))
        fail_msg("minifying gives status %d and \"%.200s\"", (int)result.status,
                 result.complaint ? result.complaint : result.error);
    expect_modest_cost(source, &result, "minifying");
}

static void test_minifying(void **state) {
    const Case *row = *state;
    expect_minifying(expand(row->pattern, row->n), true);
    release_scratch();
}

// Each source gets one topic, so that the tests stay quick.
static void expect_answer(const char *source) {
    Attempt result = attempt_asking(source, (tinge_topic)(strlen(source) % TOPIC_COUNT));
    if (result.status != TINGE_OK && (result.status != TINGE_REFUSED || !strstr(result.error, "too ")))
        fail_msg("a question gives status %d and \"%.200s\"", (int)result.status, result.error);
    expect_modest_cost(source, &result, "a question");
}

static void expect_verdict(const Case *row, size_t n, const char *refusal) {
    const char *source = expand(row->pattern, n);
    Attempt result = attempt(source, &row->options, validates_all || !row->is_slow_to_validate);
    if (result.status != (refusal ? TINGE_REFUSED : TINGE_OK) ||
        (refusal && !strstr(result.error, refusal) && !strstr(result.last_error, refusal)))
        fail_msg("at %zu, wanted \"%s\", but got status %d and \"%.200s\"", n, refusal ? refusal : "",
                 (int)result.status, result.error);
    if (result.complaint)
        fail_msg("the module is not valid: %s", result.complaint);
    if (row->errors)
        assert_int_equal(result.errors, row->errors);
    if (!refusal)
        assert_int_equal(result.warnings, row->warnings);
    expect_modest_cost(source, &result, "SPIR-V");
    expect_text_verdicts(row, source, !refusal);
    expect_formatting(source, refusal ? "" : NULL);
    expect_minifying(source, !refusal);
    expect_answer(source);
    release_scratch();
}

static void test_verdict(void **state) {
    const Case *row = *state;
    expect_verdict(row, row->n, row->refusal);
}

static void test_boundary(void **state) {
    const Case *row = *state;
    expect_verdict(row, row->n, NULL);
    expect_verdict(row, row->n + 1, row->refusal);
}

static size_t largest_small_input(const Case *row) {
    size_t low = 1;
    size_t high = 2;
    for (; high <= SMALL_INPUT && expanded_length(row->pattern, high) <= SMALL_INPUT; high *= 2)
        low = high;
    while (high - low > 1 + low / 1000) {
        size_t middle = (low + high) / 2;
        *(expanded_length(row->pattern, middle) <= SMALL_INPUT ? &low : &high) = middle;
    }
    return low;
}

static void print_cost(const Case *row, const char *target, const Attempt *result) {
    printf("%-38s %-7s %5.2f s %4zu MiB  %.70s\n", row->name, target, result->seconds,
           result->peak_bytes >> 20, result->status == TINGE_OUT_OF_MEMORY ? "out of memory" : result->error);
}

static void measure(const Case *row) {
    const char *source = expand(row->pattern, largest_small_input(row));
    Attempt formatted = attempt_formatting(source);
    print_cost(row, "format", &formatted);
    Attempt minified = attempt_minifying(source);
    print_cost(row, "minify", &minified);
    Attempt slowest = {0};
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        Attempt asked = attempt_asking(source, (tinge_topic)topic);
        asked.peak_bytes = asked.peak_bytes > slowest.peak_bytes ? asked.peak_bytes : slowest.peak_bytes;
        slowest.peak_bytes = asked.peak_bytes;
        slowest = asked.seconds >= slowest.seconds ? asked : slowest;
    }
    print_cost(row, "ask", &slowest);
    Attempt spirv = attempt(source, &row->options, false);
    print_cost(row, "spirv", &spirv);
    Attempt texts[COUNT(text_targets)];
    attempt_each_text(row, source, texts);
    for (size_t i = 0; i < COUNT(texts); i++)
        print_cost(row, text_targets[i].name, &texts[i]);
    fflush(stdout);
    release_scratch();
}

static const Case *table_named(const char *name) {
    if (strcmp(name, "boundary") == 0)
        return boundary_cases;
    if (strcmp(name, "huge") == 0)
        return huge_cases;
    if (strcmp(name, "generated") == 0)
        return generated_cases;
    if (strcmp(name, "text") == 0)
        return text_cases;
    if (strcmp(name, "format") == 0)
        return format_cases;
    if (strcmp(name, "minify") == 0)
        return minify_cases;
    if (strcmp(name, "heavy") != 0)
        fatal("usage: limit_tests [--sample | --validate-all | --measure] boundary|huge|generated|heavy|text|"
              "format|minify [PART_OF_NAME]");
    return heavy_cases;
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    bool samples = strcmp(mode, "--sample") == 0;
    bool measures = strcmp(mode, "--measure") == 0;
    validates_all = strcmp(mode, "--validate-all") == 0;
    int next = 1 + (samples || measures || validates_all);
    const Case *table = table_named(next < argc ? argv[next] : "");
    struct CMUnitTest tests[MAX_CASES];
    size_t count = 0;
    for (const Case *row = table; row->name; row++) {
        if ((samples && (row - table) % SAMPLE_STEP) ||
            (next + 1 < argc && !strstr(row->name, argv[next + 1])))
            continue;
        *APPEND(tests, count) =
            (struct CMUnitTest){row->name,
                                table == format_cases                            ? test_formatting
                                : table == minify_cases                          ? test_minifying
                                : table == boundary_cases || table == huge_cases ? test_boundary
                                                                                 : test_verdict,
                                .initial_state = (void *)row};
        if (measures)
            measure(row);
    }
    if (!count)
        fatal("no case has such a name");
    return !measures && _cmocka_run_group_tests(argv[next], tests, count, NULL, NULL) ? EXIT_FAILURE
                                                                                      : EXIT_SUCCESS;
}
