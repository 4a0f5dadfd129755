// options.toml lists the options. This file reads each kind of value.

#include "options.h"
#include "conflicts.h"
#include "targets.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

// What getopt returns for an argument that is no option, and for the first row of options.toml.
enum { INPUT = 1, FIRST_ROW = 256 };

typedef struct Parser {
    Options *options;
    char **arguments;
    const char *name; // of the option at hand, without its dashes
    char *value;      // null if it has none
    char *error;      // the first; parsing goes on, since a later option may say how to write it
} Parser;

static void fail(Parser *parser, char *error) {
    if (parser->error)
        free(error);
    else
        parser->error = error;
}

static void refuse_value(Parser *parser, const char *wanted, const char *value) {
    fail(parser,
         new_text("%s%s takes %s, not '%s'", parser->name[1] ? "--" : "-", parser->name, wanted, value));
}

// ---- Kinds of value ----

static const char *read_text(Parser *parser) {
    return parser->value;
}

// The library takes them as they are written, with commas.
static const char *read_names(Parser *parser) {
    return parser->value;
}

static Report read_report(Parser *parser) {
    return (Report){true, parser->value};
}

static const char *read_limits(Parser *parser) {
    if (!parser->value[strspn(parser->value, ", ")])
        refuse_value(parser, "webgpu", parser->value);
    return parser->value;
}

static StageNames read_stages(Parser *parser) {
    char *comma = parser->value ? strchr(parser->value, ',') : NULL;
    if (!comma && parser->value)
        refuse_value(parser, "VERTEX,FRAGMENT", parser->value);
    if (!comma)
        return (StageNames){.are_checked = true};
    *comma = '\0';
    return (StageNames){true, *parser->value ? parser->value : NULL, comma[1] ? comma + 1 : NULL};
}

// A list of these ends with a null word.
typedef struct Choice {
    const char *word;
    uint32_t value;
} Choice;

static const Choice truths[] = {{"true", true}, {"false", false}, {0}};

static const Choice *find_choice(const Choice *choices, const char *word) {
    for (; word && choices->word; choices++)
        if (strcmp(choices->word, word) == 0)
            return choices;
    return NULL;
}

// Where the value may be left out, the next argument is the value only if it is one of the choices.
static uint32_t read_choice(Parser *parser, const char *alone, const Choice *choices) {
    const char *word = parser->value;
    if (!word)
        word = find_choice(choices, parser->arguments[optind]) ? parser->arguments[optind++] : alone;
    const Choice *chosen = find_choice(choices, word);
    if (chosen)
        return chosen->value;
    char *words = new_text("%s", choices->word);
    while ((++choices)->word) {
        char *more = new_text("%s|%s", words, choices->word);
        free(words);
        words = more;
    }
    refuse_value(parser, words, word);
    free(words);
    return 0;
}

static bool read_switch(Parser *parser) {
    return !parser->value || read_choice(parser, NULL, truths);
}

static uint32_t read_count(Parser *parser) {
    char *end;
    unsigned long count = strtoul(parser->value, &end, 10);
    if (!isdigit((unsigned char)*parser->value) || *end || !count || count > INT32_MAX)
        refuse_value(parser, "a number from 1 to 2147483647", parser->value);
    return (uint32_t)count;
}

// "6.2", "6_2" and "62" all give 62.
static uint32_t read_version(Parser *parser) {
    const char *major = parser->value;
    if (*major >= '1' && *major <= '9') {
        const char *minor = major + 1 + (major[1] == '.' || major[1] == '_');
        if (isdigit((unsigned char)*minor) && !minor[1])
            return (uint32_t)((*major - '0') * 10 + (*minor - '0'));
    }
    refuse_value(parser, "MAJOR.MINOR", major);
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

static Choices read_choices(Parser *parser, const char *alone, const Choice *choices) {
    Choices chosen = {0};
    char *list = parser->value;
    for (char *word; (word = next_item(&list)) != NULL;) {
        parser->value = word;
        add_choice(&chosen, read_choice(parser, alone, choices));
    }
    if (!chosen.count)
        read_choice(parser, alone, choices); // to refuse it
    return chosen;
}

static bool parse_override_value(const char *text, double *value) {
    const Choice *truth = find_choice(truths, text);
    char *end;
    *value = truth ? truth->value : strtod(text, &end);
    return truth || (end != text && !*end);
}

static const tinge_override_value *read_overrides(Parser *parser, const tinge_override_value *overrides,
                                                  size_t *count) {
    for (char *item; (item = next_item(&parser->value)) != NULL;) {
        char *equals = strchr(item, '=');
        tinge_override_value override = {.key = item};
        if (!equals || equals == item || !parse_override_value(equals + 1, &override.value)) {
            refuse_value(parser, "KEY=NUMBER", item);
            break;
        }
        item[strcspn(item, " =")] = '\0';
        overrides = append_item(overrides, count, &override, sizeof override);
    }
    return overrides;
}

// Reads digits and then `terminator`.
static bool parse_index(char **text, char terminator, uint32_t *index) {
    if (!isdigit((unsigned char)**text))
        return false;
    unsigned long long number = strtoull(*text, text, 10);
    *index = (uint32_t)number;
    return number <= UINT32_MAX && *(*text)++ == terminator;
}

static const tinge_binding_remap *read_remaps(Parser *parser, const tinge_binding_remap *remaps,
                                              size_t *count) {
    for (char *item; (item = next_item(&parser->value)) != NULL;) {
        tinge_binding_remap remap;
        char *at = item;
        if (!parse_index(&at, ':', &remap.from.group) || !parse_index(&at, '=', &remap.from.binding) ||
            !parse_index(&at, ':', &remap.to.group) || !parse_index(&at, '\0', &remap.to.binding)) {
            refuse_value(parser, "GROUP:BINDING=GROUP:BINDING", item);
            break;
        }
        remaps = append_item(remaps, count, &remap, sizeof remap);
    }
    return remaps;
}

// Beyond ASCII, the library decides.
static bool is_name(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (!isalnum((unsigned char)text[i]) && text[i] != '_' && (unsigned char)text[i] < 0x80)
            return false;
    return length && !isdigit((unsigned char)*text);
}

static const char *const *read_flags(Parser *parser, const char *const *flags, size_t *count) {
    if (!parser->value[strspn(parser->value, ", ")])
        refuse_value(parser, "a name", parser->value);
    for (char *flag; (flag = next_item(&parser->value)) != NULL;) {
        if (!is_name(flag, strlen(flag)))
            refuse_value(parser, strchr(flag, '=') ? "a name (a value needs --constant)" : "a name", flag);
        flags = append_item(flags, count, (const void *)&flag, sizeof flag);
    }
    return flags;
}

// Cuts NAME=TEXT in two, and returns the text.
static const char *split_definition(Parser *parser, const char *wanted) {
    char *equals = strchr(parser->value, '=');
    if (!equals || !equals[1] || !is_name(parser->value, (size_t)(equals - parser->value))) {
        refuse_value(parser, wanted, parser->value);
        return "";
    }
    *equals = '\0';
    return equals + 1;
}

static const tinge_constant *read_constants(Parser *parser, const tinge_constant *constants, size_t *count) {
    tinge_constant constant = {parser->value, split_definition(parser, "NAME=VALUE")};
    return append_item(constants, count, &constant, sizeof constant);
}

static const tinge_package *read_packages(Parser *parser, const tinge_package *packages, size_t *count) {
    tinge_package package = {parser->value, split_definition(parser, "NAME=DIR")};
    if (strcmp(package.name, "package") == 0 || strcmp(package.name, "super") == 0)
        fail(parser, new_text("'%s' is a keyword of WESL, so it cannot name a package", package.name));
    for (size_t i = 0; i < *count; i++)
        if (strcmp(packages[i].name, package.name) == 0 && strcmp(packages[i].folder, package.folder) != 0)
            fail(parser, new_text("--package gives '%s' two folders", package.name));
    return append_item(packages, count, &package, sizeof package);
}

// ---- The whole line ----

#include "option_table.h"

// At a lone "-", musl's getopt would stop.
static int next_argument(int count, char **arguments, int *index) {
    if (optind >= count || strcmp(arguments[optind], "-") != 0)
        return getopt_long_only(count, arguments, "-:D:j:", option_table, index);
    optarg = arguments[optind++];
    return INPUT;
}

static void read_arguments(Parser *parser, int count, char **arguments) {
    Options *options = parser->options;
    opterr = 0;
    for (int id, index = 0; (id = next_argument(count, arguments, &index)) != -1;) {
        if (id == 'D' || id == 'j') { // short options too, so that -DFLAG and -j4 work as elsewhere
            for (index = 0; strcmp(option_table[index].name, id == 'D' ? "D" : "j") != 0;)
                index++;
            id = option_table[index].val;
        }
        parser->name = option_table[index].name;
        parser->value = optarg;
        if (id == ':')
            fail(parser, new_text("%s needs a value", arguments[optind - 1]));
        else if (id == '?')
            fail(parser, new_text("unknown option '%s'", arguments[optind - 1]));
        else if (id == INPUT)
            options->inputs[options->input_count++] = optarg;
        else
            apply_option(parser, id - FIRST_ROW);
    }
    while (optind < count)
        options->inputs[options->input_count++] = arguments[optind++];
}

// The library takes one name, so of several it gets each in turn.
static void list_entry_points(Options *options) {
    char *list = (char *)options->spirv.entry_point;
    bool is_list = list && strchr(list, ',') && list[strspn(list, ", ")];
    for (char *name = is_list ? next_item(&list) : list; name; name = is_list ? next_item(&list) : NULL)
        options->entry_points = append_item((void *)options->entry_points, &options->entry_point_count,
                                            (void *)&name, sizeof name);
    if (is_list && options->splitting == SPLIT_AUTO)
        options->splitting = SPLIT_ALWAYS;
}

// Returns null, or from malloc, why they do not go together.
static char *combine_options(Options *options) {
    list_entry_points(options);
    if (only_formats(options) && !options->formats.count)
        options->formats = (Choices){{FORMAT_WGSL}, 1};
    const char *conflict = find_conflict(options);
    char *error = conflict ? new_text("%s", conflict) : settle_targets(options);
    if (error)
        return error;
    conflict = find_target_conflict(options);
    if (conflict)
        return new_text("%s", conflict);
    const char *misplaced = find_misplaced_version(options);
    if (!misplaced)
        misplaced = find_misplaced_option(options);
    return misplaced ? new_text("%s, not for %s", misplaced, language_name(options->targets[0].language))
                     : NULL;
}

Status parse_options(int count, char **arguments, Options *options, Log *log) {
    *options = (Options){.inputs = reallocate(NULL, (size_t)count * sizeof(char *))};
    Parser parser = {.options = options, .arguments = arguments};
    read_arguments(&parser, count, arguments);
    *log = (Log){.color = options->color, .is_json = options->logs_json};
    if (!parser.error && !options->shows_help && !options->shows_version)
        parser.error = combine_options(options);
    Status status = STATUS_OK;
    if (parser.error)
        status = log_error(log, STATUS_TROUBLE, "tinge", new_text("%s; see 'tinge --help'", parser.error));
    free(parser.error);
    return status;
}

void release_options(Options *options) {
    free((void *)options->inputs);
    free((void *)options->entry_points);
    free(options->targets);
    free((void *)options->packages);
    free((void *)options->check.flags);
    free((void *)options->check.constants);
    free((void *)options->spirv.overrides);
    free((void *)options->spirv.remaps);
}
