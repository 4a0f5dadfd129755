// What src/library.ts calls besides tinge.h, so that it need not know how the larger structs are laid out.

#include "tinge.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

// JavaScript fills these itself.
_Static_assert(sizeof(tinge_package) == 2 * sizeof(char *) && sizeof(tinge_constant) == 2 * sizeof(char *) &&
                   sizeof(tinge_file) == 3 * sizeof(char *),
               "a word for each field");
_Static_assert(sizeof(tinge_line_mapping) == 8 + sizeof(char *), "two words, then a pointer");
_Static_assert(sizeof(tinge_binding_remap) == 16, "four words");
_Static_assert(sizeof(tinge_override_value) == 16 && offsetof(tinge_override_value, value) == 8,
               "a pointer, then a double");

// Every result starts as a module does.
_Static_assert(offsetof(tinge_output, messages) == offsetof(tinge_module, messages) &&
                   offsetof(tinge_reflection, messages) == offsetof(tinge_module, messages),
               "a status, then messages");

// An instance has one thread, and options are only read during a call, so one copy of each is enough.
static struct {
    tinge_check_options check;
    tinge_spirv_options spirv;
    tinge_text_options text;
    tinge_wgsl_options wgsl;
    tinge_pipeline_options pipeline;
    tinge_host_options host;
} options;

const tinge_check_options *EXPORT(reset_check_options)(void) {
    options.check = (tinge_check_options){0};
    return &options.check;
}

const tinge_spirv_options *EXPORT(reset_spirv_options)(void) {
    options.spirv = (tinge_spirv_options){0};
    return &options.spirv;
}

const tinge_text_options *EXPORT(reset_text_options)(void) {
    options.text = (tinge_text_options){0};
    return &options.text;
}

const tinge_wgsl_options *EXPORT(reset_wgsl_options)(void) {
    options.wgsl = (tinge_wgsl_options){0};
    return &options.wgsl;
}

const tinge_pipeline_options *EXPORT(reset_pipeline_options)(void) {
    options.pipeline = (tinge_pipeline_options){0};
    return &options.pipeline;
}

const tinge_host_options *EXPORT(reset_host_options)(void) {
    options.host = (tinge_host_options){0};
    return &options.host;
}

void EXPORT(set_host_outputs)(const tinge_output *const *outputs, size_t count) {
    options.host.outputs = outputs;
    options.host.output_count = count;
}

// clang-format off
// From cli/options.toml: setters
void EXPORT(set_check_languageFeatures)(const char *value) { options.check.language_features = value; }
void EXPORT(set_check_experimental)(bool value) { options.check.experimental = value; }
void EXPORT(set_check_wgpu)(bool value) { options.check.wgpu = value; }
void EXPORT(set_check_preprocessed)(bool value) { options.check.preprocessed = value; }
void EXPORT(set_check_tree)(tinge_tree *value) { options.check.tree = value; }
void EXPORT(set_check_flags)(const char *const *value, size_t count) { options.check.flags = value;
        options.check.flag_count = count; }
void EXPORT(set_check_constants)(const tinge_constant *value, size_t count) { options.check.constants = value;
        options.check.constant_count = count; }
void EXPORT(set_check_fileName)(const char *value) { options.check.file_name = value; }
void EXPORT(set_check_lineMap)(const tinge_line_mapping *value, size_t count) { options.check.line_map =
        value; options.check.line_map_count = count; }
void EXPORT(set_spirv_entryPoint)(const char *value) { options.spirv.entry_point = value; }
void EXPORT(set_spirv_overrides)(const tinge_override_value *value, size_t count) { options.spirv.overrides =
        value; options.spirv.override_count = count; }
void EXPORT(set_spirv_specConstants)(bool value) { options.spirv.spec_constants = value; }
void EXPORT(set_spirv_target)(size_t choice) { options.spirv.target = (uint32_t[]){TINGE_VULKAN_1_0,
        TINGE_VULKAN_1_1, TINGE_VULKAN_1_2, TINGE_VULKAN_1_3}[choice]; }
void EXPORT(set_spirv_spirvVersion)(size_t choice) { options.spirv.spirv_version = (uint32_t[]){10, 13, 14,
        15, 16}[choice]; }
void EXPORT(set_spirv_driver)(size_t choice) { options.spirv.driver.vendor_id =
        (uint32_t[]){TINGE_VENDOR_QUALCOMM, TINGE_VENDOR_AMD}[choice]; }
void EXPORT(set_spirv_remaps)(const tinge_binding_remap *value, size_t count) { options.spirv.remaps = value;
        options.spirv.remap_count = count; }
void EXPORT(set_spirv_bindings)(size_t choice) { options.spirv.bindings = (uint32_t[]){TINGE_BINDINGS_SOURCE,
        TINGE_BINDINGS_SDL3}[choice]; }
void EXPORT(set_spirv_combineSamplers)(bool value) { options.spirv.combine_samplers = value; }
void EXPORT(set_spirv_flipY)(bool value) { options.spirv.flip_y = value; }
void EXPORT(set_spirv_noPointSize)(bool value) { options.spirv.no_point_size = value; }
void EXPORT(set_spirv_clampFragDepth)(bool value) { options.spirv.clamp_frag_depth = value; }
void EXPORT(set_spirv_f16IoAsF32)(bool value) { options.spirv.f16_io_as_f32 = value; }
void EXPORT(set_spirv_debugInfo)(bool value) { options.spirv.debug_info = value; }
void EXPORT(set_spirv_stripNames)(bool value) { options.spirv.strip_names = value; }
void EXPORT(set_spirv_disableRobustness)(bool value) { options.spirv.disable_robustness = value; }
void EXPORT(set_spirv_disableWorkgroupInit)(bool value) { options.spirv.disable_workgroup_init = value; }
void EXPORT(set_spirv_disableLoopBounding)(bool value) { options.spirv.disable_loop_bounding = value; }
void EXPORT(set_text_entryPoint)(const char *value) { options.text.entry_point = value; }
void EXPORT(set_text_overrides)(const tinge_override_value *value, size_t count) { options.text.overrides =
        value; options.text.override_count = count; }
void EXPORT(set_text_target)(size_t choice) { options.text.target = (uint32_t[]){TINGE_D3D12, TINGE_D3D12_FXC,
        TINGE_D3D11, TINGE_METAL, TINGE_GLES_3_1, TINGE_GL_4_3, TINGE_WEBGL2}[choice]; }
void EXPORT(set_text_languageVersion)(uint32_t value) { options.text.language_version = value; }
void EXPORT(set_text_remaps)(const tinge_binding_remap *value, size_t count) { options.text.remaps = value;
        options.text.remap_count = count; }
void EXPORT(set_text_bindings)(size_t choice) { options.text.bindings = (uint32_t[]){TINGE_BINDINGS_SOURCE,
        TINGE_BINDINGS_SDL3}[choice]; }
void EXPORT(set_text_flipY)(bool value) { options.text.flip_y = value; }
void EXPORT(set_text_noPointSize)(bool value) { options.text.no_point_size = value; }
void EXPORT(set_text_clampFragDepth)(bool value) { options.text.clamp_frag_depth = value; }
void EXPORT(set_text_debugInfo)(bool value) { options.text.debug_info = value; }
void EXPORT(set_text_stripNames)(bool value) { options.text.strip_names = value; }
void EXPORT(set_text_disableRobustness)(bool value) { options.text.disable_robustness = value; }
void EXPORT(set_text_disableWorkgroupInit)(bool value) { options.text.disable_workgroup_init = value; }
void EXPORT(set_text_disableLoopBounding)(bool value) { options.text.disable_loop_bounding = value; }
void EXPORT(set_wgsl_minify)(bool value) { options.wgsl.minify = value; }
void EXPORT(set_wgsl_keepNames)(const char *value) { options.wgsl.keep_names = value; }
void EXPORT(set_wgsl_entryPoint)(const char *value) { options.wgsl.entry_point = value; }
void EXPORT(set_wgsl_overrides)(const tinge_override_value *value, size_t count) { options.wgsl.overrides =
        value; options.wgsl.override_count = count; }
void EXPORT(set_pipeline_entryPoint)(const char *value) { options.pipeline.entry_point = value; }
void EXPORT(set_pipeline_overrides)(const tinge_override_value *value, size_t count) {
        options.pipeline.overrides = value; options.pipeline.override_count = count; }
void EXPORT(set_pipeline_limits)(const char *value) { options.pipeline.limits = value; }
void EXPORT(set_host_language)(size_t choice) { options.host.language = (uint32_t[]){TINGE_HOST_C,
        TINGE_HOST_TYPESCRIPT}[choice]; }
void EXPORT(set_host_prefix)(const char *value) { options.host.prefix = value; }
// End of the generated part
// clang-format on

// Its strings are from malloc, and the length counts their final zero.
__attribute__((import_module("tinge"), import_name("read_file"))) void
read_file(void *reader, const char *path, tinge_file *file);

static const char no_memory[] = "out of memory";

static tinge_file ask_javascript(void *reader, const char *path) {
    tinge_file file = {0};
    read_file(reader, path, &file);
    if (file.length && !file.text && !file.error)
        file.error = no_memory;
    file.length -= file.length > 0;
    return file;
}

static void release_answer(void *reader, tinge_file file) {
    (void)reader;
    free((void *)file.text);
    if (file.error != no_memory)
        free((void *)file.error);
}

tinge_tree *EXPORT(new_tree)(const tinge_package *packages, size_t count, void *reader) {
    return tinge_tree_new(
        &(tinge_tree_options){packages, count, ask_javascript, release_answer, .user = reader});
}

#ifndef CHECK_ONLY
const tinge_output *EXPORT(read_spirv)(const void *bytes, size_t size, const char *file_name,
                                       const char *language_features, uint32_t sampler_offset) {
    return tinge_read_spirv(
        bytes, size, &(tinge_read_options){file_name, language_features, .sampler_offset = sampler_offset});
}

_Static_assert(offsetof(tinge_binding, point) == sizeof(char *) + 8,
               "a name, the source's point, then its own");

// Null past the last.
const tinge_binding *EXPORT(binding_of)(const tinge_output *output, size_t index) {
    return index < output->binding_count ? &output->bindings[index] : NULL;
}

const tinge_output *EXPORT(ask)(const char *source, size_t length, const tinge_check_options *check_options,
                                tinge_topic topic, uint32_t offset, const char *file_name) {
    return tinge_ask(source, length, check_options, &(tinge_question){topic, offset, true, file_name});
}

_Static_assert(sizeof(tinge_answer) == 5 * sizeof(char *) + 32, "a kind, four strings and two spans");

const tinge_answer *EXPORT(answers_of)(const tinge_output *output) {
    return output->answers;
}

size_t EXPORT(answer_count_of)(const tinge_output *output) {
    return output->answer_count;
}
#endif

// Null for plain WGSL.
const char *const *EXPORT(files_of)(const void *result, bool is_module) {
    return is_module ? ((const tinge_module *)result)->files : ((const tinge_output *)result)->files;
}

size_t EXPORT(file_count_of)(const void *result, bool is_module) {
    return is_module ? ((const tinge_module *)result)->file_count
                     : ((const tinge_output *)result)->file_count;
}

tinge_status EXPORT(status_of)(const tinge_module *result) {
    return result->status;
}

// Null if there are none.
const tinge_messages *EXPORT(messages_of)(const tinge_module *result) {
    return result->messages.count ? &result->messages : NULL;
}

const uint32_t *EXPORT(words_of)(const tinge_output *output) {
    return output->words;
}

size_t EXPORT(word_count_of)(const tinge_output *output) {
    return output->word_count;
}

const char *EXPORT(text_of)(const tinge_output *output) {
    return output->text;
}

size_t EXPORT(text_length_of)(const tinge_output *output) {
    return output->text_length;
}
