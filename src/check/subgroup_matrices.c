// The rules of the experimental subgroup matrix functions.

#include "check/calls.h"
#include "check/emit.h"
#include "check/messages.h"
#include "check/operations.h"

// With zeros, if `fill` is NO_VALUE.
static Value emit_filled_matrix(Checker *checker, TypeId type, Value fill, uint32_t offset) {
    if (!fill)
        fill = zero_constant(checker->pool, shader_scalar_type(type_at(checker->pool, type)->element));
    Value matrix = emit(checker, OP_SPLAT, type, 0, &fill, 1, offset);
    note_collective(checker, SUBGROUP_MATRIX, true);
    return matrix;
}

// Chrome wants uniform control flow there, as for a matrix's constructor. So an unused one stands in, whose
// lack of uniformity is at worst a warning.
void note_matrix_holder(Checker *checker, TypeId type, uint32_t offset) {
    Pool *pool = checker->pool;
    while (kind_of(pool, type) != KIND_SUBGROUP_MATRIX) {
        uint32_t part = 0;
        while (!has_flags(pool, part_type(pool, type, part), HAS_SUBGROUP_MATRIX))
            part++;
        spend_work(checker->context, 1 + part, "finding its subgroup matrices");
        type = part_type(pool, type, part);
    }
    Severities outer = checker->diagnostics.severities;
    checker->diagnostics.severities.of[SUBGROUP_MATRIX] =
        (uint8_t)max_u32(outer.of[SUBGROUP_MATRIX], TINGE_WARNING);
    emit_filled_matrix(checker, type, NO_VALUE, offset);
    checker->diagnostics.severities = outer;
}

bool construct_subgroup_matrix(Checker *checker, Operand *callee, uint32_t count) {
    TypeId type = callee->type;
    uint32_t offset = callee_offset(checker, callee);
    if (!checker->function)
        return error_at(checker, callee, "a subgroup matrix can only be made in a function's body");
    if (count > 1)
        return error_at(checker, &callee[2], "a subgroup matrix is filled with one value");
    bar_stages(checker, TINGE_VERTEX | TINGE_FRAGMENT, OP_SPLAT, offset);
    if (kind_of(checker->pool, type) != KIND_SUBGROUP_MATRIX) {
        note_matrix_holder(checker, type, offset);
        *callee = runtime_operand(type, zero_constant(checker->pool, type));
        return true;
    }
    TypeId scalar = shader_scalar_type(type_at(checker->pool, type)->element);
    if (count && !require_type(checker, &callee[1], scalar, "the value to fill it with"))
        return false;
    *callee =
        runtime_operand(type, emit_filled_matrix(checker, type, count ? callee[1].value : NO_VALUE, offset));
    return true;
}

// `use` is a MatrixUse, or -1 for any.
static bool require_matrix(Checker *checker, const Operand *operand, int use) {
    const Type *type = type_at(checker->pool, operand->type);
    if (type->kind == KIND_SUBGROUP_MATRIX && (use < 0 || type->variant == use))
        return true;
    return error_at(checker, operand, "expected a %s, found '%s'",
                    use < 0 ? "subgroup matrix" : subgroup_matrix_name((uint32_t)use),
                    type_text(checker, operand->type));
}

static bool check_matrix_memory(Checker *checker, Operand *callee, const Operand *matrix_operand,
                                const Operand *stride) {
    Pool *pool = checker->pool;
    if (!require_matrix(checker, matrix_operand, -1))
        return false;
    Type matrix = *type_at(pool, matrix_operand->type);
    Type pointer = *type_at(pool, callee[1].type);
    TypeId element = type_at(pool, pointer.element)->element;
    if (pointer.kind != KIND_POINTER || !is_shared_space(pointer.variant) ||
        kind_of(pool, pointer.element) != KIND_ARRAY || !has_components_among(element, NARROW_NUMBERS))
        return error_at(checker, &callee[1],
                        "expected a pointer to an array of numbers or numeric vectors in 'storage' or "
                        "'workgroup' memory, found '%s'",
                        type_text(checker, callee[1].type));
    if (callee->op == OP_SUBGROUP_MATRIX_STORE && pointer.access == ACCESS_READ)
        return error_at(checker, &callee[1], "cannot store a matrix to read-only memory");
    uint32_t component_bytes = type_at(pool, matrix.element)->size;
    if (stride_of(pool, element) < component_bytes)
        return error_at(checker, &callee[1],
                        "the array's elements must be at least as large as the matrix's components");
    bool is_column_major = callee->is_column_major;
    uint32_t shape[] = {stride_of(pool, element), is_column_major ? matrix.count : matrix.detail,
                        (is_column_major ? matrix.detail : matrix.count) * component_bytes};
    Operand operands[6] = {callee[2], *stride, length_operand(checker, pointer.element)};
    for (uint32_t i = 0; i < COUNT_OF(shape); i++)
        operands[3 + i] = constant_operand(TYPE_U32, u32_constant(pool, shape[i]));
    return constrain(checker, OP_SUBGROUP_MATRIX_LOAD, element, operands, COUNT_OF(operands), stride);
}

static bool check_matrix_product(Checker *checker, Operand *callee, TypeId *type) {
    Pool *pool = checker->pool;
    bool accumulates = callee->op == OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE;
    if (!require_matrix(checker, &callee[1], USE_LEFT) || !require_matrix(checker, &callee[2], USE_RIGHT) ||
        (accumulates && !require_matrix(checker, &callee[3], USE_RESULT)))
        return false;
    Type left = *type_at(pool, callee[1].type);
    Type right = *type_at(pool, callee[2].type);
    if (left.element != right.element || left.count != right.detail)
        return error_at(checker, &callee[2],
                        "cannot multiply '%s' by '%s': they need one component type, and as many rows on the "
                        "right as columns on the left",
                        type_text(checker, callee[1].type), type_text(checker, callee[2].type));
    TypeId component = accumulates ? type_at(pool, callee[3].type)->element : callee->type;
    if (!is_scalar(component) || component == TYPE_BOOL ||
        has_components_among(component, FLOATS) != has_components_among(left.element, FLOATS) ||
        type_at(pool, component)->size < type_at(pool, left.element)->size)
        return error_at(checker, callee, "a product of '%s' components cannot have '%s' components",
                        type_text(checker, left.element), type_text(checker, component));
    *type = intern_type(pool, (Type){KIND_SUBGROUP_MATRIX, .variant = USE_RESULT, .element = component,
                                     .count = right.count, .detail = left.detail});
    return !accumulates || require_type(checker, &callee[3], *type, "the accumulator");
}

bool check_subgroup_matrix_call(Checker *checker, Operand *callee, TypeId *type) {
    switch (callee->op) {
    case OP_SUBGROUP_MATRIX_LOAD:
        *type = callee->type;
        return check_matrix_memory(checker, callee, callee, &callee[3]);
    case OP_SUBGROUP_MATRIX_STORE: return check_matrix_memory(checker, callee, &callee[3], &callee[4]);
    case OP_SUBGROUP_MATRIX_MULTIPLY:
    case OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE: return check_matrix_product(checker, callee, type);
    default:
        *type = callee[1].type;
        return require_matrix(checker, &callee[1], -1) &&
               require_type(checker, &callee[2],
                            shader_scalar_type(type_at(checker->pool, callee[1].type)->element),
                            "the scalar");
    }
}
