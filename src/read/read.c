// The steps from bytes to checked text.

#include "read/instructions.h"
#include "read/repairs.h"

static uint32_t swap_bytes(uint32_t word) {
    return word >> 24 | (word >> 8 & 0xff00) | (word << 8 & 0xff0000) | word << 24;
}

// In the machine's byte order.
static const uint32_t *checked_words(Context *context, uint32_t *words, size_t size) {
    enum { MOST_IDS = 4194303 };
    if (size < 4 || (words[0] != SpvMagicNumber && swap_bytes(words[0]) != SpvMagicNumber))
        refuse(context, NO_SPAN, "this is not SPIR-V: it does not start with the magic number 0x07230203");
    if (size % 4 || size < SPIRV_HEADER_WORDS * sizeof *words)
        refuse(context, NO_SPAN, "invalid SPIR-V: the module is cut short, at %u bytes", (unsigned)size);
    for (size_t i = words[0] == SpvMagicNumber ? 0 : size / 4; i--;)
        words[i] = swap_bytes(words[i]);
    if (words[1] < 0x10000 || words[1] > 0x10600)
        refuse(context, NO_SPAN, "the module is SPIR-V %u.%u, but only 1.0 to 1.6 can be read",
               (unsigned)(words[1] >> 16), (unsigned)(words[1] >> 8 & 0xff));
    enforce_limit(context, words[3], MOST_IDS, NOWHERE, "ids");
    return words;
}

// A string starts in the lowest byte of a word.
static Source source_of(Context *context, const uint32_t *words, uint32_t size) {
    if (*(const uint8_t *)words == (uint8_t)SpvMagicNumber)
        return (Source){(const uint8_t *)words, .length = size};
    uint32_t *swapped = NEW_ZEROED(context, uint32_t, (size + SOURCE_PADDING) / 4);
    for (uint32_t i = 0; i < size / 4; i++)
        swapped[i] = swap_bytes(words[i]);
    return (Source){(const uint8_t *)swapped, .length = size};
}

static void start_reading(Reader *reader) {
    Context *context = reader->context;
    spend_on_reading(reader, (uint64_t)reader->word_count * 4);
    reader->near_count = min_u32(reader->bound, reader->word_count / 2);
    reader->entities = NEW_ZEROED(context, SpirvEntity, reader->near_count);
    reader->module.source = source_of(context, reader->words, reader->word_count * 4);
    reader->program.module = &reader->module;
    reader->pool = &reader->program.pool;
    start_pool(reader->pool, context, reader->word_count * 4);
    START_ARRAY(context, reader->pool->members, 24);
    START_ARRAY(context, reader->entries, 1);
    START_ARRAY(context, reader->modes, 4);
    START_ARRAY(context, reader->variables, 16);
    START_ARRAY(context, reader->functions, 4);
    START_ARRAY(context, reader->program.variables, 8);
    START_ARRAY(context, reader->layouts, 8);
    START_ARRAY(context, reader->bindings, 4);
    START_ARRAY(context, reader->code.insts, 160);
    START_ARRAY(context, reader->code.lists, 128);
    START_ARRAY(context, reader->names, 32);
    START_ARRAY(context, reader->parts, 16);
    reader->scribe = start_wgsl(context, &reader->program);
    start_raw_code(reader);
}

static WgslText write_module_as_wgsl(Reader *reader, Context *keeper) {
    start_reading(reader);
    index_module(reader);
    if (!reader->entries.count)
        refuse(reader->context, NO_SPAN, "the module has no entry point");
    survey_functions(reader);
    declare_variables(reader);
    for (uint32_t i = 0; i < reader->functions.count; i++) { // before any local can take their names
        SpirvFunction *function = reader->functions.items[i];
        if (function->is_entry)
            continue;
        function->routine = reader->program.routine_count++;
        name_wgsl_routine(reader->scribe, function->routine,
                          name_or(identifier_from(reader, function->entity->name), "helper"));
    }
    for (uint32_t i = 0; i < reader->functions.count; i++)
        if (!reader->functions.items[i]->is_entry)
            read_function(reader, reader->functions.items[i]);
    for (uint32_t i = 0; i < reader->entries.count; i++)
        read_entry_point(reader, i);
    RELEASE_ARRAY(reader->context, reader->code.insts);
    RELEASE_ARRAY(reader->context, reader->routine.code.insts);
    return finish_wgsl(reader->scribe, keeper);
}

static void list_read_bindings(const Reader *reader, Context *keeper, tinge_output *output) {
    tinge_binding *bindings = NEW_ARRAY(keeper, tinge_binding, reader->bindings.count);
    for (uint32_t i = 0; i < reader->bindings.count; i++) {
        bindings[i] = reader->bindings.items[i];
        bindings[i].name = bindings[i].text_name =
            copy_text(keeper, bindings[i].name, strlen(bindings[i].name));
    }
    output->bindings = bindings;
    output->binding_count = reader->bindings.count;
}

void read_spirv(Context *context, Context *keeper, const ReadRequest *request, tinge_output *output) {
    enum { MOST_ATTEMPTS = 32, PATIENT_ATTEMPTS = 16 };
    const uint32_t *words = checked_words(context, request->words, request->size);

    Map repairs = {0};
    Reader reader;
    WgslText written;
    for (uint32_t attempt = 1;; attempt++) {
        reader = (Reader){context,          request->options, &repairs, words, (uint32_t)(request->size / 4),
                          .bound = words[3]};
        written = write_module_as_wgsl(&reader, keeper);
        request->check(request->user, written.text);
        bool is_last_chance = attempt >= PATIENT_ATTEMPTS || (uint64_t)attempt * request->size > 1 << 20;
        if (attempt == MOST_ATTEMPTS || !find_repairs(&reader, &written, is_last_chance))
            break;
        context->first_message = context->last_message = NULL;
        context->message_count = context->error_count = 0;
    }
    restate_messages(&reader, &written);
    output->text = written.text.text;
    output->text_length = written.text.length;
    list_read_bindings(&reader, keeper, output);
}
