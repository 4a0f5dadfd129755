#include "exercise.h"

#include <string.h>

#include "../api/ledger.h"
#include "../ask/promises.h"
#include "../link/memory_files.h"
#include "../run/common/interface.h"
#include "../run/support.h"
#include "../run/vulkan/validator.h"
#include "options.h"

enum { MEMORY_CAP = 256 << 20 };

static const char *first_fault;
static size_t imported_length; // of all files but the root

static void expect(bool holds, const char *promise) {
    if (!holds && !first_fault)
        first_fault = scratch_text("%s", promise);
}

static void expect_printable(const char *text) {
    for (; *text; text++)
        expect(*text == '\n' || ((uint8_t)*text >= ' ' && *text != 0x7f), "text has a control character");
}

static void inspect_messages(tinge_status status, const tinge_messages *messages, size_t source_length) {
    expect(status != TINGE_OUT_OF_MEMORY, "a small input needs more than 256 MiB");
    bool has_error = false;
    for (size_t i = 0; i < messages->count; i++) {
        const tinge_diagnostic *message = &messages->items[i];
        has_error |= message->severity == TINGE_ERROR;
        expect(strncmp(message->text, "internal error", strlen("internal error")) != 0, message->text);
        expect((size_t)message->offset + message->length <= source_length + imported_length,
               "a span lies outside the source");
    }
    expect(has_error == (status == TINGE_REFUSED), "the status does not fit the messages");
    expect_printable(messages->text);
    size_t size = tinge_format_messages(messages, TINGE_FORMAT_JSON, NULL, 0) + 1;
    char *json = scratch(size);
    tinge_format_messages(messages, TINGE_FORMAT_JSON, json, size);
    expect(strlen(json) + 1 == size, "the JSON of the messages has not the promised length");
    expect_printable(json);
}

static void inspect_reflection(const tinge_reflection *reflection, const tinge_output *output) {
    size_t size = tinge_format_reflection(reflection, output, NULL, 0) + 1;
    expect(size <= MEMORY_CAP, "the JSON of the reflection is larger than 256 MiB");
    if (first_fault)
        return;
    char *json = scratch(size);
    tinge_format_reflection(reflection, output, json, size);
    expect(strlen(json) + 1 == size, "the JSON of the reflection has not the promised length");
}

static void inspect_listing(const tinge_module *module, const Options *options, size_t length) {
    const tinge_output *listing =
        tinge_list_ir(module, &options->spirv, options->has_text_target ? &options->text : NULL);
    inspect_messages(listing->status, &listing->messages, length);
    if (listing->status == TINGE_OK)
        expect_printable(listing->text);
    tinge_output_free(listing);
}

// Many mutations leave the words as they were, and the validator takes most of the time.
static bool was_validated(const tinge_output *output, tinge_target target) {
    static uint64_t seen[1 << 16];
    uint64_t hash = target + 1;
    for (size_t i = 0; i < output->word_count; i++) {
        hash = (hash ^ output->words[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    uint64_t *slot = &seen[hash % COUNT(seen)];
    bool was_seen = *slot == hash;
    *slot = hash;
    return was_seen;
}

static void validate(const tinge_output *output, tinge_target target) {
    if (output->status != TINGE_OK || was_validated(output, target) ||
        !validator_knows(output, "a fuzzing input"))
        return;
    const char *complaint = validate_spirv((Words){output->words, output->word_count}, target);
    expect(!complaint, complaint);
}

// The file's name in a #line may hold any bracket.
static void expect_balanced_brackets(const char *text, size_t length) {
    char *closers = scratch(length + 1);
    size_t depth = 0;
    bool is_in_string = false;
    for (; *text; text++) {
        is_in_string ^= *text == '"';
        if (is_in_string)
            expect(*text != '\n', "a string in the text is not closed");
        else if (*text == '(' || *text == '[' || *text == '{')
            closers[depth++] = (char)(*text == '(' ? ')' : *text == '[' ? ']' : '}');
        else if (*text == ')' || *text == ']' || *text == '}')
            expect(depth && closers[--depth] == *text, "a bracket in the text closes the wrong thing");
    }
    expect(!depth, "a bracket in the text is not closed");
}

static void inspect_text(const tinge_output *output) {
    if (output->status != TINGE_OK)
        return;
    expect(output->text_length && strlen(output->text) == output->text_length,
           "the text has not the promised length");
    for (const char *next = output->text; *next; next++)
        expect(*next == '\n' || (*next >= ' ' && *next <= '~'), "the text is not printable ASCII");
    expect_balanced_brackets(output->text, output->text_length);
    expect(output->pipeline_count == 1 && strstr(output->text, output->pipelines[0].function),
           "the text lacks its entry point");
    for (size_t i = 0; i < output->binding_count; i++) {
        const tinge_binding *binding = &output->bindings[i];
        expect(!binding->declared || (binding->text_name && strstr(output->text, binding->text_name)),
               "the text lacks a binding that it is said to declare");
    }
}

static void inspect_host_types(const tinge_reflection *reflection, const tinge_output *output,
                               size_t length) {
    for (tinge_host_language language = TINGE_HOST_C; language <= TINGE_HOST_TYPESCRIPT; language++) {
        const tinge_output *types = tinge_write_host_types(
            reflection, &(tinge_host_options){language, NULL, &output, output->status == TINGE_OK});
        inspect_messages(types->status, &types->messages, length);
        if (types->status == TINGE_OK)
            expect_balanced_brackets(types->text, types->text_length);
        tinge_output_free(types);
    }
}

static void inspect_pipelines(const tinge_module *module, const Options *options, size_t length) {
    const tinge_spirv_options *spirv = &options->spirv;
    const tinge_output *outputs[] = {
        tinge_check_pipelines(
            module, &(tinge_pipeline_options){spirv->entry_point, spirv->overrides, spirv->override_count,
                                              "maxBindGroups=1,maxSamplersPerShaderStage=0"}),
        tinge_check_stages(module, NULL, module, NULL)};
    for (size_t i = 0; i < COUNT(outputs); i++) {
        inspect_messages(outputs[i]->status, &outputs[i]->messages, length);
        tinge_output_free(outputs[i]);
    }
}

static void expect_same_and_free(const tinge_output *output, const tinge_output *wanted) {
    // Two steps have a work budget each, and one call has one.
    if (!strstr(output->messages.text, "too complex"))
        expect(output->status == wanted->status && output->word_count == wanted->word_count &&
                   output->text_length == wanted->text_length &&
                   (!output->word_count || !memcmp(output->words, wanted->words, output->word_count * 4)) &&
                   (!output->text_length || !memcmp(output->text, wanted->text, output->text_length)),
               "two ways to one program give different results");
    tinge_output_free(output);
}

// With other junk in fresh memory, so that a read of it shows as a difference.
static void compare_with_one_call(const char *text, size_t length, Options *options,
                                  const tinge_output *wanted_spirv, const tinge_output *wanted_text) {
    Ledger ledger = {.cap = MEMORY_CAP, .junk = 0x01};
    options->check.allocator = ledger_allocator(&ledger);
    expect_same_and_free(tinge_compile(text, length, &options->check, &options->spirv), wanted_spirv);
    expect_same_and_free(tinge_compile_text(text, length, &options->check, &options->text), wanted_text);
    expect(ledger.bytes == 0, "memory has leaked");
}

// All but what the formatter may add or drop: commas, and blanks, some of which are beyond ASCII.
static const char *substance_of(const char *text, size_t length) {
    char *kept = scratch(length + 1);
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        if ((int8_t)text[i] > ' ' && text[i] != ',')
            kept[count++] = text[i];
    kept[count] = 0;
    return kept;
}

static void inspect_formatting(const char *text, size_t length, const Options *options, bool is_checked) {
    const tinge_output *once = tinge_format_wgsl(text, length, &options->check);
    inspect_messages(once->status, &once->messages, length);
    expect(once->status == TINGE_OK || !is_checked || strstr(once->messages.text, "line markers"),
           "a valid program is not formatted");
    if (once->status == TINGE_OK) {
        expect(strcmp(substance_of(text, length), substance_of(once->text, once->text_length)) == 0,
               "formatting changes more than blanks and commas");
        const tinge_output *twice = tinge_format_wgsl(once->text, once->text_length, &options->check);
        expect(twice->status == TINGE_OK && strcmp(twice->text, once->text) == 0,
               "a second formatting changes the text");
        tinge_output_free(twice);
    }
    tinge_output_free(once);
}

// Linked text must rename what would hide a predeclared name, and then says so.
static bool renames_interface(const tinge_output *written) {
    return strstr(written->messages.text, "the linked text calls") != NULL;
}

// Given values become constants, which WGSL may refuse, and which change what reflection knows.
static void inspect_minifying(const char *text, size_t length, const Options *options, bool has_spirv) {
    const tinge_wgsl_options *wgsl = &options->wgsl;
    const tinge_output *minified = tinge_compile_wgsl(text, length, &options->check, wgsl);
    inspect_messages(minified->status, &minified->messages, length);
    expect(minified->status == TINGE_OK || !has_spirv || wgsl->override_count ||
               strstr(minified->messages.text, "too complex"),
           "a valid program is not minified");
    if (minified->status == TINGE_OK) {
        const char *kept = wgsl->entry_point && wgsl->keep_names
                               ? scratch_text("%s,%s", wgsl->entry_point, wgsl->keep_names)
                               : wgsl->entry_point;
        const char *difference = wgsl->override_count || renames_interface(minified)
                                     ? NULL
                                     : compare_interfaces(text, length, minified, &options->check, kept);
        expect(!difference, difference);
        const tinge_module *module = tinge_check(minified->text, minified->text_length, &options->check);
        expect(module->status == TINGE_OK, module->messages.text);
        tinge_module_free(module);
    }
    tinge_output_free(minified);
}

// Names aside, the linked text must be the same program as its files.
static void compare_with_linked_text(const char *text, size_t length, const Options *options,
                                     bool is_checked) {
    const tinge_output *linked = tinge_compile_wgsl(text, length, &options->check, NULL);
    inspect_messages(linked->status, &linked->messages, length);
    expect(is_checked == (linked->status == TINGE_OK),
           "the files and their linked text have different verdicts");
    const tinge_output *raw = tinge_link(text, length, &options->check);
    expect(raw->status == linked->status, "linking alone gives another verdict");
    const tinge_output *formatted = tinge_format_wgsl(raw->text, raw->text_length, NULL);
    expect(raw->status != TINGE_OK || (formatted->text && strcmp(formatted->text, linked->text) == 0),
           "linking alone gives another text");
    tinge_output_free(formatted);
    tinge_output_free(raw);
    if (linked->status == TINGE_OK && !renames_interface(linked)) {
        tinge_spirv_options spirv = options->spirv;
        spirv.strip_names = true;
        spirv.debug_info = false;
        tinge_check_options plain = options->check;
        plain.tree = NULL;
        plain.preprocessed = false;
        const tinge_output *wanted = tinge_compile(text, length, &options->check, &spirv);
        expect_same_and_free(tinge_compile(linked->text, linked->text_length, &plain, &spirv), wanted);
        tinge_output_free(wanted);
    }
    tinge_output_free(linked);
}

// At a place that the text picks, so that a finding can be replayed.
static void inspect_answers(const char *text, size_t length, const tinge_check_options *options) {
    size_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = hash * 31 + (uint8_t)text[i];
    for (size_t i = 0; i < 2; i++, hash /= 1021) {
        const char *broken = find_broken_promise(text, length, options, (tinge_topic)(hash % TOPIC_COUNT),
                                                 hash / TOPIC_COUNT % (length + 1));
        expect(!broken, broken);
    }
}

static void exercise_source(const char *text, size_t length, tinge_tree *tree, bool is_regression) {
    Ledger ledger = {.cap = MEMORY_CAP, .junk = 0xfe};
    Options options;
    read_options(&options, text, length, NULL);
    options.check.tree = tree;
    options.check.allocator = ledger_allocator(&ledger);
    const tinge_module *module = tinge_check(text, length, &options.check);
    inspect_messages(module->status, &module->messages, length);
    const tinge_reflection *reflection = tinge_reflect(module);
    inspect_messages(reflection->status, &reflection->messages, length);
    read_options(&options, text, length, reflection);
    options.check.tree = tree;
    const tinge_output *output = tinge_write_spirv(module, &options.spirv);
    bool is_checked = module->status == TINGE_OK;
    if (is_regression && options.must_compile)
        expect(output->status == TINGE_OK, is_checked ? output->messages.text : module->messages.text);
    const tinge_output *written = tinge_write_text(module, &options.text);
    if (is_regression && options.has_text_target && options.must_compile)
        expect(written->status == TINGE_OK, written->messages.text);
    if (is_regression && options.must_refuse)
        expect((options.has_text_target ? written : output)->status == TINGE_REFUSED, "it was not refused");
    inspect_listing(module, &options, length);
    inspect_pipelines(module, &options, length);
    tinge_module_free(module);
    inspect_formatting(text, length, &options, is_checked);
    inspect_answers(text, length, &options.check);
    if (tree)
        compare_with_linked_text(text, length, &options, is_checked);
    inspect_minifying(text, length, &options, output->status == TINGE_OK);

    inspect_messages(output->status, &output->messages, length);
    inspect_reflection(reflection, NULL);
    inspect_reflection(reflection, output);
    validate(output, options.spirv.target);
    inspect_messages(written->status, &written->messages, length);
    inspect_reflection(reflection, written);
    inspect_text(written);
    inspect_host_types(reflection, written, length);
    if (is_checked)
        compare_with_one_call(text, length, &options, output, written);
    tinge_output_free(written);
    tinge_output_free(output);
    tinge_reflection_free(reflection);
    expect(ledger.bytes == 0, "memory has leaked");
}

const char *exercise(const char *text, size_t length, bool is_regression) {
    first_fault = NULL;
    Options options;
    read_options(&options, text, length, NULL);
    MemoryFiles *files = split_files(text, options.is_wesl ? length : 0);
    Ledger ledger = {.cap = MEMORY_CAP, .junk = 0xfe};
    tinge_allocator allocator = ledger_allocator(&ledger);
    tinge_tree *tree = options.is_wesl ? new_memory_tree(files, &allocator) : NULL;
    imported_length = tree ? length - files->root.length : 0;
    exercise_source(text, length - imported_length, tree, is_regression);
    tinge_tree_free(tree);
    expect(ledger.bytes == 0 && files->answers == 0, "a tree has leaked");
    return first_fault;
}
