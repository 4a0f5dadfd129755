#include "options.h"

#include <stdlib.h>
#include <string.h>

#include "../run/support.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's path
#define SWITCH(group, name) #name, offsetof(Options, group.name)

static const struct {
    const char *name;
    size_t offset;
} switches[] = {
    // From cli/options.toml: switches
    {SWITCH(check, experimental)},
    {SWITCH(check, wgpu)},
    {SWITCH(check, preprocessed)},
    {SWITCH(spirv, spec_constants)},
    {SWITCH(spirv, combine_samplers)},
    {SWITCH(spirv, flip_y)},
    {SWITCH(spirv, no_point_size)},
    {SWITCH(spirv, clamp_frag_depth)},
    {SWITCH(spirv, f16_io_as_f32)},
    {SWITCH(spirv, debug_info)},
    {SWITCH(spirv, strip_names)},
    {SWITCH(spirv, disable_robustness)},
    {SWITCH(spirv, disable_workgroup_init)},
    {SWITCH(spirv, disable_loop_bounding)},
    // End of the generated part
};

const char *switch_name(size_t choice) {
    return switches[choice % COUNT(switches)].name;
}

// Takes a number and the colon after it.
static uint32_t take_number(char **value) {
    uint32_t number = (uint32_t)strtoul(*value, value, 10);
    *value += **value == ':';
    return number;
}

static tinge_binding_point take_point(char **value) {
    uint32_t group = take_number(value);
    return (tinge_binding_point){group, take_number(value)};
}

static void add_override(Options *options, const char *key, double value) {
    if (options->spirv.override_count < MAX_OPTION_ITEMS)
        options->overrides[options->spirv.override_count++] = (tinge_override_value){key, value};
}

static void fill_missing_overrides(Options *options, const tinge_reflection *reflection) {
    for (size_t i = 0; i < reflection->override_count; i++) {
        const tinge_override *override = &reflection->overrides[i];
        bool has_value = override->has_default;
        for (size_t j = 0; j < options->spirv.override_count; j++)
            has_value |= options->overrides[j].key == override->name;
        if (!has_value)
            add_override(options, override->name, 3);
    }
}

static void set_value(Options *options, const char *name, char *value, const tinge_reflection *reflection) {
    if (strcmp(name, "target") == 0) {
        options->spirv.target = (tinge_target)(take_number(&value) % 4);
    } else if (strcmp(name, "text") == 0) {
        options->text.target = (tinge_text_target)(take_number(&value) % TEXT_TARGET_COUNT);
        options->has_text_target = true;
    } else if (strcmp(name, "language_version") == 0) {
        options->text.language_version = take_number(&value);
    } else if (strcmp(name, "spirv_version") == 0) {
        options->spirv.spirv_version = take_number(&value);
    } else if (strcmp(name, "vendor") == 0) {
        options->spirv.driver.vendor_id = take_number(&value) % 2 ? TINGE_VENDOR_AMD : TINGE_VENDOR_QUALCOMM;
    } else if (strcmp(name, "file_name") == 0) {
        options->check.file_name = value;
    } else if (strcmp(name, "language_features") == 0) {
        options->check.language_features = value;
    } else if (strcmp(name, "keep_names") == 0) {
        options->wgsl.keep_names = value;
    } else if (strcmp(name, "flag") == 0 && options->check.flag_count < MAX_OPTION_ITEMS) {
        options->flags[options->check.flag_count++] = value;
    } else if (strcmp(name, "constant") == 0 && options->check.constant_count < MAX_OPTION_ITEMS &&
               strchr(value, '=')) {
        char *equals = strchr(value, '=');
        *equals = 0;
        options->constants[options->check.constant_count++] = (tinge_constant){value, equals + 1};
    } else if (strcmp(name, "entry_name") == 0) {
        options->spirv.entry_point = value;
    } else if (strcmp(name, "override_key") == 0) {
        add_override(options, value, 2);
    } else if (strcmp(name, "line") == 0 && options->check.line_map_count < MAX_OPTION_ITEMS) {
        tinge_line_mapping *mapping = &options->line_map[options->check.line_map_count++];
        mapping->line = take_number(&value);
        mapping->original_line = take_number(&value);
        mapping->file_name = *value ? value : NULL;
    } else if (strcmp(name, "remap") == 0 && options->spirv.remap_count < MAX_OPTION_ITEMS) {
        tinge_binding_remap *remap = &options->remaps[options->spirv.remap_count++];
        remap->from = take_point(&value);
        remap->to = take_point(&value);
    } else if (strcmp(name, "entry") == 0 && reflection && reflection->entry_point_count) {
        size_t index = take_number(&value) % reflection->entry_point_count;
        options->spirv.entry_point = reflection->entry_points[index].name;
    } else if (strcmp(name, "override") == 0 && reflection && reflection->override_count) {
        size_t index = take_number(&value) % reflection->override_count;
        add_override(options, reflection->overrides[index].name, strtod(value, NULL));
    }
}

static void set_switch(Options *options, const char *name) {
    for (size_t i = 0; i < COUNT(switches); i++)
        if (strcmp(name, switches[i].name) == 0)
            *(bool *)((char *)options + switches[i].offset) = true;
    options->is_wesl |= strcmp(name, "wesl") == 0;
    if (strcmp(name, "sdl3") == 0)
        options->spirv.bindings = TINGE_BINDINGS_SDL3;
    options->must_compile |= strcmp(name, "must_compile") == 0;
    options->must_refuse |= strcmp(name, "must_refuse") == 0;
}

// A text holds one entry point, so the input's length picks one if its options do not.
static void share_with_text(Options *options, size_t length, const tinge_reflection *reflection) {
    const tinge_spirv_options *spirv = &options->spirv;
    const char *entry_point = spirv->entry_point;
    if (!entry_point && reflection && reflection->entry_point_count > 1)
        entry_point =
            reflection->entry_points[length / TEXT_TARGET_COUNT % reflection->entry_point_count].name;
    options->text = (tinge_text_options){.target = options->has_text_target
                                                       ? options->text.target
                                                       : (tinge_text_target)(length % TEXT_TARGET_COUNT),
                                         .entry_point = entry_point,
                                         .overrides = spirv->overrides,
                                         .override_count = spirv->override_count,
                                         .language_version = options->text.language_version,
                                         .disable_robustness = spirv->disable_robustness,
                                         .disable_workgroup_init = spirv->disable_workgroup_init,
                                         .disable_loop_bounding = spirv->disable_loop_bounding,
                                         .strip_names = spirv->strip_names,
                                         .debug_info = spirv->debug_info,
                                         .flip_y = spirv->flip_y,
                                         .clamp_frag_depth = spirv->clamp_frag_depth,
                                         .remaps = spirv->remaps,
                                         .remap_count = spirv->remap_count,
                                         .no_point_size = spirv->no_point_size,
                                         .bindings = spirv->bindings};
}

void read_options(Options *options, const char *text, size_t length, const tinge_reflection *reflection) {
    *options = (Options){
        .check = {.line_map = options->line_map, .flags = options->flags, .constants = options->constants},
        .spirv = {.overrides = options->overrides, .remaps = options->remaps}};
    size_t start = strlen(OPTIONS_PREFIX);
    if (length >= start && memcmp(text, OPTIONS_PREFIX, start) == 0)
        for (size_t i = start; i < length && i < MAX_OPTIONS_BYTES && text[i] != '\n'; i++)
            options->line[i - start] = text[i];
    for (char *word = strtok(options->line, " "); word; word = strtok(NULL, " ")) {
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = 0;
            set_value(options, word, equals + 1, reflection);
        } else {
            set_switch(options, word);
        }
    }
    options->wgsl =
        (tinge_wgsl_options){options->spirv.entry_point, options->overrides, options->spirv.override_count,
                             .minify = true, .keep_names = options->wgsl.keep_names};
    if (options->is_wesl && !options->check.file_name)
        options->check.file_name = "main.wesl";
    if (reflection)
        fill_missing_overrides(options, reflection);
    share_with_text(options, length, reflection);
}
