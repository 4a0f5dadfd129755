// Brings files into a call. Their texts are copied end to end, so that one offset names any place, and so
// that a module needs nothing of the tree.

#include "link/linker.h"

enum { LARGE_PROGRAM = 32 << 10 };

uint32_t add_part(Linker *linker, const char *name, const void *text, size_t length, uint32_t origin) {
    // Nothing that reads a file's text goes on into the next, and each starts a line.
    static const char separator[] = {'\0', '\n'};
    Context *context = linker->context;
    Source *source = linker->source;
    uint32_t start = linker->parts.count ? linker->text.count + sizeof separator : 0;
    enforce_limit(context, start + (uint64_t)length, MAX_SOURCE_BYTES, NOWHERE, "bytes in the source");
    if (name && text != source->text) { // the root was counted when the call began
        context->work_left += WORK_BUDGET_PER_BYTE * (int64_t)length;
        context->memory_left += MEMORY_BUDGET_PER_BYTE * (int64_t)length;
    }
    // The root says nothing of a program's size, but one that has come this far tends to go on.
    if (start && linker->text.count < LARGE_PROGRAM && start + length >= LARGE_PROGRAM)
        renew_reserve(context, LARGE_PROGRAM * 12);
    RESERVE(context, linker->parts, 1U);
    source->parts = linker->parts.items;
    uint32_t room = (uint32_t)length + sizeof separator + SOURCE_PADDING;
    if (linker->text.capacity - linker->text.count < room)
        RESERVE(context, linker->text, room + linker->text.count); // so that it rarely moves
    append_characters(context, &linker->text, separator, start - linker->text.count);
    append_characters(context, &linker->text, text, length);
    memset(linker->text.items + linker->text.count, 0, SOURCE_PADDING);
    PUSH(context, linker->parts, ((SourcePart){name, start, (uint32_t)length, .origin = origin}));
    source->text = linker->parser.lexer.text = (const uint8_t *)linker->text.items;
    source->length = linker->text.count;
    source->part_count = linker->parts.count;
    source->file_count += name != NULL;
    return start;
}

// Parses the last part of the source into the call's memory. Returns null if it has errors.
static File *outline_last_part(Linker *linker) {
    Context *context = linker->context;
    SourcePart part = LAST(linker->parts);
    Source text = {.text = linker->source->text + part.start, .length = part.length};
    File *file = NEW_ZEROED(context, File, 1);
    uint32_t errors = context->error_count;
    Tree tree;
    context->span_base = part.start;
    outline_wesl(context, &text, &tree, &file->outline);
    context->span_base = 0;
    file->length = part.length;
    file->symbol_count = tree.symbols.count;
    file->literals = tree.literals.items;
    file->literal_count = tree.literals.count;
    RELEASE_ARRAY(context, tree.symbols);
    return context->error_count == errors || context->is_tolerant ? file : NULL;
}

void parse_file(Linker *linker, Unit *unit, const char *name, const void *text, size_t length) {
    unit->base = add_part(linker, name, text, length, NOWHERE);
    unit->file = outline_last_part(linker);
}

// ---- Reading ----

static void add_read_file(Linker *linker, const char *path, const char *text, size_t length) {
    add_part(linker, path, text, length, NOWHERE);
    LAST(linker->parts).is_read = true;
}

static NOINLINE void take_answer(Linker *linker, const char *path, const tinge_file *answer, Span user) {
    static const char byte_order_mark[] = {'\xef', '\xbb', '\xbf'};
    if (answer->error) {
        report_error(linker->context, user, "cannot read '%s': %s", path, answer->error);
        return;
    }
    size_t skipped = sizeof byte_order_mark;
    if (answer->length < skipped || memcmp(answer->text, byte_order_mark, skipped) != 0)
        skipped = 0;
    add_read_file(linker, path, answer->text + skipped, answer->length - skipped);
}

// Returns how the call is to leave, if it is. It has no variables for longjmp to spoil.
static NOINLINE tinge_status take_answer_guarded(Linker *linker, const char *path, const tinge_file *answer,
                                                 const Span *user, jmp_buf *escape) {
    linker->context->escape = escape;
    switch (setjmp(*escape)) {
    case TINGE_OK: take_answer(linker, path, answer, *user); return TINGE_OK;
    case TINGE_REFUSED: return TINGE_REFUSED;
    default: return TINGE_OUT_OF_MEMORY;
    }
}

// Adds the file to the source, or reports why not, unless it is missing. The answer is released in every
// case.
static tinge_file ask_for_file(Linker *linker, const char *path, Span user) {
    const tinge_tree_options *options = &linker->options->tree->options;
    tinge_file answer = options->read(options->user, path);
    if (!answer.text && !answer.error)
        return answer;
    jmp_buf *outer_escape = linker->context->escape;
    jmp_buf escape;
    tinge_status status = take_answer_guarded(linker, path, &answer, &user, &escape);
    linker->context->escape = outer_escape;
    if (options->release)
        options->release(options->user, answer);
    if (status != TINGE_OK)
        leave(linker->context, status);
    return answer;
}

// A file with messages stays the call's own, so that each call reports them.
static const File *read_file_into_tree(Linker *linker, const char *path, Span user) {
    Context *context = linker->context;
    tinge_file answer = ask_for_file(linker, path, user);
    if (answer.error)
        return NULL;
    if (!answer.text) { // whatever another thread has found since
        static const File missing = {0};
        keep_file(context, linker->options->tree, &(File){.path = path});
        return &missing;
    }
    uint32_t message_count = context->message_count;
    File *file = outline_last_part(linker);
    if (!file)
        return NULL;
    file->path = path;
    file->text = linker->text.items + LAST(linker->parts).start;
    if (context->message_count != message_count || context->drops_notes)
        return file;
    const File *kept = keep_file(context, linker->options->tree, file);
    // Another thread may have read another text.
    if (!kept->text || kept->length != file->length || memcmp(kept->text, file->text, file->length) != 0)
        return file;
    release_outline(context, &file->outline);
    return kept;
}

bool load_file(Linker *linker, Unit *unit, const char *path, Span user) {
    if (!linker->options->tree->options.read)
        return false;
    uint32_t part = linker->parts.count;
    const File *known = find_file(linker->options->tree, path);
    const File *file = known ? known : read_file_into_tree(linker, path, user);
    if (known && known->text)
        add_read_file(linker, path, known->text, known->length);
    if (known)
        spend_memory(linker->context, (int64_t)known->size);
    if (file && file->text) {
        unit->base = linker->parts.items[part].start;
        unit->file = file;
    }
    return !file || file->text;
}
