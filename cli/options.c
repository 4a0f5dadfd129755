#include "options.h"
#include "c_header.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

typedef enum OptionId {
    OPTION_INPUT = 1, // what getopt returns for an argument that is no option
    OPTION_FIRST = 256,
    OPTION_OUTPUT = OPTION_FIRST,
    OPTION_OUTPUT_DIR,
    OPTION_FORMAT,
    OPTION_C_NAME,
    OPTION_REFLECT,
    OPTION_PARSE_ONLY,
    OPTION_VALIDATE,
    OPTION_LANGUAGE_FEATURES,
    OPTION_EXPERIMENTAL,
    OPTION_ENTRY_POINT,
    OPTION_OVERRIDES,
    OPTION_SPEC_CONSTANTS,
    OPTION_TARGET_ENV,
    OPTION_SPIRV_VERSION,
    OPTION_DRIVER,
    OPTION_NO_POINT_SIZE,
    OPTION_REMAP,
    OPTION_COMBINE_SAMPLERS,
    OPTION_FLIP_Y,
    OPTION_CLAMP_FRAG_DEPTH,
    OPTION_F16_IO_AS_F32,
    OPTION_DEBUG_INFO,
    OPTION_RENAME_ALL,
    OPTION_DISABLE_ROBUSTNESS,
    OPTION_DISABLE_WORKGROUP_INIT,
    OPTION_DISABLE_LOOP_BOUNDING,
    OPTION_COLOR,
    OPTION_DIAGNOSTICS_FORMAT,
    OPTION_HELP,
    OPTION_VERSION,
} OptionId;

// One-letter options are long ones too, so that `-o=FILE` works as it does in Tint.
static const struct option option_table[] = {
    {"o", required_argument, NULL, OPTION_OUTPUT},
    {"output-name", required_argument, NULL, OPTION_OUTPUT},
    {"output-dir", required_argument, NULL, OPTION_OUTPUT_DIR},
    {"f", required_argument, NULL, OPTION_FORMAT},
    {"format", required_argument, NULL, OPTION_FORMAT},
    {"c-name", required_argument, NULL, OPTION_C_NAME},
    {"reflect", optional_argument, NULL, OPTION_REFLECT},
    {"dump-inspector-bindings", no_argument, NULL, OPTION_REFLECT},
    {"parse-only", no_argument, NULL, OPTION_PARSE_ONLY},
    {"validate", no_argument, NULL, OPTION_VALIDATE},
    {"language-features", required_argument, NULL, OPTION_LANGUAGE_FEATURES},
    {"experimental", no_argument, NULL, OPTION_EXPERIMENTAL},
    {"ep", required_argument, NULL, OPTION_ENTRY_POINT},
    {"entry-point", required_argument, NULL, OPTION_ENTRY_POINT},
    {"overrides", required_argument, NULL, OPTION_OVERRIDES},
    {"spec-constants", no_argument, NULL, OPTION_SPEC_CONSTANTS},
    {"target-env", required_argument, NULL, OPTION_TARGET_ENV},
    {"spirv-version", required_argument, NULL, OPTION_SPIRV_VERSION},
    {"driver", required_argument, NULL, OPTION_DRIVER},
    {"no-point-size", no_argument, NULL, OPTION_NO_POINT_SIZE},
    {"remap", required_argument, NULL, OPTION_REMAP},
    {"combine-samplers", no_argument, NULL, OPTION_COMBINE_SAMPLERS},
    {"flip-y", no_argument, NULL, OPTION_FLIP_Y},
    {"clamp-frag-depth", no_argument, NULL, OPTION_CLAMP_FRAG_DEPTH},
    {"f16-io-as-f32", no_argument, NULL, OPTION_F16_IO_AS_F32},
    {"g", no_argument, NULL, OPTION_DEBUG_INFO},
    {"debug-info", no_argument, NULL, OPTION_DEBUG_INFO},
    {"rename-all", no_argument, NULL, OPTION_RENAME_ALL},
    {"disable-robustness", no_argument, NULL, OPTION_DISABLE_ROBUSTNESS},
    {"disable-workgroup-init", no_argument, NULL, OPTION_DISABLE_WORKGROUP_INIT},
    {"disable-loop-bounding", no_argument, NULL, OPTION_DISABLE_LOOP_BOUNDING},
    {"color", optional_argument, NULL, OPTION_COLOR},
    {"diagnostics-format", required_argument, NULL, OPTION_DIAGNOSTICS_FORMAT},
    {"h", no_argument, NULL, OPTION_HELP},
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

// Choices, in the order of their enums.
static const char format_choices[] = "spirv|spvasm|c";
static const char target_choices[] = "vulkan1.1|vulkan1.2|vulkan1.3|vulkan1.0";
static const char version_choices[] = "1.0|1.3|1.4|1.5|1.6";
static const char color_choices[] = "auto|always|never";
static const char diagnostics_choices[] = "text|json";

typedef struct Parser {
    Options *options;
    Log *log;
    char *error; // the first; parsing goes on, since a later option may say how to write it
} Parser;

static void fail(Parser *parser, char *error) {
    if (parser->error)
        free(error);
    else
        parser->error = error;
}

// The position of `word` among `choices`, or -1.
static int find_choice(const char *choices, const char *word) {
    for (int position = 0; choices; position++) {
        const char *bar = strchr(choices, '|');
        size_t length = bar ? (size_t)(bar - choices) : strlen(choices);
        if (strlen(word) == length && memcmp(choices, word, length) == 0)
            return position;
        choices = bar ? bar + 1 : NULL;
    }
    return -1;
}

static int choose(Parser *parser, const char *option, const char *choices, const char *word) {
    int position = find_choice(choices, word);
    if (position >= 0)
        return position;
    fail(parser, new_text("%s takes %s, not '%s'", option, choices, word));
    return 0;
}

// Cuts the next item off a list with commas, and the blanks around it. Returns null at the end.
static char *next_item(char **list) {
    char *item = *list + strspn(*list, ", ");
    size_t length = strcspn(item, ",");
    *list = item + length + (item[length] == ',');
    while (length && item[length - 1] == ' ')
        length--;
    item[length] = '\0';
    return length ? item : NULL;
}

static bool parse_override_value(const char *text, double *value) {
    int truth = find_choice("false|true", text);
    char *end;
    *value = truth >= 0 ? truth : strtod(text, &end);
    return truth >= 0 || (end != text && !*end);
}

static void add_overrides(Parser *parser, char *list) {
    Options *options = parser->options;
    for (char *item = next_item(&list); item; item = next_item(&list)) {
        char *equals = strchr(item, '=');
        double value;
        if (!equals || equals == item || !parse_override_value(equals + 1, &value)) {
            fail(parser, new_text("--overrides takes KEY=NUMBER, not '%s'", item));
            return;
        }
        item[strcspn(item, " =")] = '\0';
        size_t count = ++options->spirv.override_count;
        options->overrides = reallocate(options->overrides, count * sizeof *options->overrides);
        options->overrides[count - 1] = (tinge_override_value){item, value};
        options->spirv.overrides = options->overrides;
    }
}

// Reads digits and then `terminator`.
static bool parse_index(char **text, char terminator, uint32_t *index) {
    if (!isdigit((unsigned char)**text))
        return false;
    unsigned long long number = strtoull(*text, text, 10);
    *index = (uint32_t)number;
    return number <= UINT32_MAX && *(*text)++ == terminator;
}

static void add_remaps(Parser *parser, char *list) {
    Options *options = parser->options;
    for (char *item = next_item(&list); item; item = next_item(&list)) {
        tinge_binding_remap remap;
        char *at = item;
        if (!parse_index(&at, ':', &remap.from.group) || !parse_index(&at, '=', &remap.from.binding) ||
            !parse_index(&at, ':', &remap.to.group) || !parse_index(&at, '\0', &remap.to.binding)) {
            fail(parser, new_text("--remap takes GROUP:BINDING=GROUP:BINDING, not '%s'", item));
            return;
        }
        size_t count = ++options->spirv.remap_count;
        options->remaps = reallocate(options->remaps, count * sizeof *options->remaps);
        options->remaps[count - 1] = remap;
        options->spirv.remaps = options->remaps;
    }
}

static void apply_option(Parser *parser, OptionId id, char *value) {
    Options *options = parser->options;
    tinge_spirv_options *spirv = &options->spirv;
    switch (id) {
    case OPTION_INPUT: options->inputs[options->input_count++] = value; break;
    case OPTION_OUTPUT: options->output = value; break;
    case OPTION_OUTPUT_DIR: options->output_dir = value; break;
    case OPTION_FORMAT: options->format = (Format)choose(parser, "--format", format_choices, value); break;
    case OPTION_C_NAME: options->c_name = value; break;
    case OPTION_REFLECT:
        options->reflect = true;
        options->reflection_output = value;
        break;
    case OPTION_PARSE_ONLY: options->parse_only = true; break;
    case OPTION_VALIDATE: options->validate = true; break;
    case OPTION_LANGUAGE_FEATURES: options->check.language_features = value; break;
    case OPTION_EXPERIMENTAL: options->check.experimental = true; break;
    case OPTION_ENTRY_POINT: spirv->entry_point = value; break;
    case OPTION_OVERRIDES: add_overrides(parser, value); break;
    case OPTION_SPEC_CONSTANTS: spirv->spec_constants = true; break;
    case OPTION_TARGET_ENV:
        spirv->target = (tinge_target)choose(parser, "--target-env", target_choices, value);
        break;
    case OPTION_SPIRV_VERSION:
        spirv->spirv_version =
            (uint32_t[]){10, 13, 14, 15, 16}[choose(parser, "--spirv-version", version_choices, value)];
        break;
    case OPTION_DRIVER:
        spirv->driver.vendor_id =
            choose(parser, "--driver", "qualcomm|amd-mesa", value) ? TINGE_VENDOR_AMD : TINGE_VENDOR_QUALCOMM;
        break;
    case OPTION_NO_POINT_SIZE: spirv->no_point_size = true; break;
    case OPTION_REMAP: add_remaps(parser, value); break;
    case OPTION_COMBINE_SAMPLERS: spirv->combine_samplers = true; break;
    case OPTION_FLIP_Y: spirv->flip_y = true; break;
    case OPTION_CLAMP_FRAG_DEPTH: spirv->clamp_frag_depth = true; break;
    case OPTION_F16_IO_AS_F32: spirv->f16_io_as_f32 = true; break;
    case OPTION_DEBUG_INFO: spirv->debug_info = true; break;
    case OPTION_RENAME_ALL: spirv->strip_names = true; break;
    case OPTION_DISABLE_ROBUSTNESS: spirv->disable_robustness = true; break;
    case OPTION_DISABLE_WORKGROUP_INIT: spirv->disable_workgroup_init = true; break;
    case OPTION_DISABLE_LOOP_BOUNDING: spirv->disable_loop_bounding = true; break;
    case OPTION_COLOR:
        parser->log->color = (ColorChoice)choose(parser, "--color", color_choices, value ? value : "always");
        break;
    case OPTION_DIAGNOSTICS_FORMAT:
        parser->log->is_json = choose(parser, "--diagnostics-format", diagnostics_choices, value) == 1;
        break;
    case OPTION_HELP: options->action = ACTION_HELP; break;
    case OPTION_VERSION: options->action = ACTION_VERSION; break;
    }
}

static void read_arguments(Parser *parser, int count, char **arguments) {
    opterr = 0;
    for (int id; (id = getopt_long_only(count, arguments, "-:", option_table, NULL)) != -1;) {
        char *value = optarg;
        if (id == OPTION_COLOR && !value && optind < count &&
            find_choice(color_choices, arguments[optind]) >= 0)
            value = arguments[optind++];
        if (id == ':')
            fail(parser, new_text("%s needs a value", arguments[optind - 1]));
        else if (id == '?' && optopt >= OPTION_FIRST)
            fail(parser, new_text("'%s' takes no value", arguments[optind - 1]));
        else if (id == '?')
            fail(parser, new_text("unknown option '%s'", arguments[optind - 1]));
        else
            apply_option(parser, (OptionId)id, value);
    }
    while (optind < count)
        apply_option(parser, OPTION_INPUT, arguments[optind++]);
}

static const char *find_conflict(const Options *options) {
    bool has_one_destination = options->output || options->reflection_output;
    if (!options->input_count)
        return "no input file";
    if (options->output_dir && has_one_destination)
        return "--output-dir names the files itself: leave out -o, and the FILE of --reflect";
    if (options->output_dir && !*options->output_dir)
        return "--output-dir needs a folder";
    if (options->input_count > 1 && !options->output_dir && (!options->parse_only || options->reflect))
        return "several inputs need --output-dir, or --parse-only alone";
    if (options->c_name && !is_c_identifier(options->c_name))
        return "--c-name takes a C identifier";
    if (options->c_name && options->input_count > 1)
        return "--c-name takes one input";
    return NULL;
}

Status parse_options(int count, char **arguments, Options *options, Log *log) {
    *options = (Options){.inputs = reallocate(NULL, (size_t)count * sizeof(char *)), .format = FORMAT_UNSET};
    Parser parser = {options, log, NULL};
    read_arguments(&parser, count, arguments);
    const char *error = parser.error;
    if (!error && options->action == ACTION_COMPILE)
        error = find_conflict(options);
    Status status = STATUS_OK;
    if (error)
        status = log_error(log, STATUS_TROUBLE, "tinge", new_text("%s; see 'tinge --help'", error));
    free(parser.error);
    return status;
}

void release_options(Options *options) {
    free((void *)options->inputs);
    free(options->overrides);
    free(options->remaps);
}
