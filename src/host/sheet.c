// What both writers need: their text, distinct identifiers, and the structs to write.

#include "host/host.h"

void add_bytes(Sheet *sheet, const char *bytes, uint32_t count) {
    spend_work(sheet->context, 8 + count / 4, "writing its host types");
    RESERVE(sheet->context, sheet->text, count + 1);
    memcpy(sheet->text.items + sheet->text.count, bytes, count);
    sheet->text.count += count;
}

void add_text(Sheet *sheet, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text_list(sheet->context, format, arguments);
    va_end(arguments);
    add_bytes(sheet, text, (uint32_t)strlen(text));
}

// ---- Words ----

uint32_t *number_for(Sheet *sheet, uint32_t scope, const char *text) {
    Context *context = sheet->context;
    if (!sheet->words.count)
        start_table(context, &sheet->word_table, 256);
    spend_work(context, strlen(text) / 2, "naming its host types");
    uint32_t hash = hash_string(mix_hash(context->hash_seed, scope), text);
    Slot *slot = first_slot(&sheet->word_table, hash);
    for (; slot->id; slot = next_slot(context, &sheet->word_table, slot)) {
        KnownWord *word = &sheet->words.items[slot->id - 1];
        if (slot->hash == hash && word->scope == scope && !strcmp(word->text, text))
            return &word->number;
    }
    PUSH(context, sheet->words, ((KnownWord){text, scope, 0}));
    fill_slot(context, &sheet->word_table, slot, hash, sheet->words.count);
    return &LAST(sheet->words).number;
}

// A word's number counts the times that it was wanted, so no suffix is tried twice.
const char *take_identifier(Sheet *sheet, uint32_t scope, const char *wanted) {
    const char *name = wanted;
    for (uint32_t times = ++*number_for(sheet, scope, wanted); times > 1;
         times = ++*number_for(sheet, scope, wanted)) {
        name = format_text(sheet->context, "%s_%u", wanted, (unsigned)times);
        if (++*number_for(sheet, scope, name) == 1)
            break;
    }
    return name;
}

const char *in_ascii(Sheet *sheet, const char *text) {
    enum { MOST_BYTES_PER_BYTE = 3 };
    const uint8_t *at = (const uint8_t *)text;
    while (*at && *at < 0x80)
        at++;
    if (!*at)
        return text;
    char *result = allocate(sheet->context, strlen(text) * MOST_BYTES_PER_BYTE + 1);
    char *end = result;
    for (at = (const uint8_t *)text; *at;) {
        uint32_t code_point;
        at += decode_utf8(at, &code_point);
        *end++ = code_point < 0x80 ? (char)code_point : (char)'_';
        if (code_point < 0x80)
            continue;
        *end++ = 'u';
        for (int shift = code_point > 0xffff ? 16 : 12; shift >= 0; shift -= 4)
            *end++ = "0123456789abcdef"[code_point >> shift & 15];
    }
    *end = '\0';
    return result;
}

// ---- Types ----

// Stages pass these between them, and the host never sees one.
static bool has_builtin_member(const tinge_struct *structure) {
    for (size_t i = 0; i < structure->member_count; i++)
        if (structure->members[i].builtin)
            return true;
    return false;
}

typedef ARRAY(const tinge_struct *) HostStructs;

static void list_host_struct(Sheet *sheet, HostStructs *list, const tinge_struct *structure) {
    if (*number_for(sheet, STRUCT_SCOPE, structure->name))
        return;
    for (size_t i = 0; i < structure->member_count; i++) {
        const tinge_layout *layout = structure->members[i].layout;
        while (layout->element)
            layout = layout->element;
        if (layout->structure)
            list_host_struct(sheet, list, layout->structure);
    }
    PUSH(sheet->context, *list, structure);
    *number_for(sheet, STRUCT_SCOPE, structure->name) = list->count;
}

const tinge_struct **list_host_structs(Sheet *sheet, uint32_t *count) {
    const tinge_reflection *reflection = sheet->reflection;
    HostStructs list = {0};
    for (size_t i = 0; i < reflection->struct_count; i++)
        list_host_struct(sheet, &list, reflection->structs[i]);
    for (size_t i = 0; i < reflection->other_struct_count; i++)
        if (reflection->other_structs[i]->host_shareable && !has_builtin_member(reflection->other_structs[i]))
            list_host_struct(sheet, &list, reflection->other_structs[i]);
    *count = list.count;
    return list.items;
}

const HostScalar *host_scalar(const tinge_layout *layout) {
    static const HostScalar scalars[] = {
        {"f32", 4, "float", "Float32", false},   {"u32", 4, "uint32_t", "Uint32", false},
        {"i32", 4, "int32_t", "Int32", false},   {"f16", 2, "uint16_t", "Uint16", false},
        {"f64", 8, "double", "Float64", false},  {"u64", 8, "uint64_t", "BigUint64", true},
        {"i64", 8, "int64_t", "BigInt64", true}, {NULL, 1, "uint8_t", "Uint8", false},
    };
    const HostScalar *scalar = scalars;
    while (scalar->name && (!layout->scalar || strcmp(scalar->name, layout->scalar) != 0))
        scalar++;
    return scalar;
}
