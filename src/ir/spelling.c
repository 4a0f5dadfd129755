#include "ir/spelling.h"
#include "base/text.h"
#include "ir/type_pool.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define NAME_ROW(text) \
    { text, sizeof(text) - 1 }
#define BUILTIN_VALUE_NAME(name, text) NAME_ROW(text),

INTERNAL const Name builtin_value_names[BUILTIN_VALUE_COUNT] = {BUILTIN_VALUES(BUILTIN_VALUE_NAME)};
INTERNAL const Name interpolation_names[INTERPOLATION_COUNT] = {
    [PERSPECTIVE] = NAME_ROW("perspective"), [LINEAR] = NAME_ROW("linear"), [FLAT] = NAME_ROW("flat")};
INTERNAL const Name sampling_names[SAMPLING_COUNT] = {[AT_CENTER] = NAME_ROW("center"),
                                                      [AT_CENTROID] = NAME_ROW("centroid"),
                                                      [AT_SAMPLE] = NAME_ROW("sample"),
                                                      [FROM_FIRST] = NAME_ROW("first"),
                                                      [FROM_EITHER] = NAME_ROW("either")};

INTERNAL const Name early_test_names[EARLY_TEST_COUNT] = {[TESTS_FORCED] = NAME_ROW("force"),
                                                          [TESTS_IF_LESS] = NAME_ROW("less_equal"),
                                                          [TESTS_IF_GREATER] = NAME_ROW("greater_equal"),
                                                          [TESTS_IF_UNCHANGED] = NAME_ROW("unchanged")};

const char *space_name(uint32_t space) {
    return space == SPACE_HANDLE ? "handle" : word_text(FIRST_SPACE_WORD + space);
}

const char *access_name(uint32_t access) {
    return word_text(access == ACCESS_ATOMIC ? WORD_ATOMIC : FIRST_ACCESS_WORD + access);
}

const char *stage_name(uint32_t stage) {
    return stage == TINGE_VERTEX ? "vertex" : stage == TINGE_FRAGMENT ? "fragment" : "compute";
}

const char *subgroup_matrix_name(uint32_t use) {
    static const uint16_t words[] = {[USE_LEFT] = WORD_SUBGROUP_MATRIX_LEFT,
                                     [USE_RIGHT] = WORD_SUBGROUP_MATRIX_RIGHT,
                                     [USE_RESULT] = WORD_SUBGROUP_MATRIX_RESULT};
    return word_text(words[use]);
}

#define OPAQUE_TYPE_WORD(name, kind, flags) [TYPE_##name] = WORD_##name,

static const char *opaque_type_name(TypeId id) {
    static const uint16_t words[FIXED_TYPE_COUNT] = {OPAQUE_TYPES(OPAQUE_TYPE_WORD)};
    return word_text(words[id]);
}

static const char *spell_texture(Context *context, const Type *type) {
    const char *name = texture_kind_name(type->variant);
    if (is_among(type->variant, STORAGE_TEXTURES))
        return format_text(context, "%s<%s, %s>", name, format_name(type->detail), access_name(type->access));
    if (!is_among(type->variant, TEMPLATED_TEXTURES))
        return name;
    return format_text(context, "%s<%s>", name, scalar_name(type->scalar));
}

const char *spell_type(Context *context, const Pool *pool, TypeId id) {
    const Type *type = type_at(pool, id);
    const char *element = type->element ? spell_type(context, pool, type->element) : "";
    spend_work(context, strlen(element) / 4, "spelling out its types");
    unsigned count = type->count;
    const char *size = count          ? format_text(context, "%u", count)
                       : type->detail ? "override-expression"
                                      : NULL;
    switch ((TypeKind)type->kind) {
    case KIND_VOID: break;
    case KIND_SCALAR: return scalar_name(type->scalar);
    case KIND_VECTOR: return format_text(context, "vec%u<%s>", count, element);
    case KIND_MATRIX:
        return format_text(context, "mat%ux%u<%s>", count, (unsigned)width_of(type->element),
                           scalar_name(type->scalar));
    case KIND_ARRAY:
        return format_text(context, "array<%s%s%s>", element, size ? ", " : "", size ? size : "");
    case KIND_STRUCT:
        return format_text(context, *element ? "%.*s<%s>" : "%.*s%s",
                           NAME_ARGUMENTS(pool->names.items[type->name]), element);
    case KIND_ATOMIC: return format_text(context, "atomic<%s>", element);
    case KIND_POINTER:
        if (type->variant != SPACE_STORAGE)
            return format_text(context, "ptr<%s, %s>", space_name(type->variant), element);
        return format_text(context, "ptr<storage, %s, %s>", element, access_name(type->access));
    case KIND_SAMPLER: return opaque_type_name(id);
    case KIND_TEXTURE: return spell_texture(context, type);
    case KIND_BUFFER: return size ? format_text(context, "buffer<%s>", size) : "buffer";
    case KIND_BINDING_ARRAY:
        return format_text(context, "binding_array<%s%s%s>", element, size ? ", " : "", size ? size : "");
    case KIND_RAY_QUERY: return type->variant ? "ray_query<vertex_return>" : "ray_query";
    case KIND_ACCELERATION_STRUCTURE:
        return type->variant ? "acceleration_structure<vertex_return>" : "acceleration_structure";
    case KIND_SUBGROUP_MATRIX:
        return format_text(context, "%s<%s, %u, %u>", subgroup_matrix_name(type->variant), element, count,
                           (unsigned)type->detail);
    }
    return "no value";
}

// The fewest that read back the same, counted from as many as any decimal keeps. `%g` drops spare zeros.
static int count_digits(Scalar scalar, double number) {
    enum { MOST_DIGITS = 17 };
    bool is_wide = scalar_bits(scalar) == 64; // the host will read an f16 as an f32
    int count = is_wide ? DBL_DIG : FLT_DIG;
    char text[48];
    while (count < MOST_DIGITS && snprintf(text, sizeof text, "%.*g", count, number) > 0 &&
           (is_wide ? strtod(text, NULL) : strtof(text, NULL)) != number)
        count++;
    return count;
}

const char *spell_digits(Context *context, Scalar scalar, Number number) {
    if (scalar == SCALAR_BOOL)
        return number.bits ? "true" : "false";
    if (is_among(scalar, FLOATS))
        return format_real(context, number.real, count_digits(scalar, number.real));
    return is_signed_scalar(scalar) ? format_text(context, "%" PRId64, number.integer)
                                    : format_text(context, "%" PRIu64, number.bits);
}
