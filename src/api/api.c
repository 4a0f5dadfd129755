// Runs a call, and holds those that check, reflect and write SPIR-V.

#include "api/call.h"
#include "api/float_mode.h"
#include "api/messages.h"
#include "base/report.h"
#include "inspect/listing.h"
#include "inspect/verify.h"
#include "lower/lower.h"
#include "reflect/reflect.h"
#include "spirv/spirv.h"

enum { WORK_BLOCK = 28 << 10, KEEPER_BLOCK = 3 << 10 };

const char *tinge_version(void) {
    return TINGE_VERSION;
}

uint32_t tinge_output_version(void) {
    return 4;
}

// ---- Results ----

static const tinge_diagnostic out_of_memory_error = {TINGE_ERROR, "out of memory", .file_name = "",
                                                     .excerpt = ""};
static const Result out_of_memory = {
    .seen.module = {TINGE_OUT_OF_MEMORY, .messages = {&out_of_memory_error, 1, "error: out of memory\n"}}};

static void free_result(const void *seen) {
    Result *result = (Result *)seen;
    if (!result || result == &out_of_memory)
        return;
    release_context(&result->work);
    release_context(&result->keeper);
}

void tinge_module_free(const tinge_module *module) {
    free_result(module);
}

void tinge_output_free(const tinge_output *output) {
    free_result(output);
}

void tinge_reflection_free(const tinge_reflection *reflection) {
    free_result(reflection);
}

// ---- Steps ----

static const char *copy_string(Context *context, const char *text, const char *fallback) {
    return text ? copy_text(context, text, strlen(text)) : fallback;
}

static void copy_source(Call *call) {
    Context *context = &call->work;
    const tinge_check_options *options = call->check_options;
    Source *source = &call->source;
    source->file_name = copy_string(context, options->file_name, source->file_name);
    enforce_limit(context, call->length, MAX_SOURCE_BYTES, NOWHERE, "bytes in the source");
    uint8_t *text = allocate(context, call->length + SOURCE_PADDING);
    if (call->length)
        memcpy(text, call->text, call->length);
    memset(text + call->length, 0, SOURCE_PADDING);
    tinge_line_mapping *line_map = NEW_ARRAY(context, tinge_line_mapping, options->line_map_count);
    for (size_t i = 0; i < options->line_map_count; i++) {
        line_map[i] = options->line_map[i];
        line_map[i].file_name = copy_string(context, line_map[i].file_name, source->file_name);
    }
    *source = (Source){text, (uint32_t)call->length, source->file_name, line_map,
                       .line_map_count = options->line_map_count};
    if (options->preprocessed)
        take_line_markers(context, source, text);
}

Program start_program(Call *call) {
    Program program = {.module = call->checked, .pool = call->checked->pool};
    if (call->given) // else nothing will see the module again
        copy_pool(&program.pool, &call->work, &call->checked->pool);
    return program;
}

static void write_spirv_words(Call *call) {
    Program program = start_program(call);
    const tinge_spirv_options *options = settle_spirv_options(&call->work, call->spirv_options);
    if (!options)
        return;
    aim_at_vulkan(&program, options);
    Lowerer *lowerer = start_lowering(&call->work, &program);
    Writer *writer = lowerer ? start_spirv(&call->work, &call->keeper, &program, options) : NULL;
    if (!writer)
        return;
    for (const Routine *routine; (routine = lower_next_routine(lowerer)) != NULL;)
        write_routine(writer, routine);
    if (!call->given)
        RELEASE_ARRAY(&call->work, call->checked->code.insts);
    finish_spirv(writer, &call->result->seen.output);
}

static void write_language_text(Call *call) {
    const TextWriter *writer = call->text_call->writer;
    const tinge_text_options *options = call->text_call->options;
    Program program = start_program(call);
    const struct Language *language = writer->aim(&call->work, &program, options);
    Lowerer *lowerer = language ? start_lowering(&call->work, &program) : NULL;
    struct Scribe *scribe = lowerer ? writer->start(&call->work, &program, language, options) : NULL;
    if (!scribe)
        return;
    for (const Routine *routine; (routine = lower_next_routine(lowerer)) != NULL;)
        writer->write_routine(scribe, routine);
    writer->finish(scribe, &call->keeper, &call->result->seen.output);
}

static void reflect(Call *call) {
    call->result->file_name = copy_string(&call->keeper, call->source.file_name, NULL);
    reflect_module(&call->work, &call->keeper, call->checked, &call->result->seen.reflection);
}

static void list_lowered(Call *call, Listing *listing) {
    Program program = start_program(call);
    if (call->text_call->options) {
        call->text_call->writer->aim(&call->work, &program, call->text_call->options);
    } else {
        const tinge_spirv_options *options = settle_spirv_options(&call->work, call->spirv_options);
        if (options)
            aim_at_vulkan(&program, options);
    }
    Lowerer *lowerer = call->work.error_count ? NULL : start_lowering(&call->work, &program);
    if (!lowerer)
        return;
    for (const Routine *routine; (routine = lower_next_routine(lowerer)) != NULL;)
        list_routine(listing, &program, routine);
    list_program(listing, &program);
}

static void list_ir(Call *call) {
    Listing *listing = start_listing(&call->work);
    list_module(listing, call->checked);
    if (call->spirv_options || call->text_call->options)
        list_lowered(call, listing);
    tinge_output *output = &call->result->seen.output;
    output->text = finish_listing(listing, &call->keeper, &output->text_length);
}

static bool check_tree_or_source(Call *call, Requests requests) {
    call->checked = NEW_ZEROED(&call->work, Module, 1);
    call->checked->source = call->source;
    check_module(&call->work, call->check_options, requests, call->checked);
    if (VERIFIES && !call->work.error_count)
        verify_module(&call->work, call->checked);
    return !call->work.error_count;
}

static NOINLINE bool check_linked(Call *call, LinkedText *wgsl) {
    Tree tree;
    const tinge_check_options *options = call->check_options;
    options->tree->link(&(LinkCall){&call->work, options, !call->text, &call->source, &tree, .wgsl = wgsl});
    return !call->work.error_count && check_tree_or_source(call, (Requests){.linked = &tree});
}

bool check_source(Call *call, Requests requests) {
    return call->check_options->tree && !call->files.parts ? check_linked(call, NULL)
                                                           : check_tree_or_source(call, requests);
}

bool link_to_text(Call *call) {
    if (!check_linked(call, &call->linked))
        return false;
    call->files = call->source;
    call->file_messages = call->work.first_message;
    call->work.first_message = call->work.last_message = NULL;
    call->source = call->linked.source;
    call->work.work_left = WORK_BUDGET + WORK_BUDGET_PER_BYTE * (int64_t)call->files.length;
    RELEASE_ARRAY(&call->work, call->checked->code.insts);
    return true;
}

static NOINLINE void take_steps(Call *call) {
    call->result = NEW_ZEROED(&call->keeper, Result, 1);
    call->keeper.payer = &call->work;

    if (!call->given) {
        copy_source(call);
        if (!call->is_unchecked)
            check_source(call, (Requests){0});
    } else if (call->given->checked) {
        call->work.memory_left = call->given->work.memory_left;
        call->checked = call->given->checked;
        call->source = call->checked->source;
    } else if (call->given->seen.module.status != TINGE_OK) {
        report_error(&call->work, NO_SPAN, "the module was not checked successfully: see its own messages");
        return;
    }
    if (call->step && !call->work.error_count)
        call->step(call);
}

// The user has not seen the linked text. Its warnings were already given, and its errors move to the files.
static COLD void return_to_files(Call *call) {
    Message **link = &call->file_messages;
    while (*link)
        link = &(*link)->next;
    bool is_kept = false;
    for (Message *message = call->work.first_message; message; message = message->next) {
        is_kept = message->severity == TINGE_NOTE ? is_kept : message->severity == TINGE_ERROR;
        if (!is_kept)
            continue;
        if (message->span.offset != NOWHERE)
            message->span = span_at(offset_in_files(&call->linked, message->span.offset));
        *link = message;
        link = &message->next;
    }
    *link = NULL;
    call->work.first_message = call->file_messages;
    call->source = call->files;
}

static NOINLINE void publish_files(Call *call) {
    const Source *source = &call->source;
    const char **files = NEW_ARRAY(&call->keeper, const char *, source->file_count);
    size_t count = 0;
    for (uint32_t i = 0; i < source->file_count; i++)
        if (source->parts[i].is_read)
            files[count++] = copy_string(&call->keeper, source->parts[i].name, NULL);
    *(call->step ? &call->result->seen.output.files : &call->result->seen.module.files) = files;
    *(call->step ? &call->result->seen.output.file_count : &call->result->seen.module.file_count) = count;
}

static NOINLINE void publish_result(Call *call) {
    Result *result = call->result;
    bool is_refused = call->work.error_count > 0;
    if (is_refused)
        memset(&result->seen, 0, sizeof result->seen);
    call->keeper.payer = NULL;
    call->keeper.memory_left = INT64_MAX / 2; // messages are bounded, and a refusal must get out
    if (call->files.parts)
        return_to_files(call);
    if (call->source.parts && !call->given)
        publish_files(call);
    call->keeper.first_message = call->work.first_message;
    call->keeper.message_count = call->work.message_count;
    result->seen.module.status = is_refused ? TINGE_REFUSED : TINGE_OK;
    result->seen.module.messages = publish_messages(&call->keeper, &call->source);
}

// Returns false if memory ran out. It has no variables for longjmp to spoil.
static NOINLINE bool run_guarded(Call *call) {
    jmp_buf escape;
    call->work.escape = call->keeper.escape = &escape;
    switch (setjmp(escape)) {
    case TINGE_OK: take_steps(call); break;
    case TINGE_REFUSED: break;
    default: return false;
    }
    publish_result(call);
    return true;
}

const Result *run_call(Call *call) {
    static const tinge_check_options defaults = {0};
    static const uint8_t no_text[SOURCE_PADDING] = {0};
    if (!call->check_options)
        call->check_options = &defaults;
    if (call->given == &out_of_memory)
        return &out_of_memory;
    const tinge_allocator *allocator =
        call->given ? &call->given->keeper.allocator : &call->check_options->allocator;
    size_t length = call->given ? call->given->source_length : call->length;
    start_context(&call->work, allocator, WORK_BLOCK, length);
    renew_reserve(&call->work, call->like_length);
    start_context(&call->keeper, allocator, KEEPER_BLOCK, 0);
    call->source = (Source){.text = no_text, .file_name = "shader.wgsl"};
    // Tables that are copied from the module must hash as they did there.
    if (call->given)
        call->work.hash_seed = call->given->work.hash_seed;
    FloatMode callers_mode = enter_default_float_mode();
    bool had_memory = run_guarded(call);
    restore_float_mode(&callers_mode);
    if (!had_memory) {
        release_context(&call->work);
        release_context(&call->keeper);
        return &out_of_memory;
    }
    Result *result = call->result;
    if (!call->step && !call->work.error_count) {
        result->work = call->work;
        result->checked = call->checked;
        result->checked->pool.context = NULL;
    } else {
        release_context(&call->work);
    }
    result->source_length = call->source.length;
    result->keeper = call->keeper;
    return result;
}

// ---- The calls ----

static const tinge_spirv_options default_spirv_options = {0};

const tinge_module *tinge_check(const char *source, size_t length, const tinge_check_options *options) {
    return &run_call(&(Call){source, length, .check_options = options})->seen.module;
}

const tinge_output *tinge_write_spirv(const tinge_module *module, const tinge_spirv_options *options) {
    return &run_call(&(Call){.spirv_options = options ? options : &default_spirv_options,
                             .step = write_spirv_words,
                             .given = (const Result *)module})
                ->seen.output;
}

const tinge_output *tinge_compile(const char *source, size_t length, const tinge_check_options *check_options,
                                  const tinge_spirv_options *spirv_options) {
    return &run_call(&(Call){source, length, check_options,
                             .spirv_options = spirv_options ? spirv_options : &default_spirv_options,
                             .step = write_spirv_words})
                ->seen.output;
}

const tinge_output *tinge_internal_text_call(const TextCall *call) {
    return &run_call(&(Call){call->source, call->length, call->check_options, call->spirv_options, call,
                             .step = call->lists ? list_ir : write_language_text,
                             .given = (const Result *)call->module})
                ->seen.output;
}

const tinge_reflection *tinge_reflect(const tinge_module *module) {
    return &run_call(&(Call){.step = reflect, .given = (const Result *)module})->seen.reflection;
}
