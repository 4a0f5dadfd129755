// Matches arguments to an overload's patterns. No two overloads of a builtin fit the same arguments, so the
// specification's ranking comes down to choosing the scalar S.

#include "check/overloads.h"
#include "check/operations.h"
#include "ir/ray_query.h"

bool has_parameter(uint32_t pattern, uint32_t texture_kind) {
    if (pattern == LIKE_LAYER)
        return is_among(texture_kind, ARRAYED_TEXTURES);
    return pattern != LIKE_OFFSET || !is_among(texture_kind, CUBE_TEXTURES | LINE_TEXTURES);
}

static uint32_t coordinate_count(const Pool *pool, TypeId texture) {
    uint32_t kind = type_at(pool, texture)->variant;
    return is_among(kind, CUBE_TEXTURES) ? 3 : texture_dimensions(kind);
}

// An abstract integer argument becomes an i32.
static TypeId integer_type_like(TypeId argument, uint32_t width) {
    return vector_type(has_components_among(argument, SCALAR_BIT(U32)) ? SCALAR_U32 : SCALAR_I32, width);
}

TypeId pattern_type(Checker *checker, const Match *match, uint32_t pattern, TypeId argument) {
    Pool *pool = checker->pool;
    Scalar scalar = match->scalar;
    switch (pattern) {
    case LIKE_T:
    case LIKE_VECTOR:
    case LIKE_VEC3: return vector_type(scalar, match->width);
    case LIKE_SCALAR: return scalar_type(scalar);
    case LIKE_MATRIX:
    case LIKE_SQUARE: return with_scalar(pool, argument, scalar);
    case LIKE_CONDITIONS: return vector_type(SCALAR_BOOL, match->width);
    case LIKE_EXPONENT:
        return scalar == SCALAR_ABSTRACT_FLOAT ? argument : vector_type(SCALAR_I32, match->width);
    case LIKE_INTEGER:
    case LIKE_LAYER: return integer_type_like(argument, 1);
    case LIKE_TEXEL_COORDINATES: return integer_type_like(argument, coordinate_count(pool, match->texture));
    case LIKE_COORDINATES:
    case LIKE_GRADIENT: return vector_type(SCALAR_F32, coordinate_count(pool, match->texture));
    case LIKE_OFFSET: return vector_type(SCALAR_I32, coordinate_count(pool, match->texture));
    case LIKE_TEXEL: return vector_type(scalar, 4);
    case LIKE_SAMPLE:
        return vector_type(scalar, is_texture_among(pool, match->texture, ANY_DEPTH_TEXTURES) ? 1 : 4);
    case LIKE_SIZE:
        return vector_type(SCALAR_U32, texture_dimensions(type_at(pool, match->texture)->variant));
    case LIKE_TRANSPOSE:
        return matrix_type(scalar, width_of(type_at(pool, argument)->element),
                           type_at(pool, argument)->count);
    case LIKE_FREXP: return result_struct_type(pool, STRUCT_FREXP, argument);
    case LIKE_MODF: return result_struct_type(pool, STRUCT_MODF, argument);
    case LIKE_EXCHANGE: return result_struct_type(pool, STRUCT_EXCHANGE, scalar_type(scalar));
    case LIKE_SCENE:
        return intern_type(pool, (Type){KIND_ACCELERATION_STRUCTURE, .variant = match->returns_vertices});
    case LIKE_RAY: return ray_struct_type(pool, STRUCT_RAY);
    case LIKE_HIT: return ray_struct_type(pool, STRUCT_HIT);
    case LIKE_TRIANGLE: return array_type(pool, TYPE_VEC3F, 3);
    case LIKE_POINTEE: {
        TypeId pointee = type_at(pool, argument)->element;
        return kind_of(pool, pointee) == KIND_ATOMIC ? type_at(pool, pointee)->element : pointee;
    }
    default: return class_of_pattern(pattern) == OF_FIXED_TYPE ? pattern : argument;
    }
}

static inline bool bind_scalar(Match *match, uint32_t scalar) {
    Scalar common = match->scalar ? common_scalar(match->scalar, scalar) : (Scalar)scalar;
    if (!is_among(common, match->overload->scalars) && !best_scalar(common, match->overload->scalars))
        return false;
    match->scalar = common;
    return true;
}

static inline bool bind_vector(Match *match, TypeId type) {
    if (!is_scalar_or_vector(type) || (match->width && match->width != width_of(type)) ||
        !bind_scalar(match, scalar_of(type)))
        return false;
    match->width = width_of(type);
    return true;
}

static bool match_pointer(const Pool *pool, Match *match, uint32_t pattern, TypeId id) {
    const Type *pointer = type_at(pool, id);
    const Type *pointee = type_at(pool, pointer->element);
    if (pointer->kind != KIND_POINTER)
        return false;
    switch (pattern) {
    case LIKE_ATOMIC_POINTER:
        return pointee->kind == KIND_ATOMIC && is_scalar(pointee->element) &&
               bind_scalar(match, scalar_of(pointee->element));
    case LIKE_WIDE_ATOMIC_POINTER: return pointee->kind == KIND_ATOMIC && is_vector(pointee->element);
    case LIKE_RUNTIME_ARRAY_POINTER: return pointee->kind == KIND_ARRAY && pointee->flags & RUNTIME_SIZED;
    case LIKE_QUERY_POINTER:
    case LIKE_VERTEX_QUERY_POINTER:
        match->returns_vertices = pointee->variant;
        return pointee->kind == KIND_RAY_QUERY && (pattern == LIKE_QUERY_POINTER || pointee->variant);
    case LIKE_BUFFER_POINTER: return pointee->kind == KIND_BUFFER;
    default:
        return pointer->variant == SPACE_WORKGROUP &&
               (pointee->kind == KIND_ATOMIC || !(pointee->flags & NOT_CONSTRUCTIBLE));
    }
}

static bool match_argument(Checker *checker, Match *match, uint32_t pattern, TypeId type) {
    const Pool *pool = checker->pool;
    switch (pattern) {
    case LIKE_T: return bind_vector(match, type);
    case LIKE_VECTOR: return !is_scalar(type) && bind_vector(match, type);
    case LIKE_VEC3: return width_of(type) == 3 && bind_vector(match, type);
    case LIKE_SCALAR: return is_scalar(type) && bind_scalar(match, scalar_of(type));
    case LIKE_MATRIX:
    case LIKE_SQUARE:
        return is_matrix(type) && bind_scalar(match, type_at(pool, type)->scalar) &&
               (pattern == LIKE_MATRIX ||
                type_at(pool, type)->count == width_of(type_at(pool, type)->element));
    case LIKE_EXPONENT: return converts_automatically(checker, type, vector_type(SCALAR_I32, match->width));
    case LIKE_TEXTURE:
        if (!is_texture_among(pool, type, match->overload->textures) ||
            !bind_scalar(match, type_at(pool, type)->scalar))
            return false;
        match->texture = type;
        return true;
    default:
        if (class_of_pattern(pattern) == OF_POINTEE)
            return match_pointer(pool, match, pattern, type);
        return converts_automatically(checker, type, pattern_type(checker, match, pattern, type));
    }
}

bool match_overload(Checker *checker, const Overload *overload, const Operand *arguments, uint32_t count,
                    Match *match) {
    *match = (Match){.overload = overload};
    uint32_t allowed = overload->scalars;
    for (const uint8_t *pattern = overload->parameters; *pattern; pattern++) {
        if (class_of_pattern(*pattern) == OF_TEXTURE &&
            !has_parameter(*pattern, type_at(checker->pool, match->texture)->variant))
            continue;
        if (match->matched == count && *pattern == LIKE_OFFSET)
            break;
        match->patterns[match->matched] = *pattern;
        const Operand *argument = &arguments[match->matched];
        if (match->matched == count || !match_argument(checker, match, *pattern, argument->type))
            return false;
        if (argument->phase != PHASE_CONST)
            allowed &= ~(uint32_t)ABSTRACTS;
        match->matched++;
    }
    match->scalar = best_scalar(match->scalar, allowed);
    return match->matched == count;
}
