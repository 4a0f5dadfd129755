// create_pipelines [FLAG...] TARGET FILE...: creates a pipeline for every entry point, from reflection
// alone. The validation layer must be silent. For GLSL, it links a program.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../run/backend/backend.h"
#include "../run/support.h"
#include "../run/vulkan/layout.h"
#include "graphics.h"

static tinge_check_options check_options;
static tinge_spirv_options spirv_options;
static bool is_one_module;
static Backend *backend;
static size_t created[TINGE_COMPUTE + 1]; // by stage
static size_t failures;

static void report_failure(const char *name, const char *complaint) {
    printf("failed: %s: %s\n", name, complaint);
    fflush(stdout);
    failures++;
}

// An override with no default is 1.
static const tinge_output *write_entry_point(const char *source, const tinge_entry_point *entry_point) {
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
    return compile_for(backend, source, &check_options, options);
}

static void create_vulkan_pipeline(const Pass *pass, const tinge_entry_point *entry_point) {
    VkPipelineLayout layout = create_layout(backend->device, pass).handle;
    if (entry_point->stage == TINGE_COMPUTE) {
        create_compute_pipeline(backend->device, pass, layout);
    } else {
        Draw draw = draw_for(entry_point);
        create_graphics_pipeline(backend->device, pass, &draw, layout);
    }
}

// Returns what is wrong, or null. For a text, loading is all: it compiles and links.
static const char *create_pipeline(Pass *pass, const tinge_entry_point *entry_point) {
    const char *complaint = backend->load(backend, pass);
    if (!complaint && !pass->obstacle)
        pass->obstacle = backend->begin(backend);
    if (!complaint && !pass->obstacle && !backend->text)
        create_vulkan_pipeline(pass, entry_point);
    backend->release(backend);
    const char *objection = backend->take_complaint();
    return complaint ? complaint : objection;
}

// The other stage of a graphics pipeline, or null. OpenGL ES cannot link a vertex shader alone.
static const tinge_output *write_partner(const tinge_entry_point *entry_point) {
    if (entry_point->stage == TINGE_COMPUTE || (entry_point->stage == TINGE_VERTEX && !backend->text))
        return NULL;
    const char *source =
        entry_point->stage == TINGE_FRAGMENT ? vertex_shader_for(entry_point) : "@fragment fn main() {}";
    return compile_for(backend, source, NULL, (tinge_spirv_options){0});
}

static void try_output(const char *name, const tinge_entry_point *entry_point, const tinge_output *output) {
    Pass pass = {.name = name};
    const tinge_output *partner = write_partner(entry_point);
    const char *complaint = partner ? append_shader(&pass, partner, "main") : NULL;
    if (!complaint)
        complaint = append_shader(&pass, output, entry_point->name);
    if (!complaint)
        complaint = create_pipeline(&pass, entry_point);
    if (complaint)
        report_failure(name, complaint);
    else if (pass.obstacle)
        report_skip(name, pass.obstacle);
    else
        created[entry_point->stage]++;
    tinge_output_free(partner);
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
        const tinge_output *output = write_entry_point(source, entry_point);
        const char *refusal = rightful_refusal(backend, output);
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
        fatal("usage: create_pipelines [FLAG...] TARGET FILE...");
    const char *target = argv[next++];
    backend = open_backend(target);
    for (; next < argc; next++)
        try_file(argv[next]);
    close_backend(backend);
    printf("%s: created %zu compute, %zu vertex and %zu fragment pipelines; %zu failed\n", target,
           created[TINGE_COMPUTE], created[TINGE_VERTEX], created[TINGE_FRAGMENT], failures);
    bool created_any = created[TINGE_COMPUTE] || created[TINGE_VERTEX] || created[TINGE_FRAGMENT];
    return created_any && !failures ? EXIT_SUCCESS : EXIT_FAILURE;
}
