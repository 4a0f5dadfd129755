// Cuts a source down to one pipeline. It edits the text, so that what stays keeps its comments.

#include "base/report.h"
#include "ir/choices.h"
#include "ir/decimal.h"
#include "minify/draft.h"
#include "minify/minify.h"
#include "syntax/lexeme.h"

#include <inttypes.h>
#include <math.h>

typedef struct Specializer {
    Context *context;
    Module *module;
    bool *stays;   // by declaration
    Value *values; // likewise: what an override is given
    Chars text;
    uint32_t copied; // of the source
    Specialized *result;
} Specializer;

// ---- What stays ----

static bool is_listed(Name name, const char *list) {
    for (Name listed; (listed = next_listed_name(&list)).length;)
        if (are_equal_names(listed, name))
            return true;
    return false;
}

static void mark_reached(Specializer *specializer, uint32_t root) {
    const Module *module = specializer->module;
    Words pending = {0};
    PUSH(specializer->context, pending, root);
    while (pending.count) {
        uint32_t declaration = pending.items[--pending.count];
        Range uses = module->declarations.items[declaration].uses;
        if (!specializer->stays[declaration] && !specializer->values[declaration])
            append_words(specializer->context, &pending, module->uses.items + uses.first,
                         uses.end - uses.first);
        specializer->stays[declaration] = true;
    }
    RELEASE_ARRAY(specializer->context, pending);
}

// A pipeline may still give a value to an override that it does not use.
static void mark_pipeline(Specializer *specializer, const EntryPoint *entry, const char *keep_names) {
    const Module *module = specializer->module;
    const Declaration *declarations = module->declarations.items;
    mark_reached(specializer, module->functions.items[entry->function].declaration);
    spend_work(specializer->context, keep_names ? strlen(keep_names) / 8 * module->declarations.count : 0,
               "finding the names to keep");
    for (uint32_t i = 0; i < module->declarations.count; i++)
        if ((declarations[i].kind == DECLARES_OVERRIDE && !specializer->values[i]) ||
            is_listed(declarations[i].name, keep_names))
            mark_reached(specializer, i);
    // Directives stay, and so do assertions about what stays.
    for (uint32_t i = 0; i < module->declarations.count; i++) {
        if (declarations[i].kind != DECLARES_NOTHING)
            continue;
        specializer->stays[i] = true;
        for (uint32_t at = declarations[i].uses.first; at < declarations[i].uses.end; at++)
            specializer->stays[i] &= specializer->stays[module->uses.items[at]];
    }
}

// ---- Editing ----

// With a suffix, since the source may hide the type's name.
static const char *spell_value(Context *context, const Pool *pool, Value value) {
    const Constant *constant = constant_at(pool, value);
    Scalar scalar = scalar_of(constant->type);
    const char *suffix = scalar_suffix(scalar);
    int64_t integer = constant->number.integer;
    if (scalar == SCALAR_BOOL)
        return integer ? "true" : "false";
    if (is_among(scalar, FLOATS)) {
        double size = fabs(constant->number.real);
        bool is_exact =
            scalar != SCALAR_F32 || size == trunc(size); // else a neighbour, or no f32, may be read
        int digits = is_exact ? 17 : 0;
        for (uint64_t rest = is_exact ? 0 : shortest_decimal(scalar, size, false).digits; rest; rest /= 10)
            digits++;
        return format_text(context, "%s%s", format_real(context, constant->number.real, digits), suffix);
    }
    if (!is_signed_scalar(scalar))
        return format_text(context, "%" PRIu64 "%s", constant->number.bits, suffix);
    bool is_least = integer == (scalar == SCALAR_I32 ? INT32_MIN : INT64_MIN); // its magnitude has no literal
    return format_text(context, "%" PRId64 "%s%s", integer + is_least, suffix, is_least ? " - 1" : "");
}

static void replace_text(Specializer *specializer, uint32_t start, uint32_t end, const char *text) {
    Context *context = specializer->context;
    append_chars(context, &specializer->text,
                 (const char *)specializer->module->source.text + specializer->copied,
                 start - specializer->copied);
    for (; *text; text++)
        PUSH(context, specializer->text, *text);
    specializer->copied = end;
    PUSH(context, specializer->result->shifts, ((Shift){specializer->text.count, end}));
}

static bool is_between_declarations(Lexeme lexeme) {
    return lexeme.kind == LEXEME_BLANK || lexeme.kind == LEXEME_COMMENT || lexeme.sign == TOKEN_SEMICOLON;
}

// The comments just above a declaration, and those after it on its line, go with it. Returns their end.
static uint32_t edit_declaration(Specializer *specializer, uint32_t index, uint32_t start) {
    const Module *module = specializer->module;
    const Source *source = &module->source;
    Lexeme at = lexeme_at(source, start);
    for (; is_between_declarations(at); at = lexeme_at(source, at.end))
        start = count_line_breaks(source, at) > 1 ? at.end : start;
    uint32_t first = at.offset;
    for (uint32_t depth = 0;; at = token_from(source, at.end)) {
        depth += (uint32_t)(at.sign == TOKEN_OPEN_BRACE) - (at.sign == TOKEN_CLOSE_BRACE);
        if (!depth && (at.sign == TOKEN_SEMICOLON || at.sign == TOKEN_CLOSE_BRACE))
            break;
    }
    uint32_t end = at.end;
    at = lexeme_at(source, end);
    while (is_between_declarations(at) && !count_line_breaks(source, at))
        at = lexeme_at(source, at.end);
    // One line break must stay, or what follows on this line would join a comment on the line before.
    Lexeme leading = lexeme_at(source, start);
    if (at.kind != LEXEME_BLANK && leading.kind == LEXEME_BLANK)
        start = leading.end;
    Value value = specializer->values[index];
    if (!specializer->stays[index])
        replace_text(specializer, start, at.offset, "");
    else if (value)
        replace_text(specializer, first, end,
                     format_text(specializer->context, "const %.*s = %s;",
                                 NAME_ARGUMENTS(declared_name(module, index)),
                                 spell_value(specializer->context, &module->pool, value)));
    return at.offset;
}

bool specialize(Context *context, Module *module, const tinge_wgsl_options *options, Specialized *result) {
    uint32_t count = module->declarations.count;
    Specializer specializer = {context, module, .result = result};
    specializer.stays = memset(NEW_ARRAY(context, bool, count), !options->entry_point, count);
    specializer.values = NEW_ZEROED(context, Value, count);
    for (size_t i = 0; i < options->override_count; i++) {
        uint32_t index;
        Value value = convert_override_value(&module->pool, module, &options->overrides[i], &index);
        if (value)
            specializer.values[module->overrides.items[index].declaration] = value;
    }
    const EntryPoint *entry =
        options->entry_point ? find_entry_point(context, module, options->entry_point) : NULL;
    if (context->error_count)
        return false;
    if (entry)
        mark_pipeline(&specializer, entry, options->keep_names);
    for (uint32_t i = 0, at = 0; i < count; i++)
        at = edit_declaration(&specializer, i, at);
    replace_text(&specializer, module->source.length, module->source.length, "");
    result->source = (Source){.length = specializer.text.count, .file_name = module->source.file_name};
    EXTEND_ZEROED(context, specializer.text, result->source.length + SOURCE_PADDING);
    result->source.text = (const uint8_t *)specializer.text.items;
    return true;
}

uint32_t original_offset(const Specialized *specialized, uint32_t offset) {
    const Shift *shift = specialized->shifts.items + specialized->shifts.count;
    while (shift-- != specialized->shifts.items)
        if (shift->offset <= offset)
            return shift->original + (offset - shift->offset);
    return offset;
}
