// create_pipelines [FLAG...] TARGET FILE...: creates a pipeline for every entry point, from reflection
// alone. The validation layer must be silent.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../run/support.h"
#include "../run/vulkan/instance.h"
#include "../run/vulkan/layout.h"
#include "../run/vulkan/targets.h"
#include "graphics.h"

static tinge_check_options check_options;
static tinge_spirv_options spirv_options;
static bool is_one_module;
static Device *device;
static size_t created[TINGE_COMPUTE + 1]; // by stage
static size_t failures;

static void report_failure(const char *name, const char *complaint) {
    printf("failed: %s: %s\n", name, complaint);
    fflush(stdout);
    failures++;
}

// An override with no default is 1.
static const tinge_output *write_entry_point(const tinge_module *module,
                                             const tinge_entry_point *entry_point) {
    tinge_override_value *values = scratch(entry_point->override_count * sizeof *values);
    tinge_spirv_options options = spirv_options;
    options.entry_point = is_one_module ? NULL : entry_point->name;
    options.overrides = values;
    for (size_t i = 0; i < entry_point->override_count; i++) {
        const tinge_override *override = entry_point->overrides[i];
        if (!override->has_default)
            values[options.override_count++] = (tinge_override_value){
                override->has_explicit_id ? scratch_text("%u", override->id) : override->name, 1};
    }
    return tinge_write_spirv(module, &options);
}

static void create_pipeline(const Pass *pass, const tinge_entry_point *entry_point) {
    Requirements requirements = {0};
    require_for_pass(&requirements, pass);
    const char *missing = enable_requirements(device, &requirements);
    if (missing) {
        report_skip(pass->name, scratch_text("not run, as the device lacks %s", missing));
        return;
    }
    VkPipelineLayout layout = create_layout(device, pass).handle;
    if (entry_point->stage == TINGE_COMPUTE) {
        create_compute_pipeline(device, pass, layout);
    } else {
        Draw draw = draw_for(entry_point);
        create_graphics_pipeline(device, pass, &draw, layout);
    }
    release_objects(device);
    const char *objection = take_layer_messages();
    if (objection)
        report_failure(pass->name, objection);
    else
        created[entry_point->stage]++;
}

static void try_output(const char *name, const tinge_entry_point *entry_point, const tinge_output *output) {
    Pass pass = {.name = name};
    const tinge_output *feeder = NULL;
    const char *complaint = NULL;
    if (entry_point->stage == TINGE_FRAGMENT) {
        const char *source = vertex_shader_for(entry_point);
        feeder =
            tinge_compile(source, strlen(source), NULL, &(tinge_spirv_options){.target = device->target});
        complaint = add_shader(&pass, feeder, "main", device->target);
    }
    if (!complaint)
        complaint = add_shader(&pass, output, entry_point->name, device->target);
    if (complaint)
        report_failure(name, complaint);
    else
        create_pipeline(&pass, entry_point);
    tinge_output_free(feeder);
}

static void try_file(const char *path) {
    const char *source = read_text_file(path);
    check_options.file_name = path;
    const tinge_module *module = tinge_check(source, strlen(source), &check_options);
    const tinge_reflection *reflection = tinge_reflect(module);
    if (reflection->status != TINGE_OK)
        report_failure(path, module->messages.text);
    for (size_t i = 0; i < reflection->entry_point_count; i++) {
        const tinge_entry_point *entry_point = &reflection->entry_points[i];
        const char *name = scratch_text("%s, %s", path, entry_point->name);
        const tinge_output *output = write_entry_point(module, entry_point);
        const char *refusal = refusal_for_vulkan_1_0(output, device->target);
        if (refusal)
            report_skip(name, refusal);
        else
            try_output(name, entry_point, output);
        tinge_output_free(output);
    }
    tinge_reflection_free(reflection);
    tinge_module_free(module);
    release_scratch();
}

static void read_flag(const char *flag) {
    if (strcmp(flag, "--experimental") == 0)
        check_options.experimental = true;
    else if (strcmp(flag, "--wgpu") == 0)
        check_options.wgpu = true;
    else if (strcmp(flag, "--spirv-1.4") == 0)
        spirv_options.spirv_version = 14;
    else if (strcmp(flag, "--clamp-frag-depth") == 0)
        spirv_options.clamp_frag_depth = true;
    else if (strcmp(flag, "--one-module") == 0)
        is_one_module = true;
    else
        fatal("there is no flag '%s'", flag);
}

int main(int argc, char **argv) {
    int next = 1;
    for (; next < argc && argv[next][0] == '-'; next++)
        read_flag(argv[next]);
    if (argc < next + 2)
        fatal("usage: create_pipelines [FLAG...] vulkan1.0|vulkan1.1|vulkan1.2|vulkan1.3 FILE...");
    const char *target = argv[next++];
    spirv_options.target = find_target(target);
    device = open_device(spirv_options.target);
    for (; next < argc; next++)
        try_file(argv[next]);
    close_device(device);
    printf("%s: created %zu compute, %zu vertex and %zu fragment pipelines; %zu failed\n", target,
           created[TINGE_COMPUTE], created[TINGE_VERTEX], created[TINGE_FRAGMENT], failures);
    bool created_any = created[TINGE_COMPUTE] || created[TINGE_VERTEX] || created[TINGE_FRAGMENT];
    return created_any && !failures ? EXIT_SUCCESS : EXIT_FAILURE;
}
