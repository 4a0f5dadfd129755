// test_sweep PRELUDE SHADER...: lowers each shader for many targets, under the verifier.

#include "lowering.h"

static char **arguments;

static void lower_all(const char *name, Target target) {
    static const LowerOptions unusual_options = {.keeps_overrides = true,
                                                 .keeps_lines = true,
                                                 .flips_y = true,
                                                 .widens_f16_io = true,
                                                 .clamps_depth = true};
    size_t tried = 0;
    size_t refused = 0;
    for (char **path = arguments + 2; *path; path++) {
        const char *source = scratch_text("%s\n%s", read_text_file(*path), read_text_file(arguments[1]));
        for (int is_unusual = 0; is_unusual < 2; is_unusual++, tried++) {
            Outcome outcome = lower_shader(
                &(Lowering){source, target, .options = is_unusual ? unusual_options : safe_options});
            if (outcome.error && strstr(outcome.error, "internal error"))
                fail_msg("%s, for %s: %s", *path, name, outcome.error);
            refused += outcome.error != NULL;
        }
        release_scratch();
    }
    // A few need values for their overrides, or use what some targets cannot have.
    assert_true(refused * 10 < tried);
}

static void lower_around(Target base) {
    lower_all("the target itself", base);
    for (size_t i = 0; i < switch_count; i++)
        lower_all(switches[i].name, flipped(base, &switches[i]));
    for (BufferModel model = BUFFER_NATIVE; model <= BUFFER_WORDS; model++) {
        base.uniform_model = model;
        lower_all("another uniform_model", base);
    }
}

static Target avoiding_all(Target target) {
    for (size_t i = 0; i < switch_count; i++)
        target = switches[i].avoidance ? flipped(target, &switches[i]) : target;
    return target;
}

static void around_the_least_target(void **state) {
    (void)state;
    lower_around(least_target());
}

static void around_the_fullest_target(void **state) {
    (void)state;
    lower_around(fullest_target());
}

static void with_every_avoidance(void **state) {
    (void)state;
    lower_all("the least target", avoiding_all(least_target()));
    lower_all("the fullest target", avoiding_all(fullest_target()));
}

int main(int argc, char **argv) {
    if (argc < 3)
        fatal("usage: %s PRELUDE SHADER...", argv[0]);
    arguments = argv;
    const struct CMUnitTest tests[] = {cmocka_unit_test(around_the_least_target),
                                       cmocka_unit_test(around_the_fullest_target),
                                       cmocka_unit_test(with_every_avoidance)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
