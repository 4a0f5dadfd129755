// run_cases TARGET PRELUDE CASE...: runs each case as a cmocka test.

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "script/script.h"
#include "support.h"

// Each driver shares a configuration with a target, since what it changes is the same for all of them. So do
// the options that change only names and lines.
static const Configuration configurations[] = {
    {"vulkan1.0", .sanitized = true},
    {"vulkan1.1", .sanitized = true},
    {"vulkan1.2", .vendor_id = TINGE_VENDOR_AMD, .strip_names = true, .one_module = true},
    {"vulkan1.3", .vendor_id = TINGE_VENDOR_QUALCOMM, .debug_info = true, .sanitized = true},
    {"minified", .sanitized = false},
    {"reread", .sanitized = false},
    {"gl4.3", .strip_names = false},
    {"gles3.1", .strip_names = true},
    {"webgl2", .puts_in_color = true},
    {"d3d12", .strip_names = false},
    {"d3d12-fxc", .strip_names = true},
    {"d3d11", .debug_info = true},
    {"metal", .strip_names = false},
};

static const Configuration *find_configuration(const char *target) {
    for (size_t i = 0; i < COUNT(configurations); i++)
        if (strcmp(configurations[i].target, target) == 0)
            return &configurations[i];
    fatal("there is no target '%s'", target);
}

static const Configuration *configuration;
static const char *prelude_path;
static Backend *backend;
static Script script;

static void run_case(void **state) {
    const char *path = *state;
    script = (Script){.configuration = configuration,
                      .backend = backend,
                      .source = scratch_text("%s\n%s", read_text_file(path), read_text_file(prelude_path))};
    run_script(&script, path);
}

static int release_case(void **state) {
    (void)state;
    release_script(&script);
    release_scratch();
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 4)
        fatal("usage: run_cases TARGET PRELUDE CASE...");
    prelude_path = argv[2];

    static struct CMUnitTest tests[512];
    size_t count = 0;
    for (int i = 3; i < argc; i++)
        *APPEND(tests, count) = (struct CMUnitTest){argv[i], run_case, NULL, release_case, argv[i]};
    configuration = find_configuration(argv[1]);
    backend = open_backend(argv[1]);
    int failures = _cmocka_run_group_tests(argv[1], tests, count, NULL, NULL);
    close_backend(backend);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
