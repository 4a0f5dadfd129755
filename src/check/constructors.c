// Value constructors and conversions.

#include "check/calls.h"
#include "check/chrome.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/predeclared.h"
#include "check/types.h"

static bool finish_construction(Checker *checker, Operand *callee, Op op, TypeId type, uint32_t count) {
    bool is_copy = op == OP_CONVERT && callee[1].type == type;
    if (!is_copy && !apply_operation(checker, op, type, 0, callee + 1, count, offset_of(checker, callee)))
        return false;
    *callee = callee[1];
    return true;
}

static COLD bool report_part_count(Checker *checker, const Operand *callee, TypeId type, uint32_t count,
                                   const char *part) {
    unsigned wanted = type_at(checker->pool, type)->count;
    return error_at(checker, callee, "'%s' takes %u %s%s, but has %u", type_text(checker, type), wanted, part,
                    wanted == 1 ? "" : "s", (unsigned)count);
}

// The scalar of a vector or matrix whose type is left out, or SCALAR_NONE after an error.
static Scalar infer_scalar(Checker *checker, const Operand *arguments, uint32_t count) {
    Scalar scalar = count ? (Scalar)type_at(checker->pool, arguments[0].type)->scalar : SCALAR_ABSTRACT_INT;
    for (uint32_t i = 0; i < count; i++) {
        TypeId type = arguments[i].type;
        if (!is_scalar_vector_or_matrix(type))
            return (Scalar)error_at(checker, &arguments[i], "a vector or matrix cannot be made of '%s'",
                                    type_text(checker, type));
        Scalar common = common_scalar(scalar, type_at(checker->pool, type)->scalar);
        if (!common)
            return (Scalar)error_at(
                checker, &arguments[i],
                "all components must have one type, but this is '%s' and earlier ones are '%s'",
                type_text(checker, type), type_text(checker, scalar_type(scalar)));
        scalar = common;
    }
    return scalar;
}

static bool construct_scalar(Checker *checker, Operand *callee, TypeId type, uint32_t count) {
    if (count > 1)
        return error_at(checker, &callee[2], "'%s' converts one value, but has %u", type_text(checker, type),
                        (unsigned)count);
    if (!is_scalar(callee[1].type))
        return error_at(checker, &callee[1], "cannot convert '%s' to '%s'%s",
                        type_text(checker, callee[1].type), type_text(checker, type),
                        conversion_hint(checker, callee[1].type,
                                        is_vector(callee[1].type)
                                            ? with_scalar(checker->pool, callee[1].type, scalar_of(type))
                                            : type));
    return finish_construction(checker, callee, OP_CONVERT, type, 1);
}

static bool construct_vector(Checker *checker, Operand *callee, TypeId type, uint32_t count) {
    Operand *arguments = callee + 1;
    if (count == 1 && is_vector(arguments->type) && width_of(arguments->type) == width_of(type))
        return finish_construction(checker, callee, OP_CONVERT, type, 1);
    uint32_t components = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t width = is_scalar_or_vector(arguments[i].type) ? width_of(arguments[i].type) : 1;
        if (!require_type(checker, &arguments[i], vector_type(scalar_of(type), width),
                          "this part of the vector"))
            return false;
        components += width;
    }
    if (components != 1 && components != width_of(type))
        return report_part_count(checker, callee, type, components, "component");
    return finish_construction(checker, callee, components == 1 ? OP_SPLAT : OP_CONSTRUCT, type, count);
}

static bool construct_matrix(Checker *checker, Operand *callee, TypeId type, uint32_t count) {
    Operand *arguments = callee + 1;
    Type matrix = *type_at(checker->pool, type);
    uint32_t rows = width_of(matrix.element);
    if (count == 1 && is_matrix(arguments->type) &&
        with_scalar(checker->pool, arguments->type, (Scalar)matrix.scalar) == type)
        return finish_construction(checker, callee, OP_CONVERT, type, 1);
    if (count != matrix.count && count != matrix.count * rows)
        return error_at(checker, callee, "'%s' takes %u columns, %u scalars, or one matrix of the same shape",
                        type_text(checker, type), (unsigned)matrix.count, (unsigned)(matrix.count * rows));
    TypeId part = count == matrix.count ? matrix.element : scalar_type(matrix.scalar);
    for (uint32_t i = 0; i < count; i++)
        if (!require_type(checker, &arguments[i], part, "this part of the matrix"))
            return false;
    for (size_t column = 0; count != matrix.count && column < matrix.count; column++) {
        apply_operation(checker, OP_CONSTRUCT, matrix.element, 0, &arguments[column * rows], rows,
                        offset_of(checker, callee));
        arguments[column] = arguments[column * rows];
    }
    return finish_construction(checker, callee, OP_CONSTRUCT, type, matrix.count);
}

static bool construct_aggregate(Checker *checker, Operand *callee, TypeId type, uint32_t count) {
    bool is_struct = kind_of(checker->pool, type) == KIND_STRUCT;
    if (count != type_at(checker->pool, type)->count)
        return report_part_count(checker, callee, type, count, is_struct ? "member" : "element");
    for (uint32_t i = 0; i < count; i++) {
        Operand *argument = &callee[i + 1];
        TypeId part = part_type(checker->pool, type, i);
        if (!converts_automatically(checker, argument->type, part))
            return report_mismatch(
                checker, argument, part,
                !is_struct ? "this element"
                           : format_text(checker->context, "the member '%.*s'",
                                         NAME_ARGUMENTS(member_at(checker->pool, type, i)->name)));
        if (!materialize(checker, argument, part))
            return false;
    }
    return finish_construction(checker, callee, OP_CONSTRUCT, type, count);
}

static TypeId infer_array(Checker *checker, Operand *callee, uint32_t count) {
    if (!count)
        return error_at(checker, callee,
                        "'array()' needs elements, or a template list that gives their type and number");
    TypeId element = callee[1].type;
    for (uint32_t i = 2; i <= count; i++) {
        if (converts_automatically(checker, element, callee[i].type))
            element = callee[i].type;
        else if (!converts_automatically(checker, callee[i].type, element))
            return report_mismatch(checker, &callee[i], element, "like the elements before it, this one");
    }
    return check_array_of(checker, &callee[1], element, count) ? array_type(checker->pool, element, count)
                                                               : TYPE_VOID;
}

// What `vec3(...)`, `mat2x2(...)` or `array(...)` makes; TYPE_VOID after an error.
static TypeId infer_type(Checker *checker, Operand *callee, uint32_t count) {
    TypeWord row = type_word(callee->word);
    if (row.generator == MAKES_ARRAY)
        return infer_array(checker, callee, count);
    if (row.generator != MAKES_VECTOR && (row.generator != MAKES_MATRIX || !count))
        return report_not_type(checker, callee);
    Scalar scalar = infer_scalar(checker, callee + 1, count);
    if (!scalar || row.generator == MAKES_VECTOR)
        return scalar ? vector_type(scalar, width_of(row.shape)) : TYPE_VOID;
    if (!best_scalar(scalar, FLOATS))
        return error_at(checker, &callee[1], "a matrix holds 'f32' or 'f16', not '%s'",
                        type_text(checker, scalar_type(scalar)));
    return with_scalar(checker->pool, row.shape, best_scalar(scalar, FLOATS));
}

bool check_constructor(Checker *checker, Operand *callee, uint32_t count) {
    TypeId type = callee->kind == OPERAND_TYPE ? callee->type : infer_type(checker, callee, count);
    if (!type)
        return false;
    const Type *made = type_at(checker->pool, type);
    if (made->flags & NOT_CONSTRUCTIBLE)
        return error_at(checker, callee, "cannot construct '%s'%s", type_text(checker, type),
                        unconstructible_reason(checker, type));
    if (type >= FIXED_TYPE_COUNT && !(made->flags & IS_ABSTRACT))
        check_value_size(checker, type, callee_offset(checker, callee));
    if (UNLIKELY(made->flags & HAS_SUBGROUP_MATRIX)) {
        if (!count || made->kind == KIND_SUBGROUP_MATRIX)
            return construct_subgroup_matrix(checker, callee, count);
        if (checker->function)
            note_matrix_holder(checker, type, callee_offset(checker, callee));
    }
    if (!count) {
        *callee = constant_operand(type, zero_constant(checker->pool, type));
        return true;
    }
    switch (made->kind) {
    case KIND_SCALAR: return construct_scalar(checker, callee, type, count);
    case KIND_VECTOR: return construct_vector(checker, callee, type, count);
    case KIND_MATRIX: return construct_matrix(checker, callee, type, count);
    default: return construct_aggregate(checker, callee, type, count);
    }
}
