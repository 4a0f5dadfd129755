// The decorations and names of ids and of members.

#include "read/declarations.h"

static Decorated which_decoration(Reader *reader, uint32_t at, uint32_t decoration) {
    static const uint8_t known[] = {
        [SpvDecorationBuiltIn] = DECORATED_BUILTIN,
        [SpvDecorationLocation] = DECORATED_LOCATION,
        [SpvDecorationComponent] = DECORATED_COMPONENT,
        [SpvDecorationIndex] = DECORATED_INDEX,
        [SpvDecorationBinding] = DECORATED_BINDING,
        [SpvDecorationDescriptorSet] = DECORATED_SET,
        [SpvDecorationOffset] = DECORATED_OFFSET,
        [SpvDecorationArrayStride] = DECORATED_ARRAY_STRIDE,
        [SpvDecorationMatrixStride] = DECORATED_MATRIX_STRIDE,
        [SpvDecorationSpecId] = DECORATED_SPEC_ID,
        [SpvDecorationRowMajor] = DECORATED_ROW_MAJOR,
        [SpvDecorationBufferBlock] = DECORATED_BUFFER_BLOCK,
        [SpvDecorationNonWritable] = DECORATED_NON_WRITABLE,
        [SpvDecorationFlat] = DECORATED_FLAT,
        [SpvDecorationNoPerspective] = DECORATED_NO_PERSPECTIVE,
        [SpvDecorationCentroid] = DECORATED_CENTROID,
        [SpvDecorationSample] = DECORATED_SAMPLE,
        [SpvDecorationInvariant] = DECORATED_INVARIANT,
    };
    if (decoration == SpvDecorationXfbBuffer || decoration == SpvDecorationExplicitInterpAMD ||
        decoration == SpvDecorationPerPrimitiveEXT || decoration == SpvDecorationPerVertexKHR) {
        reader->at = at;
        refuse_unwritable(reader, "the decoration %s", enumerant_name(reader, ENUM_DECORATION, decoration));
    }
    return decoration < COUNT_OF(known) ? known[decoration] : DECORATED_IGNORED;
}

// The decoration is this operand.
static inline void add_decoration(Reader *reader, Decorations *decorations, uint32_t at, uint32_t index) {
    Decorated which = which_decoration(reader, at, word_in(reader, at, index));
    decorations->present |= 1U << which;
    if (which != DECORATED_IGNORED && which < DECORATED_NUMBER_COUNT)
        decorations->numbers[which] = word_in(reader, at, index + 1);
}

void find_decorations(Reader *reader, const SpirvEntity *entity, Decorations *decorations) {
    *decorations = (Decorations){0};
    for (const Annotation *annotation = entity->annotations; annotation; annotation = annotation->next) {
        spend_on_reading(reader, 1);
        if (opcode_at(reader, annotation->at) == SpvOpDecorate)
            add_decoration(reader, decorations, annotation->at, 2);
    }
}

const Decorations *member_decorations(Reader *reader, const SpirvEntity *structure) {
    uint32_t count = length_at(reader, structure->at) - 2;
    Decorations *members = NEW_ZEROED(reader->context, Decorations, count);
    for (const Annotation *annotation = structure->annotations; annotation; annotation = annotation->next) {
        uint32_t at = annotation->at;
        if (opcode_at(reader, at) == SpvOpDecorate)
            continue;
        uint32_t member = word_in(reader, at, 2);
        if (member >= count) {
            reader->at = at;
            refuse_invalid(reader, "the struct has no member %u", (unsigned)member);
        }
        if (opcode_at(reader, at) == SpvOpMemberName)
            members[member].name = at;
        else
            add_decoration(reader, &members[member], at, 3);
    }
    return members;
}

// ---- Names ----

// In the top bit of each byte, whether it lies in this range of ASCII.
static inline uint64_t marks_within(uint64_t bytes, uint8_t least, uint8_t greatest) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t low = bytes & ones * 0x7f;
    return (low + ones * (0x80U - least)) & ~(low + ones * (0x7fU - greatest)) & ~bytes & ones * 0x80;
}

// Of the letters, digits and underscores that start here. The source is padded.
static inline const char *end_of_word(const char *text, const char *end) {
    for (uint64_t others; text < end; text += 8) {
        uint64_t bytes = load_little_endian((const uint8_t *)text);
        others = 0x8080808080808080U ^ (marks_within(bytes | 0x2020202020202020U, 'a', 'z') |
                                        marks_within(bytes, '0', '9') | marks_within(bytes, '_', '_'));
        if (others) {
            text += trailing_zeros_64(others) / 8;
            break;
        }
    }
    return text < end ? text : end;
}

// A name ends at the bracket with which glslang starts the types of a function's parameters.
static bool ends_name(const char *text, const char *end) {
    return (text == end) | !*text | (*text == '(');
}

// Its words, with underscores between them.
static NOINLINE Name joined_words(Reader *reader, const char *text, const char *end, bool is_short) {
    char *start = NEW_ARRAY(reader->context, char, 1 + (end - text)) + 1;
    char *next = start;
    for (;; text++) {
        const char *word = text;
        text = end_of_word(text, end);
        if (text > word && next > start && next[-1] != '_')
            *next++ = '_';
        memcpy(next, word, (size_t)(text - word));
        next += text - word;
        if (ends_name(text, end))
            break;
        next = is_short && *text == '.' ? start : next;
    }
    if (next > start && *start <= '9')
        *--start = 'x';
    return (Name){start, (uint32_t)(next - start)};
}

// Most are a piece of the module as it is.
Name identifier_in(Reader *reader, uint32_t at, uint32_t index, bool is_short) {
    word_in(reader, at, index);
    const char *start = (const char *)reader->module.source.text + (size_t)(at + index) * 4;
    const char *end = start + (size_t)(length_at(reader, at) - index) * 4;
    spend_on_reading(reader, length_at(reader, at) * 4);
    const char *next;
    while (!ends_name(next = end_of_word(start, end), end) && *next == '.' && is_short)
        start = next + 1;
    return ends_name(next, end) && (next == start || *start > '9')
               ? (Name){start, (uint32_t)(next - start)}
               : joined_words(reader, start, end, is_short);
}

Name identifier_from(Reader *reader, uint32_t at) {
    return at ? identifier_in(reader, at, opcode_at(reader, at) == SpvOpName ? 2 : 3, false) : (Name){0};
}

Name short_identifier_from(Reader *reader, uint32_t at) {
    return at ? identifier_in(reader, at, opcode_at(reader, at) == SpvOpName ? 2 : 3, true) : (Name){0};
}
