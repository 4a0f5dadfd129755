// random_programs FIRST LAST [TARGET]   runs the programs of these seeds, and prints each faulty one, reduced
// random_programs SEED                  prints one program

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../run/support.h"
#include "../run/vulkan/targets.h"
#include "reduce.h"

enum { MAX_FAULTS = 10 };

static const char usage[] =
    "usage: random_programs FIRST_SEED LAST_SEED [TARGET], or random_programs SEED to print one";

static uint64_t to_seed(const char *text) {
    char *end;
    uint64_t seed = strtoull(text, &end, 10);
    if (end == text || *end || seed > UINT32_MAX)
        fatal("%s", usage);
    return seed;
}

static char crash_note[64];
static struct sigaction earlier_handler;

static void write_crash_note(void) {
    if (write(STDERR_FILENO, crash_note, strlen(crash_note)) < 0)
        _Exit(EXIT_FAILURE);
}

// The instruction then faults again, into the earlier handler, which may be AddressSanitizer's.
static void note_crash(int number) {
    sigaction(number, &earlier_handler, NULL);
    write_crash_note();
}

// Any twelve seeds in a row have every version of Vulkan with every driver.
static bool passes(Backend *backend, uint64_t seed) {
    static const uint32_t vendors[] = {0, TINGE_VENDOR_QUALCOMM, TINGE_VENDOR_AMD};
    snprintf(crash_note, sizeof crash_note, "seed %" PRIu64 " stopped the run\n", seed);
    tinge_driver driver = {.vendor_id = vendors[seed % COUNT(vendors)]};
    Program *program = generate_program(seed);
    Fault fault = find_fault(backend, program, driver);
    if (fault.kind == NO_FAULT)
        return true;
    printf("seed %" PRIu64 ", for %s and vendor %#x%s: %s\n", seed, backend->name, driver.vendor_id,
           program->keeps_overrides ? " with spec_constants" : "", fault.text);
    fflush(stdout);
    fault = reduce(backend, program, driver, fault);
    printf("reduced to this, where %s\n%s\n", fault.text, print_program(program));
    return false;
}

int main(int argc, char **argv) {
    if (argc == 2) {
        fputs(print_program(generate_program(to_seed(argv[1]))), stdout);
        return EXIT_SUCCESS;
    }
    if (argc < 3 || argc > 4 || to_seed(argv[1]) > to_seed(argv[2]))
        fatal("%s", usage);
    uint64_t first = to_seed(argv[1]);
    uint64_t last = to_seed(argv[2]);
    Backend *backends[TARGET_COUNT];
    size_t backend_count = argc == 4 ? 1 : TARGET_COUNT;
    for (size_t i = 0; i < backend_count; i++)
        backends[i] = open_backend(argc == 4 ? argv[3] : targets[i].name);
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = note_crash}, &earlier_handler);
    at_quick_exit(write_crash_note);
    uint64_t seed = first;
    int faults = 0;
    for (; seed <= last && faults < MAX_FAULTS; seed++) {
        faults += !passes(backends[seed % backend_count], seed);
        release_scratch();
    }
    for (size_t i = 0; i < backend_count; i++)
        close_backend(backends[i]);
    printf("%" PRIu64 " programs ran, and %d showed a fault\n", seed - first, faults);
    return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
