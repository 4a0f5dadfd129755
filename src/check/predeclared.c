#include "check/predeclared.h"
#include "check/features.h"
#include "check/messages.h"
#include "ir/ray_query.h"

// clang-format off
#define NAMES_TYPE(X, word, id, feature) X(word, MAKES_NOTHING, feature, .type = (id))
#define NAMES_OWN_TYPE(X, word, feature) NAMES_TYPE(X, word, TYPE_##word, feature)
#define VECTOR_WORDS(X, n) \
    X(VEC##n, MAKES_VECTOR, CORE, .shape = VECTOR_TYPE(SCALAR_F32, n)) \
    NAMES_TYPE(X, VEC##n##I, VECTOR_TYPE(SCALAR_I32, n), CORE) NAMES_TYPE(X, VEC##n##U, VECTOR_TYPE(SCALAR_U32, n), CORE) \
    NAMES_TYPE(X, VEC##n##F, VECTOR_TYPE(SCALAR_F32, n), CORE) NAMES_TYPE(X, VEC##n##H, VECTOR_TYPE(SCALAR_F16, n), F16)
#define MATRIX_WORDS(ROW, c, r) \
    ROW(MAT##c##X##r, MAKES_MATRIX, CORE, .shape = MATRIX_TYPE(SCALAR_F32, c, r)) \
    NAMES_TYPE(ROW, MAT##c##X##r##F, MATRIX_TYPE(SCALAR_F32, c, r), CORE) \
    NAMES_TYPE(ROW, MAT##c##X##r##H, MATRIX_TYPE(SCALAR_F16, c, r), F16)

// X(word, generator, feature, the rest), for each of the vocabulary's TYPE_NAMES.
#define TYPE_WORDS(X) \
    NAMES_OWN_TYPE(X, BOOL, CORE) NAMES_OWN_TYPE(X, I32, CORE) NAMES_OWN_TYPE(X, U32, CORE) \
    NAMES_OWN_TYPE(X, F32, CORE) NAMES_OWN_TYPE(X, F16, F16) \
    NAMES_OWN_TYPE(X, I8, SUBGROUP_MATRIX) NAMES_OWN_TYPE(X, U8, SUBGROUP_MATRIX) \
    NAMES_OWN_TYPE(X, SAMPLER, CORE) NAMES_OWN_TYPE(X, SAMPLER_COMPARISON, CORE) \
    VECTOR_WORDS(X, 2) VECTOR_WORDS(X, 3) VECTOR_WORDS(X, 4) \
    MATRIX_WORDS(X, 2, 2) MATRIX_WORDS(X, 2, 3) MATRIX_WORDS(X, 2, 4) \
    MATRIX_WORDS(X, 3, 2) MATRIX_WORDS(X, 3, 3) MATRIX_WORDS(X, 3, 4) \
    MATRIX_WORDS(X, 4, 2) MATRIX_WORDS(X, 4, 3) MATRIX_WORDS(X, 4, 4) \
    X(ARRAY, MAKES_ARRAY, CORE, 0) X(ATOMIC, MAKES_ATOMIC, CORE, 0) X(PTR, MAKES_POINTER, CORE, 0) \
    X(BUFFER, MAKES_BUFFER, BUFFER_VIEW, 0) X(BINDING_ARRAY, MAKES_BINDING_ARRAY, BINDING_ARRAYS, 0) \
    X(SUBGROUP_MATRIX_LEFT, MAKES_SUBGROUP_MATRIX, SUBGROUP_MATRIX, .use = USE_LEFT) \
    X(SUBGROUP_MATRIX_RIGHT, MAKES_SUBGROUP_MATRIX, SUBGROUP_MATRIX, .use = USE_RIGHT) \
    X(SUBGROUP_MATRIX_RESULT, MAKES_SUBGROUP_MATRIX, SUBGROUP_MATRIX, .use = USE_RESULT) \
    NAMES_OWN_TYPE(X, I64, WGPU) NAMES_OWN_TYPE(X, U64, WGPU) NAMES_OWN_TYPE(X, F64, WGPU) \
    X(RAY_QUERY, MAKES_TRACER, WGPU, .kind = KIND_RAY_QUERY) \
    X(ACCELERATION_STRUCTURE, MAKES_TRACER, WGPU, .kind = KIND_ACCELERATION_STRUCTURE) \
    X(RAY_DESC, MAKES_RAY_STRUCT, WGPU, .origin = STRUCT_RAY) \
    X(RAY_INTERSECTION, MAKES_RAY_STRUCT, WGPU, .origin = STRUCT_HIT)
// clang-format on

#define TYPE_WORD_ROW(word, generator, feature, rest) \
    [WORD_##word - FIRST_TYPE_WORD] = {generator, FEATURE_##feature, {rest}},

_Static_assert(TYPE_WORD_COUNT == 0 TYPE_WORDS(COUNT_ROW), "each type's name needs a row");

INTERNAL_INLINE TypeWord type_word(uint32_t word) {
    static const TypeWord rows[TYPE_WORD_COUNT] = {TYPE_WORDS(TYPE_WORD_ROW)};
    if (IS_WORD_OF(TYPE, word))
        return rows[word - FIRST_TYPE_WORD];
    return (TypeWord){.generator = is_among(texture_kind_named(word), TEMPLATED_TEXTURES) ? MAKES_TEXTURE
                                                                                          : MAKES_NOTHING,
                      .feature = word == WORD_TEXEL_BUFFER       ? FEATURE_TEXEL_BUFFERS
                                 : word == WORD_INPUT_ATTACHMENT ? FEATURE_INPUT_ATTACHMENTS
                                                                 : FEATURE_CORE};
}

TypeId texture_type(Pool *pool, TextureKind kind, Scalar texel, uint32_t format, uint32_t access) {
    return intern_type(pool, (Type){KIND_TEXTURE, .variant = (uint8_t)kind, .access = (uint8_t)access,
                                    .element = scalar_type(texel), .detail = format});
}

// The type that a word is without a template list, or TYPE_VOID.
static TypeId bare_type(Pool *pool, uint32_t word, TypeWord row) {
    if (row.generator == MAKES_BUFFER || row.generator == MAKES_TRACER)
        return intern_type(pool,
                           (Type){.kind = (uint8_t)(row.generator == MAKES_BUFFER ? KIND_BUFFER : row.kind)});
    if (row.generator == MAKES_RAY_STRUCT)
        return ray_struct_type(pool, row.origin);
    if (row.generator != MAKES_NOTHING)
        return TYPE_VOID;
    return IS_WORD_OF(TEXTURE, word)
               ? texture_type(pool, texture_kind_named(word), SCALAR_F32, 0, ACCESS_READ)
               : row.type;
}

static Feature feature_of_enumerant(uint32_t word) {
    if (word == WORD_R64UINT || IS_WORD_OF(TRACING, word) || IS_WORD_OF(CONSTANT, word))
        return FEATURE_WGPU;
    if (IS_WORD_OF(FORMAT, word))
        return is_tier1_format(word - FIRST_FORMAT_WORD) ? FEATURE_FORMATS_TIER1 : FEATURE_CORE;
    if (IS_WORD_OF(MAJORNESS, word))
        return FEATURE_SUBGROUP_MATRIX;
    return word == WORD_IMMEDIATE ? FEATURE_IMMEDIATES : FEATURE_CORE;
}

Feature feature_of_word(uint32_t word) {
    if (IS_WORD_OF(BUILTIN, word))
        return (Feature)builtin_of(builtin_named(word))->feature;
    return IS_WORD_OF(TYPE, word) || IS_WORD_OF(TEXTURE, word) ? type_word(word).feature
                                                               : feature_of_enumerant(word);
}

#define CONSTANT_WORD_ROW(name, value) [WORD_##name - FIRST_CONSTANT_WORD] = (value),

_Static_assert(CONSTANT_WORD_COUNT == 0 RAY_CONSTANTS(COUNT_ROW), "each constant needs a row");

static Operand constant_named(Pool *pool, uint32_t word) {
    static const uint16_t values[CONSTANT_WORD_COUNT] = {RAY_CONSTANTS(CONSTANT_WORD_ROW)};
    return constant_operand(TYPE_U32, u32_constant(pool, values[word - FIRST_CONSTANT_WORD]));
}

bool resolve_predeclared(Checker *checker, const Node *node, Operand *meaning) {
    uint32_t word = symbol_at(checker, node_symbol(*node))->word;
    if (IS_WORD_OF(BUILTIN, word)) {
        *meaning = (Operand){.op = builtin_named(word), .kind = OPERAND_BUILTIN};
        return require_feature(checker, (Feature)builtin_of(meaning->op)->feature, node->offset, NULL);
    }
    if (IS_WORD_OF(TYPE, word) || IS_WORD_OF(TEXTURE, word)) {
        TypeWord row = type_word(word);
        TypeId type = bare_type(checker->pool, word, row);
        *meaning = (Operand){.type = type, .word = word, .kind = type ? OPERAND_TYPE : OPERAND_GENERATOR};
        return require_feature(checker, row.feature, node->offset, NULL);
    }
    if (!is_predeclared_word(word))
        return report_unknown_name(checker, node);
    *meaning = IS_WORD_OF(CONSTANT, word) ? constant_named(checker->pool, word)
                                          : (Operand){.word = word, .kind = OPERAND_ENUMERANT};
    return require_feature(checker, feature_of_enumerant(word), node->offset, NULL);
}
