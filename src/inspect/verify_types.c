// Verifies the types of an instruction's operands and result, by its op's family.

#include "inspect/verifier.h"
#include "ir/type_pool.h"

// Of a scalar or vector; else 0.
static uint32_t component_count(TypeId type) {
    return is_scalar_or_vector(type) ? width_of(type) : 0;
}

static bool is_index_type(TypeId type) {
    return is_scalar(type) && has_components_among(type, INTEGERS_32);
}

static bool has_operands_of_type(const Verifier *verifier, uint32_t first, TypeId type) {
    for (uint32_t i = first; i < verifier->inst->count; i++)
        if (operand_type(verifier, i) != type)
            return false;
    return true;
}

// ---- Which operands are pointers ----

static bool takes_pointer(const Verifier *verifier, uint32_t index) {
    Op op = (Op)verifier->inst->op;
    if (is_texture_op(op)) // once lowered, handles are loaded first
        return !verifier->program && index <= TEXTURE_SAMPLER && verifier->operands[index];
    if (op == OP_RAY_QUERY_INITIALIZE && index == 1)
        return !verifier->program;
    return !index && (has_trait(op, TRAIT_READS | TRAIT_WRITES | TRAIT_POINTER_STEP) ||
                      family_of(op) == FAMILY_BUFFER_QUERY);
}

static void verify_operand_kinds(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    for (uint32_t i = 0; i < inst->count && inst->op != OP_CALL; i++)
        insist(verifier, is_pointer_mode(operand_mode(verifier, i)) == takes_pointer(verifier, i),
               "a pointer stands for a value, or a value for a pointer");
    insist(verifier, !has_trait(inst->op, TRAIT_WRITES) || !is_read_only_mode(operand_mode(verifier, 0)),
           "read-only memory is written");
    if (op_rows[inst->op].detail == DETAIL_ACCESSED && !verifier->program)
        insist(verifier, inst->accessed == operand_mode(verifier, 0), "`accessed` is not the pointer's mode");
}

// ---- Values ----

// A matrix and a vector, or two matrices. A vector is a row on the left, and a column on the right.
static bool is_linear_product(const Pool *pool, TypeId result, TypeId left, TypeId right) {
    const Type *first = type_at(pool, left);
    const Type *second = type_at(pool, right);
    if (first->scalar != second->scalar ||
        first->count != width_of(is_matrix(right) ? second->element : right))
        return false;
    if (!is_matrix(left))
        return result == vector_type(first->scalar, second->count);
    return result == (is_matrix(right) ? matrix_type(first->scalar, second->count, width_of(first->element))
                                       : first->element);
}

static bool is_typed_arithmetic(const Verifier *verifier, TypeId left, TypeId right) {
    const Inst *inst = verifier->inst;
    Scalar scalar = (Scalar)type_at(verifier->pool, inst->type)->scalar;
    bool is_product = inst->op == OP_MULTIPLY;
    if (kind_of(verifier->pool, inst->type) == KIND_SUBGROUP_MATRIX)
        return left == inst->type && right == inst->type;
    if (!is_scalar_vector_or_matrix(left) || !is_scalar_vector_or_matrix(right) || !is_among(scalar, NUMBERS))
        return false;
    if (is_product && !is_scalar(left) && !is_scalar(right) && (is_matrix(left) || is_matrix(right)))
        return is_linear_product(verifier->pool, inst->type, left, right);
    if (left == right)
        return left == inst->type;
    if (verifier->routine)
        return is_product && is_among(scalar, FLOATS) && left == inst->type && right == scalar_type(scalar);
    return (left == inst->type && right == scalar_type(scalar)) ||
           (right == inst->type && left == scalar_type(scalar));
}

static bool is_typed_componentwise(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    uint32_t width = component_count(inst->type);
    TypeId last = operand_type(verifier, inst->count - 1U);
    uint32_t alike = inst->count;
    bool fits = true;
    switch (inst->op) {
    case OP_SELECT:
        fits = has_components_among(last, BOOLS) && (is_scalar(last) || width_of(last) == width);
        alike--;
        break;
    case OP_MIX:
        fits = last == inst->type || (!verifier->routine && last == scalar_type(scalar_of(inst->type)));
        alike--;
        break;
    case OP_LDEXP:
        fits = has_components_among(last, INTEGERS) && width_of(last) == width;
        alike--;
        break;
    case OP_EXTRACT_BITS:
    case OP_INSERT_BITS:
        alike -= 2;
        fits = has_operands_of_type(verifier, alike, TYPE_U32);
        break;
    default: break;
    }
    for (uint32_t i = 0; i < alike; i++)
        fits = fits && operand_type(verifier, i) == inst->type;
    return fits && width;
}

static bool is_typed_linear(const Verifier *verifier, TypeId first) {
    const Inst *inst = verifier->inst;
    const Type *type = type_at(verifier->pool, first);
    switch (inst->op) {
    case OP_TRANSPOSE:
        return is_matrix(first) &&
               inst->type == matrix_type(type->scalar, width_of(type->element), type->count);
    case OP_REFRACT:
        return first == inst->type && operand_type(verifier, 1) == first &&
               operand_type(verifier, 2) == scalar_type(type->scalar);
    case OP_NORMALIZE:
    case OP_CROSS:
    case OP_REFLECT:
    case OP_FACE_FORWARD: return has_operands_of_type(verifier, 0, inst->type);
    default: return has_operands_of_type(verifier, 1, first) && inst->type == scalar_type(type->scalar);
    }
}

static bool is_typed_construction(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    uint32_t parts = 0;
    for (uint32_t i = 0; i < inst->count; i++) {
        TypeId part = operand_type(verifier, i);
        if (is_vector(inst->type) && has_components_among(part, 1U << scalar_of(inst->type)))
            parts += width_of(part);
        else if (parts < type_at(verifier->pool, inst->type)->count &&
                 part == part_type(verifier->pool, inst->type, parts))
            parts++;
        else
            return false;
    }
    return parts == type_at(verifier->pool, inst->type)->count;
}

static bool is_typed_swizzle(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    for (uint32_t i = 0; i < component_count(inst->type); i++) {
        uint32_t component = swizzle_component(inst->swizzle, i);
        TypeId vector = operand_type(verifier, component / 4);
        if (!is_vector(vector) || scalar_of(vector) != scalar_of(inst->type) ||
            component % 4 >= width_of(vector))
            return false;
    }
    return is_vector(inst->type);
}

static bool has_part_of_type(const Verifier *verifier, TypeId whole, TypeId part) {
    uint32_t index = verifier->inst->part;
    return index < type_at(verifier->pool, whole)->count && part_type(verifier->pool, whole, index) == part;
}

static bool is_typed_composite(const Verifier *verifier, TypeId first, TypeId second) {
    TypeId type = verifier->inst->type;
    switch (verifier->inst->op) {
    case OP_CONSTRUCT: return is_typed_construction(verifier);
    case OP_SWIZZLE: return is_typed_swizzle(verifier);
    case OP_EXTRACT: return has_part_of_type(verifier, first, type);
    case OP_INSERT: return first == type && has_part_of_type(verifier, first, second);
    case OP_INDEX: return type_at(verifier->pool, first)->element == type && is_index_type(second);
    default: { // a splat
        TypeId component = type_at(verifier->pool, type)->element;
        return first == (verifier->program ? component : shader_scalar_type(component));
    }
    }
}

static bool is_typed_conversion(const Pool *pool, TypeId from, TypeId to) {
    if (!is_matrix(to))
        return component_count(to) && component_count(to) == component_count(from);
    return is_matrix(from) && type_at(pool, from)->count == type_at(pool, to)->count &&
           width_of(type_at(pool, from)->element) == width_of(type_at(pool, to)->element);
}

// ---- Memory, handles and stages ----

static bool is_typed_pointer(const Verifier *verifier, TypeId first, TypeId second) {
    const Inst *inst = verifier->inst;
    if (inst->op == OP_MEMBER)
        return kind_of(verifier->pool, first) == KIND_STRUCT && has_part_of_type(verifier, first, inst->type);
    if (inst->op == OP_ELEMENT)
        return type_at(verifier->pool, first)->element == inst->type && is_index_type(second);
    if (inst->op == OP_AT)
        return kind_of(verifier->pool, first) == KIND_BUFFER && second == TYPE_U32;
    return has_operands_of_type(verifier, 0, inst->type);
}

static bool is_typed_atomic(const Verifier *verifier, TypeId first) {
    const Inst *inst = verifier->inst;
    const Type *atomic = type_at(verifier->pool, first);
    TypeId value = verifier->program && atomic->flags & HAS_WIDE_ATOMIC ? TYPE_U64 : atomic->element;
    bool gives_struct = inst->op == OP_ATOMIC_COMPARE_EXCHANGE_WEAK && !verifier->program;
    return atomic->kind == KIND_ATOMIC && has_operands_of_type(verifier, 1, value) &&
           (gives_struct ? kind_of(verifier->pool, inst->type) == KIND_STRUCT
                         : !inst->type || inst->type == value);
}

static bool is_typed_texture_op(const Verifier *verifier, TypeId image, TypeId sampler) {
    const Type *type = type_at(verifier->pool, image);
    Op op = (Op)verifier->inst->op;
    bool takes_sampler = family_of(op) == FAMILY_TEXTURE_SAMPLING && type->detail != COMBINED_TEXTURE;
    bool takes_coordinates = family_of(op) != FAMILY_TEXTURE_QUERY && op != OP_INPUT_ATTACHMENT_LOAD;
    return type->kind == KIND_TEXTURE &&
           kind_of(verifier->pool, sampler) == (takes_sampler ? KIND_SAMPLER : KIND_VOID) &&
           is_scalar_or_vector(operand_type(verifier, TEXTURE_COORDINATES)) == takes_coordinates;
}

static bool is_typed_stage_access(const Verifier *verifier, TypeId first) {
    const Inst *inst = verifier->inst;
    const ProgramEntry *entry = verifier->routine->entry;
    insist(verifier, entry && inst->stage_variable < verifier->program->stage_variables.count,
           "the stage variable does not exist here");
    const StageVariable *variable = &verifier->program->stage_variables.items[inst->stage_variable];
    return variable->is_output == (inst->op == OP_OUTPUT) &&
           variable->type == (variable->is_output ? first : inst->type);
}

static bool is_typed_marker(const Verifier *verifier, TypeId first) {
    const Inst *inst = verifier->inst;
    switch (inst->op) {
    case OP_SWITCH: return is_index_type(first);
    case OP_CASE: {
        Value selector = verifier->insts[LAST(verifier->scopes).opener].operands[0];
        return has_operands_of_type(verifier, 0, describe_value(verifier, selector).type);
    }
    case OP_END_IF:
        return inst->count == (inst->type ? 2 : 0) && has_operands_of_type(verifier, 0, inst->type);
    default: return has_operands_of_type(verifier, 0, TYPE_BOOL);
    }
}

static bool is_typed(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    const Pool *pool = verifier->pool;
    TypeId type = inst->type;
    TypeId first = operand_type(verifier, 0);
    TypeId second = operand_type(verifier, 1);
    switch (family_of(inst->op)) {
    case FAMILY_ARITHMETIC: return is_typed_arithmetic(verifier, first, second);
    case FAMILY_BITWISE:
        return has_components_among(type, INTEGERS | BOOLS) && first == type && second == type;
    case FAMILY_SHIFT:
        return has_components_among(type, INTEGERS) && first == type &&
               second == vector_type(SCALAR_U32, width_of(type));
    case FAMILY_EQUALITY:
    case FAMILY_ORDERING:
        return first == second && is_scalar_or_vector(first) &&
               type == vector_type(SCALAR_BOOL, width_of(first));
    case FAMILY_UNARY: return first == type && has_components_among(type, BOOLS) == (inst->op == OP_NOT);
    case FAMILY_CONVERSION: return is_typed_conversion(pool, first, type);
    case FAMILY_COMPOSITE: return is_typed_composite(verifier, first, second);
    case FAMILY_COMPONENTWISE:
    case FAMILY_DERIVATIVE: return is_typed_componentwise(verifier);
    case FAMILY_LINEAR: return is_typed_linear(verifier, first);
    case FAMILY_SPLITTING: return kind_of(pool, type) == KIND_STRUCT && part_type(pool, type, 0) == first;
    case FAMILY_PACKING:
        return inst->op == OP_BITCAST ? is_scalar_or_vector(type) && is_scalar_or_vector(first) &&
                                            type_at(pool, first)->size == type_at(pool, type)->size
                                      : is_index_type(type) && has_operands_of_type(verifier, 1, first);
    case FAMILY_UNPACKING: return first == TYPE_U32 && is_vector(type);
    case FAMILY_BUFFER_QUERY:
        return type == TYPE_U32 &&
               (kind_of(pool, first) == KIND_BUFFER || has_flags(pool, first, RUNTIME_SIZED));
    case FAMILY_BUFFER_VIEW: return kind_of(pool, first) == KIND_BUFFER && is_index_type(second);
    case FAMILY_TEXTURE_QUERY:
    case FAMILY_TEXTURE_ACCESS:
    case FAMILY_TEXTURE_SAMPLING: return is_typed_texture_op(verifier, first, second);
    case FAMILY_ATOMIC: return is_typed_atomic(verifier, first);
    case FAMILY_BARRIER:
        return type == (kind_of(pool, first) == KIND_ATOMIC ? part_type(pool, first, 0) : first);
    case FAMILY_SUBGROUP:
        return inst->op == OP_SUBGROUP_BALLOT
                   ? first == TYPE_BOOL && type == TYPE_VEC4U
                   : type == (first ? first : TYPE_BOOL) && (!second || is_index_type(second));
    case FAMILY_SUBGROUP_MATRIX: return !type || kind_of(pool, type) == KIND_SUBGROUP_MATRIX;
    case FAMILY_RAY_QUERY:
        return kind_of(pool, first) == KIND_RAY_QUERY &&
               (inst->op != OP_RAY_QUERY_INITIALIZE || kind_of(pool, second) == KIND_ACCELERATION_STRUCTURE);
    case FAMILY_POINTER: return is_typed_pointer(verifier, first, second);
    case FAMILY_MEMORY:
        return first == (inst->op == OP_STORE ? second : inst->op == OP_COUNT_PASS ? TYPE_VEC2U : type);
    case FAMILY_STAGE: return inst->op == OP_DISCARD || is_typed_stage_access(verifier, first);
    case FAMILY_NOTHING: return first == type;
    case FAMILY_MARKER: return is_typed_marker(verifier, first);
    case FAMILY_TERMINATOR: return inst->op != OP_RETURN || first == verifier->result;
    case FAMILY_OVERRIDE:
        return inst->op == OP_CONSTRAIN ||
               has_operands_of_type(verifier, 0, inst->op == OP_OVERRIDE ? type : TYPE_BOOL);
    default: return true;
    }
}

void verify_types(const Verifier *verifier) {
    verify_operand_kinds(verifier);
    insist(verifier, is_typed(verifier), "the types do not fit the op");
    for (uint32_t i = 0; i < verifier->inst->count && verifier->program; i++)
        insist(verifier, !has_flags(verifier->pool, operand_type(verifier, i), IS_ABSTRACT),
               "an operand is abstract");
}
