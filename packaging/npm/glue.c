// What src/library.ts calls besides tinge.h, so that it need not know how the larger structs are laid out.

#include "tinge.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

// JavaScript fills arrays of these three itself.
_Static_assert(sizeof(tinge_line_mapping) == 8 + sizeof(char *), "two words, then a pointer");
_Static_assert(sizeof(tinge_binding_remap) == 16, "four words");
_Static_assert(sizeof(tinge_override_value) == 16 && offsetof(tinge_override_value, value) == 8,
               "a pointer, then a double");

// Every result starts as a module does.
_Static_assert(offsetof(tinge_output, messages) == offsetof(tinge_module, messages) &&
                   offsetof(tinge_reflection, messages) == offsetof(tinge_module, messages),
               "a status, then messages");

// An instance has one thread, and options are only read during a call, so one copy of each is enough.

const tinge_check_options *EXPORT(check_options)(const char *file_name, const char *language_features,
                                                 bool experimental, const tinge_line_mapping *line_map,
                                                 size_t line_map_count) {
    static tinge_check_options options;
    options = (tinge_check_options){.file_name = file_name,
                                    .language_features = language_features,
                                    .experimental = experimental,
                                    .line_map = line_map,
                                    .line_map_count = line_map_count};
    return &options;
}

// `switches` has a bit for each of SWITCHES in src/options.ts.
const tinge_spirv_options *EXPORT(spirv_options)(const char *entry_point,
                                                 const tinge_override_value *overrides, size_t override_count,
                                                 tinge_target target, uint32_t spirv_version,
                                                 uint32_t switches, const tinge_binding_remap *remaps,
                                                 size_t remap_count) {
    static tinge_spirv_options options;
    options = (tinge_spirv_options){.entry_point = entry_point,
                                    .overrides = overrides,
                                    .override_count = override_count,
                                    .target = target,
                                    .spirv_version = spirv_version,
                                    .remaps = remaps,
                                    .remap_count = remap_count};
    bool *const fields[] = {
        &options.disable_robustness,
        &options.disable_workgroup_init,
        &options.disable_loop_bounding,
        &options.strip_names,
        &options.debug_info,
        &options.flip_y,
        &options.f16_io_as_f32,
        &options.clamp_frag_depth,
        &options.spec_constants,
        &options.combine_samplers,
    };
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++)
        *fields[i] = switches >> i & 1;
    return &options;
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
