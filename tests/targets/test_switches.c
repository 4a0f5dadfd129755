// test_switches FILE: each part of a Target makes the difference that its header states. The file says how to
// write a case.

#include "lowering.h"

#include <stdio.h>

static const char *cases_path;

typedef struct Case {
    const char *name;
    const char *text;  // from its first directive
    Target targets[2]; // with the switch off, and on
} Case;

static const char *const sides[] = {"off", "on"};

// The rest of the next line that starts with `// WORD: `, or null. It moves `*text` past that.
static const char *next_directive(const char **text, const char *word) {
    const char *start = scratch_text("\n// %s: ", word);
    const char *found = strstr(*text, start);
    if (!found)
        return NULL;
    found += strlen(start);
    *text = found + strcspn(found, "\n");
    return scratch_text("%.*s", (int)(*text - found), found);
}

static Target with_switch(Target target, const char *name) {
    if (strcmp(name, "BUFFER_STD140") == 0 || strcmp(name, "BUFFER_WORDS") == 0) {
        target.uniform_model = strcmp(name, "BUFFER_WORDS") == 0 ? BUFFER_WORDS : BUFFER_STD140;
        return target;
    }
    for (size_t i = 0; i < switch_count; i++)
        if (strcmp(switches[i].name, name) == 0)
            return flipped(target, &switches[i]);
    fatal("a Target has no %s", name);
}

static void run_case(const Case *each) {
    const char *listings[2];
    for (int side = 0; side < 2; side++) {
        Outcome outcome =
            lower_shader(&(Lowering){each->text, each->targets[side], safe_options, .lists = true});
        if (outcome.error)
            fail_msg("%s %s: %s", each->name, sides[side], outcome.error);
        listings[side] = outcome.listing;
    }
    size_t claims = 0;
    for (int side = 0; side < 2; side++) {
        const char *rest = each->text;
        for (const char *wanted; (wanted = next_directive(&rest, sides[side])) != NULL; claims++)
            if (!strstr(listings[side], wanted) || strstr(listings[!side], wanted))
                fail_msg("%s: '%s' should stand only where it is %s.\nOff:\n%s\nOn:\n%s", each->name, wanted,
                         sides[side], listings[0], listings[1]);
    }
    assert_true(claims > 0);

    const char *rest = each->text;
    const char *strict_side = next_directive(&rest, "verified");
    if (!strict_side)
        return;
    int strict = strcmp(strict_side, "on") == 0;
    Outcome outcome = lower_shader(
        &(Lowering){each->text, each->targets[!strict], safe_options, .judged_by = &each->targets[strict]});
    if (!outcome.error || !strstr(outcome.error, "internal error: the target "))
        fail_msg("%s: the verifier says '%s'", each->name, outcome.error ? outcome.error : "");
}

static void each_switch_makes_its_difference(void **state) {
    (void)state;
    const char *all = read_text_file(cases_path);
    for (const char *at = strstr(all, "\n== "), *next; at; at = next) {
        next = strstr(at + 1, "\n== ");
        const char *name = at + strlen("\n== ");
        const char *text = name + strcspn(name, "\n");
        Case each = {scratch_text("%.*s", (int)(text - name), name),
                     scratch_text("%.*s", next ? (int)(next - text) : (int)strlen(text), text),
                     {least_target()}};
        each.targets[0].uniform_model = BUFFER_NATIVE;
        const char *rest = each.text;
        for (const char *other; (other = next_directive(&rest, "with")) != NULL;)
            each.targets[0] = with_switch(each.targets[0], other);
        each.targets[1] = with_switch(each.targets[0], each.name);
        run_case(&each);
    }
    for (size_t i = 0; i < switch_count; i++)
        if (!strstr(all, scratch_text("\n== %s\n", switches[i].name)))
            printf("%s has no case for %s yet\n", cases_path, switches[i].name);
    release_scratch();
}

static void nesting_is_limited(void **state) {
    (void)state;
    Lowering lowering = {"@group(0) @binding(0) var<storage, read_write> a: u32;"
                         "@compute @workgroup_size(1) fn main() { if a > 1 { if a > 2 { a = 0; } } }",
                         least_target(), .options = safe_options};
    lowering.target.max_nesting = 2;
    assert_null(lower_shader(&lowering).error);
    lowering.target.max_nesting = 1;
    assert_string_equal(lower_shader(&lowering).error,
                        "too many nested branches and loops in the output: the limit is 1");
    release_scratch();
}

static void messages_use_the_targets_word(void **state) {
    (void)state;
    Lowering lowering = {"override a = 1f; override b = sin(a); @fragment fn main() { _ = b; }",
                         least_target(), .options = {.keeps_overrides = true}};
    lowering.target.late_constant = "function constant";
    const char *error = lower_shader(&lowering).error;
    assert_true(error && strstr(error, "'b' cannot be a function constant"));
    release_scratch();
}

int main(int argc, char **argv) {
    if (argc != 2)
        fatal("usage: %s FILE", argv[0]);
    cases_path = argv[1];
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_switch_makes_its_difference),
                                       cmocka_unit_test(nesting_is_limited),
                                       cmocka_unit_test(messages_use_the_targets_word)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
