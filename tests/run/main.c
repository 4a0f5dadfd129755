// run_cases TARGET PRELUDE CASE...: runs each case as a cmocka test.

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#include "script/script.h"
#include "support.h"
#include "vulkan/targets.h"

// Each driver shares a configuration with a target, since what it changes is the same for all of them.
static const Configuration configurations[TARGET_COUNT] = {
    [TINGE_VULKAN_1_0] = {.sanitized = true},
    [TINGE_VULKAN_1_1] = {.sanitized = true},
    [TINGE_VULKAN_1_2] = {.vendor_id = TINGE_VENDOR_AMD, .strip_names = true, .one_module = true},
    [TINGE_VULKAN_1_3] = {.vendor_id = TINGE_VENDOR_QUALCOMM, .debug_info = true, .sanitized = true},
};

static const char *prelude_path;
static Device *device;
static Script script;

static void run_case(void **state) {
    const char *path = *state;
    script = (Script){.configuration = &configurations[device->target],
                      .device = device,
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
        fatal("usage: run_cases vulkan1.0|vulkan1.1|vulkan1.2|vulkan1.3 PRELUDE CASE...");
    prelude_path = argv[2];

    static struct CMUnitTest tests[512];
    size_t count = 0;
    for (int i = 3; i < argc; i++)
        *APPEND(tests, count) = (struct CMUnitTest){argv[i], run_case, NULL, release_case, argv[i]};
    device = open_device(find_target(argv[1]));
    int failures = _cmocka_run_group_tests(argv[1], tests, count, NULL, NULL);
    close_device(device);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
