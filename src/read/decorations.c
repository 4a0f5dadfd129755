// The decorations and names of ids and of members.

#include "read/declarations.h"

static Decorated which_decoration(Reader *reader, uint32_t at, uint32_t decoration) {
    switch (decoration) {
    case SpvDecorationBuiltIn: return DECORATED_BUILTIN;
    case SpvDecorationLocation: return DECORATED_LOCATION;
    case SpvDecorationComponent: return DECORATED_COMPONENT;
    case SpvDecorationIndex: return DECORATED_INDEX;
    case SpvDecorationBinding: return DECORATED_BINDING;
    case SpvDecorationDescriptorSet: return DECORATED_SET;
    case SpvDecorationOffset: return DECORATED_OFFSET;
    case SpvDecorationArrayStride: return DECORATED_ARRAY_STRIDE;
    case SpvDecorationMatrixStride: return DECORATED_MATRIX_STRIDE;
    case SpvDecorationSpecId: return DECORATED_SPEC_ID;
    case SpvDecorationRowMajor: return DECORATED_ROW_MAJOR;
    case SpvDecorationBufferBlock: return DECORATED_BUFFER_BLOCK;
    case SpvDecorationNonWritable: return DECORATED_NON_WRITABLE;
    case SpvDecorationFlat: return DECORATED_FLAT;
    case SpvDecorationNoPerspective: return DECORATED_NO_PERSPECTIVE;
    case SpvDecorationCentroid: return DECORATED_CENTROID;
    case SpvDecorationSample: return DECORATED_SAMPLE;
    case SpvDecorationInvariant: return DECORATED_INVARIANT;
    case SpvDecorationXfbBuffer:
    case SpvDecorationExplicitInterpAMD:
    case SpvDecorationPerPrimitiveEXT:
    case SpvDecorationPerVertexKHR:
        reader->at = at;
        refuse_unwritable(reader, "the decoration %s", enumerant_name(reader, ENUM_DECORATION, decoration));
    default: return DECORATED_IGNORED;
    }
}

// The decoration is this operand.
static inline void add_decoration(Reader *reader, Decorations *decorations, uint32_t at, uint32_t index) {
    Decorated which = which_decoration(reader, at, word_in(reader, at, index));
    decorations->present |= 1U << which;
    if (which < DECORATED_NUMBER_COUNT)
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

static bool is_identifier_char(uint32_t c) {
    return (c | ' ') - 'a' < 26 || c - '0' < 10 || c == '_';
}

// It ends at the bracket with which glslang starts the types of a function's parameters.
Name identifier_in(Reader *reader, uint32_t at, uint32_t index, bool is_short) {
    word_in(reader, at, index);
    const uint32_t *end = reader->words + at + length_at(reader, at);
    spend_on_reading(reader, length_at(reader, at) * 2);
    char *start = NEW_ARRAY(reader->context, char, 1 + (length_at(reader, at) - index) * 4) + 1;
    char *next = start;
    uint32_t c = 1;
    bool is_gap = false;
    for (const uint32_t *word = reader->words + at + index; word < end && c && c != '('; word++) {
        for (uint32_t bytes = *word, i = 0; i < 4 && (c = bytes & 0xff) != 0; i++, bytes >>= 8) {
            if (is_identifier_char(c)) {
                *next++ = (char)c;
                is_gap = false;
            } else if (c == '(') {
                break;
            } else if (c == '.' && is_short) {
                next = start;
                is_gap = false;
            } else if (next > start && next[-1] != '_') {
                *next++ = '_';
                is_gap = true;
            }
        }
    }
    if (next > start && *start >= '0' && *start <= '9')
        *--start = 'x';
    return (Name){start, (uint32_t)(next - start) - is_gap};
}

Name identifier_from(Reader *reader, uint32_t at) {
    return at ? identifier_in(reader, at, opcode_at(reader, at) == SpvOpName ? 2 : 3, false) : (Name){0};
}

Name short_identifier_from(Reader *reader, uint32_t at) {
    return at ? identifier_in(reader, at, opcode_at(reader, at) == SpvOpName ? 2 : 3, true) : (Name){0};
}
