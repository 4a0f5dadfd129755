// Runs a case. A first walk over its directives compiles the shaders, which settles what the device must
// enable. A second makes the resources, runs the passes and compares.

#ifndef RUN_SCRIPT_H
#define RUN_SCRIPT_H

#include "../backend/trip.h"
#include "directive.h"

// A way to compile that must not change what any case computes.
typedef struct Configuration {
    const char *target;
    uint32_t vendor_id; // unless the case names a driver
    bool strip_names;
    bool debug_info;
    bool one_module; // for all entry points
    bool sanitized;
    bool puts_in_color;                                     // as there are no storage buffers
    Arrival (*compile)(const Backend *, const Departure *); // null for compile_by_trip()
} Configuration;

typedef struct Script {
    const Configuration *configuration;
    Backend *backend;
    const char *source; // with the prelude
    tinge_check_options check_options;
    tinge_spirv_options spirv_options;
    tinge_override_value overrides[16];
    tinge_binding_remap remaps[16];

    const tinge_output *outputs[64];
    size_t output_count;
    struct PlannedPass {
        Pass pass;
        const char *entry_points[2];
        bool puts_in_color;    // see color_results.c
        const char *undefined; // what the sanitizer must find
        const char *assembly;  // null until a directive asks
    } passes[16];
    size_t pass_count;
    size_t passes_run;
    const char *next_obstacle;          // from a `skip` directive
    const tinge_reflection *reflection; // null until a pass is skipped

    Resources resources;
    Bytes push_constants;
    VkSpecializationMapEntry constants[16];
    uint32_t constant_values[16];
    size_t constant_count;
    double results[2048]; // of the prelude's put functions
    size_t result_count;
    size_t results_checked;
    enum { NONE_MISSING, SOME_MISSING, MISSING_PASSED_OVER } missing_results; // those of a skipped pass
} Script;

// Fails or skips the running cmocka test. The first three fields of `script` must be set.
void run_script(Script *script, const char *path);
void release_script(Script *script);

// compiling.c
void plan_option(Script *script, Directive *directive);
void plan_override(Script *script, Directive *directive);
void plan_remap(Script *script, Directive *directive);
void plan_skip(Script *script, Directive *directive);
void plan_dispatch(Script *script, Directive *directive);
void plan_draw(Script *script, Directive *directive);
void check_assembly(Script *script, Directive *directive);
void check_bound(Script *script, Directive *directive);

// resources.c
void make_buffer(Script *script, Directive *directive);
void make_texture(Script *script, Directive *directive);
void make_sampler(Script *script, Directive *directive);
void make_scene(Script *script, Directive *directive);
void check_resource(Script *script, Directive *directive);

// passes.c
void set_push_constants(Script *script, Directive *directive);
void specialize(Script *script, Directive *directive);
void perform_dispatch(Script *script, Directive *directive);
void perform_draw(Script *script, Directive *directive);

// skips.c: these two return whether the pass is skipped, and then report that.
bool skips_dispatch(Script *script);
bool skips_draw(Script *script, const Draw *draw);

// color_results.c
// A source whose `*entry_point`, now a fragment shader, gives a result as its colour. Null if there is none.
const char *put_in_color(const Script *script, const char **entry_point);
void draw_results(Script *script, Pass *pass);

// results.c
void make_result_buffers(Script *script);
void collect_results(Script *script);
void check_results(Script *script, Directive *directive);

#endif
