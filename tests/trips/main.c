// glsl_trips FOLDER CASE...: runs each case from glslang's SPIR-V in the folder, and again after each trip
// through WGSL. Every pass must leave the same bytes in every resource.

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "../run/backend/trip.h"
#include "../run/script/script.h"
#include "../run/support.h"
#include "../run/vulkan/optimizer.h"
#include "../run/vulkan/pass.h"

typedef struct Route {
    const char *name;
    const char *ending; // of the file that glslang wrote
    bool is_optimized;
} Route;

// The first gives the wanted bytes.
static const Route routes[] = {
    {"as glslang wrote it", "spv", false},
    {"through WGSL", "spv", false},
    {"through spirv-opt and WGSL", "spv", true},
    {"through WGSL from SPIR-V 1.6 with lines", "debug.spv", false},
    {"through spirv-opt and WGSL from SPIR-V 1.6 with lines", "debug.spv", true},
};

static const char *folder;
static const Route *route;
static Backend *backend;
static Script script;
static Bytes wanted[64]; // each resource after each pass
static size_t wanted_count;
static size_t compared_count;

// ---- Compiling ----

// tinge's output describes glslang's words too. Nothing else sees it, so it is changed in place.
static Arrival compile_glsl(const Backend *target, const Departure *departure) {
    const char *path = scratch_text("%s/%s.%s", folder, departure->options.entry_point, route->ending);
    size_t size;
    const void *bytes = read_and_close(fopen(path, "rb"), path, &size);
    Words words = {bytes, size / sizeof(uint32_t)};
    Arrival arrival =
        compile_spirv_again(target, departure, route->is_optimized ? optimize_spirv(words, path) : words);
    tinge_output *output = (tinge_output *)arrival.output;
    for (size_t i = 0; i < output->binding_count; i++) {
        tinge_binding *binding = (tinge_binding *)&output->bindings[i];
        binding->name = scratch_text("b%u", binding->point.binding);
        binding->sampler_name = binding->sampler_name ? scratch_text("s%u", binding->point.binding) : NULL;
    }
    if (route == routes) {
        output->words = words.items;
        output->word_count = words.count;
    }
    return arrival;
}

// glslang does not avoid the patterns that drivers get wrong.
static const char *load_route(Backend *target, Pass *pass) {
    if (route != routes)
        return vulkan_backend.load(target, pass);
    require_for_pass(&target->requirements, pass);
    return NULL;
}

// ---- Comparing ----

static void compare_with_first_route(const Resource *resource) {
    Bytes bytes = resource->bytes;
    if (route == routes) {
        *APPEND(wanted, wanted_count) =
            (Bytes){memcpy(scratch(bytes.size), bytes.data, bytes.size), bytes.size};
        return;
    }
    const uint32_t *before = (const void *)wanted[compared_count++].data;
    const uint32_t *after = (const void *)bytes.data;
    for (size_t i = 0; i < bytes.size / sizeof *after; i++)
        if (after[i] != before[i])
            fail_msg("word %zu of '%s' is %#x, not %#x", i, resource->name, after[i], before[i]);
}

static void compare_resources(void) {
    for (const Resource *resource = script.resources.items;
         resource < script.resources.items + script.resources.count; resource++) {
        if (is_texture(resource))
            backend->download_texture(backend, resource);
        if (resource->bytes.size)
            compare_with_first_route(resource);
    }
}

static uint32_t dispatch_and_compare(Backend *target, const Pass *pass, VkExtent3D groups) {
    uint32_t undefined = vulkan_backend.dispatch(target, pass, groups);
    compare_resources();
    return undefined;
}

static uint32_t draw_and_compare(Backend *target, const Pass *pass, const Draw *draw) {
    uint32_t undefined = vulkan_backend.draw(target, pass, draw);
    compare_resources();
    return undefined;
}

// ---- Cases ----

static void run_case(void **state) {
    static const Configuration configuration = {"vulkan1.1", .compile = compile_glsl};
    const char *path = *state;
    wanted_count = 0;
    for (route = routes; route < routes + COUNT(routes); route++) {
        compared_count = 0;
        script =
            (Script){.configuration = &configuration, .backend = backend, .source = read_text_file(path)};
        run_script(&script, path);
        release_script(&script);
    }
}

static int release_case(void **state) {
    if (route < routes + COUNT(routes)) {
        print_error("%s stopped as it ran %s\n", (const char *)*state, route->name);
        release_script(&script);
    }
    release_scratch();
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 3)
        fatal("usage: glsl_trips FOLDER CASE...");
    folder = argv[1];
    static struct CMUnitTest tests[64];
    size_t count = 0;
    for (int i = 2; i < argc; i++)
        *APPEND(tests, count) = (struct CMUnitTest){argv[i], run_case, NULL, release_case, argv[i]};
    backend = open_backend("vulkan1.1");
    backend->load = load_route;
    backend->dispatch = dispatch_and_compare;
    backend->draw = draw_and_compare;
    int failures = _cmocka_run_group_tests("GLSL", tests, count, NULL, NULL);
    close_backend(backend);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
